// Fits the weights of the move ordering, and prints them for src/engine/solver/weights.hpp.
//
// Each round solves one random position twice, with every weight nudged at random and then the
// opposite way, and steps towards whichever took fewer nodes (Spall's SPSA). The size of a whole
// search is the only target that works. Weights fitted to pick the cheapest move at each node made
// searches larger, because their choices transposed less.
#include <cmath>
#include <cstdio>
#include <exception>
#include <string>

#include "engine/rules/random.hpp"
#include "engine/solver/inquiry.hpp"

namespace {

using namespace connect4;
using namespace connect4::solver;

constexpr const char* usage = "usage: tune ROUNDS FEWEST_DISCS NODE_LIMIT SEED\n";

using Vector = std::array<std::array<double, feature_count>, 2>;

/// Features that count many things get smaller nudges.
double nudge_size(int feature) {
  return feature >= Placement ? 60 : feature >= Replies && feature <= LinesExtended ? 30 : 90;
}

template <class Entry>
Vector tabulate(const Entry& entry) {
  Vector vector;
  for (int side = 0; side < 2; ++side) {
    for (int feature = 0; feature < feature_count; ++feature) {
      vector[side][feature] = entry(side, feature);
    }
  }
  return vector;
}

Vector moved(const Vector& from, const Vector& direction, double distance) {
  return tabulate([&](int side, int i) { return from[side][i] + distance * direction[side][i]; });
}

Weights rounded(const Vector& vector) {
  Weights weights;
  for (int side = 0; side < 2; ++side) {
    std::ranges::transform(vector[side], weights[side].begin(),
                           [](double weight) { return static_cast<int>(std::lround(weight)); });
  }
  return weights;
}

Position random_position(Random& random, int discs) {
  Position position;
  for (int played = 0; played < discs; ++played) {
    position = position.after(random.pick(position.legal_moves()));
    if (position.is_over()) return random_position(random, discs);
  }
  return position;
}

double nodes_for(const Position& position, const Vector& weights, std::uint64_t limit) {
  Workshop workshop({}, {.table_megabytes = 2, .use_book = false}, {.weights = rounded(weights)});
  Inquiry inquiry(workshop, {.nodes = limit});
  inquiry.score(position);
  return static_cast<double>(inquiry.nodes());
}

Vector fit(int rounds, int fewest_discs, std::uint64_t limit, Random random) {
  constexpr double too_easy = 1000;
  constexpr double pace = 0.3;
  Vector weights = tabulate([](int side, int i) { return fitted_weights[side][i]; });
  for (int round = 0; round < rounds;) {
    const Position position = random_position(random, fewest_discs + random.below(8));
    const Vector nudge =
        tabulate([&](int /*side*/, int i) { return nudge_size(i) * (2 * random.below(2) - 1); });
    const double with = nodes_for(position, moved(weights, nudge, 1), limit);
    if (with < too_easy) continue;
    const double against = nodes_for(position, moved(weights, nudge, -1), limit);
    const double gain = std::clamp(std::log((against + 1) / with), -1.0, 1.0);
    // Larger searches count for more, and the steps shrink as the end nears.
    const double importance = std::sqrt((with + against) / 2 / static_cast<double>(limit));
    weights = moved(weights, nudge, gain * importance * pace * (rounds - round++) / rounds);
  }
  return weights;
}

/// One line for the features, and one for each column of cells.
void print(const FeatureWeights& weights) {
  std::printf("    {%d", weights[0]);
  for (int i = 1; i < feature_count; ++i) {
    const bool new_line = i >= Placement && (i - Placement) % placement_rows == 0;
    std::printf(new_line ? ",\n     %d" : ", %d", weights[i]);
  }
  std::printf("},\n");
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc != 5) throw Error("four numbers are needed");
    const int discs = std::stoi(argv[2]);
    if (discs < 0 || discs > 20) throw Error("FEWEST_DISCS must be from 0 to 20");
    const std::uint64_t limit = std::stoull(argv[3]);
    if (limit < 2000) throw Error("NODE_LIMIT must be at least 2000");
    const Vector weights = fit(std::stoi(argv[1]), discs, limit, Random(std::stoull(argv[4])));
    for (const FeatureWeights& side : rounded(weights)) print(side);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "tune: %s\n%s", error.what(), usage);
    return 2;
  }
}
