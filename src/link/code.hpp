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

/// An identity is a word that is the same at each of a person's logins, and tells them from others
/// who share their Unix user. A seat belongs to a key for good, and to a home while it is sat in.
std::string home_identity(const std::string& folder);
std::string key_identity(const std::string& digest);
bool is_key_identity(std::string_view identity);

}  // namespace connect4::link
