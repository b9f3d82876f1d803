#include "ui/view/footer.hpp"

#include <algorithm>

#include "text/width.hpp"

namespace connect4::ui {
namespace {

constexpr int prompt_gap = 2;

struct Button {
  Prompt prompt;
  Rect area;
};

int width_of(const Prompt& prompt) {
  return text::width(prompt.keys) + 1 + text::width(prompt.label);
}

int width_of(const std::vector<Prompt>& prompts) {
  int total = -prompt_gap;
  for (const Prompt& prompt : prompts) total += width_of(prompt) + prompt_gap;
  return total;
}

std::vector<Button> arrange(std::vector<Prompt> prompts, Size window) {
  // A phone has no columns to spare for a margin.
  const int margin = window.width < 40 ? 0 : window.width / 20;
  while (!prompts.empty() && width_of(prompts) > window.width - 2 * margin) {
    prompts.erase(std::ranges::min_element(prompts, {}, &Prompt::need));
  }
  std::vector<Button> buttons;
  int x = (window.width - width_of(prompts)) / 2;
  for (const Prompt& prompt : prompts) {
    buttons.push_back({prompt, {x, window.height - 1, width_of(prompt), 1}});
    x += width_of(prompt) + prompt_gap;
  }
  return buttons;
}

}  // namespace

void draw_footer(Canvas& canvas, const std::vector<Prompt>& prompts) {
  for (const auto& [prompt, area] : arrange(prompts, canvas.size())) {
    const int x = canvas.write({area.x, area.y}, prompt.keys, style::strong);
    canvas.write({x, area.y}, " " + prompt.label, style::muted);
  }
}

std::optional<Key> footer_key_at(Point point, Size window, const std::vector<Prompt>& prompts) {
  for (const auto& [prompt, area] : arrange(prompts, window)) {
    if (area.contains(point)) return prompt.press;
  }
  return std::nullopt;
}

}  // namespace connect4::ui
