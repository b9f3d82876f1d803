// Boards as programs write them: FEN, JSON, nested lists, and one long list of cells.
#include <algorithm>
#include <charconv>

#include "engine/rules/game_text.hpp"
#include "engine/rules/sketch.hpp"

namespace connect4 {
namespace {

constexpr std::string_view between_cells = " \t\n,;|[]()\"'";

/// Takes a number of up to a few digits off the front; 0 if there is none.
int take_number(std::string_view& text) {
  int number = 0;
  const char* end =
      std::from_chars(text.data(), text.data() + std::min<std::size_t>(text.size(), 3), number).ptr;
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return number;
}

/// "7/7/7/7/3y3/1yyrrr1 r 1"
std::optional<Sketch> find_fen(std::string_view text) {
  if (std::ranges::count(text, '/') < min_side - 1) return std::nullopt;
  const std::vector<std::string_view> fields = parts_of(text, " \t\n\"',");
  if (!has_only(fields[0], "0123456789xory./") || std::ranges::count(fields[0], '/') < min_side - 1)
    return std::nullopt;
  Sketch sketch;
  for (std::string_view rank : parts_of(fields[0], "/")) {
    std::string& row = sketch.rows.emplace_back();
    while (!rank.empty() && row.size() <= max_side) {
      if (is_digit(rank[0])) {
        row.append(static_cast<std::size_t>(std::min(take_number(rank), max_side + 1)), free_slot);
      } else {
        row += rank[0];
        rank.remove_prefix(1);
      }
    }
  }
  if (fields.size() > 1 && !(sketch.to_move = colour_named(fields[1])))
    sketch.fault = quoted(fields[1]) + " does not say who is to move; write r or y";
  for (std::size_t i = 2; i < fields.size(); ++i) {
    if (i > 3 || !has_only(fields[i], digits))
      sketch.fault = quoted(fields[i]) + " is no part of a board";
  }
  return sketch;
}

/// Cuts a list into rows, if it has as many cells as the usual board or the standard one.
Sketch cut_up(const std::string& cells, Size usual, bool by_columns) {
  const auto area = [](Size size) { return static_cast<std::size_t>(size.width) * size.height; };
  const Size size = cells.size() == area(usual) ? usual : Size();
  if (cells.size() != area(size)) {
    return {.fault = "this list has " + std::to_string(cells.size()) +
                     " cells, but the board has " + std::to_string(area(usual))};
  }
  Sketch sketch;
  for (int y = 0; y < size.height; ++y) {
    std::string& row = sketch.rows.emplace_back();
    for (int x = 0; x < size.width; ++x)
      row += cells.begin()[by_columns ? (x + 1) * size.height - 1 - y : y * size.width + x];
  }
  return sketch;
}

/// The UCI data set's "b,b,x,o,...,win": each column from the bottom.
std::optional<Sketch> find_columns(std::string_view text, Size usual) {
  text = trimmed(text, between_cells);
  for (const std::string_view label : {"win", "loss", "draw"}) {
    if (text.ends_with(label)) text.remove_suffix(label.size());
  }
  std::string cells;
  bool is_apart = true;
  for (const char c : text) {
    const bool is_cell = c == 'b' || c == cross || c == nought;
    if (is_cell ? !is_apart : c != ',' && !is_one_of(c, " \t;\"'")) return std::nullopt;
    if (is_cell) cells += c == 'b' ? free_slot : c;
    is_apart = !is_cell;
  }
  // Fewer could be moves in column b.
  if (cells.size() <= max_side || !has_any_of(text, "b,")) return std::nullopt;
  return cut_up(cells, usual, true);
}

/// Empty unless each of the text's marks is a cell.
std::optional<std::string> listed_cells(std::string_view text) {
  if (auto cells = numbered_cells(text)) return cells;
  std::string cells;
  for (const char c : text) {
    if (is_one_of(c, between_cells)) continue;
    if (!is_one_of(c, "xory._-*")) return std::nullopt;
    cells += is_letter(c) ? c : free_slot;
  }
  return cells;
}

/// Kaggle's 42 numbers, top row first.
std::optional<Sketch> find_flat_list(std::string_view text, Size usual) {
  // Digits up to 2 name three columns, so this many of them are no game.
  constexpr int surely_cells = 3 * max_side + 1;
  const std::optional<std::string> cells = listed_cells(text);
  if (!cells || std::ssize(*cells) < std::min(surely_cells, usual.width * usual.height))
    return std::nullopt;
  Sketch sketch = cut_up(*cells, usual, false);
  const bool is_meant =
      has_any_of(*cells, ".") && (sketch.fault.empty() || !has_only(text, "-_*. \n"));
  return is_meant || (sketch.fault.empty() && has_any_of(text, ",")) ? std::optional(sketch)
                                                                     : std::nullopt;
}

/// From an opening bracket to its partner, or to the end.
std::string_view bracketed(std::string_view text) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    depth += text[at] == '[' ? 1 : text[at] == ']' ? -1 : 0;
    if (depth == 0) return text.substr(0, at + 1);
  }
  return text;
}

