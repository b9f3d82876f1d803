#include <algorithm>
#include <cstdlib>

#include "engine/coach/reasons.hpp"
#include "engine/rules/geometry.hpp"
#include "engine/rules/referee.hpp"

namespace connect4 {
namespace {

Bits threat_bits(const Geometry& geometry, const State& state, Player player) {
  return with_lines(geometry, [&](const auto& lines) -> Bits {
    using Word = decltype(lines.board());
    return lines.completing_cells(static_cast<Word>(discs_of(state, player))) & ~occupied(state);
  });
}

/// Where the aim is to keep discs, a line wins nothing.
Bits threat_bits(const Geometry& geometry, const Position& position, Player player) {
  if (position.is_over() || position.supply(player).kept_goal > 0) return 0;
  return threat_bits(geometry, Referee::state_of(position), player);
}

Geometry geometry_of(const Position& position) {
  return {position.rules().size(), position.rules().connect()};
}

bool are_two(Bits threats, Bits landing) {
  const Bits ready = threats & landing;
  return count(ready) > 1 || (threats & ready << 1) != 0;
}

}  // namespace

std::vector<Cell> threats(const Position& position, Player player) {
  const Geometry geometry = geometry_of(position);
  return geometry.cells_of(threat_bits(geometry, position, player));
}

namespace coach {

std::vector<Cell> threats_at(int gap, const Position& position, Player player) {
  const Geometry geometry = geometry_of(position);
  const Bits cells = geometry.landing_cells(occupied(Referee::state_of(position))) << gap;
  return geometry.cells_of(threat_bits(geometry, position, player) & cells);
}

bool is_threat(Cell cell, const Position& position, Player player) {
  const Geometry geometry = geometry_of(position);
  return geometry.contains(cell) &&
         (threat_bits(geometry, position, player) & geometry.bit(cell)) != 0;
}

std::vector<Cell> threats_from(Cell cell, const Position& position, Player player) {
  const Geometry geometry = geometry_of(position);
  State state = Referee::state_of(position);
  const Bits before = threat_bits(geometry, state, player);
  state.discs[static_cast<std::size_t>(player)] |= geometry.bit(cell);
  return geometry.cells_of(threat_bits(geometry, state, player) & ~before);
}

bool has_two_threats(const Position& position, Player player) {
  const Geometry geometry = geometry_of(position);
  return are_two(threat_bits(geometry, position, player),
                 geometry.landing_cells(occupied(Referee::state_of(position))));
}

bool in_column(const std::vector<Cell>& cells, int column) {
  return std::ranges::count(cells, column, &Cell::column) > 0;
}

int off_centre(Move move, const Rules& rules) {
  return std::abs(2 * move.column + 1 - rules.width());
}

std::vector<Move> natural_moves(const Position& position) {
  const Referee referee(position.rules());
  const Geometry& geometry = referee.geometry();
  const State& state = Referee::state_of(position);
  const Bits theirs = threat_bits(geometry, position, opponent(state.to_move));
  const auto is_plain = [&](Move move) {
    const State next = referee.after(state, move);
    if (is_over(next)) return next.outcome == win_for(state.to_move);
    if (move.kind != MoveKind::Drop) return false;
    if ((landing_cell(geometry, state, move.column) & theirs) != 0) return true;
    const Bits landing = geometry.landing_cells(occupied(next));
    return (theirs & landing) == 0 && are_two(threat_bits(geometry, next, state.to_move), landing);
  };
  std::vector<Move> moves = position.legal_moves();
  std::ranges::stable_sort(moves, {}, [&](Move move) { return off_centre(move, referee.rules()); });
  std::stable_partition(moves.begin(), moves.end(), is_plain);
  return moves;
}

namespace {

/// What stands within this many moves is something that a player can see coming.
constexpr int in_sight = 4;

/// A won line, read backwards from its last two moves.
class Story {
 public:
  Story(const Position& start, Line line) : line_(std::move(line)), positions_{start} {
    positions_.reserve(line_.size() + 1);
    for (const Move move : line_) positions_.push_back(positions_.back().after(move));
    winner_ = winner(positions_.back().outcome()).value_or(start.to_move());
  }

  Reason reason() const {
    if (!winner(positions_.back().outcome()) || !is_winners(last())) return tell(Idea::None, {}, 0);
    if (last() > 0 && !is_winners(last() - 1) && is_drop(last()) && is_drop(last() - 1) &&
        is_threat(cell_of(last()), positions_[last()], winner_)) {
      return last() == 1 ? slip() : trap();
    }
    const int turn = last_turn();
    const bool is_next = std::none_of(positions_.begin(), positions_.begin() + turn,
                                      [&](const Position& p) { return p.to_move() == winner_; });
    return is_next ? tell(Idea::Win, {cell_of(last())}, turn) : tell(Idea::None, {}, 0);
  }

