// The coach's chances on games by players that they were not fitted to: how well they foretell the
// result, how often the turning point is a slip where the loser made one, and what they add to the
// time of a review. A player plays itself, unless two are given, as in `easy,medium 800,1200`.
//
//   build/bench/chances [GAMES [PLAYER RATING]...]
#include <array>
#include <cmath>
#include <cstdio>
#include <ctime>

#include "bench/ladder.hpp"
#include "connect4/chances.hpp"

using namespace connect4;

namespace {

class Tally {
 public:
  void add(const Game& game, Rating first, Rating second) {
    const std::clock_t start = std::clock();
    const Review review = *Coach().review(game);
    const std::clock_t reviewed = std::clock();
    std::vector<Chances> chances;
    for (int at = 0; at < game.length(); ++at, std::swap(first, second)) {
      chances.push_back(
          chances_of(game.position_after(at), review[at].move, review[at].analysis, first, second));
    }
    const std::optional<Player> won = winner(game.position().outcome());
    const auto turning = won ? turning_point(review, chances, opponent(*won)) : std::nullopt;
    review_time_ += static_cast<double>(reviewed - start);
    added_time_ += static_cast<double>(std::clock() - reviewed);
    bool has_slip = false;
    for (std::size_t at = 0; at < review.size(); ++at) {
      add_forecast(chances[at].played, !won ? 50 : won == review[at].player ? 100 : 0);
      has_slip |=
          won == opponent(review[at].player) && is_slip(review[at].move, review[at].analysis);
    }
    if (!has_slip) return;
    ++with_slip_;
    opened_on_slip_ += is_slip(review[*turning].move, review[*turning].analysis) ? 1 : 0;
  }

  void report(const std::string& player, const std::string& rating) const {
    std::printf("| %s | %s | %.2f | %.0f | %d of %d | %.1f%% |\n", player.c_str(), rating.c_str(),
                error_ / guessing_, scored_at_70_ / given_70_, opened_on_slip_, with_slip_,
                100 * added_time_ / review_time_);
    std::fflush(stdout);
  }

 private:
  void add_forecast(int chance, int scored) {
    error_ += std::pow(chance - scored, 2);
    guessing_ += std::pow(50 - scored, 2);
    if (std::abs(chance - 70) > 5) return;
    scored_at_70_ += scored;
    ++given_70_;
  }

  double error_ = 0;
  double guessing_ = 0;
  double scored_at_70_ = 0;
  int given_70_ = 0;
  int with_slip_ = 0;
  int opened_on_slip_ = 0;
  double review_time_ = 0;
  double added_time_ = 0;
};

/// The two sides of a comma, or else the word twice.
std::array<std::string, 2> pair_in(const std::string& word) {
  return {word.substr(0, word.find(',')), word.substr(word.find(',') + 1)};
}

}  // namespace

int main(int argc, char** argv) try {
  // Far from the seeds of the fit.
  constexpr int first_seed = 1'000'000;
  const int games = ladder::number_in(argc > 1 ? argv[1] : "").value_or(100);
  std::vector<std::string> words(argv + std::min(argc, 2), argv + argc);
  if (words.empty()) {
    words = {"easy", "800", "depth:2", "800", "medium", "1200", "tree:200", "1200", "hard", "1800"};
  }
  std::printf(
      "| Player | Rating | Squared error, of guessing 50 | Scored when given 65 to 75 "
      "| Opens on a slip | Time added |\n|---|---|---|---|---|---|\n");
  for (std::size_t at = 0; at + 1 < words.size(); at += 2) {
    const auto names = pair_in(words[at]);
    const auto ratings = pair_in(words[at + 1]);
    const std::array players = {ladder::contestant(names[0]), ladder::contestant(names[1])};
    Tally tally;
    for (int seed = first_seed; seed < first_seed + games; ++seed) {
      Game game;
      while (!game.position().is_over())
        game.play(players[(seed + game.length()) % 2](game, 2 * seed + game.length() % 2));
      tally.add(game, {std::stoi(ratings[seed % 2])}, {std::stoi(ratings[1 - seed % 2])});
    }
    tally.report(words[at], words[at + 1]);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