/// "[[0, 0, ...], ...]", as Python and NumPy print it.
std::optional<Sketch> find_nested_lists(std::string_view text) {
  const std::size_t start = text.find('[');
  if (start == std::string_view::npos || !trimmed(text.substr(start + 1)).starts_with('['))
    return std::nullopt;
  const std::string_view lists = bracketed(text.substr(start));
  Sketch sketch;
  for (const std::string_view list : parts_of(lists, "]")) {
    const std::optional<std::string> cells = listed_cells(list);
    if (!cells) return std::nullopt;
    if (!cells->empty()) sketch.rows.push_back(*cells);
  }
  // "[[1, 2], [2, 1]]" is a game in pairs.
  if (sketch.rows.size() < min_side || sketch.rows[0].size() < min_side) return std::nullopt;
  if (has_any_of(text.substr(start + lists.size()), "["))
    sketch.fault = "there is more than one board here";
  return sketch;
}

/// What follows a key of a JSON object or a Python dictionary.
std::optional<std::string_view> value_of(std::string_view text, const std::string& key) {
  for (const char quote : {'"', '\''}) {
    const std::string name = quote + key + quote;
    for (std::size_t at = 0; (at = text.find(name, at)) != std::string_view::npos;) {
      const std::string_view rest = trimmed(text.substr(at += name.size()));
      if (rest.starts_with(':')) return trimmed(rest.substr(1));
    }
  }
  return std::nullopt;
}

/// Kaggle's observation, perhaps with its configuration.
std::optional<Sketch> find_object(std::string_view text, Size usual) {
  const auto board = text.starts_with('{') ? value_of(text, "board") : std::nullopt;
  if (!board) return std::nullopt;
  const auto number = [text](const char* key) {
    std::optional<std::string_view> value = value_of(text, key);
    const int found = value ? take_number(*value) : 0;
    return found > 0 ? std::optional(found) : std::nullopt;
  };
  const Size size{number("columns").value_or(usual.width), number("rows").value_or(usual.height)};
  const std::string_view list = bracketed(*board);
  std::optional<Sketch> sketch = find_nested_lists(list);
  if (!sketch) {
    const std::optional<std::string> cells = listed_cells(list);
    sketch = cells ? cut_up(*cells, size, false)
                   : Sketch{.fault = "its board is not a list of 0, 1 and 2"};
  }
  if (value_of(*board, "board")) sketch->fault = "there is more than one board here";
  sketch->to_move = colour_named(std::to_string(number("mark").value_or(0)));
  sketch->connect = number("inarow");
  return sketch;
}

}  // namespace

std::optional<std::string> numbered_cells(std::string_view plain) {
  if (!has_only(plain, " \t\n,;|[]()\"'012.-")) return std::nullopt;
  std::string cells;
  for (std::string_view word : parts_of(plain, between_cells)) {
    const std::size_t point = word.find('.');
    if (point != std::string_view::npos) {
      if (point != (word[0] == '-' ? 2U : 1U) || !has_only(word.substr(point + 1), "0"))
        return std::nullopt;
      word = word.substr(0, point);
    }
    if (word == "-1") word = "2";
    if (!has_only(word, "012")) return std::nullopt;
    for (const char digit : word) cells += digit == '0' ? free_slot : digit == '1' ? cross : nought;
  }
  return cells;
}

std::optional<char> colour_named(std::string_view word) {
  for (const std::string_view name : {"x", "r", "1", "red", "first"}) {
    if (word == name) return cross;
  }
  for (const std::string_view name : {"o", "y", "2", "yellow", "second"}) {
    if (word == name) return nought;
  }
  return std::nullopt;
}

std::optional<Sketch> find_board(std::string_view plain, Size usual) {
  if (has_only(plain, digits) && !has_only(plain, "012")) return std::nullopt;
  const std::string bare = without_comments(plain);
  const std::string_view text = trimmed(bare);
  std::optional<Sketch> sketch = find_columns(text, usual);
  if (!sketch) sketch = find_fen(text);
  if (!sketch) sketch = find_object(trimmed(plain), usual);
  if (!sketch) sketch = find_nested_lists(text);
  if (!sketch) sketch = find_drawing(plain);
  if (!sketch) sketch = find_flat_list(text, usual);
  return sketch;
}

}  // namespace connect4
