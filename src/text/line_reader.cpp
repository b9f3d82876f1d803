#include "text/line_reader.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

namespace connect4::text {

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

}  // namespace connect4::text
