#include "ui/words/club_tournament_words.hpp"

#include "store/record.hpp"
#include "text/words.hpp"
#include "ui/words/tournament_words.hpp"

namespace connect4::ui {

std::string title_words(const club::ClubTournament& tournament) {
  return tournament.organiser().name + "'s " + text::lower(format_words(tournament.format));
}

std::string state_words(const club::ClubTournament& tournament) {
  if (tournament.is_open()) return std::to_string(tournament.entrants.size()) + " entered";
  const model::Tournament& state = *tournament.state;
  if (state.is_over()) return names_words(tournament.winners()) + " won";
  return std::to_string(state.pairings().size() - state.to_play().size()) + " of " +
         std::to_string(state.length()) + " played";
}

std::string summary_words(const club::ClubTournament& tournament) {
  std::vector<std::string> parts;
  if (tournament.is_open()) {
    for (const club::ClubEntrant& entrant : tournament.entrants)
      parts.push_back(entrant.person.name);
    return "Entered: " + names_words(parts) + ".";
  }
  const model::Tournament& state = *tournament.state;
  const bool is_knockout = tournament.format == model::Format::Knockout;
  if (is_knockout && state.is_over()) return winners_words(state);
  for (const model::Placing& placing : standings_of(state)) {
    if (placing.is_out) continue;
    parts.push_back(state.name(placing.entrant) +
                    (is_knockout ? "" : " " + points_figures(placing.half_points())));
  }
  return (is_knockout ? "Still in: " : "Points: ") + text::join(parts, ", ") + ".";
}

std::string games_words(const club::ClubTournament& tournament) {
  constexpr std::size_t most_named = 4;
  if (tournament.games.size() > most_named)
    return std::to_string(tournament.games.size()) + " games are under way.";
  std::vector<std::string> games;
  games.reserve(tournament.games.size());
  for (const club::PairedGame& game : tournament.games)
    games.push_back(sides_words(*tournament.state, {game.sides}));
  return games.empty() ? "" : "Now " + text::join(games, ", ") + ".";
}

std::string day_words(const club::ClubTournament& tournament) {
  const std::string time = store::timestamp_text(tournament.finished.value_or(tournament.opened));
  return time.substr(0, time.find('T'));
}

}  // namespace connect4::ui
