#include "cli/club_admin.hpp"
#include "cli/commands.hpp"
#include "store/tournament_store.hpp"
#include "store/values.hpp"
#include "text/width.hpp"

namespace connect4::cli {
namespace {

std::string entry(const std::string& term, std::string_view meaning) {
  return "  " + text::pad(term, 22) + " " + std::string(meaning) + "\n";
}

std::string option_entries(const Command& command) {
  std::string text;
  for (const Option& option : options()) {
    if (!command.takes(option.name)) continue;
    const std::string letter = option.letter != 0 ? std::string{'-', option.letter} + ", " : "";
    text += entry(letter + "--" + option.name + " " + std::string(option.value), option.help);
  }
  return text;
}

/// Explains the capitalised words that the help has used.
std::string glossary(const std::string& help) {
  std::string text;
  const auto add = [&](const char* word, const std::string& meaning) {
    if (help.find(word) != std::string::npos) text += entry(word, meaning);
  };
  add("GAME", "the columns played, as in 4453, or a board");
  add("COLUMN", "a name in the header, or a number from 1");
  add("LEVEL", text::join(store::level_names(), ", ") + ",");
  if (help.find("LEVEL") != std::string::npos)
    text += entry("", "a rating such as 1250, or run:COMMAND");
  const std::vector<std::string> tasks = club_task_names();
  const auto middle = tasks.begin() + std::ssize(tasks) / 2;
  add("TASK", text::join({tasks.begin(), middle}, ", ") + ",");
  if (help.find("TASK") != std::string::npos)
    text += entry("", text::join({middle, tasks.end()}, ", "));
  add("RECIPE", "invite KEYFILE, without root; sshd [KEYFILE], with it");
  add("CLOCK", "minutes+seconds a move, as in 2+3; or 15s every move");
  add("FORMAT", text::join(store::format_names(), ", "));
  add("VARIANT", text::join(store::variant_names(), ", "));
  add("THEME", text::join(store::theme_names(), ", "));
  return text.empty() ? text : "\nWhere:\n" + text;
}

}  // namespace

std::string help_for(const Command& command) {
  const auto synopsis = [](const Command& c) {
    return std::string(text::trim(std::string(c.name) + " " + std::string(c.operands)));
  };
  const bool is_main = command.name.empty();
  std::string text = "Usage: connect4 " + (is_main ? "[COMMAND]" : synopsis(command)) +
                     " [OPTION]...\n" + std::string(command.help) + ".\n\nOptions:\n" +
                     option_entries(command);
  if (is_main) {
    text += "\nCommands, each with its own --help:\n";
    for (const Command& other : commands().subspan(1)) text += entry(synopsis(other), other.help);
  }
  return text + glossary(text) + "\nThe manual is " + std::string(command.manual) + ".\n";
}

}  // namespace connect4::cli
