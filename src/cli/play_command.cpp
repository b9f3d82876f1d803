// Playing: options over settings, then the full screen or line mode.
#include <cstdlib>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "terminal/full_screen.hpp"
#include "terminal/line_mode.hpp"
#include "terminal/signals.hpp"

namespace connect4::cli {
namespace {

void apply_look(const Arguments& arguments, store::Settings& settings) {
  const char* no_colour = std::getenv("NO_COLOR");
  if (no_colour != nullptr && no_colour[0] != '\0') settings.theme = store::Theme::Monochrome;
  settings.theme = arguments.get("theme", store::read_theme).value_or(settings.theme);
  if (arguments.has("ascii")) settings.ascii = true;
  if (arguments.has("no-animation")) settings.animation = false;
  if (arguments.has("no-mouse")) settings.mouse = false;
}

void apply_game(const Arguments& arguments, store::Settings& settings) {
  arguments.forbid_together("hotseat", {"bot", "first"});
  settings.level = arguments.get("bot", store::read_level).value_or(settings.level);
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
  const Game game = read_one_game(arguments, arguments.text("moves"), profile.settings.rules());
  return ui::new_game_from(game, profile.settings, profile.take_seed());
}

int play(const Arguments& arguments, ui::Profile& profile) {
  const terminal::Charset charset = terminal::adopt_locale();
  apply_look(arguments, profile.settings);
  apply_game(arguments, profile.settings);
  std::optional<store::SavedGame> game = first_game(arguments, profile);
  const bool unicode = charset.utf8 && !profile.settings.ascii;
  const terminal::Fitness fitness =
      arguments.has("plain") ? terminal::Fitness{} : terminal::examine_terminal();
  if (!fitness.description) {
    if (!fitness.obstacle.empty()) complain(fitness.obstacle);
    terminal::run_line_mode(profile, unicode, [&game](ui::LineGame& lines) {
      game ? lines.play(std::move(*game)) : lines.play_or_offer();
    });
    return exit_success;
  }
  const auto parting =
      terminal::run_full_screen(*fitness.description, charset, profile, [&game](ui::App& app) {
        if (game) app.play(std::move(*game));
      });
  if (parting.signal != 0) terminal::die_of(parting.signal);
  print(text::for_charset(parting.farewell, unicode));
  // Those shown on the screen have gone with it.
  for (const std::string& warning : profile.warnings.all())
    complain(text::for_charset(warning, unicode));
  return exit_success;
}

}  // namespace

int run_play(const Arguments& arguments) {
  ui::Profile profile(store::Folders::from_environment(), arguments.seed());
  try {
    return play(arguments, profile);
  } catch (...) {
    for (const std::string& warning : profile.warnings.take_new()) complain(warning);
    throw;
  }
}

}  // namespace connect4::cli
