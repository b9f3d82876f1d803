#include "engine/rules/diagram.hpp"

using namespace connect4;
using namespace connect4::testing;

namespace {

Position after(std::string_view moves) {
  return parse_game(moves, Rules("five")).position();
}

}  // namespace

TEST_CASE("Five-in-a-Row perft") {
  check_perft(Game(Rules("five")), {7, 49, 343, 2401, 16807, 117649});
}

TEST_CASE("Five-in-a-Row starts with its side columns full, in alternating colours") {
  CHECK(diagram_of(after("")) ==
        Diagram{"O.......X", "X.......O", "O.......X", "X.......O", "O.......X", "X.......O"});
  CHECK(legal(after("")) == "2345678");
  CHECK(refusal(after(""), drop(0)) == "column 1 is full");
  CHECK(after("").supply(Player::First).discs_left == 21);
  CHECK(after("").supply(Player::Second).discs_left == 21);
}

TEST_CASE("Five-in-a-Row needs five") {
  CHECK_FALSE(after("3344556").is_over());
  CHECK(after("334455667").outcome() == Outcome::FirstWins);
}

TEST_CASE("Five-in-a-Row counts the side discs in lines") {
  CHECK(after("2233445").winning_cells() ==
        std::vector<Cell>{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}});
  CHECK(after("28272635").outcome() == Outcome::SecondWins);
}

TEST_CASE("Five-in-a-Row is played on 9x6 with lines of five only") {
  CHECK_THROWS_AS(Rules("five", Size{7, 6}), BadRules);
  CHECK_THROWS_AS(Rules("five", {}, 4), BadRules);
}
