#include "engine/bot/levels.hpp"

#include <doctest/doctest.h>

#include <map>

#include "bench/ladder.hpp"
#include "connect4/solver.hpp"
#include "engine/solver/scorer.hpp"
#include "support/plain_solver.hpp"

using namespace connect4;

namespace {

Game shortened(Game game, int moves) {
  for (int i = 0; i < moves; ++i) game.undo();
  return game;
}

/// How often each column is chosen over many seeds.
std::map<int, int> perfect_choices(const Game& game, int seeds) {
  std::map<int, int> counts;
  Bot bot(Level::Perfect);
  for (int seed = 0; seed < seeds; ++seed) ++counts[bot.choose(game, seed)->move.column];
  return counts;
}

/// Tries every defence, through the rules themselves.
bool wins_against_all(Game& game, Player prover, bot::Table& table) {
  if (game.position().is_over()) return game.position().outcome() == win_for(prover);
  std::vector<Move> moves = game.position().legal_moves();
  if (game.position().to_move() == prover) {
    const std::optional<Choice> choice = bot::proved_win(game, table, {});
    if (!choice) return false;
    moves = {choice->move};
  }
  return std::ranges::all_of(moves, [&](Move move) {
    game.play(move);
    const bool won = wins_against_all(game, prover, table);
    game.undo();
    return won;
  });
}

}  // namespace

TEST_CASE("perfect plays a top-scoring move, winning or losing") {
  Bot bot(Level::Perfect);
  for (const Rules& rules :
       {Rules(), Rules("five"), Rules("classic", Size{5, 4}), Rules("classic", Size{9, 7})}) {
    Solver solver(rules);
    for (int seed = 0; seed < 20; ++seed) {
      const Game game = shortened(testing::careful_game(rules, seed), seed % 7);
      const Choice choice = *bot.choose(game, seed);
      CHECK(choice.exact);
      const Position next = game.position().after(choice.move);
      const int score = *solver.score(game.position());
      if (next.is_over()) {
        CHECK(moves_to_end(game.position(), score) == 1);
      } else {
        CHECK(solver.score(next) == -score);
      }
    }
  }
}

TEST_CASE("perfect wins every game that it starts") {
  const ladder::Match match{.games = 4, .alternates = false};
  for (const char* opponent : {"reflex", "hard"}) {
    CHECK(ladder::play(match, ladder::contestant("perfect"), ladder::contestant(opponent)).wins ==
          4);
  }
}

TEST_CASE("starting on 8x7, perfect proves every move and wins; second, it claims nothing") {
  const Rules rules("classic", Size{8, 7});
  const ladder::Contestant proving = [](const Game& game, std::uint64_t seed) {
    const std::optional<Choice> choice = bot::perfect_choice(game, seed, {});
    REQUIRE(choice);
    return choice->move;
  };
  const ladder::Match match{.rules = rules, .games = 2, .alternates = false};
  CHECK(ladder::play(match, proving, ladder::contestant("medium")).wins == 2);
  CHECK_FALSE(bot::perfect_choice(parse_game("4", rules), 1, {}));
  // The book's first move is 4 or 5.
  CHECK_FALSE(bot::perfect_choice(parse_game("11", rules), 1, {}));
}

TEST_CASE("perfect against itself ends on move 41") {
  const ladder::Contestant perfect = ladder::contestant("perfect");
  const Game game = ladder::play_out(Game(), perfect, perfect, 1);
  CHECK(game.position().outcome() == Outcome::FirstWins);
  CHECK(game.length() == 41);
}

