#include "ui/screens/help_screen.hpp"

#include <algorithm>

#include "text/width.hpp"
#include "ui/view/legend.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {
namespace {

struct HelpEntry {
  std::string keys;
  std::string meaning;
  std::optional<Slot> sample;
};

std::vector<HelpEntry> key_entries(const Help& help) {
  std::vector<HelpEntry> entries;
  entries.reserve(help.keys.size());
  for (const auto& [keys, meaning] : help.keys) entries.push_back({keys, meaning});
  return entries;
}

std::vector<HelpEntry> mark_entries(unsigned marks) {
  std::vector<HelpEntry> entries;
  for (const auto& [sample, label, meaning] : legend_of(marks)) {
    entries.push_back({std::string(label), std::string(meaning),
                       label.empty() ? std::optional(sample) : std::nullopt});
  }
  return entries;
}

class HelpText {
 public:
  HelpText(const HelpTopic& topic, int width) : width_(width) {
    const Help& help = topic.help;
    add_paragraphs(topic.status);
    add_entries(key_entries(help));
    add_entries(mark_entries(help.marks));
    add_paragraphs(!help.about.empty()
                       ? help.about
                       : std::string(topic.rules.variant().text) + " A line is " +
                             std::to_string(topic.rules.connect()) + " discs long.");
  }

  TextScreen::Lines lines;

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

std::vector<Help::Entry> key_help(const std::vector<Prompt>& prompts) {
  std::vector<Help::Entry> entries;
  for (const Prompt& prompt : prompts) {
    if (prompt.keys != "?") entries.push_back({prompt.keys, text::capitalised(prompt.label)});
  }
  return entries;
}

std::vector<Help::Entry> game_key_help(std::span<const Binding> keys, const Rules& rules) {
  std::vector<Help::Entry> entries;
  for (const Binding& binding : keys) {
    const Action action = binding.action;
    const bool goes_unsaid =
        action == Action::Right || action == Action::Help || action == Action::Repaint;
    if (goes_unsaid || !applies(action, rules)) continue;
    Help::Entry entry{prompt_for(action, Need::Usual).keys, std::string(binding.meaning)};
    if (action == Action::Left) entry.meaning = "Choose a column";
    if (action == Action::DropAt) entry.keys = column_keys(rules);
    entries.push_back(entry);
  }
  entries.push_back(
      {"click", applies(Action::Pop, rules) ? "Drop there; a right click pops" : "Drop there"});
  if (applies(Action::NextDisc, rules)) entries.push_back({"wheel", "Choose a special disc"});
  return entries;
}

std::string HelpScreen::title() const {
  const std::string& subject = topic_.help.subject;
  return "Help: " + (subject.empty() ? rules_words(topic_.rules) : subject);
}

TextScreen::Lines HelpScreen::lines(Size body, const Look& /*look*/) const {
  return HelpText(topic_, body.width).lines;
}

}  // namespace connect4::ui
