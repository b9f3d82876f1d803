#include "cli/interactive.hpp"

#include "cli/output.hpp"
#include "terminal/full_screen.hpp"
#include "terminal/line_mode.hpp"
#include "terminal/signals.hpp"

namespace connect4::cli {
namespace {

void apply_look(const Arguments& arguments, model::Settings& settings) {
  if (!os::environment_variable("NO_COLOR").empty()) settings.theme = model::Theme::Monochrome;
  settings.theme = arguments.get("theme", store::read_theme).value_or(settings.theme);
  if (arguments.has("ascii")) settings.ascii = true;
  if (arguments.has("no-animation")) settings.animation = false;
  if (arguments.has("bell")) settings.bell = true;
  if (arguments.has("no-mouse")) settings.mouse = false;
}

std::string login_name() {
  const std::u32string characters = text::decode(os::environment_variable("USER"));
  return store::read_name(text::encode(characters.substr(0, model::longest_name)));
}

void run_opening(const Arguments& arguments, ui::Profile& profile, const Opening& opening) {
  terminal::arm_watchdog(profile.limits.idle);
  const terminal::Charset charset = terminal::adopt_locale();
  const bool unicode = charset.utf8 && !profile.settings.ascii;
  const terminal::Fitness fitness =
      arguments.has("plain") ? terminal::Fitness{} : terminal::examine_terminal();
  if (!fitness.description) {
    if (!fitness.obstacle.empty()) complain(fitness.obstacle);
    return terminal::run_line_mode(profile, unicode, opening.in_lines);
  }
  const auto parting =
      terminal::run_full_screen(*fitness.description, charset, profile, opening.on_screen);
  if (parting.signal != 0) throw terminal::Interrupted{parting.signal};
  print(text::for_charset(parting.farewell, unicode));
  // Those shown on the screen have gone with it.
  for (const std::string& warning : profile.warnings.all())
    complain(text::for_charset(warning, unicode));
}

}  // namespace

int run_interactive(const Arguments& arguments, const std::function<Opening(ui::Profile&)>& prepare,
                    const os::Folders& folders) {
  ui::Profile profile(folders, arguments.seed());
  try {
    apply_look(arguments, profile.settings);
    profile.login_name = login_name();
    run_opening(arguments, profile, prepare(profile));
  } catch (const std::exception&) {
    for (const std::string& warning : profile.warnings.take_new()) complain(warning);
    throw;
  }
  return exit_success;
}

Opening menu_opening() {
  return {[](ui::App&) {}, &ui::LineGame::play_or_offer};
}

Opening game_opening(const store::SavedGame& game) {
  return {[game](ui::App& app) { app.play(game); },
          [game](ui::LineGame& lines) { lines.play(game); }};
}

Opening study_opening(ui::Subject subject) {
  return {[subject](ui::App& app) { app.study(subject); },
          [subject](ui::LineGame& lines) { lines.study(subject); }};
}

Opening host_opening() {
  return {&ui::App::host, [](ui::LineGame& lines) { lines.host(); }};
}

Opening join_opening(const std::string& code) {
  return {[code](ui::App& app) { app.join(code); },
          [code](ui::LineGame& lines) { lines.join(code); }};
}

}  // namespace connect4::cli
