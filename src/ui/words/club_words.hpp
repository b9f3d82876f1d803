// The club in words, for both faces.
#pragma once

#include "club/values.hpp"

namespace connect4::ui {

inline constexpr const char* away_heading = "While you were away";
inline constexpr std::array ready_phrases = {"Good luck!", "Nice move.", "Good game.", "Thank you!",
                                             "Back in a moment."};

/// "6 days", "3 hours", "12 min".
std::string span_words(Duration span);
/// "962"; "guest".
std::string rating_words(const club::Person& person);
/// "Ann (962)".
std::string person_words(const club::Person& person);
/// "Classic 7x6, clock 2+3, best of 3, fair opening, 2 days a move".
/// With odds, it says whose clock is whose: `owners` are by seat.
std::string club_offer_words(const club::ChallengeTerms& offer,
                             const std::array<std::string, 2>& owners = {"you", "your opponent"});
std::string game_offer_words(const club::ClubGame& game, club::MemberId viewer);
/// The same, after "Rematch, " if it is one.
std::string challenge_words(const club::Challenge& challenge, club::MemberId viewer);
/// "Ann v Bob".
std::string pairing_words(const club::ClubGame& game);
/// "Your turn", "Bob to move", "You won", "Bob won", "Drawn".
std::string state_words(const club::ClubGame& game, club::MemberId viewer);
/// "12 moves, 3 hours ago" or "12 moves, 2 days left".
std::string progress_words(const club::ClubGame& game, Timestamp now);
/// "won 3, drawn 1, lost 2".
std::string results_words(const club::Results& results);
std::string notice_words(const club::Notice& notice);
/// The same with how the game ended, for a player who did not see it.
std::string missed_words(const club::Notice& notice);
/// "Bob: Good game."
std::string remark_words(const club::Remark& remark);
/// Says what muting a member, or unmuting them, has done.
std::string muting_words(const std::string& name, bool muted);
bool is_worth_a_bell(const club::Notice& notice);
/// The number of a game, a key or a tournament.
std::string number_words(auto id) {
  return std::to_string(static_cast<std::int64_t>(id));
}

}  // namespace connect4::ui
