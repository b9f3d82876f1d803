// What the levels promise in every rule set, and in the variants' own kinds of position.
#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "bench/ladder.hpp"
#include "engine/bot/search.hpp"

using namespace connect4;

namespace {

std::string reply(Level level, std::string_view variant, std::string_view moves, int seed = 1) {
  return to_string(Bot(level).choose(parse_game(moves, Rules(variant)), seed)->move);
}

bool can_win_this_turn(const Position& position) {
  return std::ranges::any_of(position.legal_moves(), [&](Move move) {
    const Position next = position.after(move);
    if (next.outcome() == win_for(position.to_move())) return true;
    return turn_goes_on(Referee::state_of(position), Referee::state_of(next)) &&
           can_win_this_turn(next);
  });
}

bool loses_at_once(const Position& position, Move move) {
  return position.after(move).outcome() == win_for(opponent(position.to_move()));
}

struct Seen {
  int wins = 0;
  int losing_pops = 0;
};

void check_reply(Bot& bot, const Game& game, Seen& seen) {
  const Position position = game.position();
  const auto losing = std::ranges::count_if(
      position.legal_moves(), [&](Move move) { return loses_at_once(position, move); });
  if (can_win_this_turn(position)) {
    ++seen.wins;
    const Position next = position.after(bot.choose(game, 1)->move);
    CHECK((next.outcome() == win_for(position.to_move()) ||
           (next.to_move() == position.to_move() && can_win_this_turn(next))));
  } else if (losing > 0 && losing < std::ssize(position.legal_moves())) {
    ++seen.losing_pops;
    CHECK_FALSE(loses_at_once(position, bot.choose(game, game.length())->move));
  }
}

/// Tries every reply at every turn. On failure the game is left at the line that was not won.
bool always_wins(Bot& player, Game& game, int within, std::set<std::pair<bot::Key, int>>& seen) {
  const Position position = game.position();
  if (position.is_over() || game.length() == within)
    return position.outcome() == Outcome::FirstWins;
  if (!seen.emplace(bot::key_of(Referee::state_of(position)), game.length()).second) return true;
  std::vector<Move> moves = position.legal_moves();
  if (position.to_move() == Player::First) {
    const Choice choice = *player.choose(game, 1);
    if (!choice.exact) return false;
    moves = {choice.move};
  }
  for (const Move move : moves) {
    game.play(move);
    if (!always_wins(player, game, within, seen)) return false;
    game.undo();
  }
  return true;
}

}  // namespace

TEST_CASE("in every rule set, a level takes a win in one turn and never pops itself to a loss") {
  Random random(1);
  std::array bots = {Bot(Level::Easy), Bot(Level::Medium)};
  Seen seen;
  for (const RuleSet* set : rule_sets()) {
    seen.wins = 0;
    for (int i = 0; i < 15; ++i) {
      Game game(Rules(set->variant().name));
      while (!game.position().is_over()) {
        for (Bot& bot : bots) check_reply(bot, game, seen);
        game.play(ladder::random_move(game, random.next()));
      }
    }
    CHECK(seen.wins > 0);
  }
  CHECK(seen.losing_pops > 0);
}

TEST_CASE("in every rule set, medium beats random play") {
  for (const RuleSet* set : rule_sets()) {
    INFO(std::string(set->variant().name));
    const ladder::Match match{.rules = Rules(set->variant().name), .games = 20};
    CHECK(play(match, ladder::contestant("medium"), ladder::random_move).wins >= 19);
  }
}

TEST_CASE("levels win by a pop, and stop a win by a pop") {
  // Popping column 4 brings the first player's top disc there down into the second row.
  const std::string threat = "44411227373";
  for (const Level level : levels) CHECK(reply(level, "popout", threat + "6") == "p4");
  for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
    const std::string defended = threat + reply(level, "popout", threat);
    CHECK_FALSE(can_win_this_turn(parse_game(defended, Rules("popout")).position()));
  }
}

TEST_CASE("levels see a win by the double, their own or the opponent's") {
  for (const Level level : {Level::Easy, Level::Medium}) {
    CHECK(reply(level, "powerup", "1717") == "x1");
    Game game = parse_game("171", Rules("powerup"));
    while (game.position().to_move() == Player::Second) game.play(Bot(level).choose(game, 1)->move);
    CHECK_FALSE(can_win_this_turn(game.position()));
  }
}

TEST_CASE("a player who is ahead avoids the draw by repetition, and one who is behind takes it") {
  const std::string ahead = "414 72p7p2 72p7";
  const std::string behind = "14741 32p3p2 32p3";
  for (const std::string& moves : {ahead, behind}) {
    CHECK(parse_game(moves + "p2", Rules("popout")).position().ending() == Ending::Repetition);
  }
  for (int seed = 0; seed < 2; ++seed) {
    CHECK(reply(Level::Hard, "popout", ahead, seed) != "p2");
    CHECK(reply(Level::Hard, "popout", behind, seed) == "p2");
  }
}

TEST_CASE("the top level takes one of two wins in Pop Out, though both would keep") {
  CHECK(parse_game("415131" + reply(Level::Perfect, "popout", "415131"), Rules("popout"))
            .position()
            .is_over());
}

TEST_CASE("the top level wins Pop Out within 21 moves when it starts, against every defence") {
  Game game{Rules("popout")};
  Bot player(Level::Perfect);
  std::set<std::pair<bot::Key, int>> seen;
  CHECK(always_wins(player, game, 21, seen));
  CHECK(to_string(game) == std::string());
}

TEST_CASE("a move that was not solved is not called exact") {
  CHECK_FALSE(Bot(Level::Perfect).choose(parse_game("413", Rules("popout")), 1)->exact);
  CHECK_FALSE(Bot(Level::Medium).choose(Game(), 1)->exact);
}
