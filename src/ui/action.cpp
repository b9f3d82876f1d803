#include "ui/action.hpp"

#include <algorithm>
#include <array>

#include "text/text.hpp"

namespace connect4::ui {
namespace {

constexpr std::u32string_view english_digits = U"1234567890";
// The same keys without Shift on French, Belgian, Czech and Slovak keyboards. Where two disagree,
// the first one counts.
constexpr std::array<std::u32string_view, 7> number_rows = {
    english_digits, U"&é\"'(-è_çà", U"&é\"'(§è!çà", U"+ěščřžýáíé",
    U"+ľščťžýáíé",  U"١٢٣٤٥٦٧٨٩٠",  U"۱۲۳۴۵۶۷۸۹۰"};

// The keys of a to z on Russian and Ukrainian keyboards, and on Greek ones, in either case.
constexpr std::array<std::u32string_view, 6> letter_rows = {
    U"фисвуапршолдьтщзйкыегмцчня", U"ФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯ", U"фисвуапршолдьтщзйкіегмцчня",
    U"αβψδεφγηιξκλμνοπqρστθωςχυζ", U"ΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠQΡΣΤΘΩWΧΥΖ", U"ABCDEFGHIJKLMNOPQRSTUVWXYZ"};

constexpr auto named_keys = std::to_array<std::pair<Key, std::string_view>>({
    {key::enter, "enter"},
    {' ', "space"},
    {key::tab, "tab"},
    {key::back_tab, "shift-tab"},
    {key::escape, "esc"},
    {key::backspace, "backspace"},
    {key::left, "←"},
    {key::right, "→"},
    {key::up, "↑"},
    {key::down, "↓"},
    {key::home, "home"},
    {key::end, "end"},
    {key::page_up, "pgup"},
    {key::page_down, "pgdn"},
});

Key key_named(std::string_view name) {
  if (name.starts_with("ctrl-")) return name.back() - 'a' + 1;
  for (const auto& [named, spelling] : named_keys) {
    if (spelling == name) return named;
  }
  return static_cast<Key>(name.front());
}

constexpr int prompt_gap = 2;

int width_of(const Prompt& prompt) {
  return text::width(prompt.keys) + 1 + text::width(prompt.label);
}

/// Drops the prompts that the footer has no room for, and gives the column of the first.
int fit_footer(std::vector<Prompt>& prompts, Size window) {
  // A phone has no columns to spare for a margin.
  const int margin = window.width < 40 ? 0 : window.width / 20;
  int spare = window.width + prompt_gap;
  for (const Prompt& prompt : prompts) spare -= width_of(prompt) + prompt_gap;
  while (!prompts.empty() && spare < 2 * margin) {
    const auto least = std::ranges::min_element(prompts, {}, &Prompt::need);
    spare += width_of(*least) + prompt_gap;
    prompts.erase(least);
  }
  return spare / 2;
}

}  // namespace

const Action* action_for(const Actions& actions, const Event& event) {
  const Action* found = nullptr;
  for (const Action& action : actions) {
    if (!is_among(event, action.button.keys)) continue;
    if (action.objection.empty()) return &action;
    found = &action;
  }
  return found;
}

const Action* action_named(const Actions& actions, std::string_view word) {
  for (const Action& action : actions) {
    if (action.usage.is_called(word)) return &action;
  }
  return nullptr;
}

void draw_footer(Canvas& canvas, std::vector<Prompt> prompts) {
  Point at{fit_footer(prompts, canvas.size()), canvas.size().height - 1};
  for (const Prompt& prompt : prompts) {
    at.x = canvas.write(at, prompt.keys, style::strong);
    at.x = canvas.write(at, " " + prompt.label, style::muted) + prompt_gap;
  }
}

std::optional<Key> footer_key_at(Point point, Size window, std::vector<Prompt> prompts) {
  for (int x = fit_footer(prompts, window); const Prompt& prompt : prompts) {
    if (Rect{x, window.height - 1, width_of(prompt), 1}.contains(point)) return prompt.press;
    x += width_of(prompt) + prompt_gap;
  }
  return std::nullopt;
}

Prompt prompt_of(const Button& button) {
  const std::string_view first = button.keys.substr(0, button.keys.find(' '));
  return {std::string(first), button.label, key_named(first), button.need};
}

std::vector<Prompt> prompts_of(const Actions& actions) {
  std::vector<Prompt> prompts;
  for (const Action& action : actions) {
    if (action.is_offered() && !action.button.label.empty())
      prompts.push_back(prompt_of(action.button));
  }
  return prompts;
}

bool is_key(const Event& event, Key key) {
  return std::holds_alternative<Key>(event) && plain_key(std::get<Key>(event)) == key;
}

bool is_among(const Event& event, std::string_view names) {
  return std::ranges::any_of(text::split(names, ' '), [&event](std::string_view name) {
    return !name.empty() && is_key(event, key_named(name));
  });
}

bool is_mouse(const Event& event, Mouse::Kind kind) {
  return std::holds_alternative<Mouse>(event) && std::get<Mouse>(event).kind == kind;
}

Key plain_key(Key key) {
  // An input method for Chinese or Japanese sends full-width forms.
  if (key >= U'！' && key <= U'～') key -= U'！' - U'!';
  if (key == U'　') return ' ';
  for (const std::u32string_view row : letter_rows) {
    if (const std::size_t at = row.find(key); at != std::u32string_view::npos) return 'a' + at;
  }
  return key;
}

std::optional<int> column_for(const Event& event) {
  if (!std::holds_alternative<Key>(event)) return std::nullopt;
  for (const std::u32string_view row : number_rows) {
    const std::size_t at = row.find(plain_key(std::get<Key>(event)));
    if (at != std::u32string_view::npos) return static_cast<int>(at);
  }
  return std::nullopt;
}

}  // namespace connect4::ui
