// Boards as people draw them, a row a line, among frames, column numbers and talk.
#include <algorithm>
#include <functional>

#include "connect4/notation.hpp"
#include "engine/rules/drawn_line.hpp"
#include "engine/rules/game_text.hpp"
#include "engine/rules/sketch.hpp"

namespace connect4 {
namespace {

using detail::BoardLine;
using DrawnLines = std::vector<DrawnLine>;
using LineKind = DrawnLine::Kind;

/// More lines than this are some other text, which is not worth the search.
constexpr std::size_t longest_drawing = 2000;

DrawnLines drawn_lines(std::string_view plain) {
  const std::vector<std::string_view> lines = parts_of(plain, "\n");
  DrawnLines drawn;
  if (lines.size() > longest_drawing) return drawn;
  const bool stars_mark_line = are_stars_marks(plain);
  for (const std::string_view line : lines) {
    DrawnLine next = drawn_line(line, stars_mark_line);
    if (next.kind != LineKind::Blank) drawn.push_back(std::move(next));
  }
  return drawn;
}

bool is_row(const DrawnLine& line) {
  return line.kind == LineKind::Row;
}

/// Dashes, underscores and stars make both free slots and frames.
bool may_be_frame(const DrawnLine& row) {
  return !row.has_disc() && is_one_of(row.marks[row.marks.size() / 2], "-_*");
}

/// The row that is surest to be one: with discs and free slots, or else with either.
const DrawnLine& model_row(const DrawnLines& lines) {
  const auto sureness = [](const DrawnLine& line) {
    if (!is_row(line)) return 0;
    if (line.has_disc()) return has_any_of(line.marks, "._-*") ? 6 : 4;
    if (!may_be_frame(line)) return 5;
    if (line.has_corners || line.marks.size() > max_side) return 1;
    return line.has_bars ? 3 : 2;
  };
  return *std::ranges::max_element(lines, {}, sureness);
}

void find_frames(DrawnLines& lines) {
  const DrawnLine model = model_row(lines);
  const std::size_t slot = model.marks.find_first_of("._-*");
  for (DrawnLine& line : lines) {
    if (!is_row(line) || line.has_disc()) continue;
    const bool is_unlike =
        (slot != std::string::npos && !has_any_of(line.marks, model.marks.substr(slot, 1))) ||
        line.has_bars != model.has_bars || line.has_corners != model.has_corners;
    const bool is_solid = !line.is_spaced && line.marks.size() >= model.marks.size() + 2;
    if (is_solid || (may_be_frame(line) && is_unlike)) line.kind = LineKind::Frame;
  }
}

/// Digits up to 2 and rows of dashes are also found in lists of moves.
bool is_drawing(const DrawnLines& lines) {
  const auto rows_that = [&lines](auto test) {
    return std::ranges::count_if(lines, [&](const DrawnLine& line) {
      return is_row(line) && line.marks.size() >= min_side && test(line);
    });
  };
  const auto is_sure = [](const DrawnLine& row) {
    return !row.is_numeric && !may_be_frame(row) && !has_any_of(row.marks, digits);
  };
  const auto has_slot = [](const DrawnLine& row) {
    return !has_only(row.marks, "xo") && !has_any_of(row.marks, digits);
  };
  const auto rows = rows_that([](const DrawnLine&) { return true; });
  if (rows >= 2 && rows_that(is_sure) > 0) return true;
  return rows >= min_side &&
         (rows_that(has_slot) > 0 || rows_that(std::mem_fn(&DrawnLine::is_numeric)) > min_side);
}

Sketch sketch_of(const DrawnLines& lines) {
  const auto first = std::ranges::find_if(lines, is_row);
  const auto end = std::find_if(lines.rbegin(), lines.rend(), is_row).base();
  Sketch sketch;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const bool is_inside = line >= first && line < end;
    // A line as wide as the board, right beside it, is a row in marks that we do not know.
    const bool is_beside = line + 1 >= first && line <= end && line->kind == LineKind::Prose &&
                           line->marks.size() == first->marks.size() &&
                           (line->is_spaced || !first->is_spaced);
    if (is_row(*line) || is_beside) {
      std::string& row = sketch.rows.emplace_back(line->marks);
      std::ranges::replace_if(
          row, [](char c) { return is_one_of(c, "_-*"); }, free_slot);
      if (line->last_column) sketch.last_column = line->last_column;
    } else if (is_inside && line->kind != LineKind::Frame) {
      sketch.fault = "something else lies between the rows; is there more than one board here?";
    }
    // A mark on the board is surer than a status, in which a name may pass for a colour.
    if (line->to_move && (is_row(*line) || !sketch.to_move)) sketch.to_move = line->to_move;
  }
  return sketch;
}

std::ptrdiff_t open_brackets(std::string_view plain) {
  const auto count = [plain](char c) { return std::ranges::count(plain, c); };
  return count('[') + count('{') - count(']') - count('}');
}

/// The start of JSON or of nested lists that go on over several lines.
bool opens_data(std::string_view plain) {
  plain = trimmed(plain);
  plain = plain.substr(0, plain.find('\n'));
  const bool is_object = plain.starts_with('{') && has_any_of(plain, ":");
  return (plain == "{" || plain == "[" || is_object ||
          plain.find("[[") != std::string_view::npos) &&
         open_brackets(plain) > 0;
}

/// Digits that are neither the columns' numbers nor cells.
bool is_plainly_moves(std::string_view plain) {
  return plain.size() > max_side + 1 && std::ranges::all_of(plain, is_digit) &&
         !has_only(plain, "012");
}

BoardLine first_line(std::string_view plain) {
  // Most lines are, and telling so the long way takes longer than solving an ending.
  if (is_plainly_moves(plain)) return BoardLine::None;
  if (opens_data(plain)) return BoardLine::Part;
  // A line this long that has cells in it is a whole board.
  if (std::ranges::count(plain, ',') > max_side) return BoardLine::None;
  const DrawnLine line = drawn_line(plain, are_stars_marks(plain));
  if (line.kind == LineKind::Numbers)
    return line.has_bars || std::ssize(line.marks) >= Size().width ? BoardLine::Heading
                                                                   : BoardLine::None;
  const bool begins = line.kind == LineKind::Fence || line.to_move ||
                      (line.kind == LineKind::Prose && trimmed(plain).ends_with(':')) ||
                      (line.kind == LineKind::Frame && line.has_corners) ||
                      (is_row(line) && (!line.is_numeric || has_any_of(line.marks, ".")));
  return begins && !find_board(plain, {}) ? BoardLine::Part : BoardLine::None;
}

}  // namespace

