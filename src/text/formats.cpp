#include "text/formats.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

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

void LineReader::refill() {
  std::array<char, 16384> bytes{};
  ssize_t count = 0;
  while ((count = read(descriptor_, bytes.data(), bytes.size())) < 0 && errno == EINTR) continue;
  // A terminal that has hung up answers EIO, which is its end of input.
  if (count < 0 && errno != EIO) throw std::system_error(errno, std::generic_category());
  ended_ = count <= 0;
  chunk_ =
      ended_ ? decoder_.finish() : decoder_.feed({bytes.data(), static_cast<std::size_t>(count)});
  used_ = 0;
}

std::optional<Line> LineReader::take_line() {
  while (used_ < chunk_.size()) {
    const char c = chunk_[used_++];
    if (std::exchange(after_return_, c == '\r') && c == '\n') continue;
    if (c == '\r' || c == '\n') {
      if (!std::exchange(skipping_, false)) return Line{++number_, std::exchange(line_, {})};
    } else if (!skipping_) {
      line_ += c;
      if (line_.size() <= longest_) continue;
      skipping_ = true;
      line_.clear();
      return Line{++number_, {}, true};
    }
  }
  return std::nullopt;
}

bool LineReader::is_ready(int milliseconds) {
  while (!ready_ && !(ready_ = take_line()) && !ended_) {
    std::array<pollfd, 2> inputs = {{{descriptor_, POLLIN, 0}, {ender_, POLLIN, 0}}};
    const int stirred = poll(inputs.data(), inputs.size(), milliseconds);
    if (stirred == 0) return false;
    // After a signal there may be nothing to read, and reading would block.
    if (stirred < 0 && errno == EINTR) continue;
    ended_ = inputs[1].revents != 0;
    if (!ended_) refill();
  }
  return true;
}

std::optional<Line> LineReader::next() {
  is_ready(-1);
  if (ready_ || line_.empty()) return std::exchange(ready_, std::nullopt);
  return Line{++number_, std::exchange(line_, {})};
}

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
    row += is_quoted ? '"' + replaced(field, "\"", "\"\"") + '"' : field;
  }
  return row;
}

std::string table_cell(std::string_view words) {
  const bool is_formula = trim(words).find_first_of("=+-@") == 0;
  return join_row({(is_formula ? "'" : "") + printable(words)}, '\t');
}

Json::Json(std::string_view words) : text_("\"") {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  const std::string_view plain(words.begin(), std::ranges::find_if_not(words, is_plain));
  text_ += plain;
  for (words.remove_prefix(plain.size()); !words.empty();) {
    const char32_t character = take_character(words);
    if (character == '"' || character == '\\') text_ += '\\';
    if (!is_control(character)) {
      text_ += encode(character);
      continue;
    }
    text_ += "\\u";
    for (int shift = 12; shift >= 0; shift -= 4)
      text_ += "0123456789abcdef"[(character >> shift) & 15];
  }
  text_ += '"';
}

Json Json::object() {
  Json json;
  json.text_ = "{}";
  return json;
}

Json& Json::append(std::string_view member) {
  if (text_.size() > 2) text_.insert(text_.size() - 1, ",");
  text_.insert(text_.size() - 1, member);
  return *this;
}

Json& Json::add(std::string_view key, const Json& value) {
  return append(Json(key).text_ + ":" + value.text_);
}

Json& Json::merge(const Json& object) {
  const std::string_view members =
      std::string_view(object.text_).substr(1, object.text_.size() - 2);
  return members.empty() ? *this : append(members);
}

}  // namespace connect4::text
