// Middle games on large boards: sets of them to time, and how early in a game they can be solved.
#include <algorithm>
#include <iostream>
#include <string>

#include "bench/ladder.hpp"
#include "connect4/coach.hpp"
#include "connect4/solver.hpp"
#include "store/values.hpp"

namespace {

using namespace connect4;

constexpr const char* middle_usage =
    "usage: solver_middle set SIZE GAMES MOVES\n"
    "       solver_middle exact SIZE GAMES\n"
    "set prints `GAME SCORE` lines, each after so many MOVES of medium against itself.\n"
    "exact prints from which move perfect and the coach are exact, in games of hard against\n"
    "itself that fill at least three quarters of the board.\n";

/// The first games, by seed, that last longer than `moves`.
std::vector<Game> games_beyond(const Rules& rules, const char* level, int moves, int wanted) {
  if (moves >= rules.width() * rules.height()) throw Error("no game lasts that long");
  const ladder::Contestant player = ladder::contestant(level);
  std::vector<Game> games;
  for (Random seeds(1); std::ssize(games) < wanted;) {
    const Game game = ladder::play_out(Game(rules), player, player, seeds.next());
    if (game.length() > moves) games.push_back(game);
  }
  return games;
}

void print_set(const Rules& rules, int wanted, int moves) {
  Solver solver(rules, {.table_megabytes = 1024});
  for (Game game : games_beyond(rules, "medium", moves, wanted)) {
    while (game.length() > moves) game.undo();
    std::cout << to_string(game) << ' ' << *solver.score(game.position()) << std::endl;
  }
}

bool perfect_is_exact(const Game& game) {
  return Bot(Level::Perfect).choose(game, 1)->exact;
}

bool coach_is_exact(const Game& game) {
  return std::ranges::all_of(*Coach().analyse(game),
                             [](const Assessment& move) { return move.prospect.exact; });
}

void print_first_exact(const char* name, const std::vector<Game>& games,
                       bool (*is_exact)(const Game&)) {
  std::cout << name << " is exact from move";
  int total = 0;
  for (Game game : games) {
    int move = game.length() + 1;
    while (game.undo() && is_exact(game)) --move;
    std::cout << ' ' << move << std::flush;
    total += move;
  }
  std::cout << "; mean " << total / static_cast<double>(games.size()) << std::endl;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    const std::string mode = argc > 1 ? argv[1] : "";
    if (!(mode == "set" && argc == 5) && !(mode == "exact" && argc == 4)) {
      throw Error("the arguments fit neither use");
    }
    const Rules rules("classic", store::read_size(argv[2]));
    const int wanted = store::read_number(argv[3], 1, 100'000);
    if (mode == "set") {
      print_set(rules, wanted, store::read_number(argv[4], 0, 100));
    } else {
      const auto games =
          games_beyond(rules, "hard", rules.width() * rules.height() * 3 / 4, wanted);
      print_first_exact("perfect", games, perfect_is_exact);
      print_first_exact("the coach", games, coach_is_exact);
    }
  } catch (const std::exception& error) {
    std::cerr << "solver_middle: " << error.what() << '\n' << middle_usage;
    return 2;
  }
}
