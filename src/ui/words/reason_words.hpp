// The coach's reasons, as a person would give them.
#pragma once

#include <array>
#include <string>

#include "connect4/coach.hpp"
#include "model/record.hpp"

namespace connect4::ui {

/// What the first and the second player are called. "You" is spoken to.
using PlayerNames = std::array<std::string, 2>;

inline PlayerNames names_of(const model::Lineup& lineup) {
  return {lineup.name(lineup.seat_of(Player::First)), lineup.name(lineup.seat_of(Player::Second))};
}

/// The reason for this move of the position, to follow a sentence about the move: "It builds
/// Yellow's winning slot at column 5 row 2.", or of another move, "Column 3 would make two...".
std::string reason_words(const Position& position, Move move, const Reason& reason,
                         const PlayerNames& names);
/// The same on its own: "Column 3 makes two threats at once...". The idea must not be None.
std::string named_reason_words(const Position& position, const Reason& reason,
                               const PlayerNames& names);
/// The hint, and what the reason adds to it.
std::string hint_words(const Position& position, const Hint& hint, const Reason& reason,
                       const PlayerNames& names);
/// "two threats at once"; empty for Idea::None.
std::string idea_words(Idea idea);

}  // namespace connect4::ui
