#include "engine/bot/rated.hpp"

#include <algorithm>

#include "connect4/solver.hpp"
#include "engine/bot/beginner.hpp"
#include "engine/bot/glance.hpp"
#include "engine/bot/heuristic.hpp"
#include "engine/bot/tactics.hpp"
#include "engine/bot/thought.hpp"

namespace connect4::bot {
namespace {

/// Attention strays this far from the focus at most, and mostly much less.
constexpr int wandering = 450;

// The attention that each skill takes.
constexpr int has_habits = 100;
constexpr int looks_ahead = 700;
constexpr int another_turn = 100;
constexpr int counts_rows = 1100;
constexpr int calculates = 1500;
constexpr int spares_nothing = 2000;

/// One move's worth of thinking.
class Deliberation {
 public:
  Deliberation(int focus, const Game& game, std::uint64_t seed, Table& table, std::stop_token stop)
      : game_(game),
        seed_(seed),
        table_(table),
        stop_(std::move(stop)),
        random_(random_for(game, seed)) {
    attention_ = focus + random_.below(wandering + 1);
    attention_ -= random_.below(wandering + 1);
  }

  Choice choose(const std::stop_token& stop_proving) {
    const Move move = best_move(stop_proving);
    return {.move = move, .nodes = nodes_};
  }

 private:
  Move best_move(const std::stop_token& stop_proving) {
    const std::vector<Move> moves = candidates();
    if (attention_ < has_habits || moves.size() == 1) return random_.pick(moves);
    if (attention_ < looks_ahead) return beginner_move(game_, moves, random_);
    if (attention_ < calculates) return searched(moves, reading(attention_));
    if (const std::optional<Move> move = proved(moves, stop_proving)) return *move;
    if (attention_ < spares_nothing) return searched(moves, long_reading());
    const Choice choice = heuristic_choice(Level::Perfect, game_, seed_, table_, stop_);
    nodes_ += choice.nodes;
    return choice.move;
  }

  std::vector<Move> candidates() {
    if (attention_ < full_glance) return noticed_moves(game_, attention_);
    Budget glance(tactics_nodes, stop_);
    std::vector<Move> moves = sensible_moves(game_, Foresight::Careful, glance);
    nodes_ += glance.spent();
    return moves;
  }

  /// Judgement sharpens as the sight lengthens.
  static Strength reading(int attention) {
    return {.depth = 1 + (attention - looks_ahead) / another_turn,
            .nodes = 60'000,
            .whim = 30 + (calculates - attention) / 8,
            .lore = attention < counts_rows ? Lore::Threats : Lore::OddAndEven};
  }

  Strength long_reading() const {
    const int doublings = (attention_ - calculates) / another_turn;
    return {.depth = 100, .nodes = std::uint64_t{125'000} << doublings, .whim = 30};
  }

  Move searched(std::span<const Move> moves, Strength strength) {
    strength = fitted_to(game_, strength);
    Budget budget(strength.nodes, stop_);
    const Move move = think(game_, moves, strength, table_, budget, random_);
    nodes_ += budget.spent();
    return move;
  }

  /// The most natural move that keeps the outcome. Empty where that cannot be solved in good time.
  std::optional<Move> proved(std::vector<Move> moves, const std::stop_token& stop) {
    if (!is_solvable(game_.rules())) return std::nullopt;
    const Position position = game_.position();
    // A new solver for each move, so that what the limit cuts off depends on the position alone.
    Solver solver(game_.rules(), {.table_megabytes = 4});
    const std::uint64_t limit = solving_nodes();
    const auto sign = [&](const Position& asked) {
      const std::uint64_t before = solver.nodes();
      const auto answer =
          solver.sign(asked, {.stop = stop, .nodes = limit - std::min(limit, before)});
      nodes_ += solver.nodes() - before;
      return answer;
    };
    const std::optional<int> outcome = sign(position);
    if (!outcome) return std::nullopt;
    for (;;) {
      const Move move = searched(moves, reading(calculates - 1));
      const Position next = position.after(move);
      if (*outcome < 0 || moves.size() == 1 || next.is_over()) return move;
      const std::optional<int> reply = sign(next);
      if (!reply) return std::nullopt;
      if (-*reply == *outcome) return move;
      std::erase(moves, move);
    }
  }

  /// With much of the board free, only the book or a short win can answer.
  std::uint64_t solving_nodes() const {
    const Geometry geometry = Referee(game_.rules()).geometry();
    const int free_cells = geometry.cells() - count(occupied(Referee::history_of(game_).back()));
    if (free_cells > 36) return 20'000;
    return geometry.fits_64_bits() ? 3'000'000 : 750'000;
  }

  const Game& game_;
  std::uint64_t seed_;
  Table& table_;
  std::stop_token stop_;
  Random random_;
  int attention_;
  std::uint64_t nodes_ = 0;
};

}  // namespace

Choice rated_choice(int focus, const Game& game, std::uint64_t seed, Table& table,
                    const std::stop_token& stop_proving, const std::stop_token& stop) {
  return Deliberation(focus, game, seed, table, stop).choose(stop_proving);
}

}  // namespace connect4::bot
