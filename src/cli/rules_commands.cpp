// show and perft: the rules alone.
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "store/values.hpp"

namespace connect4::cli {

int run_show(const Arguments& arguments) {
  arguments.expect_operands(0, 1);
  if (!arguments.operand() && !arguments.has("file") && has_piped_input())
    complain("no game was given, so this is the start; --file - reads one from the input");
  const Position position =
      read_one_game(arguments, arguments.operand(), arguments.rules()).position();
  const auto [width, height] = position.rules().size();
  std::string text;
  for (int y = height - 1; y >= 0; --y) {
    for (int x = 0; x < width; ++x) {
      const std::optional<Player> owner = position.at({x, y});
      text += !owner ? '.' : owner == Player::First ? 'X' : 'O';
    }
    text += '\n';
  }
  print(text + std::string("1234567890", static_cast<std::size_t>(width)) + "\n" +
        status_text(position) + "\n");
  return exit_success;
}

int run_perft(const Arguments& arguments) {
  arguments.expect_operands(1, 1);
  const int depth = Arguments::blame(
      "DEPTH", [&] { return store::read_number(arguments.operands[0], 0, max_moves); });
  const Game game = read_one_game(arguments, arguments.text("moves"), arguments.rules());
  print(std::to_string(perft(game, depth)) + "\n");
  return exit_success;
}

}  // namespace connect4::cli
