#include "cli/commands.hpp"

#include <fnmatch.h>
#include <glob.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <stdexcept>
#include <utility>
#include <vector>

#include "cli/input.hpp"
#include "club/acts.hpp"
#include "os/files.hpp"
#include "os/process.hpp"
#include "store/values.hpp"
#include "text/text.hpp"

namespace connect4::cli {
namespace {

namespace fs = std::filesystem;

/// All that a visitor could do besides playing is off. The last two lines free the place of a
/// visitor whose link has died.
constexpr std::string_view sshd_limits = R"(    AuthenticationMethods publickey
    ExposeAuthInfo yes
    AcceptEnv LANG LC_* NO_COLOR
    DisableForwarding yes
    AllowAgentForwarding no
    AllowStreamLocalForwarding no
    AllowTcpForwarding no
    X11Forwarding no
    PermitTunnel no
    PermitUserRC no
    PermitTTY yes
    MaxSessions 1
    ClientAliveInterval 15
    ClientAliveCountMax 3
)";

/// One word to a shell, and one line to sshd.
std::string shell_word(const std::string& word) {
  if (text::printable(word) != word)
    throw UsageError(text::quote(word) + " has a character that cannot stand in a command");
  return text::shell_word(word);
}

/// sshd's own quotes.
std::string sshd_word(std::string_view word) {
  return '"' + text::replaced(word, "\"", R"(\")") + '"';
}

/// A command that sshd runs has a short PATH, so it needs this program's whole path.
fs::path program_path(const Arguments& arguments) {
  if (arguments.program.find('/') == std::string::npos) {
    const std::string folders = os::environment_variable("PATH");
    for (const std::string_view folder : text::split(folders, ':')) {
      const fs::path candidate = fs::path(folder) / arguments.program;
      if (access(candidate.c_str(), X_OK) == 0 && !fs::is_directory(candidate))
        return fs::canonical(candidate);
    }
  }
  return fs::weakly_canonical(arguments.program);
}

/// An account, as far as it exists yet.
struct Account {
  std::string name;
  uid_t user = 0;
  std::string home;

  explicit Account(std::string account) : name(std::move(account)) {
    const passwd* entry = getpwnam(name.c_str());
    user = entry != nullptr ? entry->pw_uid : static_cast<uid_t>(-1);
    if (entry != nullptr) home = entry->pw_dir;
  }

  /// By name with "-Gn", and by number with "-G".
  std::vector<std::string> groups(const std::string& form) const {
    return store::words_of(text::trim(os::run("id " + form + " -- " + name).output));
  }

  /// `access` is S_IROTH or S_IXOTH.
  bool can_use(fs::path path, mode_t access) const {
    const std::vector<std::string> numbers = groups("-G");
    for (; user != 0 && path.has_relative_path(); path = path.parent_path(), access = S_IXOTH) {
      struct stat status {};
      stat(path.c_str(), &status);
      const bool is_member = std::ranges::count(numbers, std::to_string(status.st_gid)) > 0;
      const int shift = status.st_uid == user ? 6 : is_member ? 3 : 0;
      if ((status.st_mode & (access << shift)) == 0) return false;
    }
    return true;
  }
};

std::string contents(const std::string& path) try {
  return os::read_file(path, 16 << 20).value_or("");
} catch (const os::FileError& error) {
  throw std::runtime_error("cannot check " + path + ": " + error.what());
}

/// The file that our output is to follow, in which sshd obeys whatever comes first.
struct Earlier {
  std::string path;
  std::string bytes;
  bool is_output = false;

