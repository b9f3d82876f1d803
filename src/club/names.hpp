// Which names a member may take, and when two are the same.
#pragma once

#include <string>
#include <string_view>

namespace connect4::club {

inline constexpr std::string_view guest_word = "Guest";
inline constexpr std::string_view former_member = "Former member";

/// What is left of a name without case and spaces. Clubs store it, so it must never change.
std::string folded(std::string_view name);
/// Whether the program itself uses the name.
bool is_reserved(std::string_view name);
/// A typed name as it will be kept. Throws Refused if it is too long, shows nothing, or mixes
/// alphabets with letters that look alike.
std::string new_name(std::string_view typed);

}  // namespace connect4::club
