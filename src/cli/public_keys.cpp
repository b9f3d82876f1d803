#include "cli/commands.hpp"

#include <algorithm>
#include <stdexcept>

#include "cli/input.hpp"
#include "os/process.hpp"
#include "text/text.hpp"

namespace connect4::cli {
namespace {

constexpr std::size_t most_keys = 1000;
constexpr std::size_t longest_key = 8000;

/// Those of sshd(8), which passes over a line that has any other.
constexpr std::string_view key_options =
    " restrict cert-authority command= environment= expiry-time= from= permitlisten= permitopen= "
    "principals= tunnel= agent-forwarding no-agent-forwarding port-forwarding no-port-forwarding "
    "pty no-pty touch-required no-touch-required user-rc no-user-rc verify-required "
    "no-verify-required x11-forwarding no-x11-forwarding ";

/// "from" for From="10.*".
std::string option_name(std::string_view option) {
  return text::lower(option.substr(0, option.find('=')));
}

bool is_key_type(std::string_view word) {
  return word.starts_with("ssh-") || word.starts_with("ecdsa-") || word.starts_with("sk-") ||
         word.starts_with("rsa-");
}

PublicKey key_on_line(std::string_view line, long long number) {
  PublicKey key{.line_number = number};
  std::string_view options = is_key_type(line) ? "" : take_until(line, " \t");
  while (!options.empty()) key.options.emplace_back(take_until(options, ","));
  key.type = take_until(line, " \t");
  key.base64 = take_until(line, " \t\r");
  key.comment = text::printable(text::trim(line));
  return key;
}

void check_options(const PublicKey& key) {
  for (const std::string& option : key.options) {
    const bool has_value =
        option.find("=\"") == option_name(option).size() && option.ends_with('"');
    const std::string form = has_value ? option_name(option) + "=" : text::lower(option);
    if (option.ends_with('=') || key_options.find(" " + form + " ") == key_options.npos)
      throw std::runtime_error(text::quote(option) +
                               " is neither a key's type nor an option of sshd");
  }
  if (key.has_option("principals") && !key.has_option("cert-authority"))
    throw std::runtime_error("principals= goes only with cert-authority");
}

void check_form(const PublicKey& key) {
  if (key.line().starts_with("---") && key.line().find("PRIVATE KEY") != std::string::npos)
    throw std::runtime_error("this is a private key, which must stay secret; give the .pub file");
  if (key.line().starts_with("---- BEGIN SSH2"))
    throw std::runtime_error("this key is in another form; convert it with ssh-keygen -i -f FILE");
  check_options(key);
  if (key.type.find("-cert-") != std::string::npos)
    throw std::runtime_error("this is a certificate, which admits nobody; give the key's own .pub");
  if (key.type == "ssh-dss") throw std::runtime_error("sshd no longer admits DSA keys");
  // The base64 of every key starts so.
  if (key.comment.find(" AAAA") != std::string::npos)
    throw std::runtime_error("a second key is on this line, where sshd takes it for a comment");
}

/// ssh-keygen reads a key with sshd's own code, which checks its arithmetic too.
void check_soundness(const PublicKey& key) {
  constexpr int not_found = 127;
  const std::string value = key.value();
  const bool is_plain = value.size() < longest_key && value.find('\'') == std::string::npos;
  const int status =
      is_plain ? os::run("printf '%s\\n' '" + value + "' | ssh-keygen -l -f -").status : 1;
  if (status == not_found) throw std::runtime_error("checking a key needs OpenSSH's ssh-keygen");
  if (status != 0)
    throw std::runtime_error("the key is damaged or cut short; it must be all on one line");
}

void check_key(const PublicKey& key, KeyOwner owner) {
  check_form(key);
  check_soundness(key);
  for (const std::string& name : text::words_for(key.options, option_name)) {
    if (owner == KeyOwner::Friend && name != "from" && name != "expiry-time")
      throw std::runtime_error("an invitation cannot have the option " + name);
  }
}

}  // namespace

std::string_view take_until(std::string_view& line, std::string_view ends) {
  std::size_t at = 0;
  for (bool is_quoted = false; at < line.size() && (is_quoted || ends.find(line[at]) == ends.npos);
       ++at) {
    if (line[at] == '"' && (at == 0 || line[at - 1] != '\\')) is_quoted = !is_quoted;
  }
  const std::string_view word = line.substr(0, at);
  line.remove_prefix(std::min(line.size(), line.find_first_not_of(ends, at)));
  return word;
}

std::string PublicKey::line() const {
  return std::string(text::trim(text::join(options, ",") + " " + value() + " " + comment));
}

bool PublicKey::has_option(std::string_view name) const {
  return std::ranges::find(options, name, option_name) != options.end();
}

std::vector<PublicKey> authorized_keys_in(std::string_view bytes) {
  std::vector<PublicKey> keys;
  long long number = 0;
  for (std::string_view line : text::split(bytes, '\n')) {
    ++number;
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t")));
    const PublicKey key = key_on_line(line, number);
    if (!line.starts_with('#') && is_key_type(key.type)) keys.push_back(key);
  }
  return keys;
}

PublicKey read_public_key(std::string_view line, KeyOwner owner) {
  PublicKey key = key_on_line(line, 0);
  check_key(key, owner);
  return key;
}

std::vector<PublicKey> read_public_keys(const std::string& path, KeyOwner owner) {
  Input input(Arguments{.given = {{"file", path}}});
  std::vector<PublicKey> keys;
  while (const std::optional<text::Line> line = input.next()) {
    const std::string_view words = text::trim(line->text);
    if (words.starts_with('#') || (words.empty() && !line->too_long)) continue;
    if (keys.size() == most_keys) throw std::runtime_error(path + " has over 1000 keys");
    keys.push_back(key_on_line(words, line->number));
    if (line->too_long) break;
  }
  if (keys.empty()) throw std::runtime_error(path + " holds no public key");
  for (const PublicKey& key : keys) {
    try {
      check_key(key, owner);
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(path + ", line " + std::to_string(key.line_number) + ": " +
                               error.what());
    }
  }
  return keys;
}

}  // namespace connect4::cli
