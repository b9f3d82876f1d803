#include "connect4/bot.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <variant>

#include "engine/bot/alarm.hpp"
#include "engine/bot/heuristic.hpp"
#include "engine/bot/perfect.hpp"
#include "engine/bot/rated.hpp"
#include "engine/bot/scale.hpp"
#include "engine/bot/tactics.hpp"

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

  /// An unfinished proof is worth nothing, while a search always has a best move so far. So proofs
  /// can be stopped first, leaving time for a search.
  Choice choose(const Game& game, std::uint64_t seed, const std::stop_token& stop_proving,
                const std::stop_token& stop) {
    if (game.position().is_over()) {
      throw IllegalMove(IllegalMove::Reason::GameOver, "the game is over");
    }
    if (const auto* rating = std::get_if<Rating>(&strength)) {
      return bot::rated_choice(bot::focus_at(*rating), game, seed, table, stop_proving, stop);
    }
    const Level level = std::get<Level>(strength);
    std::optional<Choice> choice;
    if (level == Level::Perfect) choice = exact_choice(game, seed, stop_proving);
    return choice ? *choice : bot::heuristic_choice(level, game, seed, table, stop);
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
  return std::ranges::min(
      levels, {}, [&](Level level) { return std::abs(rating_of(level).value - rating().value); });
}

Rating Bot::rating() const {
  const auto* level = std::get_if<Level>(&mind_->strength);
  return level != nullptr ? rating_of(*level) : std::get<Rating>(mind_->strength);
}

std::optional<Choice> Bot::choose(const Game& game, std::uint64_t seed,
                                  const std::stop_token& stop) {
  const Choice choice = mind_->choose(game, seed, stop, stop);
  if (stop.stop_requested()) return std::nullopt;
  return choice;
}

std::optional<Choice> Bot::choose_within(const Game& game, std::uint64_t seed,
                                         std::chrono::milliseconds limit,
                                         const std::stop_token& stop) {
  const bot::Alarm early(limit - limit / 4, stop);
  const bot::Alarm late(limit, stop);
  const Choice choice = mind_->choose(game, seed, early.token(), late.token());
  if (stop.stop_requested()) return std::nullopt;
  return choice;
}

}  // namespace connect4
