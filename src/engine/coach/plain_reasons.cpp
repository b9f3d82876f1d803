// Which reasons a player can use, and what to say in place of the others.
#include <algorithm>

#include "connect4/chances.hpp"
#include "engine/coach/threats.hpp"

namespace connect4 {
namespace {

/// A line of so many moves can be followed to its end, and an idea that stands within half as many
/// can be seen coming.
constexpr int followable = 8;
/// The rated bots begin to count odd and even rows at about this rating.
constexpr Rating counts_rows{1400};

/// The lines through a free cell that either player can still make.
int room_at(const Position& position, Cell cell) {
  const Rules& rules = position.rules();
  int lines = 0;
  for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{1, -1}}) {
    for (int start = 1 - rules.connect(); start <= 0; ++start) {
      std::array<bool, 2> is_open = {true, true};
      for (int at = start; at < start + rules.connect(); ++at) {
        const Cell one{cell.column + at * step.column, cell.row + at * step.row};
        if (one.column < 0 || one.column >= rules.width() || one.row < 0 ||
            one.row >= rules.height()) {
          is_open = {};
        } else if (const std::optional<Player> owner = position.at(one)) {
          is_open[static_cast<std::size_t>(opponent(*owner))] = false;
        }
      }
      lines += static_cast<int>(std::ranges::count(is_open, true));
    }
  }
  return lines;
}

/// Whether the drop has more room than the move that it is compared with, or else the most of all.
bool has_room(const Position& position, Move move, const Reason& avoided) {
  const auto room = [&](Move one) {
    return room_at(position, coach::landing(position, one.column));
  };
  if (!avoided.line.empty()) return room(move) > room(avoided.line.front());
  return room(move) > 0 && std::ranges::all_of(position.legal_moves(), [&](Move other) {
           return room(other) <= room(move);
         });
}

}  // namespace

bool is_usable(const Reason& reason, Rating rating) {
  if (reason.idea == Idea::None) return false;
  if (std::ssize(reason.line) <= followable) return true;
  if (reason.idea == Idea::OutOfMoves || reason.idea == Idea::Undercut)
    return reason.moment <= 1 && rating >= counts_rows;
  return reason.moment <= followable / 2;
}

Reason plain_reason(const Position& position, Move move, const Reason& avoided) {
  const Player mover = position.to_move();
  const Player other = opponent(mover);
  const Position after = position.after(move);
  const Cell cell = coach::landing(position, move.column);
  const auto reason = [move](Idea idea, Player owner, Cell about, int moment = 0) {
    return Reason{idea, owner, {about}, {move}, moment};
  };
  if (winner(after.outcome()) == mover && move.kind != MoveKind::TakeDraw)
    return reason(Idea::Win, mover, position.effects(move).back().cell);
  if (move.kind != MoveKind::Drop || after.is_over() || position.supply(mover).kept_goal > 0)
    return {.owner = mover, .line = {move}};
  if (coach::is_threat(cell, position, other)) return reason(Idea::Block, other, cell);
  if (coach::is_threat(coach::above(cell), after, other)) return {.owner = mover, .line = {move}};
  const bool avoids = avoided.idea != Idea::None && avoided.owner == other;
  if (avoids && avoided.idea == Idea::BuiltSlot && avoided.cells[0].column != move.column)
    return reason(Idea::KeepsOut, other, avoided.cells[0]);
  const bool guards = !coach::threats_from(cell, position, other).empty();
  const bool is_their_reply =
      avoided.line.size() > 1 && avoided.line[1] == move && avoided.line[0] != move;
  if (avoids && (is_their_reply || std::ranges::count(avoided.cells, cell) > 0))
    return reason(Idea::Guard, other, cell);
  if (const std::vector<Cell> made = coach::threats_from(cell, position, mover); !made.empty())
    return {Idea::Threat, mover, made, {move}, 1};
  if (guards) return reason(Idea::Guard, other, cell);
  if (!has_room(position, move, avoided)) return {.owner = mover, .line = {move}};
  const bool is_central = coach::off_centre(move, position.rules()) <= 1;
  return reason(is_central ? Idea::Centre : Idea::Room, mover, cell, 1);
}

}  // namespace connect4
