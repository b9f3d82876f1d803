#include <doctest/doctest.h>

#include <functional>
#include <map>
#include <utility>

#include "connect4/bot.hpp"
#include "connect4/notation.hpp"
#include "engine/coach/refuter.hpp"
#include "support/plain_solver.hpp"

using namespace connect4;

namespace {

Reason reason_after(std::string_view moves, std::string_view move, const Rules& rules = {}) {
  Coach coach;
  const Game game = parse_game(moves, rules);
  return *coach.explain(game, *parse_move(move), *coach.analyse(game));
}

/// Explains the best move of a position and one other, and counts the ideas that were not refuted.
class Examiner {
 public:
  void examine(const Game& game) {
    const Analysis analysis = *coach.analyse(game);
    const Move best = hint_for(game.position(), analysis).best.move;
    const Move other = analysis[positions++ % analysis.size()].move;
    check(game, best, analysis, *coach.explain(game, best, analysis));
    check(game, other, analysis, *coach.explain(game, other, analysis));
    check(game, other, analysis, *coach.follow(game, other, analysis));
  }

  Coach coach;
  std::map<Idea, int> seen;
  int positions = 0;

 private:
  void check(const Game& game, Move move, const Analysis& analysis, const Reason& reason) {
    INFO(game.rules().variant().name, " ", to_string(game), " then ", to_string(move), ": idea ",
         static_cast<int>(reason.idea), ", line ", to_string(reason.line));
    REQUIRE(testing::refutation_of(reason, game) == "");
    ++seen[reason.idea];
    // Another move's line is told only if that move differs in the way that is claimed.
    if (reason.line[0] != move) {
      const Prospect told = prospect_of(reason.line[0], analysis);
      const Prospect played = prospect_of(move, analysis);
      const bool is_missed = reason.owner == game.position().to_move();
      REQUIRE((is_missed ? is_better(told, played) : is_better(played, told)));
    }
  }
};

}  // namespace

TEST_CASE("the best line keeps the score at every step, whatever the solver has seen") {
  Solver used({}, {.table_megabytes = 4});
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const auto endings = testing::scored_endings(Rules(), seed, 1000);
    if (endings.empty()) continue;
    Position position = endings.back().position;
    int score = endings.back().score;
    Solver fresh({}, {.table_megabytes = 2, .use_book = false});
    const std::vector<Move> line = *best_line(used, position);
    REQUIRE(line == best_line(fresh, position));
    REQUIRE(std::ssize(line) == moves_to_end(position, score));
    for (const Move move : line) {
      REQUIRE(testing::plain_score(position, 1'000'000) == std::exchange(score, -score));
      position = position.after(move);
    }
    CHECK(position.is_over());
  }
}

TEST_CASE("a line begins with the hint, blocks where all is lost, and is the coach's too") {
  Solver solver({}, {.table_megabytes = 4});
  Coach coach;
  CHECK(to_string(*best_line(solver, parse_game("4455").position())) == "326");
  CHECK(best_line(solver, parse_game("1212121").position())->empty());
  CHECK_FALSE(best_line(solver, parse_game("444444").position(), {.nodes = 10}));
  for (Game game = testing::careful_game(Rules(), 1); game.length() > 14; game.undo()) {
    const Analysis analysis = *coach.analyse(game);
    const Move hint = hint_for(game.position(), analysis).best.move;
    const std::vector<Move> line = *best_line(solver, game.position());
    REQUIRE(line[0] == hint);
    const Reason reason = *coach.follow(game, hint, analysis);
    // The lesson of a lost cause may be the block, with a line of its own.
    if (reason.idea != Idea::Block) REQUIRE(reason.line == line);
  }
}

TEST_CASE("each idea is named where a person would name it") {
  using enum Idea;
  using Cells = std::vector<Cell>;
  const auto is = [](const Reason& reason, Idea idea, Player owner, const Cells& cells) {
    return reason.idea == idea && reason.owner == owner && reason.cells == cells;
  };
  constexpr Player first = Player::First;
  CHECK(is(reason_after("121212", "1"), Win, first, {{0, 3}}));
  CHECK(is(reason_after("121212", "5"), Win, first, {{0, 3}}));
  CHECK(is(reason_after("12121", "1"), Block, first, {{0, 3}}));
  CHECK(is(reason_after("12121", "4"), Block, first, {{0, 3}}));
  CHECK(is(reason_after("4455", "3"), TwoThreats, first, {{1, 0}, {5, 0}}));
  CHECK(is(reason_after("445", "5"), TwoThreats, first, {{1, 0}, {5, 0}}));
  CHECK(reason_after("3553554231322", "1").idea == StackedThreats);
  CHECK(is(reason_after("35543766533555661633617771111722", "7"), OutOfMoves, first, {{3, 2}}));
  CHECK(is(reason_after("", "4"), Centre, first, {{3, 0}}));
  CHECK(is(reason_after("", "1"), Centre, first, {{3, 0}}));
}

