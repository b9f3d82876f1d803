#include "cli/public_keys.hpp"

#include <algorithm>

#include "cli/input.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace connect4::cli {
namespace {

constexpr std::size_t most_keys = 1000;

std::string_view take_key_word(std::string_view& line) {
  const std::string_view word = line.substr(0, line.find_first_of(" \t"));
  line = text::trim(line.substr(word.size()));
  return word;
}

bool is_made_of(std::string_view word, std::string_view besides_letters_and_digits) {
  return std::ranges::all_of(word, [&](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
           besides_letters_and_digits.find(c) != std::string_view::npos;
  });
}

PublicKey public_key_in(std::string_view line) {
  if (line.find("PRIVATE KEY") != line.npos && line.starts_with("---"))
    throw std::runtime_error("this is a private key, which must stay secret; give the .pub file");
  if (line.starts_with("---- BEGIN SSH2"))
    throw std::runtime_error("this key is in another form; convert it with ssh-keygen -i -f FILE");
  const std::string_view type = take_key_word(line);
  const std::string_view key = take_key_word(line);
  const bool is_type =
      type.starts_with("ssh-") || type.starts_with("ecdsa-") || type.starts_with("sk-");
  if (!is_type || !is_made_of(type, "-@."))
    throw std::runtime_error("a public key starts with its type, such as ssh-ed25519, not " +
                             text::quote(type));
  // The shortest kind of key, Ed25519, has 68 characters of base64.
  if (key.size() < 68 || key.size() % 4 != 0 || !is_made_of(key, "+/="))
    throw std::runtime_error("the key is damaged or cut short; it must be all on one line");
  return {std::string(type) + " " + std::string(key), text::printable(line)};
}

}  // namespace

std::vector<PublicKey> read_public_keys(const std::string& path) {
  Input input(Arguments{.given = {{"file", path}}});
  std::vector<PublicKey> keys;
  while (const std::optional<text::Line> line = input.next()) {
    const std::string_view words = text::trim(line->text);
    if (words.starts_with('#') || (words.empty() && !line->too_long)) continue;
    try {
      if (keys.size() == most_keys) throw std::runtime_error("there are over 1000 keys");
      keys.push_back(public_key_in(words));
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(path + ", line " + std::to_string(line->number) + ": " +
                               error.what());
    }
  }
  if (keys.empty()) throw std::runtime_error(path + " holds no public key");
  return keys;
}

}  // namespace connect4::cli
