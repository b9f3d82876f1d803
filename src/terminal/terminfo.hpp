// What the terminal's description says. Each call is about the one last loaded.
#pragma once

#include <optional>
#include <string>

#include "terminal/input_decoder.hpp"

namespace connect4::terminal {

/// TERM if it is known here, or else the nearest known name: SSH passes on the names of terminals
/// newer than the server. Empty if that terminal cannot move its cursor, or nothing is known.
std::optional<std::string> choose_description(const std::string& term);

/// Without its padding; empty if the terminal lacks it.
std::string capability(const char* name);
/// Whether private modes and status requests will be understood, or at least skipped.
bool speaks_ansi();
InputDecoder::Sequences key_sequences();

}  // namespace connect4::terminal
