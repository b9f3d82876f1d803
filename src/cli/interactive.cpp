#include "cli/interactive.hpp"

#include "cli/hosting.hpp"
#include "cli/output.hpp"
#include "terminal/full_screen.hpp"
#include "terminal/line_mode.hpp"
#include "terminal/signals.hpp"
#include "ui/pages/pages.hpp"

namespace connect4::cli {
namespace {

void apply_look(const Arguments& arguments, model::Settings& settings) {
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

void run_opening(const Arguments& arguments, play::Profile& profile, const Opening& opening) {
  terminal::arm_watchdog(profile.limits.idle);
  const terminal::Charset charset = terminal::adopt_locale();
  const bool unicode = charset.utf8 && !profile.settings.ascii;
  const terminal::Fitness fitness =
      arguments.has("plain") ? terminal::Fitness{} : terminal::examine_terminal();
  if (!fitness.description) {
    if (!fitness.obstacle.empty()) complain(fitness.obstacle);
    const int signal = terminal::run_line_mode(profile, charset.utf8, [&](ui::Face& lines) {
      lines.say(profile.settings.quiet
                    ? "Quiet is on, as you left it. For the drawings, type quiet off."
                    : "With a screen reader, type quiet to stop the drawings, and "
                      "read to hear the board.");
      opening(lines);
    });
    if (signal != 0) throw terminal::Interrupted{signal};
    return;
  }
  const auto parting = terminal::run_full_screen(*fitness.description, charset, profile, opening);
  if (parting.signal != 0) throw terminal::Interrupted{parting.signal};
  print(text::for_charset(parting.farewell, unicode));
  // Those shown on the screen have gone with it.
  for (const std::string& warning : profile.warnings.all())
    complain(text::for_charset(warning, unicode));
}

}  // namespace

int run_interactive(const Arguments& arguments,
                    const std::function<Opening(play::Profile&)>& prepare,
                    const os::Folders& folders) {
  // A theme in the config file outranks NO_COLOR, as that standard asks.
  const bool no_colour = !os::environment_variable("NO_COLOR").empty();
  play::Profile profile(folders, arguments.seed(),
                        {.bot = store::read_computer("adaptive"),
                         .theme = no_colour ? model::Theme::Monochrome : model::Theme::Default});
  try {
    apply_look(arguments, profile.settings);
    profile.login_name = login_name();
    profile.remote_join_command = ssh_join_command(arguments);
    if (!profile.settings.club.empty()) profile.club = {profile.settings.club};
    run_opening(arguments, profile, prepare(profile));
  } catch (const std::exception&) {
    for (const std::string& warning : profile.warnings.take_new()) complain(warning);
    throw;
  }
  return exit_success;
}

Opening training_opening(model::Subject subject) {
  return [subject](ui::Face& face) { ui::train(face, subject); };
}

Opening join_opening(const std::string& code) {
  return [code](ui::Face& face) { ui::join_friend(face, code); };
}

}  // namespace connect4::cli