TEST_CASE("following a move gives no better move away") {
  Coach coach;
  const Game game = parse_game("223374745");
  const Analysis analysis = *coach.analyse(game);
  for (const Assessment& one : analysis) {
    CHECK(coach.follow(game, one.move, analysis)->line[0] == one.move);
  }
  CHECK_THROWS_AS(coach.explain(game, pop(1), analysis), Error);
  CHECK_THROWS_AS(hint_for(game.position(), {}), Error);
  std::stop_source source;
  source.request_stop();
  CHECK_FALSE(coach.explain(game, drop(0), analysis, source.get_token()));
  CHECK_FALSE(coach.follow(game, drop(0), analysis, source.get_token()));
}

TEST_CASE("the refuter refutes") {
  const Game game = parse_game("4455");
  const Reason sound = reason_after("4455", "3");
  Reason reason = sound;
  reason.cells[0].row = 1;
  CHECK(testing::refutation_of(reason, game) == "one is not ready");
  for (int idea = 1; idea < static_cast<int>(Idea::Centre); ++idea) {
    reason = sound;
    reason.idea = static_cast<Idea>(idea);
    CHECK(testing::refutation_of(reason, game).empty() == (reason.idea == sound.idea));
  }
}

TEST_CASE("no reason is refuted in thousands of positions") {
  Examiner examiner;
  for (std::uint64_t seed = 0; examiner.positions < 3000; ++seed) {
    const std::array boards = {Rules(), Rules("classic", Size{6, 4}),
                               Rules("classic", Size{5, 5}, 3)};
    Game game = testing::careful_game(boards[seed / 50 % boards.size()], seed);
    // The opening of the standard board is too slow to analyse so many times.
    const int first = game.rules() == Rules() ? 16 : 6;
    for (; game.length() > first; game.undo()) examiner.examine(game);
  }
  for (int idea = 1; idea <= static_cast<int>(Idea::Centre); ++idea) {
    CHECK_MESSAGE(examiner.seen[static_cast<Idea>(idea)] >= 10, idea);
  }
}

TEST_CASE("nor is one refuted where the search stands in for the solver") {
  Examiner examiner;
  Bot bot(Level::Easy);
  for (const Rules& rules : {Rules("popout"), Rules("powerup"), Rules("pop10")}) {
    for (std::uint64_t seed = 0; seed < 2; ++seed) {
      Game game(rules);
      while (!game.position().is_over()) game.play(bot.choose(game, seed)->move);
      for (int back = 0; back < 4 && game.undo(); ++back) examiner.examine(game);
    }
  }
  CHECK(examiner.seen[Idea::Win] >= 4);
}

TEST_CASE("a proof is a proof in every rule set, beside estimates that differ") {
  Coach coach;
  for (const Rules& rules : {Rules("popout"), Rules("classic", Size{8, 7})}) {
    const Analysis analysis = *coach.analyse(parse_game("5566", rules));
    CHECK(prospect_of(drop(3), analysis) == Prospect{Standing::Win, true, 2, 100});
    CHECK(analysis.front().prospect.exact);
    CHECK_FALSE(analysis.back().prospect.exact);
  }
  const Analysis open = *coach.analyse(parse_game("4444", Rules("classic", Size{8, 7})));
  CHECK(open.front().prospect.lean > open.back().prospect.lean);
  // The double and its second drop are two of the winner's moves.
  const Analysis doubled = *coach.analyse(parse_game("1212", Rules("powerup")));
  CHECK(doubled.front().prospect == Prospect{Standing::Win, true, 2, 100});
}

TEST_CASE("what the search proves, a plain search of every reply confirms") {
  const std::function<bool(const Position&, Player, int)> wins = [&](const Position& position,
                                                                     Player player, int moves) {
    if (position.is_over()) return position.outcome() == win_for(player);
    const bool attacks = position.to_move() == player;
    if (attacks && moves == 0) return false;
    for (const Move move : position.legal_moves()) {
      if (wins(position.after(move), player, moves - (attacks ? 1 : 0)) == attacks) return attacks;
    }
    return !attacks;
  };
  Coach coach;
  Bot bot(Level::Easy);
  int proofs = 0;
  for (const Rules& rules : {Rules("popout"), Rules("powerup", Size{5, 4})}) {
    Game game(rules);
    while (!game.position().is_over()) game.play(bot.choose(game, 3)->move);
    const Review review = *coach.review(game);
    for (int at = 0; at < game.length(); ++at) {
      const Position position = game.position_after(at);
      for (const auto& [move, prospect] : review[at].analysis) {
        if (!prospect.exact || prospect.moves > 2) continue;
        const bool is_win = prospect.standing == Standing::Win;
        const Player winner = is_win ? position.to_move() : opponent(position.to_move());
        REQUIRE(wins(position.after(move), winner, prospect.moves - (is_win ? 1 : 0)));
        ++proofs;
      }
    }
  }
  CHECK(proofs > 30);
}
