#include "play/adviser.hpp"

namespace connect4::play {

void Adviser::study(const Game& game) {
  if (game_) return;
  game_ = game;
  analysing_.start([this, game](const std::stop_token& stop, const auto& publish) {
    const auto publish_part = [&publish](const Analysis& part) { publish({part, false}); };
    if (auto whole = coach_.analyse(game, stop, publish_part)) publish({std::move(*whole), true});
  });
}

void Adviser::know(const Game& game, const Analysis& analysis) {
  forget();
  game_ = game;
  findings_ = {analysis, true};
}

void Adviser::forget() {
  analysing_.cancel();
  explaining_.cancel();
  game_.reset();
  findings_ = {};
  asked_.reset();
}

void Adviser::update() {
  if (auto newer = analysing_.take()) findings_ = std::move(*newer);
}

std::optional<Advice> Adviser::advice() {
  if (!is_done()) return std::nullopt;
  const Hint hint = hint_for(game_->position(), analysis());
  const std::optional<Reason> why = reason(hint.best.move, &Coach::explain);
  return why ? std::optional(Advice{hint, *why}) : std::nullopt;
}

// The coach is free, since the analysis is the last thing that its first task does with it.
std::optional<Reason> Adviser::reason(Move move, Ask ask) {
  if (!is_done()) return std::nullopt;
  if (asked_ != std::pair(move, ask)) {
    asked_ = {move, ask};
    reason_.reset();
    explaining_.start([this, move, ask, game = *game_, known = analysis()](
                          const std::stop_token& stop, const auto& publish) {
      if (auto found = (coach_.*ask)(game, move, known, stop)) publish(std::move(*found));
    });
  }
  if (auto found = explaining_.take()) reason_ = std::move(found);
  return reason_;
}

}  // namespace connect4::play
