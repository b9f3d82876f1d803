// The club's tournaments, from its tables. How one stands is never stored: it is counted from its
// games, so the two cannot disagree.
#pragma once

#include "club/club.hpp"
#include "model/tournament.hpp"

namespace connect4::club {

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

}  // namespace connect4::club
