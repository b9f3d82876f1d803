// A tournament at one keyboard, line by line.
#pragma once

#include "model/tournament.hpp"
#include "ui/lines/general_commands.hpp"

namespace connect4::ui {

/// Starts one at once, or without names asks for them. Throws std::runtime_error to refuse them.
void start_tournament(LineGame& game, model::Format format, const std::vector<std::string>& names,
                      const model::Settings& settings);
/// Says how the current one stands, and goes on with it unless it is over.
void resume_tournament(LineSession& session);

}  // namespace connect4::ui
