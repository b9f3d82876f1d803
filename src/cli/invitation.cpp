// host --invite. A game's lines stand first in authorized_keys, where they can be put and taken
// away without touching the end of any other line.
#include <algorithm>
#include <filesystem>

#include "cli/commands.hpp"
#include "link/link.hpp"
#include "os/process.hpp"
#include "store/stores.hpp"
#include "text/text.hpp"

namespace connect4::cli {
namespace {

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
