#include "ui/view/animation.hpp"

#include <algorithm>

#include "ui/words/narration.hpp"

namespace connect4::ui {

using namespace std::chrono_literals;

constexpr Duration time_to_light_a_disc = 160ms;

Animation::Animation(const model::Record& record, int number, Instant start) : end_(start) {
  const Game& game = record.game;
  const model::Lineup& lineup = record.lineup;
  const Move move = game.moves()[number - 1];
  const Position before = game.position_after(number - 1);
  column_ = move.column;
  const Column slots = view_of(before, lineup).column(column_);
  for (const Effect& effect : before.effects(move)) {
    switch (effect.kind) {
      case Effect::Kind::Fell:
        add_fall(slots, effect.cell.row,
                 {.disc = lineup.colour_of(effect.owner), .letter = disc_letter(move.kind)});
        break;
      case Effect::Kind::Popped: add_pop(slots, Emphasis::Leaving); break;
      case Effect::Kind::Kept: add_pop(slots, Emphasis::Prize); break;
      case Effect::Kind::Removed: break;  // The fall that follows shows each one being crushed.
    }
  }
  for (const Cell cell : game.position_after(number).winning_cells()) line_.push_back(cell);
  std::ranges::sort(line_, {}, [](Cell cell) { return std::pair(cell.column, cell.row); });
}

void Animation::add_frame(const Column& slots, Duration length) {
  end_ += length;
  frames_.push_back({end_, slots});
}

void Animation::add_fall(Column slots, int row, const Slot& disc) {
  Duration length = 55ms;
  for (auto slot = slots.end() - 1; slot > slots.begin() + row; --slot) {
    const bool crushes = slot->disc.has_value();
    *slot = disc;
    add_frame(slots, crushes ? 110ms : length);
    *slot = {};
    length = std::max(20ms, length * 4 / 5);
  }
  if (disc.letter == 0) return;
  // A special disc turns plain once it lands, so it rests a moment to be seen.
  slots[static_cast<std::size_t>(row)] = disc;
  add_frame(slots, 300ms);
}

void Animation::add_pop(Column slots, Emphasis emphasis) {
  slots[0].emphasis = emphasis;
  add_frame(slots, 180ms);
  slots[0] = {};
  add_frame(slots, 120ms);
  for (std::size_t y = 1; y < slots.size() && slots[y].disc; ++y) {
    std::swap(slots[y - 1], slots[y]);
    add_frame(slots, 45ms);
  }
}

const Animation::Frame* Animation::frame_at(Instant now) const {
  const auto frame = std::ranges::upper_bound(frames_, now, {}, &Frame::until);
  return frame == frames_.end() ? nullptr : &*frame;
}

std::size_t Animation::lighting_at(Instant now) const {
  if (line_.empty()) return 0;
  return std::min(static_cast<std::size_t>((now - end_) / time_to_light_a_disc), line_.size());
}

std::optional<Instant> Animation::next_frame(Instant now) const {
  if (const Frame* frame = frame_at(now)) return frame->until;
  const std::size_t lighting = lighting_at(now);
  if (lighting == line_.size()) return std::nullopt;
  return end_ + time_to_light_a_disc * static_cast<int>(lighting + 1);
}

void Animation::apply(BoardView& view, Instant now) const {
  if (const Frame* frame = frame_at(now)) {
    for (Column& column : view.columns) {
      for (Slot& slot : column) slot.emphasis = Emphasis::None;
    }
    view.column(column_) = frame->slots;
    return;
  }
  const std::size_t lighting = lighting_at(now);
  for (std::size_t at = lighting; at < line_.size(); ++at)
    view.at(line_[at]).light = at == lighting ? Light::Flashing : Light::Dimmed;
}

}  // namespace connect4::ui
