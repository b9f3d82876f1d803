#include <doctest/doctest.h>

#include "connect4/notation.hpp"
#include "model/training/training.hpp"
#include "play/training.hpp"

using namespace connect4;
using model::Habit;

namespace {

model::Summary game_against_bot(const std::string& moves) {
  return model::summary_of(moves, {parse_game(moves), {model::Computer{}}});
}

}  // namespace

TEST_CASE("the turning point names the habit, and becomes a puzzle that can be read out") {
  const auto finding = [](const char* moves) {
    return *model::finding_in(game_against_bot(moves), {900}, {});
  };
  CHECK(finding("12127272").habit == Habit::MissedBlock);
  CHECK(finding("12127272").puzzle->moves == "121272");
  CHECK(finding("14157376").habit == Habit::TwoThreats);
  CHECK(finding("14157376").puzzle->limit == 2);
  const model::Record built{parse_game("2233747455"), {.given = 8}};
  CHECK(model::finding_in(model::summary_of("id", built), {900}, {})->habit == Habit::BuiltSlot);
  CHECK(finding("12121272").habit == Habit::MissedWin);
  CHECK(finding("12121272").puzzle->task == "Win in 1.");
}

TEST_CASE("a game that was given up is blamed on a slip, but not on a weak opening") {
  const auto resigned = [](const char* moves) {
    Game game = parse_game(moves);
    game.adjudicate(Outcome::SecondWins, Ending::Resignation);
    return model::finding_in(model::summary_of(moves, {game, {model::Computer{}}}), {900}, {});
  };
  CHECK_FALSE(resigned("14"));
  CHECK(resigned("141573")->habit == Habit::TwoThreats);
}

TEST_CASE("puzzles come only from the losing moves that were chosen at this keyboard") {
  const auto count = [](const model::Lineup& lineup) {
    return model::own_mistakes({model::summary_of("id", {parse_game("12127272"), lineup})}, {})
        .size();
  };
  CHECK(count({}) == 1);
  CHECK(count({model::Computer{}}) == 1);
  CHECK(count({model::Member{model::Seat::One}}) == 1);
  CHECK(count({model::Link{.hosting = false}}) == 0);
  CHECK(count({.given = 7}) == 0);
}

TEST_CASE("in a hurry, losses off the usual board are left out unless they are known") {
  const model::Record small{parse_game("12127272", Rules("classic", Size{7, 4})),
                            {model::Computer{}}};
  const std::vector games = {model::summary_of("small", small), game_against_bot("12127272")};
  std::stop_source hurry;
  hurry.request_stop();
  model::Findings findings;
  const auto count = [&](const std::stop_token& token) {
    const model::Habits habits = model::habits_in(games, findings, {}, token);
    CHECK(habits.games + habits.left_out == 2);
    return habits.games;
  };
  CHECK(count(hurry.get_token()) == 1);
  CHECK(count({}) == 2);
  CHECK(count(hurry.get_token()) == 2);
}

TEST_CASE("a habit is getting rarer if the newer half of the games has clearly less of it") {
  std::vector<model::Summary> games(3, game_against_bot("1212121"));
  games.insert(games.end(), 2, game_against_bot("14157376"));
  games.insert(games.end(), 3, game_against_bot("12127272"));
  model::Findings findings;
  const model::Habits habits = model::habits_in(games, findings, {});
  REQUIRE(habits.counts.size() == 2);
  CHECK(habits.counts[0].habit == Habit::MissedBlock);
  CHECK(habits.counts[0].games == 3);
  CHECK(habits.counts[0].trend == model::Trend::Rarer);
  CHECK(habits.counts[1].trend == model::Trend::Steady);
  std::ranges::reverse(games);
  CHECK(model::habits_in(games, findings, {}).counts[0].trend == model::Trend::Commoner);
}

TEST_CASE(
    "after its lesson, every habit has puzzles, and each defence has a right and a wrong move") {
  model::Solved lessons;
  for (const model::Chapter& chapter : model::lessons().chapters) {
    for (const model::Exercise& exercise : chapter.exercises) lessons.insert(exercise.id);
  }
  CHECK(model::next_step(Habit::BuiltSlot, {900}, {}).title == "Do not build their slot");
  Coach coach;
  for (int habit = 0; habit <= static_cast<int>(Habit::Outplayed); ++habit) {
    CAPTURE(habit);
    const model::Chapter step = model::next_step(static_cast<Habit>(habit), {1800}, lessons);
    CHECK(step.exercises.size() == 10);
    for (const model::Exercise& exercise : step.exercises) {
      if (exercise.goal != model::Goal::Survive) continue;
      const play::Drill drill(exercise);
      const Analysis analysis = *coach.analyse(drill.game());
      CHECK(drill.accepts(analysis.front().move, analysis));
      CHECK_FALSE(drill.accepts(analysis.back().move, analysis));
    }
  }
  CHECK(model::next_step(Habit::MissedWin, {800}, lessons).exercises[0].limit == 1);
  CHECK(model::next_step(Habit::MissedWin, {1800}, lessons).exercises[0].limit == 4);
}
