#include "club/snapshot.hpp"

#include <algorithm>

#include "club/challenges.hpp"
#include "club/remarks.hpp"
#include "club/rows.hpp"
#include "club/tournament_rows.hpp"

namespace connect4::club {
namespace {

template <class Item, class Id>
const Item* with_id(const std::vector<Item>& items, Id id) {
  const auto found = std::ranges::find(items, id, &Item::id);
  return found != items.end() ? &*found : nullptr;
}

std::optional<Notice::Kind> news_of(const ClubGame& game, const ClubGame* before, MemberId member) {
  using Kind = Notice::Kind;
  const model::Seat seat = *game.seat_of(member);
  if (game.is_aborted()) return Kind::Aborted;
  if (game.is_over())
    return !game.winner() ? Kind::Drawn : game.winner() == seat ? Kind::Won : Kind::Lost;
  if (before == nullptr) return Kind::Started;
  if (game.draw_offer == other(seat) && before->draw_offer != game.draw_offer)
    return Kind::DrawOffered;
  if (game.adjourn_offer == other(seat) && before->adjourn_offer != game.adjourn_offer)
    return Kind::AdjournmentOffered;
  if (game.waits_for(member) && !before->waits_for(member)) return Kind::YourTurn;
  return std::nullopt;
}

Notice notice_of(Notice::Kind kind, const ClubGame& game, MemberId member) {
  return {kind, game.opponent_of(member).name, game.id, {}, game.ending};
}

/// The tournaments that member ?1 has entered, for use in a condition.
const std::string entered = "id IN (SELECT tournament FROM entrants WHERE member = ?1)";

void add_winners(std::vector<Notice>& notices, const std::vector<ClubTournament>& finished) {
  for (const ClubTournament& tournament : finished)
    notices.push_back({.kind = Notice::Kind::TournamentWon, .winners = tournament.winners()});
}

Notice notice_of(const Remark& remark) {
  return {Notice::Kind::Said, remark.name, remark.game, {}, {}, remark.words};
}

/// As news_of(), where all that is known of the past is that the game has changed.
std::optional<Notice::Kind> missed_in(const ClubGame& game, MemberId member) {
  ClubGame before = game;
  before.to_move = other(*game.seat_of(member));
  before.draw_offer.reset();
  before.adjourn_offer.reset();
  return news_of(game, game.length == game.given ? nullptr : &before, member);
}

std::vector<std::string> watchers_of(Act& act, const ClubGame& game) {
  std::vector<std::string> names;
  for (const MemberId id : act.attendance.looking_at(game.id)) {
    if (game.seat_of(id)) continue;
    const std::vector<Person> found = people_where(act.db, "id = ?", {id});
    names.push_back(found.empty() ? "" : found.front().name);
  }
  return names;
}

/// The player who waits writes first, since that holds up no move. The others stand in if need be.
Timestamp next_clock_write(const ClubGame& game, MemberId member) {
  const Duration delay{!game.seat_of(member) ? 500 : game.waits_for(member) ? 250 : 0};
  return *game.running_since + between_clock_writes + delay;
}

}  // namespace

Snapshot Snapshot::next(Act& act, MemberId member, Focus focus) const {
  Snapshot now{games_of(act.db, member), challenges_of(act, member)};
  std::vector<ClubGame> ended;
  for (const ClubGame& game : games) {
    if (!game.is_over() && with_id(now.games, game.id) == nullptr)
      ended.push_back(game_numbered(act, game.id));
  }
  now.games.insert(now.games.begin(), ended.begin(), ended.end());
  if (const ClubGame* own = with_id(now.games, focus)) {
    now.in_view = *own;
  } else if (focus > elsewhere) {
    now.in_view = game_numbered(act, focus);
  }
  now.tournaments = act.db.all<TournamentId>(
      "SELECT id FROM tournaments WHERE finished IS NULL AND " + entered, {member});
  for (const TournamentId id : tournaments) {
    if (std::ranges::count(now.tournaments, id) == 0)
      add_winners(now.tournaments_won,
                  tournaments_where(act.db, "finished NOT NULL AND id = ?", {id}));
  }
  if (now.in_view && now.in_view->seat_of(member)) now.watchers = watchers_of(act, *now.in_view);
  now.last_remark = club::last_remark(act);
  if (last_remark && last_remark != now.last_remark)
    now.heard = remarks_after(act, member, *last_remark);
  return now;
}

std::vector<Notice> Snapshot::notices_since(const Snapshot& before, MemberId member) const {
  std::vector<Notice> notices;
  for (const Challenge& challenge : challenges) {
    const Challenge* known = with_id(before.challenges, challenge.id);
    if (challenge.declined && (known == nullptr || !known->declined)) {
      notices.push_back({Notice::Kind::Declined, challenge.to->name, {}, challenge.id});
    } else if (known == nullptr && challenge.from.id != member &&
               !(in_view && challenge.rematch_of == in_view->id)) {
      notices.push_back({Notice::Kind::Challenged, challenge.from.name, {}, challenge.id});
    }
  }
  for (const ClubGame& game : games) {
    const ClubGame* known = with_id(before.games, game.id);
    if (in_view && (in_view->id == game.id || (in_view->next == game.id && known == nullptr)))
      continue;
    if (const auto kind = news_of(game, known, member))
      notices.push_back(notice_of(*kind, game, member));
  }
  notices.insert(notices.end(), tournaments_won.begin(), tournaments_won.end());
  for (const Remark& remark : heard) notices.push_back(notice_of(remark));
  return notices;
}

std::optional<Timestamp> Snapshot::due(MemberId member) const {
  std::optional<Timestamp> first;
  const auto consider = [&first](std::optional<Timestamp> time) {
    if (time && (!first || *time < *first)) first = time;
  };
  const auto look_at = [&](const ClubGame& game) {
    consider(game.due());
    if (game.running_since) consider(next_clock_write(game, member));
  };
  std::ranges::for_each(games, look_at);
  if (in_view) look_at(*in_view);
  return first;
}

std::vector<Notice> missed_by(Act& act, MemberId member) {
  const auto told = act.db.first<Timestamp>("SELECT told FROM members WHERE id = ?", {member});
  if (!told) return {};
  std::vector<Notice> notices;
  for (const ClubGame& game : games_where(
           act.db,
           "g.id IN " + games_played + " AND changed > ?2 ORDER BY finished IS NULL, changed",
           {member, *told})) {
    if (const auto kind = missed_in(game, member))
      notices.push_back(notice_of(*kind, game, member));
  }
  add_winners(notices, tournaments_where(act.db, entered + " AND finished > ?2", {member, *told}));
  for (const Challenge& challenge : challenges_of(act, member)) {
    if (challenge.declined) {
      notices.push_back({Notice::Kind::Declined, challenge.to->name, {}, challenge.id});
    } else if (challenge.from.id != member && challenge.made > *told) {
      notices.push_back({Notice::Kind::Challenged, challenge.from.name, {}, challenge.id});
    }
  }
  for (const Remark& remark : remarks_since(act, member, *told))
    notices.push_back(notice_of(remark));
  return notices;
}

void mark_told(Act& act, MemberId member, Timestamp time) {
  // A time in the future is from before the wall clock was put back.
  act.db.run("UPDATE members SET told = ?2 WHERE id = ?1 AND (told < ?2 OR told > ?3)",
             {member, time, act.now + std::chrono::minutes(1)});
}

}  // namespace connect4::club
