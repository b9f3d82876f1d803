#include "play/reviewer.hpp"

#include <functional>

#include "play/new_games.hpp"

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

// Line by line, a review asks for the better move and then tells all its verdicts at once. So what
// steps through them has keys, and no typed words.
std::span<const ActionRow> Reviewer::all_actions() {
  using enum Request;
  // clang-format off
  static constexpr auto all = std::to_array<ActionRow>({
      {Back, {.meaning = "The move before"}, "←", "back", Need::Main},
      {Next, {.meaning = "The next move"}, "→", "next", Need::Vital},
      {Try, {.meaning = "Try to find a better move"}, "t", "try", Need::Main},
      {Hint, {"hint", "i", "", "Where to look, and then the best move"}, "i", "hint", Need::Handy},
      {Answer, {.meaning = "Show the better move"}, "s", "answer", Need::Vital},
      {NextMistake, {.meaning = "Go to the next mistake"}, "m", "next mistake", Need::Usual},
      {BestMoment, {.meaning = "Go to the winner's best moment"}, "b", "best moment", Need::Handy},
      {Exact, {"exact", "e", "", "The verdict of perfect play"}, "e", "exact", Need::Usual},
      {ShowMe, {"show", "w", "", "Play out what comes of the move"}, "w", "show me", Need::Main},
      {Explore, {.meaning = "Study this board"}, "a", "analysis", Need::Handy},
      {Practise, {.meaning = "Practise this idea"}, "g", "practise", Need::Handy},
      {PlayOn, {.meaning = "Play on from here"}, "c", "play on", Need::Handy},
      {Skip, {"skip", "n", "", "Give up, and hear the verdicts"}},
      {Stop, {"stop", "", "", "End the review"}, "esc", "close", Need::Vital},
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
      if (review() == nullptr) return "the review is not finished";
      return unless(next_error().has_value(), "nobody made a mistake");
    case Request::BestMoment:
      return unless(moments().best && moments().best != shown_, "there is no other best moment");
    case Request::Exact: return unless(review() != nullptr, "the review is not finished");
    case Request::ShowMe: return unless(shown_ > 0, "no move has been played here");
    case Request::Practise: return unless(habit(shown_).has_value(), "this move has no lesson");
    case Request::PlayOn: return unless(!position().is_over(), "the game is over here");
    default: return std::nullopt;
  }
}

Reviewer::Reviewer(Session& session, model::Record record)
    : session_(session),
      record_(std::move(record)),
      shown_(record_.game.length()),
      task_(session.workers) {
  task_.start(std::bind_front(work, record_, session.profile.coached_rating(record_.game.rules())));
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
  return model::habit_of((*review())[number - 1], *comment(number));
}

LineRequest Reviewer::show_me() {
  LineRequest played = question_about(record_, shown_, false);
  // What was wrong with a missed win is the win.
  if (habit(shown_) == model::Habit::MissedWin && !hides_better_move())
    played.move = appraisal()->better(shown_ - 1);
  if (!search_) return played;
  if (search_->drill().is_solved()) {
    return question_about(search_->drill().record(), shown_, false);
  }
  return search_->has_advised() ? search_->show_me() : played;
}

const ReviewedMove* Reviewer::reviewed() const {
  return review() != nullptr && shown_ > 0 ? &(*review())[shown_ - 1] : nullptr;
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

/// Against someone else, the player's own come first, and the other's only if there are none.
std::optional<int> Reviewer::next_error() const {
  const int length = record_.game.length();
  std::optional<int> theirs;
  for (int step = 0; review() != nullptr && step < length; ++step) {
    const int number = (shown_ + step) % length + 1;
    if (!model::is_error(grade(number))) continue;
    const Seat seat = record_.lineup.seat_of((*review())[number - 1].player);
    if (record_.lineup.own_seat().value_or(seat) == seat) return number;
    if (!theirs) theirs = number;
  }
  return theirs;
}

void Reviewer::show_next_error() {
  if (const std::optional<int> number = next_error()) show(*number);
}

void Reviewer::start_search() {
  if (!is_error()) return;
  search_.emplace(session_, record_, shown_, reviewed()->analysis, appraisal()->ratings());
}

void Reviewer::reveal() {
  revealed_.insert(shown_);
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
