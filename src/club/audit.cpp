#include "club/audit.hpp"

#include <cmath>
#include <map>

#include "club/games.hpp"
#include "club/listings.hpp"
#include "club/rows.hpp"

namespace connect4::club {
namespace {

bool agrees_with_its_moves(const ClubGame& game) {
  try {
    const Game played = game.game();
    const Position position = played.position();
    return played.length() == game.length && position.outcome() == game.outcome &&
           position.ending() == game.ending &&
           (game.is_over() || game.lineup().seat_of(position.to_move()) == game.to_move);
  } catch (const Error&) {
    return false;
  }
}

void count_result(const ClubGame& game, std::map<MemberId, LadderEntry>& count) {
  const std::array sides = {&count[game.players[0].id], &count[game.players[1].id]};
  const std::optional<model::Seat> winner = game.winner();
  const auto after = skills_after({sides[0]->person.skill, sides[1]->person.skill}, winner);
  for (const model::Seat seat : model::seats) {
    LadderEntry& side = *sides[index(seat)];
    side.person.skill = after[index(seat)];
    ++(!winner ? side.rated.draws : winner == seat ? side.rated.wins : side.rated.losses);
  }
}

}  // namespace

std::vector<std::string> audit(Act& act) {
  std::vector<std::string> faults = act.db.all<std::string>("PRAGMA integrity_check");
  std::erase(faults, "ok");
  std::map<MemberId, LadderEntry> count;
  const auto look_through = [&](const std::vector<ClubGame>& games) {
    for (const ClubGame& game : games) {
      if (!agrees_with_its_moves(game)) {
        faults.push_back("game " + std::to_string(static_cast<std::int64_t>(game.id)) +
                         " does not agree with its moves");
      }
      if (game.counts()) count_result(game, count);
    }
    return !games.empty();
  };
  constexpr int batch = 1000;
  int done = 0;
  while (look_through(games_where(act.db, "finished > ?1 AND finished <= ?1 + ?2 ORDER BY finished",
                                  {done, batch})))
    done += batch;
  look_through(games_where(act.db, "finished IS NULL OR finished = 0"));
  for (const auto& [kept, seen, keys] : roll(act)) {
    const LadderEntry& counted = count[kept.person.id];
    // Another machine's exp() may differ in the last place.
    if (kept.rated != counted.rated ||
        std::abs(kept.person.skill.rating - counted.person.skill.rating) > 1e-6)
      faults.push_back("the rating of " + kept.person.name + " does not agree with the games");
  }
  return faults;
}

}  // namespace connect4::club
