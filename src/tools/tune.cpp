// Fits the weights of the move ordering, and prints them for src/engine/solver/searcher.cpp.
//
//   build/tools/tune 10000 100000 1 9x5 8x7    (rounds, node limit, seed, boards)
//
// Each round solves one random position twice, with every weight nudged at random and then the
// opposite way, and steps towards whichever took fewer nodes (Spall's SPSA). The size of a whole
// search is the only target that works. Weights fitted to pick the cheapest move at each node made
// searches larger, because their choices transposed less.
#include <bit>
#include <cmath>
#include <cstdio>
#include <exception>
#include <span>
#include <string>
#include <valarray>

#include "connect4/bot.hpp"
#include "engine/rules/random.hpp"
#include "engine/rules/referee.hpp"
#include "engine/solver/scorer.hpp"

namespace {

using namespace connect4;
using namespace connect4::solver;

constexpr const char* usage =
    "usage: tune ROUNDS NODE_LIMIT SEED BOARD...\n"
    "A BOARD is a size such as 8x7, or five. The first one's weights are the start.\n";

using Vector = std::valarray<double>;
using Flat = std::array<int, sizeof(Weights) / sizeof(int)>;

Vector vector_of(const Weights& weights) {
  const auto flat = std::bit_cast<Flat>(weights);
  Vector vector(flat.size());
  std::ranges::copy(flat, std::begin(vector));
  return vector;
}

Weights rounded(const Vector& vector) {
  Flat flat;
  for (std::size_t i = 0; i < flat.size(); ++i) flat[i] = static_cast<int>(std::lround(vector[i]));
  return std::bit_cast<Weights>(flat);
}

/// Features that count many things get smaller nudges.
Vector nudge_sizes() {
  SideWeights sizes;
  sizes.cells.fill(70);
  for (FeatureWeights& features : sizes.features) {
    for (int i = 0; i < FeatureCount; ++i) features[i] = i >= Replies ? 45 : 160;
  }
  return vector_of({sizes, sizes});
}

/// A source of positions, which learns how many discs make them about as hard as is wanted.
struct Source {
  Rules rules;
  double discs = rules.width() * rules.height() / 3.0;

  /// Half come from random play, and half from a bot's.
  Position position(Random& random) const {
    const int length = static_cast<int>(discs) + random.below(8);
    const bool at_random = random.below(2) == 0;
    Bot bot(Level::Medium);
    Game game(rules);
    while (game.length() < length) {
      game.play(at_random ? random.pick(game.position().legal_moves())
                          : bot.choose(game, random.next())->move);
      if (game.position().is_over()) game = Game(rules);
    }
    return game.position();
  }
};

double nodes_for(const Position& position, const Vector& weights, std::uint64_t limit) {
  SharedState shared(position.rules(), {.table_megabytes = 2, .use_book = false},
                     {.weights = rounded(weights)});
  Scorer scorer(shared, {.nodes = limit});
  scorer.score(position);
  return static_cast<double>(scorer.nodes());
}

Vector fit(std::vector<Source> sources, int rounds, std::uint64_t node_limit, Random random) {
  constexpr double too_easy = 1000;
  constexpr double pace = 0.25;
  const auto limit = static_cast<double>(node_limit);
  Vector weights = vector_of(fitted_weights(Referee(sources[0].rules).geometry()));
  for (int round = 0; round < rounds;) {
    Source& source = sources[round % sources.size()];
    const Position position = source.position(random);
    Vector nudge = nudge_sizes();
    for (double& size : nudge) size *= 2 * random.below(2) - 1;
    const double with = nodes_for(position, weights + nudge, node_limit);
    // This settles where one search in twenty reaches the limit.
    source.discs = std::max(0.0, source.discs + (with >= limit ? 0.19 : -0.01));
    if (with < too_easy) continue;
    const double against = nodes_for(position, weights - nudge, node_limit);
    const double gain = std::clamp(std::log((against + 1) / with), -1.0, 1.0);
    // Larger searches count for more, and the steps shrink as the end nears.
    const double importance = std::sqrt((with + against) / 2 / limit);
    weights += nudge * (gain * importance * pace * (rounds - round++) / rounds);
  }
  return weights;
}

Rules rules_for(const std::string& board) {
  const std::size_t by = board.find('x');
  if (by == std::string::npos) return Rules(board);
  return Rules("classic", Size{std::stoi(board), std::stoi(board.substr(by + 1))});
}

std::string listed(std::span<const int> numbers) {
  std::string text;
  for (const int number : numbers) text += (text.empty() ? "" : ", ") + std::to_string(number);
  return text;
}

/// One line for each set of features, and one for each column of cells.
void print(const SideWeights& side) {
  std::printf("    {{{{%s},\n       {%s}}},\n", listed(side.features[0]).c_str(),
              listed(side.features[1]).c_str());
  for (int x = 0; x < placement_columns; ++x) {
    const auto column = std::span(side.cells).subspan(placement(x, 0), placement_rows);
    std::printf("     %c%s%s,\n", x == 0 ? '{' : ' ', listed(column).c_str(),
                x + 1 == placement_columns ? "}}" : "");
  }
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 5) throw Error("three numbers and a board are needed");
  const std::uint64_t limit = std::stoull(argv[2]);
  if (limit < 2000) throw Error("NODE_LIMIT must be at least 2000");
  std::vector<Source> sources;
  for (const std::string& board : std::vector<std::string>(argv + 4, argv + argc)) {
    sources.push_back({rules_for(board)});
  }
  const Vector weights = fit(sources, std::stoi(argv[1]), limit, Random(std::stoull(argv[3])));
  for (const SideWeights& side : rounded(weights)) print(side);
} catch (const std::exception& error) {
  std::fprintf(stderr, "tune: %s\n%s", error.what(), usage);
  return 2;
}
