#include "club/nudge.hpp"

#include <fcntl.h>

#include <thread>

#include "os/pipe.hpp"

namespace connect4::club {
namespace {

using namespace std::chrono_literals;

/// Far longer than an act takes, so that the running are seldom signalled.
constexpr Duration between_nudges = 100ms;
constexpr Duration longest_wait = 2s;

/// SQLite's pauses come with no argument that could name the connection.
thread_local Nudge::Use* present_use = nullptr;

}  // namespace

Nudge::Nudge(const Folder& folder) {
  folder.make("nudge", S_IFIFO);
  pipe_ = os::Descriptor(
      open(folder.path_of("nudge").c_str(), O_RDWR | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC));
  if (!pipe_) refuse_for_errno("cannot use the club in " + folder.path());
}

Nudge::Use::Use(const Nudge& nudge)
    : nudge_(nudge),
      outer_(std::exchange(present_use, this)),
      began_(std::chrono::steady_clock::now()),
      nudged_(began_) {
  os::continue_on_input(nudge_.pipe_, true);
}

Nudge::Use::~Use() {
  os::continue_on_input(nudge_.pipe_, false);
  present_use = outer_;
}

void Nudge::send() const {
  os::drain(pipe_);
  os::write_all(pipe_.get(), "!");
}

bool Nudge::wait() {
  Use& use = *present_use;
  const Instant now = std::chrono::steady_clock::now();
  // A long gap was this process's own stop, and no part of the wait.
  if (now - use.nudged_ > 2 * between_nudges) use.began_ += now - use.nudged_;
  if (now - use.began_ > longest_wait) return false;
  if (now - use.nudged_ >= between_nudges) {
    use.nudge_.send();
    use.nudged_ = now;
  }
  std::this_thread::sleep_for(1ms);
  return true;
}

}  // namespace connect4::club
