#include "model/study.hpp"

#include <doctest/doctest.h>

#include "connect4/notation.hpp"

using namespace connect4;

TEST_CASE("a board is copied in any order, and the colour with more discs moved first") {
  using enum model::Seat;
  model::Arrangement board(Position(), One);
  for (const int column : {3, 4}) board.add(column, Two);
  CHECK_THROWS_AS(board.study(One), BadGame);
  board.add(3, One);
  model::Study study = board.study(One);
  CHECK(study.starter() == Two);
  CHECK(study.game().position() == parse_game("445").position());
  study.go_to(0);
  CHECK(study.game().length() == 3);
  board.add(4, One);
  CHECK(board.study(Two).game().position() == parse_game("4455").position());
  // Both of the first player's discs would lie on the other's.
  CHECK_THROWS_AS(board.study(One), BadGame);
}

TEST_CASE("the discs that a game starts with cannot be taken off") {
  const Game game = parse_game("55", Rules("five"));
  model::Arrangement board(game.position(), model::Seat::Two);
  CHECK_FALSE(board.take(0));
  CHECK_FALSE(board.add(8, model::Seat::One));
  CHECK(board.study(model::Seat::One).game().position() == game.position());
  board.clear();
  CHECK(board.count(model::Seat::One) == 6);
}
