// Games as text: "4453", "4453p4". Columns count from 1, and a tenth is written 0.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "connect4/game.hpp"

namespace connect4 {

/// The standard form.
std::string to_string(Move move);
std::string to_string(std::span<const Move> moves);
std::string to_string(const Game& game);

/// Reads one move in the standard form.
std::optional<Move> parse_move(std::string_view text);

/// Longer texts are refused unread.
inline constexpr std::size_t max_game_text = 1'000'000;

/// What the leftmost column is called, where columns are written as digits.
enum class Numbering : std::uint8_t { FromOne, FromZero };

/// Reads a game in UTF-8, in any of the forms that connect4(6) lists: with spaces or punctuation,
/// as column letters or cells, as a numbered list, or as a link. Throws BadGame.
Game parse_game(std::string_view text, const Rules& rules = {},
                Numbering numbering = Numbering::FromOne);

}  // namespace connect4
