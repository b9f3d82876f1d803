// Ratings and records in words, for `connect4 stats` and both faces of the game.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/stats.hpp"

namespace connect4::ui {

/// A cell of a bar, from empty to full.
inline constexpr std::u32string_view ascii_bars = U" .:";

/// The ratings as bars beside their scale, oldest on the left, and thinned out to fit the width.
/// Empty for fewer than two.
std::vector<std::string> rating_graph(std::span<const int> history, Size room,
                                      std::u32string_view bars = ascii_bars);
/// Each rating, each bot's record and each pair's, with graphs unless the width is 0.
std::vector<std::string> stats_lines(const model::Stats& stats, int graph_width,
                                     std::u32string_view bars = ascii_bars);

}  // namespace connect4::ui
