// Time in the club: its clocks, and what is overdue.
#include <algorithm>
#include <filesystem>

#include "club/acts.hpp"
#include "club/listings.hpp"
#include "club/visit.hpp"
#include "text/text.hpp"

namespace connect4::club {
namespace {

using model::Seat;

/// Where a game's players are.
struct Company {
  std::optional<Seat> absent;
  bool are_both_gone = false;
  std::array<bool, 2> is_looking{};
};

Company company_of(const Act& act, const ClubGame& game) {
  Company company;
  for (const Seat seat : model::seats) {
    const std::vector<Focus> places = act.attendance.whereabouts(game.player(seat).id);
    if (places.empty()) company.are_both_gone = std::exchange(company.absent, seat).has_value();
    company.is_looking[index(seat)] = std::ranges::count(places, game.id) > 0;
  }
  return company;
}

/// Whoever has closed an adjourned game means to play when they open it again.
std::array<bool, 2> still_adjourned(const ClubGame& game, const Company& company) {
  return {game.adjourned[0] && company.is_looking[0], game.adjourned[1] && company.is_looking[1]};
}

bool has_flag_fallen(const ClubGame& game, Timestamp now) {
  return game.offer.terms.is_timed(game.to_move) && game.time_at(game.to_move, now) == Duration();
}

enum class Care : std::uint8_t {
  None,
  Lapse,
  StartClock,
  StopClock,
  Flag,
  NoteAbsence,
  WriteClockDown,
  NoteClosing,
};

Care care_for(const Act& act, const ClubGame& game) {
  if (game.last_day() && act.now >= *game.last_day()) return Care::Lapse;
  if (game.is_over() || !game.offer.terms.clock || game.length == game.given) return Care::None;
  const Company company = company_of(act, game);
  if (game.adjourned != still_adjourned(game, company)) return Care::NoteClosing;
  if (game.adjourned[0] || game.adjourned[1]) return Care::None;
  const bool both_looking = company.is_looking[0] && company.is_looking[1];
  if (!game.running_since) return both_looking ? Care::StartClock : Care::None;
  if (company.are_both_gone) return Care::StopClock;
  if (has_flag_fallen(game, act.now)) return Care::Flag;
  if (company.absent != game.absent) return Care::NoteAbsence;
  const bool is_stale = std::chrono::abs(act.now - *game.running_since) >= between_clock_writes;
  return is_stale ? Care::WriteClockDown : Care::None;
}

void claim_walkover(Act& act, ClubGame& game, Seat latecomer) {
  const Person& person = game.player(latecomer);
  if (act.attendance.is_here(person.id)) throw Refused(person.name + " is still here");
  const auto wait = std::chrono::ceil<std::chrono::minutes>(game.moved + time_to_turn_up - act.now);
  if (wait.count() > 0)
    throw Refused(person.name + " has " + text::counted(wait.count(), "minute") + " to turn up");
  end_game(act, game, latecomer, Ending::Forfeit);
}

// The housework of whoever is present: what is overdue, and time to give back.

/// Anything less is no more than a clock being kept right.
constexpr std::chrono::seconds least_jump{10};
/// For a player whose last day ended in an outage, and who cannot know when it will be over.
constexpr std::chrono::days time_after_outage{1};

}  // namespace

void charge(ClubGame& game, Timestamp now) {
  if (!game.running_since) return;
  // An act that waited for the lock may be a little older than the last one.
  if (now < *game.running_since && *game.running_since - now < between_clock_writes) return;
  game.time_left[index(game.to_move)] = game.time_at(game.to_move, now);
  game.absent_for = game.absence_at(now);
  game.running_since = now;
}

void refund_delay(ClubGame& game, Timestamp now, Duration delay) {
  if (!game.running_since) return;
  charge(game, now);
  const Duration refund = std::max(Duration(), std::min({delay, longest_refund, now - game.moved}));
  Duration& left = game.time_left[index(game.to_move)];
  left = std::min(left + refund, game.most_time(game.to_move));
}

void start_clock(const Act& act, ClubGame& game) {
  if (care_for(act, game) == Care::StartClock) game.running_since = act.now;
}

void stop_clock(ClubGame& game) {
  game.running_since.reset();
  game.absent.reset();
  game.absent_for = {};
  if (game.request == Request::Adjournment) game.request = Request::None;
}

bool needs_tending(const Act& act, const ClubGame& game) {
  return care_for(act, game) != Care::None;
}

void tend(Act& act, ClubGame& game) {
  switch (care_for(act, game)) {
    case Care::None: return;
    case Care::Flag: return end_game(act, game, game.to_move, Ending::OutOfTime);
    case Care::Lapse: return end_game(act, game, game.to_move, Ending::Forfeit);
    case Care::WriteClockDown:
      charge(game, act.now);
      // Nothing on any screen changes, so nobody is woken.
      return put_game(act.db, game);
    case Care::StartClock: game.running_since = act.now; break;
    case Care::StopClock: stop_clock(game); break;
    case Care::NoteClosing: game.adjourned = still_adjourned(game, company_of(act, game)); break;
    case Care::NoteAbsence:
      charge(game, act.now);
      game.absent = company_of(act, game).absent;
      game.absent_for = {};
      break;
  }
  put_game(act.db, game);
  concern(act, game);
}

void tend_on_leaving(Act& act, ClubGame& game) {
  if (game.running_since && has_flag_fallen(game, act.now))
    return end_game(act, game, game.to_move, Ending::OutOfTime);
  charge(game, act.now);
  tend(act, game);
}

void claim_win(Act& act, ClubGame& game, Seat by) {
  const std::string& name = game.player(other(by)).name;
  if (game.awaits_arrival_of(other(by))) return claim_walkover(act, game, other(by));
  if (game.tournament && !game.both_moved) throw Refused("make your first move before you claim");
  if (!game.both_moved)
    throw Refused("there is no win to claim until both have moved; abort instead");
  if (!game.running_since) throw Refused("a win can be claimed only while the clock runs");
  const std::optional<Duration> wait = game.wait_to_claim(by, act.now);
  if (!wait) throw Refused(name + " is still here");
  if (*wait > Duration()) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(*wait).count();
    throw Refused(name + " has " + text::counted(seconds, "second") + " to come back");
  }
  end_game(act, game, other(by), Ending::Forfeit);
}

void offer_adjournment(Act& act, ClubGame& game, Seat by) {
  if (!game.running_since) throw Refused("no clock is running, so there is nothing to adjourn");
  if (game.asked_of(by) != Request::Adjournment)
    return make_request(act, game, by, Request::Adjournment);
  charge(game, act.now);
  stop_clock(game);
  game.adjourned = {true, true};
  keep(act, game);
}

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
