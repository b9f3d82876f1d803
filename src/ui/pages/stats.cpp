// Progress at a glance: the rating over time, the latest results, and what has been learnt.
#include <algorithm>

#include "text/text.hpp"
#include "ui/activities/activity.hpp"
#include "ui/pages/pages.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

constexpr int subject_width = 9;

struct Result {
  const char* word;
  Style style;
};

struct Learnt {
  std::string subject;
  int done = 0;
  int all = 0;

  std::string words() const { return std::to_string(done) + " of " + std::to_string(all); }
};

struct Figures {
  model::Stats stats;
  std::vector<Result> recent;  ///< Oldest first.
  std::vector<Learnt> learnt;
  std::vector<std::string> habits;
};

/// Of the games in which the player had a seat of their own.
std::vector<Result> recent_results(const std::vector<model::Summary>& newest_first) {
  constexpr std::size_t most = 16;
  std::vector<Result> results;
  for (const model::Summary& game : newest_first) {
    if (!game.is_over() || !game.lineup.own_seat() || results.size() == most) continue;
    const std::optional<Seat> winner = game.lineup.winning_seat(game.outcome);
    results.push_back(!winner ? Result{"drawn", style::selected}
                      : winner == game.lineup.own_seat()
                          ? Result{"won", {Ink::Glow, Ink::Good, true}}
                          : Result{"lost", style::muted});
  }
  std::ranges::reverse(results);
  return results;
}

std::vector<Learnt> learnt_by(play::Profile& profile) {
  const model::Solved& solved = profile.progress.solved();
  Learnt lessons{"Lessons"};
  for (const model::Chapter& lesson : model::lessons().chapters) {
    lessons.done += lesson.first_open(solved) ? 0 : 1;
    ++lessons.all;
  }
  Learnt puzzles{"Puzzles"};
  for (const model::Chapter& grade : model::puzzles(profile.today()).chapters) {
    // The puzzle of the day is one of the others.
    if (grade.exercises.size() == 1) continue;
    puzzles.done += grade.count_solved(solved);
    puzzles.all += static_cast<int>(grade.exercises.size());
  }
  return {lessons, puzzles};
}

void add_words(TextLines& lines, const std::vector<std::string>& paragraphs, int width) {
  for (const std::string& words : paragraphs) {
    const Style style = words.ends_with(':') ? style::strong : style::plain;
    for (const std::string& line :
         text::width(words) <= width ? std::vector{words} : text::wrap(words, width))
      lines.push_back({{0, line, style}});
  }
}

void add_rating(TextLines& lines, const model::VariantRating& standing, Size room,
                const Look& look) {
  const std::u32string_view bars = look.shapes == Shapes::AllBlocks ? U" ▁▂▃▄▅▆▇█"
                                   : look.shapes == Shapes::HalfBlocks ? U" ▄█"
                                                                       : ascii_bars;
  const std::size_t top = lines.size();
  add_words(lines, standing_lines(standing), room.width);
  lines[top][0].style = style::strong;
  lines.emplace_back();
  for (const std::string& row : rating_graph(standing.history, room, bars, room.width)) {
    const std::size_t scale = std::min(row.size(), std::size_t{rating_scale_width});
    lines.push_back({{0, row.substr(0, scale), style::muted},
                     {subject_width, row.substr(scale), {Ink::Board}}});
  }
  if (!lines.back().empty()) lines.emplace_back();
}

/// As many of the latest as fit.
std::vector<Piece> results_line(std::span<const Result> results, int width) {
  constexpr int step = 4;
  std::vector<Piece> line = {{0, "Recent", style::strong}};
  const std::size_t fitting = std::min<std::size_t>(results.size(), (width - subject_width) / step);
  for (int x = subject_width; const Result& result : results.last(fitting)) {
    line.push_back({x, " " + text::capitalised(result.word).substr(0, 1) + " ", result.style});
    x += step;
  }
  return line;
}

