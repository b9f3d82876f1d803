#include "club/snapshot.hpp"

#include <algorithm>

#include "club/challenges.hpp"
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
      ended.push_back(game_numbered(act.db, game.id));
  }
  now.games.insert(now.games.begin(), ended.begin(), ended.end());
  if (const ClubGame* own = with_id(now.games, focus)) {
    now.in_view = *own;
  } else if (focus > elsewhere) {
    now.in_view = game_numbered(act.db, focus);
  }
  now.tournaments = act.db.all<TournamentId>(
      "SELECT id FROM tournaments WHERE finished IS NULL AND " + entered, {member});
  for (const TournamentId id : tournaments) {
    if (std::ranges::count(now.tournaments, id) == 0)
      add_winners(now.tournaments_won,
                  tournaments_where(act.db, "finished NOT NULL AND id = ?", {id}));
  }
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

}  // namespace connect4::club
