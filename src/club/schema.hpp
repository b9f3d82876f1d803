#pragma once

#include "club/attendance.hpp"
#include "club/database.hpp"

namespace connect4::club {

/// 0 before there are tables. Refuses a later version than this program's, so each
/// transaction asks: a later program may upgrade the club at any time.
std::size_t schema_version(Database& database);
/// Makes the tables, or brings them up to date in one transaction. After a refusal the database
/// must be closed.
void settle_schema(Database& database, const Attendance& attendance);

}  // namespace connect4::club
