// The game in words, for the screens and for line mode alike.
#pragma once

#include <string>
#include <vector>

#include "store/record.hpp"

namespace connect4::ui {

inline constexpr const char* no_coaching = "The coach is off until the game ends.";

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
/// "You v Hard bot".
std::string lineup_words(const model::Lineup& lineup);
/// "Your move.", "Ann to move.", "Hard bot wins!", "It's a draw."
std::string headline_words(const Position& position, const model::Lineup& lineup);
/// "Four in a line."; empty while the game is on.
std::string ending_words(const Position& position);
/// What the game's move of this number, from 1, did: "Ann played column 3". No full stop.
std::string move_words(const Game& game, int number, const model::Lineup& lineup);
/// "18 discs left", "3 of 10 kept", "anvil wall".
std::string supply_words(const Supply& supply);
/// "You 2, Hard bot 1, 1 tied".
std::string score_words(const model::Score& score, const model::Lineup& lineup);
/// The first `count` moves in standard form, grouped into a turn of each player.
std::vector<std::string> rounds(const Game& game, int count);

}  // namespace connect4::ui
