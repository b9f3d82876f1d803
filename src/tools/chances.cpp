// Fits the coach's chances to games between rated bots, and prints them for chance_weights.inc.
// tests/bench/chances_bench.cpp checks them, against players that have no part in the fit.
//
//   build/tools/chances GAMES > weights
//
// GAMES keeps what has been played, a game a line, and whatever it lacks is played and added: the
// player, the moves, and from the last move backwards the solver's score before each. Some games
// go on with the estimate's lean for each move, in the same order.
#include <cstdio>
#include <fstream>
#include <sstream>

#include "connect4/notation.hpp"
#include "engine/coach/reasons.hpp"

using namespace connect4;
using coach::feature_count;
using coach::Features;

namespace {

/// The games that a rung's bot plays against itself. Strong players' games cost more, and are
/// easier to foretell.
constexpr std::array<int, coach::chance_rungs> quotas = {300, 600, 600, 400, 200, 40};

std::string play(Rating player, int seed, Solver& solver) {
  constexpr std::uint64_t estimate_nodes = 20'000;
  Bot bot(player);
  Game game;
  while (!game.position().is_over())
    game.play(bot.choose(game, 2 * seed + game.length() % 2)->move);
  std::string scores;
  std::string leans;
  bot::Table table;
  for (Game earlier = game; earlier.undo();) {
    scores += " " + std::to_string(*solver.score(earlier.position()));
    if (seed % 4 != 0) continue;
    const Analysis analysis = coach::estimate(earlier, estimate_nodes, table, {});
    leans += " " + std::to_string(prospect_of(earlier.undone_moves().front(), analysis).lean);
  }
  return std::to_string(player.value) + " " + to_string(game) + scores + leans;
}

/// The lines of the file for this player, with more played if they are too few.
std::vector<std::string> games_of(Rating player, int quota, const char* path) {
  std::vector<std::string> lines;
  std::ifstream known(path);
  for (std::string line; std::getline(known, line);) {
    if (line.starts_with(std::to_string(player.value) + " ")) lines.push_back(line);
  }
  Solver solver({}, {.table_megabytes = 32});
  std::ofstream more(path, std::ios::app);
  while (std::ssize(lines) < quota) {
    lines.push_back(play(player, static_cast<int>(lines.size()), solver));
    if (!(more << lines.back() << '\n' << std::flush))
      throw Error(std::string("cannot write ") + path);
  }
  return lines;
}

struct Sample {
  Features features;
  double scored;  ///< By the mover, from 0 to 1.
};

/// A sample for each move but the last, and a second where there is a lean for it.
void add_samples(std::vector<Sample>& samples, const std::string& line) {
  std::istringstream words(line);
  std::string player;
  std::string moves;
  words >> player >> moves;
  std::vector<int> numbers;
  for (int number = 0; words >> number;) numbers.push_back(number);
  const Game game = parse_game(moves);
  const std::optional<Player> won = winner(game.position().outcome());
  const int length = game.length();
  for (int at = 0; at + 1 < length; ++at) {
    const Position position = game.position_after(at);
    const Move move = game.moves()[at];
    const double scored = !won ? 0.5 : won == position.to_move() ? 1 : 0;
    const Prospect exact = coach::prospect_after(position.after(move), numbers.at(length - 2 - at));
    samples.push_back({coach::features_of(position, {move, exact}), scored});
    if (std::ssize(numbers) == length) continue;
    const Prospect guess{.lean = numbers.at(2 * length - 1 - at)};
    samples.push_back({coach::features_of(position, {move, guess}), scored});
  }
}

/// Logistic regression, by Newton's method on one weight at a time. The weights are drawn towards
/// those of the rung below, which steadies the ones that few games bear on.
Features fit(const std::vector<Sample>& samples, const Features& below) {
  constexpr double pull = 1;
  constexpr int rounds = 200;
  Features weights = below;
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t at = 0; at < feature_count; ++at) {
      double slope = pull * (below[at] - weights[at]);
      double curve = pull;
      for (const auto& [features, scored] : samples) {
        if (features[at] == 0) continue;
        const double expected = coach::expected_score(features, weights);
        slope += (scored - expected) * features[at];
        curve += expected * (1 - expected) * features[at] * features[at];
      }
      weights[at] = coach::plausible_weight(at, weights[at] + slope / curve);
    }
  }
  return weights;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) throw Error("usage: chances GAMES");
  std::printf(
      "// Made by src/tools/chances.cpp: a row for each rung, a weight for each feature.\n");
  coach::ChanceWeights all{};
  for (std::size_t rung = 0; rung < all.size(); ++rung) {
    const Rating player{lowest_rating.value + static_cast<int>(rung) * coach::chance_spacing};
    std::vector<Sample> samples;
    for (const std::string& line : games_of(player, quotas[rung], argv[1]))
      add_samples(samples, line);
    all[rung] = fit(samples, rung == 0 ? Features{} : all[rung - 1]);
    for (std::size_t at = 0; at < feature_count; ++at)
      std::printf("%s%.2f", at == 0 ? "{" : ", ", all[rung][at]);
    std::printf("},  // %d\n", player.value);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
