#include "connect4/coach.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "connect4/bot.hpp"
#include "connect4/notation.hpp"
#include "connect4/solver.hpp"

using namespace connect4;

namespace {

Hint hint_after(std::string_view moves, const Rules& rules = {}) {
  const Game game = parse_game(moves, rules);
  return hint_for(game.position(), *Coach().analyse(game));
}

Game bots_game(const Rules& rules, std::uint64_t seed) {
  Game game(rules);
  Bot bot(Level::Easy);
  while (!game.position().is_over()) game.play(bot.choose(game, seed)->move);
  return game;
}

/// The verdict as the manual defines it, straight from the solver's scores.
Verdict verdict_by_scores(const Solver::Columns& scores, int column) {
  const int best = **std::ranges::max_element(scores);
  const int played = *scores[column];
  if (played == best) return Verdict::Best;
  const int lost = std::clamp(best, -1, 1) - std::clamp(played, -1, 1);
  return lost == 0 ? Verdict::Good : lost == 1 ? Verdict::Mistake : Verdict::Blunder;
}

}  // namespace

TEST_CASE("the first move's analysis is the published one") {
  const Analysis analysis = *Coach().analyse(Game());
  CHECK(analysis[0].move == drop(3));
  CHECK(analysis[0].prospect == Prospect{Standing::Win, true, 21, 100});
  CHECK(prospect_of(drop(2), analysis) == Prospect{Standing::Draw, true, 0, 0});
  CHECK(prospect_of(drop(1), analysis) == Prospect{Standing::Loss, true, 21, -100});
  CHECK(prospect_of(drop(0), analysis) == Prospect{Standing::Loss, true, 20, -100});
}

TEST_CASE("verdicts and hints agree with exact scores over whole games") {
  const Rules rules("classic", Size{6, 4});
  Solver solver(rules, {.table_megabytes = 4});
  Coach coach;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const Game game = bots_game(rules, seed);
    const Review review = *coach.review(game);
    REQUIRE(std::ssize(review) == game.length());
    for (int i = 0; i < game.length(); ++i) {
      const Position position = game.position_after(i);
      const Solver::Columns scores = *solver.column_scores(position);
      REQUIRE(review[i].analysis[0].prospect.exact);
      REQUIRE(review[i].verdict == verdict_by_scores(scores, game.moves()[i].column));
      REQUIRE(verdict_by_scores(scores, hint_for(position, review[i].analysis).best.move.column) ==
              Verdict::Best);
    }
  }
}

TEST_CASE("a hint gives the plainest reason") {
  using enum Hint::Reason;
  CHECK(hint_after("121212").reason == WinsNow);
  CHECK(hint_after("12121").reason == Blocks);
  CHECK(hint_after("44553").reason == Blocks);
  CHECK(hint_after("4455").reason == TwoThreats);
  CHECK(hint_after("4455").best.prospect.moves == 2);
  CHECK(hint_after("22337474").reason == StaysOut);
  CHECK(hint_after("").reason == Prospect);
}

TEST_CASE("threats are the free cells that complete a line") {
  const Position position = parse_game("22337474").position();
  CHECK(threats(position, Player::Second) == std::vector<Cell>{{0, 1}, {4, 1}});
  CHECK(threats(position, Player::First).empty());
}

TEST_CASE("a review finds the deciding move and each player's accuracy") {
  const Review review = *Coach().review(parse_game("4455667"));
  std::vector<Verdict> verdicts;
  for (const ReviewedMove& move : review) verdicts.push_back(move.verdict);
  using enum Verdict;
  CHECK(verdicts == std::vector{Best, Best, Blunder, Blunder, Best, Best, Best});
  CHECK(deciding_move(review) == 3);
  CHECK(accuracy(review, Player::First) == 75);
  CHECK(accuracy(review, Player::Second) == 66);
  CHECK_FALSE(accuracy({}, Player::First));
}

TEST_CASE("a game that was given up before any move has an empty review") {
  Game game;
  game.resign(Player::First);
  CHECK(Coach().review(game)->empty());
}

TEST_CASE("what cannot be solved is an estimate, which still sees a win") {
  for (const Rules& rules : {Rules("popout"), Rules("powerup"), Rules("classic", Size{10, 10})}) {
    const Game game = parse_game("121212", rules);
    const Analysis analysis = *Coach().analyse(game);
    CHECK(analysis.size() == game.position().legal_moves().size());
    CHECK(analysis.front().prospect.exact);
    CHECK_FALSE(Coach().analyse(Game(rules))->front().prospect.exact);
    CHECK(hint_for(game.position(), analysis).reason == Hint::Reason::WinsNow);
  }
}

TEST_CASE("analysis and review report progress, and can be cancelled") {
  std::stop_source source;
  std::size_t known = 0;
  const auto stop_at_two = [&](const Analysis& part) {
    known = part.size();
    if (known == 2) source.request_stop();
  };
  CHECK_FALSE(Coach().analyse(Game(), source.get_token(), stop_at_two));
  CHECK(known >= 2);
  CHECK_FALSE(Coach().review(parse_game("44"), source.get_token()));
  CHECK_THROWS_AS(Coach().analyse(parse_game("1212121")), IllegalMove);
}
