#include "ui/words/stats_words.hpp"

#include <algorithm>

#include "text/words.hpp"

namespace connect4::ui {

std::string tally_words(const model::Score& score) {
  std::vector<std::string> parts;
  const auto add = [&parts](int games, const char* result) {
    if (games > 0) parts.push_back(std::to_string(games) + result);
  };
  add(score.wins[0], " won");
  add(score.draws, " drawn");
  add(score.wins[1], " lost");
  return parts.empty() ? "no games" : text::join(parts, ", ");
}

std::string standing_words(const model::Standing& standing) {
  return std::string(standing.variant->title) + ": your rating is " +
         std::to_string(standing.rating().value) +
         (standing.is_provisional() ? " (provisional)" : "") + " after " +
         text::counted(standing.score.games(), "game") + ".";
}

std::string streak_words(const model::Standing& standing) {
  std::string tally = text::sentence(tally_words(standing.score));
  if (standing.best_streak == 0) return tally;
  return tally + " Winning streak: " + std::to_string(standing.streak) + " now, " +
         std::to_string(standing.best_streak) + " at best.";
}

std::string bot_record_words(const model::BotRecord& record) {
  const bool is_band = record.opponent.find('-') != std::string::npos;
  std::string words =
      is_band ? "Bots " + record.opponent + ":" : text::capitalised(record.opponent) + " bot:";
  if (record.unaided.games() > 0) words += " " + tally_words(record.unaided) + ".";
  if (record.helped.games() > 0) words += " With help: " + tally_words(record.helped) + ".";
  return words;
}

std::string head_to_head_words(const model::HeadToHead& pair) {
  const auto [wins, draws] = pair.score;
  return pair.names[0] + " " + std::to_string(wins[0]) + ", " + pair.names[1] + " " +
         std::to_string(wins[1]) + (draws > 0 ? ", " + std::to_string(draws) + " drawn." : ".");
}

std::vector<std::string> rating_graph(std::span<const int> history, int width, int height) {
  constexpr int scale_width = 7;
  const std::ptrdiff_t points = std::min<std::ptrdiff_t>(std::ssize(history), width - scale_width);
  if (points < 2 || height < 2) return {};
  const auto [lowest, highest] = std::ranges::minmax(history);
  const int range = std::max(highest - lowest, 1);
  std::vector<std::string> rows(static_cast<std::size_t>(highest > lowest ? height : 1));
  const int steps = static_cast<int>(rows.size()) - 1;
  for (int y = 0; y <= steps; ++y) {
    std::string& row = rows.begin()[y];
    row = y == 0 ? std::to_string(highest) : y == steps ? std::to_string(lowest) : "";
    row.insert(0, scale_width - 2 - std::min<std::size_t>(row.size(), scale_width - 2), ' ');
    row += " |";
  }
  for (std::ptrdiff_t x = 0; x < points; ++x) {
    const int rating = history.begin()[x * (std::ssize(history) - 1) / (points - 1)];
    std::string& row = rows.begin()[((highest - rating) * steps + range / 2) / range];
    row.resize(static_cast<std::size_t>(scale_width + x), ' ');
    row += '*';
  }
  return rows;
}

std::vector<std::string> stats_lines(const model::Stats& stats, int graph_width) {
  constexpr int graph_height = 6;
  std::vector<std::string> lines;
  for (const model::Standing& standing : stats.standings()) {
    if (!lines.empty()) lines.emplace_back();
    lines.push_back(standing_words(standing));
    lines.push_back(streak_words(standing));
    for (const std::string& row : rating_graph(standing.history, graph_width, graph_height))
      lines.push_back(row);
  }
  if (lines.empty())
    lines.emplace_back("No rating yet. Finish a game against the bot, without help.");
  const auto add = [&lines](const char* heading, const auto& entries, auto words) {
    if (!entries.empty()) lines.insert(lines.end(), {"", heading});
    for (const auto& entry : entries) lines.push_back("  " + words(entry));
  };
  add("Against the bots:", stats.bot_records(), bot_record_words);
  add("Head to head:", stats.head_to_heads(), head_to_head_words);
  return lines;
}

}  // namespace connect4::ui