std::optional<Sketch> find_drawing(std::string_view plain) {
  if (!has_any_of(trimmed(plain), "\n")) return std::nullopt;
  DrawnLines lines = drawn_lines(plain);
  if (std::ranges::none_of(lines, is_row)) return std::nullopt;
  find_frames(lines);
  return is_drawing(lines) ? std::optional(sketch_of(lines)) : std::nullopt;
}

BoardLine detail::board_line(std::string_view above, std::string_view line) {
  const std::string plain = plain_text(line);
  if (above.empty()) return first_line(plain);
  const std::string earlier = plain_text(above);
  if (opens_data(earlier))
    return open_brackets(earlier + plain) > 0 ? BoardLine::Part : BoardLine::Last;
  if (find_board(plain, {})) return BoardLine::None;
  const DrawnLines lines = drawn_lines(earlier);
  const auto is_kind = [](LineKind kind) {
    return [kind](const DrawnLine& other) { return other.kind == kind; };
  };
  const auto rows = std::ranges::find_if(lines, [](const DrawnLine& other) {
    return is_row(other) && (!may_be_frame(other) || other.marks.size() <= max_side);
  });
  const bool has_numbers_below = std::any_of(rows, lines.end(), is_kind(LineKind::Numbers));
  const auto fences = std::ranges::count_if(lines, is_kind(LineKind::Fence));
  const DrawnLine next = drawn_line(plain, are_stars_marks(plain));
  const auto part_if = [](bool belongs) { return belongs ? BoardLine::Part : BoardLine::None; };
  switch (next.kind) {
    case LineKind::Status:
      if (is_digit(trimmed(plain).front())) return BoardLine::None;
      return rows == lines.end() ? BoardLine::Part : BoardLine::Last;
    case LineKind::Fence: return part_if(fences == 1 || rows == lines.end());
    case LineKind::Frame: return part_if(!has_only(plain, ",;\" \t"));
    case LineKind::Numbers: return part_if(!has_numbers_below);
    case LineKind::Row:
      if (may_be_frame(next) && !next.is_spaced) return BoardLine::Part;
      return part_if(
          !has_numbers_below && fences < 2 &&
          (rows == lines.end() || may_be_frame(*rows) || rows->is_numeric == next.is_numeric));
    case LineKind::Prose:
      // As in sketch_of(), but a game of as many moves is a game.
      return part_if(
          rows != lines.end() && is_row(lines.back()) &&
          next.marks.size() == lines.back().marks.size() &&
          (!has_only(next.marks, digits) || (rows->is_numeric && has_any_of(next.marks, "0"))));
    default: return BoardLine::None;
  }
}

}  // namespace connect4
