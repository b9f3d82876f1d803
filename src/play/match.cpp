#include "play/match.hpp"

#include <algorithm>

namespace connect4::play {

using Kind = News::Kind;

Match::Match(store::SavedGame saved, store::GameStore* store, const Instant& now)
    : saved_(std::move(saved)), store_(store), now_(now) {
  const bool is_worth_keeping = record().is_begun() || lineup().earlier.games() > 0;
  if (saved_.id.empty() && is_worth_keeping && !is_over()) save();
}

Position Match::last_turn_of(Seat seat) const {
  int number = game().length();
  while (number > 0 && seat_after(number) != seat) --number;
  return game().position_after(number);
}

bool Match::has_moved(Seat seat) const {
  for (int number = record().opening_length(); number < game().length(); ++number) {
    if (seat_after(number) == seat) return true;
  }
  return false;
}

void Match::save(store::GameStore::Change change) {
  unsaved_time_ = {};
  if (store_ != nullptr && !is_aborted()) store_->save(saved_, change);
}

void Match::changed(News news) {
  ++version_;
  save();
  tell(std::move(news));
}

void Match::play(Move move, bool inexact) {
  const News news{Kind::Moved, seat_to_move(), {Verb::Move, move}, position(), inexact};
  const bool was_timed = has_clock_started();
  stop_clock();
  saved_.record.game.play(move);
  saved_.record.lineup.given = std::min(lineup().given, game().length() - 1);
  if (was_timed) end_turn(news.by);
  changed(news);
}

void Match::end_turn(Seat seat) {
  if (is_over() || seat_to_move() == seat) return;
  set_clocks(record().clocks().after_turn(seat));
}

void Match::fill() {
  const Seat by = seat_to_move();
  stop_clock();
  saved_.record.game.finish_setup(lineup().seed);
  changed({Kind::Filled, by});
}

void Match::take_back(Seat seat) {
  stop_clock();
  do {
    const bool was_over = is_over();
    const Seat next = seat_to_move();
    saved_.record.game.undo();
    if (const Seat mover = seat_to_move(); has_clock_started() && !was_over && next != mover)
      set_clocks(record().clocks().after_taking_back(mover));
  } while (seat_to_move() != seat);
  saved_.record.lineup.helped = true;
  set_clocks(record().clocks().wound_up());
  changed({Kind::Undone, seat});
}

void Match::redo() {
  const News news{Kind::Redone, seat_to_move(), {Verb::Move, game().undone_moves()[0]}, position()};
  const bool was_timed = has_clock_started();
  stop_clock();
  saved_.record.game.redo();
  if (was_timed) end_turn(news.by);
  changed(news);
}

void Match::end(std::optional<Seat> loser, Ending ending, std::string cause) {
  stop_clock();
  saved_.record.game.adjudicate(loser ? win_for(lineup().player_in(other(*loser))) : Outcome::Draw,
                                ending);
  changed({.kind = Kind::Ended, .by = loser.value_or(Seat::One), .cause = std::move(cause)});
}

void Match::abort() {
  if (store_ != nullptr) store_->discard(saved_);
  end(std::nullopt, Ending::Aborted);
}

void Match::note_help() {
  if (saved_.record.note_help() && !saved_.id.empty()) save();
}

void Match::rename(Seat seat, const std::string& name) {
  saved_.record.lineup.names[index(seat)] = name;
  if (!saved_.id.empty()) save();
}

void Match::begin(const model::Record& next) {
  stop_clock();
  save_clocks();
  const bool is_kept = !is_untouched();
  const bool is_set_aside = is_kept && !is_over();
  if (is_kept) {
    previous_ = std::exchange(saved_, {next});
  } else {
    saved_.record = next;
  }
  ++version_;
  if (!saved_.id.empty() || next.lineup.earlier.games() > 0) save();
  tell({Kind::Began});
  if (is_set_aside) tell({Kind::SetAside});
}

bool Match::is_untouched() const {
  const std::optional<Seat> own = lineup().own_seat();
  return !is_over() && game().undone_moves().empty() &&
         lineup().given == record().opening_length() &&
         !(own ? has_moved(*own) : record().is_begun());
}

void Match::go_back() {
  stop_clock();
  if (store_ != nullptr) store_->discard(saved_);
  saved_ = *std::exchange(previous_, std::nullopt);
  ++version_;
  if (!saved_.id.empty() && !is_over()) save();
  tell({Kind::Began});
}

void Match::replace(const model::Record& record, Earlier earlier) {
  charged_until_.reset();
  if (earlier == Earlier::Keep) saved_.id.clear();
  saved_.record = record;
  ++version_;
  save();
}

void Match::reload() {
  if (store_ == nullptr || saved_.id.empty()) return;
  saved_ = store_->load_or_warn(saved_.id).value_or(saved_);
  ++version_;
}

bool Match::has_clock_started() const {
  return lineup().terms.clock && !is_over() && game().length() > lineup().given;
}

Duration Match::time_left(Seat seat) const {
  const bool is_running = charged_until_ && seat == seat_to_move();
  const Duration spent =
      is_running ? std::chrono::floor<Duration>(now_ - *charged_until_) : Duration();
  return record().clocks().left_after(seat, spent);
}

bool Match::is_short_of_time(Seat seat) const {
  return lineup().terms.is_timed(seat) && time_left(seat) <= record().clocks().low_time(seat);
}

void Match::set_time_left(Seat seat, Duration left) {
  if (charged_until_ && seat == seat_to_move()) charged_until_ = std::max(*charged_until_, now_);
  saved_.record.time_left[index(seat)] = std::max(left, Duration());
}

void Match::run_clock(Instant from) {
  if (!has_clock_started() || !lineup().terms.is_timed(seat_to_move())) return;
  charged_until_ = std::max(charged_until_.value_or(now_), from);
}

void Match::stop_clock() {
  if (!charged_until_) return;
  const Seat seat = seat_to_move();
  unsaved_time_ += record().time_left[index(seat)] - time_left(seat);
  set_time_left(seat, time_left(seat));
  charged_until_.reset();
}

void Match::save_clocks(Duration unsaved) {
  const Seat seat = seat_to_move();
  if (unsaved_time_ + record().time_left[index(seat)] - time_left(seat) < unsaved) return;
  // A clock that has run out stays as it is, so that a grace can be counted from then.
  if (time_left(seat) < Duration()) return;
  set_time_left(seat, time_left(seat));
  save(store::GameStore::Change::Note);
}

}  // namespace connect4::play
