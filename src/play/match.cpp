#include "play/match.hpp"

#include "store/values.hpp"
#include "text/text.hpp"

namespace connect4::play {
namespace {

using model::Lineup;
using model::Record;
using Kind = News::Kind;

Game start_of(const Game& game, int count) {
  Game start(game.rules());
  for (const Move move : game.moves().first(static_cast<std::size_t>(count))) start.play(move);
  return start;
}

Record with_full_clocks(const Game& game, const Lineup& lineup) {
  return {.game = game, .lineup = lineup, .time_left = model::Clocks::full(lineup.terms).left};
}

/// The starter's disc in the centre, the other's as far to the left as it goes, and the starter to
/// move again.
Game with_centre_disc(const Rules& rules) {
  Game game(rules);
  game.play(drop(rules.width() / 2));
  int column = 0;
  while (!game.position().is_legal(drop(column))) ++column;
  game.play(drop(column));
  return game;
}

}  // namespace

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
  make_move({Kind::Moved, seat_to_move(), {Verb::Move, move}, position(), inexact});
}

void Match::redo() {
  make_move({Kind::Redone, seat_to_move(), {Verb::Move, game().undone_moves()[0]}, position()});
}

void Match::make_move(News news) {
  const bool was_timed = has_clock_started();
  stop_clock();
  if (news.kind == Kind::Redone) {
    saved_.record.game.redo();
  } else {
    saved_.record.game.play(news.command.move);
    saved_.record.lineup.given = std::min(lineup().given, game().length() - 1);
  }
  if (was_timed && !is_over() && seat_to_move() != news.by)
    set_clocks(record().clocks().after_turn(news.by));
  changed(std::move(news));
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

void Match::resign(Seat seat) {
  // A friend's copy must come to the same end, so there a move of either side counts.
  const bool counts = lineup().link() != nullptr ? record().is_begun() : !is_untouched();
  counts ? end(seat, Ending::Resignation) : abort();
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

Record first_game(const Rules& rules, const Lineup& lineup) {
  const std::optional<Game> opening =
      lineup.terms.fair_opening ? fair_opening(rules, lineup.seed) : std::nullopt;
  const bool has_disc = lineup.terms.head_start == model::HeadStart::Disc;
  Record record =
      with_full_clocks(opening.value_or(has_disc ? with_centre_disc(rules) : Game(rules)), lineup);
  record.lineup.terms.fair_opening = opening.has_value();
  record.lineup.given = record.game.length();
  return record;
}

Record given_game(const Game& game, Lineup lineup) {
  if (game.length() == 0) return first_game(game.rules(), lineup);
  // Nobody here played a finished game, so nobody's name goes on it.
  if (game.position().is_over()) lineup = {.seed = lineup.seed};
  if (lineup.own_seat() && game.position().to_move() == Player::Second)
    lineup.starter = other(lineup.starter);
  lineup.terms.fair_opening = false;
  lineup.terms.head_start = model::HeadStart::None;
  lineup.given = game.length();
  lineup.helped = true;
  return with_full_clocks(game, lineup);
}

Record game_after(const Record& record) {
  const model::Series series = record.series().continued();
  Lineup next = record.lineup;
  next.earlier = series.score;
  next.starter = series.starter;
  next.seed += 1;
  next.helped = next.swaps_colours = false;
  return series.is_return_game() ? with_full_clocks(start_of(record.game, next.given), next)
                                 : first_game(record.game.rules(), next);
}

Rules rules_for(std::string_view written, const Rules& remembered, const Rules& asked) {
  return form_of(written) == TextForm::Link ? asked : remembered;
}

OtherRules::OtherRules(const BadGame& error, const Rules& others)
    : BadGame(error.move_number(),
              text::join({error.what(), "; to read it as ", std::string(others.variant().title),
                          ", put '", std::string(others.variant().title), " ",
                          store::size_text(others.size()), ":' before it"},
                         "")),
      cause(error.what()),
      rules(others) {}

Reading read_pasted(std::string_view written, const Rules& remembered) {
  const Rules rules = rules_for(written, remembered);
  // One game is pasted at a time, so lines of moves with spaces are one that was wrapped.
  const bool is_wrapped = written.find_first_not_of("0123456789 \n") == std::string_view::npos &&
                          written.find(' ') < written.size() && form_of(written) == TextForm::Moves;
  try {
    return read_game((is_wrapped ? "Moves: " : "") + std::string(written), rules);
  } catch (const BadGame& error) {
    const std::optional<Rules> others = other_rules_for(written, rules);
    if (!others) throw;
    throw OtherRules(error, *others);
  }
}

Record branch_of(const Record& record, int count) {
  Lineup lineup = record.lineup;
  if (lineup.bot() == nullptr) lineup.opponent = {};
  lineup.given = lineup.terms.has_opening() ? 0 : std::min(lineup.given, count);
  lineup.earlier = {};
  lineup.terms = {};
  lineup.helped = true;
  return {start_of(record.game, count), lineup};
}

}  // namespace connect4::play
