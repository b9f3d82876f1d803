// Every option and every command. Parsing and --help read these, and tests hold the manual to them.
#include <array>

#include "cli/commands.hpp"

namespace connect4::cli {
namespace {

constexpr auto option_table = std::to_array<Option>({
    {"bot", 0, "LEVEL", "the bot's level; in play, also adaptive"},
    {"timeout", 0, "SECONDS", "how long an outside bot may take to move (default 10)"},
    {"hotseat", 0, "", "two people take turns at one keyboard"},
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
    {"key", 0, "KEY", "the visitor's SSH key; kiosk invite gives it"},
    {"user", 0, "ACCOUNT", "the kiosk's shared account (default play)"},
    {"open", 0, "", "with sshd, admit every key in the world"},
    {"unicode", 0, "", "draw in Unicode, whatever the visitor's locale"},
    {"no-talk", 0, "", "turn off table talk in the club"},
    {"players", 0, "N", "how many may play at once (default 100)"},
    {"memory", 0, "MB", "the memory for each player (default: no cap)"},
    {"disk", 0, "KB", "the disk space for each visitor (default 4096)"},
    {"total", 0, "MB", "the disk space for the whole store (default 1024)"},
    {"idle", 0, "SECONDS", "how long a player may press no key (default 1800)"},
    {"help", 'h', "", "show this help"},
    {"version", 0, "", "show the version"},
});

constexpr std::string_view scripting = "connect4-scripting(7)";

constexpr auto command_table = std::to_array<Command>({
    {"", "", "Connect Four in the terminal. With no options, it opens the menu",
     "bot timeout hotseat resume first clock best-of opening moves file zero-based bottom-first "
     "variant size "
     "connect seed club plain ascii theme no-animation no-mouse bell",
     run_play},
    {"tournament", "[NAME]...", "A tournament for 3 to 16 people at one keyboard",
     "format resume clock best-of opening variant size connect seed plain ascii theme no-animation "
     "no-mouse",
     run_tournament},
    {"host", "", "Play a friend who is logged in to this machine",
     "address clock best-of opening variant size connect plain ascii theme no-animation no-mouse "
     "bell",
     run_host},
    {"join", "CODE", "Join a friend's game", "plain ascii theme no-animation no-mouse bell",
     run_join},
    {"club", "[TASK]", "Find an opponent among the people on this machine",
     "club group store user json long bot variant size connect clock best-of opening plain ascii "
     "theme "
     "no-animation "
     "no-mouse bell",
     run_club, "connect4-club(7)"},
    {"kiosk", "[RECIPE]", "Let friends in by SSH, to play and nothing else",
     "store club address key user open unicode no-talk players memory threads disk total idle "
     "plain ascii theme no-animation no-mouse",
     run_kiosk, "connect4-hosting(7)"},
    {"puzzle", "", "Solve puzzles", "plain ascii theme no-animation no-mouse", run_puzzle},
    {"learn", "", "Take the lessons", "plain ascii theme no-animation no-mouse", run_learn},
    {"study", "[GAME]", "Try moves on the study board",
     "file zero-based bottom-first variant size connect plain ascii theme no-animation no-mouse",
     run_study},
    {"review", "[GAME]...", "Print a verdict on each move of each game",
     "rating exact column json file zero-based bottom-first variant size connect", run_review,
     scripting},
    {"games", "", "List the saved games, newest first", "json", run_games, scripting},
    {"stats", "", "Print your ratings and your record", "habits json", run_stats, scripting},
    {"show", "[GAME]", "Print a game's board and status",
     "json file zero-based bottom-first variant size connect", run_show, scripting},
    {"move", "[GAME]...", "Print the bot's move in each game",
     "bot timeout seed column json file zero-based bottom-first variant size connect", run_move,
     scripting},
    {"solve", "[GAME]...", "Print the exact score of each game",
     "all weak line check threads hash no-book book column json file zero-based bottom-first "
     "variant size "
     "connect",
     run_solve, scripting},
    {"match", "LEVEL LEVEL", "Play two levels against each other",
     "games timeout zero-based opening seed variant size connect", run_match, scripting},
    {"rate", "LEVEL", "Find the rating of a level, or of your own bot",
     "games timeout zero-based seed", run_rate, scripting},
    {"engine", "", "Speak the Universal Game Interface, for match runners",
     "bot seed variant size connect", run_engine, scripting},
    {"perft", "DEPTH", "Count the move sequences of a length",
     "moves file zero-based bottom-first variant size connect", run_perft, scripting},
    {"bench", "", "Time a fixed set of searches", "", run_bench, scripting},
});

}  // namespace

std::span<const Option> options() {
  return option_table;
}

std::span<const Command> commands() {
  return command_table;
}

}  // namespace connect4::cli
