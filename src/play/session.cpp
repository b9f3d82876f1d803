#include "play/session.hpp"

#include "link/code.hpp"
#include "os/process.hpp"
#include "play/clubhouse.hpp"
#include "play/friend.hpp"
#include "play/new_games.hpp"
#include "play/tournaments.hpp"

namespace connect4::play {
namespace {

/// A single game is no series, until a rematch or the terms make it one.
bool series_goes_on(const model::Record& record) {
  return record.lineup.member() == nullptr && record.is_scored() && record.lineup.is_series() &&
         !record.series().is_decided();
}

/// Where both players share a home, either one's copy may be the latest. While the game is being
/// hosted, it is the guest who has come back, unless the host is plainly stuck.
store::SavedGame likelier_side(store::GameStore& games, store::SavedGame game) {
  const model::Link link = *game.record.lineup.link();
  const std::optional<os::Channel> host = os::Channel::connect(link::socket_name(link.code));
  if (!host || os::is_stopped(host->process()) == link.hosting) return game;
  return games.find_link(link.code, !link.hosting).value_or(game);
}

}  // namespace

std::optional<store::SavedGame> saved_game_to_continue(Profile& profile) {
  std::optional<store::SavedGame> game = profile.games.latest();
  const bool goes_on = game && (series_goes_on(game->record) || is_tournament_game(profile, *game));
  return goes_on ? game : profile.games.latest_unfinished();
}

Session::Session(Profile& player, std::function<void()> wake, Instant time, Pace pace)
    : profile(player),
      workers(std::move(wake), player.limits.threads),
      now(time),
      pace_(pace),
      club_(std::make_unique<Clubhouse>(*this)) {}

Session::~Session() = default;

const store::SavedGame* Session::last_game() const {
  if (table_) return &table_->match().saved();
  return left_ ? &*left_ : nullptr;
}

bool Session::can_play(const model::Record& record) const {
  const bool needs_program = std::holds_alternative<model::Program>(record.lineup.opponent);
  return record.lineup.member() == nullptr && (!needs_program || profile.program);
}

std::optional<store::SavedGame> Session::game_to_continue() {
  if (const store::SavedGame* last = last_game(); last != nullptr && can_play(last->record)) {
    // A game that was never played, or hosted but never joined, must not hide a saved one.
    const model::Link* link = last->record.lineup.link();
    const bool is_live = link != nullptr ? link->friend_user.has_value()
                                         : !last->id.empty() || last->record.is_begun();
    const bool goes_on = !last->record.game.position().is_over() || series_goes_on(last->record);
    if (is_live && goes_on) return *last;
  }
  const std::optional<store::SavedGame> game = saved_game_to_continue(profile);
  return game && can_play(game->record) ? game : std::nullopt;
}

void Session::sit_down(const store::SavedGame& game, const Table::Seating& seat_opponent) {
  auto table = std::make_unique<Table>(profile, workers, now, game, seat_opponent);
  leave_table();
  table_ = std::move(table);
  ++sittings_;
  table_->update();
}

void Session::leave_table() {
  if (table_) left_ = table_->leave();
  table_.reset();
}

void Session::forget_game() {
  leave_table();
  left_.reset();
}

void Session::close() {
  if (table_) table_->leave();
  club_->keep_results();
  profile.disk.retry();
}

void Session::take_up(store::SavedGame game) {
  if (game.record.lineup.link() != nullptr) return rejoin(std::move(game));
  if (table_ && !game.id.empty() && game.id == last_game()->id) game = table_->leave();
  if (!game.record.game.position().is_over() && is_tournament_game(profile, game))
    return play_tournament(*this);
  if (game.record.lineup.member() != nullptr)
    throw Error("that game was played in the club; replay it instead");
  if (!can_play(game.record))
    throw Error("that game was against a program; resume it with --bot 'run:COMMAND'");
  sit_down(game, [this](Match& match) -> std::unique_ptr<Opponent> {
    const Pace pace{pace_.least, profile.settings.animation ? pace_.for_hard_moves : Duration()};
    if (match.lineup().bot() != nullptr) return std::make_unique<BotOpponent>(match, pace, workers);
    if (!match.lineup().own_seat()) return std::make_unique<Opponent>(match);
    return std::make_unique<ProgramOpponent>(match, Pace{pace.least}, profile.program->command,
                                             profile.program->limit);
  });
}

void Session::carry_on(store::SavedGame game) {
  if (is_tournament_game(profile, game)) return play_tournament(*this);
  if (game.record.lineup.link() != nullptr) game = likelier_side(profile.games, std::move(game));
  if (!series_goes_on(game.record) || game.record.lineup.link() != nullptr)
    return take_up(std::move(game));
  model::Record next = game_after(game.record);
  profile.adapt_bot(next);
  start(next);
}

void Session::host() {
  const model::Terms& terms = profile.settings.terms_of(model::Way::Friend);
  // The friend's program may be one that could not read such a game.
  if (terms.is_timed(Seat::One) != terms.is_timed(Seat::Two))
    throw Error("against a friend, the clock is on for both sides or for neither");
  auto connection = Friend::connect(profile, {.hosting = true});
  const model::Lineup lineup{.opponent = connection->link(),
                             .names = {profile.own_name()},
                             .seed = profile.take_seed(),
                             .terms = terms};
  sit_down({first_game(profile.settings.rules(), lineup)},
           [&](Match& match) { return std::make_unique<Friend>(match, std::move(connection)); });
}

void Session::rejoin(store::SavedGame game) {
  const model::Link link = *game.record.lineup.link();
  if (const store::SavedGame* last = table_ ? last_game() : nullptr) {
    const model::Link* present = last->record.lineup.link();
    if (present != nullptr && present->code == link.code) throw Error("you are in that game now");
  }
  // Where both players share a home, the latest save is the guest's even if the host has dropped.
  if (!link.hosting && !os::Channel::connect(link::socket_name(link.code))) {
    if (std::optional<store::SavedGame> hosts = profile.games.find_link(link.code, true)) {
      if (hosts->record.game.position().is_over() && carries_on(hosts->record, game.record)) {
        game.record.game = hosts->record.game;
        profile.games.save(game);
      }
      game = std::move(*hosts);
    }
  }
  auto connection = Friend::connect(profile, *game.record.lineup.link());
  sit_down(game,
           [&](Match& match) { return std::make_unique<Friend>(match, std::move(connection)); });
}

bool Session::allow_review(store::SavedGame& game) {
  if (game.record.lineup.link() != nullptr && !game.record.game.position().is_over()) return false;
  if (!game.record.note_help()) return true;
  // Saving behind the table's back would make it take its own file for another copy's.
  if (table_ && last_game()->id == game.id) return table_->obey({Verb::Review});
  profile.games.save(game, store::GameStore::Change::Note);
  if (left_ && left_->id == game.id) left_ = game;
  return true;
}

void Session::update(Instant time) {
  now = time;
  club_->update();
  if (table_) table_->update();
  tutor.follow(table_.get());
}

void Session::continue_at(Instant time) {
  if (table_) table_->set_hidden(true);
  Session::update(time);
}

std::vector<int> Session::descriptors() const {
  std::vector<int> all = table_ ? table_->opponent().descriptors() : std::vector<int>();
  all.push_back(club_->descriptor());
  return all;
}

std::optional<Instant> Session::deadline() const {
  return earliest({table_ ? table_->deadline() : std::nullopt, club_->deadline()});
}

}  // namespace connect4::play
