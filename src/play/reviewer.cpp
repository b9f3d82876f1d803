#include "play/reviewer.hpp"

#include <functional>

#include "play/new_games.hpp"

namespace connect4::play {

// Line by line, a review asks for the better move and then tells all its verdicts at once. So what
// steps through them has keys, and no typed words.
std::span<const ActionRow> Reviewer::all_actions() {
  using enum Request;
  // clang-format off
  static constexpr auto all = std::to_array<ActionRow>({
      {Back, {.meaning = "The move before"}, "←", "back", Need::Main},
      {Next, {.meaning = "The next move"}, "→", "next", Need::Vital},
      {Try, {.meaning = "Try to find a better move"}, "t", "try", Need::Main},
      {Hint, {"hint", "i", "", "The best move"}},
      {Answer, {.meaning = "Show the better move"}, "s", "answer", Need::Vital},
      {NextMistake, {.meaning = "Go to the next mistake"}, "m", "next mistake", Need::Usual},
      {ShowMe, {"show", "w", "", "Play out what comes of the move"}, "w", "show me", Need::Main},
      {Explore, {.meaning = "Study this board"}, "a", "analysis", Need::Usual},
      {Practise, {.meaning = "Practise this idea"}, "g", "practise", Need::Usual},
      {PlayOn, {.meaning = "Play on from here"}, "c", "play on", Need::Handy},
      {Skip, {"skip", "n", "", "Give up, and hear the verdicts"}},
      {Stop, {"stop", "", "", "End the review"}, "esc", "close", Need::Usual},
  });
  // clang-format on
  return all;
}

std::optional<std::string_view> Reviewer::objection(Request request) const {
  switch (request) {
    case Request::Back:
    case Request::Next: return unless(!is_searching(), "find the better move first");
    case Request::Try: return unless(is_error() && !is_searching(), "there is nothing to try here");
    case Request::Hint: return unless(is_searching(), "there is nothing to find here");
    case Request::Answer:
      return unless(search_ ? is_searching() : hides_better_move(), "there is no answer to show");
    case Request::NextMistake:
      if (!review()) return "the review is not finished";
      return unless(deciding_move(*review()).has_value(), "nobody made a mistake");
    case Request::ShowMe: return unless(shown_ > 0, "no move has been played here");
    case Request::Practise: return unless(idea() != Idea::None, "this move has no lesson");
    case Request::PlayOn: return unless(!position().is_over(), "the game is over here");
    default: return std::nullopt;
  }
}

Reviewer::Reviewer(Session& session, model::Record record)
    : session_(session),
      record_(std::move(record)),
      shown_(record_.game.length()),
      task_(session.workers) {
  task_.start(std::bind_front(work, record_.game));
}

// Backwards, so that the review can open as soon as the deciding move has its reason.
void Reviewer::work(const Game& game, const std::stop_token& stop,
                    const Task<Progress>::Publish& publish) {
  Coach coach(Proofs::WhereFound);
  Progress progress{game.length(), coach.review(game, stop, [&](int done) { publish({done}); })};
  if (!progress.review) return;
  for (Game before = game; before.undo();) {
    const int number = before.length() + 1;
    const auto& [player, move, verdict, analysis] = (*progress.review)[number - 1];
    if (verdict < Verdict::Mistake) continue;
    std::optional<Reason> reason = coach.explain(before, move, analysis, stop);
    if (!reason) return;
    progress.faults[number] = *reason;
    const Prospect prospect = prospect_of(move, analysis);
    if (reason->line.front() != move && prospect.exact && prospect.standing == Standing::Loss) {
      reason = coach.follow(before, move, analysis, stop);
    }
    if (reason && reason->line.front() == move) progress.refutations[number] = *reason;
    publish(progress);
  }
  progress.is_complete = true;
  publish(progress);
}

const Reason* Reviewer::fault(int number) const {
  return progress_.faults.contains(number) ? &progress_.faults.at(number) : nullptr;
}

const Reason* Reviewer::reason() const {
  if (!hides_better_move()) return fault(shown_);
  return progress_.refutations.contains(shown_) ? &progress_.refutations.at(shown_) : nullptr;
}

Idea Reviewer::idea() const {
  return fault(shown_) != nullptr ? fault(shown_)->idea : Idea::None;
}

LineRequest Reviewer::show_me() {
  const LineRequest played = question_about(record_, shown_, !hides_better_move());
  if (!search_) return played;
  if (search_->drill().is_solved()) {
    return question_about(search_->drill().record(), shown_, false);
  }
  return search_->has_advised() ? search_->show_me() : played;
}

const ReviewedMove* Reviewer::reviewed() const {
  return review() && shown_ > 0 ? &(*review())[shown_ - 1] : nullptr;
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
    if ((*review())[at].verdict >= Verdict::Mistake) return show(at + 1);
  }
}

void Reviewer::start_search() {
  if (is_error()) search_.emplace(session_, record_, shown_, reviewed()->analysis);
}

void Reviewer::reveal() {
  revealed_.insert(shown_);
  search_.reset();
}

bool Reviewer::update() {
  std::optional<Progress> newer = task_.take();
  if (!newer) return false;
  const bool was_open = review().has_value();
  progress_ = std::move(*newer);
  if (was_open) return false;
  if (const auto deciding = review() ? deciding_move(*review()) : std::nullopt) {
    show(static_cast<int>(*deciding) + 1);
    start_search();
  }
  return review().has_value();
}

}  // namespace connect4::play
