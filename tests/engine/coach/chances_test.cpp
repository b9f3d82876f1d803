#include "connect4/chances.hpp"

#include <doctest/doctest.h>

#include "connect4/notation.hpp"

using namespace connect4;

namespace {

int chance_at_start(Standing standing, int moves, int rating) {
  const int lean = 100 * (static_cast<int>(standing) - 1);
  return chance_of(parse_game("44").position(), {drop(2), {standing, true, moves, lean}}, {rating});
}

}  // namespace

TEST_CASE("a distant loss is nearly even between beginners, and a near one is not") {
  CHECK(chance_at_start(Standing::Loss, 20, 800) >= 40);
  CHECK(chance_of(parse_game("445").position(), {drop(0), {Standing::Loss, true, 2, -100}},
                  {800}) <= 25);
  CHECK(chance_at_start(Standing::Loss, 8, 2000) < chance_at_start(Standing::Loss, 8, 1000));
  for (const int rating : {0, 400, 900, 1200, 1750, 2400, 9000}) {
    for (int moves = 2; moves < 20; ++moves) {
      CHECK(chance_at_start(Standing::Win, moves, rating) >=
            chance_at_start(Standing::Win, moves + 1, rating));
      CHECK(chance_at_start(Standing::Loss, moves, rating) <=
            chance_at_start(Standing::Loss, moves + 1, rating));
    }
  }
}

TEST_CASE("a move that ends the game scores the result, and an estimate counts by its lean") {
  CHECK(chance_of(parse_game("121212").position(), {drop(0), {}}, {800}) == 100);
  const Position start{Rules("popout")};
  const auto chance = [&](int lean) { return chance_of(start, {drop(3), {.lean = lean}}, {1200}); };
  CHECK(chance(-60) < 30);
  CHECK(chance(60) > 70);
}

TEST_CASE("the turning point is the slip, and not the opening move that lost in theory") {
  const Game lost = parse_game("14741474");
  const Review review = *Coach().review(lost);
  REQUIRE(review[0].verdict == Verdict::Blunder);
  const std::vector<Chances> chances = chances_of(lost, review, {800});
  const std::size_t turning = *turning_point(review, chances, Player::First);
  CHECK(is_slip(review[turning].move, review[turning].analysis));
  CHECK(chances[turning].better == drop(3));
  CHECK_FALSE(turning_point(review, chances, Player::First, review.size()));
  for (std::size_t at = 0; at < review.size(); ++at)
    CHECK((review[at].verdict != Verdict::Best || chances[at].thrown_away() == 0));
}

TEST_CASE("a quick win is the better move, even beside a slow one that is as safe") {
  const Game game = parse_game("2234344345343");
  const Analysis analysis = *Coach().analyse(parse_game("223434434534"));
  for (const int rating : {400, 800, 1200, 2400})
    CHECK(chances_of(game.position_after(12), drop(2), analysis, {rating}).better == drop(5));
}

TEST_CASE("a distant odd or even threat is for a strong player, once it is on the board") {
  Reason reason{Idea::OutOfMoves, Player::First, {{3, 2}}, std::vector(21, drop(0)), 1};
  CHECK(is_usable(reason, {1600}));
  CHECK_FALSE(is_usable(reason, {900}));
  reason.moment = 9;
  CHECK_FALSE(is_usable(reason, {2400}));
  reason.line.resize(5);
  CHECK(is_usable(reason, {900}));
}

TEST_CASE("a plain reason says what a move does on the board") {
  const auto plain = [](const char* moves, int column, const Reason& avoided = {}) {
    return plain_reason(parse_game(moves).position(), drop(column - 1), avoided);
  };
  CHECK(plain("121212", 1).idea == Idea::Win);
  CHECK(plain("12121", 1).idea == Idea::Block);
  CHECK(plain("445", 3).idea == Idea::Guard);
  CHECK(plain("1212", 1).cells == std::vector{Cell{0, 3}});
  CHECK(plain("3355", 4).cells == std::vector{Cell{1, 0}, Cell{5, 0}});
  CHECK(plain("", 4).idea == Idea::Centre);
  CHECK(plain("", 3).idea == Idea::None);
  CHECK(plain("", 3, {.line = {drop(0)}}).idea == Idea::Room);
  const Reason built{Idea::BuiltSlot, Player::Second, {{0, 1}}, {drop(0), drop(0)}, 1};
  CHECK(plain("22337474", 6, built).idea == Idea::KeepsOut);
  CHECK(plain("22337474", 5, built).idea == Idea::None);
}
