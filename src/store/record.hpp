// The text of a saved game.
#pragma once

#include <string>
#include <string_view>

#include "model/record.hpp"
#include "store/entries.hpp"

namespace connect4::store {

std::string format_record(const model::Record& record);
/// Throws FileError.
model::Record parse_record(std::string_view bytes);
/// As in "2026-12-25T05:46:52.123Z".
std::string timestamp_text(Timestamp time);
/// Throws BadValue.
Timestamp read_timestamp(const std::string& word);
/// The lines variant, size and connect.
std::string format_rules(const Rules& rules);
/// Throws FileError.
Rules read_rules(const Fields& fields);

}  // namespace connect4::store
