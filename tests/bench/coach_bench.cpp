// How long the coach keeps a player waiting on the standard board, with and without its reasons,
// and how often it has a reason for the mistake that decided a game between bots rated from 800
// to 1600.
//
//   build/bench/coach [GAMES [RATED_GAMES]]
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <map>
#include <numeric>

#include "connect4/bot.hpp"
#include "connect4/coach.hpp"
#include "model/training/training.hpp"
#include "text/text.hpp"
#include "ui/words/coach_words.hpp"

using namespace connect4;

namespace {

/// Processor times of some work, and of the same work with its reason.
class Times {
 public:
  template <class Work, class Explain>
  void add(Work work, Explain explain) {
    // Every coach is new, so nothing is remembered from the move before.
    const double start = milliseconds();
    Coach coach;
    const auto result = *work(coach);
    bare_.push_back(milliseconds() - start);
    explain(coach, result);
    explained_.push_back(milliseconds() - start);
  }

  void report(const char* what) {
    report(what, bare_);
    report("  explained", explained_);
  }

 private:
  static double milliseconds() {
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
  }

  static void report(const char* what, std::vector<double>& times) {
    std::ranges::sort(times);
    std::printf(
        "%-11s %4zu times, in ms: median %6.2f, mean %5.1f, 99th percentile %5.1f, slowest %5.1f\n",
        what, times.size(), times[times.size() / 2],
        std::reduce(times.begin(), times.end()) / static_cast<double>(times.size()),
        times[times.size() * 99 / 100], times.back());
  }

  std::vector<double> bare_;
  std::vector<double> explained_;
};

std::optional<Reason> deciding_reason(Coach& coach, Game game, const Review& review) {
  const std::optional<std::size_t> at = deciding_move(review);
  if (!at) return std::nullopt;
  while (game.moves().size() > *at) game.undo();
  return coach.explain(game, review[*at].move, review[*at].analysis);
}

void explain_mistakes(Coach& coach, Game game, const Review& review) {
  while (game.undo()) {
    const ReviewedMove& reviewed = review[game.moves().size()];
    if (model::is_error(reviewed.verdict)) coach.explain(game, reviewed.move, reviewed.analysis);
  }
}

void time_games(int games) {
  std::array bots = {Bot(Level::Easy), Bot(Level::Medium), Bot(Level::Hard)};
  Times hints;
  Times reviews;
  for (int seed = 0; seed < games; ++seed) {
    Game game;
    while (!game.position().is_over()) {
      hints.add([&](Coach& coach) { return coach.analyse(game); },
                [&](Coach& coach, const Analysis& analysis) {
                  coach.explain(game, hint_for(game.position(), analysis).best.move, analysis);
                });
      game.play(bots[(game.length() % 2 == 0 ? seed : seed / 3) % 3].choose(game, seed)->move);
    }
    reviews.add([&](Coach& coach) { return coach.review(game); },
                [&](Coach& coach, const Review& review) { explain_mistakes(coach, game, review); });
  }
  hints.report("analysis");
  reviews.report("review");
}

void count_reasons(int games) {
  std::map<Idea, int> ideas;
  int decided = 0;
  int in_sight = 0;
  Coach coach;
  for (int seed = 0; seed < games; ++seed) {
    std::array bots = {Bot(Rating{800 + seed % 5 * 200}), Bot(Rating{800 + seed / 5 % 5 * 200})};
    Game game;
    while (!game.position().is_over()) game.play(bots[game.length() % 2].choose(game, seed)->move);
    if (const std::optional<Reason> reason = deciding_reason(coach, game, *coach.review(game))) {
      ++decided;
      ++ideas[reason->idea];
      in_sight += reason->idea != Idea::None && reason->moment <= 4 ? 1 : 0;
    }
  }
  std::printf(
      "%d games, %d deciding mistakes: %d with a reason, %d of them on the board within four "
      "moves\n",
      games, decided, decided - ideas[Idea::None], in_sight);
  for (const auto& [idea, count] : ideas) {
    if (idea != Idea::None) std::printf("%5d %s\n", count, ui::idea_words(idea).c_str());
  }
}

}  // namespace

int main(int argc, char** argv) try {
  const auto number = [&](int at, int usual) {
    return std::max(1, text::parse_number<int>(argc > at ? argv[at] : "").value_or(usual));
  };
  time_games(number(1, 36));
  count_reasons(number(2, 250));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
