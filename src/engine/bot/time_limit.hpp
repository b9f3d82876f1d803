// A stop token that a time limit also trips. The searches count nodes and know no clock.
#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <stop_token>
#include <thread>

namespace connect4::bot {

class TimeLimit {
 public:
  TimeLimit(std::chrono::milliseconds limit, const std::stop_token& stop)
      : relay_(stop, Stop{source_}) {
    if (limit.count() <= 0) {
      source_.request_stop();
    } else if (limit < never) {
      const auto deadline = std::chrono::steady_clock::now() + limit;
      waiter_ = std::jthread([this, deadline](const std::stop_token& cancel) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_until(lock, cancel, deadline, [] { return false; });
        source_.request_stop();
      });
    }
  }

  std::stop_token token() const { return source_.get_token(); }

 private:
  /// No move takes this long, and a far longer limit would overflow the clock.
  static constexpr std::chrono::hours never{1};

  struct Stop {
    std::stop_source& source;
    void operator()() const { source.request_stop(); }
  };

  std::stop_source source_;
  std::stop_callback<Stop> relay_;
  std::jthread waiter_;
};

}  // namespace connect4::bot
