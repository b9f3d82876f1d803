// What happens at a table. Each face tells it in its own way.
#pragma once

#include <algorithm>
#include <string>

#include "model/seat.hpp"
#include "play/adviser.hpp"
#include "play/command.hpp"

namespace connect4::play {

using model::Seat;

struct News {
  enum class Kind : std::uint8_t {
    Began,
    Moved,
    Redone,
    Filled,
    Undone,
    Ended,  ///< For a reason that is not on the board.
    Arrived,
    SetAside,  ///< An unfinished game has made way for a new one.
    Left,
    Returned,   ///< To a game that went on without them.
    Claimable,  ///< They have been gone so long that the win may be claimed.
    CutOff,
    OlderCaller,  ///< A friend was turned away for their version.
    NewerCaller,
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

  bool is_any_of(std::initializer_list<Kind> kinds) const {
    return std::ranges::find(kinds, kind) != kinds.end();
  }
  bool changes_board() const {
    using enum Kind;
    return is_any_of({Began, Moved, Redone, Filled, Undone, Ended, Arrived});
  }
  /// Whether what the game waits for may have changed.
  bool changes_wait() const {
    using enum Kind;
    return changes_board() || is_any_of({Left, Returned, CutOff, Offered});
  }
  /// Whether it is only the table's answer to the player, or its clock.
  bool is_from_table() const {
    using enum Kind;
    return is_any_of({Paused, Resumed, TimeLow, Hinted, Analysed, Judged, Refused});
  }
};

}  // namespace connect4::play
