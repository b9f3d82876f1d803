#include "connect4/bot.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <variant>

#include "engine/bot/forced_win.hpp"
#include "engine/bot/heuristic.hpp"
#include "engine/bot/perfect.hpp"
#include "engine/bot/rated.hpp"
#include "engine/bot/scale.hpp"
#include "engine/bot/tactics.hpp"
#include "engine/bot/time_limit.hpp"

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

Bot::Bot(Level level) : mind_(std::make_unique<Mind>()) {
  mind_->strength = level;
}

Bot::Bot(Rating rating) : mind_(std::make_unique<Mind>()) {
  if (rating < lowest_rating || rating > highest_rating) {
    throw Error("a bot's rating is from " + std::to_string(lowest_rating.value) + " to " +
                std::to_string(highest_rating.value) + ", not " + std::to_string(rating.value));
  }
  mind_->strength = rating;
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

}  // namespace connect4
