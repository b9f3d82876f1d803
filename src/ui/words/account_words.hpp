// A member's own name and keys in words, for both faces.
#pragma once

#include "club/keys.hpp"

namespace connect4::ui {

/// "ssh-ed25519 ...8Hq2Lw0Zk1Tb", with enough of its end to find it in a .pub file; "user ann".
std::string key_words(const club::MemberKey& key);
/// What to do with a new code.
std::string link_advice();
std::string linked_words(const club::Person& member, bool is_kiosk);
/// The code, if the line is a whole "link XXXX-XXXX-XXXX", in either case.
std::optional<std::string> link_code_in(std::string_view line);

}  // namespace connect4::ui
