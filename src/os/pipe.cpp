#include "os/pipe.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

namespace connect4::os {

Descriptor just_opened(int descriptor, const char* what) {
  if (descriptor < 0) {
    const std::error_code cause(errno, std::generic_category());
    throw std::system_error(cause, std::string("cannot open ") + what);
  }
  fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  return Descriptor(descriptor);
}

void never_block(const Descriptor& descriptor) {
  fcntl(descriptor.get(), F_SETFL, O_NONBLOCK);
}

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) ends = {-1, -1};
  reader = just_opened(ends[0], "a pipe");
  writer = just_opened(ends[1], "a pipe");
}

void drain(const Descriptor& pipe) {
  std::array<char, 256> bytes{};
  while (read(pipe.get(), bytes.data(), bytes.size()) > 0) continue;
}

bool await_input(const std::vector<int>& descriptors, Instant deadline) {
  std::vector<pollfd> waits;
  waits.reserve(descriptors.size());
  for (const int descriptor : descriptors) waits.push_back({descriptor, POLLIN, 0});
  const Duration left = std::chrono::ceil<Duration>(deadline - std::chrono::steady_clock::now());
  return poll(waits.data(), static_cast<nfds_t>(waits.size()),
              static_cast<int>(std::max(left, Duration()).count())) > 0;
}

}  // namespace connect4::os
