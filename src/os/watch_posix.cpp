// POSIX cannot join descriptors, so a thread polls them and rings a bell, which is a pipe. It
// watches the bell too, so ringing that is also how it is stopped.
#include "os/form.hpp"

#ifndef CONNECT4_LINUX

#include <poll.h>
#include <sys/stat.h>

#include <algorithm>
#include <map>
#include <thread>

#include "os/no_signals.hpp"
#include "os/pipe.hpp"
#include "os/watch.hpp"

namespace connect4::os {
namespace {

/// Tells a descriptor from a later one that was given its number. Empty if it is closed.
using Identity = std::optional<std::pair<mode_t, ino_t>>;

Identity identity_of(int descriptor) {
  struct stat status {};
  if (fstat(descriptor, &status) != 0) return std::nullopt;
  return std::pair<mode_t, ino_t>(status.st_mode & S_IFMT, status.st_ino);
}

/// Whether any is readable, after waiting for that until the time, or with none for ever.
bool await_input(std::vector<pollfd> waits, std::optional<Instant> end) {
  using namespace std::chrono_literals;
  while (true) {
    const Duration left =
        end ? std::chrono::ceil<Duration>(*end - std::chrono::steady_clock::now()) : 24h;
    const auto timeout = static_cast<int>(std::clamp<Duration>(left, 0ms, 24h).count());
    if (poll(waits.data(), static_cast<nfds_t>(waits.size()), timeout) > 0) return true;
    if (timeout == 0) return false;
  }
}

}  // namespace

struct Watch::Parts {
  Pipe bell;
  std::map<int, Identity> members;
  std::optional<Instant> due;
  std::thread lookout;

  void ring() const { write_all(bell.writer.get(), "!"); }

  void stop() {
    ring();
    if (lookout.joinable()) lookout.join();
  }

  std::vector<pollfd> waits() const {
    std::vector<pollfd> all = {{bell.reader.get(), POLLIN, 0}};
    for (const auto& member : members) all.push_back({member.first, POLLIN, 0});
    return all;
  }

  bool is_ready() const {
    const Instant now = std::chrono::steady_clock::now();
    return (due && *due <= now) || await_input(waits(), now);
  }

  void start() {
    const NoSignals for_the_thread;
    lookout = std::thread([this, all = waits(), end = due] {
      await_input(all, end);
      ring();
    });
  }
};

Watch::Watch() : parts_(std::make_unique<Parts>()) {
  never_block(parts_->bell.reader);
  never_block(parts_->bell.writer);
  parts_->ring();
}

Watch::~Watch() {
  parts_->stop();
}

int Watch::descriptor() const {
  const auto is_closed = [](const auto& member) {
    return !member.second || identity_of(member.first) != member.second;
  };
  // While the bell is silent, the lookout is still at its post.
  if (std::erase_if(parts_->members, is_closed) > 0 || parts_->is_ready()) {
    parts_->stop();
    drain(parts_->bell.reader);
    try {
      parts_->is_ready() ? parts_->ring() : parts_->start();
    } catch (const std::system_error&) {
      parts_->ring();  // With no thread to be had, the caller looks for itself and asks again.
    }
  }
  return parts_->bell.reader.get();
}

void Watch::add(int descriptor) const {
  parts_->members[descriptor] = identity_of(descriptor);
  parts_->ring();
}

void Watch::remove(int descriptor) const {
  parts_->members.erase(descriptor);
  parts_->ring();
}

void Watch::wake_at(std::optional<Instant> time) const {
  if (std::exchange(parts_->due, time) != time) parts_->ring();
}

}  // namespace connect4::os

#endif
