// Plays one match and prints a row of the tables in README.md.
#include <getopt.h>

#include <cstdio>
#include <ctime>
#include <exception>
#include <string>

#include "bench/ladder.hpp"

namespace {

using namespace connect4;

constexpr const char* usage =
    "usage: ladder [-v VARIANT] [-w WIDTH -h HEIGHT] [-c CONNECT] [-g GAMES] [-s SEED] [-f]\n"
    "              CHALLENGER HOLDER\n"
    "A player is a level, a rating, 'random', 'reflex' (wins, blocks, or else plays at random),\n"
    "or a yardstick: depth:PLIES, judge:PLIES, flat:GAMES, tree:GAMES or slip:PERCENT.\n"
    "The start alternates; with -f the challenger starts every game.\n";

/// Processor time, so that other work on the machine does not count.
double thread_milliseconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

ladder::Contestant timed(const ladder::Contestant& contestant, std::vector<double>& replies) {
  return [contestant, &replies](const Game& game, std::uint64_t seed) {
    const double start = thread_milliseconds();
    const Move move = contestant(game, seed);
    replies.push_back(thread_milliseconds() - start);
    return move;
  };
}

ladder::Match read_options(int argc, char** argv) {
  ladder::Match match;
  std::string variant = "classic";
  std::optional<Size> size;
  std::optional<int> connect;
  for (int option = 0; (option = getopt(argc, argv, "v:w:h:c:g:s:f")) != -1;) {
    switch (option) {
      case 'v': variant = optarg; break;
      case 'w': size = Size{std::stoi(optarg), size.value_or(Size{}).height}; break;
      case 'h': size = Size{size.value_or(Size{}).width, std::stoi(optarg)}; break;
      case 'c': connect = std::stoi(optarg); break;
      case 'g': match.games = std::stoi(optarg); break;
      case 's': match.seed = std::stoull(optarg); break;
      case 'f': match.alternates = false; break;
      default: throw Error("unknown option");
    }
  }
  if (argc - optind != 2 || match.games < 1) throw Error("a match needs two players and a game");
  match.rules = Rules(variant, size, connect);
  return match;
}

void report(const ladder::Match& match, const char* challenger, const char* holder) {
  std::vector<double> replies;
  const ladder::Tally tally = ladder::play(match, timed(ladder::contestant(challenger), replies),
                                           ladder::contestant(holder));
  std::ranges::sort(replies);
  std::printf("| %s | %s%s | %s | %d-%d-%d | %.1f%% | %zu | %d | %.2f | %.2f |\n",
              std::string(match.rules.variant().name).c_str(), challenger,
              match.alternates ? "" : ", starting", holder, tally.wins, tally.draws, tally.losses,
              tally.percent(), tally.distinct_games.size(), tally.moves / match.games,
              replies[replies.size() / 2], replies.back());
}

}  // namespace

int main(int argc, char** argv) {
  try {
    const ladder::Match match = read_options(argc, argv);
    report(match, argv[optind], argv[optind + 1]);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "ladder: %s\n%s", error.what(), usage);
    return 2;
  }
}
