#pragma once

#include <string_view>

namespace connect4 {

inline constexpr std::string_view version = "1.0.0";

}  // namespace connect4
