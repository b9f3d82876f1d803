#include "ui/view/legend.hpp"

namespace connect4::ui {
namespace {

enum class MarkKind : std::uint8_t {
  LastMove,
  Winning,
  Prize,
  WinsForOne,
  WinsForTwo,
  WinsForBoth,
  GivesAway,
  Pointer,
  Block,
  Proof,
  Estimate,
};

unsigned mark_if(bool is_there, MarkKind kind) {
  return is_there ? 1U << static_cast<unsigned>(kind) : 0;
}

unsigned marks_in(const Slot& slot) {
  using enum MarkKind;
  const auto [one, two] = slot.wins_for;
  const bool is_block = slot.pointer >= '0' && slot.pointer <= '9';
  return mark_if(slot.emphasis == Emphasis::LastMove, LastMove) |
         mark_if(slot.emphasis == Emphasis::Winning, Winning) |
         mark_if(slot.emphasis == Emphasis::Prize, Prize) | mark_if(one && !two, WinsForOne) |
         mark_if(two && !one, WinsForTwo) | mark_if(one && two, WinsForBoth) |
         mark_if(slot.gives_away, GivesAway) | mark_if(slot.pointer != 0 && !is_block, Pointer) |
         mark_if(is_block, Block);
}

}  // namespace

unsigned marks_on(const BoardView& view) {
  unsigned marks = 0;
  for (const Column& column : view.columns) {
    for (const Slot& slot : column) marks |= marks_in(slot);
  }
  for (const ColumnLabel& label : view.labels) {
    const bool is_proved = label.tone != Tone::Faint;
    marks |= mark_if(is_proved, MarkKind::Proof) |
             mark_if(!is_proved && !label.upper.empty(), MarkKind::Estimate);
  }
  return marks;
}

std::vector<LegendEntry> legend_of(unsigned marks) {
  using enum MarkKind;
  std::vector<LegendEntry> entries;
  const auto add = [&](MarkKind kind, const LegendEntry& entry) {
    if ((marks & mark_if(true, kind)) != 0) entries.push_back(entry);
  };
  add(LastMove, {{Seat::One, Emphasis::LastMove}, "", "The last move"});
  add(Winning, {{Seat::One, Emphasis::Winning}, "", "The winning line"});
  add(Prize, {{Seat::One, Emphasis::Prize}, "", "Kept if you pop it"});
  add(WinsForOne, {{.wins_for = {true, false}}, "", "A slot that wins for x"});
  add(WinsForTwo, {{.wins_for = {false, true}}, "", "A slot that wins for o"});
  add(WinsForBoth, {{.wins_for = {true, true}}, "", "A slot that wins for either"});
  add(GivesAway, {{.gives_away = true}, "", "Gives away the slot above"});
  add(Pointer, {{.pointer = 'x'}, "", "A slot that the coach speaks of"});
  add(Block, {{.pointer = '1'}, "", "The forced blocks, in turn"});
  add(Proof, {{}, "W5 L5", "Win or loss in 5 moves; D draws"});
  add(Estimate, {{}, "+7?", "An estimate, from -80 to +80"});
  return entries;
}

}  // namespace connect4::ui
