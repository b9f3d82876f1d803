// Every page. A new one is a function here, and an action somewhere that opens it.
#pragma once

#include "play/clubhouse.hpp"
#include "play/training.hpp"
#include "ui/face.hpp"

namespace connect4::ui {

// menu.cpp

/// What every menu begins as, and one of its rows.
Page menu_page(Face& face, std::string title, Rows rows);
Row entry(std::string label, std::string description, Deed run);
/// It opens on a game, so Enter alone plays.
PageSource main_menu(Face& face);
/// Empty if the setting does not matter under these settings. A step remembers the change.
Rows setting_rows(Face& face, const model::Settings& settings,
                  std::initializer_list<std::string_view> names);
/// For the form of a challenge or a tournament, which states its own rules.
Rows rules_and_terms(Face& face, const model::Settings& settings);
/// Asks for the code, or with one, calls at once, as all that the program is for.
void join_friend(Face& face, const std::string& code = {});

// handicap.cpp

/// With someone to suggest a head start for, it opens on that.
PageSource handicap_page(Face& face, std::vector<std::string> people, std::string outmatched = {});

// library.cpp

PageSource train_page(Face& face);
PageSource history_page(Face& face);
PageSource studies_page(Face& face, play::StudyBoard& board,
                        std::function<void(const model::SavedStudy&)> open);
/// Line by line, it says the form that was typed, or else the moves.
void share(Face& face, const Game& game, Argument form);
/// Starts on the chapter of that number, or lists them and starts on the first that is not done.
/// `command` is what is typed before the number of a chapter.
void start_course(Face& face, model::Course course, std::string command, Argument number = {});
void train(Face& face, model::Subject subject, Argument number = {});

// stats.cpp

PageSource stats_page(Face& face);

// tournament.cpp

/// Of the profile's current tournament, which there must be.
PageSource standings_page(Face& face);
/// Of one that has started.
PageSource club_standings_page(Face& face, club::TournamentId id);
PageSource entrants_page(Face& face, model::Format format, model::Settings settings);
/// The tournament that is under way, or else the form for a new one.
void open_tournament(Face& face);
/// Shows how the current one stands, and takes up its game.
void resume_tournament(Face& face);
/// With no names, it asks for them.
void start_tournament(Face& face, model::Format format, const std::vector<std::string>& names,
                      const model::Settings& settings);

// lobby.cpp

/// Its top row is whatever waits for the player, so Enter alone plays.
PageSource lobby_page(Face& face);
PageSource ladder_page(Face& face);
/// Finished games.
PageSource results_page(Face& face, std::vector<club::ClubGame> games);
/// "Tournament 3, Ann's knockout: ...", with what to type.
std::string tournament_line(const club::ClubTournament& tournament, club::MemberId viewer);
/// What every page of the club begins as.
Page club_page(std::string title);

// club_forms.cpp

Question name_question(Face& face);
/// An action that needs a name, and asks for one first if need be.
Action as_member(Face& face, Action action);
void link_key(Face& face, std::string_view code);
PageSource account_page(Face& face);
/// Empty for anyone.
using Rival = std::optional<club::Person>;
/// The terms are the player's own settings, as they are for hosting a friend.
void send_challenge(Face& face, const Rival& rival, bool leads_to_lobby = false);
/// Enter challenges them, and the terms are one step to the right.
Row rival_row(Face& face, const Rival& rival, bool leads_to_lobby = false);
/// Everyone who can be challenged, with this one chosen.
PageSource challenge_page(Face& face, const Rival& chosen);
PageSource club_tournament_form(Face& face);
PageSource talk_page(Face& face, const club::ClubGame& game);
/// Whether there is someone to talk to at the table, in the club or not; and the page for it.
bool can_talk(const Face& face);
PageSource talk_page(Face& face);

}  // namespace connect4::ui
