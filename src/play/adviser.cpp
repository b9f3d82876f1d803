#include "play/adviser.hpp"

#include <algorithm>
#include <functional>

#include "model/training/training.hpp"
#include "play/training.hpp"

namespace connect4::play {
namespace {

Nudge nudge_for(const Hint& hint, const Analysis& analysis) {
  if (hint.reason == Hint::Reason::WinsNow) return Nudge::WinNow;
  if (hint.reason == Hint::Reason::Blocks) return Nudge::Block;
  if (model::ends_soon(hint.best.prospect, Standing::Win)) return Nudge::ForcedWin;
  const auto losing_in = [&](int least, int most) {
    return std::ranges::count_if(analysis, [&](const Assessment& one) {
      return model::ends_soon(one.prospect, Standing::Loss) && one.prospect.moves >= least &&
             one.prospect.moves <= most;
    });
  };
  const auto at_once = losing_in(1, 1);
  if (losing_in(2, 4) > at_once) return Nudge::Trap;
  if (at_once == 0) return Nudge::Room;
  // With pops and special discs, a threat is not always a slot to be blocked.
  return 2 * at_once > std::ssize(analysis) ? Nudge::Block : Nudge::SlotAbove;
}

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

std::jthread Workers::start(std::function<void(const std::stop_token&)> work) {
  return std::jthread([this, job = std::move(work)](const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    if (!has_room_.wait(lock, stop, [this] { return free_ > 0; })) return;
    --free_;
    lock.unlock();
    job(stop);
    lock.lock();
    ++free_;
    has_room_.notify_all();
  });
}

void Adviser::study(const Game& game) {
  if (game_) return;
  game_ = game;
  analysing_.start([this, game](const std::stop_token& stop, const auto& publish) {
    const auto publish_part = [&publish](const Analysis& part) { publish({part, false}); };
    if (auto whole = coach_.analyse(game, stop, publish_part)) publish({std::move(*whole), true});
  });
}

void Adviser::know(const Game& game, const Analysis& analysis) {
  forget();
  game_ = game;
  findings_ = {analysis, true};
}

void Adviser::forget() {
  analysing_.cancel();
  explaining_.cancel();
  game_.reset();
  findings_ = {};
  asked_.reset();
  has_nudged_ = false;
}

void Adviser::update() {
  if (auto newer = analysing_.take()) findings_ = std::move(*newer);
}

std::optional<Advice> Adviser::advice() {
  if (!is_done()) return std::nullopt;
  const Hint hint = hint_for(game_->position(), analysis());
  if (manner_.nudges_first && !std::exchange(has_nudged_, true))
    return Advice{.hint = hint, .nudge = nudge_for(hint, analysis())};
  const std::optional<Reason> why = reason(hint.best.move, &Coach::explain);
  if (!why) return std::nullopt;
  if (suits(*why)) return Advice{hint, *why};
  return Advice{hint, plain_reason(game_->position(), hint.best.move), std::nullopt, true};
}

std::optional<Reason> Adviser::refutation(Move move) {
  const std::optional<Reason> why = reason(move, &Coach::follow);
  return !why || suits(*why) ? why : Reason{.owner = why->owner, .line = why->line};
}

bool Adviser::suits(const Reason& reason) const {
  return manner_.suits_rating ? is_usable(reason, profile_.coached_rating(game_->rules()))
                              : reason.idea != Idea::None;
}

// The coach is free, since the analysis is the last thing that its first task does with it.
std::optional<Reason> Adviser::reason(Move move, Ask ask) {
  if (!is_done()) return std::nullopt;
  if (asked_ != std::pair(move, ask)) {
    asked_ = {move, ask};
    reason_.reset();
    explaining_.start([this, move, ask, game = *game_, known = analysis()](
                          const std::stop_token& stop, const auto& publish) {
      if (auto found = (coach_.*ask)(game, move, known, stop)) publish(std::move(*found));
    });
  }
  if (auto found = explaining_.take()) reason_ = std::move(found);
  return reason_;
}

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
