#include "cli/arguments.hpp"

#include <getopt.h>

#include <array>
#include <csignal>
#include <cstring>
#include <random>
#include <utility>

#include "cli/commands.hpp"
#include "connect4/version.hpp"
#include "store/stores.hpp"
#include "store/values.hpp"
#include "terminal/terminal.hpp"
#include "text/text.hpp"

namespace connect4::cli {
namespace {

// getopt_long returns this plus the option's place in the table, clear of every letter.
constexpr int first_long = 256;

int value_kind(const Option& option) {
  if (option.value.empty()) return no_argument;
  return option.value.starts_with('[') ? optional_argument : required_argument;
}

[[noreturn]] void refuse_option(std::string_view word) {
  word = word.substr(0, word.find('='));
  std::vector<std::string> names;
  for (const Option& option : options()) names.push_back(std::string("--") + option.name);
  if (std::ranges::count(names, word) > 0) throw UsageError(std::string(word) + " takes no value");
  throw UsageError("unknown option " + text::quote(word) + text::suggestion(word, names));
}

const Option& option_for(int code, std::string_view word) {
  if (code == ':') throw UsageError(std::string(word) + " needs a value");
  if (code == '?') refuse_option(word);
  if (code < first_long)
    return *std::ranges::find(options(), static_cast<char>(code), &Option::letter);
  const Option& option = options()[static_cast<std::size_t>(code - first_long)];
  // getopt_long takes abbreviations, each of which would break when an option is added.
  if (word.substr(2, word.find('=') - 2) != option.name) refuse_option(word);
  return option;
}

/// A board that is drawn with dashes may begin with one, and is no option for that.
std::string guarded(std::string_view word) {
  const std::size_t end = word.find('\n');
  const bool is_drawing = word.starts_with('-') && end != word.npos && word.find('=') > end;
  return (is_drawing ? "\n" : "") + std::string(word);
}

void read_words(int count, char** given, Arguments& arguments) {
  std::vector<std::string> texts(static_cast<std::size_t>(count));
  std::transform(given, given + count, texts.begin(), guarded);
  std::vector<char*> pointers(texts.size() + 1);
  std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
  char** words = pointers.data();
  std::vector<option> table;
  std::string letters = "-:";  // Operands come back in order, and errors are ours to word.
  for (const Option& known : options()) {
    table.push_back(
        {known.name, value_kind(known), nullptr, first_long + static_cast<int>(table.size())});
    if (known.letter != 0) letters.append(1, known.letter).append(known.value.empty() ? "" : ":");
  }
  table.push_back({});
  optind = 0;
  for (int at = 1, code = 0;
       (code = getopt_long(count, words, letters.c_str(), table.data(), nullptr)) != -1;
       at = optind) {
    if (code == 1) {
      arguments.operands.emplace_back(optarg);
    } else {
      arguments.given[option_for(code, words[at]).name] = optarg != nullptr ? optarg : "";
    }
  }
  arguments.operands.insert(arguments.operands.end(), words + optind, words + count);
}

const Command& take_command(Arguments& arguments) {
  if (arguments.operands.empty()) return commands().front();
  const std::string word = arguments.operands.front();
  const bool is_command = std::ranges::count(commands(), word, &Command::name) > 0;
  if (arguments.has_any({"resume", "hotseat"}) && !is_command) return commands().front();
  arguments.operands.erase(arguments.operands.begin());
  std::vector<std::string> names;
  for (const Command& command : commands().subspan(1)) {
    if (command.name == word) return command;
    names.emplace_back(command.name);
  }
  if (word != "help")
    throw UsageError("unknown command " + text::quote(word) + text::suggestion(word, names));
  arguments.given["help"];
  return take_command(arguments);
}

// Every option and every command. Parsing and --help read these, and tests hold the manual to them.

constexpr auto option_table = std::to_array<Option>({
    {"bot", 0, "LEVEL", "the bot's level; in play, also adaptive"},
    {"timeout", 0, "SECONDS", "how long an outside bot may take to move (default 10)"},
    {"hotseat", 0, "", "two people, who may be named, at one keyboard"},
    {"resume", 0, "[ID]", "continue the latest unfinished game, or that one"},
    {"first", 0, "you|bot", "who starts the first game"},
    {"clock", 0, "CLOCK", "play on the clock; two with a comma give odds"},
    {"best-of", 0, "N", "play a match of that many games"},
    {"opening", 0, "empty|fair", "fair starts each pair of games from a drawn opening"},
    {"format", 0, "FORMAT", "how people are paired (default round-robin)"},
    {"moves", 0, "GAME", "start from the end of this game"},
    {"file", 0, "FILE", "read from a file; - is standard input"},
    {"zero-based", 0, "", "count columns from 0, in games given or for your bot"},
    {"bottom-first", 0, "", "the boards given have their bottom row first"},
    {"variant", 0, "VARIANT", "the rules"},
    {"size", 0, "WxH", "the board, from 4x4 to 10x10"},
    {"connect", 0, "N", "the length of a line, from 3 to 6"},
    {"games", 0, "N", "how many to play (default 100, or 300 to rate)"},
    {"seed", 0, "N", "make the bot's choices repeatable"},
    {"all", 'a', "", "score each column; -1000 for a full one"},
    {"weak", 'w', "", "only 1 for a win, 0 for a draw, -1 for a loss"},
    {"line", 0, "", "add best play for both sides, to the end"},
    {"check", 0, "", "read GAME SCORE lines and report the mismatches"},
    {"threads", 0, "N", "how many threads may search at once"},
    {"hash", 0, "MB", "the size of the solver's table (default 64)"},
    {"no-book", 0, "", "search the openings instead of looking them up"},
    {"book", 'b', "FILE", "ignored, since the opening book is built in"},
    {"column", 0, "COLUMN", "add the answers to a CSV or TSV, whose games are there"},
    {"rating", 0, "N", "grade for players of that rating, and give chances"},
    {"exact", 0, "", "give the verdicts of perfect play"},
    {"habits", 0, "", "list the ways in which you lost recent games"},
    {"json", 0, "", "print JSON, an object a line"},
    {"plain", 0, "", "play line by line, as for a screen reader"},
    {"ascii", 0, "", "send nothing but ASCII"},
    {"theme", 0, "THEME", "the colours"},
    {"no-animation", 0, "", "discs land at once"},
    {"no-mouse", 0, "", "leave the mouse to the terminal"},
    {"bell", 0, "", "ring on your turn against someone else"},
    {"club", 0, "FOLDER", "where the club is kept; it is remembered"},
    {"group", 0, "GROUP", "the Unix group that may use a new club"},
    {"long", 0, "", "add deadlines to status, last seen to members"},
    {"store", 0, "FOLDER", "where visitors' games are kept"},
    {"address", 0, "USER@HOST", "how others reach this account, for invitations"},
    {"invite", 0, "KEYFILE", "let these SSH keys in, for this one game"},
    {"game", 0, "NAME", "admit only to the game whose code begins so"},
    {"key", 0, "KEY", "the visitor's SSH key; kiosk invite gives it"},
    {"user", 0, "ACCOUNT", "the kiosk's shared account (default play)"},
    {"open", 0, "", "with sshd, admit every key in the world"},
    {"unicode", 0, "", "draw in Unicode, whatever the visitor's locale"},
    {"no-talk", 0, "", "turn off table talk"},
    {"players", 0, "N", "how many may play at once (default 100)"},
    {"memory", 0, "MB", "the memory for each player (default: no cap)"},
    {"disk", 0, "KB", "the disk space for each visitor (default 4096)"},
    {"total", 0, "MB", "the disk space for the whole store (default 1024)"},
    {"idle", 0, "SECONDS", "how long a player may press no key (default 1800)"},
    {"help", 'h', "", "show this help"},
    {"version", 0, "", "show the version"},
});

constexpr std::string_view scripting = "connect4-scripting(7)";

constexpr auto option_groups = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"INPUT", "file zero-based bottom-first"},
    {"RULES", "variant size connect"},
    {"TERMS", "clock best-of opening"},
    {"LOOK", "plain ascii theme no-animation no-mouse"},
});

