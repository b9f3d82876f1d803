// Lists of the games on the shelves, newest first. Unusable files are left out.
#pragma once

#include <stop_token>

#include "model/record.hpp"
#include "store/shelves.hpp"
#include "store/warnings.hpp"

namespace connect4::store {

bool is_newer(const model::Summary& a, const model::Summary& b);

std::vector<model::Summary> all_games(const Shelves& shelves, Warnings& warnings,
                                      const std::stop_token& stop);
std::vector<model::Summary> newest_games(const Shelves& shelves, std::size_t most,
                                         Warnings& warnings);
std::vector<model::Summary> games_with_code(const Shelves& shelves, const std::string& code);

}  // namespace connect4::store
