// show and perft: the rules alone.
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "store/values.hpp"

namespace connect4::cli {
namespace {

/// Top first.
std::vector<std::string> board_rows(const Position& position) {
  std::vector<std::string> rows;
  for (int y = position.rules().height() - 1; y >= 0; --y) {
    std::string& row = rows.emplace_back();
    for (int x = 0; x < position.rules().width(); ++x) {
      const std::optional<Player> owner = position.at({x, y});
      row += !owner ? '.' : owner == Player::First ? 'X' : 'O';
    }
  }
  return rows;
}

text::Json shown_json(const Reading& reading) {
  const Position position = reading.game.position();
  std::vector<std::string> legal;
  for (const Move move : position.legal_moves()) legal.push_back(to_string(move));
  return text::Json::object()
      .add("game", to_string(reading.game))
      .add("invented", reading.is_order_invented())
      .merge(rules_json(position.rules()))
      .add("board", board_rows(position))
      .add("status", status_text(position))
      .add("legal", legal);
}

}  // namespace

int run_show(const Arguments& arguments) {
  arguments.expect_operands(0, 1);
  if (!arguments.operand() && !arguments.has("file") && has_piped_input())
    complain("no game was given, so this is the start; --file - reads one from the input");
  const Reading reading = read_one(arguments, arguments.operand(), arguments.rules());
  const Position position = reading.game.position();
  const std::string numbers("1234567890", static_cast<std::size_t>(position.rules().width()));
  print(arguments.has("json") ? shown_json(reading).line()
                              : text::join(board_rows(position), "\n") + "\n" + numbers + "\n" +
                                    status_text(position) + "\n");
  return exit_success;
}

int run_perft(const Arguments& arguments) {
  arguments.expect_operands(1, 1);
  const int depth = Arguments::blame(
      "DEPTH", [&] { return store::read_number(arguments.operands[0], 0, max_moves); });
  const Game game = read_one(arguments, arguments.text("moves"), arguments.rules()).game;
  print(std::to_string(perft(game, depth)) + "\n");
  return exit_success;
}

}  // namespace connect4::cli
