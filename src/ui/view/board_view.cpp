#include "ui/view/board.hpp"

#include <algorithm>
#include <array>

#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

using namespace std::chrono_literals;

constexpr Duration time_to_light_a_disc = 160ms;

/// Any number is the same mark as any other, and so is any other pointer.
bool has_mark_of(const Slot& sample, const Slot& slot) {
  const auto is_number = [](char pointer) { return pointer >= '0' && pointer <= '9'; };
  if (sample.disc) return slot.emphasis == sample.emphasis;
  if (sample.pointer != 0)
    return slot.pointer != 0 && is_number(slot.pointer) == is_number(sample.pointer);
  return sample.gives_away ? slot.gives_away : slot.wins_for == sample.wins_for;
}

}  // namespace

std::string disc_label(const Slot& slot) {
  static constexpr std::array signs = {"  ", "[]", "**", "++", "vv"};
  const char* sign = signs[static_cast<std::size_t>(slot.emphasis)];
  return {sign[0], slot.letter != 0 ? slot.letter : mark_of(*slot.disc), sign[1]};
}

BoardView view_of(const Position& position, const model::Lineup& lineup) {
  BoardView view;
  for (int x = 0; x < position.rules().width(); ++x) {
    view.columns.emplace_back(position.rules().height());
    for (int y = 0; y < position.height(x); ++y) {
      view.at({x, y}).disc = lineup.colour_of(*position.at({x, y}));
    }
  }
  return view;
}

BoardView view_of(const model::Arrangement& arrangement) {
  BoardView view;
  for (const std::vector<Seat>& discs : arrangement.columns()) {
    Column& column = view.columns.emplace_back(arrangement.rules().height());
    for (std::size_t y = 0; y < discs.size(); ++y) column[y].disc = discs[y];
  }
  return view;
}

BoardView view_of(const Game& game, int count, const model::Lineup& lineup) {
  const Position position = game.position_after(count);
  BoardView view = view_of(position, lineup);
  if (count > 0) {
    const Move last = game.moves()[static_cast<std::size_t>(count - 1)];
    // After a pop, the mark goes on the disc that sank into the gap.
    for (const Effect& effect : game.position_after(count - 1).effects(last)) {
      if (position.at(effect.cell)) view.at(effect.cell).emphasis = Emphasis::LastMove;
    }
  }
  for (const Cell cell : position.winning_cells()) view.at(cell).emphasis = Emphasis::Winning;
  return view;
}

void mark_prizes(BoardView& view, const Position& position) {
  for (const Move move : position.legal_moves()) {
    if (keeps_disc(position, move)) view.at({move.column, 0}).emphasis = Emphasis::Prize;
  }
}

std::string board_text(const BoardView& view, bool numbers_rows) {
  std::string text;
  for (std::size_t y = view.columns.front().size(); y-- > 0;) {
    text += '|';
    for (const Column& column : view.columns)
      text += column[y].disc ? disc_label(column[y]) : " . ";
    text += numbers_rows ? "| " + std::to_string(y + 1) + "\n" : "|\n";
  }
  for (std::size_t x = 1; x <= view.columns.size(); ++x) text += "  " + std::to_string(x % 10);
  return text + '\n';
}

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
  line_ = game.position_after(number).winning_cells();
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

std::vector<HelpEntry> legend_of(const BoardView& view, const Look& look) {
  std::vector<HelpEntry> entries;
  // A sample has one mark, and is listed if any slot has the same.
  const auto add = [&](const Slot& sample, const std::string& meaning) {
    for (const Column& column : view.columns) {
      for (const Slot& slot : column) {
        if (has_mark_of(sample, slot)) return entries.push_back({"", meaning, sample});
      }
    }
  };
  const std::string wins = "A slot that wins for ";
  add({Seat::One, Emphasis::LastMove}, "The last move");
  add({Seat::One, Emphasis::Winning}, "The winning line");
  add({Seat::One, Emphasis::Prize}, "Kept if you pop it");
  add({.wins_for = {true, false}}, wins + (look.has_art() ? "this colour" : "x"));
  add({.wins_for = {false, true}}, wins + (look.has_art() ? "this colour" : "o"));
  add({.wins_for = {true, true}}, wins + "either");
  add({.gives_away = true}, "Gives away the slot above");
  add({.pointer = 'x'}, "A slot that the coach speaks of");
  add({.pointer = '1'}, "The moves to come, in turn");
  bool has_proof = false;
  bool has_estimate = false;
  for (const ColumnLabel& label : view.labels) {
    has_proof |= label.tone != Tone::Faint;
    has_estimate |= label.brief.ends_with('%');
  }
  if (has_proof) entries.push_back({"W5 L5", "Win or loss in 5 moves; = draws"});
  if (has_estimate) entries.push_back({"55%", "Your chances, as an estimate"});
  return entries;
}

}  // namespace connect4::ui
