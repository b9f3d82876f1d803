// A line of text being typed.
#pragma once

#include <string>

#include "text/unicode.hpp"
#include "text/width.hpp"
#include "ui/event.hpp"

namespace connect4::ui {

class TextField {
 public:
  TextField(std::string_view text, std::size_t longest)
      : characters_(text::decode(text)), longest_(longest) {}

  std::string text() const { return text::encode(characters_); }

  /// The end of the text, as much as fits.
  std::string tail(int columns) const {
    std::size_t start = characters_.size();
    while (start > 0 && (columns -= text::width(characters_[start - 1])) >= 0) --start;
    return text::encode(std::u32string_view(characters_).substr(start));
  }

  void handle(const Event& event) {
    if (const auto* paste = std::get_if<Paste>(&event)) {
      for (const char32_t character : text::decode(paste->text)) add(character);
    } else if (event == Event(key::backspace)) {
      if (!characters_.empty()) characters_.pop_back();
    } else if (event == Event(key::control_u)) {
      characters_.clear();
    } else if (const auto* pressed = std::get_if<Key>(&event)) {
      add(*pressed);
    }
  }

 private:
  void add(char32_t character) {
    if (character < key::left && !text::is_control(character) && characters_.size() < longest_) {
      characters_ += character;
    }
  }

  std::u32string characters_;
  std::size_t longest_;
};

}  // namespace connect4::ui
