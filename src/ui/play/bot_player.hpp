// The bot, thinking in the background.
#pragma once

#include <optional>

#include "connect4/bot.hpp"
#include "ui/event.hpp"
#include "ui/play/task.hpp"

namespace connect4::ui {

class BotPlayer {
 public:
  BotPlayer(Level level, Workers& workers) : bot_(level), task_(workers) {}

  /// Starts on a copy of the game. The reply is held back until `earliest`.
  void think(const Game& game, std::uint64_t seed, Instant earliest) {
    stop();
    earliest_ = earliest;
    task_.start([this, game, seed](const std::stop_token& stop, const auto& publish) {
      if (const std::optional<Choice> choice = bot_.choose(game, seed, stop)) publish(*choice);
    });
  }

  void stop() {
    task_.cancel();
    reply_.reset();
  }

  std::optional<Choice> take_reply(Instant now) {
    if (!reply_) reply_ = task_.take();
    return now >= earliest_ ? std::exchange(reply_, std::nullopt) : std::nullopt;
  }

  /// When a reply that is being held back falls due.
  std::optional<Instant> deadline() const {
    return reply_ ? std::optional(earliest_) : std::nullopt;
  }

 private:
  Bot bot_;
  std::optional<Choice> reply_;
  Instant earliest_;
  Task<Choice> task_;
};

}  // namespace connect4::ui
