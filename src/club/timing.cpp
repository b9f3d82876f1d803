#include "club/acts.hpp"

#include <algorithm>

#include "club/listings.hpp"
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

}  // namespace connect4::club
