#pragma once

#include <string_view>

namespace connect4 {

/// The version of these headers.
inline constexpr std::string_view version = "2.0.0";

/// The version of the library that the program is running with, which may be a later one.
std::string_view library_version();

}  // namespace connect4
