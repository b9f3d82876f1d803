// What a player does in the kill test, and whether the club has kept it.
#pragma once

#include "club/visit.hpp"
#include "engine/rules/random.hpp"

namespace connect4::testing {

/// Does something at random. Gives a receipt, "KIND NUMBER DETAIL", or nothing if it did nothing.
std::string act_at_random(club::Visit& visit, Random& random,
                          const std::function<std::unique_ptr<club::Visit>()>& another);
/// Whether the club has what the receipt stands for.
bool is_kept(club::Act& act, std::string_view kind, std::int64_t number, const std::string& detail);

}  // namespace connect4::testing
