#include "club/listings.hpp"

#include <algorithm>
#include <map>

#include "club/acts.hpp"
#include "text/text.hpp"

namespace connect4::club {
namespace {

constexpr int most_listed = 100;
constexpr int finished_in_lobby = 10;

std::vector<Person> people_here(Act& act) {
  // One parameter holds them all, as a JSON array.
  const std::string ids =
      text::join(text::words_for(act.attendance.everyone(), id_text<MemberId>), ",");
  return people_where(
      act.db, "id IN (SELECT value FROM json_each(?)) AND folded IS NOT NULL ORDER BY folded",
      {"[" + ids + "]"});
}

void list_challenges(Act& act, MemberId viewer, Lobby& lobby) {
  for (const Challenge& challenge : challenges_of(act, viewer)) {
    if (!challenge.declined)
      (challenge.from.id == viewer ? lobby.own_challenges : lobby.challenges).push_back(challenge);
  }
  std::vector<Challenge> of_the_absent;
  for (const Challenge& open : open_challenges(act, viewer))
    (lobby.is_here(open.from.id) ? lobby.challenges : of_the_absent).push_back(open);
  for (const Challenge& open : of_the_absent) lobby.challenges.push_back(open);
}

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
  const Request asked =
      game.asked_of(seat) != before->asked_of(seat) ? game.asked_of(seat) : Request::None;
  if (asked == Request::Draw) return Kind::DrawOffered;
  if (asked == Request::Adjournment) return Kind::AdjournmentOffered;
  if (asked == Request::Undo) return Kind::UndoAsked;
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

/// Of the tournaments begun since that time. Their other entrants are told of a game.
std::vector<Notice> byes_of(Act& act, MemberId member, Timestamp since) {
  std::vector<Notice> byes;
  for (const ClubTournament& tournament : tournaments_where(
           act.db,
           "finished IS NULL AND started > ?2 AND " + entered +
               " AND NOT EXISTS (SELECT 1 FROM tournament_games CROSS JOIN games g ON g.id = game"
               " WHERE tournament = t.id AND ?1 IN (one, two))",
           {member, since})) {
    if (tournament.entrant(member))
      byes.push_back({Notice::Kind::Bye, tournament.organiser().name});
  }
  return byes;
}

/// What opponents have said to the member, where the condition holds for ?2.
void add_remarks(std::vector<Notice>& notices, Act& act, MemberId member,
                 const std::string& condition, Value value) {
  for (const Remark& remark : remarks_where(act, condition + " AND m.id != ?1", {member, value}))
    notices.push_back({Notice::Kind::Said, remark.name, remark.game, {}, {}, remark.words});
}

/// As news_of(), where all that is known of the past is that the game has changed.
std::optional<Notice::Kind> missed_in(const ClubGame& game, MemberId member) {
  ClubGame before = game;
  before.to_move = other(*game.seat_of(member));
  before.request = Request::None;
  return news_of(game, game.length == game.given ? nullptr : &before, member);
}

std::vector<std::string> watchers_of(Act& act, const ClubGame& game) {
  std::vector<std::string> names;
  for (const MemberId id : act.attendance.looking_at(game.id)) {
    if (!game.seat_of(id))
      names.push_back(person_where(act.db, "id = ?", {id}).value_or(Person{}).name);
  }
  return names;
}

Timestamp next_look_at(const ClubGame& game, MemberId member) {
  const Timestamp due = game.due().value_or(Timestamp::max());
  if (!game.running_since) return due;
  // The player who waits writes first, since that holds up no move. The others stand in if need be.
  const Duration delay{!game.seat_of(member) ? 500 : game.waits_for(member) ? 250 : 0};
  return std::min(due, *game.running_since + between_clock_writes + delay);
}

}  // namespace

Lobby lobby_for(Act& act, MemberId viewer) {
  Lobby lobby{people_here(act)};
  list_challenges(act, viewer, lobby);
  lobby.own_games = games_of(act.db, viewer);
  sort_by_wait(lobby.own_games, viewer);
  std::vector<ClubGame> resting;
  for (const ClubGame& game :
       games_where(act.db,
                   "g.id IN (SELECT id FROM games WHERE finished IS NULL AND ?1 NOT IN"
                   " (one, two) ORDER BY moved DESC LIMIT ?2) ORDER BY g.id",
                   {viewer, most_listed}))
    (lobby.is_live(game) ? lobby.others : resting).push_back(game);
  for (const ClubGame& game : resting) lobby.others.push_back(game);
  lobby.finished = finished_games(act, viewer, finished_in_lobby);
  for (ClubGame& game :
       games_where(act.db, "finished > 0 ORDER BY finished DESC LIMIT ?", {finished_in_lobby})) {
    if (!game.seat_of(viewer)) lobby.finished.push_back(std::move(game));
  }
  return lobby;
}

std::vector<LadderEntry> ladder_for(Act& act, MemberId viewer) {
  std::map<MemberId, Results> met;
  for (Rows rows = act.db.query(
           "SELECT rival, sum(winner IS ?1), sum(winner IS NULL), sum(winner IS rival) FROM"
           " (SELECT two AS rival, winner, rated FROM games WHERE one = ?1 AND finished > 0"
           "  UNION ALL SELECT one, winner, rated FROM games WHERE two = ?1 AND finished > 0)"
           " WHERE rated GROUP BY rival",
           {viewer});
       rows.next();) {
    Results& results = met[rows.take<MemberId>()];
    rows >> results.wins >> results.draws >> results.losses;
  }
  std::vector<LadderEntry> ladder =
      standings_where(act.db, "home IS NOT NULL ORDER BY wins + draws + losses < " +
                                  std::to_string(games_to_settle) +
                                  ", wins + draws + losses = 0, rating DESC, folded");
  for (LadderEntry& standing : ladder) standing.viewers = met[standing.person.id];
  return ladder;
}

model::Score score_between(Act& act, MemberId one, MemberId two) {
  Rows rows = act.db.query(
      "SELECT sum(winner IS ?1), sum(winner IS ?2), sum(winner IS NULL) FROM"
      " (SELECT winner FROM games WHERE one = ?1 AND two = ?2 AND finished > 0 UNION ALL"
      "  SELECT winner FROM games WHERE one = ?2 AND two = ?1 AND finished > 0)",
      {one, two});
  model::Score score;
  if (rows.next()) rows >> score.wins[0] >> score.wins[1] >> score.draws;
  return score;
}

std::vector<ClubGame> finished_games(Act& act, MemberId member, int most) {
  return games_where(act.db,
                     "g.id IN (SELECT id FROM"
                     " (SELECT id, finished FROM games WHERE one = ?1 AND finished > 0 UNION ALL"
                     "  SELECT id, finished FROM games WHERE two = ?1 AND finished > 0"
                     "  ORDER BY finished DESC LIMIT ?2)) ORDER BY +finished DESC",
                     {member, most});
}

std::vector<ClubGame> games_played_by(Act& act, MemberId member, int most_finished) {
  std::vector<ClubGame> games = games_of(act.db, member);
  for (ClubGame& game : finished_games(act, member, most_finished))
    games.push_back(std::move(game));
  return games;
}

void sort_by_wait(std::vector<ClubGame>& games, MemberId member) {
  std::ranges::stable_sort(games, {}, [member](const ClubGame& game) {
    return game.waits_for(member) ? game.moved : Timestamp::max();
  });
}

std::vector<Waiting> waiting_for(Act& act, MemberId member) {
  std::vector<Waiting> waiting;
  std::vector<ClubGame> games = games_of(act.db, member);
  sort_by_wait(games, member);
  for (const ClubGame& game : games) {
    if (!game.waits_for(member) || act.now >= game.last_day().value_or(Timestamp::max())) continue;
    // A clock that is no longer being written down was left running by a kill, and is not charged.
    const bool is_running = game.running_since && act.now - *game.running_since <= longest_charge;
    waiting.push_back({Waiting::Kind::Game, game.opponent_of(member).name,
                       is_running ? game.due() : game.last_day()});
  }
  for (const Challenge& challenge : challenges_of(act, member)) {
    if (challenge.from.id != member)
      waiting.push_back(
          {Waiting::Kind::Challenge, challenge.from.name, challenge.made + challenge_life});
  }
  return waiting;
}

std::vector<RollEntry> roll(Act& act) {
  std::vector<RollEntry> members;
  for (const LadderEntry& standing : standings_where(act.db, "home IS NOT NULL ORDER BY folded")) {
    const MemberId id = standing.person.id;
    members.push_back({standing,
                       act.db.first<Timestamp>("SELECT seen FROM members WHERE id = ?", {id}),
                       keys_of(act, id)});
  }
  return members;
}

Snapshot Snapshot::next(Act& act, MemberId member, Focus focus) const {
  Snapshot now{.challenges = challenges_of(act, member)};
  const std::vector<ClubGame> unfinished = games_of(act.db, member);
  for (const ClubGame& game : games) {
    if (!game.is_over() && with_id(unfinished, game.id) == nullptr)
      now.games.push_back(game_numbered(act, game.id));
  }
  for (const ClubGame& game : unfinished) now.games.push_back(game);
  if (const ClubGame* own = with_id(now.games, focus)) {
    now.in_view = *own;
  } else if (focus > elsewhere) {
    now.in_view = game_numbered(act, focus);
  }
  now.tournaments = act.db.all<TournamentId>(
      "SELECT id FROM tournaments WHERE finished IS NULL AND " + entered, {member});
  for (const TournamentId id : tournaments) {
    if (std::ranges::count(now.tournaments, id) == 0)
      add_winners(now.news, tournaments_where(act.db, "finished NOT NULL AND id = ?", {id}));
  }
  if (!now.tournaments.empty()) now.byes = byes_of(act, member, {});
  if (now.in_view && now.in_view->seat_of(member)) now.watchers = watchers_of(act, *now.in_view);
  now.last_remark = act.db.first<RemarkId>("SELECT coalesce(max(id), 0) FROM remarks");
  if (last_remark && last_remark != now.last_remark)
    add_remarks(now.news, act, member, "r.id > ?2", *last_remark);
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
  for (const Notice& bye : byes) {
    if (!before.bears_out(bye, member)) notices.push_back(bye);
  }
  for (const Notice& notice : news) notices.push_back(notice);
  return notices;
}

bool Snapshot::bears_out(const Notice& notice, MemberId member) const {
  using enum Notice::Kind;
  const ClubGame* game = with_id(games, notice.game);
  switch (notice.kind) {
    case Challenged: return with_id(challenges, notice.challenge) != nullptr;
    case Bye: return std::ranges::count(byes, notice) > 0;
    case Started:
    case YourTurn:
    case DrawOffered:
    case AdjournmentOffered:
    case UndoAsked: return game != nullptr && missed_in(*game, member) == notice.kind;
    default: return true;
  }
}

Timestamp Snapshot::due(MemberId member) const {
  Timestamp first = in_view ? next_look_at(*in_view, member) : Timestamp::max();
  for (const ClubGame& game : games) first = std::min(first, next_look_at(game, member));
  return first;
}

std::vector<Notice> missed_by(Act& act, MemberId member) {
  const auto told = act.db.first<Timestamp>("SELECT told FROM members WHERE id = ?", {member});
  if (!told) return {};
  std::vector<Notice> notices;
  if (act.db.first<Timestamp>("SELECT restored FROM members WHERE id = ?", {member}) > told)
    notices.push_back({Notice::Kind::Restored});
  for (const ClubGame& game : games_where(
           act.db,
           "g.id IN " + games_played + " AND changed > ?2 ORDER BY finished IS NULL, changed",
           {member, *told})) {
    if (const auto kind = missed_in(game, member))
      notices.push_back(notice_of(*kind, game, member));
  }
  for (const Notice& bye : byes_of(act, member, *told)) notices.push_back(bye);
  add_winners(notices, tournaments_where(act.db, entered + " AND finished > ?2", {member, *told}));
  for (const Challenge& challenge : challenges_of(act, member)) {
    if (challenge.declined) {
      notices.push_back({Notice::Kind::Declined, challenge.to->name, {}, challenge.id});
    } else if (challenge.from.id != member && challenge.made > *told) {
      notices.push_back({Notice::Kind::Challenged, challenge.from.name, {}, challenge.id});
    }
  }
  add_remarks(notices, act, member, "said > ?2", *told);
  return notices;
}

void mark_told(Act& act, MemberId member, Timestamp time) {
  // A time in the future is from before the wall clock was put back.
  act.db.run("UPDATE members SET told = ?2 WHERE id = ?1 AND (told < ?2 OR told > ?3)",
             {member, time, act.now + std::chrono::minutes(1)});
}

}  // namespace connect4::club