constexpr auto command_table = std::to_array<Command>({
    {"", "", "Connect Four in the terminal. With no options, it opens the menu",
     "bot timeout hotseat resume first TERMS moves INPUT RULES seed club LOOK bell", run_play},
    {"tournament", "[NAME]...", "A tournament for 3 to 16 people at one keyboard",
     "format resume TERMS RULES seed LOOK", run_tournament},
    {"host", "", "Host a game for a friend, here or on another machine",
     "invite address TERMS RULES LOOK bell", run_host},
    {"join", "[USER@HOST] CODE", "Join a friend's game, here or by ssh", "LOOK bell", run_join},
    {"relay", "", "The far end of join, which runs it by ssh", "", run_relay},
    {"club", "[TASK]", "Find an opponent among the people on this machine",
     "club group store user json long bot RULES TERMS LOOK bell", run_club, "connect4-club(7)"},
    {"kiosk", "[RECIPE]", "Let friends in by SSH, to play and nothing else",
     "store club address game key user open unicode no-talk players memory threads disk total "
     "idle LOOK",
     run_kiosk, "connect4-hosting(7)"},
    {"puzzle", "", "Solve puzzles", "LOOK", run_puzzle},
    {"learn", "[perfect]", "Take the lessons, or learn to beat Perfect", "LOOK", run_learn},
    {"study", "[GAME]", "Try moves on the study board", "INPUT RULES LOOK", run_study},
    {"review", "[GAME]...", "Print a verdict on each move of each game",
     "rating exact column json INPUT RULES", run_review, scripting},
    {"games", "", "List the saved games, newest first", "json", run_games, scripting},
    {"stats", "", "Print your ratings and your record", "habits json", run_stats, scripting},
    {"show", "[GAME]", "Print a game's board and status", "json INPUT RULES", run_show, scripting},
    {"move", "[GAME]...", "Print the bot's move in each game",
     "bot timeout seed column json INPUT RULES", run_move, scripting},
    {"solve", "[GAME]...", "Print the exact score of each game",
     "all weak line check threads hash no-book book column json INPUT RULES", run_solve, scripting},
    {"match", "LEVEL LEVEL", "Play two levels against each other",
     "games timeout zero-based opening seed RULES", run_match, scripting},
    {"rate", "LEVEL", "Find the rating of a level, or of your own bot",
     "games timeout zero-based seed", run_rate, scripting},
    {"engine", "", "Speak the Universal Game Interface, for match runners", "bot seed RULES",
     run_engine, scripting},
    {"perft", "DEPTH", "Count the move sequences of a length", "moves INPUT RULES", run_perft,
     scripting},
    {"bench", "", "Time a fixed set of searches", "", run_bench, scripting},
});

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
  const auto add = [&](const char* word, const std::string& meaning, const std::string& more = {}) {
    if (help.find(word) == std::string::npos) return;
    text += more.empty() ? entry(word, meaning) : entry(word, meaning + ",") + entry("", more);
  };
  add("GAME", "the columns played, as in 4453, or a board");
  add("COLUMN", "a name in the header, or a number from 1");
  add("LEVEL", text::join(store::level_names(), ", "), "a rating such as 1250, or run:COMMAND");
  const std::vector<std::string> tasks = club_task_names();
  const auto middle = tasks.begin() + std::ssize(tasks) / 2;
  add("TASK", text::join({tasks.begin(), middle}, ", "), text::join({middle, tasks.end()}, ", "));
  add("RECIPE", "invite KEYFILE, without root; sshd [KEYFILE], with it");
  add("CLOCK", "minutes+seconds a move, as in 2+3; or 15s every move");
  add("FORMAT", text::join(store::format_names(), ", "));
  add("VARIANT", text::join(store::variant_names(), ", "));
  add("THEME", text::join(store::theme_names(), ", "));
  return text.empty() ? text : "\nWhere:\n" + text;
}

