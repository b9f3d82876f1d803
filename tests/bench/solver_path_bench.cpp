// The solver on one thread, with no book and with the instructions that it is told to use, as an
// entrant for solver_bench.cpp.
#include <iostream>
#include <string>

#include "connect4/notation.hpp"
#include "engine/solver/scorer.hpp"
#include "store/values.hpp"

namespace {

using namespace connect4;
using solver::Instructions;

constexpr const char* path_usage =
    "usage: solver_path best|avx512|avx2|portable SIZE MEGABYTES\n"
    "Reads games, and prints `GAME SCORE` lines.\n";

Instructions instructions_named(const std::string& name) {
  constexpr std::array names = {"portable", "avx2", "avx512"};
  const std::vector<Instructions> available = solver::available_instructions();
  if (name == "best") return available.back();
  for (const Instructions instructions : available) {
    if (name == names.at(static_cast<std::size_t>(instructions))) return instructions;
  }
  throw Error("this processor has no path named '" + name + "'");
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc != 4) throw Error("three arguments are needed");
    const Rules rules("classic", store::read_size(argv[2]));
    solver::SharedState shared(rules, {.table_megabytes = std::stoul(argv[3]), .use_book = false},
                               {.instructions = instructions_named(argv[1])});
    for (std::string game; std::getline(std::cin, game);) {
      const Position position = parse_game(game, rules).position();
      if (position.is_over()) throw Error(game + " is over");
      std::cout << game << ' ' << *solver::Scorer(shared, {}).score(position) << '\n';
    }
  } catch (const std::exception& error) {
    std::cerr << "solver_path: " << error.what() << '\n' << path_usage;
    return 2;
  }
}
