#include "connect4/game.hpp"

#include <stdexcept>

#include "engine/rules/random.hpp"
#include "engine/rules/referee.hpp"

namespace connect4 {

Game::Game(const Rules& rules) : rules_(rules), states_{Referee::state_of(Position(rules))} {}

Position Game::position_after(int count) const {
  if (count < 0 || count > length_) throw Error("the game has no such move");
  State state = states_[static_cast<std::size_t>(count)];
  if (resigned_ && count == length_)
    finish(state, win_for(opponent(*resigned_)), Ending::Resignation);
  return Referee(rules_).position(state);
}

void Game::play(Move move) {
  const Referee referee(rules_);
  const auto history = Referee::history_of(*this);
  if (const auto refusal = position().objection(move)) throw IllegalMove(*refusal);
  const State next = referee.after(history, move);
  moves_.resize(played());
  states_.resize(played() + 1);
  moves_.push_back(move);
  states_.push_back(next);
  ++length_;
}

void Game::resign(Player player) {
  if (position().is_over()) throw IllegalMove(IllegalMove::Reason::GameOver, "the game is over");
  moves_.resize(played());
  states_.resize(played() + 1);
  resigned_ = player;
}

bool Game::undo() {
  if (length_ == 0) return false;
  resigned_.reset();
  --length_;
  return true;
}

bool Game::redo() {
  if (undone_moves().empty()) return false;
  ++length_;
  return true;
}

void Game::finish_setup(std::uint64_t seed) {
  Random random(seed);
  while (position().in_setup()) play(random.pick(position().legal_moves()));
}

}  // namespace connect4
