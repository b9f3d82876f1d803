// What a screen has to say for itself, when help is asked for.
#pragma once

#include "ui/keys.hpp"

namespace connect4::ui {

struct Help {
  struct Entry {
    std::string keys;
    std::string meaning;
  };

  std::vector<Entry> keys;
  unsigned marks = 0;   ///< Those on the board, as marks_on() gives them.
  std::string subject;  ///< Of a screen that is not about a game...
  std::string about;    ///< ...and what it has to say in place of the rules.

  Help on(std::string new_subject, std::string words) const {
    return {keys, marks, std::move(new_subject), std::move(words)};
  }
};

std::vector<Help::Entry> key_help(const std::vector<Prompt>& prompts);
/// Those of the game's keys that the rules have a use for, each under its first key alone.
std::vector<Help::Entry> game_key_help(std::span<const Binding> keys, const Rules& rules);

}  // namespace connect4::ui
