#include "ui/words/board_words.hpp"

#include <algorithm>

#include "connect4/coach.hpp"
#include "text/words.hpp"
#include "ui/view/board_view.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {
namespace {

struct Direction {
  Cell step;
  const char* name;
};

constexpr Direction across{{1, 0}, "Across"};
constexpr Direction upright{{0, 1}, "Upright"};
constexpr Direction rising{{1, 1}, "Rising to the right"};
constexpr Direction falling{{1, -1}, "Falling to the right"};

Cell moved(Cell cell, Direction direction, int steps) {
  return {cell.column + steps * direction.step.column, cell.row + steps * direction.step.row};
}

/// The unbroken run through the cell for which `belongs` holds.
template <class Belongs>
std::vector<Cell> run_through(Cell cell, Direction direction, Belongs belongs) {
  while (belongs(moved(cell, direction, -1))) cell = moved(cell, direction, -1);
  std::vector<Cell> run;
  for (; belongs(cell); cell = moved(cell, direction, 1)) run.push_back(cell);
  return run;
}

std::vector<Cell> whole_line(Size size, Cell cell, Direction direction) {
  return run_through(cell, direction, [size](Cell each) {
    return each.column >= 0 && each.column < size.width && each.row >= 0 && each.row < size.height;
  });
}

/// Free slots in a run are counted, so that a line is short to hear.
std::string owners_words(const model::Record& record, const std::vector<Cell>& cells) {
  const Position position = record.game.position();
  std::vector<std::string> parts;
  int free = 0;
  for (const Cell cell : cells) {
    const std::optional<Player> owner = position.at(cell);
    if (!owner && free > 0) parts.pop_back();
    free = owner ? 0 : free + 1;
    parts.push_back(owner ? record.lineup.name(record.lineup.seat_of(*owner))
                          : std::to_string(free) + " free");
  }
  return text::join(parts, ", ");
}

std::string cells_words(const std::vector<Cell>& cells) {
  std::vector<std::string> parts(cells.size());
  std::ranges::transform(cells, parts.begin(), cell_words);
  return text::join(parts, ", ") + ".";
}

}  // namespace

std::string column_words(const model::Record& record, int column) {
  const Position position = record.game.position();
  std::vector<Cell> discs = whole_line(position.rules().size(), {column, 0}, upright);
  discs.resize(static_cast<std::size_t>(position.height(column)));
  return "Column " + std::to_string(column + 1) + ": " + owners_words(record, discs) +
         (discs.empty() ? "" : ", ") +
         text::counted(position.rules().height() - position.height(column), "free slot") + ".";
}

std::string row_words(const model::Record& record, int row) {
  return "Row " + std::to_string(row + 1) + ": " +
         owners_words(record, whole_line(record.game.rules().size(), {0, row}, across)) + ".";
}

std::string diagonals_words(const model::Record& record, Cell through) {
  std::vector<std::string> lines;
  for (const Direction direction : {rising, falling}) {
    const std::vector<Cell> cells = whole_line(record.game.rules().size(), through, direction);
    lines.push_back(direction.name + (" from " + cell_words(cells.front())) + ": " +
                    owners_words(record, cells) + ".");
  }
  return text::join(lines, "\n");
}

std::string board_words(const model::Record& record) {
  const Position position = record.game.position();
  std::vector<std::string> lines;
  std::vector<std::string> empty;
  for (int column = 0; column < position.rules().width(); ++column) {
    if (position.height(column) > 0) {
      lines.push_back(column_words(record, column));
    } else {
      empty.push_back(std::to_string(column + 1));
    }
  }
  if (lines.empty()) return "The board is empty.";
  if (!empty.empty()) lines.push_back("Empty: column " + text::join(empty, ", ") + ".");
  return text::join(lines, "\n");
}

std::string winning_words(const Position& position) {
  const std::vector<Cell> cells = position.winning_cells();
  const auto is_winning = [&cells](Cell cell) { return std::ranges::count(cells, cell) > 0; };
  std::vector<std::string> lines;
  for (const Direction direction : {across, upright, rising, falling}) {
    for (const Cell cell : cells) {
      const std::vector<Cell> run = run_through(cell, direction, is_winning);
      if (run.front() == cell && std::ssize(run) >= position.rules().connect())
        lines.push_back(direction.name + (", at " + cells_words(run)));
    }
  }
  if (lines.size() > 1) return std::to_string(lines.size()) + " lines. " + text::join(lines, " ");
  return cells.empty() ? "" : "At " + cells_words(cells);
}

std::string threats_words(const model::Record& record) {
  const Position position = record.game.position();
  std::string words;
  for (const model::Seat seat : model::seats) {
    for (const Cell cell : threats(position, record.lineup.player_in(seat))) {
      words +=
          "A winning slot for " + record.lineup.name(seat) + ": " + cell_words(cell) +
          (is_one_above_next(position, cell) ? "; a disc in that column gives it away.\n" : ".\n");
    }
  }
  return words;
}

std::string drawn_board(const model::Record& record) {
  return board_text(view_of(record.game, record.game.length(), record.lineup), true);
}

}  // namespace connect4::ui
