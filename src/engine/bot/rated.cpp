// The bots that judge rather than solve: the named levels, and the bot at any rating.
#include <algorithm>

#include "connect4/solver.hpp"
#include "engine/bot/levels.hpp"
#include "engine/bot/think.hpp"

namespace connect4::bot {
namespace {

/// A level thinks with its full strength, except on the moves that it plays in haste. The seed
/// sets its form for the game, and so the share of such moves. Lapses and off days let a weaker
/// player win now and then, where fixed depths make a cliff between levels.
struct Character {
  Strength strength;
  int hasty_depth;
  std::array<int, 3> haste_percent;  ///< In good, middling and poor form.
};

constexpr Character medium{{.depth = 4, .nodes = 40'000, .whim = 110}, 1, {30, 80, 100}};
constexpr Character hard{{.depth = 100, .nodes = 500'000, .whim = 24}, 2, {0, 10, 90}};
constexpr Character expert{{.depth = 100, .nodes = 4'000'000, .whim = 32}, 0, {0, 0, 0}};

/// Empty for a level that does not search. With no default, a new level must be given its own.
constexpr std::optional<Character> character_of(Level level) {
  switch (level) {
    case Level::Easy: return std::nullopt;
    case Level::Medium: return medium;
    case Level::Hard: return hard;
    case Level::Expert:
    case Level::Perfect: return expert;
  }
  throw Error("there is no such level");
}

Strength strength_for(const Character& character, const Game& game, Random form, Random& random) {
  Strength strength = character.strength;
  const int haste = form.pick(character.haste_percent);
  if (random.below(100) < haste) strength.depth = character.hasty_depth;
  return fitted_to(game, strength);
}

/// Attention strays this far from the focus at most, and mostly much less.
constexpr int wandering = 450;

// The attention that each skill takes.
constexpr int has_habits = 100;
constexpr int looks_ahead = 700;
constexpr int another_turn = 100;
constexpr int counts_rows = 1100;
constexpr int reads_on = 1500;
constexpr int twice_the_nodes = 150;
constexpr int spares_nothing = 2550;
constexpr int another_cell = 40;

/// So many free cells can be counted out exactly with the attention that reading on takes.
constexpr int first_ending = 21;

/// One move's worth of thinking.
class Deliberation {
 public:
  Deliberation(int focus, const Game& game, std::uint64_t seed, Table& table,
               const MoveLimits& allowed)
      : game_(game),
        seed_(seed),
        table_(table),
        allowed_(allowed),
        random_(random_for(game, seed)) {
    attention_ = focus + random_.below(wandering + 1);
    attention_ -= random_.below(wandering + 1);
  }

  Choice choose() {
    const Move move = best_move();
    return {.move = move, .nodes = nodes_};
  }

 private:
  Move best_move() {
    const std::vector<Move> moves = candidates();
    if (attention_ < has_habits || moves.size() == 1) return random_.pick(moves);
    if (attention_ < looks_ahead) return by_feel(moves);
    if (attention_ < reads_on) return searched(moves, reading());
    if (const std::optional<Move> move = proved(moves)) return *move;
    if (attention_ < spares_nothing) return searched(moves, long_reading(attention_));
    return best_effort();
  }

  Move best_effort() {
    MoveLimits rest = allowed_;
    if (rest.nodes) *rest.nodes -= std::min(*rest.nodes, nodes_);
    const auto win =
        rest.is_counted() ? std::nullopt : proved_win(game_, table_, rest.stop_proving);
    const Choice choice = win ? *win : heuristic_choice(Level::Expert, game_, seed_, table_, rest);
    nodes_ += choice.nodes;
    return choice.move;
  }

  std::vector<Move> candidates() {
    if (attention_ < full_attention) return noticed_moves(game_, attention_);
    Budget glance(tactics_nodes, allowed_.stop);
    std::vector<Move> moves = sensible_moves(game_, Foresight::Careful, glance);
    nodes_ += glance.spent();
    return moves;
  }

  /// Where discs are kept, habits about lines do hardly better than lots, and a hazy judgement
  /// takes their place.
  Move by_feel(std::span<const Move> moves) {
    if (game_.position().supply(Player::First).kept_goal == 0) {
      return beginner_move(game_, moves, random_);
    }
    return searched(moves,
                    {.depth = 1, .nodes = 60'000, .whim = 4 * (looks_ahead - attention_) + 130});
  }

  /// Judgement sharpens as the sight lengthens.
  Strength reading() const {
    return {.depth = 1 + (attention_ - looks_ahead) / another_turn,
            .nodes = 60'000,
            .whim = 30 + (reads_on - attention_) / 8,
            .lore = attention_ < counts_rows ? Lore::Threats : Lore::OddAndEven};
  }

  static Strength long_reading(int attention) {
    const int doublings = (attention - reads_on) / twice_the_nodes;
    return {.depth = 100, .nodes = std::uint64_t{30'000} << doublings, .whim = 30};
  }

  Move searched(std::span<const Move> moves, Strength strength) {
    strength = allowed_.held(fitted_to(game_, strength), nodes_);
    Budget budget(strength.nodes, allowed_.stop);
    const Move move = think(game_, moves, strength, table_, budget, random_);
    nodes_ += budget.spent();
    return move;
  }

  /// The most natural move that keeps the outcome. Empty where the end is too far off to count.
  std::optional<Move> proved(std::vector<Move> moves) {
    const int reach = first_ending + (attention_ - reads_on) / another_cell;
    if (!is_solvable(game_.rules()) || free_cells() > reach) return std::nullopt;
    const Position position = game_.position();
    // A new solver for each move, so that what the limit cuts off depends on the position alone.
    Solver solver(game_.rules(), {.table_megabytes = 4});
    const std::uint64_t limit = allowed_.for_proof(solving_nodes());
    const auto sign = [&](const Position& asked) {
      const std::uint64_t before = solver.nodes();
      const auto answer = solver.sign(
          asked, {.stop = allowed_.stop_proving, .nodes = limit - std::min(limit, before)});
      nodes_ += solver.nodes() - before;
      return answer;
    };
    const std::optional<int> outcome = sign(position);
    if (!outcome) return std::nullopt;
    for (;;) {
      const Move move = searched(moves, long_reading(reads_on));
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
    if (free_cells() > 36) return 20'000;
    return board_cost(game_) == 1 ? 3'000'000 : 750'000;
  }

  int free_cells() const {
    const Size size = game_.rules().size();
    return size.width * size.height - count(occupied(Referee::history_of(game_).back()));
  }

  const Game& game_;
  std::uint64_t seed_;
  Table& table_;
  const MoveLimits& allowed_;
  Random random_;
  int attention_;
  std::uint64_t nodes_ = 0;
};

}  // namespace

Choice heuristic_choice(Level level, const Game& game, std::uint64_t seed, Table& table,
                        const MoveLimits& allowed) {
  Random random = random_for(game, seed);
  Budget glance(tactics_nodes, allowed.stop);
  const std::optional<Character> character = character_of(level);
  const Foresight foresight = character ? Foresight::Careful : Foresight::Beginner;
  const std::vector<Move> moves = sensible_moves(game, foresight, glance);
  if (!character || moves.size() == 1) {
    return {.move = beginner_move(game, moves, random), .nodes = glance.spent()};
  }
  const Random form(seed + static_cast<std::uint64_t>(level));
  const Strength strength =
      allowed.held(strength_for(*character, game, form, random), glance.spent());
  Budget budget(strength.nodes, allowed.stop);
  const Move move = think(game, moves, strength, table, budget, random);
  return {.move = move, .nodes = glance.spent() + budget.spent()};
}

Choice rated_choice(int focus, const Game& game, std::uint64_t seed, Table& table,
                    const MoveLimits& allowed) {
  return Deliberation(focus, game, seed, table, allowed).choose();
}

}  // namespace connect4::bot