  /// That of `>>`. A pipe, a terminal or a new file is taken to be on its way to the usual one.
  explicit Earlier(std::string usual) : path(std::move(usual)) {
    std::error_code unknown;
    const fs::path output = fs::canonical("/dev/stdout", unknown);
    is_output = fs::is_regular_file(output, unknown) && !fs::is_empty(output, unknown) &&
                !output.string().starts_with("/dev/fd/");
    if (is_output) path = output;
    bytes = contents(path);
  }
};

std::string place(const std::string& path, long long line) {
  return path + ", line " + std::to_string(line);
}

/// Without a line end of its own first, it would join a last line that has none.
void print_for_appending(const std::string& lines) {
  if (!lines.empty()) print("\n" + lines);
}

/// The lines of the keys that the file lacks. Throws if it has one in another form.
std::string lines_to_add(const std::vector<PublicKey>& keys, const Earlier& file) {
  const std::vector<PublicKey> present = authorized_keys_in(file.bytes);
  std::string lines;
  for (const PublicKey& key : keys) {
    const auto first = std::ranges::find_if(present, [&key](const PublicKey& other) {
      return other.base64 == key.base64 &&
             other.has_option("cert-authority") == key.has_option("cert-authority");
    });
    if (first != present.end() && first->options != key.options) {
      throw std::runtime_error(place(file.path, first->line_number) +
                               " has this key already, and sshd would obey that line; delete it "
                               "first");
    }
    if (first == present.end() || !file.is_output) lines += key.line() + "\n";
  }
  return lines;
}

/// A line of sshd_config.
struct Directive {
  std::string place;
  std::vector<std::string> words;  ///< The first is in lower case.
  bool is_in_block = false;
};

std::vector<std::string> directive_words(std::string_view line) {
  line = text::trim(line);
  std::vector<std::string> words = {text::lower(take_until(line, " \t="))};
  while (!line.empty() && !line.starts_with('#') && !words[0].starts_with('#'))
    words.emplace_back(take_until(line, " \t="));
  for (std::string& word : words) std::erase(word, '"');
  return words;
}

bool matches(const std::vector<std::string>& names, std::string_view patterns) {
  bool is_found = false;
  for (const std::string_view pattern : text::split(patterns, ',')) {
    const bool is_negated = pattern.starts_with('!');
    const std::string shape(pattern.substr(is_negated ? 1 : 0));
    for (const std::string& name : names) {
      if (fnmatch(shape.c_str(), name.c_str(), 0) != 0) continue;
      if (is_negated) return false;
      is_found = true;
    }
  }
  return is_found;
}

/// A condition on the address or the port holds for some visitor.
bool may_apply(const std::vector<std::string>& match, const Account& account) {
  for (std::size_t at = 1; at + 1 < match.size(); at += 2) {
    const std::string condition = text::lower(match[at]);
    if (condition == "user" && !matches({account.name}, match[at + 1])) return false;
    if (condition == "group" && !matches(account.groups("-Gn"), match[at + 1])) return false;
  }
  return true;
}

std::vector<std::string> included_files(const std::vector<std::string>& include) {
  std::vector<std::string> files;
  for (std::size_t at = 1; at < include.size(); ++at) {
    glob_t found{};
    if (glob((fs::path("/etc/ssh") / include[at]).c_str(), 0, nullptr, &found) == 0)
      files.insert(files.end(), found.gl_pathv, found.gl_pathv + found.gl_pathc);
    globfree(&found);
  }
  return files;
}

/// Those that can apply to the account, in the order that sshd meets them.
std::vector<Directive> directives_for(const Account& account, const std::string& path,
                                      std::string_view bytes, bool is_in_block = false,
                                      int depth = 0) {
  if (depth > 16) throw std::runtime_error(path + " includes itself");
  std::vector<Directive> directives;
  bool applies = true;
  long long number = 0;
  for (const std::string_view line : text::split(bytes, '\n')) {
    const std::vector<std::string> words = directive_words(line);
    ++number;
    if (words[0] == "match") {
      is_in_block = true;
      applies = may_apply(words, account);
    } else if (applies && words[0] == "include") {
      for (const std::string& file : included_files(words)) {
        for (const Directive& each :
             directives_for(account, file, contents(file), is_in_block, depth + 1))
          directives.push_back(each);
      }
    } else if (applies && words.size() > 1) {
      directives.push_back({place(path, number), words, is_in_block});
    }
  }
  return directives;
}

/// A block outranks the general settings, but not an earlier block.
void refuse_if_outranked(const std::vector<Directive>& ours, const std::vector<Directive>& earlier,
                         const Account& account) {
  for (const Directive& theirs : earlier) {
    const std::string& keyword = theirs.words[0];
    if (!theirs.is_in_block && keyword == "forcecommand" &&
        std::ranges::count(theirs.words, "kiosk") > 0) {
      throw std::runtime_error(theirs.place +
                               " makes a kiosk of every account, as when its Match " +
                               "line has joined a comment; delete that block first");
    }
    const auto own = std::ranges::find(ours, keyword, [](const auto& one) { return one.words[0]; });
    const bool differs =
        own != ours.end() ? own->words != theirs.words : keyword == "authorizedkeysfile";
    if (theirs.is_in_block && differs) {
      throw std::runtime_error(theirs.place + " already sets " + keyword + " for " + account.name +
                               ", and sshd would obey that; delete its Match block first, or " +
                               "make it leave " + account.name + " out");
    }
  }
}

/// Throws unless sshd, which reads the file itself and as the account, would admit all its keys.
void check_for_sshd(const std::string& file, const Account& account, bool has_strict_modes) {
  const std::vector<PublicKey> seen = authorized_keys_in(contents(file));
  for (const PublicKey& key : read_public_keys(file)) {
    const auto same = std::ranges::find(seen, key.base64, &PublicKey::base64);
    if (same != seen.end() && same->options == key.options) continue;
    throw std::runtime_error(place(file, key.line_number) +
                             ": sshd cannot read a byte-order mark " +
                             "or UTF-16; connect4 kiosk keys FILE prints a plain copy");
  }
  if (!account.can_use(fs::canonical(file), S_IROTH))
    throw std::runtime_error(account.name + " cannot read " + file + ", so it would admit nobody");
  for (fs::path path = fs::canonical(file); has_strict_modes; path = path.parent_path()) {
    struct stat status {};
    stat(path.c_str(), &status);
    if ((status.st_uid != 0 && status.st_uid != account.user) ||
        (status.st_mode & (S_IWGRP | S_IWOTH)) != 0) {
      throw std::runtime_error("sshd would not trust " + file + ", since others than root and " +
                               account.name + " can change " + path.string());
    }
    if (path == account.home || !path.has_relative_path()) break;
  }
}

/// The way that this login came, or else the machine's name. `account` is empty or ends in '@'.
std::string ssh_to(const Arguments& arguments, const std::string& account) {
  if (arguments.has("address")) return "ssh -t " + *arguments.text("address");
  const std::string connection = os::environment_variable("SSH_CONNECTION");
  if (const auto parts = text::split(connection, ' '); parts.size() == 4) {
    const std::string port = parts[3] == "22" ? "" : "-p " + std::string(parts[3]) + " ";
    return "ssh -t " + port + account + std::string(parts[2]);
  }
  std::array<char, 256> name{};
  gethostname(name.data(), name.size() - 1);
  return "ssh -t " + account + name.data();
}

/// What a friend types to come into this account, such as "ssh -t play@example.org".
std::string ssh_to_account(const Arguments& arguments) {
  return ssh_to(arguments, club::Identity::of_this_user().usual_name + "@");
}

/// The same place, as join takes it.
std::string destination_of(const std::string& ssh_command) {
  const std::vector<std::string_view> words = text::split(ssh_command, ' ');
  std::string place(words.back());
  const auto port = std::ranges::find(words, "-p");
  if (words.end() - port < 3) return place;
  if (place.find(':') != std::string::npos) place.insert(place.find('@') + 1, "[").append("]");
  return text::shell_word("ssh://" + place + ":" + std::string(port[1]));
}

/// `program` is what the friend's ssh runs here, with a space after it.
std::vector<play::Invitation> invitations_by(const std::string& ssh, const std::string& program) {
  return {{"From another machine", "connect4 join " + destination_of(ssh)},
          {"From one without connect4", ssh + " " + program + "join"}};
}

/// This program as a kiosk, with those of the options that a kiosk takes.
std::string kiosk_command(const Arguments& arguments) {
  arguments.get("theme", store::read_theme);
  std::string command = shell_word(program_path(arguments)) + " kiosk";
  for (const Option& option : options()) {
    const std::string name = option.name;
    if (!arguments.has(name) || name == "open" || name == "user") continue;
    const std::string value = *arguments.text(name);
    command += " --" + name;
    if (option.value.empty()) continue;
    command += " " + shell_word(option.value == "FOLDER" ? fs::absolute(value).string() : value);
  }
  return command;
}

void invite_friend(const Arguments& arguments) {
  if (arguments.operands.size() != 2) throw UsageError("kiosk invite takes one KEYFILE");
  if (arguments.has_any({"key", "open", "user"}))
    throw UsageError("--key, --open and --user do not apply to kiosk invite");
  const std::string store = fs::absolute(kiosk_store(arguments));
  Arguments kiosk = arguments;
  // The friend's login may not have the variables that choose the usual place.
  kiosk.given["store"] = store;
  std::vector<PublicKey> keys = read_public_keys(arguments.operands[1], KeyOwner::Friend);
  for (PublicKey& key : keys) key = kiosk_key(key, kiosk);
  const std::string lines =
      lines_to_add(keys, Earlier(os::environment_variable("HOME") + "/.ssh/authorized_keys"));
  try {
    os::make_folder(store);
  } catch (const os::FileError& error) {
    throw std::runtime_error("cannot use " + store + ": " + error.what());
  }
  print_for_appending(lines);
  const std::string club = fs::absolute(arguments.text("club").value_or(store + "/club"));
  complain("once that is in your ~/.ssh/authorized_keys, your friend types: " +
           ssh_to_account(arguments) + " club");
  complain("you meet them with: connect4 club --club " + shell_word(club));
}

void print_keys(const Arguments& arguments) {
  if (arguments.operands.size() < 2 || !arguments.given.empty())
    throw UsageError("kiosk keys takes one KEYFILE or more, and no options");
  const Earlier earlier("");
  std::string lines;
  for (std::size_t at = 1; at < arguments.operands.size(); ++at)
    lines += lines_to_add(read_public_keys(arguments.operands[at]), earlier);
  print_for_appending(lines);
}

/// Which keys get in: all, those in a file, or else those that the account has authorised.
std::string admission(const Arguments& arguments, const std::string& account) {
  if (arguments.has("open")) {
    return "    AuthorizedKeysCommand /bin/echo %t %k\n    AuthorizedKeysCommandUser " + account +
           "\n    Banner /etc/ssh/connect4-banner\n";
  }
  if (arguments.operands.size() == 1) return "    AuthorizedKeysCommand none\n";
  const std::string file = fs::absolute(arguments.operands[1]);
  return "    AuthorizedKeysFile " + sshd_word(text::replaced(text::printable(file), "%", "%%")) +
         "\n    AuthorizedKeysCommand none\n";
}

void print_sshd_block(const Arguments& arguments) {
  arguments.expect_operands(1, 2);
  if (arguments.has("key")) throw UsageError("--key does not apply to kiosk sshd");
  if (arguments.has("open") && arguments.operands.size() > 1)
    throw UsageError("--open admits every key, so it cannot go with a KEYFILE");
  const std::string name = arguments.text("user").value_or("play");
  if (shell_word(name) != name || name.find(',') != std::string::npos)
    throw UsageError("--user: " + text::quote(name) + " is not the name of an account");
  // The last line keeps whatever is appended later from applying to this account alone.
  const std::string block = "Match User " + name + "\n    ForceCommand " +
                            kiosk_command(arguments) + "\n" + admission(arguments, name) +
                            std::string(sshd_limits) + "Match all\n";
  const Account account(name);
  const Earlier config("/etc/ssh/sshd_config");
  const std::vector<Directive> earlier = directives_for(account, config.path, config.bytes);
  refuse_if_outranked(directives_for(account, "", block), earlier, account);
  if (arguments.operands.size() > 1) {
    const std::vector<std::string> lax = {"strictmodes", "no"};
    check_for_sshd(arguments.operands[1], account,
                   std::ranges::count(earlier, lax, &Directive::words) == 0);
  }
  if (!config.is_output || config.bytes.find("\n" + block) == std::string::npos)
    print_for_appending(block);
  if (const fs::path program = program_path(arguments); !account.can_use(program, S_IXOTH))
    complain(name + " cannot run " + program.string() + "; install it first");
}

}  // namespace

