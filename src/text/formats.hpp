// Text in files and pipes: lines, CSV and JSON.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/text.hpp"

namespace connect4::text {

struct Line {
  long long number = 0;
  std::string text;       ///< UTF-8, without the line end.
  bool too_long = false;  ///< If so, the text is empty.
};

/// Reads lines as they arrive, in bounded memory, from a file saved in any usual way.
class LineReader {
 public:
  /// Reads from a descriptor that the caller keeps open.
  LineReader(int descriptor, std::size_t longest) : descriptor_(descriptor), longest_(longest) {}

  /// The next line, ended by LF, CRLF or CR; empty at the end of the input. An overlong line is
  /// reported as soon as it passes the limit. Throws std::system_error if reading fails.
  std::optional<Line> next();
  /// Whether next() would return at once, after waiting up to the time for each piece of a line.
  bool is_ready(int milliseconds = 0);
  /// Once that descriptor is readable the input counts as ended, even in the midst of a wait.
  void end_on(int descriptor) { ender_ = descriptor; }
  bool has_byte_order_mark() const { return decoder_.has_byte_order_mark(); }

 private:
  void refill();
  std::optional<Line> take_line();

  int descriptor_;
  int ender_ = -1;
  std::size_t longest_;
  FileDecoder decoder_;
  std::string chunk_;
  std::size_t used_ = 0;
  std::string line_;
  std::optional<Line> ready_;
  long long number_ = 0;
  bool after_return_ = false;
  bool skipping_ = false;
  bool ended_ = false;
};

// The rows of a CSV or TSV, as RFC 4180 quotes them.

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

/// Writes JSON. Nothing here reads it.
class Json {
 public:
  static Json object();

  /// Null.
  Json() = default;
  /// The result is valid UTF-8 without control characters, whatever the bytes.
  Json(std::string_view words);
  Json(const std::string& words) : Json(std::string_view(words)) {}
  Json(const char* words) : Json(std::string_view(words)) {}
  Json(bool flag) : text_(flag ? "true" : "false") {}
  template <std::integral Number>
  Json(Number number) : text_(std::to_string(number)) {}
  template <class Value>
  Json(const std::optional<Value>& value) : text_(value ? Json(*value).text_ : "null") {}
  template <class Value>
  Json(const std::vector<Value>& values) : text_("[]") {
    for (const Value& value : values) append(Json(value).text_);
  }

  /// These two are for objects.
  Json& add(std::string_view key, const Json& value);
  Json& merge(const Json& object);

  std::string line() const { return text_ + "\n"; }

 private:
  /// Puts a member before the closing bracket.
  Json& append(std::string_view member);

  std::string text_ = "null";
};

}  // namespace connect4::text
