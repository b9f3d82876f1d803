// What must be true of each row of the club's tables, as far as SQL can say it.
#pragma once

#include "club/database.hpp"

namespace connect4::club {

/// A phrase for each row that has a value of the wrong type, refers to a row that is not there, or
/// breaks a rule. When there is none, every row is safe to read.
std::vector<std::string> faults_in_rows(Database& db);

}  // namespace connect4::club
