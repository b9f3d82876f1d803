#include "os/background.hpp"

#include <deque>
#include <future>
#include <mutex>

#include "os/no_signals.hpp"

namespace connect4::os {
namespace {

/// Has a thread only while there is work.
class JobQueue {
 public:
  void add(std::function<void()> job) {
    const std::lock_guard lock(mutex_);
    queue_.push_back(std::move(job));
    if (queue_.size() == 1 || !worker_.valid()) start();
  }

  void finish() {
    std::unique_lock lock(mutex_);
    const std::shared_future<void> worker = worker_;
    lock.unlock();
    if (worker.valid()) worker.wait();
  }

 private:
  void start() {
    const NoSignals for_the_thread;
    try {
      worker_ = std::async(std::launch::async, [this] { work(); });
    } catch (const std::system_error&) {
      worker_ = {};  // With no thread to be had, the jobs wait for the next try.
    }
  }

  void work() {
    std::unique_lock lock(mutex_);
    for (; !queue_.empty(); queue_.pop_front()) {
      const std::function<void()> job = queue_.front();
      lock.unlock();
      job();
      lock.lock();
    }
  }

  std::mutex mutex_;
  std::deque<std::function<void()>> queue_;  ///< The first is under way.
  std::shared_future<void> worker_;          ///< Last, since its destructor waits for the work.
};

JobQueue& jobs() {
  static JobQueue only;
  return only;
}

}  // namespace

void in_background(std::function<void()> job) {
  jobs().add(std::move(job));
}

void finish_background_jobs() {
  jobs().finish();
}

}  // namespace connect4::os
