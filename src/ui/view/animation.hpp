// A move in slow motion. The game has already moved on: this only changes what one column shows,
// so it never holds up a key, and a frame that is not painted in time is simply missed.
#pragma once

#include <optional>
#include <vector>

#include "ui/event.hpp"
#include "ui/view/board_view.hpp"

namespace connect4::ui {

class Animation {
 public:
  /// Shows nothing.
  Animation() = default;
  /// Shows the game's move of this number, from 1.
  Animation(const model::Record& record, int number, Instant start);

  /// When the picture next changes; empty once it is over.
  std::optional<Instant> next_frame(Instant now) const;
  Instant end() const { return end_; }
  /// Replaces the moving column, and holds back the winning line until the disc has landed.
  void apply(BoardView& view, Instant now) const;

 private:
  struct Frame {
    Instant until;
    Column slots;
  };

  const Frame* frame_at(Instant now) const;
  void add_frame(const Column& slots, Duration length);
  void add_fall(Column slots, int row, const Slot& disc);
  void add_pop(Column slots, Emphasis emphasis);

  int column_ = 0;
  Instant end_;
  std::vector<Frame> frames_;
};

}  // namespace connect4::ui
