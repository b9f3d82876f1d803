#include "play/training.hpp"

#include <functional>

namespace connect4::play {
namespace {

std::optional<int> number_at(std::optional<std::size_t> place) {
  return place ? std::optional(static_cast<int>(*place) + 1) : std::nullopt;
}

Moments moments_in(const model::Appraisal& appraisal, const model::Record& record) {
  const std::optional<Seat> own = record.lineup.own_seat();
  const std::optional<Player> won = winner(record.game.position().outcome());
  Moments moments;
  if (!won) {
    // Nobody lost, so it is the worst error of whoever is here to see it.
    int most = 0;
    for (const Seat seat : model::seats) {
      const auto at = appraisal.worst_error(record.lineup.player_in(seat));
      if (own.value_or(seat) != seat || !at || appraisal.cost(*at) <= most) continue;
      most = appraisal.cost(*at);
      moments.opening = moments.turning = moments.lesson = number_at(at);
    }
    return moments;
  }
  moments.opening = moments.turning = number_at(appraisal.turning_point(opponent(*won)));
  moments.lesson = number_at(appraisal.lesson(opponent(*won)));
  if (own && own != record.lineup.seat_of(*won)) return moments;
  moments.best = number_at(appraisal.best_moment(*won));
  moments.let_go = number_at(appraisal.worst_error(*won));
  // That the loser did nothing wrong is only worth saying to the loser.
  if (moments.best && moments.turning && appraisal.cost(*moments.turning - 1) == 0)
    moments.opening = moments.turning = std::nullopt;
  if (moments.best && (own || !moments.opening)) {
    moments.opening = moments.best;
    moments.lesson = moments.let_go;
  }
  return moments;
}

}  // namespace

Reviewer::Reviewer(Session& session, model::Record played)
    : session_(session), cursor_(std::move(played)), task_(session.workers) {
  cursor_.show(cursor_.length());
  task_.start(
      std::bind_front(work, record(), session.profile.coached_rating(record().game.rules())));
}

void Reviewer::work(const model::Record& record, Rating rating, const std::stop_token& stop,
                    const Task<Progress>::Publish& publish) {
  const Game& game = record.game;
  Coach coach;
  const std::optional<Review> review = coach.review(game, stop, [&](int done) { publish({done}); });
  if (!review) return;
  // A game that was brought here finished is reviewed whole.
  const int given = record.lineup.given < game.length() ? record.lineup.given : 0;
  const auto appraisal = std::make_shared<model::Appraisal>(
      game, *review, model::Ratings(record.lineup, rating), given);
  Progress progress{game.length(), appraisal, moments_in(*appraisal, record)};
  const Moments& moments = progress.moments;
  // The review opens as soon as its first move has a comment.
  std::vector<std::optional<int>> wanted = {moments.opening, moments.turning, moments.best};
  for (std::size_t at = review->size(); at-- > 0;) {
    if (model::is_error(appraisal->grade(at))) wanted.push_back(number_at(at));
  }
  for (const std::optional<int> number : wanted) {
    if (!number || progress.comments.contains(*number)) continue;
    const auto at = static_cast<std::size_t>(*number - 1);
    const auto comment = appraisal->comment(at, coach, stop);
    if (!comment) return;
    progress.comments[*number] = *comment;
    publish(progress);
  }
  progress.is_complete = true;
  publish(progress);
}

const model::Comment* Reviewer::comment(int number) const {
  return progress_.comments.contains(number) ? &progress_.comments.at(number) : nullptr;
}

std::optional<model::Habit> Reviewer::habit(int number) const {
  if (comment(number) == nullptr ||
      (!model::is_error(grade(number)) && moments().turning != number))
    return std::nullopt;
  return model::habit_of(move(number), *comment(number));
}

LineRequest Reviewer::show_me() {
  LineRequest played = question_about(record(), shown(), false);
  // What was wrong with a missed win is the win.
  if (habit(shown()) == model::Habit::MissedWin && !hides_better_move())
    played.move = appraisal()->better(shown() - 1);
  if (!search_) return played;
  if (!is_searching()) return question_about(on_board(), shown(), false);
  return search_->has_advised() ? search_->show_me() : played;
}

void Reviewer::show(int count) {
  if (search_ && search_->drill().is_solved()) revealed_.insert(shown());
  search_.reset();
  cursor_.show(count);
}

/// Against someone else, the player's own come first, and the other's only if there are none.
std::optional<int> Reviewer::next_error() const {
  const int length = record().game.length();
  std::optional<int> theirs;
  for (int step = 0; review() != nullptr && step < length; ++step) {
    const int number = (shown() + step) % length + 1;
    if (!model::is_error(grade(number))) continue;
    if (is_own(number)) return number;
    if (!theirs) theirs = number;
  }
  return theirs;
}

void Reviewer::start_search() {
  if (!is_error()) return;
  search_.emplace(session_, record(), shown(), move(shown()).analysis, appraisal()->ratings());
}

void Reviewer::reveal() {
  revealed_.insert(shown());
  search_.reset();
}

bool Reviewer::update() {
  std::optional<Progress> newer = task_.take();
  if (!newer) return false;
  const bool was_open = review() != nullptr;
  progress_ = std::move(*newer);
  if (was_open) return false;
  if (moments().opening) {
    show(*moments().opening);
    start_search();
  }
  return review() != nullptr;
}

}  // namespace connect4::play
