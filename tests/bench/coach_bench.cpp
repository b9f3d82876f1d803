// How long the coach keeps a player waiting, over games between the bots on the standard board.
//
//   build/bench/coach [GAMES]
#include <algorithm>
#include <chrono>
#include <cstdio>

#include "connect4/bot.hpp"
#include "connect4/coach.hpp"
#include "text/words.hpp"

using namespace connect4;

namespace {

template <class Work>
double milliseconds_for(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

void report(const char* what, std::vector<double> times) {
  std::ranges::sort(times);
  std::printf("%-9s %5zu times: median %7.1f ms, 99th percentile %7.1f ms, slowest %7.1f ms\n",
              what, times.size(), times[times.size() / 2], times[times.size() * 99 / 100],
              times.back());
}

}  // namespace

int main(int argc, char** argv) try {
  const int games = std::max(1, text::parse_number<int>(argc > 1 ? argv[1] : "").value_or(36));
  std::array bots = {Bot(Level::Easy), Bot(Level::Medium), Bot(Level::Hard)};
  std::vector<double> analyses;
  std::vector<double> reviews;
  for (int seed = 0; seed < games; ++seed) {
    Game game;
    // Every coach is new, so nothing is remembered from the move before.
    while (!game.position().is_over()) {
      analyses.push_back(milliseconds_for([&game] { Coach().analyse(game); }));
      game.play(bots[(game.length() % 2 == 0 ? seed : seed / 3) % 3].choose(game, seed)->move);
    }
    reviews.push_back(milliseconds_for([&game] { Coach().review(game); }));
  }
  report("analysis", analyses);
  report("review", reviews);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
