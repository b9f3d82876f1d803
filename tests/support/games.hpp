// Games that several tests need.
#pragma once

#include <string_view>

namespace connect4::testing {

inline constexpr std::string_view drawn_game = "754561567642225465617713563432271373423411";
inline constexpr std::string_view pop_ten_setup = "152637415263741526374152637415263741526374";

}  // namespace connect4::testing
