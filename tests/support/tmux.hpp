// A shell command in a private tmux, seen as the screen that a person would see.
#pragma once

#include "connect4/rules.hpp"
#include "support/process.hpp"

namespace connect4::testing {

class Tmux {
 public:
  /// The command finds the game as $CONNECT4.
  Tmux(const Home& home, const std::string& command, Size size = {80, 24});
  Tmux(const Tmux&) = delete;
  Tmux& operator=(const Tmux&) = delete;
  ~Tmux();

  /// Key names as tmux knows them: "Left", "Enter", "C-z". Other words are typed as they are.
  void press(Words keys) const;
  void resize(Size size) const;
  std::string screen() const;
  /// Waits until the screen shows the text, and returns that screen.
  std::string expect(const std::string& text) const;
  /// Expands a tmux format, such as "#{cursor_x}".
  std::string query(const std::string& format) const;

 private:
  std::string tmux(Words arguments) const;

  Home socket_folder_;
  Environment environment_;
};

}  // namespace connect4::testing
