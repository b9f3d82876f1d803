// move and bench: the bot without a screen.
#include <chrono>

#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/contestant.hpp"
#include "cli/output.hpp"

namespace connect4::cli {

int run_move(const Arguments& arguments) {
  if (!arguments.has("bot")) throw UsageError("move needs --bot LEVEL");
  Contestant bot = Contestant::named(arguments.given.at("bot"), "--bot", arguments);
  const std::uint64_t seed = arguments.seed();
  Batch batch(arguments, {"move"}, Pace::Conversation);
  return batch.answer_each([&](const Request& request, const Reading& reading) {
    if (reading.game.position().is_over()) throw Error("the game is over");
    const play::Program::Answer answer = bot.answer(reading.game, seed);
    if (const auto* fault = std::get_if<play::Program::Fault>(&answer))
      throw Error("the program " + fault->words);
    batch.deliver(request, Reply(reading).add("move", to_string(std::get<Move>(answer))));
  });
}

int run_bench(const Arguments& arguments) {
  arguments.expect_operands(0, 0);
  const auto start = std::chrono::steady_clock::now();
  Bot bot(Level::Expert);
  std::uint64_t nodes = 0;
  const auto search = [&](const Game& game) { nodes += bot.choose(game, 1)->nodes; };
  for (const char* game : {"", "4453", "44443552", "3254617734"}) search(parse_game(game));
  search(parse_game("5566", Rules("classic", Size{10, 10})));
  const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
  const auto speed = static_cast<std::uint64_t>(static_cast<double>(nodes) / seconds.count());
  print(std::to_string(nodes) + " nodes, " + std::to_string(speed) + " nodes/s\n");
  return exit_success;
}

}  // namespace connect4::cli
