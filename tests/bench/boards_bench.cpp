// How long a board takes to be read or refused, at worst.
//
//   build/bench/boards [BOARDS]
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

/// Nearly full and without a line. In turn, it comes from a game; if not, it seldom has an order.
Discs random_board(const Geometry& geometry, bool in_turn, Random& random) {
  while (true) {
    Discs discs{};
    for (int tries = 0, placed = 0; tries < 6 * geometry.cells(); ++tries) {
      const Bits cell = geometry.landing_cells(discs[0] | discs[1]) &
                        geometry.column(random.below(geometry.width()));
      // Most columns start with the second player's disc, which makes an order hard to find.
      const int colour = in_turn                           ? placed % 2
                         : (cell & geometry.bottom()) != 0 ? std::min(random.below(4), 1)
                                                           : random.below(2);
      if (cell == 0 || geometry.has_line(discs[colour] | cell)) continue;
      discs[colour] |= cell;
      ++placed;
    }
    const int lead = count(discs[0]) - count(discs[1]);
    if (lead == 0 || lead == 1) return discs;
  }
}

void measure(const Rules& rules, bool in_turn, int boards) {
  const Geometry geometry(rules.size(), rules.connect());
  Random random(1);
  std::clock_t longest = 0;
  int refused = 0;
  int given_up = 0;
  for (int i = 0; i < boards; ++i) {
    const Discs discs = random_board(geometry, in_turn, random);
    const std::clock_t start = std::clock();
    try {
      game_reaching(geometry.cells_of(discs[0]), geometry.cells_of(discs[1]), rules);
    } catch (const BadGame& error) {
      ++(std::string_view(error.what()).find("limit") == std::string_view::npos ? refused
                                                                                : given_up);
    }
    longest = std::max(longest, std::clock() - start);
  }
  std::printf(
      "%dx%d, line of %d, %s: %d boards, %d unreachable, %d past the limit, longest %.1f ms\n",
      rules.width(), rules.height(), rules.connect(), in_turn ? "played" : "filled at random",
      boards, refused, given_up, 1000.0 * static_cast<double>(longest) / CLOCKS_PER_SEC);
}

}  // namespace

int main(int argc, char** argv) try {
  const int boards = argc > 1 ? std::atoi(argv[1]) : 2000;
  for (const bool in_turn : {true, false}) {
    measure(Rules(), in_turn, 50 * boards);
    for (const int connect : {4, 6})
      measure(Rules("classic", Size{10, 10}, connect), in_turn, boards);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