std::vector<Piece> progress_line(const Learnt& learnt, int width, const Look& look) {
  const int length = std::clamp(width - subject_width - 12, 0, 36);
  // Whatever has been done shows, however little.
  const int filled = (learnt.done * length + learnt.all - 1) / learnt.all;
  const auto bar = [&look](int cells, char32_t shape, char32_t plain) {
    return text::encode(std::u32string(cells, look.shapes == Shapes::AllBlocks ? shape : plain));
  };
  return {{0, learnt.subject, style::strong},
          {subject_width, bar(filled, U'━', U'#'), style::good},
          {subject_width + filled, bar(length - filled, U'─', U'.'), style::muted},
          {subject_width + length + 1, learnt.words()}};
}

/// The first rating and the progress fit one screen. The rest is there for those who scroll.
TextLines lines_of(const Figures& figures, const Canvas& canvas) {
  const Rect body = page_body(canvas.size());
  const Size graph{body.width - subject_width + rating_scale_width,
                   std::clamp(body.height / 3, 3, 14)};
  const std::vector<model::VariantRating> standings = figures.stats.standings();
  TextLines lines;
  if (standings.empty()) add_words(lines, {no_rating_words, ""}, body.width);
  if (!standings.empty()) add_rating(lines, standings.front(), graph, canvas.look());
  if (!figures.recent.empty()) append(lines, {results_line(figures.recent, body.width), {}});
  for (const Learnt& learnt : figures.learnt)
    lines.push_back(progress_line(learnt, body.width, canvas.look()));
  lines.emplace_back();
  add_words(lines, figures.habits, body.width);
  if (standings.size() > 1) lines.emplace_back();
  for (std::size_t at = 1; at < standings.size(); ++at)
    add_rating(lines, standings[at], {graph.width, 3}, canvas.look());
  if (standings.size() > 1) lines.pop_back();
  add_words(lines, record_lines(figures.stats), body.width);
  return lines;
}

std::string spoken(const Figures& figures) {
  std::vector<std::string> lines = stats_lines(figures.stats, 0);
  lines.emplace_back();
  const auto results = words_for_each(figures.recent, [](Result result) { return result.word; });
  if (!results.empty())
    lines.push_back("Recent games, oldest first: " + text::join(results, ", ") + ".");
  for (const Learnt& learnt : figures.learnt)
    lines.push_back(learnt.subject + ": " + learnt.words() + ".");
  append(lines, figures.habits);
  return text::join(lines, "\n");
}

}  // namespace

PageSource stats_page(Face& face) {
  return [&face, archive = std::make_shared<play::Archive>(face),
          search = std::make_shared<play::HabitSearch>(face.tutor, face.workers, face.speaks())] {
    const auto& saved = archive->contents();
    const std::optional<model::Habits>& habits = search->habits();
    Figures figures{.learnt = learnt_by(face.profile), .habits = {"Looking for your habits..."}};
    if (saved) figures.stats = saved->stats;
    if (saved) figures.recent = recent_results(saved->games);
    if (habits) figures.habits = habit_lines(*habits);
    if (habits && habits->left_out > 0)
      figures.habits.emplace_back(
          "Some losses on other boards were too slow to review, and are left out.");
    Page page{.title = "Stats",
              .about =
                  "These figures are worked out from the games in History. Your rating moves "
                  "only with games against the bot in which you had no help. Recent games are won, "
                  "drawn or lost, with the latest on the right.",
              .telling = {spoken(figures)},
              .is_loading = !saved || !habits,
              .is_settled = true};
    page.draw = [figures, is_counted = saved.has_value()](Canvas& canvas, int top) {
      return draw_text(canvas, "Stats",
                       is_counted ? lines_of(figures, canvas) : TextLines{{{0, "Counting..."}}},
                       top);
    };
    if (const std::optional<model::Habit> habit = habits ? habits->commonest() : std::nullopt) {
      page.telling.closing = train_words(*habit);
      page.actions = {{{"g", practice_words(*habit), Need::Main}, {}, [&face, habit] {
                         open_drill(face, face.tutor.next_step(habit));
                       }}};
    }
    return page;
  };
}

}  // namespace connect4::ui
