// The commands that can be typed at any prompt of a line-by-line game.
#pragma once

#include "ui/lines/line_game.hpp"
#include "ui/lines/setting_commands.hpp"

namespace connect4::ui {

/// Throws std::runtime_error to refuse its argument.
struct GeneralCommand : Usage {
  void (*run)(LineGame& game, std::string_view argument);
};

// In the groups that help names them by.
std::span<const GeneralCommand> board_commands();
std::span<const GeneralCommand> game_commands();
std::span<const GeneralCommand> tournament_commands();
std::span<const GeneralCommand> training_commands();
std::span<const GeneralCommand> club_commands();
std::span<const GeneralCommand> anytime_commands();

inline auto command_groups() {
  return std::array{board_commands(),    game_commands(), tournament_commands(),
                    training_commands(), club_commands(), anytime_commands()};
}

/// By its name or its letter; null if there is none.
const GeneralCommand* general_command(std::string_view word);

}  // namespace connect4::ui
