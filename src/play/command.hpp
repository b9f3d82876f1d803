// What a player may ask of a table, and why it may say no.
#pragma once

#include <cstdint>

#include "connect4/types.hpp"

namespace connect4::play {

enum class Verb : std::uint8_t {
  Move,
  Fill,  ///< Finishes a set-up at random.
  Undo,
  Redo,
  NewGame,
  StepUp,  ///< Starts on the level that the end of a game has suggested.
  Resign,
  Abort,
  Claim,  ///< The win, from an opponent who has left the clock running.
  OfferDraw,
  Adjourn,
  Agree,
  Decline,
  Pause,  ///< Or goes on, after a pause.
  Hint,
  ShowMe,   ///< As Review, it only counts as help: the face then opens it.
  Analyse,  ///< Turns the analysis on or off.
  Review,
};

struct Command {
  Verb verb = Verb::Move;
  Move move;
};

enum class Objection : std::uint8_t {
  Explained,  ///< By the rules or the club, in their own words.
  GameOver,
  GameOn,
  TournamentOver,
  NotYourTurn,
  NoSetUp,
  NothingToUndo,
  NothingToRedo,
  NothingToReview,
  NothingAsked,
  AlreadyAsked,
  NotHere,  ///< There is no such thing against this opponent.
  Watching,
  CoachOff,
  Paused,
  Away,
  NoAnswer,
};

}  // namespace connect4::play
