// A real OpenSSH server on loopback, with throwaway keys, that lets the present user in.
#pragma once

#include <memory>

#include "support/process.hpp"

namespace connect4::testing {

class Sshd {
 public:
  Sshd();

  /// The ssh command that runs `remote_command` there.
  Words login(const std::string& remote_command, bool with_terminal = true) const;

 private:
  Home folder_;
  std::string port_;
  std::unique_ptr<Child> server_;
};

}  // namespace connect4::testing
