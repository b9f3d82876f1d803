// How long `perfect` keeps a player waiting, and whether it gets what the rules give it.
#include <sys/resource.h>

#include <cstdio>
#include <ctime>
#include <exception>
#include <string>

#include "bench/ladder.hpp"
#include "connect4/solver.hpp"

namespace {

using namespace connect4;

constexpr const char* waiting_usage =
    "usage: waiting OPPONENT GAMES SEED [VARIANT]\n"
    "The opponent is a level, 'random' or 'reflex'. The start alternates.\n"
    "VARIANT is classic, five, popout, or 8x7, on which perfect always starts.\n";

struct Reply {
  double seconds;
  std::uint64_t nodes;
  std::string game;

  // NOLINTNEXTLINE(modernize-use-nullptr): the check mistakes the 0 that <=> is compared with.
  auto operator<=>(const Reply&) const = default;
};

/// Processor time, the system's included, so that other work on the machine does not count.
double processor_seconds() {
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// Every reply comes from a new bot, which knows nothing but the book.
ladder::Contestant cold_perfect(std::vector<Reply>& replies) {
  return [&replies](const Game& game, std::uint64_t seed) {
    const double start = processor_seconds();
    const Choice choice = *Bot(Level::Perfect).choose(game, seed);
    replies.push_back({processor_seconds() - start, choice.nodes, to_string(game)});
    // In Pop Out only the first player is promised a proof.
    if (!choice.exact && (is_solvable(game.rules()) || game.length() % 2 == 0)) {
      throw Error("the reply to " + to_string(game) + " is not exact");
    }
    return choice.move;
  };
}

void measure_waiting(const std::string& name, int games, std::uint64_t seed, const Rules& rules) {
  if (games < 1) throw Error("GAMES must be at least 1");
  std::vector<Reply> replies;
  const ladder::Contestant perfect = cold_perfect(replies);
  const ladder::Contestant opponent = ladder::contestant(name);
  const int starts = rules.width() == 8 ? games : (games + 1) / 2;
  const ladder::Tally first = ladder::play({rules, starts, seed, false}, perfect, opponent);
  const ladder::Tally second =
      ladder::play({rules, games - starts, ~seed, false}, opponent, perfect);
  std::ranges::sort(replies);
  rusage used{};
  getrusage(RUSAGE_SELF, &used);
  std::printf(
      "| Opponent | Starting, W-D-L | Second, W-D-L | Replies | Median, s | 99%%, s | Worst, s | "
      "Peak, MB |\n|---|---|---|---|---|---|---|---|\n"
      "| %s | %d-%d-%d | %d-%d-%d | %zu | %.4f | %.3f | %.3f | %ld |\n",
      name.c_str(), first.wins, first.draws, first.losses, second.losses, second.draws, second.wins,
      replies.size(), replies[replies.size() / 2].seconds,
      replies[replies.size() * 99 / 100].seconds, replies.back().seconds, used.ru_maxrss / 1024);
  std::printf("The slowest reply was to '%s', with %s nodes.\n", replies.back().game.c_str(),
              std::to_string(replies.back().nodes).c_str());
  if (rules == Rules("five")) {
    if (first.losses + second.wins != 0) throw Error("perfect lost a game that is a draw");
  } else if (first.wins != starts) {
    throw Error("perfect failed to win a game that it started");
  }
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc != 4 && argc != 5) throw Error("three or four arguments are needed");
    const std::string variant = argc == 5 ? argv[4] : "classic";
    measure_waiting(argv[1], std::stoi(argv[2]), std::stoull(argv[3]),
                    variant == "8x7" ? Rules("classic", Size{8, 7}) : Rules(variant));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "waiting: %s\n%s", error.what(), waiting_usage);
    return 2;
  }
}
