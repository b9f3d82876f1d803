#include "text/csv.hpp"

#include <algorithm>

#include "text/unicode.hpp"
#include "text/words.hpp"

namespace connect4::text {
namespace {

/// The value of the quoted field at the front, which is removed only if it is sound.
Fields::Quoting take_quoted(std::string_view& row, char separator, std::string& value) {
  std::size_t at = row.find('"');
  do {
    const std::size_t end = row.find('"', at + 1);
    if (end == std::string_view::npos) return Fields::Quoting::Open;
    value += row.substr(at + 1, end - at - 1);
    at = end + 1;
    if (row.substr(at).starts_with('"')) value += '"';
  } while (row.substr(at).starts_with('"'));
  at = std::min(row.find_first_not_of(' ', at), row.size());
  if (at < row.size() && row[at] != separator) return Fields::Quoting::Stray;
  row.remove_prefix(at);
  return Fields::Quoting::Sound;
}

}  // namespace

char separator_of(std::string_view row) {
  const auto count = [row](char sign) {
    bool is_quoted = false;
    return std::ranges::count_if(row,
                                 [&](char c) { return !(is_quoted ^= c == '"') && c == sign; });
  };
  if (count('\t') > 0) return '\t';
  // Where semicolons part the fields, each field may have a decimal comma.
  if (count(';') > 0 && count(';') + 1 >= count(',')) return ';';
  return count(',') == 0 && count('|') > 0 ? '|' : ',';
}

Fields split_row(std::string_view row, char separator) {
  using enum Fields::Quoting;
  Fields fields;
  for (;; row.remove_prefix(1)) {
    std::string& value = fields.values.emplace_back();
    const std::size_t start = row.find_first_not_of(' ');
    const bool is_quoted = fields.quoting == Sound && start < row.size() && row[start] == '"';
    if (is_quoted) fields.quoting = take_quoted(row, separator, value);
    if (!is_quoted || fields.quoting != Sound) {
      value = row.substr(0, row.find(separator));
      row.remove_prefix(value.size());
    }
    if (row.empty()) return fields;
  }
}

std::string join_row(const std::vector<std::string>& fields, char separator) {
  std::string row;
  for (const std::string& field : fields) {
    if (&field != fields.data()) row += separator;
    const bool is_quoted =
        field.find_first_of(std::string{separator, '"', '\n'}) != std::string::npos;
    if (is_quoted) row += '"';
    for (const char c : field) row.append(c == '"' ? 2 : 1, c);
    if (is_quoted) row += '"';
  }
  return row;
}

std::string table_cell(std::string_view words) {
  const bool is_formula = trim(words).find_first_of("=+-@") == 0;
  return join_row({(is_formula ? "'" : "") + printable(words)}, '\t');
}

}  // namespace connect4::text
