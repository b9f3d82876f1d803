#include "engine/rules/diagram.hpp"

using namespace connect4;
using namespace connect4::testing;

namespace {

constexpr Move take_draw{MoveKind::TakeDraw, 0};
constexpr std::string_view fills_the_board = "754561567642225465617713563432271373423411";

Position after(std::string_view moves) {
  return parse_game(moves, Rules("popout")).position();
}

}  // namespace

TEST_CASE("Pop Out perft") {
  check_perft(Game(Rules("popout")), {7, 49, 392, 3087, 26320, 220626, 1965614});
}

TEST_CASE("Pop Out: a drop wins as in classic, on any board") {
  CHECK(after("1212121").outcome() == Outcome::FirstWins);
  CHECK(parse_game("09090", Rules("popout", Size{10, 10}, 3)).position().is_over());
}

TEST_CASE("Pop Out: a pop takes the bottom disc, and the column falls by one") {
  CHECK(diagram_of(after("4443p4")) == Diagram{"...X...", "..OO..."});
  CHECK(after("4443p4").to_move() == Player::Second);
  CHECK(after("4443").effects(pop(3)) ==
        std::vector<Effect>{{Effect::Kind::Popped, {3, 0}, Player::First}});
}

TEST_CASE("Pop Out: only one's own discs can be popped") {
  CHECK(legal(after("43")) == "1234567p4");
  CHECK(refusal(after("43"), pop(2)) == "you can pop only your own bottom discs");
  CHECK(refusal(after("43"), pop(0)) == "that column has no disc to pop");
}

TEST_CASE("Pop Out: a pop that makes the popper's line wins") {
  const Position position = drawn(Rules("popout"), {"...X...", "XXXO...", "OXOX..."});
  CHECK(position.after(pop(3)).outcome() == Outcome::FirstWins);
}

TEST_CASE("Pop Out: a pop that makes both players' lines wins for the popper") {
  const Position end = drawn(Rules("popout"), {"...X...", "XXXO...", "OOOX..."}).after(pop(3));
  CHECK(end.outcome() == Outcome::FirstWins);
  CHECK(end.winning_cells() == std::vector<Cell>{{0, 1}, {1, 1}, {2, 1}, {3, 1}});
}

TEST_CASE("Pop Out: a pop that makes only the opponent's line loses") {
  const Position end = drawn(Rules("popout"), {"XX.O...", "OOOX..."}).after(pop(3));
  CHECK(end.outcome() == Outcome::SecondWins);
  CHECK(end.winning_cells() == std::vector<Cell>{{0, 0}, {1, 0}, {2, 0}, {3, 0}});
}

TEST_CASE("Pop Out: on a full board the player pops or takes the draw") {
  const Position full = after(fills_the_board);
  CHECK(legal(full) == "p4p6p7=");
  CHECK(full.instruction() == "The board is full: pop a disc or take the draw.");
  CHECK(full.after(take_draw).outcome() == Outcome::Draw);
  CHECK(full.after(take_draw).ending() == Ending::DrawTaken);
}

TEST_CASE("Pop Out: the draw can be taken only on a full board") {
  CHECK(refusal(after(fills_the_board.substr(0, 41)), take_draw) ==
        "the draw can be taken only when the board is full");
}

TEST_CASE("Pop Out: the third occurrence of a position is a draw") {
  Game game = parse_game("12p1p2 34p3", Rules("popout"));
  CHECK_FALSE(game.position().is_over());
  game.play(pop(3));
  CHECK(game.position().outcome() == Outcome::Draw);
  CHECK(game.position().ending() == Ending::Repetition);
  CHECK_THROWS_AS(game.play(drop(0)), IllegalMove);
}

TEST_CASE("Pop Out: a position with the other player to move is a different one") {
  const Referee referee{Rules("popout")};
  const State before = Referee::state_of(after("1"));
  State twin = referee.after(before, drop(1));
  CHECK(referee.after(std::vector{twin, twin, before}, drop(1)).ending == Ending::Repetition);
  end_turn(twin);
  CHECK(referee.after(std::vector{twin, twin, before}, drop(1)).ending == Ending::None);
}

TEST_CASE("Pop Out: a game that reaches 1,000 moves is a draw") {
  Game game{Rules("popout", Size{10, 10}, 6)};
  // Playing any move that keeps the game alive, pops first.
  while (!game.position().is_over()) {
    std::vector<Move> moves = game.position().legal_moves();
    do {
      game.play(moves.back());
      moves.pop_back();
    } while (game.position().is_over() && !moves.empty() && game.length() < max_moves &&
             game.undo());
  }
  CHECK(game.length() == max_moves);
  CHECK(game.position().outcome() == Outcome::Draw);
  CHECK(game.position().ending() == Ending::MoveLimit);
}
