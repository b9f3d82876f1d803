#include "model/study.hpp"

#include <algorithm>

#include "connect4/notation.hpp"

namespace connect4::model {
namespace {

int shared_moves(std::span<const Move> one, std::span<const Move> other) {
  return static_cast<int>(std::ranges::mismatch(one, other).in1 - one.begin());
}

}  // namespace

Study::Study(const Game& game, Seat starter, int given)
    : lines_{{game.moves().begin(), game.moves().end()}},
      game_(game.rules()),
      starter_(starter),
      given_(std::min(given, game.length())) {
  lines_[0].insert(lines_[0].end(), game.undone_moves().begin(), game.undone_moves().end());
  stand(0, game.length());
}

int Study::fork_of(std::size_t line) const {
  if (line == 0) return static_cast<int>(lines_[0].size());
  int shared = 0;
  for (std::size_t earlier = 0; earlier < line; ++earlier) {
    shared = std::max(shared, shared_moves(lines_[line], lines_[earlier]));
  }
  return shared;
}

std::vector<Move> Study::moves_after(int length) const {
  std::vector<Move> moves;
  for (const Line& line : lines_) {
    if (std::ssize(line) > length && shared_moves(line, lines_[line_]) >= length &&
        std::ranges::count(moves, line[length]) == 0) {
      moves.push_back(line[length]);
    }
  }
  return moves;
}

bool Study::play(Move move) {
  if (!game_.undone_moves().empty() && game_.undone_moves().front() == move) return game_.redo();
  Game next = game_;
  next.play(move);
  const auto line = std::ranges::find_if(lines_, [&next](const Line& moves) {
    return shared_moves(moves, next.moves()) == next.length();
  });
  if (line != lines_.end()) {
    stand(static_cast<std::size_t>(line - lines_.begin()), next.length());
    return true;
  }
  if (!game_.undone_moves().empty()) {
    if (lines_.size() == most_study_lines) return false;
    line_ = lines_.size();
    lines_.emplace_back(game_.moves().begin(), game_.moves().end());
  }
  lines_[line_].push_back(move);
  game_ = next;
  return true;
}

void Study::go_to(int length) {
  while (game_.length() > std::max(length, given_)) game_.undo();
  while (game_.length() < length && game_.redo()) continue;
}

void Study::follow(std::size_t line) {
  stand(line, line == 0 ? shared_moves(lines_[0], game_.moves()) : fork_of(line) + 1);
}

void Study::remove_line() {
  if (line_ == 0) return;
  const Line removed = lines_[line_];
  lines_.erase(lines_.begin() + static_cast<std::ptrdiff_t>(line_));
  const auto shared = [&removed](const Line& line) { return shared_moves(line, removed); };
  const auto nearest = std::ranges::max_element(lines_, {}, shared);
  stand(static_cast<std::size_t>(nearest - lines_.begin()), shared(*nearest));
}

void Study::make_main() {
  std::swap(lines_[0], lines_[line_]);
  line_ = 0;
}

void Study::stand(std::size_t line, int length) {
  line_ = line;
  game_ = Game(game_.rules());
  for (const Move move : lines_[line]) game_.play(move);
  go_to(length);
}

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
