#include "model/arrangement.hpp"

#include <algorithm>

#include "connect4/notation.hpp"

namespace connect4::model {

Arrangement::Arrangement(const Position& position, Seat starter)
    : start_(position.rules()), starter_(starter), columns_(position.rules().width()) {
  for (int x = 0; x < rules().width(); ++x) {
    for (int y = 0; y < position.height(x); ++y) {
      add(x, position.at({x, y}) == Player::First ? starter : other(starter));
    }
  }
}

int Arrangement::count(Seat seat) const {
  int discs = 0;
  for (const auto& column : columns_) discs += static_cast<int>(std::ranges::count(column, seat));
  return discs;
}

bool Arrangement::add(int column, Seat seat) {
  if (std::ssize(columns_[column]) == rules().height()) return false;
  columns_[column].push_back(seat);
  return true;
}

bool Arrangement::take(int column) {
  if (std::ssize(columns_[column]) == start_.height(column)) return false;
  columns_[column].pop_back();
  return true;
}

void Arrangement::clear() {
  for (int x = 0; x < rules().width(); ++x) columns_[x].resize(start_.height(x));
}

Study Arrangement::study(Seat to_move) const {
  const int lead = count(Seat::One) - count(Seat::Two);
  // Discs that a game starts with already show who moved first.
  const Seat starter = start_.height(0) > 0 ? starter_
                       : lead == 0          ? to_move
                       : lead > 0           ? Seat::One
                                            : Seat::Two;
  std::array<std::vector<Cell>, 2> cells;
  for (int x = 0; x < rules().width(); ++x) {
    for (int y = 0; y < std::ssize(columns_[x]); ++y) {
      cells[columns_[x][y] == starter ? 0 : 1].push_back({x, y});
    }
  }
  const Game game = game_reaching(cells[0], cells[1], rules());
  return Study(game, starter, game.length());
}

}  // namespace connect4::model
