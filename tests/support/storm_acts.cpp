#include "support/storm_acts.hpp"

#include <algorithm>

#include "club/listings.hpp"
#include "connect4/notation.hpp"
#include "store/values.hpp"

namespace connect4::testing {
namespace {

template <class Id>
std::string receipt(const std::string& kind, Id id, const std::string& detail = "-") {
  return kind + " " + std::to_string(static_cast<std::int64_t>(id)) + " " + detail;
}

/// Short games, so that many kills fall on results and ratings.
club::ChallengeTerms some_terms(Random& random) {
  return {Rules("classic", Size{4, 4}, 3),
          {.clock = store::read_clock(random.below(2) == 0 ? "5+0" : "off"),
           .best_of = random.below(4)},
          club::usual_days,
          random.below(5) > 0};
}

std::string act_in_game(club::Visit& visit, const club::ClubGame& game, Random& random) {
  const club::MemberId me = visit.me().id;
  visit.look_at(game.id);
  if (game.request == club::Request::Adjournment || (game.running_since && random.below(30) == 0)) {
    visit.act_in(game.id, club::offer_adjournment);
    if (game.asked_of(*game.seat_of(me)) == club::Request::Adjournment)
      return receipt("adjourn", game.id, store::random_word(8));
  }
  switch (random.below(40)) {
    case 0: visit.act_in(game.id, club::resign); return receipt("resign", game.id);
    case 1: visit.act_in(game.id, club::abort_game); return receipt("abort", game.id);
    case 2: visit.act_in(game.id, club::offer_draw); return {};
    case 3: {
      const std::string words = store::random_word(12);
      visit.act(club::add_remark, game.id, words);
      return receipt("say", game.id, words);
    }
    default: break;
  }
  if (!game.waits_for(me)) return {};
  const Move move = random.pick(game.game().position().legal_moves());
  visit.act_in(game.id, club::play_move, game.length, move);
  return receipt("move", game.id, game.moves + to_string(move));
}

std::string act_in_tournament(club::Visit& visit, Random& random) {
  const std::vector<club::ClubTournament> all = visit.read(club::list_tournaments, 0);
  if (all.empty()) {
    const auto format = random.below(2) == 0 ? model::Format::RoundRobin : model::Format::Knockout;
    visit.act(club::open_tournament, format, some_terms(random));
    return {};
  }
  const club::ClubTournament& tournament = all.front();
  if (!tournament.entrant(visit.me().id)) {
    visit.act(club::enter_tournament, tournament.id);
  } else if (tournament.is_open()) {
    visit.act(club::start_tournament, tournament.id);
    return receipt("tournament", tournament.id);
  } else if (random.below(4) == 0) {
    visit.act(club::leave_tournament, tournament.id);
  }
  return {};
}

/// A key that is dropped comes back as a new member, so the club does not shrink.
std::string act_on_account(club::Visit& visit, club::Visit& another, Random& random) {
  const club::MemberId me = visit.me().id;
  for (const club::MemberKey& key : visit.read_own(club::keys_of)) {
    if (visit.came_with(key)) continue;
    visit.unlink(key.id);
    return receipt("unlink", key.id);
  }
  const club::MemberId other = another.me().id;
  switch (random.below(4)) {
    case 0:
      another.link(visit.act(club::make_link_code));
      return receipt("link", other, store::random_word(8));
    case 1:
      visit.act(club::rename_member, store::random_word(12));
      return receipt("rename", me, visit.me().name);
    default:
      visit.act(club::set_muted, other,
                !visit.read_own(club::has_muted, other) && random.below(4) == 0);
      return receipt("mute", other, store::random_word(8));
  }
}

}  // namespace

std::string act_at_random(club::Visit& visit, Random& random,
                          const std::function<std::unique_ptr<club::Visit>()>& another) {
  visit.update();
  if (!visit.has_name()) visit.choose_name(store::random_word(12));
  if (random.below(100) == 0) return act_on_account(visit, *another(), random);
  if (random.below(25) == 0) return act_in_tournament(visit, random);
  const club::Lobby lobby = visit.read_own(club::lobby_for);
  const std::vector<club::ClubGame>& games = lobby.own_games;
  for (const club::ClubGame& game : games) {
    const std::optional<model::Seat> seat = game.seat_of(visit.me().id);
    if (!seat || game.wait_to_claim(*seat, visit.now()) != Duration()) continue;
    visit.act_in(game.id, club::claim_win);
    return receipt("claim", game.id);
  }
  if (!games.empty() && games[0].waits_for(visit.me().id) && random.below(8) > 0)
    return act_in_game(visit, games[0], random);
  if (games.size() > 3) return act_in_game(visit, random.pick(games), random);
  if (!lobby.challenges.empty()) {
    const club::ChallengeId id = lobby.challenges[0].id;
    return receipt("accept", visit.accept(id), std::to_string(static_cast<std::int64_t>(id)));
  }
  visit.challenge({}, some_terms(random));
  return {};
}

bool is_kept(club::Act& act, std::string_view kind, std::int64_t number,
             const std::string& detail) {
  const auto count = [&](const std::string& rows) {
    return act.db.first<int>("SELECT count(*) FROM " + rows, {number});
  };
  if (kind == "tournament") return count("tournaments WHERE id = ? AND started") == 1;
  if (kind == "unlink") return count("keys WHERE id = ?") == 0;
  if (kind == "say") {
    return act.db.first<int>("SELECT count(*) FROM remarks WHERE game = ? AND words = ?",
                             {number, detail}) == 1;
  }
  // Later acts undo these, so it is for the audit to find one that was half done.
  if (kind == "link" || kind == "rename" || kind == "mute" || kind == "adjourn") return true;
  const std::vector<club::ClubGame> found = games_where(act.db, "g.id = ?", {number});
  if (found.empty()) return false;
  return kind == "move" ? found[0].moves.starts_with(detail)
                        : kind == "accept" || found[0].is_over();
}

}  // namespace connect4::testing
