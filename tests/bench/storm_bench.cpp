// Kills a club's players at random, then checks that nothing was lost or done twice.
//
//   build/bench/storm [KILLS [PROCESSES [SEED]]]
#include <cstdio>
#include <stdexcept>

#include "support/storm.hpp"

int main(int argc, char** argv) try {
  const auto argument = [&](int at, int usual) { return at < argc ? std::stoi(argv[at]) : usual; };
  const int processes = std::max(3, argument(2, 16));
  const auto report = connect4::testing::run_storm(argument(3, 1), processes, argument(1, 2000));
  for (const std::string& fault : report.faults) std::puts(fault.c_str());
  for (const auto& [kind, count] : report.acts) std::printf("%7d %s\n", count, kind.c_str());
  std::printf(
      "%d processes, %d kills (%d inside a call): %d games "
      "finished, %zu faults; %d refusals as busy, longest call %d ms\n",
      processes, report.kills, report.kills_in_acts, report.finished_games, report.faults.size(),
      report.busy_refusals, report.longest_act_ms);
  return report.faults.empty() ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
