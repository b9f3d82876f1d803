// The "key = value" lines that every file of ours is made of, read as people really type them.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "os/files.hpp"

namespace connect4::store {

/// A value that does not suit its key. what() says what would.
class BadValue : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Entry {
  int line = 0;
  std::string key;    ///< In lower case.
  std::string value;  ///< Without quotes or a trailing comment.
  // Where the value stands in the text, so that it can be changed and all else kept.
  std::size_t value_begin = 0;
  std::size_t value_end = 0;
};

std::vector<Entry> parse_entries(std::string_view text);
/// A whole line, with the value in quotes if it would not read back without them.
std::string format_entry(std::string_view key, std::string_view value);
std::string number_entry(std::string_view key, auto number) {
  return format_entry(key, std::to_string(number));
}
/// The text with the key's value replaced, or with a line added for it.
std::string with_value(std::string text, std::string_view key, std::string_view value);
/// Throws FileError if the entries name a format version that is not from 1 to `newest`.
void check_version(const std::vector<Entry>& entries, int newest);

/// The entries of a file that the program wrote, where a missing one means damage.
class Fields {
 public:
  /// Throws FileError.
  Fields(std::string_view bytes, int newest_version);

  const std::vector<Entry>& entries() const { return entries_; }

  /// Reads a value with `parse`, and throws FileError with the line if it is missing or bad.
  template <class Parse>
  auto get(const std::string& key, Parse parse) const {
    const Entry& entry = find(key);
    try {
      return parse(entry.value);
    } catch (const std::runtime_error& error) {
      throw os::FileError("line " + std::to_string(entry.line) + ": " + error.what());
    }
  }

  /// The same for a line that may be left out, and then gives the type's default.
  template <class Parse>
  auto get_or(const std::string& key, Parse parse) const {
    return has(key) ? get(key, parse) : decltype(get(key, parse)){};
  }

  bool has(const std::string& key) const;

 private:
  const Entry& find(const std::string& key) const;

  std::vector<Entry> entries_;
};

}  // namespace connect4::store
