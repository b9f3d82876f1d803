#include "model/study.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>

#include "connect4/notation.hpp"

using namespace connect4;

namespace {

std::string lines_of(const model::Study& study) {
  std::string text;
  for (const auto& line : study.lines()) text += to_string(line) + " ";
  return text;
}

}  // namespace

TEST_CASE("a side line leaves the main line whole, and you can move between them") {
  model::Study study(parse_game("4453"));
  study.go_to(2);
  study.play(drop(2));
  study.play(drop(1));
  CHECK(lines_of(study) == "4453 4432 ");
  CHECK(study.fork_of(1) == 2);
  study.follow(0);
  CHECK(to_string(study.game()) == "44");
  CHECK(study.moves_after(2) == std::vector{drop(4), drop(2)});
  study.play(drop(2));
  CHECK(study.line() == 1);
  CHECK(to_string(study.game().undone_moves()) == "2");
  study.make_main();
  study.remove_line();
  CHECK(lines_of(study) == "4432 4453 ");
  study.follow(1);
  CHECK(to_string(study.game()) == "445");
  study.remove_line();
  CHECK(lines_of(study) == "4432 ");
  CHECK(to_string(study.game()) == "44");
  CHECK_THROWS_AS(study.play(pop(3)), IllegalMove);
}

TEST_CASE("no wandering shortens a line, and a full study refuses another") {
  std::mt19937 random(1);
  model::Study study(parse_game("4453", Rules("popout")));
  int refusals = 0;
  while (refusals < 5) {
    const std::vector<model::Study::Line> before = study.lines();
    const std::vector<Move> moves = study.game().position().legal_moves();
    if (moves.empty() || random() % 3 == 0) {
      study.follow(random() % before.size());
      study.go_to(static_cast<int>(random() % 6));
    } else if (!study.play(moves[random() % moves.size()])) {
      REQUIRE(study.lines() == before);
      ++refusals;
    }
    bool is_kept = true;
    for (std::size_t line = 0; line < before.size(); ++line) {
      const auto end = std::ranges::mismatch(before[line], study.lines()[line]).in1;
      is_kept = is_kept && end == before[line].end();
    }
    REQUIRE(is_kept);
  }
  CHECK(study.lines().size() == model::most_study_lines);
}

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
