#include "club/recount.hpp"

#include "club/games.hpp"

namespace connect4::club {

Recount::Recount(Database& db) {
  Rows rows = db.query(
      "SELECT id, one, two, winner = two FROM games WHERE finished > 0 AND rated ORDER BY "
      "finished");
  while (rows.next()) {
    Changes& changes = games.emplace_back(Changes{rows.take<GameId>()});
    const std::array sides = {&members[rows.take<MemberId>()], &members[rows.take<MemberId>()]};
    const auto winner = rows.take<std::optional<model::Seat>>();
    const auto after = skills_after({sides[0]->person.skill, sides[1]->person.skill}, winner);
    for (const model::Seat seat : model::seats) {
      LadderEntry& side = *sides[index(seat)];
      changes.by_seat[index(seat)] = after[index(seat)].rating - side.person.skill.rating;
      side.person.skill = after[index(seat)];
      ++(!winner ? side.rated.draws : winner == seat ? side.rated.wins : side.rated.losses);
    }
  }
}

void Recount::keep(Database& db) const {
  const std::string update =
      "UPDATE members SET rating = ?, deviation = ?, wins = ?, draws = ?, losses = ?";
  const model::Skill newcomer;
  db.run(update, {newcomer.rating, newcomer.deviation, 0, 0, 0});
  for (const auto& [id, entry] : members) {
    db.run(update + " WHERE id = ?", {entry.person.skill.rating, entry.person.skill.deviation,
                                      entry.rated.wins, entry.rated.draws, entry.rated.losses, id});
  }
  for (const auto& [game, by_seat] : games) {
    db.run(
        "UPDATE games SET change1 = ?1, change2 = ?2 WHERE id = ?3 AND (change1, change2) != (?1, "
        "?2)",
        {by_seat[0], by_seat[1], game});
  }
}

}  // namespace connect4::club
