// The selected row of a list that may be longer than its window.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "ui/keys.hpp"

namespace connect4::ui {

/// The rows that a key or the wheel moves by, if it is one that moves through lists.
inline std::optional<int> scroll_step(const Event& event, int page) {
  constexpr int all_the_way = 1'000'000;
  if (const auto* mouse = std::get_if<Mouse>(&event)) {
    if (mouse->kind == Mouse::Kind::WheelUp) return -1;
    if (mouse->kind == Mouse::Kind::WheelDown) return 1;
  }
  const Key* pressed = std::get_if<Key>(&event);
  switch (pressed != nullptr ? plain_key(*pressed) : 0) {
    case key::up:
    case key::back_tab:
    case 'k': return -1;
    case key::down:
    case key::tab:
    case 'j': return 1;
    case key::page_up: return -page;
    case key::page_down: return page;
    case key::home: return -all_the_way;
    case key::end: return all_the_way;
    default: return std::nullopt;
  }
}

class ListCursor {
 public:
  int row() const { return row_; }
  void select(int row) { row_ = row; }

  /// The first row on show, which is the nearest to the last one that has the selection in view.
  int first_shown(int count, int height) const {
    const int first = std::min(row_, std::max(first_, row_ - height + 1));
    return std::max(0, std::min(first, count - height));
  }

  /// Follows the keys and the pointer over a list drawn in `area`. Says whether a row was clicked.
  bool handle(const Event& event, int count, Rect area) {
    first_ = first_shown(count, area.height);
    if (const std::optional<int> step = scroll_step(event, area.height)) {
      // An arrow key goes round from one end to the other; a page or the wheel stops there.
      const bool goes_round =
          count > 0 && std::abs(*step) == 1 && std::holds_alternative<Key>(event);
      row_ = goes_round ? (row_ + *step + count) % count
                        : std::max(0, std::min(row_ + *step, count - 1));
      return false;
    }
    const auto* mouse = std::get_if<Mouse>(&event);
    if (mouse == nullptr || !area.contains(mouse->at)) return false;
    const int row = first_ + mouse->at.y - area.y;
    if (row >= count) return false;
    row_ = row;
    return mouse->kind == Mouse::Kind::Click;
  }

 private:
  int row_ = 0;
  int first_ = 0;
};

}  // namespace connect4::ui
