// Boards as people draw them, a row a line. The text is parted into lines; the commonest of them
// give the pattern of a row; each line is then a row, a frame, the columns' numbers or a caption;
// and the rows lose their edges. Whatever holds cells is a row, however faulty: passed over, it
// would leave another board.
#include <algorithm>
#include <iterator>
#include <utility>

#include "connect4/rules.hpp"
#include "engine/rules/reading.hpp"

namespace connect4 {
namespace {

constexpr std::string_view between_cells = " \t\n|[](){}<>,;:!\"'`/\\";
/// The row number 10, which follows '9'.
constexpr char ten = '9' + 1;

/// Puts a dot in the blanks of "|   | X |", "[ ][X]" and "' ' 'X'".
std::string with_blanks_filled(std::string_view line) {
  const auto bars = std::ranges::count(line, '|');
  // Seven cells that are joined by bars have none at their ends.
  const std::size_t margin = line.find('|');
  const bool is_open =
      bars == Size().width - 1 && margin > 0 && margin == line.size() - 1 - line.rfind('|');
  const std::string whole = is_open ? "|" + std::string(line) + "|" : std::string(line);
  std::string filled;
  char quote = 0;
  for (std::size_t at = 0; at < whole.size(); ++at) {
    const char c = whole[at];
    filled += c;
    if (c == '"' || c == '\'') quote = quote == c ? '\0' : c;
    const char closer = c == '['                               ? ']'
                        : c == '('                             ? ')'
                        : c == quote || (c == '|' && bars > 2) ? c
                                                               : '\0';
    const std::size_t end =
        closer == 0 ? std::string::npos : whole.find_first_not_of(" \t", at + 1);
    if (end < whole.size() && whole[end] == closer && (end > at + 1 || c == quote))
      filled += free_slot;
  }
  return filled;
}

/// The one symbol for a number that is written "-1", "2." or "-0.0", or else the word as it is.
std::string symbols_of_word(std::string_view word) {
  std::string_view number = word.substr(0, word.find('.'));
  std::string_view fraction = word.substr(std::min(number.size() + 1, word.size()));
  if (fraction.ends_with("e+00")) fraction.remove_suffix(4);
  if (!has_only(fraction, "0")) return std::string(word);
  if (number == "-1") return {minus_one};
  if (number == "10") return {ten};
  if (number == "-0" || number == "+1") number.remove_prefix(1);
  return std::string(number.size() == 1 && is_digit(number[0]) ? number : word);
}

/// More lines than this are some other text, which is not worth the search.
constexpr std::size_t longest_drawing = 500;
constexpr std::size_t longest_line = 1000;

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

/// Where free slots are dots, the blank of "1 | |.|X|" only parts the row's number from its frame.
void close_margins(std::string& plain) {
  if (plain.find("|.|") == std::string::npos && plain.find("| . |") == std::string::npos) return;
  for (const std::string_view line : parts_of(plain, "\n")) {
    const std::size_t bar = line.find('|');
    if (bar < line.size() && has_any_of(line.substr(0, bar), digits) &&
        trimmed(line.substr(bar + 1)).starts_with('|'))
      plain[static_cast<std::size_t>(line.data() - plain.data()) + bar] = ' ';
  }
}

/// A comment after a row is a line of its own, and "--- Title ---" loses its dashes.
std::vector<DrawnLine> drawn_lines(std::string_view plain) {
  std::vector<DrawnLine> lines;
  for (std::string_view line : parts_of(plain, "\n")) {
    const std::string_view text = trimmed(line);
    if (text.size() > 4 && text[0] == text[1] && text[0] == text.back() && has_word(text))
      line = trimmed(text, frame_signs);
    std::size_t end = std::min({line.find(" #"), line.find("\t#"), line.find(" //"), line.size()});
    if (text.starts_with('#') || !is_comment(trimmed(line.substr(end)))) end = line.size();
    for (const std::string_view part : {line.substr(0, end), line.substr(end)}) {
      if (!trimmed(part).empty()) lines.emplace_back(part);
    }
    if (lines.size() > longest_drawing) return {};
  }
  return lines;
}

/// The line whose shape most rows have; null if none could be a row.
const DrawnLine* typical_row(const std::vector<DrawnLine>& lines) {
  const auto merit = [&lines](const DrawnLine& line) {
    if (!line.may_be_row || (line.is_ruled() && symbols_in(line.inner()).size() > 1)) return 0L;
    const long alike = std::ranges::count_if(lines, [&](const DrawnLine& other) {
      return other.may_be_row && other.is_shaped_like(line);
    });
    // Frames can outnumber the rows, so a ruled line is typical only of an empty board.
    return 2 * (alike + (alike > 1 && !line.is_ruled() ? 1000 : 0)) + (line.has_bars ? 1 : 0);
  };
  const auto best = std::ranges::max_element(lines, {}, merit);
  return best != lines.end() && merit(*best) > 0 ? &*best : nullptr;
}

/// What the rows of one drawing have in common.
struct RowPattern {
  RowPattern(const DrawnLine& row, const std::vector<DrawnLine>& lines) : typical(row) {
    for (const DrawnLine& line : lines) {
      if (!line.may_be_row || !line.is_shaped_like(row) || line.is_ruled() != row.is_ruled())
        continue;
      symbols += line.inner();
      std::ranges::copy_if(line.cells, std::back_inserter(symbols),
                           [](char c) { return is_letter(c) || is_one_of(c, "._-*"); });
    }
    symbols = symbols_in(symbols);
  }

