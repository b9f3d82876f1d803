#include "link/post.hpp"

#include <unistd.h>

#include <csignal>
#include <stdexcept>

#include "link/code.hpp"

namespace connect4::link {

Post::Post(std::string code, std::string identity)
    : code_(std::move(code)), identity_(std::move(identity)) {
  for (int tries = code_.empty() ? 100 : 0; tries > 0; --tries) {
    code_ = new_code();
    if (open()) return;
  }
  if (!open() && !signal_holder(SIGTERM))
    throw std::runtime_error("that game is already being hosted, in another terminal");
}

std::string Post::nameplate_name() const {
  return socket_name(code_) + "/" + identity_;
}

bool Post::open() {
  door_ = Door::open(code_);
  if (door_) nameplate_ = os::Listener::open(nameplate_name());
  return door_.has_value();
}

bool Post::signal_holder(int signal) const {
  const std::optional<os::Channel> holder = os::Channel::connect(nameplate_name());
  if (!holder || holder->user() != geteuid() || holder->process() <= 0 ||
      holder->process() == getpid()) {
    return false;
  }
  kill(holder->process(), signal);
  kill(holder->process(), SIGCONT);
  return true;
}

std::optional<Door::Arrival> Post::admit(Instant now) {
  // By itself a program ends within a second, with its terminal put back.
  constexpr Duration between_tries{25};
  constexpr int tries_before_killing = 60;
  if (door_) return door_->admit(now);
  if (now < next_try_) return std::nullopt;
  next_try_ = now + between_tries * (tries_ < 2 * tries_before_killing ? 1 : 40);
  handed_over_ = open();
  if (!handed_over_ && ++tries_ == tries_before_killing) signal_holder(SIGKILL);
  return std::nullopt;
}

}  // namespace connect4::link
