// Beat Perfect: its searches against the solver, its progress, and both faces.
#include "model/training/perfect.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>
#include <set>
#include <string>

#include "connect4/notation.hpp"
#include "play/training.hpp"
#include "support/driver.hpp"
#include "ui/activities/activity.hpp"
#include "ui/conversation.hpp"
#include "ui/words/coach_words.hpp"

using namespace connect4;
using namespace testing;

namespace {

/// Plays the coach's moves to the end, and returns what was said of the last.
std::string win_by_plan(Conversation& talk) {
  model::Trainer trainer;
  std::string said;
  while (!talk.game.top().record()->game.position().is_over())
    said = talk.type(to_string(trainer.plan(talk.game.top().record()->game).move()));
  return said;
}

Timestamp on_day(int day) {
  return Timestamp(std::chrono::days(20'000 + day));
}

}  // namespace

TEST_CASE("the trainer agrees with the solver on every move, and defends as long as can be") {
  model::Trainer trainer;
  Solver solver;
  const model::Solved none;
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    Game game = parse_game(model::Road(none, {}).stage(3, seed).moves);
    for (std::mt19937_64 random(seed); !game.position().is_over();) {
      INFO(to_string(game));
      const Solver::Columns signs = *solver.column_signs(game.position());
      std::vector<Move> winning;
      for (const Move move : game.position().legal_moves()) {
        const std::optional<model::Slip> slip = trainer.judge(game, move);
        REQUIRE((!slip ? 1 : slip->loses ? -1 : 0) == signs[move.column]);
        if (!slip) winning.push_back(move);
        if (slip) CHECK(contains(ui::slip_words(*slip, {game}), "gives up the win"));
      }
      CHECK(signs[trainer.plan(game).move().column] == 1);
      game.play(winning[random() % winning.size()]);
      if (game.position().is_over()) break;
      const Move reply = trainer.defend(game, {}, random());
      CHECK(solver.column_scores(game.position())->at(reply.column) ==
            solver.score(game.position()));
      game.play(reply);
    }
  }
}

TEST_CASE("a rule that the coach states wins against any defence, however it is followed") {
  model::Trainer trainer;
  std::mt19937_64 random(1);
  std::set<model::Routine> stated;
  const model::Solved none;
  for (int round = 0; round < 12; ++round) {
    Game game = parse_game(model::Road(none, {}).stage(4, round).moves);
    model::Plan plan = trainer.plan(game);
    for (; !plan.routine && plan.win_in == 0; plan = trainer.plan(game)) {
      game.play(plan.move());
      game.play(trainer.defend(game, {}, random()));
    }
    if (!plan.routine) continue;
    stated.insert(*plan.routine);
    game.play(plan.move());
    for (int trial = 0; trial < 30; ++trial) {
      Game rest = game;
      while (!rest.position().is_over()) {
        const std::vector<Move> moves = rest.length() % 2 == 0
                                            ? model::moves_by(*plan.routine, rest)
                                            : rest.position().legal_moves();
        REQUIRE_FALSE(moves.empty());
        rest.play(moves[random() % moves.size()]);
      }
      REQUIRE(rest.position().outcome() == Outcome::FirstWins);
    }
  }
  CHECK_FALSE(stated.empty());
  CHECK_FALSE(model::wins_by(model::Routine::SameColumn, parse_game("44")));
}

TEST_CASE("every stage starts from a win") {
  Solver solver;
  model::Solved solved;
  for (int wins = 0; wins < model::wins_for_a_stage; ++wins) {
    for (int stage = 0; stage < model::stage_count; ++stage) {
      const model::Road road(solved, {});
      const model::Run run = road.next_from(stage, wins);
      REQUIRE(run.stage == stage);
      const Game game = parse_game(run.moves);
      CHECK(game.length() % 2 == 0);
      CHECK(solver.sign(game.position()) == 1);
      solved.insert(road.after_clean_win(run, game).id);
    }
  }
  CHECK(model::Road(solved, {}).next_from(0, 0).kind == model::Run::Kind::Whole);
}

TEST_CASE("a slip comes back later and later, and a mirror image is the same slip") {
  model::Solved solved = {"perfect-slip-", "perfect-slip-1-0-0-99", "perfect-slip-1-0-0-11111111"};
  const auto road = [&solved](int day) { return model::Road(solved, on_day(day)); };
  solved.insert(road(0).after_slip(parse_game("43")).id);
  solved.insert(road(0).after_slip(parse_game("45")).id);
  CHECK(road(0).due().size() == 1);
  CHECK(road(0).familiar_replies(parse_game("4")).empty());
  int day = 0;
  for (const int rest : {1, 3, 7}) {
    solved.insert(road(day).after_recall(parse_game("43"), true)->id);
    day += rest;
    CHECK(road(day - 1).due().empty());
    CHECK_FALSE(road(day - 1).after_recall(parse_game("43"), true));
    CHECK(road(day).due().size() == 1);
  }
  solved.insert(road(day).after_recall(parse_game("43"), false)->id);
  CHECK(road(day).due().at(0).streak == 0);
}

TEST_CASE("Perfect varies, but keeps to a learner's lines until they have won") {
  model::Solved solved;
  const auto first_replies = [&solved] {
    std::set<int> columns;
    for (std::uint64_t seed = 0; seed < 80; ++seed)
      columns.insert(model::Road(solved, {}).first_reply({}, seed).column + 1);
    return columns;
  };
  CHECK(first_replies() == std::set{2, 3, 4, 5, 6});
  solved = {"perfect-reach-3-5", "perfect-slip-1-0-0-4443"};
  CHECK(first_replies() == std::set{3, 5});
  CHECK(model::Road(solved, {}).familiar_replies(parse_game("444")) ==
        std::vector{drop(2), drop(4)});
  solved.insert({"perfect-beat-4", "perfect-beat-3", "perfect-beat-2"});
  CHECK(first_replies() == std::set{1, 7});
  CHECK(model::Road(solved, {}).familiar_replies(parse_game("444")).empty());
}

TEST_CASE_FIXTURE(Conversation, "line by line, a slip is taken back, counted, and set again") {
  CHECK(says("slips", "0 positions"));
  type("learn perfect");
  CHECK(says("1", "Column 1 gives up the win"));
  CHECK(says("3", "Perfect can now draw"));
  CHECK(says("hint", "Fight for the centre"));
  CHECK(says("hint", "Column 4"));
  CHECK(says("4", "Perfect played column"));
  const std::string end = win_by_plan(*this);
  CHECK(contains(end, "2 slips and 1 hint"));
  CHECK_FALSE(contains(end, "You beat Perfect"));
  CHECK(says("slips", "1 position waits"));
  CHECK(says("4", "a later day"));
  CHECK(says("slips", "0 positions"));
  CHECK(occurrences(contents_of(folders().state + "/progress"), "perfect-slip") == 1);
}

TEST_CASE_FIXTURE(Conversation, "a clean win is kept, and is no rated game") {
  const std::size_t games = profile.games.count();
  type("learn perfect");
  CHECK(contains(win_by_plan(*this), "Your first clean win"));
  type("");
  const std::string second = win_by_plan(*this);
  CHECK(contains(second, "You beat Perfect"));
  CHECK_FALSE(contains(second, "first clean win"));
  type("stage 1");
  CHECK(contains(win_by_plan(*this), "1 of 3"));
  CHECK(occurrences(LineDriver(static_cast<const Home&>(*this)).type("stage"), "beaten") == 3);
  CHECK(profile.games.count() == games);
}

TEST_CASE_FIXTURE(Conversation, "again gives the same defence, and a stage's game counts once") {
  type("learn perfect");
  const std::string reply = type("4");
  for (int round = 0; round < 4; ++round) {
    type("again");
    CHECK(type("4") == reply);
  }
  type("stage 1");
  for (int round = 0; round < 2; ++round) {
    CHECK(contains(win_by_plan(*this), "1 of 3 wins"));
    type("again");
  }
}

TEST_CASE("on the screen, Train leads to the stages, and a slip is taken back") {
  const Home home;
  Driver driver(home);
  driver.choose({"Train", "Beat Perfect"});
  CHECK(driver.has_selected("Stage 1"));
  driver.choose({"From the first disc"});
  driver.type("1");
  driver.await("Column 1 gives up the win");
  driver.send(ui::key::escape);
  driver.await("1 waiting");
}

TEST_CASE("a line is drawn as numbered ghosts of both sides, from the first disc not yet played") {
  const Game game = parse_game("4451");
  const Position before = game.position_after(3);
  const Reason reason = story_of(before, {drop(0), drop(2), drop(1), drop(5)});
  ui::BoardView view = ui::view_of(game.position(), {});
  ui::mark_line(view, before, reason, {});
  CHECK(view.at({0, 0}).pointer == 0);
  CHECK(view.at({2, 0}).pointer == '1');
  CHECK(view.at({2, 0}).ghost == model::Seat::One);
  CHECK(view.at({1, 0}).pointer == '2');
  CHECK(view.at({1, 0}).ghost == model::Seat::Two);
  CHECK(view.at({5, 0}).pointer == '3');
}

TEST_CASE("a quiet move is told by the line that it builds or spoils") {
  const auto aim = [](const char* moves, int column) {
    return ui::aim_words(parse_game(moves).position(), {.line = {drop(column - 1)}}, {"You", "Bo"});
  };
  CHECK(aim("17", 2) == "adds to your line from column 1 row 1 to column 4 row 1");
  CHECK(aim("17", 6) == "spoils Bo's line from column 4 row 1 to column 7 row 1");
  CHECK(aim("", 1) == "starts a line from column 1 row 1 to column 4 row 1");
}
