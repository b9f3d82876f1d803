// Clears a written game of everything that only comes from how it was typed, saved or sent.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace connect4 {

/// Stands for any character that has no ASCII twin.
inline constexpr char foreign_character = '\x7f';

/// Lower-case ASCII without comments, from UTF-8.
std::string plain_game_text(std::string_view text);
/// The moves in a link such as https://connect4.gamesolver.org/?pos=4453, if the text is one.
std::optional<std::string_view> moves_in_link(std::string_view plain_text);

}  // namespace connect4
