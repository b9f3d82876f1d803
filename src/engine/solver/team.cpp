#include "engine/solver/team.hpp"

#include <algorithm>
#include <exception>

namespace connect4::solver {
namespace {

/// A thread must be idle for about a millisecond before it is taken. Shorter searches would not
/// repay starting it, and a shorter pause is only a caller between two questions.
constexpr int patience = 8;

class CallingWatcher final : public Watcher {
 public:
  explicit CallingWatcher(std::function<bool(std::uint64_t)> call) : call_(std::move(call)) {}
  bool visited(std::uint64_t nodes) override { return call_(nodes); }

 private:
  std::function<bool(std::uint64_t)> call_;
};

}  // namespace

std::optional<Answer> Team::run(Searcher& leader, const std::function<bool()>& go_on) {
  int idle_reports = 0;
  try {
    work(leader, [&] {
      idle_reports = shared_.idle_threads > 0 ? std::min(idle_reports + 1, patience) : 0;
      if (idle_reports >= patience) recruit(leader);
      return go_on();
    });
  } catch (...) {
    dismiss();
    throw;
  }
  dismiss();
  return answer_;
}

void Team::work(Searcher& searcher, const std::function<bool()>& go_on) {
  CallingWatcher watcher([&](std::uint64_t nodes) {
    nodes_ += nodes;
    return !over_ && go_on();
  });
  const std::optional<Answer> answer = searcher.ask(question_, watcher);
  if (!over_.exchange(true)) answer_ = answer;
}

/// One helper at a time, so that the leader is never long away from its limits.
void Team::recruit(const Searcher& leader) {
  int idle = shared_.idle_threads;
  if (!can_recruit_ || idle <= 0 || !shared_.idle_threads.compare_exchange_strong(idle, idle - 1))
    return;
  try {
    SharedState::Loan loan = shared_.borrow_searcher();
    loan->learn_from(leader);
    helpers_.emplace_back(
        [this, searcher = std::move(loan)] { work(*searcher, [] { return true; }); });
  } catch (const std::exception&) {
    // The system has no more threads or memory to give; those at work will get there too.
    can_recruit_ = false;
    ++shared_.idle_threads;
  }
}

void Team::dismiss() {
  over_ = true;
  for (std::thread& helper : helpers_) helper.join();
  shared_.idle_threads += static_cast<int>(helpers_.size());
  helpers_.clear();
}

}  // namespace connect4::solver
