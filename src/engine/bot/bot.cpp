#include "connect4/bot.hpp"

#include <algorithm>

#include "engine/bot/heuristic.hpp"
#include "engine/bot/perfect.hpp"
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
  constexpr std::array<std::string_view, levels.size()> names = {"easy", "medium", "hard", "expert",
                                                                 "perfect"};
  return names.at(static_cast<std::size_t>(level));
}

std::optional<Level> parse_level(std::string_view name) {
  for (const Level level : levels) {
    if (to_string(level) == name) return level;
  }
  return std::nullopt;
}

struct Bot::Mind {
  Level level;
  bot::Table table;
};

Bot::Bot(Level level) : mind_(std::make_unique<Mind>()) {
  mind_->level = level;
}

Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

Level Bot::level() const {
  return mind_->level;
}

std::optional<Choice> Bot::choose(const Game& game, std::uint64_t seed,
                                  const std::stop_token& stop) {
  if (game.position().is_over()) {
    throw IllegalMove(IllegalMove::Reason::GameOver, "the game is over");
  }
  std::optional<Choice> choice;
  if (level() == Level::Perfect) choice = exact_choice(game, seed, stop);
  if (!choice) choice = bot::heuristic_choice(level(), game, seed, mind_->table, stop);
  if (stop.stop_requested()) return std::nullopt;
  return choice;
}

}  // namespace connect4
