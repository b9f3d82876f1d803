// The rows of a CSV or TSV, as RFC 4180 quotes them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace connect4::text {

/// A tab, semicolon, comma or bar, by what a row has outside its quotes.
char separator_of(std::string_view row);

struct Fields {
  enum class Quoting : std::uint8_t {
    Sound,
    Open,   ///< The last field goes on in the next line, if its quote is ever closed.
    Stray,  ///< A quote is closed in the midst of a field.
  };

  std::vector<std::string> values;  ///< Where quoting is not sound, quotes are taken as text.
  Quoting quoting = Quoting::Sound;
};

Fields split_row(std::string_view row, char separator);
/// Quotes the fields that need it.
std::string join_row(const std::vector<std::string>& fields, char separator);
/// Someone's text as a field between tabs, which a spreadsheet will take for one cell of text.
std::string table_cell(std::string_view words);

}  // namespace connect4::text
