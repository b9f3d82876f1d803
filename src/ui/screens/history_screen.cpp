#include "ui/screens/history_screen.hpp"

#include <array>
#include <ctime>

#include "text/width.hpp"
#include "ui/screens/page.hpp"
#include "ui/screens/replay_screen.hpp"
#include "ui/screens/review_screen.hpp"
#include "ui/screens/stats_screen.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {
namespace {

std::vector<std::string> record_lines(const play::Archive& archive) {
  // Stats has the whole of a long record.
  constexpr std::size_t most = 5;
  std::vector<std::string> lines;
  if (!archive.stats()) return lines;
  const std::vector<model::BotRecord> records = archive.stats()->bot_records();
  int name_width = 8;
  for (const model::BotRecord& tally : records)
    name_width = std::max(name_width, text::width(tally.opponent) + 2);
  for (const model::BotRecord& tally : records) {
    if (lines.size() == most) break;
    lines.push_back(text::pad(text::capitalised(tally.opponent), name_width) +
                    text::pad(tally_figures(tally.unaided), 10) + " " +
                    tally_figures(tally.helped));
  }
  if (!lines.empty())
    lines.insert(lines.begin(),
                 text::pad("Record", name_width) + "Unaided    With help  (won-tied-lost)");
  return lines;
}

std::string local_time(Timestamp time, const char* format) {
  const std::time_t seconds =
      std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
  std::tm parts{};
  std::array<char, 32> buffer{};
  std::strftime(buffer.data(), buffer.size(), format, localtime_r(&seconds, &parts));
  return buffer.data();
}

std::string result_words(const model::Summary& game) {
  if (!game.is_over()) return "unfinished";
  const std::optional<Seat> seat = game.lineup.winning_seat(game.outcome);
  return seat ? text::shorten(game.lineup.name(*seat), 11) + " won" : "tied";
}

std::string game_line(const model::Summary& game, int width) {
  const auto column = [](const std::string& words, int columns) {
    return text::pad(text::shorten(words, columns), columns) + "  ";
  };
  if (width < 70) {
    return column(local_time(game.saved, "%m-%d"), 5) +
           (width < 46 ? "" : column(lineup_words(game.lineup), width - 26)) + result_words(game);
  }
  return column(local_time(game.saved, "%Y-%m-%d %H:%M"), 16) +
         column(lineup_words(game.lineup), width - 53) + column(rules_words(game.rules), 14) +
         result_words(game);
}

}  // namespace

Rect HistoryScreen::list_area() const {
  const Rect body = page_body(context().window);
  const std::vector<std::string> record = record_lines(archive_);
  const int record_rows = record.empty() ? 0 : static_cast<int>(record.size()) + 1;
  return {body.x, body.y + record_rows, body.width, body.height - record_rows};
}

std::optional<store::SavedGame> HistoryScreen::load_selected() const {
  return count() == 0 ? std::nullopt : context().profile.games.load_or_warn(selected().id);
}

Transition HistoryScreen::handle(const Event& event) {
  const bool clicked = cursor_.handle(event, count(), list_area());
  if (clicked || is_key(event, key::enter)) {
    if (auto game = load_selected()) return open<ReplayScreen>(std::move(*game));
  }
  if (action_for(event) == Action::Review) {
    if (auto game = load_selected()) return open_review(context(), *game);
  }
  if (is_key(event, 's')) return open<StatsScreen>();
  if (is_key(event, 'c') && count() > 0 && !selected().is_over()) {
    if (auto game = load_selected()) return play(std::move(*game));
  }
  return {};
}

Help HistoryScreen::help() const {
  return Screen::help().on("History",
                           "Every game is saved as it is played, and listed here, newest first. "
                           "Your record against each bot reads won-tied-lost, and keeps apart the "
                           "games in which you had help, such as a hint or an undo.");
}

void HistoryScreen::draw(Canvas& canvas) const {
  const Rect body = page_body(canvas.size());
  draw_title(canvas, "History: " + text::counted(static_cast<long long>(archive_.count()), "game"));
  int y = body.y;
  for (const std::string& line : record_lines(archive_)) {
    const Style style = y == body.y ? style::muted : style::plain;
    canvas.write({body.x, y++}, text::wrap(line, body.width).front(), style);
  }
  if (!archive_.stats()) {
    canvas.write_wrapped(body, "Reading...");
    return;
  }
  if (count() == 0)
    canvas.write_wrapped(body, "Every game that you play is saved, and listed here.");
  const Rect area = list_area();
  draw_list(canvas, area, cursor_, count(),
            [&](int row) { return game_line(archive_.games()[row], area.width); });
}

std::vector<Prompt> HistoryScreen::prompts() const {
  std::vector<Prompt> prompts;
  if (count() > 0) {
    prompts = {{"↑↓", "choose", {}, Need::Handy}, {"enter", "replay", key::enter, Need::Vital}};
    prompts.push_back(prompt_for(Action::Review, Need::Main));
    if (!selected().is_over()) prompts.push_back({"c", "continue", U'c', Need::Main});
  }
  prompts.push_back({"s", "stats", U's', Need::Main});
  prompts.push_back(prompt_for(Action::Menu, Need::Usual, "back"));
  prompts.push_back(prompt_for(Action::Quit, Need::Handy));
  return prompts;
}

}  // namespace connect4::ui
