// A summary as the index keeps it: bytes for this machine alone, and quick to read.
#pragma once

#include "model/record.hpp"

namespace connect4::store {

/// Raise it with any change to the packing, or to what a file's summary is.
inline constexpr std::uint64_t packing_version = 1;

/// Appends to `bytes`.
void pack(model::Summary summary, std::string& bytes);
/// Throws std::runtime_error unless the bytes came from pack().
model::Summary unpack(std::string_view bytes);

}  // namespace connect4::store