TEST_CASE("among equal moves perfect varies, and favours the one with most ways to go wrong") {
  // Four replies draw. Three leave five losing moves, and the other only two.
  const Game game = parse_game("3");
  Solver solver;
  const Solver::Columns scores = *solver.column_scores(game.position());
  const std::map<int, int> counts = perfect_choices(game, 1000);
  CHECK(counts.size() == 4);
  std::map<int, int> count_by_pitfalls;
  for (const auto& [column, count] : counts) {
    CHECK(scores[column] == 0);
    const Solver::Columns replies = *solver.column_scores(game.position().after(drop(column)));
    count_by_pitfalls[std::ranges::count_if(replies, [](auto score) { return score < 0; })] = count;
  }
  REQUIRE(count_by_pitfalls.size() > 1);
  CHECK(count_by_pitfalls.rbegin()->second > 10 * count_by_pitfalls.begin()->second);
}

TEST_CASE("a seed replays whatever perfect has seen before") {
  const Game game = parse_game("445362177135");
  Bot used(Level::Perfect);
  used.choose(parse_game("44536217713"), 9);
  const Choice again = *used.choose(game, 5);
  const Choice fresh = *Bot(Level::Perfect).choose(game, 5);
  CHECK(again.move == fresh.move);
  CHECK(again.nodes == fresh.nodes);
}

TEST_CASE("perfect does not claim to be exact where it cannot solve") {
  CHECK_FALSE(bot::perfect_choice(Game(Rules("popout")), 1, {}));
  const Game large(Rules("classic", Size{10, 10}));
  const Choice choice = *Bot(Level::Perfect).choose(large, 1);
  CHECK_FALSE(choice.exact);
  CHECK(large.position().is_legal(choice.move));
}

TEST_CASE("perfect gives no move after a stop request") {
  std::stop_source stop;
  stop.request_stop();
  CHECK_FALSE(Bot(Level::Perfect).choose(parse_game("445362177135"), 1, stop.get_token()));
}

TEST_CASE("in Pop Out only the usual board's first move is taken as proved") {
  bot::Table table;
  CHECK(bot::proved_win(Game(Rules("popout")), table, {})->move == drop(3));
  CHECK_FALSE(bot::proved_win(Game(Rules("popout", Size{4, 4})), table, {}));
  CHECK(bot::proved_win(Game(Rules("popout", Size{7, 6}, 3)), table, {})->nodes > 0);
  CHECK_FALSE(bot::proved_win(Game(), table, {}));
}

TEST_CASE("every win that is proved in Pop Out comes, for either player and whatever went before") {
  bot::Table table;
  std::array<int, 2> proofs{};
  for (const Size size : {Size{4, 4}, Size{5, 4}}) {
    for (int seed = 0; seed < 20; ++seed) {
      // Pops are favoured, so that positions come round again.
      Game game(Rules("popout", size, 3 + seed % 2));
      Random random(seed);
      for (int length = 3 + seed; game.length() < length && !game.position().is_over();) {
        const std::vector<Move> moves = game.position().legal_moves();
        game.play(random.below(2) == 0 ? moves.back() : random.pick(moves));
      }
      if (game.position().is_over() || !bot::proved_win(game, table, {})) continue;
      const Player prover = game.position().to_move();
      ++proofs.at(index(prover));
      CHECK(wins_against_all(game, prover, table));
    }
  }
  CHECK(proofs[0] > 2);
  CHECK(proofs[1] > 2);
}

TEST_CASE("moving second in Pop Out, perfect proves a win once the opponent slips") {
  bot::Table table;
  CHECK(bot::proved_win(parse_game("141", Rules("popout")), table, {}));
  CHECK_FALSE(bot::proved_win(parse_game("413", Rules("popout")), table, {}));
}

TEST_CASE("a slow reply in Five-in-a-Row costs no search, and has the best score") {
  const Game game = parse_game("85656686653", Rules("five"));
  const Choice choice = *Bot(Level::Perfect).choose(game, 1);
  CHECK(choice.exact);
  CHECK(choice.nodes == 0);
  Solver solver(game.rules());
  const int score = *solver.score(game.position());
  CHECK(solver.nodes() > 0);
  CHECK(solver.score(game.position().after(choice.move)) == -score);
}
