#include "ui/lines/club_tournaments.hpp"

#include <algorithm>

#include "store/values.hpp"
#include "ui/lines/club_talk.hpp"
#include "ui/words/club_tournament_words.hpp"
#include "ui/words/club_words.hpp"
#include "ui/words/tournament_words.hpp"

namespace connect4::ui {

namespace {

using club::ClubTournament;

constexpr int past_winners_said = 10;

std::string number_words(const ClubTournament& tournament) {
  return std::to_string(static_cast<std::int64_t>(tournament.id));
}

/// The one with this number, or else the newest of those that `suits` rates highest, above 0.
template <class Suits>
ClubTournament chosen_tournament(club::Visit& visit, std::string_view number, Suits suits,
                                 const std::string& if_none) {
  if (!number.empty())
    return visit.read(club::tournament_numbered,
                      club::TournamentId{store::read_number(number, 1, 2'000'000'000)});
  const std::vector<ClubTournament> all = visit.read(club::list_tournaments, 1);
  const auto best = std::ranges::max_element(all, {}, suits);
  if (best == all.end() || suits(*best) == 0) throw Error(if_none);
  return *best;
}

void say_past_winners(LineSession& session, club::Visit& visit) {
  std::vector<std::string> lines;
  for (const ClubTournament& past : visit.read(club::list_tournaments, past_winners_said)) {
    if (past.finished)
      lines.push_back(names_words(past.winners()) + " (tournament " + number_words(past) + ", " +
                      day_words(past) + ")");
  }
  if (!lines.empty()) session.say("Past winners: " + text::join(lines, "; ") + ".");
}

}  // namespace

std::string tournament_line(const ClubTournament& tournament, club::MemberId viewer) {
  std::string line = "Tournament " + number_words(tournament) + ", " + title_words(tournament) +
                     ": " + club_offer_words(tournament.offer) + ". " + summary_words(tournament);
  if (!tournament.is_open()) return line;
  if (!tournament.entrant(viewer)) return line + " To play in it, type enter.";
  return line + (tournament.organiser().id == viewer
                     ? " When three or more have entered, type start."
                     : " " + tournament.organiser().name + " will start it.");
}

void open_club_tournament(LineGame& game, model::Format format) {
  club::Visit& visit = member_of(game);
  const club::TournamentId id =
      visit.act(club::open_tournament, format, game.session().club().offer());
  game.session().say(tournament_line(visit.read(club::tournament_numbered, id), visit.me().id));
}

void enter_club_tournament(LineGame& game, std::string_view number) {
  club::Visit& visit = member_of(game);
  const club::MemberId me = visit.me().id;
  const auto suits = [me](const ClubTournament& each) {
    return !each.is_open() ? 0 : each.entrant(me) ? 1 : 2;
  };
  const club::TournamentId id =
      chosen_tournament(visit, number, suits, "no tournament is open; type tournament to open one")
          .id;
  visit.act(club::enter_tournament, id);
  game.session().say("You have entered. " +
                     tournament_line(visit.read(club::tournament_numbered, id), me));
}

void start_club_tournament(LineGame& game, std::string_view number) {
  club::Visit& visit = member_of(game);
  const club::MemberId me = visit.me().id;
  const auto suits = [me](const ClubTournament& each) {
    return !each.is_open() || !each.entrant(me) ? 0 : each.organiser().id == me ? 2 : 1;
  };
  const club::TournamentId id =
      chosen_tournament(visit, number, suits, "you have entered no tournament that is yet to start")
          .id;
  visit.act(club::start_tournament, id);
  game.session().say("The tournament has started. " +
                     games_words(visit.read(club::tournament_numbered, id)));
}

void leave_club_tournament(LineGame& game, std::string_view number) {
  club::Visit& visit = member_of(game);
  const auto is_own = [me = visit.me().id](const ClubTournament& each) {
    return !each.finished && each.entrant(me) ? 1 : 0;
  };
  if (number.empty() && std::ranges::count(visit.read(club::list_tournaments, 0), 1, is_own) > 1)
    throw Error("you are in several tournaments; who lists them, and retire takes a number");
  const ClubTournament left = chosen_tournament(visit, number, is_own, "you are in no tournament");
  visit.act(club::leave_tournament, left.id);
  game.session().say("You have left " + title_words(left) + ".");
}

void say_club_standings(LineGame& game, std::string_view number) {
  LineSession& session = game.session();
  club::Visit& visit = session_of(game);
  const club::MemberId me = visit.me().id;
  const auto suits = [me](const ClubTournament& each) {
    if (each.finished) return 1;
    return 2 + (each.entrant(me) ? 2 : 0) + (each.is_open() ? 0 : 1);
  };
  const ClubTournament shown = chosen_tournament(
      visit, number, suits, "the club has had no tournament; type tournament to open one");
  if (shown.is_open()) {
    session.say(tournament_line(shown, me));
  } else {
    session.say("Tournament " + number_words(shown) + ". " + stage_words(*shown.state) + ".");
    session.say(final_words(*shown.state));
    session.say(games_words(shown));
  }
  if (number.empty()) say_past_winners(session, visit);
}

}  // namespace connect4::ui
