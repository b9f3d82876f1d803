// Answers a batch on several threads, and delivers the answers in the order of the requests.
#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <map>
#include <mutex>
#include <stop_token>

#include "cli/batch.hpp"
#include "cli/output.hpp"

namespace connect4::cli {

class SolveQueue {
 public:
  /// What is left to do for a request once its turn comes, such as printing.
  using Delivery = std::function<void()>;
  /// Shows a line on standard error until the next answer, if that is a terminal and the request
  /// is the one being waited for.
  using ShowProgress = std::function<void(const std::string&)>;
  using Work = std::function<Delivery(const Request&, std::stop_token, const ShowProgress&)>;

  SolveQueue(Batch& batch, Work work) : batch_(batch), work_(std::move(work)) {}

  /// Returns when the input ends. Rethrows the first exception of any thread.
  void run(int threads);

 private:
  struct Ticket {
    std::size_t number;
    Request request;
  };

  void serve();
  std::optional<Ticket> take();
  void finish(std::size_t number, Delivery delivery);
  void show_progress(std::size_t number, const std::string& words);

  Batch& batch_;
  Work work_;
  std::stop_source stop_;

  std::mutex input_mutex_;
  std::size_t taken_ = 0;
  bool input_ended_ = false;

  std::mutex output_mutex_;
  std::condition_variable caught_up_;
  std::map<std::size_t, Delivery> waiting_;
  std::size_t delivered_ = 0;
  ProgressLine progress_;
  std::exception_ptr failure_;
};

}  // namespace connect4::cli
