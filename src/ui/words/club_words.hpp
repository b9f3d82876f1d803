// The club in words, for both faces.
#pragma once

#include "club/listings.hpp"
#include "club/values.hpp"
#include "play/clubhouse.hpp"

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
/// Indented, and the last counts the rest if there are more than `most`.
std::vector<std::string> missed_lines(const play::Notices& missed, std::size_t most);
/// "Bob: Good game."
std::string remark_words(const club::Remark& remark);
/// Says what muting a member, or unmuting them, has done.
std::string muting_words(const std::string& name, bool muted);
bool is_worth_a_bell(const club::Notice& notice);

// A member's own name and keys in words, for both faces.

/// "ssh-ed25519 ...8Hq2Lw0Zk1Tb", with enough of its end to find it in a .pub file; "user ann".
std::string key_words(const club::MemberKey& key);
/// What to do with a new code.
std::string link_advice();
/// The code, if the line is a whole "link XXXX-XXXX-XXXX", in either case.
std::optional<std::string> link_code_in(std::string_view line);

// What the club adds to a game's table, in words for both faces. Each is empty at any other table.

/// That the player only watches, that the opponent has gone, or why the clock stands still.
std::string company_words(const play::Session& session);
/// Whether company_words() counts the seconds until the player may claim the win.
bool is_counting_down_to_claim(const play::Session& session);
/// "6 days left for this move."; empty while a clock runs, which says more.
std::string deadline_words(const play::Session& session);
/// "Watching: Cat, Dan."
std::string watchers_words(const play::Session& session);
/// The game to go on to, once the player has moved in this one; null if there is none.
const club::ClubGame* game_to_go_on_to(const play::Session& session);
/// What quitting now would cost; empty if nothing.
std::string quit_warning(const play::Session& session);

// The club's tournaments in words, for both faces.

/// "Ann's round robin".
std::string title_words(const club::ClubTournament& tournament);
/// "2 entered", "4 of 10 played", "Bob won".
std::string state_words(const club::ClubTournament& tournament);
/// Who has entered, or how they stand, in one line.
std::string summary_words(const club::ClubTournament& tournament);
/// "Now Ann v Bob, Cy v Dee."; of many games, only their number. Empty if there are none.
std::string games_words(const club::ClubTournament& tournament);
/// The day on which a finished one ended: "2026-03-01".
std::string day_words(const club::ClubTournament& tournament);

}  // namespace connect4::ui
