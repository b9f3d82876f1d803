#include "os/pipe.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include "os/form.hpp"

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

void continue_on_input([[maybe_unused]] const Descriptor& pipe, [[maybe_unused]] bool is_wanted) {
#ifdef CONNECT4_LINUX
  if (is_wanted) {
    fcntl(pipe.get(), F_SETOWN, getpid());
    fcntl(pipe.get(), F_SETSIG, SIGCONT);
  }
  fcntl(pipe.get(), F_SETFL, is_wanted ? O_NONBLOCK | O_ASYNC : O_NONBLOCK);
#endif
}

}  // namespace connect4::os