 private:
  int last() const { return static_cast<int>(line_.size()) - 1; }
  bool is_winners(int at) const { return positions_[at].to_move() == winner_; }
  bool is_drop(int at) const { return line_[at].kind == MoveKind::Drop; }
  Cell cell_of(int at) const { return positions_[at].effects(line_[at]).back().cell; }
  std::vector<Cell> ready(int at) const { return threats_at(0, positions_[at], winner_); }

  Reason tell(Idea idea, std::vector<Cell> cells, int moment) const {
    return {idea, winner_, std::move(cells), line_, moment};
  }

  /// Where the winner's last turn begins.
  int last_turn() const {
    int at = last();
    while (at > 0 && is_winners(at - 1)) --at;
    return at;
  }

  /// How many moves are played before the cell is the player's threat for good.
  int since(Cell cell, Player player) const {
    int at = last();
    while (at > 0 && is_threat(cell, positions_[at - 1], player)) --at;
    return at;
  }

  /// The first move lets the winner drop to win.
  Reason slip() const {
    const std::vector<Cell> before = ready(0);
    if (before.size() > 1) return tell(Idea::TwoThreats, before, 0);
    if (before.empty()) return tell(Idea::BuiltSlot, {cell_of(1)}, 1);
    if (before[0] == cell_of(0)) return tell(Idea::StackedThreats, {cell_of(0), cell_of(1)}, 0);
    // The move may have built a second winning slot, but the block is the lesson.
    return {Idea::Block, winner_, before, {line_[0], drop(before[0].column)}};
  }

  /// The loser's last move was the best there was, so every move lost at once.
  Reason trap() const {
    const std::vector<Cell> before = ready(last() - 1);
    const Cell end = cell_of(last());
    if (before.size() > 1)
      return forcing_run().value_or(tell(Idea::TwoThreats, before, last() - 1));
    if (before.size() == 1 && above(before[0]) == end) {
      const int moment = std::max(since(before[0], winner_), since(end, winner_));
      const Reason stacked = tell(Idea::StackedThreats, {before[0], end}, moment);
      return moment <= 2 ? stacked : forcing_run().value_or(stacked);
    }
    if (!before.empty() || !is_out_of_moves(last() - 1)) return tell(Idea::None, {}, 0);
    return undercut().value_or(tell(Idea::OutOfMoves, {end}, since(end, winner_)));
  }

  bool is_out_of_moves(int at) const {
    const std::vector<Cell> traps = threats_at(1, positions_[at], winner_);
    return std::ranges::all_of(positions_[at].legal_moves(), [&](Move move) {
      return move.kind == MoveKind::Drop && in_column(traps, move.column);
    });
  }

  /// Whether the winner's move here makes one ready threat, which the next move blocks.
  bool forces(int at) const {
    return at >= 0 && is_winners(at) && !is_winners(at + 1) && is_drop(at + 1) &&
           ready(at + 1) == std::vector{cell_of(at + 1)};
  }

  std::optional<Reason> forcing_run() const {
    int start = last() - 2;
    while (forces(start - 2)) start -= 2;
    const int blocks = (last() - 2 - start) / 2;
    // A quiet move may come first, if the run is then the longer part.
    if (blocks == 0 || start >= (blocks > 1 ? in_sight : 2)) return std::nullopt;
    std::vector<Cell> cells;
    for (int at = start + 1; at < last(); at += 2) cells.push_back(cell_of(at));
    cells.push_back(cell_of(last()));
    return tell(Idea::ForcingMoves, cells, start);
  }

  /// The loser has a threat to count on, but the game ends below it.
  std::optional<Reason> undercut() const {
    const Cell end = cell_of(last());
    const Player loser = opponent(winner_);
    for (const Cell cell : threats(positions_[last()], loser)) {
      if (cell.column != end.column || cell.row <= end.row) continue;
      const int moment = std::max(since(cell, loser), since(end, winner_));
      if (moment <= in_sight) return tell(Idea::Undercut, {end, cell}, moment);
    }
    return std::nullopt;
  }

  Line line_;
  std::vector<Position> positions_;  ///< Before each move, and after the last.
  Player winner_;
};

}  // namespace
}  // namespace coach

Reason story_of(const Position& position, std::vector<Move> line) {
  return line.empty() ? Reason{} : coach::Story(position, std::move(line)).reason();
}

}  // namespace connect4