/// Any user can list a process's arguments, and a game's code is a secret.
void hide_arguments(int count, char** words) {
  for (int i = 1; i < count; ++i) std::memset(words[i], 0, std::strlen(words[i]));
}

}  // namespace

bool Command::takes(std::string_view option) const {
  std::string names = "help version " + std::string(options);
  for (const auto& [group, members] : option_groups) names = text::replaced(names, group, members);
  return std::ranges::count(text::split(names, ' '), option) > 0;
}

Arguments parse_arguments(int count, char** words) {
  Arguments arguments{.program = words[0]};
  read_words(count, words, arguments);
  arguments.command = &take_command(arguments);
  const std::string_view name = arguments.command->name;
  for (const auto& [option, value] : arguments.given) {
    if (arguments.command->takes(option)) continue;
    throw UsageError("--" + option + " does not apply to " +
                     std::string(name.empty() ? "playing" : name));
  }
  return arguments;
}

std::optional<int> Arguments::number(const std::string& option, int least, int most) const {
  return get(option, [=](std::string_view word) { return store::read_number(word, least, most); });
}

void Arguments::expect_operands(std::size_t least, std::size_t most) const {
  if (operands.size() > most)
    throw UsageError("unexpected argument " + text::quote(operands[most]));
  if (operands.size() < least) {
    throw UsageError(std::string(command->name) + " needs " + std::string(command->operands));
  }
}

