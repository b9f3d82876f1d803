// What happens at a table. Each face tells it in its own way.
#pragma once

#include <string>

#include "model/seat.hpp"
#include "play/adviser.hpp"
#include "play/command.hpp"

namespace connect4::play {

using model::Seat;

struct News {
  enum class Kind : std::uint8_t {
    // These change the board.
    Began,
    Moved,
    Redone,
    Filled,
    Undone,
    Ended,  ///< For a reason that is not on the board.
    Arrived,
    // These do not.
    SetAside,  ///< An unfinished game has made way for a new one.
    Left,
    Returned,  ///< To a game that went on without them.
    CutOff,
    TermsDropped,  ///< The friend's release has no clocks or matches.
    Offered,
    Proved,  ///< The perfect bot has a forced win, in a game that it cannot solve outright.
    Agreed,
    Declined,
    Paused,
    Resumed,
    TimeLow,
    Hinted,
    Analysed,
    Judged,  ///< The report on a game is ready.
    Refused,
  };

  Kind kind;
  Seat by = Seat::One;
  Command command;               ///< The move made, or what was offered, answered or refused.
  Position before = Position();  ///< Of a move or a hint.
  bool inexact = false;          ///< A move of the perfect bot that it could not prove.
  Objection refusal = Objection::Explained;
  std::string cause;  ///< Of a forfeit or an explained refusal, as a phrase.
  std::optional<Advice> advice;

  bool changes_board() const { return kind <= Kind::Arrived; }
};

}  // namespace connect4::play
