// Makes the puzzle set: positions in which exactly one move wins, each with its idea, in the order
// of how hard they are for a person. Saved progress names a puzzle by its moves, so those of the
// present set are all kept, and new ones are found only where a quota is not yet met.
//
// With `defences`, it makes those in which exactly one move does not lose.
//
//   build/tools/puzzles > src/model/training/puzzles.inc
//   build/tools/puzzles defences > src/model/training/defences.inc
#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
#include <random>
#include <set>
#include <span>

#include "connect4/bot.hpp"
#include "connect4/coach.hpp"
#include "connect4/notation.hpp"
#include "connect4/solver.hpp"
#include "model/training/training.hpp"

using namespace connect4;

namespace {

struct Known {
  std::string_view moves;
  int win_in;
  Idea idea = Idea::None;
};

constexpr auto present_set = std::to_array<Known>({
#include "model/training/puzzles.inc"
});

constexpr auto present_defences = std::to_array<Known>({
#include "model/training/defences.inc"
});

/// How many puzzles are wanted, by the moves that the win takes.
using Quota = std::map<int, int>;

/// Earlier positions of the bots' games repeat from game to game, and are slow to solve.
constexpr int fewest_discs = 10;
/// The sparse puzzles come from random games instead, as far as the book reaches.
constexpr int sparse_discs = 8;

/// Every disc is one more to look past. A quiet move is far harder to find than a threat, most of
/// all as the first move, and diagonals are the lines that people miss.
int difficulty(Game game, const std::vector<Move>& line) {
  int points = game.length();
  const Player solver = game.position().to_move();
  for (std::size_t at = 0; at < line.size(); ++at) {
    game.play(line[at]);
    const Position position = game.position();
    const auto is_ready = [&](Cell cell) { return position.height(cell.column) == cell.row; };
    const bool is_quiet = at % 2 == 0 && !position.is_over() &&
                          std::ranges::none_of(threats(position, solver), is_ready);
    if (is_quiet) points += at == 0 ? 10 : 4;
  }
  const std::vector<Cell> won = game.position().winning_cells();
  return points +
         (won.front().row != won.back().row && won.front().column != won.back().column ? 2 : 0);
}

const char* name_of(Idea idea) {
  switch (idea) {
    case Idea::Win: return "Win";
    case Idea::TwoThreats: return "TwoThreats";
    case Idea::StackedThreats: return "StackedThreats";
    case Idea::ForcingMoves: return "ForcingMoves";
    case Idea::OutOfMoves: return "OutOfMoves";
    case Idea::Undercut: return "Undercut";
    case Idea::WastedThreat: return "WastedThreat";
    default: throw Error("a win has no idea");
  }
}

class Collector {
 public:
  explicit Collector(bool defends) : defends_(defends) {}

  std::span<const Known> present() const {
    return defends_ ? std::span<const Known>(present_defences) : present_set;
  }

  /// Takes the position if it makes a puzzle that is still wanted, and says whether it did.
  bool consider(const Game& game, Quota& wanted) {
    const Position position = game.position();
    if (position.legal_moves().size() < 4) return false;
    const int score = *solver_.score(position);
    if (defends_ ? score != 0 : score <= 0) return false;
    const Analysis analysis = *coach_.analyse(game);
    // The win is the mover's, or in a defence, the other side's after the second best move.
    const Assessment& won = analysis[defends_ ? 1 : 0];
    const int win_in = won.prospect.moves;
    if (analysis[1].prospect.standing == analysis[0].prospect.standing || !wanted.contains(win_in))
      return false;
    // A forced block gives the answer away.
    if (hint_for(position, analysis).reason == Hint::Reason::Blocks) return false;
    if (!seen_.insert(model::board_key(to_string(game))).second) return false;
    const Reason reason = *coach_.follow(game, won.move, analysis);
    const int points = defends_ ? game.length() : difficulty(game, reason.line);
    puzzles_.push_back({win_in, points, to_string(game), reason.idea});
    if (--wanted[win_in] == 0) wanted.erase(win_in);
    return true;
  }

  void print() {
    std::printf(
        "// Made by src/tools/puzzles.cpp: the moves so far, in how many more %s, and how.\n",
        defends_ ? "a wrong move loses" : "the mover wins");
    std::sort(puzzles_.begin(), puzzles_.end());
    for (const Puzzle& puzzle : puzzles_) {
      std::printf("{\"%s\", %d, Idea::%s},\n", puzzle.moves.c_str(), puzzle.win_in,
                  name_of(puzzle.idea));
    }
  }

 private:
  struct Puzzle {
    int win_in;
    int difficulty;
    std::string moves;
    Idea idea;

    // NOLINTNEXTLINE(modernize-use-nullptr): as for Rating.
    friend auto operator<=>(const Puzzle&, const Puzzle&) = default;
  };

  bool defends_;
  Solver solver_;
  Coach coach_;
  std::set<std::string> seen_;
  std::vector<Puzzle> puzzles_;
};

/// One puzzle a game at most, since the next would be the same one a move later.
template <class Choose>
void collect(Collector& collector, Quota wanted, int fewest, int most, Choose choose) {
  for (const Known& known : collector.present()) {
    const Game game = parse_game(known.moves);
    if (game.length() < fewest || game.length() > most) continue;
    if (!collector.consider(game, wanted)) throw Error(to_string(game) + " would be dropped");
  }
  for (std::uint64_t seed = 0; !wanted.empty(); ++seed) {
    for (Game game; !game.position().is_over() && game.length() <= most;
         game.play(choose(game, seed))) {
      if (game.length() >= fewest && collector.consider(game, wanted)) break;
    }
  }
}

}  // namespace

int main(int count, char** words) try {
  const bool defends = count > 1 && std::string_view(words[1]) == "defences";
  Collector collector(defends);
  Bot bot(Level::Medium);
  const auto by_bot = [&](const Game& game, std::uint64_t seed) {
    return bot.choose(game, seed)->move;
  };
  if (defends) {
    collect(collector, {{2, 10}, {3, 10}, {4, 10}, {5, 10}, {6, 10}, {7, 10}}, fewest_discs + 4,
            max_moves, by_bot);
    collector.print();
    return 0;
  }
  collect(collector, {{2, 80}, {3, 80}, {4, 80}, {5, 80}, {6, 80}, {7, 80}, {8, 80}}, fewest_discs,
          max_moves, by_bot);
  std::mt19937 random(1);
  collect(collector, {{1, 10}, {2, 15}, {3, 10}, {4, 5}}, 4, sparse_discs,
          [&](const Game& game, std::uint64_t /*seed*/) {
            const std::vector<Move> moves = game.position().legal_moves();
            return moves[random() % moves.size()];
          });
  collector.print();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
