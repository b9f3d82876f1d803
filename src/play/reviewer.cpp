#include "play/reviewer.hpp"

#include "play/new_games.hpp"

namespace connect4::play {

Reviewer::Reviewer(Room& room, model::Record record)
    : room_(room), record_(std::move(record)), shown_(record_.game.length()), task_(room.workers) {
  task_.start([game = record_.game](const std::stop_token& stop, const auto& publish) {
    auto review =
        Coach(Proofs::WhereFound).review(game, stop, [&publish](int done) { publish({done}); });
    if (review) publish({game.length(), std::move(review)});
  });
}

const ReviewedMove* Reviewer::reviewed() const {
  return review() && shown_ > 0 ? &review()->begin()[shown_ - 1] : nullptr;
}

Position Reviewer::position() const {
  return search_ ? search_->drill().game().position() : record_.game.position_after(shown_);
}

model::Record Reviewer::branch() const {
  if (!search_) return branch_of(record_, shown_);
  return branch_of(search_->drill().record(), search_->drill().game().length());
}

void Reviewer::show(int count) {
  if (search_ && search_->drill().is_solved()) revealed_.insert(shown_);
  search_.reset();
  shown_ = count;
}

void Reviewer::show_next_error() {
  const int length = record_.game.length();
  for (int step = 0; review() && step < length; ++step) {
    const int at = (shown_ + step) % length;
    if (review()->begin()[at].verdict >= Verdict::Mistake) return show(at + 1);
  }
}

void Reviewer::start_search() {
  if (is_error()) search_.emplace(room_, record_, shown_, reviewed()->analysis);
}

void Reviewer::reveal() {
  revealed_.insert(shown_);
  search_.reset();
}

bool Reviewer::update() {
  std::optional<Progress> newer = task_.take();
  if (!newer) return false;
  progress_ = std::move(*newer);
  if (const auto deciding = review() ? deciding_move(*review()) : std::nullopt) {
    show(static_cast<int>(*deciding) + 1);
    start_search();
  }
  return review().has_value();
}

}  // namespace connect4::play
