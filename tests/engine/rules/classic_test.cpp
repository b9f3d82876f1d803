#include <doctest/doctest.h>

#include <set>
#include <string>

#include "connect4/notation.hpp"
#include "engine/rules/referee.hpp"

using namespace connect4;

namespace {

Outcome outcome_of(std::string_view game) {
  return parse_game(game).position().outcome();
}

IllegalMove::Reason refusal(Game& game, Move move) {
  const Position before = game.position();
  const std::string moves = to_string(game);
  try {
    game.play(move);
  } catch (const IllegalMove& error) {
    CHECK(game.position() == before);
    CHECK(to_string(game) == moves);
    return error.reason();
  }
  FAIL("the move was accepted");
  return {};
}

}  // namespace

TEST_CASE("classic perft matches the published figures") {
  int depth = 0;
  for (const std::uint64_t expected : {1, 7, 49, 343, 2401, 16807, 117649, 823536, 5673234}) {
    CHECK(perft(Game(), depth++) == expected);
  }
}

TEST_CASE("the number of distinct positions matches OEIS A212693") {
  const Referee referee{Rules()};
  std::vector<State> level{State{}};
  for (const std::size_t expected : {7, 49, 238, 1120, 4263, 16422, 54859}) {
    std::set<std::array<Bits, 2>> seen;
    std::vector<State> next;
    for (const State& state : level) {
      for (const Move move : referee.legal_moves(state)) {
        const State child = referee.after(state, move);
        if (seen.insert(child.discs).second) next.push_back(child);
      }
    }
    CHECK(next.size() == expected);
    level = next;
  }
}

TEST_CASE("a line made by the last disc is a win, and a full board without one a draw") {
  CHECK(outcome_of("211131416572345677654327654322345677654321") == Outcome::SecondWins);
  const Position drawn = parse_game("754561567642225465617713563432271373423411").position();
  CHECK(drawn.outcome() == Outcome::Draw);
  CHECK(drawn.ending() == Ending::FullBoard);
  CHECK(drawn.winning_cells().empty());
}

TEST_CASE("five in a row is one win with five discs") {
  const Position position = parse_game("112244553").position();
  CHECK(position.outcome() == Outcome::FirstWins);
  CHECK(position.winning_cells() == std::vector<Cell>{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}});
}

TEST_CASE("lines do not wrap") {
  for (const char* game : {"5566771", "5162731", "21416117151"}) {
    CHECK(outcome_of(game) == Outcome::Ongoing);
  }
}

TEST_CASE("all 69 lines win for both players") {
  const Geometry geometry({7, 6}, 4);
  int lines = 0;
  for (const Cell start : geometry.cells_of(geometry.board())) {
    for (const auto& [dx, dy] : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{1, -1}}) {
      if (!geometry.contains({start.column + 3 * dx, start.row + 3 * dy})) continue;
      Bits line = 0;
      for (int i = 0; i < 4; ++i) line |= geometry.bit({start.column + i * dx, start.row + i * dy});
      ++lines;
      for (const Player player : {Player::First, Player::Second}) {
        State state{.to_move = player};
        state.discs[index(player)] = line;
        judge_drop(geometry, state);
        CHECK(state.outcome == win_for(player));
      }
    }
  }
  CHECK(lines == 69);
}

TEST_CASE("an illegal move is a typed error that changes nothing") {
  using enum IllegalMove::Reason;
  Game game = parse_game("111111");
  CHECK(refusal(game, drop(0)) == ColumnFull);
  CHECK(refusal(game, drop(7)) == NoSuchColumn);
  CHECK(refusal(game, drop(-1)) == NoSuchColumn);
  CHECK(refusal(game, pop(0)) == AgainstRules);
  Game won = parse_game("1212121");
  CHECK(refusal(won, drop(3)) == GameOver);
}

TEST_CASE("undo and redo walk the history, and a new move forgets the undone ones") {
  Game game = parse_game("1212121");
  CHECK_FALSE(game.redo());
  CHECK(game.undo());
  CHECK(game.undo());
  CHECK(game.position() == parse_game("12121").position());
  CHECK(to_string(game.undone_moves()) == "21");
  CHECK(game.redo());
  game.play(drop(4));
  CHECK(to_string(game) == "1212125");
  CHECK_FALSE(game.redo());
  while (game.undo()) continue;
  CHECK(game.position() == Position());
}

TEST_CASE("an ending that is not on the board lasts until an undo, which reports only moves") {
  Game game = parse_game("4");
  CHECK_THROWS_AS(game.adjudicate(Outcome::Ongoing, Ending::Agreement), Error);
  CHECK_THROWS_AS(game.adjudicate(Outcome::FirstWins, Ending::Line), Error);
  game.adjudicate(Outcome::Draw, Ending::Agreement);
  CHECK(game.position().ending() == Ending::Agreement);
  CHECK_THROWS_AS(game.resign(Player::First), IllegalMove);
  CHECK(game.undo());
  game.resign(Player::First);
  CHECK(game.position().outcome() == Outcome::SecondWins);
  CHECK_FALSE(game.redo());
  CHECK_FALSE(game.undo());
  CHECK(game.position() == Position());
}

TEST_CASE("each player starts with half the discs, and the first with any odd one") {
  const Position position = parse_game("3", Rules("classic", Size{5, 5})).position();
  CHECK(position.supply(Player::First).discs_left == 12);
  CHECK(position.supply(Player::Second).discs_left == 12);
}

TEST_CASE("rules outside the limits are refused") {
  CHECK_THROWS_AS(Rules("nonesuch"), BadRules);
  CHECK_THROWS_AS(Rules("classic", Size{3, 6}), BadRules);
  CHECK_THROWS_AS(Rules("classic", Size{7, 11}), BadRules);
  CHECK_THROWS_AS(Rules("classic", Size{7, 6}, 2), BadRules);
  CHECK_THROWS_AS(Rules("classic", Size{7, 6}, 7), BadRules);
  CHECK_THROWS_AS(Rules("classic", Size{4, 4}, 5), BadRules);
  CHECK(Rules("classic", Size{4, 6}, 6).connect() == 6);
}
