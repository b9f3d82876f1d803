// The screens that open over another: its help, and a question.
#include <algorithm>

#include "connect4/notation.hpp"
#include "text/text.hpp"
#include "ui/activities/activity.hpp"
#include "ui/screens/app.hpp"
#include "ui/view/board.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {

// The keys of the screen beneath, the marks that it shows, and the rules being played.

namespace {

class HelpText {
 public:
  HelpText(const Help& help, const std::string& status, const Canvas& canvas)
      : width_(page_body(canvas.size()).width) {
    add_paragraphs(status);
    add_entries(help.keys);
    add_entries(legend_of(help.board, canvas.look()));
    add_paragraphs(!help.about.empty() ? help.about
                                       : std::string(help.rules.variant().text) + " A line is " +
                                             std::to_string(help.rules.connect()) + " discs long.");
  }

  TextLines lines;

 private:
  static constexpr int key_width = 7;

  void add_paragraphs(const std::string& paragraphs) {
    if (!paragraphs.empty() && !lines.empty()) lines.emplace_back();
    for (const std::string& line : text::wrap(paragraphs, width_)) lines.push_back({{0, line}});
  }

  /// In two columns if the page is wide; any that is too long for one comes after them.
  void add_entries(std::vector<HelpEntry> entries) {
    if (!entries.empty() && !lines.empty()) lines.emplace_back();
    const int half = width_ / 2;
    const auto is_short = [&](const HelpEntry& entry) {
      return width_ >= 70 && key_width + text::width(entry.meaning) + 2 <= half;
    };
    const auto paired = static_cast<std::size_t>(
        std::stable_partition(entries.begin(), entries.end(), is_short) - entries.begin());
    const std::size_t top = lines.size();
    const std::size_t rows = (paired + 1) / 2;
    for (std::size_t at = 0; at < entries.size(); ++at) {
      const bool is_second = at >= rows && at < paired;
      add_entry(entries[at], is_second ? half : 0, is_second ? top + at - rows : lines.size());
    }
  }

  void add_entry(const HelpEntry& entry, int x, std::size_t row) {
    lines.resize(std::max(lines.size(), row + 1));
    lines[row].push_back({x, entry.keys, style::strong, entry.sample});
    x += std::max(key_width, text::width(entry.keys) + 1);
    for (const std::string& line : text::wrap(entry.meaning, width_ - x)) {
      lines.resize(std::max(lines.size(), row + 1));
      lines[row++].push_back({x, line});
    }
  }

  int width_;
};

}  // namespace

std::vector<HelpEntry> key_help(const std::vector<Prompt>& prompts) {
  std::vector<HelpEntry> entries;
  for (const Prompt& prompt : prompts) {
    if (prompt.keys != "?") entries.push_back({prompt.keys, text::capitalised(prompt.label)});
  }
  return entries;
}

std::vector<HelpEntry> game_key_help(Face& face, const Rules& rules) {
  const bool pops = rules.allows(MoveKind::Pop);
  const bool has_specials = !Position(rules).supply(Player::First).specials.empty();
  std::vector<HelpEntry> entries = {{"←→", "Choose a column"},
                                    {"enter", "Drop there"},
                                    {column_keys(rules), "Drop in that column at once"}};
  if (pops) entries.push_back({"p", "Pop the chosen column"});
  if (has_specials) entries.push_back({"tab", "Choose a special disc"});
  if (rules.allows(MoveKind::TakeDraw)) entries.push_back({"=", "Take the draw on a full board"});
  for (const Action& action : table_actions(face)) {
    if (action.is_listed && !action.button.keys.empty())
      entries.push_back({std::string(action.button.keys), std::string(action.usage.meaning)});
  }
  if (face.profile.club) entries.push_back({"c", "Go to the club"});
  append(entries, {{"esc", "Back to the menu"},
                   {"q", "Quit; the game is saved"},
                   {"click", pops ? "Drop there; a right click pops" : "Drop there"}});
  if (has_specials) entries.push_back({"wheel", "Choose a special disc"});
  return entries;
}

PageSource help_page(Face& face, Help help, std::string status) {
  const auto draw = [help = std::move(help), status = std::move(status)](Canvas& canvas, int top) {
    return draw_text(canvas,
                     "Help: " + (help.subject.empty() ? rules_words(help.rules) : help.subject),
                     HelpText(help, status, canvas).lines, top);
  };
  return [&face, draw] {
    return Page{.actions = {on_key("enter ?", "", [&face] { face.back(); })}, .draw = draw};
  };
}

// A question on the full screen: one piece of text, typed or pasted.

// One character past the limit is enough to have a game refused as too long.
void App::ask(const Question& question) {
  TextField field(question.text, max_game_text + 1, TextField::Lines::Many);
  open([this, question, field]() mutable {
    const auto draw = [&](Canvas& canvas, int /*top*/) {
      const Rect body = page_body(canvas.size());
      draw_title(canvas, question.title);
      const int x = canvas.write({body.x, body.y}, "> ", style::strong);
      // A pasted board keeps its shape, as far as that leaves room for the words below.
      const std::vector<std::string> lines = field.tails(body.width - 3);
      const int rows = std::min(static_cast<int>(lines.size()), std::max(1, body.height - 5));
      for (int y = body.y; const std::string& line : std::span(lines).last(rows)) {
        canvas.cursor = {canvas.write({x, y}, line, field.style()), y};
        ++y;
      }
      canvas.cursor_visible = true;
      const Remark advice{is_calling() ? "Waiting for the host to answer..." : question.advice,
                          style::muted};
      const Remark& shown = remark.words.empty() ? advice : remark;
      canvas.write_wrapped(body.below(body.y + rows + 1), shown.words, shown.style);
      return 0;
    };
    if (is_calling()) return Page{.draw = draw, .way_out = "cancel"};
    const auto accept = [&] {
      question.accept(field.text());
      if (!question.stays) back();
    };
    return Page{.actions = {on_key("enter", "go", accept), {{"ctrl-u", "clear", Need::Handy}}},
                .draw = draw,
                .field = &field,
                .way_out = "cancel"};
  });
}

}  // namespace connect4::ui
