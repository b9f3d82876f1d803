// move, match and bench: the bot without a screen.
#include <array>
#include <chrono>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "connect4/notation.hpp"
#include "store/record.hpp"
#include "store/values.hpp"

namespace connect4::cli {
namespace {

Outcome play_game(std::array<Bot, 2>& bots, const model::Lineup& lineup, const Rules& rules) {
  Game game(rules);
  game.finish_setup(lineup.seed);
  while (!game.position().is_over()) {
    Bot& bot = bots[index(lineup.seat_of(game.position().to_move()))];
    game.play(bot.choose(game, lineup.seed)->move);
  }
  return game.position().outcome();
}

}  // namespace

int run_move(const Arguments& arguments) {
  const std::optional<Level> level = arguments.get("bot", store::read_level);
  if (!level) throw UsageError("move needs --bot LEVEL");
  const std::uint64_t seed = arguments.seed();
  Bot bot(*level);
  Batch batch(arguments);
  while (const std::optional<Request> request = batch.next()) {
    try {
      const Game game = batch.game_of(*request);
      print(to_string(game) + " " + to_string(bot.choose(game, seed)->move) + "\n");
    } catch (const Error& error) {
      batch.refuse(*request, error.what());
    }
  }
  return batch.exit_status();
}

int run_match(const Arguments& arguments) {
  arguments.expect_operands(2, 2);
  const auto bot = [&arguments](std::size_t i) {
    return Bot(Arguments::blame("match", [&] { return store::read_level(arguments.operands[i]); }));
  };
  std::array bots = {bot(0), bot(1)};
  const Rules rules = arguments.rules();
  const auto games =
      arguments.get("games", [](auto word) { return store::read_number(word, 1, 1'000'000); });
  model::Lineup lineup{.seed = arguments.seed()};
  for (; lineup.earlier.games() < games.value_or(100); ++lineup.seed) {
    lineup.earlier = lineup.score_with(play_game(bots, lineup, rules));
    lineup.starter = other(lineup.starter);
  }
  const auto [wins, draws] = lineup.earlier;
  print(std::string(to_string(bots[0].level())) + " against " +
        std::string(to_string(bots[1].level())) + ": " + std::to_string(wins[0]) + " wins, " +
        std::to_string(draws) + " draws, " + std::to_string(wins[1]) + " losses\n");
  return exit_success;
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
