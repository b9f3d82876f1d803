// A kiosk under load, through a real sshd on loopback: the time from a key to the first byte of
// its picture, the memory a player, and whether every move was kept.
//
//   build/bench/kiosk
#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <thread>

#include "bench/memory.hpp"
#include "connect4/bot.hpp"
#include "connect4/notation.hpp"
#include "engine/rules/random.hpp"
#include "store/stores.hpp"
#include "support/pty.hpp"
#include "support/sshd.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace testing;

namespace {

using Clock = std::chrono::steady_clock;

constexpr int turns = 20;

struct Visitor {
  std::unique_ptr<Pty> pty;
  std::vector<double> waits;
  Game game;
  int last_column = 3;

  /// Waits out a person's pause for thought, then presses a key and times the answer.
  void press(std::string_view key, int pause) {
    const Clock::time_point due = Clock::now() + std::chrono::milliseconds(pause);
    while (pty->read(100) > 0 || Clock::now() < due) continue;
    const Clock::time_point start = Clock::now();
    pty->type(key);
    if (pty->read(10'000) == 0) throw std::runtime_error("a key had no answer");
    waits.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
  }

  /// Repaints, and says whether it is the visitor's move. If so, `game` has the bot's last one.
  bool catch_up() {
    const std::size_t seen = pty->output().size();
    pty->type("\x0c");
    wait_until(
        [&] {
          pty->read(50);
          return contains(pty->output().substr(seen), "quit");
        },
        [] { return "a repaint"; });
    const std::string screen = pty->output().substr(seen);
    if (!contains(screen, "Your move.")) return false;
    if (game.length() == 0) return true;
    const std::string_view words = " played column ";
    game.play(drop(screen.at(screen.rfind(words) + words.size()) - '1'));
    return true;
  }

  /// Steps to and fro, and plays well enough for the game to leave the opening book.
  void play(Random random) {
    Bot adviser(Level::Medium);
    for (int turn = 0; turn < turns; ++turn) {
      const bool at_left_edge = last_column == 0;
      press(at_left_edge ? "l" : "h", 300 + random.below(600));
      press(at_left_edge ? "h" : "l", 300 + random.below(600));
      if (!catch_up()) continue;
      const Move move = adviser.choose(game, random.next())->move;
      game.play(move);
      last_column = move.column;
      press(to_string(move), 100);
    }
  }
};

struct Saved {
  int games = 0;
  int against_perfect = 0;
  int visitors_moves = 0;
};

Saved count_saved(const Home& home) {
  Saved saved;
  store::Disk disk;
  for (const std::string& name : os::list_folder(home.path() + "/visitors")) {
    for (const model::Summary& game :
         store::GameStore(home.path() + "/visitors/" + name, disk).list()) {
      ++saved.games;
      saved.against_perfect +=
          game.lineup.opponent == model::OpponentKind(model::Computer{Level::Perfect}) ? 1 : 0;
      saved.visitors_moves += (game.length + 1) / 2;
    }
  }
  return saved;
}

void run_load(int players, int against_perfect) {
  const Home home;
  const std::string user = run({"id", "-un"}).out;
  const Sshd sshd(
      "ExposeAuthInfo yes\nAuthorizedKeysCommand /usr/bin/echo %t %k\nAuthorizedKeysCommandUser " +
      user + "ForceCommand " + connect4_command()[0] + " kiosk --store " + home.path() + "\n");
  std::vector<Visitor> visitors(static_cast<std::size_t>(players));
  for (int i = 0; i < players; ++i) {
    Visitor& visitor = visitors[i];
    visitor.pty =
        std::make_unique<Pty>(sshd.login("", true, "visitor" + std::to_string(i)), Environment{});
    visitor.pty->expect("Play the bot");
    visitor.pty->type(i < against_perfect ? "ljh\r" : "ljlllll\r");
    visitor.pty->expect("Your move");
  }
  std::atomic<int> playing = players;
  std::vector<std::jthread> threads;
  threads.reserve(visitors.size());
  for (Visitor& visitor : visitors) {
    threads.emplace_back([&visitor, &playing, seed = threads.size()] {
      visitor.play(Random(seed));
      --playing;
    });
  }
  double megabytes = 0;
  for (; playing > 0; std::this_thread::sleep_for(std::chrono::seconds(1)))
    megabytes = std::max(megabytes, proportional_megabytes(home));
  std::vector<double> waits;
  int drops = 0;
  for (const Visitor& visitor : visitors) {
    waits.insert(waits.end(), visitor.waits.begin(), visitor.waits.end());
    drops += (visitor.game.length() + 1) / 2;
  }
  std::ranges::sort(waits);
  const auto [games, perfect_games, moves] = count_saved(home);
  if (perfect_games != against_perfect) throw Error("the menu's keys chose other opponents");
  std::printf(
      "%3d players, %2d against perfect: key to paint median %.1f ms, 99th percentile %.1f ms (%zu "
      "keys); "
      "%.1f MB a player; %d games and %d of %d moves saved\n",
      players, perfect_games, waits[waits.size() / 2], waits[waits.size() * 99 / 100], waits.size(),
      megabytes / players, games, moves, drops);
}

}  // namespace

int main() try {
  run_load(1, 0);
  run_load(100, 10);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
