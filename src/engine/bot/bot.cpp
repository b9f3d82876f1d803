// The public interface of the bots: which way of choosing a strength takes, how hard a move is, and
// fair openings.
#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <string>
#include <variant>
#include <vector>

#include "connect4/bot.hpp"
#include "connect4/solver.hpp"
#include "engine/bot/levels.hpp"
#include "engine/bot/search.hpp"
#include "engine/bot/think.hpp"
#include "engine/rules/random.hpp"

namespace connect4 {
namespace {

/// When every move loses at once they all score the same, and the solver may pick one that does
/// not even block.
std::optional<Choice> exact_choice(const Game& game, std::uint64_t seed,
                                   const std::stop_token& stop) {
  std::optional<Choice> choice = bot::perfect_choice(game, seed, stop);
  if (!choice) return std::nullopt;
  bot::Budget glance(bot::tactics_nodes, {});
  const std::vector<Move> moves = bot::sensible_moves(game, bot::Foresight::Careful, glance);
  if (std::ranges::count(moves, choice->move) == 0) choice->move = Random(seed).pick(moves);
  return choice;
}

struct Impression {
  Move favourite;
  int best = -bot::infinite_score;
  int second = -bot::infinite_score;
};

Impression impression_of(bot::Search& search, std::span<const Move> moves, int depth) {
  Impression impression;
  for (const Move move : moves) {
    const int score = search.score(move, depth, impression.second, bot::infinite_score);
    impression.second = std::max(impression.second, std::min(score, impression.best));
    if (score <= impression.best) continue;
    impression.best = score;
    impression.favourite = move;
  }
  return impression;
}

/// A move is hard when several look about as good, or when a deeper look changes the favourite.
double doubt(const Impression& first, const Impression& later) {
  constexpr int clear_lead = 60;
  if (later.best >= winning_edge) return first.best >= winning_edge ? 0 : 0.3;
  const double closeness = 1 - std::min(later.best - later.second, clear_lead) / double{clear_lead};
  return 0.1 + 0.5 * closeness + (first.favourite == later.favourite ? 0 : 0.4);
}

constexpr int opening_discs = 4;
/// Boards up to this size are solved on the spot. A larger one needs the book.
constexpr int most_cells_to_solve = 30;

/// The digits of the number, in the base of the width, are the columns. Four discs neither
/// overfill a column nor make a line.
Game numbered_opening(const Rules& rules, int number) {
  Game game(rules);
  for (int disc = 0; disc < opening_discs; ++disc, number /= rules.width()) {
    game.play(drop(number % rules.width()));
  }
  return game;
}

}  // namespace

std::string_view to_string(Level level) {
  constexpr auto names = std::to_array({"easy", "medium", "hard", "expert", "perfect"});
  static_assert(names.size() == levels.size());
  return names.at(static_cast<std::size_t>(level));
}

std::optional<Level> parse_level(std::string_view name) {
  for (const Level level : levels) {
    if (to_string(level) == name) return level;
  }
  return std::nullopt;
}

Rating rating_of(Level level) {
  static_assert(bot::level_ratings.size() == levels.size());
  return {bot::level_ratings.at(static_cast<std::size_t>(level))};
}

struct Bot::Mind {
  std::variant<Level, Rating> strength;
  bot::Table table;

  Choice choose(const Game& game, std::uint64_t seed, const bot::MoveLimits& allowed) {
    if (game.position().is_over()) {
      throw IllegalMove(IllegalMove::Reason::GameOver, "the game is over");
    }
    if (const auto* rating = std::get_if<Rating>(&strength)) {
      return bot::rated_choice(bot::focus_at(*rating), game, seed, table, allowed);
    }
    const Level level = std::get<Level>(strength);
    if (level == Level::Perfect) {
      // Its solving has limits of its own, while the top rating's can be held to the caller's.
      if (allowed.is_counted()) {
        return bot::rated_choice(bot::focus_at(highest_rating), game, seed, table, allowed);
      }
      if (const auto choice = exact_choice(game, seed, allowed.stop_proving)) return *choice;
      if (const auto choice = bot::proved_win(game, table, allowed.stop_proving)) return *choice;
    }
    return bot::heuristic_choice(level, game, seed, table, allowed);
  }
};

Bot::Bot(Level level) : mind_(std::make_unique<Mind>(Mind{level})) {}

Bot::Bot(Rating rating) : mind_(std::make_unique<Mind>(Mind{rating})) {
  if (rating < lowest_rating || rating > highest_rating) {
    throw Error("a bot's rating is from " + std::to_string(lowest_rating.value) + " to " +
                std::to_string(highest_rating.value) + ", not " + std::to_string(rating.value));
  }
}

Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

Level Bot::level() const {
  if (const auto* level = std::get_if<Level>(&mind_->strength)) return *level;
  const int own = std::get<Rating>(mind_->strength).value;
  return std::ranges::min(levels, {},
                          [own](Level level) { return std::abs(rating_of(level).value - own); });
}

std::optional<Choice> Bot::choose(const Game& game, std::uint64_t seed,
                                  const std::stop_token& stop) {
  const Choice choice = mind_->choose(game, seed, {stop});
  if (stop.stop_requested()) return std::nullopt;
  return choice;
}

Choice Bot::choose_within(const Game& game, std::uint64_t seed, const SearchLimits& limits) {
  const std::chrono::milliseconds time = limits.time.value_or(std::chrono::milliseconds::max());
  const bot::TimeLimit early(time - time / 4, limits.hurry);
  const bot::TimeLimit late(time, limits.hurry);
  return mind_->choose(game, seed, {late.token(), early.token(), limits.nodes, limits.depth});
}

double difficulty_of(const Game& game) {
  constexpr std::uint64_t nodes = 20'000;
  constexpr int deepest = 4;
  // People play their first moves from memory.
  constexpr double opening_moves = 8;
  const Position position = game.position();
  if (position.is_over() || position.in_setup()) return 0;
  bot::Budget budget(nodes, {});
  const std::vector<Move> moves = bot::sensible_moves(game, bot::Foresight::Careful, budget);
  if (moves.size() == 1) return 0;
  bot::Table table;
  table.reset(nodes);
  return with_search(game, bot::Lore::OddAndEven, table, budget, [&](bot::Search& search) {
    const Impression first = impression_of(search, moves, 1);
    Impression later = first;
    for (int depth = 2; depth <= deepest && !budget.is_exhausted(); ++depth) {
      const Impression deeper = impression_of(search, moves, depth);
      if (!budget.is_exhausted()) later = deeper;
    }
    return doubt(first, later) * std::min(1.0, game.length() / opening_moves);
  });
}

std::optional<Game> fair_opening(const Rules& rules, std::uint64_t seed) {
  const bool is_small = rules.width() * rules.height() <= most_cells_to_solve;
  if (!is_solvable(rules) || (!is_small && rules != Rules())) return std::nullopt;
  Solver solver(rules, {.table_megabytes = 8});
  int openings = 1;
  for (int disc = 0; disc < opening_discs; ++disc) openings *= rules.width();
  std::vector<int> untried(openings);
  std::iota(untried.begin(), untried.end(), 0);
  for (Random random(seed); !untried.empty(); untried.pop_back()) {
    std::swap(untried[random.below(static_cast<int>(untried.size()))], untried.back());
    Game game = numbered_opening(rules, untried.back());
    if (solver.sign(game.position()) == 0) return game;
  }
  return std::nullopt;
}

}  // namespace connect4
