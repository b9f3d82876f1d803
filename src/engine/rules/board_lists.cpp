// Boards as programs write them: FEN, JSON, lists of rows, and one long list of cells.
#include <algorithm>
#include <map>

#include "engine/rules/reading.hpp"

namespace connect4 {
namespace {

constexpr std::size_t longest_board = 32'768;

/// "7/7/7/7/3y3/1yyrrr1 r 1"
std::optional<Sketch> find_fen(std::string_view text) {
  if (std::ranges::count(text, '/') < min_side - 1 || text.find("00") < text.find(' '))
    return std::nullopt;
  const std::vector<std::string_view> fields = parts_of(text, " \t\n\"',");
  if (!has_only(fields[0], "0123456789xory./") || std::ranges::count(fields[0], '/') < min_side - 1)
    return std::nullopt;
  Sketch sketch;
  for (std::string_view rank : parts_of(fields[0], "/")) {
    std::string& row = sketch.rows.emplace_back();
    while (!rank.empty() && row.size() <= max_side) {
      if (const std::optional<int> gap = take_number(rank)) {
        row.append(static_cast<std::size_t>(std::min(*gap, max_side + 1)), free_slot);
      } else {
        row += rank[0];
        rank.remove_prefix(1);
      }
    }
  }
  if (sketch.rows.empty()) return std::nullopt;
  for (std::size_t i = 1; i < fields.size(); ++i) {
    if (i == 1) sketch.captions = {std::string(fields[1]) + " to move"};
    if (i == 1 && !is_listed(fields[1], "x o r y 1 2 red yellow first second"))
      sketch.fault = quoted(fields[1]) + " does not say who is to move; write r or y";
    if (i > 3 || (i > 1 && !has_only(fields[i], digits)))
      sketch.fault = quoted(fields[i]) + " is no part of a board";
  }
  return sketch;
}

std::size_t area_of(Size size) {
  return static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height);
}

/// Cuts a list into rows, if it has as many cells as the usual board or the standard one.
Sketch cut_up(std::string_view cells, Size usual, bool by_columns) {
  const Size size = cells.size() == area_of(usual) ? usual : Size();
  if (cells.size() != area_of(size)) {
    return {.fault = "this list has " + std::to_string(cells.size()) +
                     " cells, but the board has " + std::to_string(area_of(usual))};
  }
  Sketch sketch{.has_known_top = by_columns};
  for (int y = 0; y < size.height; ++y) {
    std::string& row = sketch.rows.emplace_back();
    for (int x = 0; x < size.width; ++x)
      row += cells[by_columns ? (x + 1) * size.height - 1 - y : y * size.width + x];
  }
  return sketch;
}

/// The UCI data set's "b,b,x,o,...,win": each column from the bottom.
std::optional<Sketch> find_columns(std::string_view text, Size usual) {
  std::vector<std::string_view> fields = parts_of(trimmed(text, " \t\n|[]()"), ", \t;\"'");
  if (fields.size() <= max_side) return std::nullopt;  // So few could be moves in column b.
  if (is_listed(fields.back(), "win loss draw")) fields.pop_back();
  std::string cells;
  for (const std::string_view field : fields) {
    if (field != "b" && field != "x" && field != "o") return std::nullopt;
    cells += field == "b" ? free_slot : field[0];
  }
  return has_any_of(text, "b,") ? std::optional(cut_up(cells, usual, true)) : std::nullopt;
}

/// A plane of 0 and 1 for each player, as 2x6x7 or 6x7x2.
std::optional<Sketch> find_planes(std::string_view text, Size usual) {
  const std::size_t area = area_of(usual);
  if (text.size() < 4 * area || !is_list_of_groups(text)) return std::nullopt;
  const std::string bits = DrawnLine(text).cells;
  if (!has_only(bits, "01") || bits.size() % area != 0 || bits.size() <= area) return std::nullopt;
  const std::vector<std::string_view> items = items_of(text);
  const Size shape{static_cast<int>(items_of(items[0]).size()), static_cast<int>(items.size())};
  const bool are_apart = shape == Size{usual.height, 2};
  if (bits.size() != 2 * area || (!are_apart && shape != usual)) {
    // With no more than a disc each, they are a list of boards.
    if (std::ranges::count(bits, '1') <= std::ssize(items)) return std::nullopt;
    return Sketch{
        .fault =
            "planes of 0 and 1 are read only if there is one for each player, as 2x6x7 or 6x7x2"};
  }
  std::string cells;
  for (std::size_t at = 0; at < area; ++at) {
    const bool first = bits[are_apart ? at : 2 * at] == '1';
    const bool second = bits[are_apart ? area + at : 2 * at + 1] == '1';
    if (first && second) return Sketch{.fault = "both players' planes have a disc in one cell"};
    cells += first ? 'x' : second ? 'o' : free_slot;
  }
  return cut_up(cells, usual, false);
}

/// MATLAB's "[0 0 0 0; 0 1 2 0]" is a drawing with semicolons for its line ends.
std::string as_rows(std::string_view plain) {
  std::string drawing(plain);
  if (!has_any_of(trimmed(plain), "\n") && std::ranges::count(plain, ';') <= max_side + 1)
    std::ranges::replace(drawing, ';', '\n');
  return drawing;
}

bool are_cells(std::string_view cells) {
  return !has_any_of(cells, "3456789") && !are_moves(cells);
}

/// A list of lists or of strings, each a row. What stands around it is read as around a drawing.
std::optional<Sketch> find_rows(std::string_view text) {
  if (std::ssize(text) < min_side * min_side) return std::nullopt;
  if (std::ranges::count(text, ',') > max_side && !may_have_groups(text)) return std::nullopt;
  const std::size_t start = std::min({text.find('['), text.find("(("), text.size()});
  std::string_view list = first_item(text.substr(start));
  if (items_of(list).size() < min_side || DrawnLine(items_of(list)[0]).cells.size() < 2)
    list = text;
  if (list == text && has_any_of(text, "\n") && first_item(text) != text) return std::nullopt;
  const std::vector<std::string_view> items = items_of(list);
  if (items.size() < min_side || items.size() > 2 * max_side) return std::nullopt;
  Sketch sketch;
  for (const std::string_view item : items) sketch.rows.push_back(DrawnLine(item).cells);
  // "[[1, 2], [2, 1]]" is a game in pairs.
  const auto is_wide = [](const std::string& row) { return row.size() >= min_side; };
  const std::string cells = joined(sketch.rows);
  if (std::ranges::count_if(sketch.rows, is_wide) < min_side - 1 || !are_cells(cells) ||
      symbols_in(cells).size() > 5 || sketch.rows[0].size() > max_side + 1)
    return std::nullopt;
  const std::string around =
      std::string(text.data(), list.data()) + "\n" + std::string(list.end(), text.end());
  for (const std::string_view line : parts_of(around, "\n")) {
    sketch.captions.emplace_back(line);
    const DrawnLine other(line);
    if (other.cells.size() >= min_side && !other.is_ruled() &&
        other.has_mostly(symbols_in(cells) + "xo12"))
      sketch.fault = "there is more than one board here";
  }
  return sketch;
}

/// Kaggle's 42 numbers, top row first; or a data set's row, which has a label after them.
std::optional<Sketch> find_flat_list(std::string_view text, Size usual) {
  // Digits up to 2 name three columns, so this many of them are no game.
  constexpr std::size_t surely_cells = 3 * max_side + 1;
  const std::size_t area = area_of(usual);
  if (text.size() < std::min(surely_cells, area)) return std::nullopt;
  const std::vector<std::string_view> fields = parts_of(text, ",;\t");
  const bool has_label = fields.size() == area + 1 && !has_any_of(text, "[(\n");
  const DrawnLine list(has_label ? std::string_view(text.data(), fields.back().data()) : text);
  if (list.cells.size() < std::min(surely_cells, area) ||
      std::ssize(list.cells) > max_side * max_side || !are_cells(list.cells) ||
      symbols_in(list.cells).size() > 4)
    return std::nullopt;
  Sketch sketch = cut_up(list.cells, usual, false);
  if (has_label && DrawnLine(fields.back()).cells.size() == 1) sketch.doubt = Doubt::Label;
  const auto items =
      text[0] != '[' || may_have_groups(text) ? items_of(text) : std::vector<std::string_view>();
  const auto is_group = [](std::string_view item) {
    return is_one_of(item[0], "[(\"'") && DrawnLine(item).cells.size() > 1;
  };
  if (items.size() > 1 && std::ranges::any_of(items, is_group)) {
    if (list.cells.size() > area) return std::nullopt;
    sketch.fault = "the lists here are not the rows of a board";
  }
  const bool is_meant = sketch.fault.empty() ? !has_only(text, "12 \n")
                                             : !list.is_ruled() && !has_only(list.cells, "12");
  return is_meant ? std::optional(sketch) : std::nullopt;
}

using Fields = std::multimap<std::string_view, std::string_view>;

/// The fields of an object and of all that it holds. Those of one name stay in their order.
void gather_fields(std::string_view value, Fields& fields, int depth = 0) {
  constexpr int deepest = 8;
  if (!has_any_of(value, "{") || !is_one_of(value[0], "[{") || depth > deepest) return;
  const std::vector<std::string_view> items = items_of(value);
  for (std::size_t at = 0; at < items.size(); ++at) {
    const char* after = items[at].data() + items[at].size();
    const bool is_key = at + 1 < items.size() && has_any_of({after, items[at + 1].data()}, ":");
    if (is_key && items[at + 1][0] != '{') fields.emplace(unquoted(items[at]), items[at + 1]);
    gather_fields(items[at], fields, depth + 1);
  }
}

/// Each board of an episode has one disc more than the one before, or none.
std::string moves_between(const std::vector<Sketch>& boards) {
  std::string moves;
  for (std::size_t step = 1; step < boards.size() && !boards[step].rows.empty(); ++step) {
    const std::string before = joined(boards[step - 1].rows);
    const std::string after = joined(boards[step].rows);
    const auto changed = std::ranges::mismatch(before, after).in2 - after.begin();
    if (changed < std::ssize(after))
      moves += to_string(drop(static_cast<int>(changed % std::ssize(boards[step].rows[0]))));
  }
  return moves;
}

/// Kaggle's observation or episode, or our own JSON.
std::optional<Sketch> find_object(std::string_view text, Size usual) {
  if (!text.starts_with('{')) return std::nullopt;
  Fields fields;
  gather_fields(text, fields);
  const auto field = [&fields](std::string_view key) {
    return fields.contains(key) ? unquoted(fields.lower_bound(key)->second) : std::string_view();
  };
  const auto number = [&](std::string_view key) {
    std::string_view value = field(key);
    const std::optional<int> found = take_number(value);
    return found > 0 ? found : std::nullopt;
  };
  const Size size{number("columns").value_or(usual.width), number("rows").value_or(usual.height)};
  const bool is_kaggle = fields.contains("step") || fields.contains("remainingoveragetime");
  std::vector<Sketch> boards;
  std::vector<std::string> captions;
  std::optional<std::string> moves;
  for (const auto& [key, value] : fields) {
    if (key == "board") {
      const auto board = has_any_of(value, "{") ? std::nullopt : find_board(unquoted(value), size);
      boards.push_back(
          board.value_or(Sketch{.fault = "its board is not a list of rows or of cells"}));
    } else if (key == "game" && value != unquoted(value) &&
               has_only(unquoted(value), "0123456789pabwx=")) {
      if (field("invented") != "true" || !fields.contains("board")) moves = unquoted(value);
    } else if (value[0] != '[' && !(key == "mark" && (is_kaggle || value == "1"))) {
      // In Kaggle's own observations the mark is the observer's, and 1 always starts.
      captions.push_back(std::string(key).append(" ").append(value));
    }
  }
  if (boards.empty() && !moves) return std::nullopt;
  Sketch sketch = boards.empty() ? Sketch() : boards.back();
  sketch.captions.insert(sketch.captions.end(), captions.begin(), captions.end());
  sketch.moves = fields.contains("steps") && boards.size() > 1 ? moves_between(boards) : moves;
  if ((boards.size() > 1 && !fields.contains("steps")) || fields.count("game") > 1)
    sketch.fault = "there is more than one board here";
  if (fields.contains("variant")) {
    // Cut short, since a refusal repeats it. "Pop Out" and "pop_out" are "popout".
    sketch.variant = field("variant").substr(0, 16);
    std::erase_if(*sketch.variant, [](char c) { return !is_letter(c) && !is_digit(c); });
  }
  if (number("columns") || number("rows")) sketch.size = size;
  sketch.connect = number("inarow");
  return sketch;
}

}  // namespace

std::optional<Sketch> find_board(std::string_view plain, Size usual) {
  if (has_only(plain, digits) && !has_only(plain, "012")) return std::nullopt;
  const std::string bare = without_comments(plain);
  const std::string_view text = trimmed(bare);
  std::optional<Sketch> sketch =
      find_object(trimmed(plain).starts_with('{') ? trimmed(plain) : text, usual);
  // Only an object, such as an episode, has room for much besides its board.
  if (sketch || text.size() > longest_board) return sketch;
  sketch = find_columns(text, usual);
  if (!sketch) sketch = find_fen(text);
  if (!sketch) sketch = find_planes(text, usual);
  if (!sketch) sketch = find_rows(text);
  if (!sketch && !is_list_of_groups(text)) sketch = find_drawing(as_rows(plain));
  if (!sketch) sketch = find_flat_list(text, usual);
  return sketch;
}

}  // namespace connect4
