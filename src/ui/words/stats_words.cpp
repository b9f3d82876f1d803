// Ratings, records and habits in words.
#include <algorithm>
#include <array>

#include "text/text.hpp"
#include "ui/action.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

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

}  // namespace

std::vector<std::string> rating_graph(std::span<const int> history, Size room,
                                      std::u32string_view bars, int widest_bar) {
  constexpr int scale_width = rating_scale_width;
  const int games = static_cast<int>(history.size());
  const int points = std::min(games, room.width - scale_width);
  if (points < 2) return {};
  std::vector<int> shown;
  for (int at = 0; at < points; ++at) {
    shown.insert(shown.end(), std::min(widest_bar, (room.width - scale_width) / points),
                 history[at * (games - 1) / (points - 1)]);
  }
  const auto [lowest, highest] = std::ranges::minmax(shown);
  const int steps = static_cast<int>(bars.size()) - 1;
  std::vector<std::string> rows;
  for (int y = highest > lowest ? room.height - 1 : 0; y >= 0; --y) {
    const std::string scale = y == 0         ? std::to_string(lowest)
                              : rows.empty() ? std::to_string(highest)
                                             : "";
    std::u32string row;
    for (const int rating : shown) {
      const int top =
          1 + (rating - lowest) * (room.height * steps - 1) / std::max(highest - lowest, 1);
      row += bars[std::clamp(top - y * steps, 0, steps)];
    }
    row.erase(row.find_last_not_of(U' ') + 1);
    rows.push_back(text::pad("", scale_width - 1 - text::width(scale)) + scale + " " +
                   text::encode(row));
  }
  return rows;
}

std::vector<std::string> standing_lines(const model::VariantRating& standing) {
  const std::string streak = " Winning streak: " + std::to_string(standing.streak) + " now, " +
                             std::to_string(standing.best_streak) + " at best.";
  return {std::string(standing.variant->title) + ": your rating is " +
              std::to_string(standing.rating().value) +
              (standing.is_provisional() ? " (provisional)" : "") + " after " +
              text::counted(standing.score.games(), "game") + ".",
          text::sentence(tally_words(standing.score)) + (standing.best_streak > 0 ? streak : "")};
}

std::vector<std::string> record_lines(const model::Stats& stats) {
  std::vector<std::string> lines;
  const auto add = [&lines](const char* heading, const auto& entries, auto words) {
    if (!entries.empty()) lines.insert(lines.end(), {"", heading});
    for (const auto& entry : entries) lines.push_back("  " + words(entry));
  };
  add("Against the bots:", stats.bot_records(), bot_record_words);
  add("Head to head:", stats.head_to_heads(), head_to_head_words);
  return lines;
}

std::vector<std::string> stats_lines(const model::Stats& stats, int graph_width) {
  constexpr int graph_height = 6;
  std::vector<std::string> lines;
  for (const model::VariantRating& standing : stats.standings()) {
    if (!lines.empty()) lines.emplace_back();
    append(lines, standing_lines(standing));
    const auto graph = rating_graph(standing.history, {graph_width, graph_height});
    if (!graph.empty()) lines.emplace_back();
    append(lines, graph);
  }
  if (lines.empty()) lines.emplace_back(no_rating_words);
  append(lines, record_lines(stats));
  return lines;
}

std::string trend_word(model::Trend trend) {
  static constexpr std::array words = {"", "rarer", "steady", "commoner"};
  return words.at(static_cast<std::size_t>(trend));
}

std::vector<std::string> habit_lines(const model::Habits& habits) {
  static constexpr std::array trends = {"", ", and getting rarer", ", as often as before",
                                        ", and getting commoner"};
  if (habits.counts.empty()) return {"No habits yet: they are found in the games that you lose."};
  std::vector<std::string> lines = {
      "How you lost, in your last " +
      (habits.games == 1 ? "game" : text::counted(habits.games, "game")) + ":"};
  for (const auto& [habit, games, trend] : habits.counts) {
    lines.push_back("  " + text::sentence(std::string(facts_of(habit).words) + ": " +
                                          text::counted(games, "game") +
                                          trends.at(static_cast<std::size_t>(trend))));
  }
  lines.emplace_back(facts_of(habits.counts.front().habit).advice);
  return lines;
}

std::string loss_words(model::Habit habit) {
  if (habit == model::Habit::Outplayed) return "You lost ground slowly.";
  return "You lost by " + std::string(facts_of(habit).words) + ".";
}

std::string practice_words(model::Habit habit) {
  return "practise " + std::string(facts_of(habit).skill);
}

std::string train_words(model::Habit habit) {
  return "To " + practice_words(habit) + ", type train " + std::string(facts_of(habit).name) + ".";
}

std::string next_step_words(const model::Habits& habits, const model::Solved& solved) {
  const std::optional<model::Chapter> lesson = model::lesson_for(habits.commonest(), solved);
  std::string next = lesson ? "Next, a lesson: " + text::lower(lesson->title) + "."
                            : "Next: puzzles at your level.";
  if (habits.counts.empty()) return next;
  const model::HabitCount& commonest = habits.counts.front();
  return "You lost " + text::counted(commonest.games, "game") + " by " +
         std::string(facts_of(commonest.habit).words) + ". " + next;
}

}  // namespace connect4::ui
