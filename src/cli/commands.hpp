// Each command returns the exit status, and throws for whatever stops it altogether.
#pragma once

#include "cli/arguments.hpp"

namespace connect4::cli {

int run_play(const Arguments& arguments);
int run_tournament(const Arguments& arguments);
int run_host(const Arguments& arguments);
int run_join(const Arguments& arguments);
int run_club(const Arguments& arguments);
int run_kiosk(const Arguments& arguments);
int run_puzzle(const Arguments& arguments);
int run_learn(const Arguments& arguments);
int run_study(const Arguments& arguments);
int run_review(const Arguments& arguments);
int run_games(const Arguments& arguments);
int run_show(const Arguments& arguments);
int run_perft(const Arguments& arguments);
int run_move(const Arguments& arguments);
int run_solve(const Arguments& arguments);
int run_match(const Arguments& arguments);
int run_rate(const Arguments& arguments);
int run_engine(const Arguments& arguments);
int run_stats(const Arguments& arguments);
int run_bench(const Arguments& arguments);

/// The text of --help.
std::string help_for(const Command& command);

}  // namespace connect4::cli
