// Rows are read and copied until one has the column of games. That one is the header, or the first
// game. Each later row gives its game, and is made as wide as the header, so that answers line up.
#include <algorithm>
#include <map>

#include "cli/input.hpp"
#include "connect4/error.hpp"
#include "store/values.hpp"
#include "text/formats.hpp"
#include "text/text.hpp"

namespace connect4::cli {
namespace {

/// "1.0" and "1.00E+00" give "1". Throws Error for what is no cell.
std::string cell_symbol(std::string_view field) {
  const std::optional<double> number = text::parse_number<double>(field);
  for (const int value : {-1, 0, 1, 2}) {
    if (number == value) return std::to_string(value);
  }
  if (number || text::decode(field).size() > 1)
    throw Error(text::quote(field) + " is neither a disc nor a free slot");
  return std::string(field);
}

/// How far down a header may be, below titles and notes.
constexpr std::size_t most_title_rows = 50;
constexpr int most_columns = 100'000;

std::string column_name(std::string_view field) {
  return text::lower(text::trim(field));
}

std::optional<std::size_t> column_named(std::string_view name,
                                        const std::vector<std::string>& header) {
  const auto found = std::ranges::find(header, name, column_name);
  return found == header.end() ? std::nullopt : std::optional<std::size_t>(found - header.begin());
}

bool is_empty_field(const std::string& field) {
  return text::trim(field).empty();
}

bool is_note(std::string_view row) {
  row = text::trim(row);
  return row.starts_with("# ") || row.starts_with("//") || row.starts_with("```");
}

/// A name, as against a game, even a faulty one.
bool is_heading(std::string_view field, const Arguments& arguments) {
  return text::trim(field).find_first_of("0123456789") != 0 && form_of(field) != TextForm::Board &&
         !moves_in(field, arguments);
}

/// A program that took the game for a number may have written it back as "4453.0" or "4.45E+03".
std::string_view as_text(std::string_view game) {
  constexpr std::size_t exact_digits = 15;
  const std::size_t point = game.find_first_not_of("0123456789");
  if (point == 0 || point > game.size() || game.find_first_not_of("0123456789.,eE+") < game.size())
    return game;
  if (game.find('+') < game.size())
    throw Error(
        "a spreadsheet has made this game a number, and may have rounded it; keep the column as "
        "text");
  const bool is_whole = game.substr(point) == ".0" || game.substr(point) == ".00";
  return is_whole && point <= exact_digits ? game.substr(0, point) : game;
}

/// The places, from the top left, of a column for each cell of the board, as data sets have: named
/// a1 to g6, or numbered as pos_01 to pos_42. Empty if the header has no such columns.
std::vector<std::size_t> cell_columns(const std::vector<std::string>& header, Size size) {
  const auto area = static_cast<std::size_t>(size.width) * size.height;
  std::vector<std::size_t> places;
  std::map<std::string, std::size_t> named;
  std::map<std::string, std::vector<std::size_t>> numbered;
  for (std::size_t place = 0; place < header.size(); ++place) {
    std::string name = column_name(header[place]);
    // A row of cells is no header, since it repeats itself.
    if (!named.emplace(name, place).second) continue;
    if (std::erase_if(name, [](char c) { return c >= '0' && c <= '9'; }) > 0)
      numbered[name].push_back(place);
  }
  for (int row = size.height; row > 0; --row) {
    for (int column = 0; column < size.width; ++column) {
      const auto cell = named.find(static_cast<char>('a' + column) + std::to_string(row));
      if (cell != named.end()) places.push_back(cell->second);
    }
  }
  if (places.size() == area) return places;
  places.clear();
  for (const auto& [stem, alike] : numbered) {
    if (alike.size() == area) places = alike;
  }
  // By their numbers, so that pos_9 comes before pos_10.
  std::ranges::sort(places, {}, [&header](std::size_t place) {
    const std::string_view name = text::trim(header[place]);
    return std::pair(name.size(), name);
  });
  return places;
}

/// The board in a row of the table, as the library reads boards. Throws Error.
std::string board_in(const std::vector<std::string>& fields, const std::vector<std::size_t>& places,
                     int width) {
  std::string board = "[";
  std::size_t blanks = 0;
  for (std::size_t cell = 0; cell < places.size(); ++cell) {
    if (cell % width == 0) board += cell == 0 ? "[" : "],[";
    const std::string symbol = cell_symbol(text::trim(fields[places[cell]]));
    blanks += symbol.empty() ? 1 : 0;
    board.append("'").append(symbol).append("',");
  }
  // Among letters an empty field is a free slot, but among numbers it is a missing value.
  if (blanks == places.size() || (blanks > 0 && board.find('0') != std::string::npos))
    throw Error("a cell of the board is missing from this row");
  return board + "]]";
}

std::optional<std::string> column_in_header(std::string_view line, const Arguments& arguments) {
  // JSON has commas and names too, and so has a game that is written as cells.
  if (text::trim(line).find_first_of("{[") == 0) return std::nullopt;
  const std::vector<std::string> names = text::split_row(line, text::separator_of(line)).values;
  const std::vector<std::size_t> cells = cell_columns(names, arguments.rules().size());
  if (!cells.empty() && !moves_in(line, arguments)) return std::to_string(cells.front() + 1);
  for (const char* name : {"game", "moves", "position", "board"}) {
    if (arguments.has("check") && column_named(name, names) && column_named("score", names))
      return name;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> evident_column(Input& input, const Arguments& arguments) {
  // Titles may lie above it, but a pipe of games cannot be kept waiting.
  const std::size_t lines = input.is_file() ? 5 : 1;
  for (std::size_t at = 0; at < lines && input.peek(at) != nullptr; ++at) {
    const std::string& line = input.peek(at)->text;
    if (auto column = column_in_header(line, arguments)) return column;
    if (line.find_first_of("0123456789{[") == 0 || moves_in(line, arguments) > 0) break;
  }
  return std::nullopt;
}

Sheet::Sheet(Input& input, const Arguments& arguments, const std::string& column,
             std::vector<std::string> added)
    : input_(input), arguments_(arguments), added_(std::move(added)), name_(column_name(column)) {
  if (name_.empty() || text::parse_number<long long>(name_)) {
    const auto read = [&column] { return store::read_number(column, 1, most_columns); };
    column_ = static_cast<std::size_t>(Arguments::blame("--column", read) - 1);
    name_.clear();
  }
  Fields widest;
  for (std::optional<Row> row; ready_.size() < most_title_rows && (row = read_row());) {
    const auto& [line, fields] = *row;
    if (line.too_long) throw Error("line " + std::to_string(line.number) + " is over 1 MB long");
    if (line.text.size() == 5 && line.text.starts_with("sep=")) {
      separator_ = line.text.back();
      is_separator_given_ = true;
    } else if (find_column(*row)) {
      take_first_row(*row);
      return;
    } else if (fields.size() > widest.size() && !std::ranges::all_of(fields, is_empty_field)) {
      widest = fields;
    }
    ready_.push_back({.row = line.text, .is_copied = true});
  }
  if (widest.empty() && ready_.size() < most_title_rows) return;
  throw Error("the table has no column " + text::quote(column) + "; it begins " +
              text::quote(text::join(widest, ",")) + text::suggestion(name_, widest));
}

/// Joins the lines of a quoted field. A quote that is never closed is text, and swallows no rows.
std::optional<Sheet::Row> Sheet::read_row() {
  using enum text::Fields::Quoting;
  std::optional<text::Line> line = input_.next();
  if (!line) return std::nullopt;
  if (width_ == 0 && !is_separator_given_) separator_ = text::separator_of(line->text);
  text::Fields fields = text::split_row(line->text, separator_);
  if (auto quoting = fields.quoting; quoting == Open) {
    const auto fit = [&](const text::Line& more) {
      quoting = text::split_row('"' + more.text, separator_).quoting;
      return quoting == Open ? Input::Fit::Inside : Input::Fit::Last;
    };
    if (!input_.join(*line, fit, [&](const std::string&) { return quoting == Sound; }))
      line->text = text::join_row(fields.values, separator_);
    fields = text::split_row(line->text, separator_);
  }
  return Row{std::move(*line), std::move(fields.values)};
}

/// Says whether the table proper begins with this row.
bool Sheet::find_column(const Row& row) {
  if (name_.empty()) {
    const auto is_number = [](const std::string& field) {
      return text::parse_number<int>(field).has_value();
    };
    return column_ < row.fields.size() && !is_note(row.line.text) &&
           (!is_empty_field(row.fields[column_]) || std::ranges::any_of(row.fields, is_number));
  }
  if (std::ranges::count(row.fields, name_, column_name) > 1)
    throw Error("several columns are named " + text::quote(name_) + "; give --column a number");
  column_ = column_named(name_, row.fields).value_or(row.fields.size());
  return column_ < row.fields.size();
}

/// It is a header, unless the column was given by its number and holds a game.
void Sheet::take_first_row(const Row& row) {
  width_ = row.fields.size();
  const std::vector<std::size_t> cells = cell_columns(row.fields, arguments_.rules().size());
  if (arguments_.has("check")) {
    score_column_ = column_named("score", row.fields);
    if (!score_column_) throw Error("--check needs a column named 'score' in the table");
  } else if (name_.empty() && cells.empty() && !is_heading(row.fields[column_], arguments_)) {
    return ready_.push_back(request_for(row));
  }
  if (std::ranges::count(cells, column_) > 0) {
    cells_ = cells;
    column_ = std::ranges::max(cells);
  }
  Fields names = added_;
  names.emplace_back("error");
  // Whatever reads the table by name would lose one of two columns that share a name.
  for (std::string& name : names) {
    while (column_named(name, row.fields)) name.insert(0, "new_");
  }
  ready_.push_back(
      {.row = row.line.text + separator_ + text::join_row(names, separator_), .is_copied = true});
}

/// Throws Error.
std::string Sheet::game_in(const Fields& fields) const {
  if (fields.size() > width_ || fields.size() <= column_)
    throw Error("the row has " + text::counted(std::ssize(fields), "field") +
                ", but the table has " + std::to_string(width_));
  std::string game(cells_.empty() ? as_text(text::trim(fields[column_]))
                                  : board_in(fields, cells_, arguments_.rules().width()));
  // A missing value must not be answered as the starting position.
  const bool is_missing = (game.starts_with('#') && game.find('\n') == std::string::npos) ||
                          game.find_first_not_of("-?!.'\" ") == std::string::npos;
  if (is_missing && !(score_column_ && game.empty()))
    throw Error("there is no game in this row; the starting position is []");
  if (!score_column_) return game;
  if (*score_column_ >= fields.size() || is_empty_field(fields[*score_column_]))
    throw Error("there is no score in this row");
  return game + "\t" + fields[*score_column_];
}

Request Sheet::request_for(Row row) const {
  auto& [line, fields] = row;
  Request request{.place = "line " + std::to_string(line.number), .row = std::move(line.text)};
  const bool is_empty = !line.too_long && std::ranges::all_of(fields, is_empty_field);
  request.is_copied = is_empty || (fields.size() == 1 && is_note(request.row));
  if (request.is_copied && fields.size() == 1) return request;
  const bool is_too_wide = fields.size() > width_;
  while (fields.size() > width_ && is_empty_field(fields.back())) fields.pop_back();
  try {
    if (line.too_long) throw Error("the row is over 1 MB long, and is left out");
    if (!is_empty) request.text = game_in(fields);
  } catch (const Error& error) {
    request.fault = error.what();
    if (column_ < fields.size()) request.text = fields[column_];
  }
  if (is_too_wide) {
    // What is too many stays in the last field, so that it cannot pass for an answer.
    for (std::size_t at = width_; at < fields.size(); ++at)
      (fields[width_ - 1] += separator_) += fields[at];
    fields.resize(width_);
    request.row = text::join_row(fields, separator_);
  }
  request.row.append(width_ - fields.size() + (is_empty ? added_.size() + 1 : 0), separator_);
  return request;
}

std::optional<Request> Sheet::next() {
  if (ready_.empty()) {
    std::optional<Row> row = read_row();
    return row ? std::optional(request_for(std::move(*row))) : std::nullopt;
  }
  Request request = std::move(ready_.front());
  ready_.pop_front();
  return request;
}

std::string Sheet::answered(const Request& request, std::vector<std::string> cells,
                            std::string_view error) const {
  cells.resize(added_.size());
  cells.emplace_back(error);
  return request.row + separator_ + text::join_row(cells, separator_) + "\n";
}

}  // namespace connect4::cli
