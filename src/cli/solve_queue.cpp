#include "cli/solve_queue.hpp"

#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "cli/output.hpp"

namespace connect4::cli {
namespace {

/// Bounds the memory that answers take while an earlier, harder request holds them up.
constexpr std::size_t most_waiting = 10'000;

struct SolveQueue {
  void serve(const Work& work) try {
    std::size_t number = 0;
    const ShowProgress show = [&](const std::string& words) {
      const std::lock_guard lock(output_mutex);
      if (number == delivered) progress.show(words);
    };
    while (const std::optional<Request> request = take(number))
      finish(number, work(*request, stop.get_token(), show));
  } catch (...) {
    const std::lock_guard lock(output_mutex);
    if (!failure) failure = std::current_exception();
    stop.request_stop();
    batch.abandon();
    caught_up.notify_all();
  }

  std::optional<Request> take(std::size_t& number) {
    const std::lock_guard lock(input_mutex);
    // A terminal would be read again after its end of input, once for each thread.
    if (input_ended || stop.stop_requested()) return std::nullopt;
    std::optional<Request> request = batch.next();
    input_ended = !request;
    number = taken++;
    return request;
  }

  void finish(std::size_t number, Delivery delivery) {
    std::unique_lock lock(output_mutex);
    if (failure) return;
    waiting.emplace(number, std::move(delivery));
    while (const auto next = waiting.extract(delivered)) {
      progress.erase();
      next.mapped()();
      ++delivered;
    }
    caught_up.notify_all();
    caught_up.wait(lock, [&] { return number < delivered + most_waiting || failure; });
  }

  Batch& batch;
  std::stop_source stop;

  std::mutex input_mutex;
  std::size_t taken = 0;
  bool input_ended = false;

  std::mutex output_mutex;
  std::condition_variable caught_up;
  std::map<std::size_t, Delivery> waiting;
  std::size_t delivered = 0;
  ProgressLine progress;
  std::exception_ptr failure;
};

}  // namespace

void answer_in_order(Batch& batch, int threads, const Work& work) {
  SolveQueue queue{batch};
  std::vector<std::jthread> others;
  try {
    for (int i = 1; i < threads; ++i) others.emplace_back([&] { queue.serve(work); });
  } catch (const std::system_error&) {
    // Fewer threads give the same answers.
  }
  queue.serve(work);
  others.clear();
  if (queue.failure) std::rethrow_exception(queue.failure);
}

}  // namespace connect4::cli
