// Players of other styles, against which the bot's ratings are measured. They play Classic on 7x6,
// and share neither board nor judgement with the bot.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <vector>

#include "connect4/game.hpp"
#include "engine/rules/random.hpp"

namespace connect4::ladder {

/// Seven bits a column, the top one spare.
struct Grid {
  std::uint64_t own = 0;  ///< The discs of the player to move.
  std::uint64_t all = 0;
  int discs = 0;

  static Grid of(const Game& game) {
    if (game.rules() != Rules()) throw Error("the yardsticks play only Classic on 7x6");
    Grid grid;
    for (const Move move : game.moves()) grid = grid.after(move.column);
    return grid;
  }

  bool is_full() const { return discs == 42; }
  bool has_room(int column) const { return (all >> (7 * column + 5) & 1) == 0; }
  Grid after(int column) const {
    return {own ^ all, all | (all + (std::uint64_t{1} << (7 * column))), discs + 1};
  }
  /// Whether the last move made a line.
  bool is_lost() const {
    const std::uint64_t theirs = own ^ all;
    return std::ranges::any_of(std::array{1, 6, 7, 8}, [&](int step) {
      const std::uint64_t pairs = theirs & theirs >> step;
      return (pairs & pairs >> (2 * step)) != 0;
    });
  }
  int random_column(Random& random) const {
    for (;;) {
      if (const int column = random.below(7); has_room(column)) return column;
    }
  }
};

/// The column with the highest merit; ties are drawn by lot.
template <class Merit>
int best_column(const Grid& grid, Random& random, Merit merit) {
  std::vector<int> best;
  double highest = 0;
  for (int column = 0; column < 7; ++column) {
    if (!grid.has_room(column)) continue;
    const double value = merit(column);
    if (best.empty() || value > highest) {
      best.clear();
      highest = value;
    }
    if (value == highest) best.push_back(column);
  }
  return random.pick(best);
}

/// The textbook judgement: each disc counts the lines that pass through its cell.
inline int lines_through_discs(const Grid& grid) {
  constexpr std::array<std::array<int, 3>, 4> lines = {
      {{3, 4, 5}, {4, 6, 8}, {5, 8, 11}, {7, 10, 13}}};
  int total = 0;
  for (std::uint64_t rest = grid.all; rest != 0; rest &= rest - 1) {
    const int cell = std::countr_zero(rest);
    const int worth = lines[std::min(cell / 7, 6 - cell / 7)][std::min(cell % 7, 5 - cell % 7)];
    total += (grid.own >> cell & 1) != 0 ? worth : -worth;
  }
  return total;
}

/// Alpha-beta to a fixed depth. Unless it judges, it knows only wins and losses.
struct FixedDepth {
  int plies;
  bool judges;

  int operator()(const Grid& grid, Random& random) const {
    // Without a little noise, one that judges would play the same few games over and over.
    const int noise = !judges ? 1 : grid.discs < 4 ? 9 : 3;
    return best_column(grid, random, [&](int column) {
      const int score = -negamax(grid.after(column), plies - 1, -won * 2, won * 2);
      return std::abs(score) < won ? score + random.below(noise) : score;
    });
  }

  static constexpr int won = 1000;

  int negamax(const Grid& grid, int depth, int alpha, int beta) const {
    if (grid.is_lost()) return -won - depth;
    if (grid.is_full()) return 0;
    if (depth == 0) return judges ? lines_through_discs(grid) : 0;
    for (const int column : {3, 2, 4, 1, 5, 0, 6}) {
      if (!grid.has_room(column)) continue;
      alpha = std::max(alpha, -negamax(grid.after(column), depth - 1, -beta, -alpha));
      if (alpha >= beta) break;
    }
    return alpha;
  }
};

/// The points that the player who has just moved gets from one game of random moves.
inline double random_playout(Grid grid, Random& random) {
  for (double points = 1;; points = 1 - points) {
    if (grid.is_lost()) return points;
    if (grid.is_full()) return 0.5;
    grid = grid.after(grid.random_column(random));
  }
}

/// Plays so many random games after each move.
struct FlatMonteCarlo {
  int playouts;

  int operator()(const Grid& grid, Random& random) const {
    return best_column(grid, random, [&](int column) {
      double points = 0;
      for (int i = 0; i < playouts; ++i) points += random_playout(grid.after(column), random);
      return points;
    });
  }
};

/// Monte Carlo tree search (UCT) with so many random games in all.
class TreeSearch {
 public:
  explicit TreeSearch(int playouts) : playouts_(playouts) {}

  int operator()(const Grid& grid, Random& random) {
    nodes_.assign(1, {});
    for (int i = 0; i < playouts_; ++i) visit(0, grid, random);
    return best_column(grid, random,
                       [&](int column) { return nodes_[nodes_[0].children + column].points; });
  }

 private:
  struct Node {
    double points = 0;  ///< For the player who moved here.
    int visits = 0;
    std::size_t children = 0;  ///< Where the seven begin.
  };

  double visit(std::size_t node, const Grid& grid, Random& random) {
    const bool is_leaf =
        (node != 0 && nodes_[node].visits == 0) || grid.is_lost() || grid.is_full();
    const double points = is_leaf ? random_playout(grid, random) : 1 - descend(node, grid, random);
    nodes_[node].points += points;
    ++nodes_[node].visits;
    return points;
  }

  double descend(std::size_t node, const Grid& grid, Random& random) {
    if (nodes_[node].children == 0) {
      nodes_[node].children = nodes_.size();
      nodes_.resize(nodes_.size() + 7);
    }
    const std::size_t children = nodes_[node].children;
    const double curiosity = std::log(nodes_[node].visits + 1);
    const int column = best_column(grid, random, [&](int tried) {
      const Node& child = nodes_[children + tried];
      if (child.visits == 0) return 1e9;
      return child.points / child.visits + std::sqrt(curiosity / child.visits);
    });
    return visit(children + column, grid.after(column), random);
  }

  int playouts_;
  std::vector<Node> nodes_;
};

}  // namespace connect4::ladder
