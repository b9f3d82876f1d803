// What happens at a table in words, for both faces.
#pragma once

#include <string>

#include "play/session.hpp"

namespace connect4::ui {

inline constexpr const char* idle_words =
    "No key was pressed for a while, so your place has been freed. Do come back!\n";

/// For a player who is about to be cut off. `key` is what they should press.
std::string idle_warning(const play::Limits& limits, const std::string& key);
/// A sentence, or nothing for news that only shows on the board.
std::string news_words(const play::News& news, const play::Table& table);
/// Whose turn it is, who is thinking or waited for, or the result.
std::string status_words(const play::Table& table);
/// What is being waited for, if anything but a move.
std::string waiting_words(const play::Table& table);
/// Whether the news is of the other side's doing, and calls for the player.
bool is_worth_a_bell(const play::News& news, const play::Table& table);
inline constexpr const char* fill_question =
    "The first 42 drops win nothing. Fill the board at random?";
/// "New to Pop Out? Press g for a short lesson."
std::string lesson_offer(const Rules& rules, const std::string& how);
/// "Your rating: 950 (provisional).", "Your rating: 950, up 15.", "All time: Ann 12, Bob 9."
std::string report_words(const play::GameReport& report, const model::Lineup& lineup);
/// What Continue would take up after this game, which may be a tournament.
std::string continue_words(play::Profile& profile, const store::SavedGame& game);
/// "connect4 join CODE"; empty if there is no invitation to give.
std::string invitation_words(const play::Session& session);
/// The whole ssh command for a friend on another machine; empty if there is no other to give.
std::string remote_invitation_words(const play::Session& session);
/// Says how the bell now stands.
std::string bell_words(const model::Settings& settings);
/// The moves of the game last played, and the truth about what is saved.
std::string parting_words(const play::Session& session);
/// Empty without a clock.
std::string clocks_words(const play::Match& match);

}  // namespace connect4::ui
