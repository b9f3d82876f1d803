// The game in words, for both faces.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "connect4/notation.hpp"
#include "model/record.hpp"
#include "model/settings.hpp"
#include "model/stats.hpp"
#include "model/tournament.hpp"
#include "play/profile.hpp"
#include "play/session.hpp"

namespace connect4::ui {

/// Leaves out the parts that are empty.
std::string join_filled(std::vector<std::string> parts, std::string_view separator);
inline std::string sentences(std::vector<std::string> parts) {
  return join_filled(std::move(parts), " ");
}
/// "Ann, Bob and Cy".
std::string list_words(const std::vector<std::string>& items);

template <class Items, class Words>
std::vector<std::string> words_for_each(const Items& items, const Words& words) {
  std::vector<std::string> all;
  all.reserve(items.size());
  for (const auto& item : items) all.emplace_back(words(item));
  return all;
}

/// Whether the seat goes by "You".
bool is_you(const model::Lineup& lineup, model::Seat seat);
/// Whether the next disc in its column would let this cell be played.
inline bool is_one_above_next(const Position& position, Cell cell) {
  return cell.row == position.height(cell.column) + 1;
}
/// Whether this legal move is a pop that the player keeps.
bool keeps_disc(const Position& position, Move move);

/// "anvil"; empty for a move that plays no special disc.
std::string disc_name(MoveKind kind);
/// 'A'; 0 for a move that plays no special disc.
char disc_letter(MoveKind kind);

/// "column 4 row 1".
std::string cell_words(Cell cell);
/// "Classic 7x6", "Classic 8x8, line of 5".
std::string rules_words(const Rules& rules);
/// Why the board starts as it does; empty where it starts empty and play begins at once.
std::string start_words(const Rules& rules);
/// "Classic 7x6, clock 2+3, best of 3, fair opening".
std::string terms_words(const Rules& rules, const model::Terms& terms);
/// "You v Hard bot".
std::string lineup_words(const model::Lineup& lineup);
/// "x: You. o: Hard bot."
std::string marks_words(const model::Lineup& lineup);
/// "Your move.", "Ann to move.", "Hard bot wins!", "It's a draw."
std::string headline_words(Outcome outcome, Player to_move, const model::Lineup& lineup);
inline std::string headline_words(const Position& position, const model::Lineup& lineup) {
  if (position.ending() == Ending::Aborted) return "The game was aborted.";
  return headline_words(position.outcome(), position.to_move(), lineup);
}
/// "Four in a line."; empty while the game is on.
std::string ending_words(const Position& position);
/// What the move does: "played column 3", "kept a disc from column 2".
std::string deed_words(const Position& before, Move move);
/// "Ann played column 3."
std::string last_move_words(const model::Record& record);
/// The whole of the turn that ends with `count` moves: "Ann popped column 2, then played column 3."
/// Empty for a move that nobody here made.
std::string turn_words(const model::Record& record, int count);
/// "You v Hard bot, Classic 7x6, 5 moves.", or of a finished game, the score of its series.
std::string continue_words(const model::Record& record);
/// A phrase of warning about how a pasted game was read; empty if there is no doubt.
std::string reading_words(const Reading& reading);
/// "game 2", "game 2 of 5".
std::string game_number_words(const model::Lineup& lineup);
/// "Ann wins the match, 3-1."; empty until it is decided.
std::string match_words(const model::Record& record);
/// "Match to Ann!", of one that is decided.
std::string match_headline(const model::Record& record);
/// "Ann leads 2-1.", of a series that goes on; empty after a single game.
std::string lead_words(const model::Record& record);
/// "5-1-3": won, drawn and lost, or a dash for no games.
std::string tally_figures(const model::Score& score);
/// "1:05", and "1 minute 5 seconds". A part of a second counts as one.
std::string clock_face(Duration left);
std::string time_words(Duration left);
/// "18 discs left", "3 of 10 kept", "anvil wall".
std::string supply_words(const Supply& supply);
/// "You 2, Hard bot 1, 1 tied".
std::string score_words(const model::Score& score, const model::Lineup& lineup);
/// The rules in full.
std::string rules_guide(const Rules& rules);
/// "4 4 5 3", which a screen reader does not take for one number.
std::string spaced_moves(std::span<const Move> moves, std::string_view space = " ");

// The board read aloud. Rows count from the bottom.

/// "Column 4: Ann, Bob, 4 free slots."
std::string column_words(const model::Record& record, int column);
/// "Row 1: 2 free, Ann, Bob, 3 free."
std::string row_words(const model::Record& record, int row);
/// A line for each of the two diagonals through the cell, from left to right.
std::string diagonals_words(const model::Record& record, Cell through);
/// A line for each column with a disc in it, and one for the rest.
std::string board_words(const model::Record& record);
/// "At column 1 row 1, ...", with a sentence for each line if there are several.
std::string winning_words(const Position& position);
/// A line for each slot in which a disc would win; empty if there is none.
std::string threats_words(const model::Record& record);
/// As lines of ASCII, with its rows numbered.
std::string drawn_board(const model::Record& record);

// What happens at a table in words, for both faces.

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
/// Whole commands, with the code; none if there is no invitation to give.
std::vector<play::Invitation> invitations(const play::Session& session);
/// Says how the bell now stands.
std::string bell_words(const model::Settings& settings);
/// The moves of the game last played, and the truth about what is saved.
std::string parting_words(const play::Session& session);
/// Empty without a clock.
std::string clocks_words(const play::Match& match);

// Sentences about handicaps, for both faces.

/// "Ann has no clock, is shown the threats and starts every game."
std::string handicap_words(const std::string& name, const model::Handicap& handicap);
/// The same for each of these people who has a handicap.
std::vector<std::string> handicap_sentences(const std::vector<std::string>& people,
                                            const model::Handicaps& handicaps);
/// "A head start would give Bob a chance."
std::string outmatched_words(const std::string& name);

// A tournament in words, for both faces, at one keyboard and in the club.

/// "Round robin".
std::string format_words(model::Format format);
/// How it is played and won, in a sentence or two.
std::string format_guide(model::Format format);
/// "Round robin, game 3 of 10", "Knockout, semi-final"; once it is over, "Knockout, 5 people".
std::string stage_words(const model::Tournament& tournament);
/// "Ann v Bob".
std::string sides_words(const model::Tournament& tournament, const model::Pairing& pairing);
/// What follows the pairing that is due: "Then Cy v Dee.", "Then the winner v Cy."
std::string then_words(const model::Tournament& tournament);
/// What follows a game: "Next: Cy v Dee.", a replay, or who has won the tournament.
std::string sequel_words(const model::Tournament& tournament);
/// "Ann wins the tournament.", "Ann and Bob share the tournament."; empty until it is over.
std::string winners_words(const model::Tournament& tournament);
std::string winners_words(const std::vector<std::string>& names);
/// Why the winner is ahead of someone who has as many points; empty if nobody has.
std::string tie_break_words(const model::Tournament& tournament);
/// "2.5".
std::string points_figures(int half_points);
/// In a knockout: "winner", "in the final", "out in the semi-final".
std::string progress_words(const model::Placing& placing);
/// A line for each entrant, the best first, and then who has won, if it is over.
std::string final_words(const model::Tournament& tournament);
/// What it costs if someone leaves.
std::string leaving_words(bool ends_it);

// Ratings and records in words, for `connect4 stats` and both faces of the game.

/// A cell of a bar, from empty to full.
inline constexpr std::u32string_view ascii_bars = U" .:";
inline constexpr int rating_scale_width = 6;
inline constexpr const char* no_rating_words =
    "No rating yet. Finish a game against the bot, without help.";

/// The ratings as bars beside their scale, oldest on the left, and thinned out to fit the width.
/// Empty for fewer than two.
std::vector<std::string> rating_graph(std::span<const int> history, Size room,
                                      std::u32string_view bars = ascii_bars, int widest_bar = 4);
std::vector<std::string> standing_lines(const model::VariantRating& standing);
/// Against each bot and between each pair, under headings.
std::vector<std::string> record_lines(const model::Stats& stats);
/// Each rating and then the records, with graphs unless the width is 0.
std::vector<std::string> stats_lines(const model::Stats& stats, int graph_width);

}  // namespace connect4::ui
