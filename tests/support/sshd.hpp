// A real OpenSSH server on loopback, with throwaway keys, that lets the present user in.
#pragma once

#include <memory>

#include "support/process.hpp"

namespace connect4::testing {

class Sshd {
 public:
  /// `more` is added to the end of its configuration.
  explicit Sshd(const std::string& more = {});

  /// The ssh command that runs `remote_command` there. Each name stands for a key of its own, and
  /// only "user" is among the authorized ones.
  Words login(const std::string& remote_command, bool with_terminal = true,
              const std::string& key = "user") const;

 private:
  std::string key_file(const std::string& name) const;

  Home folder_;
  std::string port_;
  std::unique_ptr<Child> server_;
};

}  // namespace connect4::testing
