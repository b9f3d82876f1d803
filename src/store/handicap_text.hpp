// Handicaps as people type them, and as the config file keeps them.
#pragma once

#include "store/values.hpp"

namespace connect4::store {

/// "clock off, threats, starts", or "none".
std::string handicap_text(const model::Handicap& handicap);
/// The handicap, changed as the words say: any of "clock CLOCK|same", "threats [off]", "starts
/// [off]", "disc [off]" and "none". Throws BadValue.
model::Handicap read_handicap(std::string_view words, model::Handicap handicap = {});
/// One side's clock, which may be "off"; empty for "same", the game's. Throws BadValue.
std::optional<model::TimeControl> read_own_clock(std::string_view word);
/// Whether a handicap's words can begin with this one.
bool is_handicap_word(std::string_view word);

/// "handicap.mary%20ann".
std::string handicap_key(std::string_view name);
/// Empty if the key is not a handicap's.
std::optional<std::string> name_in_handicap_key(std::string_view key);

}  // namespace connect4::store
