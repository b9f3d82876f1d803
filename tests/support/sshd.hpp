// A real OpenSSH server on loopback, with throwaway keys, that lets the present user in.
#pragma once

#include <memory>

#include "support/process.hpp"

namespace connect4::testing {

class Sshd {
 public:
  /// `more` is added to the end of its configuration. `keys` is an authorized_keys of one's own.
  explicit Sshd(const std::string& more = {}, bool with_pam = false, const std::string& keys = {});

  /// The ssh command that runs `remote_command` there. Each name stands for a key of its own, and
  /// only "user" is among the authorized ones.
  Words login(const std::string& remote_command, bool with_terminal = true,
              const std::string& key = "user") const;
  /// The same for someone with no key at all, who can be asked for a password.
  Words login_without_key() const;
  /// Gives `home` a folder bin, whose ssh has its own configuration: it logs in with that key, and
  /// knows this server as "there". Returns a PATH that finds it. `more` begins the configuration.
  std::string install_client(const Home& home, const std::string& key,
                             const std::string& more = {}) const;
  /// What really applies to that account, as sshd -T prints it.
  std::string settings_for(const std::string& user) const;
  const std::string& port() const { return port_; }
  std::string key_file(const std::string& name) const;

 private:
  Words client() const;

  Home folder_;
  std::string port_;
  std::unique_ptr<Child> server_;
};

/// Runs the commands under that heading of the hosting manual, in `home`, which also stands for
/// /etc/ssh. Those that would change the system are skipped. `options` follow each connect4
/// command.
Result follow_recipe(std::string_view section, const Home& home, const std::string& options = {});

/// The block of sshd_config that a recipe leaves, for the present user. The kiosk's store is
/// `home`.
std::string block_in_manual(const Home& home, std::string_view section = "EVERYONE");

}  // namespace connect4::testing
