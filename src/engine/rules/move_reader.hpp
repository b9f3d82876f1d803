// Plays the words of a game, whichever way they name the columns.
#pragma once

#include <span>
#include <string_view>

#include "connect4/notation.hpp"

namespace connect4 {

/// Throws Error, with the game left just before the move at fault.
void play_words(std::span<const std::string_view> words, Numbering numbering, Game& game);

}  // namespace connect4
