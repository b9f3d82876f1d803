// kiosk: the forced command of a shared account. The options are the administrator's; all that
// comes from a visitor is one request, matched against a fixed list.
#include <sys/resource.h>

#include "cli/commands.hpp"
#include "cli/interactive.hpp"
#include "cli/output.hpp"
#include "link/code.hpp"
#include "store/kiosk_store.hpp"

namespace connect4::cli {
namespace {

/// What a saved game takes on most file systems, and what is set aside for settings and progress.
constexpr int kilobytes_a_game = 4;
constexpr int other_kilobytes = 48;

struct Caps {
  int players;
  int megabytes;
  int threads;
  int kilobytes;
  int idle_seconds;
};

Caps read_caps(const Arguments& arguments) {
  const auto cap = [&arguments](const char* option, int least, int usual) {
    return arguments
        .get(option, [least](auto word) { return store::read_number(word, least, 1'000'000); })
        .value_or(usual);
  };
  return {cap("players", 1, 100), cap("memory", 64, 0), cap("threads", 1, 1),
          cap("disk", other_kilobytes + kilobytes_a_game, 4096), cap("idle", 1, 1800)};
}

void limit_resources(const Caps& caps) {
  // Ctrl-\ would otherwise let a visitor fill the disk with core files.
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  const rlim_t bytes = static_cast<rlim_t>(caps.megabytes) << 20;
  const rlimit memory{bytes, bytes};
  if (caps.megabytes > 0) setrlimit(RLIMIT_DATA, &memory);
}

/// Moves the visitor's --plain and --ascii into `arguments`, and returns the opening asked for.
std::optional<Opening> requested_opening(Arguments& arguments) {
  const std::string request = os::environment_variable("SSH_ORIGINAL_COMMAND");
  std::vector<std::string> words;
  for (const std::string_view word : text::split(request, ' ')) {
    if (word == "--plain" || word == "--ascii") {
      arguments.given[std::string(word.substr(2))];
    } else if (!word.empty() && !(words.empty() && word == "connect4")) {
      words.emplace_back(word);
    }
  }
  if (words.empty()) return menu_opening();
  if (words.size() == 2 && words[0] == "join") return join_opening(words[1]);
  if (words.size() > 1) return std::nullopt;
  if (words[0] == "host") return table_opening(&play::Room::host);
  if (words[0] == "puzzle") return training_opening(model::Subject::Puzzles);
  if (words[0] == "learn") return training_opening(model::Subject::Lessons);
  return std::nullopt;
}

std::optional<store::Visit> begin_visit(const Arguments& arguments, int players) {
  const std::string state = os::Folders::from_environment().state;
  if (state.empty() && !arguments.has("store"))
    throw UsageError("HOME is not set, so kiosk needs --store");
  const std::string root = arguments.text("store").value_or(state + "/kiosk");
  try {
    const auto key =
        store::key_in(os::read_file(os::environment_variable("SSH_USER_AUTH")).value_or(""));
    return store::Visit::begin(root, players, key);
  } catch (const os::FileError& error) {
    throw std::runtime_error("cannot use " + root + ": " + error.what());
  }
}

}  // namespace

int run_kiosk(const Arguments& arguments) {
  arguments.expect_operands(0, 0);
  const Caps caps = read_caps(arguments);
  Arguments chosen = arguments;
  const std::optional<Opening> opening = requested_opening(chosen);
  if (!opening) {
    complain("this account only plays. Give no command, or one of: host, join CODE, puzzle, learn");
    return exit_usage;
  }
  const std::optional<store::Visit> visit = begin_visit(arguments, caps.players);
  if (!visit)
    throw std::runtime_error("sorry, every table is taken. Please try again in a few minutes");
  limit_resources(caps);
  const auto prepare = [&](play::Profile& profile) {
    profile.login_name.clear();
    profile.identity =
        visit->key() ? link::key_identity(visit->id()) : link::home_identity(visit->id());
    profile.limits = {caps.threads, std::chrono::seconds(caps.idle_seconds)};
    profile.games.limit_to(
        static_cast<std::size_t>((caps.kilobytes - other_kilobytes) / kilobytes_a_game));
    profile.resume_advice = visit->is_throwaway()
                                ? "Not kept: games are saved only for visitors with an SSH key."
                                : "Saved. Come back with the same SSH key to continue.";
    return *opening;
  };
  try {
    return run_interactive(chosen, prepare, visit->folders());
  } catch (const std::bad_alloc&) {
    throw std::runtime_error("sorry, that needs more memory than a player has here");
  }
}

}  // namespace connect4::cli
