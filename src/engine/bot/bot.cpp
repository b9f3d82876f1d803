#include "connect4/bot.hpp"

#include "engine/bot/heuristic.hpp"
#include "engine/bot/perfect.hpp"

namespace connect4 {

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
  if (level() == Level::Perfect) choice = bot::perfect_choice(game, seed, stop);
  if (!choice) choice = bot::heuristic_choice(level(), game, seed, mind_->table, stop);
  if (stop.stop_requested()) return std::nullopt;
  return choice;
}

}  // namespace connect4
