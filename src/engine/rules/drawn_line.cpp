#include "engine/rules/drawn_line.hpp"

#include <algorithm>
#include <array>

#include "engine/rules/game_text.hpp"
#include "engine/rules/sketch.hpp"

namespace connect4 {
namespace {

constexpr std::string_view disc_marks = "xory";
constexpr std::string_view cell_marks = "xory._-*";

/// The character for a chat's ":red_circle:" or ":one:".
std::optional<char> short_code_twin(std::string_view name) {
  static constexpr auto numbers =
      std::to_array<std::string_view>({"zero", "one", "two", "three", "four", "five", "six",
                                       "seven", "eight", "nine", "keycap_ten"});
  if (const auto number = std::ranges::find(numbers, name); number != numbers.end())
    return static_cast<char>('0' + (number - numbers.begin()) % 10);
  if (!name.ends_with("_circle") && !name.ends_with("_square")) return std::nullopt;
  if (name.starts_with("large_")) name.remove_prefix(6);
  if (name.starts_with("white") || name.starts_with("black")) return free_slot;
  return name.starts_with("red") ? 'r' : name.starts_with("yellow") ? 'y' : foreign_character;
}

/// Gives each cell one character: short codes, and the blanks in "|   | X |" and "[ ][X]".
std::string with_plain_cells(std::string_view line) {
  const bool has_stalls = std::ranges::count(line, '|') > min_side;
  std::string plain;
  while (!line.empty()) {
    const char c = line[0];
    const bool opens = c == ':' || c == '[' || (c == '|' && has_stalls);
    const std::size_t end = opens ? line.substr(0, 32).find(c == '[' ? ']' : c, 1) : 0;
    const std::string_view inside = end == 0 || end > line.size() ? "" : line.substr(1, end - 1);
    const std::optional<char> twin = c == ':' ? short_code_twin(inside) : std::nullopt;
    plain += twin.value_or(c);
    if (c != ':' && !inside.empty() && has_only(inside, blanks)) plain += free_slot;
    line.remove_prefix(twin ? end + 1 : 1);
  }
  return plain;
}

/// Without the number of the row, at either end.
std::string_view without_labels(std::string_view line) {
  const std::size_t begin = line.find_first_not_of(digits);
  if (begin <= 2 && is_one_of(line[begin], " \t|:")) line.remove_prefix(begin);
  const std::size_t last = line.find_last_not_of(digits);
  if (last < line.size() && is_one_of(line[last], " \t|")) line = line.substr(0, last + 1);
  return line;
}

bool is_starred_disc(std::string_view text) {
  return text.size() >= 3 && text[0] == '*' && is_one_of(text[1], disc_marks) && text[2] == '*';
}

DrawnLine scan(std::string_view line, bool stars_mark_line) {
  DrawnLine drawn;
  drawn.has_bars = has_any_of(line, "|");
  drawn.has_corners = has_any_of(line, "+=~");
  // Where every cell is in brackets, they mark none as the last move.
  const bool marks_last = std::ranges::count(line, '[') == 1;
  bool touches = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    const bool is_mark =
        !is_one_of(c, " \t|+=~[]()<>,;:!#\"'`/\\") && !(c == '*' && stars_mark_line);
    if (is_mark && touches) drawn.is_spaced = false;
    touches = is_mark;
    if (!is_mark) continue;
    if (at > 0 && is_one_of(c, "xo")) {
      const std::string_view around = line.substr(at - 1, 3);
      const bool is_last = marks_last && around.starts_with('[') && around.ends_with(']');
      if (is_last) drawn.last_column = static_cast<int>(drawn.marks.size());
      if (is_last || (stars_mark_line && is_starred_disc(around)))
        drawn.to_move = c == cross ? nought : cross;
    }
    drawn.marks += c;
  }
  return drawn;
}

bool names_columns(std::string marks) {
  std::erase_if(marks, [](char c) { return is_one_of(c, "._-*"); });
  const auto starts = [&marks](std::string_view all) { return all.starts_with(marks); };
  return marks.size() >= min_side &&
         (starts("1234567890") || starts("12345678910") || starts(digits) || starts("abcdefghij"));
}

/// Reads "O to move", "Yellow's turn" and "Next: X". Says whether the line is a status at all.
bool read_status(std::string_view line, std::optional<char>& to_move) {
  const std::vector<std::string_view> words = parts_of(line, " \t.,:;!?'\"()*=");
  const auto word = [&](std::ptrdiff_t at) {
    return at >= 0 && at < std::ssize(words) ? words.begin()[at] : "";
  };
  const auto colour_at = [&](std::ptrdiff_t at) {
    // A number is a side in "Player 2", but not in a name such as "Guest 2".
    const bool is_name = has_only(word(at), digits) && at > 0 && word(at - 1) != "player";
    return is_name ? std::nullopt : colour_named(word(at));
  };
  bool is_status = false;
  for (std::ptrdiff_t at = 0; at < std::ssize(words) && !to_move; ++at) {
    const std::string_view cue = word(at);
    is_status = is_status || cue == "wins" || cue == "win" || cue == "draw" || cue == "moves";
    if (cue != "move" && cue != "play" && cue != "turn" && cue != "next") continue;
    is_status = true;
    if (word(at - 1) == "to" || word(at - 1) == "s") to_move = colour_at(at - 2);
    if (!to_move && at <= 1) to_move = colour_at(word(at + 1) == "player" ? at + 2 : at + 1);
  }
  return is_status;
}

}  // namespace

bool DrawnLine::has_disc() const {
  return has_any_of(marks, disc_marks);
}

bool are_stars_marks(std::string_view plain) {
  for (std::size_t at = 0; (at = plain.find('*', at)) != std::string_view::npos; at += 3) {
    if (!is_starred_disc(plain.substr(at))) return false;
  }
  return true;
}

DrawnLine drawn_line(std::string_view plain, bool stars_mark_line) {
  using enum DrawnLine::Kind;
  plain = trimmed(plain);
  const bool is_fenced = plain.starts_with("```");
  if (is_fenced && has_only(plain.substr(3), "abcdefghijklmnopqrstuvwxyz")) return {Fence};
  // A comment, unless the drawing is framed with its sign.
  const bool is_hashed = plain.size() > 1 && plain.front() == '#' && plain.back() == '#';
  const std::string line =
      with_plain_cells(is_hashed ? std::string(plain) : without_comments(plain));
  if (trimmed(line).empty()) return {Blank};
  DrawnLine drawn = scan(line, false);
  if (drawn.marks.empty() || names_columns(drawn.marks)) {
    drawn.kind = drawn.marks.empty() ? Frame : Numbers;
    return drawn;
  }
  if (auto cells = numbered_cells(trimmed(line, "`")); cells && cells->size() >= min_side)
    return {.kind = Row, .marks = *cells, .is_numeric = true, .is_spaced = drawn.is_spaced};
  if (std::optional<char> to_move; read_status(line, to_move))
    return {.kind = Status, .to_move = to_move};
  const bool has_cells = !has_only(drawn.marks, digits);
  if (has_cells) drawn = scan(without_labels(trimmed(line)), stars_mark_line);
  // A slip in a row must be refused. Passed over, it would leave a lower board.
  const auto cells =
      std::ranges::count_if(drawn.marks, [](char c) { return is_one_of(c, cell_marks); });
  const auto slips = std::ssize(drawn.marks) - cells;
  if (slips <= 2 && cells >= 2 + 2 * slips) drawn.kind = Row;
  return drawn;
}

}  // namespace connect4
