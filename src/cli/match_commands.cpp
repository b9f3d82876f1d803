// match and rate: many games without a screen.
#include <algorithm>

#include "cli/commands.hpp"
#include "cli/contestant.hpp"
#include "cli/performance.hpp"
#include "store/values.hpp"

namespace connect4::cli {
namespace {

constexpr int most_games = 1'000'000;

std::string results_text(const model::Score& score) {
  return std::to_string(score.wins[0]) + " wins, " + std::to_string(score.draws) + " draws, " +
         std::to_string(score.wins[1]) + " losses";
}

std::string game_count_text(int number, int games) {
  return "Game " + std::to_string(number) + " of " + std::to_string(games) + ": ";
}

std::string rating_text(const Performance& performance) {
  return std::to_string(performance.rating().value) + " +/- " +
         std::to_string(performance.margin());
}

}  // namespace

int run_match(const Arguments& arguments) {
  arguments.expect_operands(2, 2);
  Contestant one =
      Contestant::named(arguments.operands[0], "match", arguments, arguments.numbering());
  Contestant two =
      Contestant::named(arguments.operands[1], "match", arguments, arguments.numbering());
  const Rules rules = arguments.rules();
  const int games = arguments.number("games", 1, most_games).value_or(100);
  const bool is_fair = arguments.get("opening", store::read_opening).value_or(false);
  std::uint64_t seed = arguments.seed();
  Game opening(rules);
  model::Score score;
  ProgressLine progress;
  for (int number = 1; number <= games; ++number, ++seed) {
    if (is_fair && number % 2 == 1) {
      const std::optional<Game> fair = fair_opening(rules, seed);
      if (!fair) throw UsageError("--opening: these rules have no fair openings");
      opening = *fair;
    }
    progress.show(game_count_text(number, games) + results_text(score));
    Game game = opening;
    score.add(play_out(game, number, {&one, &two}, seed, progress));
  }
  progress.erase();
  print(one.name() + " against " + two.name() + ": " + results_text(score) + "\n");
  return exit_success;
}

// An even game says the most, so each pair of games is against a bot of the rating found so far.
int run_rate(const Arguments& arguments) {
  constexpr int forfeits_to_give_up = 6;
  arguments.expect_operands(1, 1);
  Contestant rated =
      Contestant::named(arguments.operands[0], "rate", arguments, arguments.numbering());
  const int games = arguments.number("games", 1, most_games).value_or(300);
  std::uint64_t seed = arguments.seed();
  Performance performance;
  model::Score score;
  int forfeits = 0;
  ProgressLine progress;
  for (int number = 1; number <= games;) {
    const Rating strength = std::clamp(performance.rating(), lowest_rating, highest_rating);
    Contestant opponent(strength);
    for (const int last = std::min(number + 1, games); number <= last; ++number, ++seed) {
      progress.show(game_count_text(number, games) + rating_text(performance));
      Game game;
      const std::optional<model::Seat> winner =
          play_out(game, number, {&rated, &opponent}, seed, progress);
      performance.add(strength, winner);
      score.add(winner);
      forfeits += game.position().ending() == Ending::Forfeit ? 1 : 0;
    }
    if (forfeits == forfeits_to_give_up && forfeits == score.games() && !arguments.has("games"))
      throw Error("it has forfeited every game, so it cannot be rated");
  }
  progress.erase();
  print(rated.name() + ": " + rating_text(performance) + " (" + results_text(score) + ")\n");
  if (performance.rating() < lowest_rating || performance.rating() > highest_rating)
    complain(
        "that is beyond the bots that it could be measured against, so it is only a rough guide");
  return exit_success;
}

}  // namespace connect4::cli
