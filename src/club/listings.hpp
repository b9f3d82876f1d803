// What there is to see in the club. Nothing here changes it.
#pragma once

#include "club/club.hpp"
#include "model/tournament.hpp"

namespace connect4::club {

Lobby lobby_for(Act& act, MemberId viewer);
/// The settled members, the provisional ones and those without a rated game, each the best first.
std::vector<LadderEntry> ladder_for(Act& act, MemberId viewer);
/// With `one` in seat one.
model::Score score_between(Act& act, MemberId one, MemberId two);
/// A member's finished games, the latest first.
std::vector<ClubGame> finished_games(Act& act, MemberId member, int most);
/// A member's unfinished games, and then their latest finished ones.
std::vector<ClubGame> games_played_by(Act& act, MemberId member, int most_finished);

/// A game or a challenge that waits for a member.
struct Waiting {
  enum class Kind : std::uint8_t { Game, Challenge };

  Kind kind;
  std::string opponent;
  std::optional<Timestamp> deadline;
};

/// The games and then the challenges, each with the longest wait first.
std::vector<Waiting> waiting_for(Act& act, MemberId member);
/// Puts first those that wait for the member, with the longest wait first.
void sort_by_wait(std::vector<ClubGame>& games, MemberId member);

/// A member as the administrator sees them.
struct RollEntry {
  LadderEntry standing;
  std::optional<Timestamp> seen;  ///< Empty if they have not come since the club began to note it.
  std::vector<MemberKey> keys;
};

/// By name.
std::vector<RollEntry> roll(Act& act);

// The club's values, to and from its tables. A `condition` is SQL of the program's own.

/// The members are `m`.
std::vector<Person> people_where(Database& db, const std::string& condition, Values values = {});
std::optional<Person> person_where(Database& db, const std::string& condition, Values values);
std::vector<LadderEntry> standings_where(Database& db, const std::string& condition);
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

// The club's tournaments, from its tables. How one stands is never stored: it is counted from its
// games, so the two cannot disagree.

struct ClubEntrant {
  Person person;
  /// Once they have left: how many of the tournament's games had ended, their forfeits included.
  std::optional<int> left_after;
};

/// A game of a tournament that has not ended.
struct PairedGame {
  GameId id{};
  std::array<model::Entrant, 2> sides{};  ///< By seat.
};

struct ClubTournament {
  TournamentId id{};
  model::Format format{};
  ChallengeTerms offer;
  std::uint64_t seed = 0;
  Timestamp opened{};
  std::optional<Timestamp> finished;
  std::vector<ClubEntrant> entrants;       ///< In the order in which they entered. Never empty.
  std::optional<model::Tournament> state;  ///< Empty until it is started.
  std::vector<PairedGame> games;
  int games_ended = 0;

  bool is_open() const { return !state; }
  /// Whoever opened it, or the next if they have withdrawn.
  const Person& organiser() const { return entrants.front().person; }
  /// Empty unless they have entered, and not left.
  std::optional<model::Entrant> entrant(MemberId member) const;
  /// Empty until it is over.
  std::vector<std::string> winners() const;
};

/// The tournaments are `t`. Throws Refused for one whose games cannot be its own.
std::vector<ClubTournament> tournaments_where(Database& db, const std::string& condition,
                                              Values values = {});
ClubTournament tournament_numbered(Act& act, TournamentId id);

// All that concerns one member at one moment. Notices are the differences between two of these,
// so the pipe only wakes the reader, and a wake-up that is missed or doubled does no harm.

struct Snapshot {
  std::vector<ClubGame> games;  ///< The unfinished, and those that have only just ended.
  std::vector<Challenge> challenges;
  std::optional<ClubGame> in_view;
  std::vector<TournamentId> tournaments;  ///< The unfinished ones that the member has entered.
  std::vector<Notice> byes;
  std::vector<std::string> watchers;  ///< Of the game in view; "" for those without a name.
  std::vector<Notice> news;  ///< Tournaments won, and things said, since the snapshot before.
  std::optional<RemarkId> last_remark;  ///< In the whole club; empty before the first look.

  /// Reads them anew.
  Snapshot next(Act& act, MemberId member, Focus focus) const;
  std::vector<Notice> notices_since(const Snapshot& before, MemberId member) const;
  /// Whether what an earlier notice says is still so.
  bool bears_out(const Notice& notice, MemberId member) const;
  /// When somebody's time next runs out, or this member should next write a clock down.
  Timestamp due(MemberId member) const;
};

/// What has happened to a member that they are not known to have seen: results first.
std::vector<Notice> missed_by(Act& act, MemberId member);
/// The member has seen all that happened up to that time.
void mark_told(Act& act, MemberId member, Timestamp time);

}  // namespace connect4::club
