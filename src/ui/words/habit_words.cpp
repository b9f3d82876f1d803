#include "ui/words/habit_words.hpp"

#include <array>

#include "text/words.hpp"

namespace connect4::ui {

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

std::string next_step_words(const model::Habits& habits,
                            const std::optional<model::Chapter>& lesson) {
  std::string next = lesson ? "Next, a lesson: " + text::lower(lesson->title) + "."
                            : "Next: puzzles at your level.";
  if (habits.counts.empty()) return next;
  const model::HabitCount& commonest = habits.counts.front();
  return "You lost " + text::counted(commonest.games, "game") + " by " +
         std::string(facts_of(commonest.habit).words) + ". " + next;
}

}  // namespace connect4::ui
