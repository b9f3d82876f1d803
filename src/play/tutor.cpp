#include "play/tutor.hpp"

#include "connect4/notation.hpp"

namespace connect4::play {

void Tutor::follow(const Table* table) {
  std::optional<model::Summary> lost;
  if (table != nullptr && table->match().record().is_scored())
    lost = summary_of(table->match().saved().id, table->match().record());
  if (lost && !is_own_loss(*lost)) lost.reset();
  if (const std::string moves = lost ? lost->moves : ""; std::exchange(followed_, moves) != moves) {
    reviewing_.cancel();
    last_loss_.reset();
    is_reviewing_ = lost.has_value();
    if (!lost) return;
    reviewing_.start([game = *lost, list = profile_.games.lister()](const std::stop_token& stop,
                                                                    const auto& publish) {
      publish(model::finding_in(game, model::Stats(list(stop)).coached_rating(game.rules), stop));
    });
  }
  if (const auto finding = reviewing_.take()) {
    is_reviewing_ = false;
    if (*finding) last_loss_ = (*finding)->habit;
  }
}

std::optional<model::Habit> Tutor::commonest() const {
  if (!habits_ || habits_->counts.empty()) return std::nullopt;
  return habits_->counts.front().habit;
}

model::Chapter Tutor::next_step(std::optional<model::Habit> habit) const {
  return model::next_step(habit, profile_.coached_rating(Rules()), profile_.progress.solved());
}

HabitSearch::HabitSearch(Tutor& tutor, Workers& workers) : tutor_(tutor), task_(workers) {
  tutor.habits_.reset();
  task_.start([list = tutor.profile_.games.lister(), known = tutor.findings_](
                  const std::stop_token& stop, const auto& publish) {
    model::Findings findings = known;
    const model::Habits habits = model::habits_in(list(stop), findings, stop);
    publish({habits, findings});
  });
}

void HabitSearch::update() {
  if (auto found = task_.take()) std::tie(tutor_.habits_, tutor_.findings_) = std::move(*found);
}

}  // namespace connect4::play
