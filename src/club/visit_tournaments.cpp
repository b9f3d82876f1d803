// What a member does about tournaments.
#include "club/tournaments.hpp"
#include "club/visit.hpp"

namespace connect4::club {

std::vector<ClubTournament> Visit::tournaments(int most_finished) {
  return club_.read([most_finished](Act& act) { return list_tournaments(act, most_finished); });
}

ClubTournament Visit::tournament(TournamentId id) {
  return club_.read([id](Act& act) { return tournament_numbered(act.db, id); });
}

TournamentId Visit::open_tournament(model::Format format, const ChallengeTerms& offer) {
  TournamentId id{};
  act_as_member(
      [&](Act& act, const Person& me) { id = club::open_tournament(act, me, format, offer); });
  return id;
}

void Visit::enter_tournament(TournamentId id) {
  act_as_member([id](Act& act, const Person& me) { club::enter_tournament(act, me, id); });
}

void Visit::start_tournament(TournamentId id) {
  act_as_member([id](Act& act, const Person& me) { club::start_tournament(act, me, id); });
}

void Visit::leave_tournament(TournamentId id) {
  act_as_member([id](Act& act, const Person& me) { club::leave_tournament(act, me.id, id); });
}

}  // namespace connect4::club
