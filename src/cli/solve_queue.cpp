#include "cli/solve_queue.hpp"

#include <system_error>
#include <thread>
#include <vector>

namespace connect4::cli {
namespace {

/// Bounds the memory that answers take while an earlier, harder request holds them up.
constexpr std::size_t most_waiting = 10'000;

}  // namespace

void SolveQueue::run(int threads) {
  {
    std::vector<std::jthread> others;
    try {
      for (int i = 1; i < threads; ++i) others.emplace_back([this] { serve(); });
    } catch (const std::system_error&) {
      // Fewer threads give the same answers.
    }
    serve();
  }
  progress_.erase();
  if (failure_) std::rethrow_exception(failure_);
}

void SolveQueue::serve() {
  try {
    while (const std::optional<Ticket> ticket = take()) {
      const auto show = [&](const std::string& words) { show_progress(ticket->number, words); };
      finish(ticket->number, work_(ticket->request, stop_.get_token(), show));
    }
  } catch (...) {
    const std::lock_guard lock(output_mutex_);
    if (!failure_) failure_ = std::current_exception();
    stop_.request_stop();
    batch_.abandon();
    caught_up_.notify_all();
  }
}

std::optional<SolveQueue::Ticket> SolveQueue::take() {
  if (stop_.stop_requested()) return std::nullopt;
  const std::lock_guard lock(input_mutex_);
  // A terminal would be read again after its end of input, once for each thread.
  if (input_ended_ || stop_.stop_requested()) return std::nullopt;
  std::optional<Request> request = batch_.next();
  input_ended_ = !request;
  if (!request) return std::nullopt;
  return Ticket{taken_++, std::move(*request)};
}

void SolveQueue::finish(std::size_t number, Delivery delivery) {
  std::unique_lock lock(output_mutex_);
  if (failure_) return;
  waiting_.emplace(number, std::move(delivery));
  while (const auto next = waiting_.extract(delivered_)) {
    progress_.erase();
    next.mapped()();
    ++delivered_;
  }
  caught_up_.notify_all();
  caught_up_.wait(lock, [&] { return number < delivered_ + most_waiting || failure_; });
}

void SolveQueue::show_progress(std::size_t number, const std::string& words) {
  const std::lock_guard lock(output_mutex_);
  if (number == delivered_) progress_.show(words);
}

}  // namespace connect4::cli
