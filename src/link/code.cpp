#include "link/code.hpp"

#include "store/values.hpp"

namespace connect4::link {
namespace {

constexpr std::size_t group = 4;

std::string grouped(const std::string& letters) {
  return letters.substr(0, group) + "-" + letters.substr(group, group) + "-" +
         letters.substr(2 * group);
}

}  // namespace

std::string new_code() {
  return grouped(store::random_word(3 * group));
}

std::optional<std::string> read_code(std::string_view typed) {
  std::string letters = text::lower(text::trim(typed));
  std::erase_if(letters, [](char c) { return c == '-' || c == ' '; });
  const bool plain =
      letters.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz") == std::string::npos;
  return plain && letters.size() == 3 * group ? std::optional(grouped(letters)) : std::nullopt;
}

std::string socket_name(const std::string& code) {
  return "connect4/" + code.substr(0, group);
}

std::string home_identity(const std::string& folder) {
  return "home-" + std::to_string(std::hash<std::string>()(folder));
}

std::string key_identity(const std::string& digest) {
  return "key-" + digest;
}

bool is_key_identity(std::string_view identity) {
  return identity.starts_with("key-");
}

}  // namespace connect4::link