  const DrawnLine& typical;
  std::size_t width = typical.cells.size();
  std::string symbols;
};

/// Dashes are free slots only where they are set out as the rows are, and nothing else is.
bool is_row_of_dashes(const DrawnLine& line, const RowPattern& pattern) {
  const auto& [typical, width, symbols] = pattern;
  const bool lacks_slots = symbols.size() < 3 && !has_any_of(symbols, ".0WK-_*+=~#");
  const bool is_cut_short = typical.has_bars && has_only(line.text, "| ") && line.text.size() > 1 &&
                            2 * line.text.size() < typical.text.size();
  if (line.cells.empty()) return has_any_of(line.text, "|,") && (lacks_slots || is_cut_short);
  const char sign = line.cells[line.cells.size() / 2];
  const bool is_solid = !line.is_spaced && (typical.is_spaced || line.cells.size() >= width + 2);
  return !is_solid && line.has_bars == typical.has_bars &&
         has_only(line.cells, std::string{sign, typical.cells[0]}) &&
         ((lacks_slots && line.is_spaced == typical.is_spaced) || is_one_of(sign, symbols));
}

/// How many of the symbols could be this board's cells or its edge.
std::size_t cells_in(std::string_view text, const RowPattern& pattern) {
  const bool has_numbers = has_any_of(pattern.symbols, "012") || pattern.symbols.size() == 1;
  return static_cast<std::size_t>(std::ranges::count_if(text, [&](char c) {
    const bool is_edge = c == pattern.typical.cells[0] && is_one_of(c, frame_signs);
    return is_edge || is_picture(c) || is_one_of(c, pattern.symbols) ||
           is_one_of(c, has_numbers ? "xory012" : "xory");
  }));
}

bool has_little_but_cells(const DrawnLine& line, const RowPattern& pattern) {
  if (line.cells.size() == 1 && is_picture(line.cells[0])) return false;
  const std::size_t cells = cells_in(line.cells, pattern);
  // What is left of a row that was cut short may be its number alone.
  const bool is_numbered = is_digit(line.cells[0]) && is_digit(pattern.typical.cells[0]);
  const auto is_high = [](char c) { return c > '2' && c <= '9'; };
  return cells + (is_numbered ? 1 : 0) >= line.cells.size() ||
         (3 * cells > 2 * line.cells.size() && std::ranges::count_if(line.inner(), is_high) < 2);
}

/// Nearly a row's worth, as in "Board: ..XO...". The letters of a word are no cells.
bool has_cells_among_words(const DrawnLine& line, const RowPattern& pattern) {
  std::size_t found = 0;
  for (const std::string_view word : parts_of(line.words, " ")) {
    const std::size_t cells = cells_in(word, pattern);
    const bool is_run = !pattern.typical.is_spaced && !has_any_of(word, "3456789") &&
                        (!has_any_of(word, ".") || is_one_of('.', pattern.symbols));
    if ((word.size() == 1 || is_run) && 4 * cells > 3 * word.size()) found += cells;
  }
  return found >= min_side - 1 && found + 3 >= pattern.width;
}

bool is_row(const DrawnLine& line, const RowPattern& pattern) {
  if (line.is_numbering()) return false;
  if (line.is_ruled()) return is_row_of_dashes(line, pattern);
  if (line.is_shaped_like(pattern.typical)) return !line.text.ends_with(':');
  const bool is_nearly_as_wide = line.may_be_row && line.cells.size() + 2 >= pattern.width &&
                                 (line.is_spaced || symbols_in(line.cells).size() <= 3);
  return is_nearly_as_wide || has_little_but_cells(line, pattern) ||
         has_cells_among_words(line, pattern);
}

/// A row that has lost a space or its end can look like a frame, but it still matches another row.
bool is_damaged_copy(const DrawnLine& line, const DrawnLine& row) {
  return line.is_ruled() && has_any_of(line.text, " \t") &&
         (row.text.starts_with(line.text) ||
          (row.cells == line.cells && row.text.size() == line.text.size() + 1));
}

void sort_lines(const std::vector<DrawnLine>& lines, const RowPattern& pattern, Sketch& sketch) {
  std::vector<DrawnLine> rows;
  std::ranges::copy_if(lines, std::back_inserter(rows),
                       [&](const DrawnLine& line) { return is_row(line, pattern); });
  bool has_ended = false;
  for (const DrawnLine& line : lines) {
    const auto is_copied = [&line](const DrawnLine& row) { return is_damaged_copy(line, row); };
    if (is_row(line, pattern) || std::ranges::any_of(rows, is_copied)) {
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
      has_ended = has_ended || (!sketch.rows.empty() && !is_comment(line.text));
    }
  }
}

/// Takes off the first or the last cell of every row, if they count the rows or are a frame.
void strip_edge(Sketch& sketch, bool is_left) {
  std::string edge;
  std::string inside;
  for (const std::string& row : sketch.rows) {
    if (row.size() <= min_side) return;
    edge += is_left ? row.front() : row.back();
    inside += row.substr(1, row.size() - 2);
  }
  const auto steps_by = [&edge](int step) {
    return std::ranges::adjacent_find(edge, [step](char a, char b) { return b - a != step; }) ==
           edge.end();
  };
  const bool is_frame = steps_by(0) && has_only(edge, frame_signs) && !has_any_of(inside, edge);
  const bool counts = steps_by(1) || steps_by(-1);
  const bool is_numbering =
      symbols_in(edge).size() >= min_side && (counts || has_only(edge, "0123456789:"));
  if (!is_frame && !is_numbering) return;
  if (is_numbering && !(counts && has_any_of(edge, "01a")))
    sketch.fault = "the rows' numbers do not count up from 0 or 1; is a row missing?";
  if (is_left && sketch.last_column) --*sketch.last_column;
  for (std::string& row : sketch.rows) row.erase(is_left ? 0 : row.size() - 1, 1);
}

/// Digits, letters and rows of dashes are also found in lists of moves.
bool is_board(const std::vector<std::string>& rows, std::string_view symbols) {
  const auto is_drawn = [](const std::string& row) {
    return !has_any_of(row, "3456789") || has_any_of(row, ".0");
  };
  const bool is_sure = has_any_of(symbols, "xory.WK") && !has_any_of(symbols, digits);
  return rows.size() >= (is_sure ? 2 : min_side) && std::ranges::any_of(rows, is_drawn) &&
         !are_moves(joined(rows));
}

}  // namespace

DrawnLine::DrawnLine(std::string_view plain)
    : text(trimmed(plain)), has_bars(has_any_of(plain, "|")) {
  const std::string line = with_blanks_filled(plain);
  // Where every cell is in brackets, they mark none as the last move.
  const bool marks_last = std::ranges::count(line, '[') == 1;
  for (const std::string_view word : parts_of(line, between_cells)) {
    const std::size_t at = static_cast<std::size_t>(word.data() - line.data());
    if (marks_last && at > 0 &&
        (line.compare(at - 1, 3, "[x]") == 0 || line.compare(at - 1, 3, "[o]") == 0))
      last_played = static_cast<int>(cells.size());
    const std::string symbols = symbols_of_word(word);
    is_spaced = is_spaced && symbols.size() == 1;
    cells += symbols;
    (words += symbols) += ' ';
  }
  if (cells.size() < min_side || cells.size() > max_side + 2) return;
  const bool is_word = !is_spaced && is_letter(cells.front()) && is_letter(cells.back());
  may_be_row = !has_any_of(inner(), "3456789") &&
               symbols_in(is_word ? cells : inner()).size() <= 3 && !is_numbering() &&
               !is_comment(text);
}

bool DrawnLine::is_shaped_like(const DrawnLine& other) const {
  const auto is_alike = [](char a, char b) { return (a == ' ') == (b == ' '); };
  return has_bars == other.has_bars && std::ranges::equal(words, other.words, is_alike);
}

std::string_view DrawnLine::inner() const {
  return cells.size() < 2 ? std::string_view()
                          : std::string_view(cells).substr(1, cells.size() - 2);
}

bool DrawnLine::is_numbering() const {
  std::string names = cells;
  std::erase_if(names, [](char c) { return c == free_slot || is_one_of(c, frame_signs); });
  const auto begins = [&names](std::string_view all) { return all.starts_with(names); };
  return names.size() >= min_side &&
         (begins("1234567890") || begins("12345678910") || begins("123456789:") || begins(digits) ||
          begins("abcdefghij"));
}

bool DrawnLine::has_mostly(std::string_view symbols) const {
  const auto found =
      std::ranges::count_if(cells, [symbols](char c) { return is_one_of(c, symbols); });
  return 3 * found > 2 * std::ssize(cells);
}

bool is_comment(std::string_view text) {
  return (text.starts_with('#') || text.starts_with("//")) && has_word(text) &&
         !text.ends_with('#');
}

bool has_word(std::string_view text) {
  const auto is_word = [](char a, char b) {
    return is_letter(a) && is_letter(b) && !(is_one_of(a, "xory") && is_one_of(b, "xory"));
  };
  return std::ranges::adjacent_find(text, is_word) != text.end();
}

std::string symbols_in(std::string_view cells) {
  std::string symbols;
  for (const char c : cells) {
    if (!is_one_of(c, symbols)) symbols += c;
  }
  return symbols;
}

bool are_moves(std::string_view cells) {
  // One column does not hold a row of "eeeeeee", nor two as many discs as a board has cells.
  const bool is_empty_row = !cells.empty() && is_letter(cells[0]) &&
                            cells.starts_with(std::string(Size().width, cells[0]));
  return has_only(cells, "123456789abcdefghijp") && !has_only(cells, "12") && !is_empty_row;
}

std::optional<Sketch> find_drawing(std::string_view plain) {
  if (!has_any_of(trimmed(plain), "\n")) return std::nullopt;
  std::string text(plain);
  Sketch sketch{.last_symbol = take_stars(text)};
  close_margins(text);
  const std::vector<DrawnLine> lines = drawn_lines(text);
  const DrawnLine* typical = typical_row(lines);
  if (typical == nullptr) return std::nullopt;
  const RowPattern pattern(*typical, lines);
  sort_lines(lines, pattern, sketch);
  strip_edge(sketch, true);
  strip_edge(sketch, false);
  return is_board(sketch.rows, pattern.symbols) ? std::optional(sketch) : std::nullopt;
}

namespace detail {

DrawingSoFar::Fit DrawingSoFar::take(std::string_view written) {
  // Most lines are moves or whole boards, and telling so the long way takes longer than solving
  // them.
  if (written.size() > (has_only(written, digits) ? max_side + 2 : longest_line) ||
      (is_empty_ && std::ranges::count(written, ',') > max_side + 1))
    return Fit::Outside;
  if (is_empty_ && has_only(written, "123456789") && !written.starts_with("1234"))
    return Fit::Outside;
  const std::string plain = plain_text(written);
  const std::vector<DrawnLine> lines = drawn_lines(plain);
  if (lines.empty() || find_board(plain, {})) return Fit::Outside;
  const DrawnLine& line = lines[0];
  const bool is_first = std::exchange(is_empty_, false);
  if (line.is_numbering()) {
    if (is_first)
      return line.has_bars || std::ssize(line.cells) >= Size().width ? Fit::Heading : Fit::Outside;
    return std::exchange(is_closed_, width_ > 0) ? Fit::Outside : Fit::Inside;
  }
  const bool is_fence = line.text.starts_with("```") && !line.may_be_row;
  if (line.is_ruled() && !is_fence)
    return has_only(line.text, ",;\" \t") || (is_first && line.cells.size() < 2) ? Fit::Outside
                                                                                 : Fit::Inside;
  if (line.may_be_row || (width_ > 0 && !is_fence && line.has_mostly(symbols_ + "xory"))) {
    // What could be a game is one, unless it is as wide as the rows above and in their symbols.
    symbols_ = symbols_in(symbols_ + std::string(line.inner()));
    const bool is_alike = width_ > 0 ? line.cells.size() == width_ && symbols_.size() <= 3
                                     : !are_moves(line.cells) && !has_only(line.cells, "12");
    if (is_closed_ || (!is_alike && has_only(line.cells, "0123456789abcdefghijp")))
      return Fit::Outside;
    width_ = line.cells.size();
    return Fit::Inside;
  }
  // Where a board has its caption above it, the next caption is the next board's.
  const bool is_turn = names_turn(line.text);
  if (is_turn && std::exchange(has_turn_, true) && width_ > 0) return Fit::Outside;
  if (!is_turn && !is_first && is_comment(line.text)) return Fit::Inside;
  if (is_turn || (!is_first && is_status(line.text))) return width_ > 0 ? Fit::Last : Fit::Inside;
  is_closed_ = width_ > 0;
  return is_fence || (is_first && line.text.ends_with(':')) ? Fit::Inside : Fit::Outside;
}

}  // namespace detail
}  // namespace connect4
