#include "ui/view/board_view.hpp"

#include <array>

namespace connect4::ui {

std::string disc_label(const Slot& slot) {
  static constexpr std::array signs = {"  ", "[]", "**", "++", "vv"};
  const char* sign = signs[static_cast<std::size_t>(slot.emphasis)];
  return {sign[0], slot.letter != 0 ? slot.letter : mark_of(*slot.disc), sign[1]};
}

BoardView view_of(const Position& position, const model::Lineup& lineup) {
  BoardView view;
  for (int x = 0; x < position.rules().width(); ++x) {
    view.columns.emplace_back(position.rules().height());
    for (int y = 0; y < position.height(x); ++y) {
      view.at({x, y}).disc = lineup.colour_of(*position.at({x, y}));
    }
  }
  return view;
}

BoardView view_of(const model::Arrangement& arrangement) {
  BoardView view;
  for (const std::vector<Seat>& discs : arrangement.columns()) {
    Column& column = view.columns.emplace_back(arrangement.rules().height());
    for (std::size_t y = 0; y < discs.size(); ++y) column[y].disc = discs[y];
  }
  return view;
}

BoardView view_of(const Game& game, int count, const model::Lineup& lineup) {
  const Position position = game.position_after(count);
  BoardView view = view_of(position, lineup);
  if (count > 0) {
    const Move last = game.moves()[static_cast<std::size_t>(count - 1)];
    // After a pop, the mark goes on the disc that sank into the gap.
    for (const Effect& effect : game.position_after(count - 1).effects(last)) {
      if (position.at(effect.cell)) view.at(effect.cell).emphasis = Emphasis::LastMove;
    }
  }
  for (const Cell cell : position.winning_cells()) view.at(cell).emphasis = Emphasis::Winning;
  return view;
}

std::string board_text(const BoardView& view, bool numbers_rows) {
  std::string text;
  for (std::size_t y = view.columns.front().size(); y-- > 0;) {
    text += '|';
    for (const Column& column : view.columns)
      text += column[y].disc ? disc_label(column[y]) : " . ";
    text += numbers_rows ? "| " + std::to_string(y + 1) + "\n" : "|\n";
  }
  for (std::size_t x = 1; x <= view.columns.size(); ++x) text += "  " + std::to_string(x % 10);
  return text + '\n';
}

}  // namespace connect4::ui