std::string kiosk_store(const Arguments& arguments) {
  const std::string state = os::Folders::from_environment().state;
  if (state.empty() && !arguments.has("store"))
    throw UsageError("HOME is not set, so kiosk needs --store");
  return arguments.text("store").value_or(state + "/kiosk");
}

PublicKey kiosk_key(PublicKey key, Arguments kiosk) {
  kiosk.given["key"] = key.value();
  key.options.insert(key.options.begin(),
                     {"restrict", "pty", "command=" + sshd_word(kiosk_command(kiosk))});
  return key;
}

std::vector<play::Invitation> kiosk_invitations(const Arguments& arguments) {
  return invitations_by(ssh_to_account(arguments), "");
}

std::vector<play::Invitation> host_invitations(const Arguments& arguments, bool has_keys) {
  // Whoever has a kiosk has invited friends into this account. Other friends use their own.
  const bool is_shared = has_keys || os::exists(os::Folders::from_environment().state + "/kiosk");
  const fs::path path = program_path(arguments);
  const bool is_found =
      is_shared || path == "/usr/bin/connect4" || path == "/usr/local/bin/connect4";
  // The shell at each end takes away one layer of quotes.
  const std::string program =
      is_found ? "connect4" : shell_word(shell_word(text::printable(path.string())));
  std::vector<play::Invitation> all =
      invitations_by(is_shared ? ssh_to_account(arguments) : ssh_to(arguments, ""), program + " ");
  const bool is_reached =
      is_shared || arguments.has("address") || !os::environment_variable("SSH_CONNECTION").empty();
  if (!has_keys)
    all.insert(is_reached ? all.end() : all.begin(), {"On this machine", "connect4 join"});
  return all;
}

void run_kiosk_task(const Arguments& arguments) {
  const std::string& task = arguments.operands.front();
  if (task == "invite") return invite_friend(arguments);
  if (task == "keys") return print_keys(arguments);
  if (task == "sshd") return print_sshd_block(arguments);
  throw UsageError("unknown kiosk command " + text::quote(task) +
                   "; choose from invite, keys, sshd");
}

}  // namespace connect4::cli
