#include "play/handicaps.hpp"

namespace connect4::play {

std::vector<std::string> people_in(const model::Tournament& tournament) {
  std::vector<std::string> people;
  for (const model::Entrant entrant : tournament.entrants()) {
    if (!tournament.has_left(entrant)) people.push_back(tournament.name(entrant));
  }
  return people;
}

std::vector<std::string> people_here(const Session& session) {
  const Table* table = session.table();
  const bool is_seated = table != nullptr && table->takes_handicaps();
  if (const model::Tournament* tournament = is_seated ? table->opponent().tournament() : nullptr;
      tournament != nullptr && !tournament->is_over())
    return people_in(*tournament);
  const model::Lineup lineup =
      is_seated ? table->match().lineup() : model::Lineup{.names = session.profile.settings.names};
  return {lineup.name(Seat::One), lineup.name(Seat::Two)};
}

void give_handicap(Session& session, std::string_view name, const model::Handicap& handicap) {
  model::Settings settings = session.profile.settings;
  settings.handicaps.set(name, handicap);
  session.profile.choose(settings);
  if (session.table() != nullptr) session.table()->update();
}

}  // namespace connect4::play
