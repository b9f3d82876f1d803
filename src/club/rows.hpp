// The club's values, to and from its tables. A `condition` is SQL of the program's own.
#pragma once

#include "club/club.hpp"

namespace connect4::club {

/// The columns that `>>` reads as a Person, from the members table under that alias.
std::string person_columns(std::string_view alias);
Rows& operator>>(Rows& rows, Person& person);
Rows& operator>>(Rows& rows, Results& results);

/// The members are `m`.
std::vector<Person> people_where(Database& db, const std::string& condition, Values values = {});
/// The challenges are `c`.
std::vector<Challenge> challenges_where(Database& db, const std::string& condition, Values values);
/// The games are `g`.
std::vector<ClubGame> games_where(Database& db, const std::string& condition, Values values = {});
ClubGame game_numbered(Act& act, GameId id);
/// A member's unfinished games, oldest first.
std::vector<ClubGame> games_of(Database& db, MemberId member);
/// The ids of member ?1's games, for use in a condition.
inline const std::string games_played =
    "(SELECT id FROM games WHERE one = ?1 UNION ALL "
    "SELECT id FROM games WHERE two = ?1)";

/// Equal offers share a row.
std::int64_t number_of(Database& db, const ChallengeTerms& offer);
ChallengeTerms offer_numbered(Database& db, std::int64_t number);
/// Adds a game if it has no id yet.
void put_game(Database& db, ClubGame& game);

}  // namespace connect4::club
