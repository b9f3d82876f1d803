// The commands that open a game, alone or with a friend, the puzzles or the lessons.
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/interactive.hpp"
#include "ui/words/narration.hpp"

namespace connect4::cli {
namespace {

void apply_game(const Arguments& arguments, model::Settings& settings) {
  arguments.forbid_together("hotseat", {"bot", "first"});
  if (const auto level = arguments.get("bot", store::read_level)) settings.bot = {*level};
  if (arguments.has("bot") || arguments.has("hotseat")) settings.hotseat = arguments.has("hotseat");
  if (arguments.has("moves") || arguments.has("file")) settings.rival_starts = false;
  settings.rival_starts =
      arguments.get("first", store::read_starter).value_or(settings.rival_starts);
  const Rules rules = arguments.rules(settings.rules());
  settings.variant = &rules.variant();
  if (!settings.variant->resizable) return;
  settings.size = rules.size();
  settings.connect = rules.connect();
}

Game given_game(const Arguments& arguments, const Rules& rules) {
  try {
    return read_one_game(arguments, arguments.text("moves"), rules);
  } catch (const BadGame& error) {
    if (rules == arguments.rules()) throw;
    throw Error(error.what() + (" (your settings choose " + ui::rules_words(rules)) +
                "; --variant and --size override them)");
  }
}

/// The game that the options lead straight into; empty for the menu.
std::optional<store::SavedGame> first_game(const Arguments& arguments, ui::Profile& profile) {
  if (arguments.has("resume")) {
    arguments.forbid_together(
        "resume", {"bot", "hotseat", "first", "moves", "file", "variant", "size", "connect"});
    const std::string& attached = arguments.given.at("resume");
    arguments.expect_operands(0, attached.empty() ? 1 : 0);
    return profile.games.find(arguments.operands.empty() ? attached : arguments.operands[0]);
  }
  if (!arguments.has("bot") && !arguments.has("hotseat") && !arguments.has("moves") &&
      !arguments.has("file")) {
    return std::nullopt;
  }
  return ui::new_game_from(given_game(arguments, profile.settings.rules()), profile.settings,
                           profile.take_seed());
}

int open_directly(const Arguments& arguments, std::size_t operands, const Opening& opening) {
  arguments.expect_operands(operands, operands);
  return run_interactive(arguments, [&](ui::Profile& profile) {
    apply_game(arguments, profile.settings);
    return opening;
  });
}

}  // namespace

int run_play(const Arguments& arguments) {
  return run_interactive(arguments, [&arguments](ui::Profile& profile) {
    apply_game(arguments, profile.settings);
    const std::optional<store::SavedGame> game = first_game(arguments, profile);
    return game ? game_opening(*game) : menu_opening();
  });
}

int run_puzzle(const Arguments& arguments) {
  return open_directly(arguments, 0, study_opening(ui::Subject::Puzzles));
}

int run_learn(const Arguments& arguments) {
  return open_directly(arguments, 0, study_opening(ui::Subject::Lessons));
}

int run_host(const Arguments& arguments) {
  return open_directly(arguments, 0, host_opening());
}

int run_join(const Arguments& arguments) {
  return open_directly(arguments, 1, join_opening(arguments.operand().value_or("")));
}

}  // namespace connect4::cli
