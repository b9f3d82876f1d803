// Solves the empty board of each size that has a published result, and compares.
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>

#include "connect4/solver.hpp"

namespace {

using namespace connect4;

/// The move on which the game is won, so odd for the first player; 0 for a draw. Heights 4 to 7
/// by widths 4 to 9, from John Tromp and Christophe Steininger.
constexpr std::array<std::array<int, 6>, 4> published = {{
    {0, 0, 24, 0, 32, 36},
    {0, 0, 0, 0, 39, 41},
    {0, 0, 36, 41, 48, 52},
    {0, 0, 41, 0, 53, 55},
}};

/// Prints a cell of the table, and returns false for a wrong result.
bool solve_board(Size size, int expected, double most_seconds) {
  const Position start(Rules("classic", size));
  Solver solver(start.rules(), {.table_megabytes = 1024, .use_book = false});
  const auto seconds = [began = std::clock()] {
    return static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
  };
  std::stop_source stop;
  const auto watch_clock = [&](const SolveProgress& /*progress*/) {
    if (seconds() > most_seconds) stop.request_stop();
  };
  const auto score = solver.score(start, {.stop = stop.get_token(), .on_progress = watch_clock});
  if (!score) {
    std::printf(" unsolved |");
    return true;
  }
  const int end = *score == 0 ? 0 : moves_to_end(start, *score);
  const std::string result =
      end == 0 ? "draw" : (*score > 0 ? "first, " : "second, ") + std::to_string(end);
  std::printf(" %s%s (%.2f s) |", end == expected ? "" : "WRONG: ", result.c_str(), seconds());
  return end == expected;
}

}  // namespace

int main(int argc, char** argv) {
  const double most_seconds = argc == 2 ? std::atof(argv[1]) : 0;
  if (most_seconds <= 0) {
    std::fputs("usage: solver_boards SECONDS\nGives each board that much processor time.\n",
               stderr);
    return 2;
  }
  bool all_right = true;
  std::puts("| Height | 4 wide | 5 wide | 6 wide | 7 wide | 8 wide | 9 wide |");
  std::puts("|---|---|---|---|---|---|---|");
  for (int height = 4; height <= 7; ++height) {
    std::printf("| %d |", height);
    for (int width = 4; width <= 9; ++width) {
      all_right &= solve_board({width, height}, published[height - 4][width - 4], most_seconds);
      std::fflush(stdout);
    }
    std::puts("");
  }
  return all_right ? 0 : 1;
}
