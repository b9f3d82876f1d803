// Writes a shell's completions from the tables that the program itself parses by.
//
//   build/tools/completions bash|zsh|fish
#include <algorithm>
#include <cstdio>

#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "store/values.hpp"

using namespace connect4;
using cli::Command;
using cli::Option;

namespace {

/// The words that an option's value or a command's operand may be; empty if there is no list.
std::string choices_for(std::string_view value) {
  if (value.starts_with("LEVEL")) return text::join(store::level_names(), " ");
  if (value == "VARIANT") return text::join(store::variant_names(), " ");
  if (value == "[TASK]") return text::join(cli::club_task_names(), " ");
  if (value == "THEME") return text::join(store::theme_names(), " ");
  std::string words(value.find('|') == std::string_view::npos ? "" : value);
  std::ranges::replace(words, '|', ' ');
  return words;
}

bool names_a_file(const Option& option) {
  return option.value == "FILE" || option.value == "FOLDER";
}

bool needs_value(const Option& option) {
  return !option.value.empty() && !option.value.starts_with('[');
}

std::string command_names(std::string_view separator) {
  std::vector<std::string> names;
  for (const Command& command : cli::commands().subspan(1)) names.emplace_back(command.name);
  return text::join(names, separator);
}

std::string operands_of(const Command& command) {
  return command.name.empty() ? command_names(" ") : choices_for(command.operands);
}

std::string words_after(const Command& command) {
  std::string words = operands_of(command);
  for (const Option& option : cli::options()) {
    if (command.takes(option.name)) words.append(" --").append(option.name);
  }
  return words;
}

/// The two shells differ only in how they name the words and offer some.
struct Dialect {
  std::string words;
  std::string previous;
  std::string offer_files;
  std::string (*offer)(const std::string& words);
};

std::string function_in(const Dialect& shell) {
  std::string text = "  local word command=\n  for word in " + shell.words +
                     "; do\n    case $word in " + command_names("|") +
                     ") command=$word; break ;; esac\n  done\n  case " + shell.previous + " in\n";
  for (const Option& option : cli::options()) {
    if (!needs_value(option)) continue;
    text.append("    --").append(option.name).append(") ");
    text.append(names_a_file(option) ? shell.offer_files : shell.offer(choices_for(option.value)))
        .append("; return ;;\n");
  }
  text += "  esac\n  case $command in\n";
  for (const Command& command : cli::commands()) {
    text.append("    '").append(command.name).append("') ");
    text += shell.offer(words_after(command)) + " ;;\n";
  }
  return text + "  esac\n";
}

std::string bash() {
  const auto offer = [](const std::string& words) {
    return "mapfile -t COMPREPLY < <(compgen -W '" + words + "' -- \"$2\")";
  };
  return "_connect4() {\n" +
         function_in({"\"${COMP_WORDS[@]:1:COMP_CWORD-1}\"", "$3", "compopt -o default", offer}) +
         "}\ncomplete -F _connect4 connect4\n";
}

std::string zsh() {
  const auto offer = [](const std::string& words) { return "compadd -- " + words; };
  return "#compdef connect4\n" +
         function_in({"${words[2,CURRENT-1]}", "${words[CURRENT-1]}", "_files", offer});
}

std::string fish() {
  std::string text = "complete -c connect4 -f\n";
  for (const Command& command : cli::commands()) {
    const std::string start =
        "complete -c connect4 -n '" +
        (command.name.empty() ? "not __fish_seen_subcommand_from " + command_names(" ")
                              : "__fish_seen_subcommand_from " + std::string(command.name)) +
        "'";
    text += start + " -a '" + operands_of(command) + "'\n";
    for (const Option& option : cli::options()) {
      if (!command.takes(option.name)) continue;
      text.append(start).append(" -l ").append(option.name);
      text.append(" -d \"").append(option.help).append("\"");
      if (needs_value(option))
        text += names_a_file(option) ? " -r -F" : " -x -a '" + choices_for(option.value) + "'";
      text += '\n';
    }
  }
  return text;
}

}  // namespace

int main(int argc, char** argv) try {
  const std::size_t shell =
      store::read_choice(argc == 2 ? argv[1] : "", {"bash", "zsh", "fish"}, "shell");
  std::fputs((shell == 0 ? bash() : shell == 1 ? zsh() : fish()).c_str(), stdout);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
