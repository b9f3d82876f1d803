// Work on a thread of its own, whose results the screen picks up when it is woken.
#pragma once

#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>
#include <utility>

namespace connect4::ui {

/// Asks the event loop to come round again. It is called from other threads.
using Waker = std::function<void()>;

template <class Result>
class Task {
 public:
  using Publish = std::function<void(Result)>;
  using Work = std::function<void(const std::stop_token&, const Publish&)>;

  explicit Task(Waker wake) : wake_(std::move(wake)) {}

  /// Cancels any earlier work first, so a stale result can never be taken.
  void start(Work work) {
    cancel();
    thread_ = std::jthread([this, work = std::move(work)](const std::stop_token& stop) {
      try {
        work(stop, [this](Result result) { post(result_, std::move(result)); });
      } catch (...) {
        post(failure_, std::current_exception());
      }
    });
  }

  void cancel() {
    thread_ = {};
    result_.reset();
    failure_ = nullptr;
  }

  /// The newest result not yet taken. Throws whatever the work threw.
  std::optional<Result> take() {
    const std::lock_guard lock(mutex_);
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    return std::exchange(result_, std::nullopt);
  }

 private:
  template <class Place, class Value>
  void post(Place& place, Value value) {
    {
      const std::lock_guard lock(mutex_);
      place = std::move(value);
    }
    wake_();
  }

  Waker wake_;
  std::mutex mutex_;
  std::optional<Result> result_;
  std::exception_ptr failure_;
  // Last, so that it is stopped and joined before the rest is destroyed.
  std::jthread thread_;
};

}  // namespace connect4::ui
