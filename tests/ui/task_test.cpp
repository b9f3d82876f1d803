#include "play/adviser.hpp"

#include <doctest/doctest.h>

#include <atomic>

#include "support/wait.hpp"

using namespace connect4;
using testing::wait_until;

TEST_CASE("threads: tasks beyond the limit wait their turn, and can be cancelled while they do") {
  std::atomic<int> begun = 0;
  play::Workers workers([] {}, 1);
  const auto until_stopped = [&begun](const std::stop_token& stop, const auto& publish) {
    publish(++begun);
    wait_until([&stop] { return stop.stop_requested(); }, [] { return "a stop"; });
  };
  play::Task<int> first(workers);
  play::Task<int> second(workers);
  first.start(until_stopped);
  wait_until([&] { return begun == 1; }, [] { return "the first task"; });
  second.start(until_stopped);
  second.cancel();
  CHECK(begun == 1);
  second.start(until_stopped);
  first.cancel();
  CHECK_FALSE(first.take());
  wait_until([&] { return second.take() == 2; }, [] { return "the second task"; });
}
