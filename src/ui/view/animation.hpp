// A move in slow motion, and the lighting of the line that it wins with. The game has already moved
// on: this only changes what the board shows, so it never holds up a key, and a frame that is not
// painted in time is simply missed.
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
  /// When the disc has landed. Nothing waits for the lights that follow.
  Instant end() const { return end_; }
  /// Replaces the moving column until the disc has landed, and then lights the line disc by disc.
  void apply(BoardView& view, Instant now) const;

 private:
  struct Frame {
    Instant until;
    Column slots;
  };

  const Frame* frame_at(Instant now) const;
  /// The place in the line of the disc that is lighting up; the line's length once all have.
  std::size_t lighting_at(Instant now) const;
  void add_frame(const Column& slots, Duration length);
  void add_fall(Column slots, int row, const Slot& disc);
  void add_pop(Column slots, Emphasis emphasis);

  int column_ = 0;
  Instant end_;
  std::vector<Frame> frames_;
  std::vector<Cell> line_;  ///< The winning discs, from left to right and from the bottom up.
};

}  // namespace connect4::ui
