// Fits the coach's chances to games between rated bots, and prints them for chance_weights.inc.
// Then it checks them, on standard error, against games between the named levels, which play by
// other means and have no part in the fit.
//
//   build/tools/chances GAMES > weights
//
// GAMES keeps what has been played, a game a line, and whatever it lacks is played and added: the
// player, the moves, and from the last move backwards the solver's score before each. Some games
// go on with the estimate's lean for each move, in the same order.
#include <cmath>
#include <cstdio>
#include <fstream>
#include <map>
#include <sstream>

#include "connect4/notation.hpp"
#include "engine/coach/reasons.hpp"

using namespace connect4;
using coach::feature_count;
using coach::Features;

namespace {

struct Quota {
  std::string player;  ///< A rating or a level, who plays both sides.
  int games;
};

/// One for each rung. Strong players' games cost more, and are easier to foretell.
const std::array<Quota, coach::chance_rungs> fitted = {
    {{"400", 300}, {"800", 600}, {"1200", 600}, {"1600", 400}, {"2000", 200}, {"2400", 40}}};
const std::array<Quota, 3> checked = {{{"easy", 300}, {"medium", 300}, {"hard", 120}}};

std::string play(const std::string& player, int seed, Solver& solver) {
  constexpr std::uint64_t estimate_nodes = 20'000;
  const std::optional<Level> level = parse_level(player);
  Bot bot = level ? Bot(*level) : Bot(Rating{std::stoi(player)});
  Game game;
  while (!game.position().is_over())
    game.play(bot.choose(game, 2 * seed + game.length() % 2)->move);
  std::string scores;
  std::string leans;
  bot::Table table;
  for (Game earlier = game; earlier.undo();) {
    scores += " " + std::to_string(*solver.score(earlier.position()));
    if (level || seed % 4 != 0) continue;
    const Analysis analysis = coach::estimate(earlier, estimate_nodes, table, {});
    leans += " " + std::to_string(prospect_of(earlier.undone_moves().front(), analysis).lean);
  }
  return player + " " + to_string(game) + scores + leans;
}

/// The lines of the file for this player, with more played if they are too few.
std::vector<std::string> games_of(const Quota& quota, const char* path) {
  std::vector<std::string> lines;
  std::ifstream known(path);
  for (std::string line; std::getline(known, line);) {
    if (line.starts_with(quota.player + " ")) lines.push_back(line);
  }
  Solver solver({}, {.table_megabytes = 32});
  std::ofstream more(path, std::ios::app);
  while (std::ssize(lines) < quota.games) {
    lines.push_back(play(quota.player, static_cast<int>(lines.size()), solver));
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

std::vector<Sample> samples_of(const Quota& quota, const char* path) {
  std::vector<Sample> samples;
  for (const std::string& line : games_of(quota, path)) add_samples(samples, line);
  return samples;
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

void check(const std::string& player, const std::vector<Sample>& samples, const Features& weights) {
  double error = 0;
  double guessing = 0;
  std::map<long, std::pair<double, int>> bands;
  for (const auto& [features, scored] : samples) {
    const double expected = coach::expected_score(features, weights);
    error += std::pow(scored - expected, 2);
    guessing += std::pow(scored - 0.5, 2);
    auto& [points, count] = bands[std::lround(10 * expected)];
    points += scored;
    ++count;
  }
  std::fprintf(stderr, "%-6s error %.3f of guessing 50; given, scored:", player.c_str(),
               error / guessing);
  for (const auto& [band, tally] : bands)
    std::fprintf(stderr, "  %ld %.0f", 10 * band, 100 * tally.first / tally.second);
  std::fprintf(stderr, "\n");
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) throw Error("usage: chances GAMES");
  std::printf(
      "// Made by src/tools/chances.cpp: a row for each rung, a weight for each feature.\n");
  coach::ChanceWeights all{};
  for (std::size_t rung = 0; rung < all.size(); ++rung) {
    const std::vector<Sample> samples = samples_of(fitted[rung], argv[1]);
    all[rung] = fit(samples, rung == 0 ? Features{} : all[rung - 1]);
    for (std::size_t at = 0; at < feature_count; ++at)
      std::printf("%s%.2f", at == 0 ? "{" : ", ", all[rung][at]);
    std::printf("},  // %s\n", fitted[rung].player.c_str());
    check(fitted[rung].player, samples, all[rung]);
  }
  for (const Quota& quota : checked) {
    check(quota.player, samples_of(quota, argv[1]),
          coach::weights_at(all, rating_of(*parse_level(quota.player))));
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
