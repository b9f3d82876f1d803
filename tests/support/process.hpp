// Running real programs, the game above all.
#pragma once

#include <sys/types.h>

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "support/home.hpp"

namespace connect4::testing {

using Words = std::vector<std::string>;
/// Laid over PATH, LANG=C.UTF-8 and TERM=xterm-256color. An empty value removes the variable.
using Environment = std::map<std::string, std::string>;

/// The game's binary, as the CONNECT4 variable names it, and then the arguments.
Words connect4_command(const Words& arguments = {});

/// A child process, killed when this is destroyed if it is still running.
class Child {
 public:
  /// `prepare` runs in the child, just before the program.
  Child(const Words& command, Environment environment, const std::function<void()>& prepare);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  pid_t id() const { return id_; }
  void signal(int number) const;
  /// The exit status, or 128 plus the signal; empty while it runs.
  std::optional<int> status();
  int wait();

 private:
  pid_t id_;
  std::optional<int> status_;
};

struct Result {
  int status = 0;
  std::string out;
  std::string err;
};

Result run(const Words& command, std::string_view input = {}, const Environment& environment = {});
/// Runs the game in `home`, or else in a new one.
Result run_connect4(const Words& arguments, std::string_view input = {},
                    const Home* home = nullptr);

}  // namespace connect4::testing
