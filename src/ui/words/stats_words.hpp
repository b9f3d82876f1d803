// Ratings and records in words, for `connect4 stats` and both faces of the game.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/stats.hpp"

namespace connect4::ui {

/// "7 won, 1 drawn, 4 lost", for seat one.
std::string tally_words(const model::Score& score);
/// "Classic: your rating is 1043 (provisional) after 12 games."
std::string standing_words(const model::Standing& standing);
/// "7 won, 1 drawn, 4 lost. Winning streak: 2 now, 4 at best."
std::string streak_words(const model::Standing& standing);
/// "Easy bot: 3 won, 1 lost. With help: 1 won."
std::string bot_record_words(const model::BotRecord& record);
/// "Ann 5, Bob 3, 1 drawn."
std::string head_to_head_words(const model::HeadToHead& pair);

/// The ratings in ASCII beside their scale, oldest on the left, and thinned out to fit the width.
/// Empty for fewer than two.
std::vector<std::string> rating_graph(std::span<const int> history, int width, int height);

/// All of the above under headings, with graphs unless the width is 0.
std::vector<std::string> stats_lines(const model::Stats& stats, int graph_width);

}  // namespace connect4::ui