void Arguments::forbid_together(const std::string& option,
                                const std::vector<std::string>& others) const {
  const auto other = std::ranges::find_if(others, [this](const auto& name) { return has(name); });
  if (has(option) && other != others.end())
    throw UsageError("--" + option + " cannot go with --" + *other);
}

Rules Arguments::rules(const Rules& usual) const {
  const auto variant =
      get("variant", [](std::string_view word) { return &store::read_variant(word); });
  std::optional<Size> size = get("size", store::read_size);
  std::optional<int> connect = number("connect", min_connect, max_connect);
  const Variant* chosen = variant.value_or(&usual.variant());
  // Options override what is usual, so a size asked for displaces a variant that has its own.
  if (!variant && !chosen->resizable && (size || connect)) chosen = variants().front();
  if (chosen->resizable && usual.variant().resizable) {
    size = size.value_or(usual.size());
    connect = connect.value_or(std::min(usual.connect(), std::max(size->width, size->height)));
  }
  try {
    return Rules(chosen->name, size, connect);
  } catch (const std::runtime_error& error) {
    throw UsageError(error.what());
  }
}

std::uint64_t Arguments::seed() const {
  const std::optional<std::uint64_t> chosen = get("seed", store::read_seed);
  return chosen ? *chosen : std::random_device()();
}

Duration Arguments::timeout() const {
  const auto chosen = get("timeout", [](std::string_view word) {
    const std::string_view digits = word.substr(0, word.size() - (word.ends_with('s') ? 1 : 0));
    const double seconds = text::parse_number<double>(digits).value_or(0);
    if (seconds >= 0.001 && seconds <= 86'400)
      return std::chrono::round<Duration>(std::chrono::duration<double>(seconds));
    throw UsageError(text::quote(word) + " is not a number of seconds from 0.001 to 86400");
  });
  return chosen.value_or(std::chrono::seconds(10));
}

std::optional<std::string> program_command(std::string_view word) {
  constexpr std::string_view prefix = "run:";
  if (!word.starts_with(prefix)) return std::nullopt;
  const std::string_view command = text::trim(word.substr(prefix.size()));
  if (command.empty()) throw UsageError("run: needs a command, as in 'run:python3 bot.py'");
  return std::string(command);
}

std::span<const Option> options() {
  return option_table;
}

std::span<const Command> commands() {
  return command_table;
}

std::string help_for(const Command& command) {
  const auto synopsis = [](const Command& c) {
    return std::string(text::trim(std::string(c.name) + " " + std::string(c.operands)));
  };
  std::string text = "Usage: connect4 " + (command.name.empty() ? "[COMMAND]" : synopsis(command)) +
                     " [OPTION]...\n" + std::string(command.help) + ".\n";
  const auto add_commands = [&](const char* heading, bool is_for_scripts) {
    text += heading;
    for (const Command& other : commands().subspan(1)) {
      if ((other.manual == scripting) == is_for_scripts) text += entry(synopsis(other), other.help);
    }
  };
  if (command.name.empty()) {
    text += "\nTo play:\n" + entry("--bot LEVEL", "Play the bot") +
            entry("--hotseat [NAME NAME]", "Play a friend at this keyboard") +
            entry("--resume", "Continue your last game");
    add_commands("", false);
    add_commands("\nFor scripts (each command has its own --help):\n", true);
  }
  text += "\nOptions:\n" + option_entries(command);
  return text + glossary(text) + "\nThe manual is " + std::string(command.manual) + ".\n";
}

int run(int count, char** words) {
  // A limit on file size must fail the one write, as a full disk does, and not end the game.
  std::signal(SIGXFSZ, SIG_IGN);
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

}  // namespace connect4::cli
