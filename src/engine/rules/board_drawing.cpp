// Boards as people draw them, a row a line. Each line is a row, a frame, the columns' numbers or a
// caption. Whatever holds cells is a row, however faulty: passed over, it would leave another
// board.
#include <algorithm>
#include <functional>
#include <iterator>

#include "engine/rules/caption.hpp"
#include "engine/rules/drawn_line.hpp"
#include "engine/rules/game_text.hpp"
#include "engine/rules/sketch.hpp"

namespace connect4 {
namespace {

using detail::BoardLine;
using DrawnLines = std::vector<DrawnLine>;

/// More lines than this are some other text, which is not worth the search.
constexpr std::size_t longest_drawing = 500;

bool is_fence(const DrawnLine& line) {
  return line.text.starts_with("```") && !line.may_be_row();
}

/// A comment after a row is a line of its own, and "--- Title ---" loses its dashes.
DrawnLines drawn_lines(std::string_view plain) {
  DrawnLines lines;
  for (std::string_view line : parts_of(plain, "\n")) {
    const std::string_view text = trimmed(line);
    if (text.size() > 4 && text[0] == text[1] && text[0] == text.back() && has_word(text))
      line = trimmed(text, frame_signs);
    std::size_t end = std::min({line.find(" #"), line.find("\t#"), line.find(" //"), line.size()});
    if (text.starts_with('#') || !DrawnLine(line.substr(end)).is_comment()) end = line.size();
    for (const std::string_view part : {line.substr(0, end), line.substr(end)}) {
      if (!trimmed(part).empty()) lines.emplace_back(part);
    }
    if (lines.size() > longest_drawing) return {};
  }
  return lines;
}

/// The shape that most rows have, and their symbols.
struct RowModel {
  explicit RowModel(const DrawnLines& lines) {
    int best = 0;
    for (const DrawnLine& line : lines) {
      if (!line.may_be_row() || (line.is_ruled() && symbols_in(line.inner()).size() > 1)) continue;
      const int alike = static_cast<int>(std::ranges::count_if(lines, [&](const DrawnLine& other) {
        return other.is_shaped_like(line) && other.may_be_row();
      }));
      // Frames can outnumber the rows, so a ruled line is the model only of an empty board.
      const int score =
          4 * (alike + (alike > 1 && !line.is_ruled() ? 1000 : 0)) + (line.has_bars ? 1 : 0);
      if (score > best) shape = &line;
      best = std::max(best, score);
    }
    for (const DrawnLine& line : lines) {
      if (!shape || !line.may_be_row() || !line.is_shaped_like(*shape) ||
          line.is_ruled() != shape->is_ruled())
        continue;
      symbols += line.inner();
      std::ranges::copy_if(line.cells, std::back_inserter(symbols),
                           [](char c) { return is_letter(c) || is_one_of(c, "._-*"); });
    }
    symbols = symbols_in(symbols);
  }

  bool is_row(const DrawnLine& line) const {
    if (line.is_numbering()) return false;
    const std::size_t width = shape->cells.size();
    if (line.is_ruled()) return is_ruled_row(line, width);
    if (line.is_shaped_like(*shape)) return !line.text.ends_with(':');
    if (line.may_be_row() && line.cells.size() + 2 >= width &&
        (line.is_spaced || symbols_in(line.cells).size() <= 3))
      return true;
    return holds_cells(line, width);
  }

  /// Nearly a row's worth of cells, or little else. The letters of a word are no cells.
  bool holds_cells(const DrawnLine& line, std::size_t width) const {
    const bool has_numbers = has_any_of(symbols, "012") || symbols.size() == 1;
    const auto is_cell = [&](char c) {
      const bool is_edge = c == shape->cells[0] && is_one_of(c, frame_signs);
      return is_edge || (is_picture(c) && line.cells.size() > 1) || is_one_of(c, symbols) ||
             is_one_of(c, has_numbers ? "xory012" : "xory");
    };
    const auto cells_in = [&](std::string_view text) {
      return static_cast<std::size_t>(std::ranges::count_if(text, is_cell));
    };
    const std::size_t cells = cells_in(line.cells);
    // What is left of a row that was cut short may be its number alone.
    const bool is_labelled = is_digit(line.cells[0]) && is_digit(shape->cells[0]);
    if (cells + (is_labelled ? 1 : 0) >= line.cells.size()) return true;
    const auto is_high = [](char c) { return c > '2' && c <= '9'; };
    if (3 * cells > 2 * line.cells.size() && std::ranges::count_if(line.inner(), is_high) < 2)
      return true;
    std::size_t outside_words = 0;
    for (const std::string_view word : parts_of(line.words, " ")) {
      const bool is_run = !shape->is_spaced && !has_any_of(word, "3456789") &&
                          (!has_any_of(word, ".") || is_cell('.'));
      if ((word.size() == 1 || is_run) && 4 * cells_in(word) > 3 * word.size())
        outside_words += cells_in(word);
    }
    return outside_words >= min_side - 1 && outside_words + 3 >= width;
  }

