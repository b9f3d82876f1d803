// What a long history costs: opening the menu, joining a friend, and History with its stats.
//
//   history [GAMES]
//
// It measures that many games and four times as many, put in place as a script would.
#include <cstdio>
#include <ctime>
#include <fstream>

#include "model/stats.hpp"
#include "store/stores.hpp"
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
  for (const store::GameFolder place : store::game_folders) os::make_folder(files.folder(place));
  for (int i = 0; i < count; ++i) {
    model::Record record{finished_game(i), {model::Computer{}}, calendar_time()};
    if (i % 50 == 1) record.lineup.opponent = model::Link{false, store::random_word(12), 1000};
    if (i % 100 == 2) record.game.undo();
    const auto place = i % 100 == 2 ? store::GameFolder::Unfinished : store::GameFolder::Finished;
    std::ofstream(files.path(place, store::random_word(8))) << store::format_record(record);
  }
}

/// Times the job on a store that has just been opened, as by a new run of the program.
template <class Job>
double measure(const char* name, const std::string& state, Job job) {
  store::Disk disk;
  store::GameStore games(state, disk);
  const auto start = std::chrono::steady_clock::now();
  const std::clock_t used = std::clock();
  const std::size_t found = job(games);
  const std::chrono::duration<double, std::milli> wall = std::chrono::steady_clock::now() - start;
  const double processor = 1000.0 * static_cast<double>(std::clock() - used) / CLOCKS_PER_SEC;
  std::printf("  %-24s %8.1f ms %8.1f ms of processor %8zu games\n", name, wall.count(), processor,
              found);
  return processor;
}

/// Returns the processor's time for History.
double measure_all(int count, const std::string& state) {
  std::printf("%d games\n", count);
  const auto open_menu = [](store::GameStore& games) {
    return games.latest() && games.latest_unfinished() ? 1U : 0U;
  };
  os::remove_all(state + "/latest");
  measure("the menu, first time", state, open_menu);
  measure("the menu", state, open_menu);
  measure("a new link's code", state, [](store::GameStore& games) {
    return games.find_link("k3f9-x2mq-7b4d", false) ? 1U : 0U;
  });
  return measure("History and stats", state, [](store::GameStore& games) {
    const std::vector<model::Summary> all = games.list();
    return model::Stats(all).standings().empty() ? 0 : all.size();
  });
}

}  // namespace

int main(int argc, char** argv) try {
  const int count = argc > 1 ? store::read_number(argv[1], 1, 1'000'000) : 10'000;
  const testing::Home home;
  const std::string state = home.folders().state;
  add_games(state, count);
  const double fewer = measure_all(count, state);
  add_games(state, 3 * count);
  const double more = measure_all(4 * count, state);
  std::printf("Four times the games take %.1f times as long.\n", more / fewer);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
