// Runs the command, and turns whatever stops it into a message and an exit status.
#include <csignal>
#include <cstring>
#include <new>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "connect4/version.hpp"
#include "terminal/terminal.hpp"

namespace connect4::cli {
namespace {

/// Any user can list a process's arguments, and a game's code is a secret.
void hide_arguments(int count, char** words) {
  for (int i = 1; i < count; ++i) std::memset(words[i], 0, std::strlen(words[i]));
}

int run(int count, char** words) {
  std::string command = "connect4";
  try {
    const Arguments arguments = parse_arguments(count, words);
    if (arguments.command->run == run_join) hide_arguments(count, words);
    if (!arguments.command->name.empty()) command.append(" ").append(arguments.command->name);
    if (arguments.has("help")) {
      print(help_for(*arguments.command));
    } else if (arguments.has("version")) {
      print("connect4 " + std::string(version) + "\n");
    } else {
      return arguments.command->run(arguments);
    }
    return exit_success;
  } catch (const UsageError& error) {
    complain(error.what());
    complain("try '" + command + " --help'");
    return exit_usage;
  } catch (const terminal::Interrupted& interruption) {
    terminal::die_of(interruption.signal);
  } catch (const std::bad_alloc&) {
    complain("out of memory");
  } catch (const std::exception& error) {
    complain(error.what());
  }
  return exit_failure;
}

}  // namespace
}  // namespace connect4::cli

int main(int argc, char** argv) {
  // A limit on file size must fail the one write, as a full disk does, and not end the game.
  std::signal(SIGXFSZ, SIG_IGN);
  return connect4::cli::run(argc, argv);
}
