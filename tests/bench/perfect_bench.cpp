// Beat Perfect: how long it keeps a player waiting, and how soon a scripted learner wins cleanly.
//
//   build/bench/perfect waits [RUNS]
//   build/bench/perfect learns|roams [LEARNERS [MOST_ATTEMPTS]]
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <map>
#include <semaphore>
#include <string>
#include <vector>

#include "connect4/bot.hpp"
#include "connect4/notation.hpp"
#include "play/training.hpp"
#include "support/home.hpp"

using namespace connect4;

namespace {

/// The product's own flow, in a home of its own.
struct Desk {
  explicit Desk(std::uint64_t seed) : profile(home.folders(), seed) {}

  /// The next step, and the processor time that it took, in seconds.
  std::pair<play::Sparring::Step, double> await(play::Sparring& sparring) {
    for (;;) {
      woken.acquire();
      const auto step = sparring.update();
      if (!step) continue;
      const std::clock_t spent = std::clock() - std::exchange(asked, std::clock());
      return {*step, static_cast<double>(spent) / CLOCKS_PER_SEC};
    }
  }

  testing::Home home;
  play::Profile profile;
  std::counting_semaphore<> woken{0};
  play::Session session{profile, [this] { woken.release(); }, {}};
  std::clock_t asked = 0;
};

using Times = std::map<std::string, std::vector<double>>;

/// It plays as a bot rated 1400, with a new seed for each move. After a slip it asks for the hint,
/// plays that, and never forgets it. Once it is told a rule, it follows it to the end of the game.
class Learner {
 public:
  Learner(Desk& desk, Times& times) : desk_(desk), times_(times) {}

  void play_run(play::Sparring& sparring) {
    std::optional<model::Routine> routine;
    while (!sparring.is_over()) {
      const Game game = sparring.game();
      const std::string key = model::board_key(to_string(game));
      if (!corrections_.contains(key) || routine) {
        const Move move = routine ? model::moves_by(*routine, game).at(0)
                                  : bot_.choose(game, desk_.profile.take_seed())->move;
        if (attempt(sparring, move)) continue;
        if (routine) throw Error("a rule has failed at " + to_string(game));
        desk_.asked = std::clock();
        sparring.ask_for_hint();
        const auto plan = std::get<model::Plan>(timed("hint", sparring));
        corrections_[key] = {to_string(game) + to_string(plan.move()), plan.routine};
      }
      routine = corrections_.at(key).routine;
      if (!attempt(sparring, recall(game, corrections_.at(key))))
        throw Error("a hint has failed at " + to_string(game));
    }
  }

  std::size_t corrections() const { return corrections_.size(); }

 private:
  struct Correction {
    std::string moves;  ///< With the right one at the end.
    std::optional<model::Routine> routine;
  };

  /// The move that makes the remembered board, or its mirror image.
  static Move recall(const Game& game, const Correction& correction) {
    const std::vector<Move> moves = game.position().legal_moves();
    return *std::ranges::find(moves, model::board_key(correction.moves), [&](Move move) {
      return model::board_key(to_string(game) + to_string(move));
    });
  }

  play::Sparring::Step timed(const std::string& what, play::Sparring& sparring) {
    const auto [step, seconds] = desk_.await(sparring);
    times_[std::holds_alternative<model::Slip>(step) ? "slip" : what].push_back(seconds);
    return step;
  }

  bool attempt(play::Sparring& sparring, Move move) {
    desk_.asked = std::clock();
    sparring.attempt(move);
    if (std::holds_alternative<model::Slip>(timed("verdict", sparring))) return false;
    if (sparring.is_over()) return true;
    timed("reply", sparring);
    times_["verdict and reply"].push_back(times_["verdict"].back() + times_["reply"].back());
    return true;
  }

  Desk& desk_;
  Times& times_;
  Bot bot_{Rating{1400}};
  std::map<std::string, Correction> corrections_;
};

/// Every run starts cold, and the first replies take turns.
void measure_waits(int runs) {
  Times times;
  for (int run = 0; run < runs; ++run) {
    Desk desk(run + 1);
    play::Sparring sparring(desk.session, {.first_reply = run % model::first_replies});
    Learner(desk, times).play_run(sparring);
  }
  for (auto& [what, all] : times) {
    std::ranges::sort(all);
    std::printf("%-17s %5zu times, in s: median %.3f, 99th percentile %.3f, worst %.3f\n",
                what.c_str(), all.size(), all[all.size() / 2], all[all.size() * 99 / 100],
                all.back());
  }
}

/// A defender that `roams` is the one met by a player who has beaten every first reply.
void measure_learning(int learners, int most_attempts, bool roams) {
  for (int seed = 1; seed <= learners; ++seed) {
    Desk desk(seed);
    for (int column = 1; roams && column <= model::first_replies; ++column)
      desk.profile.progress.add("perfect-beat-" + std::to_string(column));
    Times times;
    Learner learner(desk, times);
    play::Sparring sparring(desk.session, {});
    int attempts = 0;
    do {
      sparring.begin({});
      learner.play_run(sparring);
    } while (++attempts < most_attempts && !sparring.is_clean());
    std::printf("learner %d: %s %d attempts, with %zu corrections\n", seed,
                sparring.is_clean() ? "a clean win in" : "no clean win in", attempts,
                learner.corrections());
    std::fflush(stdout);
  }
}

}  // namespace

int main(int count, char** words) try {
  const std::string task = count > 1 ? words[1] : "waits";
  const auto number = [&](int at, int usual) { return count > at ? std::stoi(words[at]) : usual; };
  task == "waits" ? measure_waits(number(2, 200))
                  : measure_learning(number(2, 20), number(3, 200), task == "roams");
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
