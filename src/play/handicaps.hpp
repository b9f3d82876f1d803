// Giving handicaps to the people at this keyboard.
#pragma once

#include "play/session.hpp"

namespace connect4::play {

/// Those who have not left.
std::vector<std::string> people_in(const model::Tournament& tournament);
/// The tournament's entrants while it is being played, or else the two of hot-seat.
std::vector<std::string> people_here(const Session& session);
/// Remembers it. It applies to the game on the table only if nobody has moved in that yet.
void give_handicap(Session& session, std::string_view name, const model::Handicap& handicap);

}  // namespace connect4::play
