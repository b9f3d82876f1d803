#include "ui/words/handicap_words.hpp"

#include "store/values.hpp"

namespace connect4::ui {

std::string handicap_words(const std::string& name, const model::Handicap& handicap) {
  std::vector<std::string> parts;
  if (handicap.clock) {
    parts.push_back(handicap.clock->is_off()
                        ? "has no clock"
                        : "has a clock of " + store::control_text(*handicap.clock));
  }
  if (handicap.threats) parts.emplace_back("is shown the threats");
  if (handicap.head_start == model::HeadStart::Starts) parts.emplace_back("starts every game");
  if (handicap.head_start == model::HeadStart::Disc)
    parts.emplace_back("starts with a disc placed");
  if (parts.empty()) return name + " has no handicap.";
  const std::string last = parts.back();
  parts.pop_back();
  return name + " " + text::join(parts, ", ") + (parts.empty() ? "" : " and ") + last + ".";
}

std::vector<std::string> handicap_sentences(const std::vector<std::string>& people,
                                            const model::Handicaps& handicaps) {
  std::vector<std::string> sentences;
  for (const std::string& name : people) {
    if (handicaps.of(name) != model::Handicap())
      sentences.push_back(handicap_words(name, handicaps.of(name)));
  }
  return sentences;
}

std::string outmatched_words(const std::string& name) {
  return "A head start would give " + name + " a chance.";
}

}  // namespace connect4::ui
