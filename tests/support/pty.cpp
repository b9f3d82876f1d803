#include "support/pty.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <cstring>

#include "support/wait.hpp"
#include "text/text.hpp"

namespace connect4::testing {
namespace {

Environment at_home(const Home& home, Environment environment) {
  environment.emplace("HOME", home.path());
  return environment;
}

}  // namespace

Pty::Pty(const Words& command, const Environment& environment, Size size)
    : master_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)) {
  if (!master_ || grantpt(master_.get()) != 0 || unlockpt(master_.get()) != 0) {
    throw std::runtime_error("cannot open a pseudo-terminal");
  }
  slave_ = os::Descriptor(open(ptsname(master_.get()), O_RDWR | O_NOCTTY | O_CLOEXEC));
  tcgetattr(slave_.get(), &original_);
  resize(size);
  child_ = std::make_unique<Child>(command, environment, [this] {
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    setsid();
    ioctl(slave_.get(), TIOCSCTTY, 0);
    for (int stream = 0; stream < 3; ++stream) dup2(slave_.get(), stream);
  });
}

Pty::Pty(const Home& home, const Words& arguments, Environment environment)
    : Pty(connect4_command(arguments), at_home(home, std::move(environment))) {}

void Pty::type(std::string_view bytes) {
  os::write_all(master_.get(), bytes);
}

void Pty::resize(Size size) {
  const winsize window{static_cast<unsigned short>(size.height),
                       static_cast<unsigned short>(size.width)};
  ioctl(master_.get(), TIOCSWINSZ, &window);
}

void Pty::hold_output(bool held) {
  tcflow(slave_.get(), held ? TCOOFF : TCOON);
}

std::size_t Pty::read(int milliseconds) {
  const std::size_t before = output_.size();
  std::array<char, 65536> bytes{};
  for (pollfd input{master_.get(), POLLIN, 0}; poll(&input, 1, milliseconds) > 0;
       milliseconds = 0) {
    const ssize_t count = ::read(master_.get(), bytes.data(), bytes.size());
    if (count <= 0) break;
    output_.append(bytes.data(), static_cast<std::size_t>(count));
  }
  constexpr std::string_view request = "\x1b[5n";
  for (std::size_t at = 0; (at = output_.find(request, answered_)) != std::string::npos;) {
    answered_ = at + request.size();
    if (answers_status_) type("\x1b[0n");
  }
  return output_.size() - before;
}

void Pty::expect(const std::string& text) {
  wait_until(
      [&] {
        read(20);
        return output_.find(text, seen_) != std::string::npos;
      },
      [&] { return text::printable("'" + text + "' in: " + output_.substr(seen_, 3000)); });
  seen_ = output_.find(text, seen_) + text.size();
}

int Pty::finish() {
  wait_until([this] { return read() == 0 && child_->status(); },
             [this] { return "an exit after: " + text::printable(output_.substr(seen_, 3000)); });
  read();
  return *child_->status();
}

std::string Pty::take_unread_input() {
  // As a shell's line editor does, or else an unfinished line could not be read.
  termios modes{};
  tcgetattr(slave_.get(), &modes);
  termios raw = modes;
  raw.c_lflag &= ~static_cast<tcflag_t>(ICANON);
  raw.c_cc[VMIN] = raw.c_cc[VTIME] = 0;
  tcsetattr(slave_.get(), TCSANOW, &raw);
  std::array<char, 4096> bytes{};
  const ssize_t count = ::read(slave_.get(), bytes.data(), bytes.size());
  tcsetattr(slave_.get(), TCSANOW, &modes);
  return {bytes.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

bool Pty::has_original_modes() const {
  termios now{};
  tcgetattr(master_.get(), &now);
  return now.c_iflag == original_.c_iflag && now.c_oflag == original_.c_oflag &&
         now.c_lflag == original_.c_lflag && std::memcmp(now.c_cc, original_.c_cc, NCCS) == 0;
}

}  // namespace connect4::testing
