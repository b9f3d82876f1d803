#include "os/form.hpp"

#ifdef CONNECT4_LINUX

#include <sys/epoll.h>
#include <sys/timerfd.h>

#include "os/pipe.hpp"
#include "os/watch.hpp"

namespace connect4::os {

struct Watch::Parts {
  Descriptor epoll = just_opened(epoll_create1(0), "a socket");
  Descriptor timer;  ///< Opened when it is first needed.
};

Watch::Watch() : parts_(std::make_unique<Parts>()) {}
Watch::~Watch() = default;

int Watch::descriptor() const {
  return parts_->epoll.get();
}

void Watch::add(int descriptor) const {
  epoll_event event{.events = EPOLLIN};
  epoll_ctl(parts_->epoll.get(), EPOLL_CTL_ADD, descriptor, &event);
}

void Watch::remove(int descriptor) const {
  epoll_ctl(parts_->epoll.get(), EPOLL_CTL_DEL, descriptor, nullptr);
}

void Watch::wake_at(std::optional<Instant> time) const {
  if (!parts_->timer) {
    parts_->timer = just_opened(timerfd_create(CLOCK_MONOTONIC, 0), "a timer");
    add(parts_->timer.get());
  }
  // Setting the timer also forgets that it has gone off; a time of 0 turns it off.
  const std::chrono::nanoseconds since = time.value_or(Instant{}).time_since_epoch();
  const auto seconds = std::chrono::floor<std::chrono::seconds>(since);
  const itimerspec setting{.it_value = {seconds.count(), (since - seconds).count()}};
  timerfd_settime(parts_->timer.get(), TFD_TIMER_ABSTIME, &setting, nullptr);
}

}  // namespace connect4::os

#endif
