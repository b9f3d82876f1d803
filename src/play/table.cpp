#include "play/table.hpp"

#include <algorithm>

#include "model/training/training.hpp"
#include "play/match.hpp"

namespace connect4::play {
namespace {

using namespace std::chrono_literals;

/// A kill gives back at most this much time.
constexpr Duration between_clock_saves = 2s;
constexpr std::size_t most_queued = 4;

/// The variant's lesson, unless the player has begun it or has played the variant before.
std::optional<std::size_t> new_lesson(Profile& profile, const store::SavedGame& game) {
  const Variant& variant = game.record.game.rules().variant();
  const std::optional<std::size_t> lesson = model::lesson_for(variant);
  if (!lesson || model::lessons().chapters[*lesson].count_solved(profile.progress.solved()) > 0)
    return std::nullopt;
  const auto is_earlier = [&](const model::Summary& other) {
    return &other.rules.variant() == &variant && other.id != game.id;
  };
  return std::ranges::any_of(profile.games.list(), is_earlier) ? std::nullopt : lesson;
}

}  // namespace

Table::Table(Profile& profile, Workers& workers, const Instant& now, const store::SavedGame& game,
             const Seating& seat_opponent)
    : profile_(profile),
      match_(game, game.record.lineup.member() != nullptr ? nullptr : &profile.games, now),
      opponent_(seat_opponent(match_)),
      handicaps_(profile.settings.handicaps.of(match_.lineup())),
      version_(match_.version()),
      adviser_(workers, profile),
      judge_(workers) {
  if (match_.lineup().link() == nullptr) match_.tell({News::Kind::Began});
  if (opponent_->can_wait()) new_lesson_ = new_lesson(profile, game);
}

bool Table::asks_to_fill() const {
  return !fills_by_hand_ && match_.game().length() < 2 && is_own_turn() && offers(Verb::Fill) &&
         !must_answer();
}

std::optional<std::size_t> Table::lesson_to_offer() const {
  return match_.game().length() < 2 && !match_.is_over() ? new_lesson_ : std::nullopt;
}

bool Table::takes_handicaps() const {
  return opponent_->lets_us_arrange() && !match_.lineup().own_seat();
}

std::optional<Seat> Table::outmatched() const {
  if (!takes_handicaps() || !report_ || !report_->head_to_head) return std::nullopt;
  const model::Lineup& lineup = match_.lineup();
  for (const model::Handicap& handicap : profile_.settings.handicaps.of(lineup)) {
    if (handicap != model::Handicap()) return std::nullopt;
  }
  const std::optional<Seat> seat = model::outmatched_seat(*report_->head_to_head);
  return seat && lineup.winning_seat(match_.position().outcome()) == other(*seat) ? seat
                                                                                  : std::nullopt;
}

bool Table::is_busy() const {
  const Presence presence = opponent_->presence();
  return wants_hint_ || wants_analysis_ || judging_ || presence == Presence::Confirming ||
         (presence == Presence::Thinking && !is_waiting());
}

std::optional<Objection> Table::coach_objection(Verb verb) const {
  if (!opponent_->allows_coach()) return Objection::CoachOff;
  if (verb == Verb::Review)
    return match_.game().length() > 0 ? std::nullopt : std::optional(Objection::NothingToReview);
  if (verb == Verb::Analyse && analysing_) return std::nullopt;
  if (match_.is_over()) return Objection::GameOver;
  if (verb != Verb::Analyse && opponent_->presence() == Presence::Thinking)
    return Objection::NotYourTurn;
  return std::nullopt;
}

std::optional<Objection> Table::objection(Verb verb) const {
  switch (verb) {
    case Verb::Pause:
      if (!opponent_->can_wait()) return Objection::NotHere;
      return match_.is_over() ? std::optional(Objection::GameOver) : std::nullopt;
    case Verb::StepUp:
      return report_ && report_->next_level ? std::nullopt : std::optional(Objection::NotHere);
    case Verb::Hint:
    case Verb::ShowMe:
    case Verb::Analyse:
    case Verb::Review: return paused_ ? Objection::Paused : coach_objection(verb);
    case Verb::Move:
    case Verb::Fill: return paused_ ? Objection::Paused : opponent_->objection(verb);
    default: return opponent_->objection(verb);
  }
}

bool Table::obey(const Command& command) {
  // The time may have run out since the last look. A bot's reply waits, or the player would be
  // answering a move that they have not seen.
  advance(true);
  if (opponent_->presence() == Presence::Confirming && queued_.size() < most_queued &&
      objection(command.verb) == Objection::NoAnswer) {
    queued_.push_back(command);
    return true;
  }
  if (asks_to_fill() && command.verb == Verb::Agree) return obey({Verb::Fill});
  if (asks_to_fill() && (command.verb == Verb::Decline || command.verb == Verb::Move)) {
    fills_by_hand_ = true;
    if (command.verb == Verb::Decline) return true;
  }
  News refused{.kind = News::Kind::Refused, .command = command};
  if (const std::optional<Objection> refusal = objection(command.verb)) {
    refused.refusal = *refusal;
  } else if (command.verb == Verb::Move && !match_.position().is_legal(command.move)) {
    refused.cause = match_.position().objection(command.move)->what();
  } else {
    perform(command);
    update();
    return true;
  }
  match_.tell(refused);
  return false;
}

void Table::perform(const Command& command) {
  switch (command.verb) {
    case Verb::Pause:
      paused_ = !paused_;
      return match_.tell({paused_ ? News::Kind::Paused : News::Kind::Resumed});
    case Verb::Hint:
      if (std::exchange(wants_hint_, true)) adviser_.skip_nudge();
      return;
    case Verb::Analyse: wants_analysis_ = analysing_ = !analysing_; return;
    case Verb::ShowMe:
    case Verb::Review: return match_.note_help();
    case Verb::StepUp: {
      model::Settings settings = profile_.settings;
      settings.bot = {*report_->next_level};
      settings.way = model::Way::Bot;
      profile_.choose(settings);
      return begin(first_game(match_.game().rules(), lineup_for(settings, profile_.take_seed())));
    }
    case Verb::NewGame:
      if (!opponent_->lets_us_arrange()) return opponent_->obey(command);
      if (std::optional<model::Record> next = opponent_->next_game()) return begin(*next);
      // A game that was brought here finished has nobody to play again.
      if (match_.is_over() && !match_.is_aborted() && !match_.record().is_scored())
        return begin(profile_.new_game());
      return begin(game_after(match_.record()));
    default: return opponent_->obey(command);
  }
}

void Table::rename(Seat seat, const std::string& name) {
  if (!opponent_->lets_us_arrange() || match_.lineup().own_seat().value_or(seat) != seat) return;
  if (opponent_->tournament() != nullptr) return;
  next_names_[index(seat)] = name;
  if (!match_.is_over()) match_.rename(seat, name);
}

void Table::begin(model::Record record) {
  for (const Seat seat : model::seats) {
    std::string& name = record.lineup.names[index(seat)];
    name = next_names_[index(seat)].value_or(name);
  }
  profile_.adapt_bot(record);
  if (takes_handicaps()) record = with_present_handicaps(record);
  handicaps_ = profile_.settings.handicaps.of(record.lineup);
  match_.begin(record);
  fills_by_hand_ = false;
  new_lesson_.reset();
  // Left on, it would quietly make the new game a helped one.
  analysing_ = false;
}

model::Record Table::with_present_handicaps(const model::Record& record) const {
  model::Lineup lineup = record.lineup;
  if (lineup.own_seat() || lineup.given != record.opening_length()) return record;
  const model::Settings& settings = profile_.settings;
  const model::Terms& usual = opponent_->tournament() != nullptr
                                  ? profile_.tournaments.current()->terms
                                  : settings.terms_of(model::Way::Hotseat);
  lineup.terms.head_start = model::HeadStart::None;
  for (const Seat seat : model::seats) {
    if (handicaps_[index(seat)].clock)
      lineup.terms.set_control(seat, usual.controls()[index(seat)]);
  }
  lineup = settings.handicaps.applied_to(lineup);
  return lineup == record.lineup ? record : first_game(record.game.rules(), lineup);
}

/// Until the first move, the game on the table changes with its people's handicaps.
void Table::follow_handicaps() {
  const model::Record& record = match_.record();
  const bool is_fresh =
      !record.is_begun() && !match_.is_over() && record.game.undone_moves().empty();
  if (is_fresh && takes_handicaps() && with_present_handicaps(record).lineup != record.lineup)
    begin(record);
}

void Table::hold(Instant until) {
  held_until_ = until;
  opponent_->note_delay(std::chrono::floor<Duration>(until - match_.now()));
  follow_clock();
}

void Table::set_hidden(bool hidden) {
  if (std::exchange(hidden_, hidden) != hidden) update();
}

void Table::interrupt() {
  adviser_.forget();
  judge_.cancel();
  wants_hint_ = wants_analysis_ = analysing_ = judging_ = false;
  if (opponent_->presence() == Presence::Thinking && !paused_) obey({Verb::Pause});
}

const store::SavedGame& Table::leave() {
  // A friend's last move may be waiting to be read.
  if (opponent_->acts_unseen()) opponent_->update(true);
  match_.stop_clock();
  match_.save_clocks();
  return match_.saved();
}

/// Drops whatever was about the position before this one.
void Table::start_over() {
  adviser_.forget();
  judge_.cancel();
  report_ = opponent_->report();
  if (report_) match_.tell({News::Kind::Judged});
  held_until_ = {};
  wants_hint_ = wants_analysis_ = paused_ = false;
  last_seen_left_ = match_.time_left(match_.seat_to_move());
  const model::Lineup& lineup = match_.lineup();
  judging_ = match_.record().is_scored() && lineup.member() == nullptr &&
             (lineup.bot() != nullptr || !lineup.names[1].empty());
  if (!judging_) return;
  judge_.start([game = summary_of(match_.saved().id, match_.record()),
                list = profile_.games.lister()](const std::stop_token& stop, const auto& publish) {
    publish(report_of(game, list(stop)));
  });
}

void Table::follow_coach() {
  if (!wants_hint_ && !analysing_) return;
  match_.note_help();
  if (match_.is_over() || opponent_->presence() == Presence::Thinking) return;
  adviser_.study(match_.game());
  adviser_.update();
  if (!adviser_.is_done()) return;
  if (std::exchange(wants_analysis_, false)) match_.tell({News::Kind::Analysed});
  if (const std::optional<Advice> advice = wants_hint_ ? adviser_.advice() : std::nullopt) {
    wants_hint_ = false;
    match_.tell({.kind = News::Kind::Hinted, .before = match_.position(), .advice = advice});
  }
}

void Table::follow_clock() {
  if (is_waiting() || !opponent_->runs_clock()) return match_.stop_clock();
  match_.run_clock(held_until_);
  if (!match_.is_clock_running()) return;
  match_.save_clocks(between_clock_saves);
  const Seat seat = match_.seat_to_move();
  const Duration left = match_.time_left(seat);
  const Duration before = std::exchange(last_seen_left_, left);
  const auto is_passed = [&](Duration warning) { return left <= warning && warning < before; };
  const Duration first = match_.record().clocks().low_time(seat);
  if (is_own_turn() && (is_passed(first) || (first > 5s && is_passed(5s))))
    match_.tell({News::Kind::TimeLow, seat});
}

void Table::advance(bool held) {
  opponent_->update(held);
  follow_handicaps();
  if (std::exchange(version_, match_.version()) != match_.version()) start_over();
  follow_coach();
  follow_clock();
  if (std::optional<GameReport> found = judge_.take()) {
    report_ = found;
    judging_ = false;
    match_.tell({News::Kind::Judged});
  }
}

void Table::update() {
  advance(is_waiting() || match_.now() < held_until_);
  if (opponent_->presence() == Presence::Confirming) return;
  for (const Command& command : std::exchange(queued_, {})) obey(command);
}

std::optional<Instant> Table::deadline() const {
  const Instant now = match_.now();
  std::optional<Instant> tick;
  if (match_.is_clock_running()) {
    // The moment at which the seconds on show change.
    const Duration left = match_.time_left(match_.seat_to_move());
    tick = std::max(now, held_until_) + (left > Duration() ? (left - 1ms) % 1s + 1ms : 1s);
  }
  const bool is_holding_reply = now < held_until_ && opponent_->presence() == Presence::Thinking;
  return earliest(
      {tick, opponent_->deadline(), is_holding_reply ? std::optional(held_until_) : std::nullopt});
}

}  // namespace connect4::play
