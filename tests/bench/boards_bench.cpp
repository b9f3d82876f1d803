// How long a board takes to be read or refused, at worst.
//
//   build/bench/boards [SECONDS]
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "connect4/notation.hpp"
#include "engine/rules/geometry.hpp"
#include "engine/rules/random.hpp"

using namespace connect4;

namespace {

using Discs = std::array<Bits, 2>;

/// A nearly full board from a game without a winner.
Discs played_board(const Geometry& geometry, Random& random) {
  Discs discs{};
  for (int tries = 0, placed = 0; tries < 6 * geometry.cells(); ++tries) {
    const Bits cell = geometry.landing_cells(discs[0] | discs[1]) &
                      geometry.column(random.below(geometry.width()));
    if (cell != 0 && !geometry.has_line(discs[placed % 2] | cell)) discs[placed++ % 2] |= cell;
  }
  return discs;
}

struct Timing {
  double milliseconds = 0;
  std::string refusal;
};

Timing timing_of(const Discs& discs, const Rules& rules) {
  const Geometry geometry(rules.size(), rules.connect());
  Timing timing;
  const std::clock_t start = std::clock();
  try {
    game_reaching(geometry.cells_of(discs[0]), geometry.cells_of(discs[1]), rules);
  } catch (const BadGame& error) {
    timing.refusal = error.what();
  }
  timing.milliseconds = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  return timing;
}

void measure_played(const Rules& rules, int boards) {
  const Geometry geometry(rules.size(), rules.connect());
  Random random(1);
  double longest = 0;
  int refused = 0;
  for (int i = 0; i < boards; ++i) {
    const Timing timing = timing_of(played_board(geometry, random), rules);
    longest = std::max(longest, timing.milliseconds);
    refused += timing.refusal.empty() ? 0 : 1;
  }
  std::printf("  %d played boards: %d refused, longest %.1f ms\n", boards, refused, longest);
}

/// Swaps pairs of discs for as long as that makes the search slower, from many starts.
void measure_worst(const Rules& rules, int seconds) {
  constexpr int patience = 3000;
  const Geometry geometry(rules.size(), rules.connect());
  Random random(2);
  Timing worst;
  for (const std::clock_t end = std::clock() + seconds * CLOCKS_PER_SEC; std::clock() < end;) {
    Discs discs = played_board(geometry, random);
    double slowest = 0;
    for (int tries = 0; tries < patience && std::clock() < end; ++tries) {
      const Bits swapped = geometry.bit(random.pick(geometry.cells_of(discs[0]))) |
                           geometry.bit(random.pick(geometry.cells_of(discs[1])));
      const Discs next = {discs[0] ^ swapped, discs[1] ^ swapped};
      if (geometry.has_line(next[0]) || geometry.has_line(next[1])) continue;
      const Timing timing = timing_of(next, rules);
      if (timing.milliseconds > worst.milliseconds) worst = timing;
      // Among quick boards the clock shows only noise, so the walk is free there.
      if (timing.milliseconds < slowest * 0.9 - 0.05) continue;
      if (timing.milliseconds > slowest) tries = 0;
      slowest = timing.milliseconds;
      discs = next;
    }
  }
  std::printf("  the slowest board found: %.1f ms (%s)\n", worst.milliseconds,
              worst.refusal.empty() ? "read" : worst.refusal.c_str());
}

}  // namespace

int main(int argc, char** argv) try {
  const int seconds = argc > 1 ? std::atoi(argv[1]) : 10;
  for (const Rules& rules :
       {Rules(), Rules("classic", Size{10, 10}), Rules("classic", Size{10, 10}, 6)}) {
    std::printf("%dx%d, lines of %d\n", rules.width(), rules.height(), rules.connect());
    measure_played(rules, 5000 * seconds);
    measure_worst(rules, seconds);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
