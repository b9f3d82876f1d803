// The game in words, for the screens and for line mode alike.
#pragma once

#include <string>
#include <vector>

#include "connect4/notation.hpp"
#include "model/record.hpp"

namespace connect4::ui {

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
std::string spaced_moves(std::span<const Move> moves);

}  // namespace connect4::ui
