#pragma once

#include "club/club.hpp"

namespace connect4::club {

/// Checks the file and each row, plays every game through, and counts the ratings again from the
/// results. Gives a phrase for each thing that is wrong.
std::vector<std::string> audit(Act& act);

}  // namespace connect4::club
