// The one grading, on known games and on seeded casual ones.
#include <doctest/doctest.h>

#include "connect4/notation.hpp"
#include "model/training/training.hpp"
#include "play/training.hpp"

using namespace connect4;
using model::Habit;

namespace {

model::Appraisal appraisal_of(const Game& game, const model::Ratings& ratings) {
  return {game, *Coach().review(game), ratings};
}

Game casual_game(const Rules& rules, int seed) {
  Bot bot(Rating{400 + 100 * (seed % 4)});
  Game game(rules);
  while (!game.position().is_over()) game.play(bot.choose(game, seed)->move);
  return game;
}

// These ask the rules alone, and not the coach.
bool wins_at_once(const Position& position, Move move) {
  return winner(position.after(move).outcome()) == position.to_move();
}

bool can_win_at_once(const Position& position) {
  return std::ranges::any_of(position.legal_moves(),
                             [&](Move move) { return wins_at_once(position, move); });
}

bool passes_up_a_win(const Position& position, Move move) {
  return can_win_at_once(position) && !wins_at_once(position, move);
}

bool gives_a_win_away(const Position& position, Move move) {
  const auto loses = [&](Move one) { return can_win_at_once(position.after(one)); };
  return loses(move) && !std::ranges::all_of(position.legal_moves(), loses);
}

bool ignores_a_three(const Position& position, Move move) {
  return gives_a_win_away(position, move) && !can_win_at_once(position) &&
         std::ranges::any_of(threats(position, opponent(position.to_move())),
                             [&](Cell cell) { return position.height(cell.column) == cell.row; });
}

}  // namespace

TEST_CASE("the move that walks into a trap is the blunder, and not a weak opening") {
  for (const int rating : {800, 1200}) {
    CAPTURE(rating);
    const model::Ratings ratings(Rating{rating});
    const model::Appraisal edge = appraisal_of(parse_game("13751472"), ratings);
    CHECK(edge.grade(0) != Verdict::Blunder);
    CHECK(edge.grade(4) == Verdict::Blunder);
    const model::Appraisal row = appraisal_of(parse_game("4455667"), ratings);
    CHECK(row.grade(2) == Verdict::Good);
    CHECK(row.grade(3) == Verdict::Blunder);
    CHECK(appraisal_of(parse_game("51576261423"), ratings).grade(9) == Verdict::Mistake);
  }
}

TEST_CASE("chances are against the bot that was there, and a hopeless game still has its lesson") {
  const Game game = parse_game("44444632522365");
  const auto against = [&](model::Strength bot) {
    return appraisal_of(game, {{model::Computer{bot}}, {800}});
  };
  const model::Appraisal perfect = against(Level::Perfect);
  CHECK(perfect.chances(10).best <= 2);
  CHECK(perfect.chances(10).played == 0);
  CHECK(model::is_error(perfect.grade(10)));
  CHECK(perfect.turning_point(Player::First) == 10);
  CHECK(against(Level::Easy).chances(10).played == 48);
  CHECK(against(Rating{400}).chances(10).played > 48);
}

TEST_CASE("an oversight is never good, is refused in practice, and an ignored three is named") {
  std::array<int, 3> met{};
  Coach coach;
  for (int seed = 0; seed < 24; ++seed) {
    const Game game = casual_game(seed % 2 == 0 ? Rules() : Rules("classic", Size{5, 4}), seed);
    const model::Ratings ratings({model::Computer{Rating{2400 - 500 * (seed % 5)}}},
                                 {400 + 400 * (seed / 4)});
    const model::Appraisal appraisal(game, *coach.review(game), ratings);
    for (int at = 0; at < game.length(); ++at) {
      INFO(to_string(game), ", move ", at + 1);
      const Position position = game.position_after(at);
      const ReviewedMove& reviewed = appraisal.review()[at];
      const play::Drill drill({.moves = to_string(game.moves().first(at)),
                               .goal = model::Goal::Improve,
                               .rules = game.rules(),
                               .ratings = ratings});
      const bool is_error = model::is_error(appraisal.grade(at));
      CHECK(drill.accepts(reviewed.move, reviewed.analysis) == !is_error);
      if (is_error) CHECK(drill.accepts(appraisal.better(at), reviewed.analysis));
      const bool passes = passes_up_a_win(position, reviewed.move);
      if (!passes && !gives_a_win_away(position, reviewed.move)) continue;
      CHECK(is_error);
      const bool ignores = ignores_a_three(position, reviewed.move);
      const Habit habit = passes    ? Habit::MissedWin
                          : ignores ? Habit::MissedBlock
                                    : Habit::BuiltSlot;
      ++met.at(static_cast<std::size_t>(habit));
      CHECK(model::habit_of(reviewed, *appraisal.comment(at, coach, {})) == habit);
      if (ignores && at + 2 == game.length() && winner(game.position().outcome()))
        CHECK(model::finding_in(model::summary_of("id", {game}), {800}, {})->habit == habit);
    }
  }
  CHECK(std::ranges::min(met) > 0);
}
