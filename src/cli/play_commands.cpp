// The commands that open a game, alone or with a friend, the puzzles or the lessons.
#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "link/link.hpp"
#include "play/clubhouse.hpp"
#include "play/session.hpp"
#include "play/training.hpp"
#include "store/settings.hpp"
#include "store/values.hpp"
#include "terminal/terminal.hpp"
#include "ui/activities/activity.hpp"
#include "ui/pages/pages.hpp"
#include "ui/words/game_words.hpp"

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

void apply_terms(const Arguments& arguments, model::Terms& terms) {
  for (const store::TermField& field : store::term_fields()) {
    const std::string option(field.key);
    if (!arguments.has(option)) continue;
    Arguments::blame("--" + option, [&] { field.read(terms, arguments.given.at(option)); });
  }
}

/// Terms go to the way of playing that the command or an option names, or with none to them all.
void apply_game(const Arguments& arguments, play::Profile& profile,
                std::optional<model::Way> way = std::nullopt) {
  model::Settings& settings = profile.settings;
  arguments.forbid_together("hotseat", {"bot", "first"});
  if (const auto command = arguments.get("bot", program_command).value_or(std::nullopt)) {
    profile.program = {*command, arguments.timeout()};
  } else if (const auto bot = arguments.get("bot", store::read_computer)) {
    settings.bot = *bot;
  }
  if (arguments.has_any({"bot", "hotseat"})) {
    settings.way = arguments.has("hotseat") ? model::Way::Hotseat : model::Way::Bot;
    way = way.value_or(settings.way);
  }
  for (const model::Way each : model::ways) {
    if (way.value_or(each) == each) apply_terms(arguments, settings.terms_of(each));
  }
  bool& opponent_starts = settings.choices().opponent_starts;
  if (arguments.has_any({"moves", "file"})) opponent_starts = false;
  opponent_starts = arguments.get("first", store::read_starter).value_or(opponent_starts);
  const Rules rules = arguments.rules(settings.rules());
  const bool asks_for_fair = arguments.get("opening", store::read_opening).value_or(false);
  if (asks_for_fair) arguments.forbid_together("opening", {"moves", "file"});
  if (asks_for_fair && !fair_opening(rules, 0))
    throw UsageError("--opening: no opening is proved drawn in " + ui::rules_words(rules));
  settings.variant = &rules.variant();
  if (!settings.variant->resizable) return;
  settings.size = rules.size();
  settings.connect = rules.connect();
}

/// For this run only, as with any option.
void name_players(const Arguments& arguments, model::Settings& settings) {
  arguments.expect_operands(0, 2);
  Arguments::blame("--hotseat", [&] {
    if (arguments.operands.size() == 1) throw Error("give two names, or none");
    if (arguments.operands.empty()) return;
    settings.names = {store::read_name(arguments.operands[0]),
                      store::read_name(arguments.operands[1])};
    if (text::caseless(settings.names[0]) == text::caseless(settings.names[1]))
      throw Error("the two names must differ");
  });
}

Game given_game(const Arguments& arguments, const Rules& rules) try {
  return read_one(arguments, arguments.text("moves"), rules).game;
} catch (const BadGame& error) {
  if (rules == arguments.rules()) throw;
  throw Error(error.what() + (" (your settings choose " + ui::rules_words(rules)) +
              "; --variant and --size override them)");
}

/// ssh asks its questions now, while the terminal is free.
void log_in(play::Profile& profile, const std::string& destination) {
  auto tunnel = std::make_unique<link::Tunnel>(destination, true);
  if (isatty(STDERR_FILENO) != 0) complain("calling " + destination + "...");
  tunnel->await();
  profile.friends.tunnel = std::move(tunnel);
}

/// If that fails, the game opens all the same, and goes on calling.
void log_in_for(play::Profile& profile, const store::SavedGame& game) {
  const model::Link* link = game.record.lineup.link();
  try {
    if (link != nullptr && !link->destination.empty()) log_in(profile, link->destination);
  } catch (const Error& error) {
    complain(error.what());
  }
}

Opening resumption(const Arguments& arguments, play::Profile& profile) {
  arguments.forbid_together("resume", {"hotseat", "first", "moves", "file", "variant", "size",
                                       "connect", "clock", "best-of", "opening"});
  // A saved game never names a command, so one against a program needs it again.
  if (!profile.program) arguments.forbid_together("resume", {"bot"});
  const std::string& attached = arguments.given.at("resume");
  arguments.expect_operands(0, attached.empty() ? 1 : 0);
  const std::string id = arguments.operand().value_or(attached);
  std::optional<store::SavedGame> game =
      id.empty() ? or_club_game(profile, saved_game_to_continue(profile)) : std::nullopt;
  const bool is_latest = game.has_value();
  if (!is_latest) game = profile.games.find(id);
  log_in_for(profile, *game);
  return [=](ui::Face& face) { is_latest ? face.carry_on(*game) : face.take_up(*game); };
}

Opening first_opening(const Arguments& arguments, play::Profile& profile) {
  if (arguments.has("resume")) return resumption(arguments, profile);
  name_players(arguments, profile.settings);
  if (!arguments.has_any({"bot", "hotseat", "moves", "file"})) return &ui::Face::open_menu;
  const std::string unused = store::setting_named("opening")->warning(profile.settings);
  if (!unused.empty()) profile.warnings.add(unused);
  const model::Record record = profile.new_game(given_game(arguments, profile.settings.rules()));
  return [record](ui::Face& face) { face.start(record); };
}

