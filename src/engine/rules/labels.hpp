// What is written around a game: "Pop Out 7x6:" and "Moves:" when we share one, a record's tags,
// and the name of a program's variable.
#pragma once

#include <optional>
#include <string_view>

#include "connect4/rules.hpp"

namespace connect4 {

/// Takes a leading "Classic 8x8, line of 5:" off plain text. Throws BadGame if no such rules exist.
std::optional<Rules> take_named_rules(std::string_view& plain);
/// Without lines such as [Event "Club night"] at the top, or a leading "board =".
std::string_view without_heading(std::string_view plain);
/// What follows "Moves:" on the one line that starts so.
std::optional<std::string_view> labelled_moves(std::string_view plain);

}  // namespace connect4
