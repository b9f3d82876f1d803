#pragma once

#include "club/database.hpp"

namespace connect4::club {

/// Makes the tables, or brings them up to date. Refuses a database of a later version.
void settle_schema(Database& database);

}  // namespace connect4::club
