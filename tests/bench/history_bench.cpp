// What a long history costs: opening History, joining a friend, and listing every game.
//
//   history [GAMES]
//
// The files are put in place as a script would, so the first figures are without an index.
#include <cstdio>
#include <ctime>
#include <fstream>
#include <thread>

#include "store/game_store.hpp"
#include "store/values.hpp"
#include "support/home.hpp"

using namespace connect4;

namespace {

Game finished_game(std::uint64_t seed) {
  Game game;
  while (!game.position().is_over()) {
    seed = seed * 6364136223846793005 + 1442695040888963407;
    const auto moves = game.position().legal_moves();
    game.play(moves[(seed >> 33) % moves.size()]);
  }
  return game;
}

/// One game in fifty is against a friend, and one in a hundred is unfinished.
void add_games(const std::string& state, int count) {
  const store::GameFiles files(state);
  for (const store::GameFolder shelf : store::game_folders) os::make_folder(files.folder(shelf));
  for (int i = 0; i < count; ++i) {
    model::Record record{finished_game(i), {model::Computer{}}, calendar_time()};
    if (i % 50 == 1) record.lineup.opponent = model::Link{false, store::random_word(12), 1000};
    if (i % 100 == 2) record.game.undo();
    const auto shelf = i % 100 == 2 ? store::GameFolder::Unfinished : store::GameFolder::Finished;
    std::ofstream(files.path(shelf, store::random_word(8))) << store::format_record(record);
  }
  // Files of this very moment are never indexed.
  std::this_thread::sleep_for(std::chrono::milliseconds(50));
}

/// Times the job on a store that has just been opened, as by a new run of the program.
template <class Job>
double measure(const char* name, const std::string& state, Job job) {
  store::Warnings warnings;
  store::GameStore games(state, warnings);
  const auto start = std::chrono::steady_clock::now();
  const std::clock_t used = std::clock();
  const std::size_t found = job(games);
  const std::chrono::duration<double, std::milli> wall = std::chrono::steady_clock::now() - start;
  std::printf("  %-24s %8.1f ms %8.1f ms of processor %8zu games\n", name, wall.count(),
              1000.0 * static_cast<double>(std::clock() - used) / CLOCKS_PER_SEC, found);
  return wall.count();
}

/// Returns the time for the whole list.
double measure_all(const char* title, const std::string& state) {
  std::printf("%s\n", title);
  measure("count and newest 200", state,
          [](store::GameStore& games) { return games.count() > 0 ? games.recent(200).size() : 0; });
  measure("a new link's code", state, [](store::GameStore& games) {
    return games.find_link("k3f9-x2mq-7b4d", false) ? 1U : 0U;
  });
  return measure("the whole list", state,
                 [](store::GameStore& games) { return games.lister()({}).size(); });
}

}  // namespace

int main(int argc, char** argv) try {
  const int count = argc > 1 ? store::read_number(argv[1], 1, 1'000'000) : 100'000;
  const testing::Home home;
  const std::string state = home.folders().state;
  add_games(state, count);
  const double first = measure_all("Never listed before", state);
  const double again = measure_all("Listed before", state);
  add_games(state, 100);
  measure_all("Listed before, and 100 games added by another program", state);
  std::printf("The index makes the whole list %.1f times as quick.\n", first / again);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
