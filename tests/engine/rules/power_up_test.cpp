#include "engine/rules/diagram.hpp"

using namespace connect4;
using namespace connect4::testing;
using enum MoveKind;

namespace {

/// One cell short of a full board without a line; column 1 is the free one.
const std::string nearly_full = "75456156764222546561771356343227137342341";

Position after(const std::string& moves) {
  return parse_game(moves, Rules("powerup")).position();
}

}  // namespace

TEST_CASE("Power Up perft") {
  check_perft(Game(Rules("powerup")), {28, 588, 10976, 179340, 3093547});
}

TEST_CASE("Power Up: each player holds one of each special disc") {
  CHECK(after("").supply(Player::First).specials == std::vector{Anvil, Bomb, Wall, Double});
  const Position position = after("a4x11");
  CHECK(position.supply(Player::First).specials == std::vector{Bomb, Wall, Double});
  CHECK(position.supply(Player::Second).specials == std::vector{Anvil, Bomb, Wall});
  CHECK(refusal(position, {Anvil, 0}) == "you have already played your anvil");
}

TEST_CASE("Power Up: a special disc only starts a turn") {
  CHECK(legal(after("x4")) == "1234567");
  CHECK(refusal(after("w4"), {Double, 0}) == "the second disc of a turn must be a plain one");
  CHECK(refusal(after("43"), pop(3)) == "you can pop only after playing your bomb");
}

TEST_CASE("Power Up: a special disc needs a column that is not full") {
  for (const MoveKind kind : {Anvil, Bomb, Wall, Double}) {
    CHECK(refusal(after("2111111"), {kind, 0}) == "column 1 is full");
  }
}

TEST_CASE("Power Up: a special disc is a plain one once it has landed") {
  CHECK(after("a17w2374").outcome() == Outcome::FirstWins);
}

TEST_CASE("Power Up: plain discs never run out") {
  CHECK_FALSE(after("").supply(Player::First).discs_left);
  // Ten of the sixteen cells are already the first player's.
  const Position crowded = drawn(Rules("powerup", Size{4, 4}), {"XX..", "OXXO", "XXOX", "XOXX"});
  CHECK(crowded.is_legal(drop(3)));
}

TEST_CASE("Power Up: the anvil clears its column and lands on the bottom row") {
  CHECK(diagram_of(after("443a4")) == Diagram{"..XO..."});
  CHECK(after("443a4").to_move() == Player::First);
  CHECK(after("443").effects({Anvil, 3}) ==
        std::vector<Effect>{{Effect::Kind::Removed, {3, 1}, Player::Second},
                            {Effect::Kind::Removed, {3, 0}, Player::First},
                            {Effect::Kind::Fell, {3, 0}, Player::Second}});
  CHECK(after("142233a4").outcome() == Outcome::FirstWins);
}

TEST_CASE("Power Up: the bomb lands, and then pops any one of the opponent's bottom discs") {
  const Position armed = after("1223b7");
  CHECK(armed.to_move() == Player::First);
  CHECK(legal(armed) == "p2p3");
  CHECK(refusal(armed, pop(0)) == "a bomb pops only your opponent's bottom discs");
  CHECK(refusal(armed, drop(0)) == "the bomb must now pop an opponent's bottom disc");
  CHECK(armed.effects(pop(1)) ==
        std::vector<Effect>{{Effect::Kind::Popped, {1, 0}, Player::Second}});
  CHECK(diagram_of(armed.after(pop(1))) == Diagram{"XXO...X"});
  CHECK(armed.after(pop(1)).to_move() == Player::Second);
}

TEST_CASE("Power Up: a bomb that makes a line wins without a pop") {
  CHECK(after("121212b1").outcome() == Outcome::FirstWins);
}

TEST_CASE("Power Up: the bomb's pop is judged as in Pop Out") {
  const auto bombed = [](const Diagram& rows) {
    return drawn(Rules("powerup"), rows).after({Bomb, 6}).after(pop(3)).outcome();
  };
  CHECK(bombed({"...X...", "XXXO..."}) == Outcome::FirstWins);
  CHECK(bombed({"...O...", "OOOX...", "XXXO..."}) == Outcome::FirstWins);
  CHECK(bombed({"...O...", "OOOX...", "XOXO..."}) == Outcome::SecondWins);
}

TEST_CASE("Power Up: the bomb needs an opponent's bottom disc") {
  CHECK(refusal(after("44"), {Bomb, 0}) == "your opponent has no bottom disc for the bomb to pop");
  CHECK(after("4").is_legal({Bomb, 0}));
}

TEST_CASE("Power Up: the wall is followed by a plain disc") {
  CHECK(after("w4").to_move() == Player::First);
  CHECK(diagram_of(after("w45")) == Diagram{"...XX.."});
  CHECK(after("w45").to_move() == Player::Second);
}

TEST_CASE("Power Up: neither the wall nor the disc after it may make a line") {
  CHECK(refusal(after("121212"), {Wall, 0}) == "a wall may not make a line");
  CHECK(refusal(after("1212w1"), drop(0)) == "the disc after a wall may not make a line");
  CHECK(legal(after("1212w1")) == "234567");
}

TEST_CASE("Power Up: the wall is legal only where a second drop exists") {
  const std::string words = "a wall needs room for a second disc that makes no line";
  CHECK(refusal(after(nearly_full), {Wall, 0}) == words);
  const Position position = drawn(Rules("powerup", Size{4, 4}), {"..XX", "OXOO", "OOXO", "XOOX"});
  CHECK(refusal(position, {Wall, 1}) == words);
}

TEST_CASE("Power Up: the double is followed by a plain disc, and either may win") {
  CHECK(after("x44").to_move() == Player::Second);
  CHECK(after("121212x1").outcome() == Outcome::FirstWins);
  CHECK_FALSE(after("1212x1").is_over());
  CHECK(after("1212x11").outcome() == Outcome::FirstWins);
}

TEST_CASE("Power Up: a full board is a draw, unless a bomb's pop is still to come") {
  CHECK(after(nearly_full + "1").ending() == Ending::FullBoard);
  CHECK(after(nearly_full + "x1").ending() == Ending::FullBoard);
  CHECK_FALSE(after(nearly_full + "b1").is_over());
  CHECK(legal(after(nearly_full + "b1")) == "p4p6p7");
}
