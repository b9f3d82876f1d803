// A program on a real pseudo-terminal, seen as the bytes that it sends.
#pragma once

#include <termios.h>

#include <memory>

#include "connect4/rules.hpp"
#include "support/process.hpp"

namespace connect4::testing {

class Pty {
 public:
  Pty(const Words& command, const Environment& environment, Size size = {80, 24});
  /// Runs the game in `home`.
  Pty(const Home& home, const Words& arguments, Environment environment = {});

  void type(std::string_view bytes);
  void resize(Size size);
  /// Closes our end, as a dropped link does.
  void hang_up() { master_ = os::Descriptor(); }
  /// Stops or restarts the flow of output, as a link that is backed up does.
  void hold_output(bool held);

  /// Like a real terminal, this one answers each status request that it reads, unless told not to.
  void answer_status(bool answers) { answers_status_ = answers; }

  /// Takes in what has been sent, waiting up to the time for the first of it. Returns its length.
  std::size_t read(int milliseconds = 0);
  /// Waits for the text in what was sent after the last text waited for.
  void expect(const std::string& text);
  /// Waits for the program to end, and returns its status.
  int finish();

  const std::string& output() const { return output_; }
  Child& child() { return *child_; }
  /// Whether the terminal's modes are as they were before the program started.
  bool has_original_modes() const;
  /// Takes what has been typed and not read by the program: what a shell would be given.
  std::string take_unread_input();

 private:
  os::Descriptor master_;
  os::Descriptor slave_;
  termios original_{};
  std::unique_ptr<Child> child_;
  std::string output_;
  std::size_t seen_ = 0;
  std::size_t answered_ = 0;  ///< The end of the last status request in the output.
  bool answers_status_ = true;
};

}  // namespace connect4::testing
