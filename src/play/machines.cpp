#include "play/machines.hpp"

#include <algorithm>

#include "connect4/solver.hpp"

namespace connect4::play {

void Machine::update(bool held) {
  held_ = held;
  if (std::exchange(asked_about_, match().version()) != match().version()) {
    cancel();
    reply_.reset();
    if (is_to_move()) {
      ask();
      const double hardness = pace_.for_hard_moves > Duration() ? difficulty_of(match().game()) : 0;
      due_ = match().now() + pace_.least +
             std::chrono::duration_cast<Duration>(pace_.for_hard_moves * hardness);
    }
  }
  if (is_to_move() && !reply_) reply_ = poll();
  watch_clock();
  if (!reply_ || !is_to_move() || held || match().now() < due_) return;
  if (const auto* fault = std::get_if<Program::Fault>(&reply_->answer)) {
    match().end(Seat::Two, Ending::Forfeit, fault->words);
  } else {
    match().play(std::get<Move>(reply_->answer), reply_->inexact);
    const std::uint64_t seed = match().lineup().seed;
    if (reply_->forces_win && !match().is_over() && std::exchange(proved_in_, seed) != seed)
      match().tell({News::Kind::Proved, Seat::Two});
  }
  reply_.reset();
}

std::optional<Instant> Machine::deadline() const {
  if (asked_about_ != match().version())
    return is_to_move() ? std::optional(match().now()) : std::nullopt;
  return reply_ && !held_ ? std::optional(due_) : std::nullopt;
}

void BotOpponent::ask() {
  const model::Strength strength = match().lineup().bot()->strength;
  if (std::exchange(strength_, strength) != strength)
    std::visit([this](auto each) { bot_.emplace(each); }, strength);
  constexpr int moves_to_allow_for = 10;
  std::optional<Duration> limit;
  if (match().lineup().terms.clock) limit = match().time_left(Seat::Two) / moves_to_allow_for;
  task_.start([this, strength, limit, game = match().game(), seed = match().lineup().seed](
                  const std::stop_token& stop, const auto& publish) {
    const std::optional<Choice> choice =
        limit ? bot_->choose_within(game, seed, {.time = limit, .hurry = stop})
              : bot_->choose(game, seed, stop);
    if (!choice || stop.stop_requested()) return;
    publish({.answer = choice->move,
             .inexact = strength == model::Strength(Level::Perfect) && !choice->exact,
             .forces_win = choice->exact && !is_solvable(game.rules())});
  });
}

void BotOpponent::watch_clock() {
  // It thinks within its time, and a busy machine is not its fault.
  constexpr Duration always_left{100};
  if (!is_to_move()) return Machine::watch_clock();
  if (match().lineup().terms.clock && match().time_left(Seat::Two) < always_left)
    match().set_time_left(Seat::Two, always_left);
}

std::optional<Machine::Reply> ProgramOpponent::poll() {
  const std::optional<Program::Answer> answer = program_.poll(match().now());
  return answer ? std::optional(Reply{*answer}) : std::nullopt;
}

}  // namespace connect4::play