Opening tournament_resumption(const Arguments& arguments, play::Profile& profile) {
  arguments.forbid_together(
      "resume", {"format", "variant", "size", "connect", "clock", "best-of", "opening"});
  const std::string& attached = arguments.given.at("resume");
  arguments.expect_operands(0, attached.empty() ? 1 : 0);
  const std::string number = arguments.operand().value_or(attached);
  profile.tournaments.take_up(Arguments::blame("--resume", [&number] {
    return number.empty() ? 0 : store::read_number(number, 1, 999'999'999);
  }));
  return ui::resume_tournament;
}

Opening tournament_opening(const Arguments& arguments, play::Profile& profile) {
  const model::Format format =
      arguments.get("format", store::read_format).value_or(model::Format::RoundRobin);
  // The options are for the tournament, and not for the games that may follow it.
  const model::Settings usual = std::exchange(profile.settings, play::tournament_settings(profile));
  apply_game(arguments, profile);
  const model::Settings settings = std::exchange(profile.settings, usual);
  if (const auto& clock = settings.terms().clock; clock && (*clock)[0] != (*clock)[1])
    throw UsageError("--clock: a tournament has one clock; a handicap gives someone their own");

  std::vector<std::string> names;
  Arguments::blame("tournament", [&] {
    for (const std::string& name : arguments.operands) names.push_back(store::read_name(name));
    if (!names.empty()) model::check_entrants(names);
  });
  return [=](ui::Face& face) { ui::start_tournament(face, format, names, settings); };
}

int open_directly(const Arguments& arguments, std::size_t operands, const Opening& opening) {
  arguments.expect_operands(operands, operands);
  return run_interactive(arguments, [&](play::Profile&) { return opening; });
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
    profile.friends.invitations = [&](bool has_keys) {
      return host_invitations(arguments, has_keys);
    };
    profile.friends.admit = doorkeeper(arguments, profile.warnings);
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

int run_play(const Arguments& arguments) {
  return run_interactive(arguments, [&arguments](play::Profile& profile) {
    if (arguments.has("club")) adopt_club(arguments, profile);
    apply_game(arguments, profile);
    return first_opening(arguments, profile);
  });
}

int run_tournament(const Arguments& arguments) {
  return run_interactive(arguments, [&arguments](play::Profile& profile) {
    return arguments.has("resume") ? tournament_resumption(arguments, profile)
                                   : tournament_opening(arguments, profile);
  });
}

int run_club(const Arguments& arguments) {
  club::Database::require();
  if (arguments.has("group") && arguments.operand() != "create" && arguments.operand() != "restore")
    throw UsageError("--group is for club create and club restore");
  if (arguments.has_any({"store", "user"}) &&
      (arguments.operands.empty() || arguments.operand() == "status" ||
       arguments.operand() == "create"))
    throw UsageError("--store and --user are for the commands that look after a kiosk's club");
  if (arguments.has("long") && arguments.operand() != "status" && arguments.operand() != "members")
    throw UsageError("--long is for club status and club members");
  if (!arguments.operands.empty()) {
    run_club_task(arguments);
    return exit_success;
  }
  return run_interactive(arguments, [&arguments](play::Profile& profile) {
    adopt_club(arguments, profile);
    apply_game(arguments, profile, model::Way::Club);
    return Opening(&ui::Face::enter_lobby);
  });
}

int run_puzzle(const Arguments& arguments) {
  return open_directly(arguments, 0, training_opening(model::Subject::Puzzles));
}

int run_learn(const Arguments& arguments) {
  if (!arguments.operand())
    return open_directly(arguments, 0, training_opening(model::Subject::Lessons));
  if (text::lower(*arguments.operand()) != "perfect")
    throw UsageError("learn takes only perfect after it, and not " +
                     text::quote(*arguments.operand()));
  return open_directly(arguments, 1, ui::open_perfect);
}

int run_study(const Arguments& arguments) {
  arguments.expect_operands(0, 1);
  return run_interactive(arguments, [&arguments](play::Profile& profile) {
    const bool is_new =
        arguments.operand() || arguments.has_any({"file", "variant", "size", "connect"});
    const model::SavedStudy study =
        is_new ? play::study_of(read_one(arguments, arguments.operand(), arguments.rules()))
               : play::latest_study(profile);
    return [study](ui::Face& face) { ui::open_study(face, study); };
  });
}

int run_host(const Arguments& arguments) {
  arguments.expect_operands(0, 0);
  return run_interactive(arguments, [&arguments](play::Profile& profile) {
    apply_game(arguments, profile, model::Way::Friend);
    if (const auto file = arguments.text("invite")) profile.friends.invited = keys_to_invite(*file);
    return Opening(&ui::Face::host);
  });
}

int run_join(const Arguments& arguments) {
  arguments.expect_operands(1, 2);
  const std::vector<std::string>& words = arguments.operands;
  if (words.size() == 1 && words[0].find('@') != std::string::npos)
    throw UsageError("join needs the game's CODE after the destination");
  if (words.size() == 2) Arguments::blame("join", [&] { link::check_destination(words[0]); });
  return run_interactive(arguments, [&words](play::Profile& profile) {
    if (words.size() == 2) {
      link::checked_code(words[1]);
      log_in(profile, words[0]);
    }
    return join_opening(words.back());
  });
}

int run_relay(const Arguments& arguments) {
  arguments.expect_operands(0, 0);
  link::relay({});
  return exit_success;
}

}  // namespace connect4::cli
