// The ways in which a game comes to be.
#pragma once

#include "connect4/notation.hpp"
#include "model/record.hpp"
#include "model/settings.hpp"

namespace connect4::play {

/// An empty board or a fair opening, as the terms ask, with full clocks.
model::Record first_game(const Rules& rules, const model::Lineup& lineup);
/// Plays on from a game brought from elsewhere. Whoever would have started is the side to move.
model::Record given_game(const Game& game, model::Lineup lineup);
/// The next game of the series, or the first of another if this one has decided a match.
model::Record game_after(const model::Record& record);
/// The rules to read a game by. Those remembered from the menu have nothing to do with a link.
Rules rules_for(std::string_view written, const Rules& remembered, const Rules& asked = {});
/// A pasted game that only other rules can read.
struct OtherRules : BadGame {
  OtherRules(const BadGame& error, const Rules& others);

  std::string cause;  ///< Why the remembered ones cannot.
  Rules rules;
};
/// Reads what a player has pasted. Throws BadGame, which may be OtherRules.
Reading read_pasted(std::string_view written, const Rules& remembered);
/// A new game between the same players, from after `count` moves of this one.
model::Record branch_of(const model::Record& record, int count);

}  // namespace connect4::play
