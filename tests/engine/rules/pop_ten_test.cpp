#include "engine/rules/diagram.hpp"

using namespace connect4;
using namespace connect4::testing;

namespace {

/// Fills the board with rows of XXXXOOO and OOOOXXX in turn.
const std::string filling = "152637415263741526374152637415263741526374";

Game game_of(const std::string& moves) {
  return parse_game(moves, Rules("pop10"));
}

Position after(const std::string& moves) {
  return game_of(moves).position();
}

}  // namespace

TEST_CASE("Pop 10 perft") {
  check_perft(game_of(""), {7, 42, 210, 840, 2520, 5040, 5040});
  check_perft(game_of(filling), {4, 12, 13, 59, 169, 398, 1129, 3280});
}

TEST_CASE("Pop 10 set-up: each row is completed before the next is begun") {
  CHECK(legal(after("152")) == "3467");
  CHECK(refusal(after("152"), drop(0)) == "each row must be filled before the next is begun");
  CHECK(refusal(after("15"), pop(0)) == "popping begins once the board is full");
  CHECK(legal(after("1526374")) == "1234567");
}

TEST_CASE("Pop 10 set-up: lines win nothing, and the first player then starts") {
  CHECK(after("1526374").in_setup());
  CHECK_FALSE(after("1526374").is_over());
  CHECK(after("1526374").to_move() == Player::Second);
  CHECK_FALSE(after(filling).in_setup());
  CHECK(after(filling).to_move() == Player::First);
}

TEST_CASE("Pop 10 set-up: a random filling is 42 ordinary drops") {
  Game game = game_of("4");
  game.finish_setup(7);
  CHECK(game.length() == 42);
  CHECK_FALSE(game.position().in_setup());
  CHECK(after(to_string(game)) == game.position());
}

TEST_CASE("Pop 10: a turn begins with a pop of one's own bottom disc") {
  CHECK(legal(after(filling)) == "p1p2p3p4");
  CHECK(refusal(after(filling), pop(4)) == "you can pop only your own bottom discs");
  CHECK(refusal(after(filling + "p1"), drop(0)) == "pop one of your bottom discs first");
}

TEST_CASE("Pop 10: a disc from a line is kept, and its owner moves again") {
  CHECK(after(filling).effects(pop(0)) ==
        std::vector<Effect>{{Effect::Kind::Kept, {0, 0}, Player::First}});
  const Position next = after(filling + "p1");
  CHECK(next.supply(Player::First).kept == 1);
  CHECK(next.supply(Player::Second).kept == 0);
  CHECK(next.to_move() == Player::First);
  CHECK(legal(next) == "p2p3p4");
}

TEST_CASE("Pop 10: lines up and along diagonals count, but only for discs in them") {
  const Position position = drawn(Rules("pop10"), {"X..X...", "X.XO...", "XXOO...", "XOOXXOO"});
  CHECK(position.after(pop(0)).supply(Player::First).kept == 1);
  CHECK(position.after(pop(3)).supply(Player::First).kept == 0);
  const Position diagonal = drawn(Rules("pop10"), {"...X...", "..XO...", ".XOO...", "XOOXXOO"});
  CHECK(diagonal.after(pop(0)).supply(Player::First).kept == 1);
}

TEST_CASE("Pop 10: a line made by the pop itself keeps nothing") {
  const Position made = drawn(Rules("pop10"), {"...X...", "XXXO...", "OOOXOOO"}).after(pop(3));
  CHECK(made.supply(Player::First).kept == 0);
  CHECK_FALSE(made.is_over());
}

TEST_CASE("Pop 10: any other disc goes back into another column, which ends the turn") {
  const Position holding = after(filling + "p1p2");
  CHECK(holding.supply(Player::First).kept == 1);
  CHECK(holding.instruction() == "Put your disc back in another column.");
  CHECK(legal(holding) == "1");
  CHECK(refusal(holding, drop(1)) == "the disc must go back into another column");
  CHECK(refusal(holding, pop(2)) == "the disc you popped must be put back first");
  CHECK(holding.after(drop(0)).at({0, 5}) == Player::First);
  CHECK(holding.after(drop(0)).to_move() == Player::Second);
}

TEST_CASE("Pop 10: the disc goes back into the same column if no other has room") {
  const Position full =
      drawn(Rules("pop10"), {"OOXXOOX", "XXOOXXO", "OOXXOOX", "XXOOXXO", "OOXXOOX", "XXOOXXO"});
  CHECK(legal(full.after(pop(0))) == "1");
}

TEST_CASE("Pop 10: the first to keep ten discs wins") {
  const Diagram rows = {"XXXXOOO"};
  CHECK_FALSE(drawn(Rules("pop10"), rows, {8, 9}).after(pop(0)).is_over());
  const Position end = drawn(Rules("pop10"), rows, {9, 9}).after(pop(0));
  CHECK(end.outcome() == Outcome::FirstWins);
  CHECK(end.ending() == Ending::DiscsKept);
  CHECK(end.supply(Player::First).kept == end.supply(Player::First).kept_goal);
}

TEST_CASE("Pop 10: a player with no bottom disc is passed over") {
  const Position position = drawn(Rules("pop10"), {"XOOOXOO", "XXXOXXX"});
  CHECK(position.after(pop(0)).after(drop(1)).to_move() == Player::Second);
  const Position passed =
      drawn(Rules("pop10"), {"XOO.XOO", "XXX.XXX"}, {0, 3}).after(pop(0)).after(drop(1));
  CHECK(passed.to_move() == Player::First);
  CHECK(passed.supply(Player::Second).kept == 3);
  CHECK(passed.instruction() == "Your opponent has no bottom disc, so you pop.");
}

TEST_CASE("Pop 10: a player who keeps their last bottom disc is passed over") {
  const Position next =
      drawn(Rules("pop10"), {"...X...", "..XO...", "OXOO...", "XOOOOOO"}).after(pop(0));
  CHECK(next.supply(Player::First).kept == 1);
  CHECK(next.to_move() == Player::Second);
}

TEST_CASE("Pop 10: the third time a player is about to pop from the same board is a draw") {
  // No line on this board ever passes through the first column, which the players rotate.
  std::string moves;
  for (int row = 0; row < 6; ++row) moves += "1324576";
  for (int turn = 0; turn < 3; ++turn) moves += "p11";
  CHECK_FALSE(after(moves + "p1").is_over());
  CHECK(after(moves + "p11").outcome() == Outcome::Draw);
  CHECK(after(moves + "p11").ending() == Ending::Repetition);
}

TEST_CASE("Pop 10 is played on 7x6 with lines of four only") {
  CHECK_THROWS_AS(Rules("pop10", Size{8, 8}), BadRules);
  CHECK_THROWS_AS(Rules("pop10", {}, 5), BadRules);
}

TEST_CASE("Pop 10: a game that is given up in its set-up has none to finish") {
  Game game = parse_game("12", Rules("pop10"));
  game.resign(Player::First);
  game.finish_setup(1);
  CHECK(game.length() == 2);
}
