// Text is UTF-8 throughout the program. These convert to and from everything else.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace connect4::text {

/// The length of the UTF-8 sequence that starts with this byte; 1 for a byte that starts none.
std::size_t sequence_length(char first);
/// Removes the first character. A byte that is not valid UTF-8 is read as Latin-1.
char32_t take_character(std::string_view& text);
std::u32string decode(std::string_view text);
std::string encode(char32_t character);
std::string encode(std::u32string_view text);

/// Whether a terminal or a file would obey the character instead of showing it.
bool is_control(char32_t character);
/// Valid UTF-8 that is safe to print: each control character becomes '?'.
std::string printable(std::string_view text);

/// The same for texts that differ only in case, whatever the program's locale.
std::string caseless(std::string_view text);

/// For a terminal without UTF-8, each character beyond ASCII becomes '?'.
std::string for_charset(std::string_view text, bool utf8);

/// Turns the bytes of a file into UTF-8 as they arrive. It drops a byte-order mark, and knows
/// UTF-16 by its mark or by the zero byte in its first character.
class FileDecoder {
 public:
  std::string feed(std::string_view bytes);
  /// Whatever was held back for lack of the bytes after it.
  std::string finish();
  bool has_byte_order_mark() const { return is_marked_; }

 private:
  void detect();
  std::string take_utf16();

  bool is_detected_ = false;
  bool is_marked_ = false;
  std::shared_ptr<void> utf16_;  ///< The converter, unless the bytes are UTF-8.
  std::string pending_;
};

std::string decode_file(std::string_view bytes);

std::string to_base64(std::string_view bytes);
/// It stops at the padding, or at anything else that is no digit.
std::string from_base64(std::string_view digits);

}  // namespace connect4::text
