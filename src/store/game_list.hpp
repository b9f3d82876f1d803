// Lists of the saved games, read from their files. Unusable ones are left out with a warning.
#pragma once

#include <stop_token>

#include "model/record.hpp"
#include "store/game_files.hpp"
#include "store/warnings.hpp"

namespace connect4::store {

/// Newest first. Incomplete if it is stopped.
std::vector<model::Summary> list_games(const GameFiles& files, Warnings& warnings,
                                       const std::stop_token& stop = {});
/// The same, of only the files that were written last, which is quick however many there are.
std::vector<model::Summary> list_last_written(const GameFiles& files, Warnings& warnings);

}  // namespace connect4::store
