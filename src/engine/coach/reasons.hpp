// What the coach's parts share.
#pragma once

#include <array>
#include <functional>
#include <vector>

#include "connect4/chances.hpp"
#include "connect4/coach.hpp"
#include "engine/bot/search.hpp"

namespace connect4::coach {

// What can be seen in one position, without a search.

using Line = std::vector<Move>;

/// The player's threats that stand `gap` slots above the top of their column.
std::vector<Cell> threats_at(int gap, const Position& position, Player player);
bool is_threat(Cell cell, const Position& position, Player player);
/// The threats that the player would gain by a disc in this free cell.
std::vector<Cell> threats_from(Cell cell, const Position& position, Player player);
/// Two that can be played at once, or one that can with another on top of it.
bool has_two_threats(const Position& position, Player player);
bool in_column(const std::vector<Cell>& cells, int column);

/// Where a disc dropped in the column would land.
inline Cell landing(const Position& position, int column) {
  return {column, position.height(column)};
}

constexpr Cell above(Cell cell) {
  return {cell.column, cell.row + 1};
}

/// In half columns, so that a board of even width has two middle ones.
int off_centre(Move move, const Rules& rules);
/// The legal moves as a person would try them: wins, blocks and double threats, then the most
/// central. Of equally good moves, hints and lines both take the first.
std::vector<Move> natural_moves(const Position& position);

// Where the solver cannot go, the bot's search gives an opinion of each move, and proves some.

/// A prospect that is proved. `moves` is as in Prospect.
constexpr Prospect exact_prospect(Standing standing, int moves) {
  return {standing, true, moves, 100 * (static_cast<int>(standing) - 1)};
}

/// What a move leads to, given the solver's score for the position after it.
inline Prospect prospect_after(const Position& after, int score) {
  if (score == 0) return exact_prospect(Standing::Draw, 0);
  const int discs = moves_to_end(after, score);
  return score > 0 ? exact_prospect(Standing::Loss, (discs + 1) / 2)
                   : exact_prospect(Standing::Win, discs / 2 + 1);
}

/// Every legal move, the best first. The table is only working space.
Analysis estimate(const Game& game, std::uint64_t nodes, bot::Table& table,
                  const std::stop_token& stop);
/// To the end if the search proves a win, and otherwise a few likely moves.
Line likely_line(const Game& game, std::uint64_t nodes, bot::Table& table,
                 const std::stop_token& stop);

// Choosing the plainest reason for a move. Lines cost a search, so only the one that is told is
// ever asked for.

/// Gives a move of the position followed by best play, or the move alone after a stop request.
using LineAfter = std::function<Line(Move)>;

/// These are Coach::explain and Coach::follow.
Reason explain(const Game& game, Move move, const Analysis& analysis, const LineAfter& line_after);
Reason follow(const Game& game, Move move, const Analysis& analysis, const LineAfter& line_after);

// The chance of a move is a logistic function of what it leads to and of how the board then looks.
// Each rung of the ratings has weights of its own, which src/tools/chances.cpp fits.

inline constexpr std::size_t feature_count = 14;
/// One number for each feature: its value, or its weight.
using Features = std::array<double, feature_count>;

inline constexpr int chance_spacing = 400;
inline constexpr int chance_rungs =
    (highest_rating.value - lowest_rating.value) / chance_spacing + 1;
using ChanceWeights = std::array<Features, chance_rungs>;

/// For the player who makes the move, which must not end the game.
Features features_of(const Position& position, const Assessment& assessment);
/// The weight, or 0 if its sign would make a nearer win, or one more threat, count against a
/// player.
double plausible_weight(std::size_t feature, double weight);
/// From 0 to 1.
double expected_score(const Features& features, const Features& weights);

}  // namespace connect4::coach
