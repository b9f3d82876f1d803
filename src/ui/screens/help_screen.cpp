#include "ui/screens/help_screen.hpp"

#include "text/width.hpp"
#include "ui/screens/list_cursor.hpp"
#include "ui/screens/page.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {
namespace {

struct HelpLine {
  std::string lead;  ///< In bold, before the rest.
  std::string rest;
};

class HelpText {
 public:
  HelpText(const HelpTopic& topic, int width) : width_(width) {
    const Rules& rules = topic.rules;
    add_paragraphs(topic.preface);
    if (!topic.preface.empty()) lines.emplace_back();
    add_paragraphs(rules.variant().text);
    add_paragraphs("A line is " + std::to_string(rules.connect()) + " discs long.");
    lines.emplace_back();
    if (topic.own_keys.empty()) add_game_keys(topic.game_keys, rules);
    for (const Prompt& prompt : topic.own_keys)
      add_entry(prompt.keys, text::capitalised(prompt.label));
    lines.emplace_back();
    add_entry("[x]", "The last move");
    add_entry("*x*", "The winning line");
    add_entry("<x> <o> <&>", "A slot that wins for x, for o, for both");
    add_entry("!", "In analysis: a disc here gives away the slot above");
    add_entry("W5 L5 D", "Win or loss in 5, draw: proved");
    add_entry("+7? -12", "An estimate, from -80 to +80");
    add_entry("<1> <2> <+>", "In a reason: the blocks forced in turn; the centre");
    if (Position(rules).supply(Player::First).kept_goal > 0) add_entry("+x+", "Kept if you pop it");
  }

  std::vector<HelpLine> lines;

 private:
  void add_game_keys(const std::vector<Binding>& keys, const Rules& rules) {
    for (const Binding& binding : keys) {
      if (applies(binding.action, rules)) add_entry(binding.names, binding.meaning);
    }
    add_entry("Click", "Drop there, or press a key shown in the footer");
    if (applies(Action::Pop, rules)) add_entry("Right click", "Pop that column");
    if (applies(Action::NextDisc, rules)) add_entry("Wheel", "Choose a special disc");
  }

  void add_paragraphs(std::string_view paragraphs, const std::string& indent = {}) {
    for (const std::string& line : text::wrap(paragraphs, width_ - text::width(indent))) {
      lines.push_back({indent, line});
    }
  }

  void add_entry(std::string_view names, std::string_view meaning) {
    const int column = width_ >= 50 ? 23 : 8;
    if (text::width(names) < column && text::width(meaning) <= width_ - column) {
      lines.push_back({text::pad(names, column), std::string(meaning)});
      return;
    }
    lines.push_back({std::string(names), ""});
    add_paragraphs(meaning, text::pad("", column));
  }

  int width_;
};

}  // namespace

int HelpScreen::last_top() const {
  const Rect body = page_body(context().window);
  return std::max(0, static_cast<int>(HelpText(topic_, body.width).lines.size()) - body.height);
}

Transition HelpScreen::handle(const Event& event) {
  const int page = page_body(context().window).height;
  const std::optional<int> step = is_key(event, ' ') ? page : scroll_step(event, page);
  if (step) top_ = std::clamp(std::min(top_, last_top()) + *step, 0, last_top());
  if (is_key(event, key::enter) || is_key(event, '?')) return {Transition::Kind::Back};
  return {};
}

void HelpScreen::draw(Canvas& canvas) const {
  const Rect body = page_body(canvas.size());
  draw_title(canvas, "Help: " + rules_words(topic_.rules));
  const std::vector<HelpLine> lines = HelpText(topic_, body.width).lines;
  const int count = static_cast<int>(lines.size());
  const int top = std::min(top_, last_top());
  for (int row = 0; row < std::min(body.height, count - top); ++row) {
    const HelpLine& line = lines.begin()[top + row];
    const int x = canvas.write({body.x, body.y + row}, line.lead, style::strong);
    canvas.write({x, body.y + row}, line.rest);
  }
  draw_scroll_signs(canvas, body, top, count);
}

std::vector<Prompt> HelpScreen::prompts() const {
  std::vector<Prompt> prompts = {prompt_for(Action::Menu, Need::Vital, "back"),
                                 prompt_for(Action::Quit, Need::Usual)};
  if (last_top() > 0) prompts.insert(prompts.begin(), {"↑↓", "scroll", key::page_down, Need::Main});
  return prompts;
}

}  // namespace connect4::ui
