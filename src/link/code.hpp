// A game's code, as in "k3f9-x2mq-7b4d". The first group names the socket, and anyone on the
// machine can list it. The other two are the secret.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace connect4::link {

std::string new_code();
/// The code in its standard form, from any case and spacing; empty if it is not one.
std::optional<std::string> read_code(std::string_view typed);
std::string socket_name(const std::string& code);

}  // namespace connect4::link
