// How much a player keeps, as a kiosk counts it: in blocks of 4 KB, of which a game takes one.
#pragma once

#include <cstddef>
#include <string>

namespace connect4::store {

inline constexpr std::size_t block_kilobytes = 4;

/// The blocks that a file of so many bytes takes.
std::size_t blocks_for(std::size_t bytes);
/// Those of the games and the studies together.
std::size_t blocks_in_use(const std::string& state_folder);

}  // namespace connect4::store
