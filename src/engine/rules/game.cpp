#include "connect4/game.hpp"

#include <algorithm>
#include <array>

#include "engine/rules/random.hpp"
#include "engine/rules/referee.hpp"

namespace connect4 {

Game::Game(const Rules& rules) : rules_(rules), states_{Referee::state_of(Position(rules))} {
  // Growing move by move would take a good part of the time to read a game.
  const auto cells = static_cast<std::size_t>(rules.width()) * rules.height();
  moves_.reserve(cells);
  states_.reserve(cells + 1);
}

Position Game::position_after(int count) const {
  if (count < 0 || count > length_) throw Error("the game has no such move");
  const bool is_last = count == length_ && is_adjudicated();
  return Referee(rules_).position(is_last ? states_.back() : states_[count]);
}

void Game::play(Move move) {
  const Referee referee(rules_);
  const auto history = Referee::history_of(*this);
  const State& now = is_adjudicated() ? states_.back() : history.back();
  if (const auto refusal = referee.objection(now, move)) throw IllegalMove(*refusal);
  const State next = referee.after(history, move);
  moves_.resize(played());
  states_.resize(played() + 1);
  moves_.push_back(move);
  states_.push_back(next);
  ++length_;
}

void Game::resign(Player player) {
  adjudicate(win_for(opponent(player)), Ending::Resignation);
}

void Game::adjudicate(Outcome outcome, Ending ending) {
  constexpr std::array off_the_board = {Ending::Resignation, Ending::OutOfTime, Ending::Agreement,
                                        Ending::Forfeit, Ending::Aborted};
  if (outcome == Outcome::Ongoing || std::ranges::count(off_the_board, ending) == 0)
    throw Error("that is not a result that can be declared");
  if (position().is_over()) throw IllegalMove(IllegalMove::Reason::GameOver, "the game is over");
  moves_.resize(played());
  states_.resize(played() + 1);
  states_.push_back(states_.back());
  finish(states_.back(), outcome, ending);
}

bool Game::undo() {
  if (is_adjudicated()) states_.pop_back();
  if (length_ == 0) return false;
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
  while (position().in_setup() && !position().is_over())
    play(random.pick(position().legal_moves()));
}

}  // namespace connect4
