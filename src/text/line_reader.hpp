// Reads lines as they arrive, in bounded memory, from a file saved in any usual way.
#pragma once

#include <optional>
#include <string>

#include "text/unicode.hpp"

namespace connect4::text {

struct Line {
  long long number = 0;
  std::string text;       ///< UTF-8, without the line end.
  bool too_long = false;  ///< If so, the text is empty.
};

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

}  // namespace connect4::text