  /// Dashes are free slots only where they are set out as the rows are, and nothing else is.
  bool is_ruled_row(const DrawnLine& line, std::size_t width) const {
    const bool lacks_slots = symbols.size() < 3 && !has_any_of(symbols, ".0WK-_*+=~#");
    const bool is_cut_short = shape->has_bars && has_only(line.text, "| ") &&
                              line.text.size() > 1 && 2 * line.text.size() < shape->text.size();
    if (line.cells.empty()) return has_any_of(line.text, "|,") && (lacks_slots || is_cut_short);
    const char sign = line.cells[line.cells.size() / 2];
    const bool is_solid = !line.is_spaced && (shape->is_spaced || line.cells.size() >= width + 2);
    return !is_solid && line.has_bars == shape->has_bars &&
           has_only(line.cells, std::string{sign, shape->cells[0]}) &&
           ((lacks_slots && line.is_spaced == shape->is_spaced) || is_one_of(sign, symbols));
  }

  const DrawnLine* shape = nullptr;
  std::string symbols;
};

/// A row that has lost a space or its end can look like a frame, but it still matches another row.
bool is_damaged_row(const DrawnLine& line, const DrawnLines& lines, const RowModel& model) {
  if (!line.is_ruled() || !has_any_of(line.text, " \t")) return false;
  return std::ranges::any_of(lines, [&](const DrawnLine& row) {
    const bool is_alike = row.text.starts_with(line.text) ||
                          (row.cells == line.cells && row.text.size() == line.text.size() + 1);
    return is_alike && model.is_row(row);
  });
}

/// Takes off the first or the last cell of every row, if they count the rows or are a frame.
void strip_edge(Sketch& sketch, bool is_left) {
  const std::vector<std::string>& rows = sketch.rows;
  std::string edge;
  std::vector<std::string> rest;
  for (const std::string& row : rows) {
    if (row.size() <= min_side) return;
    edge += is_left ? row.front() : row.back();
    rest.push_back(row.substr(is_left ? 1 : 0, row.size() - 1));
  }
  const auto steps_by = [&edge](int step) {
    return std::ranges::adjacent_find(edge, [step](char a, char b) { return b - a != step; }) ==
           edge.end();
  };
  const auto is_within = [&](std::string_view row) {
    return is_one_of(edge[0], row.substr(1, row.size() - 2));
  };
  const bool is_frame =
      steps_by(0) && is_one_of(edge[0], frame_signs) && std::ranges::none_of(rows, is_within);
  const bool is_numbering = symbols_in(edge).size() >= min_side &&
                            (steps_by(1) || steps_by(-1) || has_only(edge, "0123456789:"));
  if (!is_frame && !is_numbering) return;
  if (is_numbering && !(has_any_of(edge, "01a") && (steps_by(1) || steps_by(-1))))
    sketch.fault = "the rows' numbers do not count up from 0 or 1; is a row missing?";
  if (is_left && sketch.last_column) --*sketch.last_column;
  sketch.rows = std::move(rest);
}

/// Takes the stars off "*x*", a disc of a winning line, unless other stars show them to be cells.
char take_stars(std::string& plain) {
  std::string bare = plain;
  char winner = no_symbol;
  for (std::size_t at = 0; (at = bare.find('*', at)) != std::string::npos;) {
    if (at + 2 >= bare.size() || !is_one_of(bare[at + 1], "xory") || bare[at + 2] != '*')
      return no_symbol;
    bare[at] = bare[at + 2] = ' ';
    winner = bare[at + 1];
  }
  plain = bare;
  return winner;
}

/// Whether a line that is no row has words that belong to a board.
bool names_turn(const DrawnLine& line) {
  const std::string caption(line.text);
  return (has_word(caption) || has_any_of(caption, ":")) && !line.is_comment() &&
         !are_moves(line.cells) && Colours('x', 'o').turn_in({&caption, 1}).weight != Turn::Usual;
}

bool is_status(const DrawnLine& line) {
  const auto is_cue = [](std::string_view word) {
    return is_listed(word, "wins win draw moves move play turn next");
  };
  return names_turn(line) ||
         (!is_digit(line.text[0]) && std::ranges::any_of(parts_of(line.words, " .?*="), is_cue));
}

BoardLine first_line(const DrawnLine& line) {
  if (line.is_numbering())
    return line.has_bars || std::ssize(line.cells) >= Size().width ? BoardLine::Heading
                                                                   : BoardLine::None;
  const bool begins = (line.may_be_row() && !has_only(line.cells, "123456789abcdefghijp")) ||
                      (line.is_ruled() && line.cells.size() > 1) || is_fence(line) ||
                      line.text.ends_with(':') || names_turn(line);
  return begins ? BoardLine::Part : BoardLine::None;
}

BoardLine next_line(const DrawnLines& above, const DrawnLine& line) {
  const auto part_if = [](bool belongs) { return belongs ? BoardLine::Part : BoardLine::None; };
  const RowModel model(above);
  const auto rows = std::ranges::find_if(
      above, [&](const DrawnLine& other) { return model.shape && model.is_row(other); });
  const bool has_rows = rows != above.end();
  const bool has_numbers_below =
      std::any_of(rows, above.end(), std::mem_fn(&DrawnLine::is_numbering));
  const auto fences = std::ranges::count_if(above, is_fence);
  if (is_fence(line)) return part_if(fences == 1 || !has_rows);
  if (line.is_numbering()) return part_if(!has_numbers_below);
  if (line.is_ruled()) return part_if(!has_only(line.text, ",;\" \t"));
  if (line.may_be_row() || (has_rows && model.is_row(line))) {
    // What could be a game is one, unless it is in the symbols of the rows above.
    const bool is_game =
        has_only(line.cells, "0123456789abcdefghijp") &&
        (!line.may_be_row() || symbols_in(model.symbols + std::string(line.inner())).size() > 3 ||
         (has_rows && !model.is_row(line) && !model.shape->is_ruled()));
    return part_if(!is_game && !has_numbers_below && fences < 2);
  }
  if (!is_status(line)) return BoardLine::None;
  if (!has_rows) return BoardLine::Part;
  // Where a board has its caption above it, the next caption is the next board's.
  return names_turn(line) && std::any_of(above.begin(), rows, names_turn) ? BoardLine::None
                                                                          : BoardLine::Last;
}

}  // namespace

std::optional<Sketch> find_drawing(std::string_view plain) {
  if (!has_any_of(trimmed(plain), "\n")) return std::nullopt;
  std::string text(plain);
  Sketch sketch{.last_symbol = take_stars(text)};
  const DrawnLines lines = drawn_lines(text);
  const RowModel model(lines);
  if (!model.shape) return std::nullopt;
  bool has_ended = false;
  for (const DrawnLine& line : lines) {
    if (model.is_row(line) || is_damaged_row(line, lines, model)) {
      if (has_ended)
        sketch.fault = "something else lies between the rows; is there more than one board here?";
      if (line.text.find("  ...  ") != std::string_view::npos)
        sketch.fault = "'...' stands for columns that are left out";
      sketch.rows.push_back(line.cells);
      if (!line.last_played) continue;
      sketch.last_column = line.last_played;
      sketch.last_symbol = line.cells[static_cast<std::size_t>(*line.last_played)];
    } else if (!line.is_ruled()) {
      if (!line.is_numbering()) sketch.captions.emplace_back(line.text);
      has_ended = has_ended || (!sketch.rows.empty() && !line.is_comment());
    }
  }
  strip_edge(sketch, true);
  strip_edge(sketch, false);
  // Digits, letters and rows of dashes are also found in lists of moves.
  const auto is_drawn = [](const std::string& row) {
    return !has_any_of(row, "3456789") || has_any_of(row, ".0");
  };
  const bool is_sure = has_any_of(model.symbols, "xory.WK") && !has_any_of(model.symbols, digits);
  const bool is_board = sketch.rows.size() >= (is_sure ? 2 : min_side) &&
                        std::ranges::any_of(sketch.rows, is_drawn) &&
                        !are_moves(joined(sketch.rows));
  return is_board ? std::optional(sketch) : std::nullopt;
}

BoardLine detail::board_line(std::string_view above, std::string_view line) {
  // Most lines are moves or whole boards, and telling so the long way takes longer than solving
  // them.
  if (above.empty() && ((has_only(line, digits) && line.size() > max_side + 1) ||
                        std::ranges::count(line, ',') > max_side + 1))
    return BoardLine::None;
  const std::string plain = plain_text(std::string(above).append(line.substr(0, line.find('\r'))));
  const std::size_t begin = plain.rfind('\n') + 1;
  const DrawnLines lines = drawn_lines(std::string_view(plain).substr(begin));
  if (lines.empty() || find_board(plain.substr(begin), {})) return BoardLine::None;
  return above.empty() ? first_line(lines[0])
                       : next_line(drawn_lines(std::string_view(plain).substr(0, begin)), lines[0]);
}

}  // namespace connect4
