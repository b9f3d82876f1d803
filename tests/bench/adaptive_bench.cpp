// Lets players of fixed strength begin anew against the adaptive bot, and prints their scores.
#include <cstdio>
#include <exception>
#include <numeric>

#include "bench/career.hpp"

namespace {

using namespace connect4;

void report(const char* name, int careers) {
  constexpr int games = 40;
  const ladder::Contestant player = ladder::contestant(name);
  std::array<double, games> points{};
  double ratings = 0;
  for (int seed = 0; seed < careers; ++seed) {
    const ladder::Career career = ladder::play_career(player, games, seed);
    std::ranges::transform(points, career.points, points.begin(), std::plus());
    ratings += career.rating.value;
  }
  const auto percent = [&](int first, int last) {
    const double sum = std::accumulate(points.begin() + first - 1, points.begin() + last, 0.0);
    return 100 * sum / careers / (last - first + 1);
  };
  std::printf("| %s | %d | %.0f%% | %.0f%% | %.0f%% | %.0f |\n", name, careers, percent(1, 9),
              percent(10, 19), percent(10, games), ratings / careers);
}

}  // namespace

int main(int argc, char** argv) {
  try {
    const std::optional<int> careers = argc > 2 ? ladder::number_in(argv[1]) : std::nullopt;
    if (!careers) throw Error("give a number of careers and some players");
    std::puts("| Player | Careers | Games 1-9 | 10-19 | 10-40 | Rating after 40 |");
    std::puts("|---|---|---|---|---|---|");
    for (int i = 2; i < argc; ++i) report(argv[i], *careers);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "adaptive: %s\nusage: adaptive CAREERS PLAYER...\n", error.what());
    return 2;
  }
}
