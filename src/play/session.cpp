#include "play/session.hpp"
#include "link/link.hpp"
#include "os/process.hpp"
#include "play/clubhouse.hpp"
#include "play/friend.hpp"
#include "play/match.hpp"
#include "play/profile.hpp"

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

Profile::Profile(const os::Folders& folders, std::uint64_t first_seed,
                 const model::Settings& defaults, store::GameStore::Clock clock)
    : config(folders.config, disk),
      games(folders.state, disk, std::move(clock)),
      progress(folders.state, disk),
      studies(folders.state, disk),
      tournaments(folders.state, disk),
      settings(config.load(defaults)),
      seed(first_seed),
      identity(link::home_identity(folders.state)) {}

void Profile::choose(model::Settings chosen) {
  if (chosen.way == model::Way::Friend || chosen.way == model::Way::Club) chosen.way = settings.way;
  // A variant is a change for now, and would be a surprise on another day.
  const bool is_classic = chosen.variant == variants().front();
  config.save_changes(settings, is_classic ? chosen : chosen.with(*settings.variant));
  if (chosen.bot != settings.bot || chosen.way == model::Way::Hotseat) program.reset();
  settings = chosen;
}

void Profile::toggle(bool model::Settings::*flag) {
  model::Settings chosen = settings;
  chosen.*flag = !(chosen.*flag);
  choose(chosen);
}

model::Record Profile::new_game(const Game& given) {
  model::Lineup lineup = lineup_for(settings, take_seed());
  if (program) {
    lineup.opponent = model::Program();
    lineup.names[1].clear();
  }
  model::Record record = given_game(given, lineup);
  adapt_bot(record);
  return record;
}

const model::Stats& Profile::stats() {
  const std::size_t finished = games.count_finished();
  if (!counted_ || counted_->first != finished)
    counted_.emplace(finished, model::Stats(games.list()));
  return counted_->second;
}

void Profile::adapt_bot(model::Record& record) {
  auto* bot = std::get_if<model::Computer>(&record.lineup.opponent);
  if (bot != nullptr && bot->adaptive) bot->strength = stats().adaptive_rating(record.game.rules());
}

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
  return or_club_game(profile, own_game_to_continue());
}

std::optional<store::SavedGame> Session::own_game_to_continue() {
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
  require_invitation(profile, game.record.lineup.link());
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

void Session::start_with(const model::Settings& settings) {
  profile.program.reset();
  profile.choose(settings);
  start(profile.new_game());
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
    if (match.lineup().bot() != nullptr) return bot_opponent(match, pace, workers);
    if (!match.lineup().own_seat()) return std::make_unique<Opponent>(match);
    return program_opponent(match, Pace{pace.least}, *profile.program);
  });
}

void Session::carry_on(store::SavedGame game) {
  if (game.record.lineup.member() != nullptr) return club_->open(club::GameId{std::stoll(game.id)});
  if (is_tournament_game(profile, game)) return play_tournament(*this);
  if (game.record.lineup.link() != nullptr) game = likelier_side(profile.games, std::move(game));
  if (!series_goes_on(game.record) || game.record.lineup.link() != nullptr)
    return take_up(std::move(game));
  model::Record next = game_after(game.record);
  profile.adapt_bot(next);
  start(next);
}

void Session::host_under(const Rules& rules) {
  const model::Terms& terms = profile.settings.terms_of(model::Way::Friend);
  // The friend's program may be one that could not read such a game.
  if (terms.is_timed(Seat::One) != terms.is_timed(Seat::Two))
    throw Error("against a friend, the clock is on for both sides or for neither");
  // New terms replace a game that nobody has joined, for the same friend.
  if (table_ && table_->opponent().presence() == Presence::Invited) {
    profile.friends.invited = table_->match().lineup().link()->invited;
    leave_table();
  }
  auto connection = Friend::connect(
      profile, {.hosting = true, .invited = std::exchange(profile.friends.invited, {})});
  const model::Lineup lineup{.opponent = connection->link(),
                             .names = {profile.own_name()},
                             .seed = profile.take_seed(),
                             .terms = terms};
  sit_down({first_game(rules, lineup)}, [&](Match& match) {
    return std::make_unique<Friend>(match, profile, std::move(connection));
  });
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
  sit_down(game, [&](Match& match) {
    return std::make_unique<Friend>(match, profile, std::move(connection));
  });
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

model::Chapter Tutor::next_step(std::optional<model::Habit> habit) const {
  return model::next_step(habit, profile_.coached_rating(Rules()), profile_.progress.solved());
}

HabitSearch::HabitSearch(Tutor& tutor, Workers& workers, bool is_waiting)
    : tutor_(tutor), task_(workers) {
  task_.start([this, list = tutor.profile_.games.lister(), findings = tutor.findings_](
                  const std::stop_token& stop, const auto& publish) {
    const std::stop_callback give_up(stop, [this] { hurry_.request_stop(); });
    model::Findings known = findings;
    const model::Habits habits = model::habits_in(list(stop), known, stop, hurry_.get_token());
    publish({habits, known});
  });
  if (!is_waiting) return;
  timer_ = std::jthread([this](const std::stop_token& stop) {
    constexpr std::chrono::seconds patience{4};
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, patience, [] { return false; });
    hurry_.request_stop();
  });
}

const std::optional<model::Habits>& HabitSearch::habits() {
  if (auto found = task_.take()) std::tie(habits_, tutor_.findings_) = std::move(*found);
  return habits_;
}

Archive::Archive(Session& session) : task_(session.workers) {
  constexpr std::size_t read_at_once = 200;
  store::GameStore& store = session.profile.games;
  if (store.count() < read_at_once) {
    contents_ = Contents{store.list()};
    return;
  }
  task_.start([list = store.lister()](const std::stop_token& stop, const auto& publish) {
    publish(Contents{list(stop)});
  });
}

const std::optional<Archive::Contents>& Archive::contents() {
  if (!contents_) contents_ = task_.take();
  return contents_;
}

}  // namespace connect4::play
