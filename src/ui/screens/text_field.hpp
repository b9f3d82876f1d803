// A line of text being typed.
#pragma once

#include <algorithm>
#include <string>
#include <utility>

#include "text/unicode.hpp"
#include "text/width.hpp"
#include "text/words.hpp"
#include "ui/keys.hpp"

namespace connect4::ui {

class TextField {
 public:
  /// Whether the line ends and tabs of a paste are kept.
  enum class Lines { One, Many };

  /// The text that it starts with is selected: typing replaces it, and Backspace or Right keeps it
  /// to be edited.
  TextField(std::string_view text, std::size_t longest, Lines lines = Lines::One)
      : characters_(text::decode(text)),
        longest_(longest),
        lines_(lines),
        is_selected_(!text.empty()) {}

  std::string text() const { return text::encode(characters_); }
  bool is_selected() const { return is_selected_; }

  /// The end of each line, as much as fits. There is always one.
  std::vector<std::string> tails(int columns) const {
    std::vector<std::string> tails;
    const std::string whole = text();
    for (const std::string_view line :
         text::split(whole, whole.find('\n') == std::string::npos ? '\r' : '\n')) {
      std::u32string shown = text::decode(line);
      std::size_t start = shown.size();
      for (int room = columns; start > 0 && (room -= text::width(shown[start - 1])) >= 0;) --start;
      std::ranges::replace_if(shown, text::is_control, U' ');
      tails.push_back(text::encode(shown.substr(start)));
    }
    if (tails.empty()) tails.emplace_back();
    return tails;
  }

  void handle(const Event& event) {
    if (const auto* paste = std::get_if<Paste>(&event)) {
      for (const char32_t character : text::decode(paste->text)) add(character);
    } else if (is_key(event, key::backspace)) {
      if (!characters_.empty()) characters_.pop_back();
      is_selected_ = false;
    } else if (is_key(event, key::right) || is_key(event, key::end)) {
      is_selected_ = false;
    } else if (is_key(event, key::control_u)) {
      characters_.clear();
    } else if (const auto* pressed = std::get_if<Key>(&event)) {
      add(*pressed);
    }
  }

 private:
  void add(char32_t character) {
    const bool is_spacing =
        lines_ == Lines::Many && (character == '\n' || character == '\r' || character == '\t');
    const bool is_text = character < key::left && (is_spacing || !text::is_control(character));
    if (is_text && std::exchange(is_selected_, false)) characters_.clear();
    if (is_text && characters_.size() < longest_) {
      characters_ += character;
    }
  }

  std::u32string characters_;
  std::size_t longest_;
  Lines lines_;
  bool is_selected_;
};

}  // namespace connect4::ui
