// The housework of whoever is present: what is overdue, and time to give back.
#include <algorithm>
#include <filesystem>

#include "club/acts.hpp"
#include "club/listings.hpp"
#include "club/visit.hpp"
#include "text/text.hpp"

namespace connect4::club {
namespace {

/// Anything less is no more than a clock being kept right.
constexpr std::chrono::seconds least_jump{10};
/// For a player whose last day ended in an outage, and who cannot know when it will be over.
constexpr std::chrono::days time_after_outage{1};

}  // namespace

Overdue Overdue::in(Act& act, const Snapshot& snapshot) {
  Overdue overdue;
  const auto look_at = [&](const ClubGame& game) {
    if (needs_tending(act, game)) overdue.games.insert(game.id);
    for (const Person& player : game.players) {
      if (player.guest && !game.is_over() && !act.attendance.is_here(player.id))
        overdue.guests.insert(player.id);
    }
  };
  for (const ClubGame& game : snapshot.games) look_at(game);
  if (snapshot.in_view) look_at(*snapshot.in_view);
  for (const Challenge& challenge : snapshot.challenges) {
    if (challenge.declined) overdue.answered.insert(challenge.id);
  }
  return overdue;
}

void Overdue::add_leftovers(Act& act) {
  // Few enough to keep the lock briefly; the next arrival does more.
  for (const GameId id :
       act.db.all<GameId>("SELECT id FROM games WHERE due <= ? ORDER BY due LIMIT 50", {act.now}))
    games.insert(id);
  for (const Person& guest : people_where(act.db, "guest AND folded IS NOT NULL")) {
    if (!act.attendance.is_here(guest.id)) guests.insert(guest.id);
  }
}

void Overdue::run(Act& act) const {
  for (const ChallengeId id : answered) act.db.run("DELETE FROM challenges WHERE id = ?", {id});
  for (const MemberId id : guests) {
    const std::optional<Person> guest = person_where(act.db, "id = ? AND folded IS NOT NULL", {id});
    if (guest && !act.attendance.is_here(id)) remove_member(act, *guest);
  }
  for (const GameId id : games) {
    ClubGame game = game_numbered(act, id);
    tend(act, game);
  }
}

// Doing it twice for one outage, as two processes may, gives no more than doing it once.
void make_up_for_outage(Act& act, Timestamp start) {
  // A moment's wait for the lock must not lead to rewriting every game.
  const Timestamp horizon = act.now - start < std::chrono::minutes(1)
                                ? act.now + std::chrono::minutes(1)
                                : Timestamp::max();
  for (ClubGame& game : games_where(
           act.db, "finished IS NULL AND (due <= ? OR running_since IS NOT NULL)", {horizon})) {
    if (game.running_since) game.running_since = act.now;
    if (const std::optional<Timestamp> last = game.last_day(); last > start) {
      if (*last <= act.now) game.extra_time += act.now + time_after_outage - *last;
      game.extra_time = std::max(game.extra_time, act.now - std::max(start, game.moved));
    }
    put_game(act.db, game);
    concern(act, game);
  }
}

Timestamp steady_time() {
  return Timestamp(
      std::chrono::floor<Duration>(std::chrono::steady_clock::now().time_since_epoch()));
}

Outages::Outages(Club& club, Calendar steady)
    : club_(club), steady_(std::move(steady)), last_wall_(club.now()), last_steady_(steady_()) {}

void Outages::note(Timestamp start) const {
  // It fails if there is one already, which keeps the earlier start.
  std::error_code ignored;
  std::filesystem::create_symlink(std::to_string(start.time_since_epoch().count()), link_path(),
                                  ignored);
}

std::optional<Timestamp> Outages::start() {
  const Timestamp wall = club_.now();
  const Timestamp steady = steady_();
  const Timestamp expected = last_wall_ + (steady - last_steady_);
  last_wall_ = wall;
  last_steady_ = steady;
  if (wall - expected > least_jump) note(expected);
  std::error_code ignored;
  const auto noted = text::parse_number<Duration::rep>(
      std::filesystem::read_symlink(link_path(), ignored).string());
  return noted ? std::optional(Timestamp(Duration(*noted))) : std::nullopt;
}

void Outages::write(const std::function<void(Act&)>& change) {
  const Timestamp began = club_.now();
  std::optional<Timestamp> outage;
  try {
    club_.write([&](Act& act) {
      outage = start();
      if (outage) make_up_for_outage(act, *outage);
      change(act);
    });
  } catch (const Unavailable&) {
    note(began);
    throw;
  }
  std::error_code ignored;
  if (outage) std::filesystem::remove(link_path(), ignored);
}

}  // namespace connect4::club
