// A member's own name and keys, line by line.
#pragma once

#include "ui/lines/general_commands.hpp"

namespace connect4::ui {

void link_keys(LineGame& game, std::string_view code);
void list_keys(LineGame& game, std::string_view none);
void unlink_key(LineGame& game, std::string_view number);
void rename_self(LineGame& game, std::string_view name);

/// Whether a line that begins with this word is a command where the club asks for a name.
bool is_command_at_name_prompt(std::string_view word, std::string_view line);

}  // namespace connect4::ui
