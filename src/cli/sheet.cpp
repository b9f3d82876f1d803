#include "cli/sheet.hpp"

#include <algorithm>

#include "store/values.hpp"
#include "text/csv.hpp"
#include "text/words.hpp"

namespace connect4::cli {
namespace {

/// How far down a header may be, below titles and notes.
constexpr std::size_t most_title_rows = 50;
constexpr std::size_t most_lines_in_row = 1000;
constexpr int most_columns = 100'000;

std::string column_name(std::string_view field) {
  return text::lower(text::trim(field));
}

bool is_empty_field(const std::string& field) {
  return text::trim(field).empty();
}

bool is_note(std::string_view row) {
  return text::trim(row).starts_with("# ") || text::trim(row).starts_with("//");
}

/// A name, as against a game, even a faulty one.
bool is_heading(std::string_view field, const Arguments& arguments) {
  field = text::trim(field);
  if (field.empty() || field.find_first_of("0123456789") == 0 || form_of(field) == TextForm::Board)
    return false;
  try {
    read_text(field, arguments.rules(), arguments);
    return false;
  } catch (const BadGame&) {
    return true;
  }
}

}  // namespace

std::optional<std::string> evident_column(std::string_view line, const Arguments& arguments) {
  const std::vector<std::string> names = text::split_row(line, text::separator_of(line)).values;
  if (const CellColumns cells(names, arguments.rules().size()); !cells.places().empty())
    return std::to_string(cells.places().front() + 1);
  const auto has = [&names](const char* name) {
    return std::ranges::count(names, name, column_name) > 0;
  };
  for (const char* name : {"game", "moves", "position", "board"}) {
    if (arguments.has("check") && has(name) && has("score")) return name;
  }
  return std::nullopt;
}

Sheet::Sheet(Input& input, const Arguments& arguments, const std::string& column,
             std::vector<std::string> added)
    : input_(input),
      added_(std::move(added)),
      name_(column_name(column)),
      is_checked_(arguments.has("check")) {
  if (name_.empty() || text::parse_number<long long>(name_)) {
    const auto read = [&column] { return store::read_number(column, 1, most_columns); };
    column_ = static_cast<std::size_t>(Arguments::blame("--column", read) - 1);
    name_.clear();
  }
  std::vector<std::string> widest;
  for (std::optional<Row> row; ready_.size() < most_title_rows && (row = read_row());) {
    if (row->too_long) throw Error("line " + std::to_string(row->number) + " is over 1 MB long");
    if (row->text.size() == 5 && row->text.starts_with("sep=")) {
      separator_ = row->text.back();
      is_separator_given_ = true;
    } else if (take_first_row(*row, arguments)) {
      return;
    } else if (row->fields.size() > widest.size() &&
               !std::ranges::all_of(row->fields, is_empty_field)) {
      widest = row->fields;
    }
    ready_.push_back({.row = row->text, .is_copied = true});
  }
  if (widest.empty() && ready_.size() < most_title_rows) return;
  throw Error("the table has no column " + text::quote(column) + "; it begins " +
              text::quote(text::join(widest, ",")) + text::suggestion(name_, widest));
}

/// Says whether the table proper begins with this row, as its header or as its first game.
bool Sheet::take_first_row(const Row& row, const Arguments& arguments) {
  if (!name_.empty()) {
    const auto named = std::ranges::count(row.fields, name_, column_name);
    if (named > 1)
      throw Error("several columns are named " + text::quote(name_) + "; give --column a number");
    if (named == 0) return false;
    column_ = static_cast<std::size_t>(std::ranges::find(row.fields, name_, column_name) -
                                       row.fields.begin());
    take_header(row, arguments);
    return true;
  }
  if (column_ >= row.fields.size() || is_note(row.text)) return false;
  const auto is_number = [](const std::string& field) {
    return text::parse_number<int>(field).has_value();
  };
  if (is_empty_field(row.fields[column_]) && std::ranges::none_of(row.fields, is_number))
    return false;
  width_ = row.fields.size();
  if (is_checked_ || is_heading(row.fields[column_], arguments) ||
      !CellColumns(row.fields, arguments.rules().size()).places().empty()) {
    take_header(row, arguments);
  } else {
    ready_.push_back(request_for(row));
  }
  return true;
}

void Sheet::take_header(const Row& row, const Arguments& arguments) {
  const CellColumns cells(row.fields, arguments.rules().size());
  if (std::ranges::count(cells.places(), column_) > 0) {
    cells_ = cells;
    column_ = std::ranges::max(cells.places());
  }
  width_ = row.fields.size();
  score_column_ = static_cast<std::size_t>(std::ranges::find(row.fields, "score", column_name) -
                                           row.fields.begin());
  if (is_checked_ && score_column_ == width_)
    throw Error("--check needs a column named 'score' in the table");
  std::vector<std::string> names = added_;
  names.emplace_back("error");
  // Whatever reads the table by name would lose one of two columns that share a name.
  for (std::string& name : names) {
    while (std::ranges::count(row.fields, name, column_name) > 0) name.insert(0, "new_");
  }
  ready_.push_back(
      {.row = row.text + separator_ + text::join_row(names, separator_), .is_copied = true});
}

/// Joins the lines of a quoted field. A quote that is never closed is text, and swallows no rows.
Sheet::Row Sheet::continue_row(const text::Line& first) {
  std::string whole = first.text;
  std::vector<text::Line> more;
  while (more.size() < most_lines_in_row && whole.size() <= max_game_text) {
    std::optional<text::Line> line = input_.next();
    if (!line) break;
    whole += "\n" + more.emplace_back(std::move(*line)).text;
    if (more.back().too_long) break;
    if (more.back().text.find('"') == std::string::npos) continue;
    text::Fields fields = text::split_row(whole, separator_);
    if (fields.quoting == text::Fields::Quoting::Sound)
      return {first.number, whole, std::move(fields.values)};
    if (fields.quoting == text::Fields::Quoting::Stray) break;
  }
  for (; !more.empty(); more.pop_back()) input_.put_back(std::move(more.back()));
  const std::vector<std::string> fields = text::split_row(first.text, separator_).values;
  return {first.number, text::join_row(fields, separator_), fields};
}

std::optional<Sheet::Row> Sheet::read_row() {
  std::optional<text::Line> line = input_.next();
  if (!line) return std::nullopt;
  if (width_ == 0 && !is_separator_given_) separator_ = text::separator_of(line->text);
  text::Fields fields = text::split_row(line->text, separator_);
  if (fields.quoting == text::Fields::Quoting::Open) return continue_row(*line);
  return Row{line->number, std::move(line->text), std::move(fields.values), line->too_long};
}

void Sheet::take_game(const std::vector<std::string>& fields, Request& request) const {
  constexpr std::size_t exact_digits = 15;
  const std::string whole = cells_.places().empty() ? fields[column_] : cells_.board_in(fields);
  std::string_view game = text::trim(whole);
  // A program that took the game for a number may have written it back as "4453.0" or "4.45E+03".
  const std::size_t point = game.find_first_not_of("0123456789");
  const bool is_number = point > 0 && point < game.size() &&
                         game.find_first_not_of("0123456789.,eE+") == std::string_view::npos;
  if (is_number && point <= exact_digits &&
      (game.substr(point) == ".0" || game.substr(point) == ".00")) {
    game = game.substr(0, point);
  } else if (is_number && game.find('+') != std::string_view::npos) {
    request.fault =
        "a spreadsheet has made this game a number, and may have rounded it; keep the column as "
        "text";
  }
  // A missing value must not be answered as the starting position.
  const bool is_missing =
      game.starts_with('#') || game.find_first_not_of("-?!.'\" ") == std::string_view::npos;
  if (is_missing && !(is_checked_ && game.empty()))
    request.fault = "there is no game in this row; the starting position is []";
  request.text = game;
  if (is_checked_)
    request.text += "\t" + (score_column_ < fields.size() ? fields[score_column_] : "");
  if (is_checked_ && (score_column_ >= fields.size() || is_empty_field(fields[score_column_])))
    request.fault = "there is no score in this row";
}

Request Sheet::request_for(Row row) const {
  Request request{.place = "line " + std::to_string(row.number), .row = std::move(row.text)};
  std::vector<std::string>& fields = row.fields;
  const bool is_empty = !row.too_long && std::ranges::all_of(fields, is_empty_field);
  request.is_copied = is_empty || (fields.size() == 1 && is_note(request.row));
  if (request.is_copied && fields.size() == 1) return request;
  if (fields.size() > width_ && std::all_of(fields.begin() + static_cast<std::ptrdiff_t>(width_),
                                            fields.end(), is_empty_field)) {
    fields.resize(width_);
    request.row = text::join_row(fields, separator_);
  }
  if (row.too_long) {
    request.fault = "the row is over 1 MB long, and is left out";
  } else if (fields.size() > width_ || fields.size() <= column_) {
    request.fault = "the row has " + text::counted(std::ssize(fields), "field") +
                    ", but the table has " + std::to_string(width_);
  } else {
    try {
      take_game(fields, request);
    } catch (const Error& error) {
      request.fault = error.what();
    }
  }
  if (fields.size() > width_) {
    // What is too many stays in the last field, so that it cannot pass for an answer.
    const std::vector rest(fields.begin() + static_cast<std::ptrdiff_t>(width_) - 1, fields.end());
    fields.resize(width_);
    fields.back() = text::join(rest, {&separator_, 1});
    request.row = text::join_row(fields, separator_);
  }
  request.row.append(width_ - fields.size() + (is_empty ? added_.size() + 1 : 0), separator_);
  return request;
}

std::optional<Request> Sheet::next() {
  if (!ready_.empty()) {
    Request request = std::move(ready_.front());
    ready_.pop_front();
    return request;
  }
  std::optional<Row> row = read_row();
  return row ? std::optional(request_for(std::move(*row))) : std::nullopt;
}

std::string Sheet::answered(const Request& request, std::vector<std::string> cells,
                            std::string_view error) const {
  cells.resize(added_.size());
  cells.emplace_back(error);
  return request.row + separator_ + text::join_row(cells, separator_) + "\n";
}

}  // namespace connect4::cli
