// Makes the puzzle set: positions from games between the bots in which exactly one move wins.
//
//   build/tools/puzzles > src/model/training/puzzles.inc
#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
#include <set>

#include "connect4/bot.hpp"
#include "connect4/coach.hpp"
#include "connect4/notation.hpp"
#include "connect4/solver.hpp"

using namespace connect4;

namespace {

constexpr int shortest_win = 2;
constexpr int longest_win = 8;
constexpr std::size_t puzzles_a_grade = 80;
/// Earlier positions repeat from game to game, and are slow to solve.
constexpr int fewest_discs = 10;

/// The same for a position and its mirror image.
std::string picture_of(const Position& position) {
  std::array<std::string, 2> pictures;
  for (int x = 0; x < 7; ++x) {
    for (int y = 0; y < 6; ++y) {
      const auto mark = [&](int column) {
        return position.at({column, y}) ? (position.at({column, y}) == Player::First ? 'x' : 'o')
                                        : '.';
      };
      pictures[0] += mark(x);
      pictures[1] += mark(6 - x);
    }
  }
  return std::min(pictures[0], pictures[1]);
}

class Collector {
 public:
  bool is_done() const {
    return seen_.size() == puzzles_a_grade * (longest_win - shortest_win + 1);
  }

  /// Says whether the position made a puzzle.
  bool consider(const Game& game) {
    const Position position = game.position();
    if (game.length() < fewest_discs || position.legal_moves().size() < 4) return false;
    const int score = *solver_.score(position);
    const int win_in = (moves_to_end(position, score) + 1) / 2;
    if (score <= 0 || win_in < shortest_win || win_in > longest_win) return false;
    if (grades_[win_in].size() == puzzles_a_grade) return false;
    const Analysis analysis = *coach_.analyse(game);
    if (analysis[1].prospect.standing == Standing::Win) return false;
    // A forced block gives the answer away.
    if (hint_for(position, analysis).reason == Hint::Reason::Blocks) return false;
    if (!seen_.insert(picture_of(position)).second) return false;
    grades_[win_in].push_back(to_string(game));
    return true;
  }

  void print() {
    std::puts(
        "// Made by src/tools/puzzles.cpp: the moves so far, and in how many more the mover wins.");
    for (auto& [win_in, games] : grades_) {
      // A fuller board leaves fewer moves to think about, so those come first.
      std::ranges::stable_sort(games, std::greater{}, &std::string::size);
      for (const std::string& game : games) std::printf("{\"%s\", %d},\n", game.c_str(), win_in);
    }
  }

 private:
  Solver solver_;
  Coach coach_;
  std::set<std::string> seen_;
  std::map<int, std::vector<std::string>> grades_;
};

}  // namespace

int main() try {
  Collector collector;
  Bot bot(Level::Medium);
  for (std::uint64_t seed = 0; !collector.is_done(); ++seed) {
    // One puzzle a game at most, since the next would be the same one a move later.
    for (Game game; !game.position().is_over() && !collector.consider(game);)
      game.play(bot.choose(game, seed)->move);
  }
  collector.print();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
