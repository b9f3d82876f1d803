#include "cli/hosting.hpp"

#include <unistd.h>

#include <array>
#include <filesystem>

#include "cli/output.hpp"
#include "cli/public_keys.hpp"
#include "club/members.hpp"
#include "os/files.hpp"
#include "store/values.hpp"
#include "text/unicode.hpp"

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

std::string with_each(std::string_view text, char special, std::string_view instead) {
  std::string result;
  for (const char c : text) result += c == special ? instead : std::string_view(&c, 1);
  return result;
}

/// One word to a shell, and one line to sshd.
std::string shell_word(const std::string& word) {
  if (text::printable(word) != word)
    throw UsageError(text::quote(word) + " has a character that cannot stand in a command");
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:@_";
  if (!word.empty() && word.find_first_not_of(plain) == word.npos) return word;
  return "'" + with_each(word, '\'', R"('\'')") + "'";
}

/// sshd's own quotes.
std::string sshd_word(std::string_view word) {
  return '"' + with_each(word, '"', R"(\")") + '"';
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

bool is_open_to_all(fs::path path) {
  for (; path.has_relative_path(); path = path.parent_path()) {
    if ((fs::status(path).permissions() & fs::perms::others_exec) == fs::perms::none) return false;
  }
  return true;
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

int invite_friend(const Arguments& arguments) {
  if (arguments.operands.size() != 2) throw UsageError("kiosk invite takes one KEYFILE");
  if (arguments.has_any({"key", "open", "user"}))
    throw UsageError("--key, --open and --user do not apply to kiosk invite");
  const std::string store = fs::absolute(kiosk_store(arguments));
  Arguments kiosk = arguments;
  // The friend's login may not have the variables that choose the usual place.
  kiosk.given["store"] = store;
  std::string lines;
  for (const PublicKey& key : read_public_keys(arguments.operands[1])) {
    kiosk.given["key"] = key.value;
    lines += "restrict,pty,command=" + sshd_word(kiosk_command(kiosk)) + " " + key.value +
             (key.comment.empty() ? "" : " " + key.comment) + "\n";
  }
  try {
    os::make_folder(store);
  } catch (const os::FileError& error) {
    throw std::runtime_error("cannot use " + store + ": " + error.what());
  }
  print(lines);
  const std::string club = fs::absolute(arguments.text("club").value_or(store + "/club"));
  complain("once that is in your ~/.ssh/authorized_keys, your friend types: " +
           ssh_to_account(arguments) + " club");
  complain("you meet them with: connect4 club --club " + shell_word(club));
  return exit_success;
}

/// Which keys get in: all, those in a file, or else those that the account has authorised.
std::string admission(const Arguments& arguments, const std::string& account) {
  if (arguments.has("open")) {
    return "    AuthorizedKeysCommand /bin/echo %t %k\n    AuthorizedKeysCommandUser " + account +
           "\n    Banner /etc/ssh/connect4-banner\n";
  }
  if (arguments.operands.size() == 1) return "";
  const std::string file = fs::absolute(arguments.operands[1]);
  read_public_keys(file);
  return "    AuthorizedKeysFile " + sshd_word(with_each(text::printable(file), '%', "%%")) +
         "\n    AuthorizedKeysCommand none\n";
}

int print_sshd_block(const Arguments& arguments) {
  arguments.expect_operands(1, 2);
  if (arguments.has("key")) throw UsageError("--key does not apply to kiosk sshd");
  if (arguments.has("open") && arguments.operands.size() > 1)
    throw UsageError("--open admits every key, so it cannot go with a KEYFILE");
  const std::string account = arguments.text("user").value_or("play");
  if (shell_word(account) != account || account.find(',') != std::string::npos)
    throw UsageError("--user: " + text::quote(account) + " is not the name of an account");
  print("Match User " + account + "\n    ForceCommand " + kiosk_command(arguments) + "\n" +
        admission(arguments, account) + std::string(sshd_limits));
  if (const fs::path program = program_path(arguments); !is_open_to_all(program))
    complain("other accounts may not be able to run " + program.string() + "; install it first");
  return exit_success;
}

}  // namespace

std::string kiosk_store(const Arguments& arguments) {
  const std::string state = os::Folders::from_environment().state;
  if (state.empty() && !arguments.has("store"))
    throw UsageError("HOME is not set, so kiosk needs --store");
  return arguments.text("store").value_or(state + "/kiosk");
}

std::string ssh_to_account(const Arguments& arguments) {
  return ssh_to(arguments, club::Identity::of_this_user().usual_name + "@");
}

std::string ssh_join_command(const Arguments& arguments) {
  // Whoever has a kiosk has invited friends into this account. Other friends use their own.
  if (os::exists(os::Folders::from_environment().state + "/kiosk"))
    return ssh_to_account(arguments) + " connect4 join";
  const fs::path program = program_path(arguments);
  const bool is_found = program == "/usr/bin/connect4" || program == "/usr/local/bin/connect4";
  // The shell at each end takes away one layer of quotes.
  return ssh_to(arguments, "") + " " +
         (is_found ? "connect4" : shell_word(shell_word(text::printable(program.string())))) +
         " join";
}

int run_kiosk_task(const Arguments& arguments) {
  const std::string& task = arguments.operands.front();
  if (task == "invite") return invite_friend(arguments);
  if (task == "sshd") return print_sshd_block(arguments);
  throw UsageError("unknown kiosk command " + text::quote(task) + "; choose from invite, sshd");
}

}  // namespace connect4::cli
