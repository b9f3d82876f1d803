// SSH public keys: reading them, and letting one in for a game.
#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "link/link.hpp"
#include "os/process.hpp"
#include "store/stores.hpp"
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

// host --invite. A game's lines stand first in authorized_keys, where they can be put and taken
// away without touching the end of any other line.

/// The comment of each line, before its game's name.
constexpr std::string_view invitation_mark = "connect4-invitation-";
constexpr std::size_t most_invited = 20;

/// sshd reads it in the machine's time zone, whatever the user's is.
std::string expiry_option() {
  constexpr std::chrono::hours lifetime{3};
  const os::Finished date = os::run("unset TZ; date +%Y-%m-%dT%H:%M:00.000Z");
  if (date.status != 0) throw Error("cannot tell the time, without the program date");
  const Timestamp now = store::read_timestamp(std::string(text::trim(date.output)));
  std::string end = store::timestamp_text(now + lifetime);
  for (const char mark : {'-', 'T', ':'}) std::erase(end, mark);
  return "expiry-time=\"" + end.substr(0, 12) + '"';
}

/// A system may listen on sshd's behalf, and start it only when someone calls.
bool seems_to_run_sshd() {
  return !os::environment_variable("SSH_CONNECTION").empty() ||
         os::run(
             "grep -qsx sshd /proc/[0-9]*/comm || grep -qs ':0016 [0:]* 0A' /proc/net/tcp* || "
             "netstat -an | grep -q '[.]22 .*LISTEN'")
                 .status == 0;
}

/// Without this game's lines, and those left by a host that was killed.
std::string without_invitations(std::string_view bytes, const std::string& game) {
  std::string kept;
  while (!bytes.empty()) {
    const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1);
    bytes.remove_prefix(line.size());
    const std::vector<PublicKey> keys = authorized_keys_in(line);
    if (!keys.empty() && keys[0].comment.starts_with(invitation_mark) &&
        keys[0].has_option("expiry-time")) {
      const std::string name = keys[0].comment.substr(invitation_mark.size());
      if (name == game || !link::reach_host(name, std::nullopt)) continue;
    }
    kept += line;
  }
  return kept;
}

std::vector<PublicKey> keys_for(const model::Link& link, const std::string& game,
                                const std::string& program) {
  const std::string store =
      std::filesystem::absolute(os::Folders::from_environment().state + "/invited");
  const Arguments kiosk{.program = program,
                        .given = {{"store", store}, {"game", game}, {"players", "8"}}};
  const std::string expiry = expiry_option();
  std::vector<PublicKey> keys;
  for (const std::string& line : link.invited) {
    PublicKey key = read_public_key(line, KeyOwner::Friend);
    key.options.push_back(expiry);
    key.comment = std::string(invitation_mark) + game;
    keys.push_back(kiosk_key(key, kiosk));
  }
  return keys;
}

/// The user's own, which goes again if it was made only for invitations.
struct AuthorizedKeys {
  store::Warnings& warnings;
  std::string folder = os::environment_variable("HOME") + "/.ssh";
  std::string path = folder + "/authorized_keys";
  bool has_made_file = false;

  void rewrite(const std::string& game, const std::vector<PublicKey>& keys) try {
    if (!keys.empty()) os::make_folder(folder);
    const os::FileLock lock(folder, std::chrono::seconds(5));
    if (lock.is_contested()) throw lock.error();
    const std::optional<std::string> before = os::read_file(path, 16 << 20);
    const std::string others = without_invitations(before.value_or(""), game);
    const std::vector<PublicKey> present = authorized_keys_in(others);
    std::string lines;
    for (const PublicKey& key : keys) {
      const auto same = std::ranges::find(present, key.base64, &PublicKey::base64);
      if (same == present.end()) {
        lines += key.line() + "\n";
      } else {
        warnings.add("that key is already in ~/.ssh/authorized_keys, so nothing was added" +
                     std::string(same->comment.starts_with(invitation_mark)
                                     ? "; it leads to another game until you leave that"
                                     : ""));
      }
    }
    if (!before) has_made_file = !std::filesystem::is_symlink(path);
    if (has_made_file && lines.empty() && others.empty()) return os::remove_all(path);
    if (lines + others != before.value_or("")) os::write_file(path, lines + others);
  } catch (const os::FileError& error) {
    throw Error("cannot change " + path + ": " + error.what());
  }
};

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

std::vector<std::string> keys_to_invite(const std::string& path) {
  std::vector<std::string> lines;
  for (PublicKey& key : read_public_keys(path, KeyOwner::Friend)) {
    key.comment.clear();
    if (std::ranges::count(lines, key.line()) == 0) lines.push_back(key.line());
  }
  if (lines.size() > most_invited)
    throw Error(path + " has over 20 keys; for a team, see connect4-hosting(7)");
  return lines;
}

std::function<void(const model::Link&, bool)> doorkeeper(const Arguments& arguments,
                                                         store::Warnings& warnings) {
  return [program = arguments.program, file = AuthorizedKeys{warnings}](const model::Link& link,
                                                                        bool is_open) mutable {
    if (os::environment_variable("HOME").empty()) throw Error("an invitation needs HOME to be set");
    const std::string game = link::game_name(link::checked_code(link.code));
    file.rewrite(game, is_open ? keys_for(link, game, program) : std::vector<PublicKey>());
    if (is_open && !seems_to_run_sshd()) {
      file.warnings.add(
          "this machine seems to run no sshd; install openssh-server and run sudo "
          "systemctl start ssh, or on a Mac turn on Remote Login");
    }
  };
}

}  // namespace connect4::cli
