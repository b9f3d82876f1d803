#include "engine/solver/shared_state.hpp"

#include <string>

namespace connect4::solver {
namespace {

Rules solvable(const Rules& rules) {
  if (is_solvable(rules)) return rules;
  throw BadRules(std::string(rules.variant().title) +
                 " cannot be solved: the solver knows only games in which discs are just dropped");
}

std::size_t bytes_in(std::size_t megabytes) {
  return std::min(megabytes, std::numeric_limits<std::size_t>::max() >> 20) << 20;
}

}  // namespace

SharedState::SharedState(const Rules& game_rules, const SolverOptions& options,
                         const Tuning& choices)
    : rules(solvable(game_rules)),
      geometry(rules.size(), rules.connect()),
      tuning(choices),
      book(options.use_book ? std::optional(Book(rules)) : std::nullopt),
      starter_table(Pages::min_bytes),
      table(bytes_in(options.table_megabytes)),
      busy(options.threads > 1 ? std::make_unique<BusySet>() : nullptr),
      idle_threads(std::max(options.threads, 1)) {}

SharedState::Loan SharedState::borrow_searcher() {
  const std::lock_guard lock(shelf_mutex_);
  if (shelf_.empty()) {
    // With room for all, putting one back cannot fail.
    shelf_.reserve(++searchers_made_);
    const Weights weights = tuning.weights.value_or(fitted_weights(geometry));
    return {new_searcher(geometry, weights, tuning.instructions), {this}};
  }
  Loan loan(shelf_.back().release(), {this});
  shelf_.pop_back();
  return loan;
}

void SharedState::Return::operator()(Searcher* searcher) const {
  const std::lock_guard lock(shared->shelf_mutex_);
  shared->shelf_.emplace_back(searcher);
}

}  // namespace connect4::solver
