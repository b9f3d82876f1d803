// Runs the screens on the real terminal.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "terminal/locale.hpp"
#include "ui/screens/app.hpp"

namespace connect4::terminal {

struct Fitness {
  std::optional<std::string> description;  ///< The terminfo entry to use, if full screen can work.
  std::string obstacle;                    ///< Or else why it cannot, and the cure.
};

Fitness examine_terminal();

struct Parting {
  std::string farewell;  ///< To print now that the screen is the shell's again.
  int signal = 0;        ///< The one that ended the game, if any.
};

/// `begin` chooses the first screen. Returns on quit, hang-up or a signal.
Parting run_full_screen(const std::string& description, Charset charset, play::Profile& profile,
                        const std::function<void(ui::Face&)>& begin);

}  // namespace connect4::terminal
