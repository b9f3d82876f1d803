#include "engine/coach/refuter.hpp"

#include <algorithm>

namespace connect4::testing {
namespace {

bool completes_line(const Position& position, Cell cell, Player player) {
  if (position.at(cell) || cell.row >= position.rules().height()) return false;
  for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{1, -1}}) {
    int run = 1;
    for (const int way : {1, -1}) {
      for (int i = way;
           position.at({cell.column + i * step.column, cell.row + i * step.row}) == player;
           i += way) {
        ++run;
      }
    }
    if (run >= position.rules().connect()) return true;
  }
  return false;
}

class Refuter {
 public:
  Refuter(const Reason& reason, Game game) : reason_(reason), cells_(reason.cells) {
    at_.push_back(game.position());
    for (const Move move : reason.line) {
      game.play(move);
      at_.push_back(game.position());
    }
  }

  std::string fault() {
    require(!reason_.line.empty() && reason_.moment <= last() + 1, "the line is too short");
    require(cells_.empty() == (reason_.idea == Idea::None), "the cells do not fit the idea");
    if (!fault_.empty()) return fault_;
    switch (reason_.idea) {
      case Idea::None: break;
      case Idea::Win: win(); break;
      case Idea::Block: block(); break;
      case Idea::BuiltSlot: built_slot(); break;
      case Idea::TwoThreats: two_threats(); break;
      case Idea::StackedThreats: stacked_threats(); break;
      case Idea::ForcingMoves: forcing_moves(); break;
      case Idea::OutOfMoves: out_of_moves(); break;
      case Idea::Undercut: undercut(); break;
      case Idea::WastedThreat: wasted_threat(); break;
      case Idea::Centre: centre(); break;
      default: require(false, "only plain_reason() gives this idea");
    }
    return fault_;
  }

 private:
  void require(bool holds, const char* fault) {
    if (!holds && fault_.empty()) fault_ = fault;
  }
  int last() const { return static_cast<int>(reason_.line.size()) - 1; }
  bool is_owners(int n) const { return at_[n].to_move() == reason_.owner; }
  bool lands(int n, Cell cell) const {
    return n >= 0 && n <= last() && reason_.line[n] == drop(cell.column) &&
           at_[n].height(cell.column) == cell.row;
  }
  bool lands_under(int n, Cell cell) const { return lands(n, {cell.column, cell.row - 1}); }
  bool threatens(int n, Cell cell) const { return completes_line(at_[n], cell, reason_.owner); }
  bool is_ready(int n, Cell cell) const {
    return threatens(n, cell) && at_[n].height(cell.column) == cell.row;
  }
  bool stands(Cell cell, Player player, int until) const {
    return std::all_of(at_.begin() + reason_.moment, at_.begin() + until + 1,
                       [&](const Position& p) { return completes_line(p, cell, player); });
  }
  void wins_in(Cell cell) {
    require(at_.back().outcome() == win_for(reason_.owner), "the owner does not win");
    require(is_owners(last()) && lands(last(), cell), "the game is won in another cell");
  }

  void win() {
    require(at_.back().outcome() == win_for(reason_.owner), "the owner does not win");
    for (int n = 0; n <= last(); ++n) {
      require(is_owners(n) == (n >= reason_.moment), "it takes more than the next turn");
    }
    require(cells_[0].column == reason_.line.back().column, "the game is won in another column");
  }

  void block() {
    require(!is_owners(0) && is_ready(0, cells_[0]), "there is nothing to block");
    if (!lands(0, cells_[0])) wins_in(cells_[0]);
  }

  void built_slot() {
    require(last() == 1 && lands_under(0, cells_[0]), "the move does not build the slot");
    wins_in(cells_[0]);
  }

  void two_threats() {
    require(cells_.size() > 1 && cells_[0] != cells_[1], "there are not two");
    require(!is_owners(reason_.moment) && reason_.moment == last() - 1, "it is not the end");
    for (const Cell cell : cells_) require(is_ready(reason_.moment, cell), "one is not ready");
    require(at_.back().outcome() == win_for(reason_.owner), "the owner does not win");
  }

  void stacked_threats() {
    require(cells_.size() == 2 && cells_[1] == Cell{cells_[0].column, cells_[0].row + 1},
            "they are not stacked");
    for (const Cell cell : cells_)
      require(stands(cell, reason_.owner, last() - 1), "one is missing");
    require(lands(last() - 1, cells_[0]), "the lower is not blocked");
    wins_in(cells_.back());
  }

  void forcing_moves() {
    const int blocks = static_cast<int>(cells_.size()) - 1;
    require(blocks > 1 && reason_.moment + 2 * blocks == last(), "the run has gaps");
    for (int i = 0; i < blocks && fault_.empty(); ++i) {
      const int n = reason_.moment + 2 * i + 1;
      require(!is_owners(n) && is_ready(n, cells_[i]) && lands(n, cells_[i]), "it is not forced");
    }
    wins_in(cells_.back());
  }

  void out_of_moves() {
    require(stands(cells_[0], reason_.owner, last()), "the threat does not last");
    require(lands_under(last() - 1, cells_[0]), "nobody plays under it");
    wins_in(cells_[0]);
    if (!fault_.empty()) return;
    const Position& before = at_[last() - 1];
    for (const Move move : before.legal_moves()) {
      const Cell cell{move.column, before.height(move.column)};
      require(!threatens(last() - 1, cell), "there is a threat to block");
      require(move.kind == MoveKind::Drop && threatens(last() - 1, {cell.column, cell.row + 1}),
              "there is a safe move");
    }
  }

  void undercut() {
    require(
        cells_.size() == 2 && cells_[0].column == cells_[1].column && cells_[0].row < cells_[1].row,
        "it is not beneath");
    require(stands(cells_.back(), opponent(reason_.owner), last()), "the upper is no threat");
    out_of_moves();
  }

  void wasted_threat() {
    require(is_owners(0) && threatens(0, cells_[0]) && lands_under(0, cells_[0]), "none is wasted");
    require(lands(1, cells_[0]) && !is_owners(1), "it is not blocked");
    require(at_.back().outcome() != win_for(reason_.owner), "the owner wins anyway");
  }

  void centre() {
    const int left = cells_[0].column;
    const int right = at_[0].rules().width() - 1 - left;
    require(is_owners(0) && lands(0, cells_[0]) && std::abs(left - right) <= 2,
            "it is not central");
  }

  const Reason& reason_;
  const std::vector<Cell>& cells_;
  std::vector<Position> at_;
  std::string fault_;
};

}  // namespace

std::string refutation_of(const Reason& reason, const Game& game) {
  return Refuter(reason, game).fault();
}

}  // namespace connect4::testing
