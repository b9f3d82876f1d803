// Many processes play in one club at full speed, while they are killed at random.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace connect4::testing {

struct StormReport {
  int kills = 0;
  int kills_in_acts = 0;
  std::map<std::string, int> acts;  ///< Those that the club acknowledged, by kind.
  int finished_games = 0;
  int busy_refusals = 0;
  int longest_act_ms = 0;
  std::vector<std::string> faults;
};

/// The seed fixes every process's choices, and who is killed when; the scheduler does the rest.
StormReport run_storm(std::uint64_t seed, int processes, int kills);

}  // namespace connect4::testing
