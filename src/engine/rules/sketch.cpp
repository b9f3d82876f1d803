// From the colours of a sketch to the players of a game.
#include "engine/rules/sketch.hpp"

#include <algorithm>
#include <array>

#include "engine/rules/game_text.hpp"
#include "engine/rules/move_order.hpp"

namespace connect4 {
namespace {

[[noreturn]] void refuse_sketch(const std::string& why) {
  throw BadGame(0, why);
}

Rules rules_of(const Sketch& sketch, const Rules& rules) {
  if (sketch.rows.empty()) refuse_sketch("the board has no rows");
  const Size size{static_cast<int>(sketch.rows[0].size()), static_cast<int>(sketch.rows.size())};
  for (int y = 1; y < size.height; ++y) {
    const auto width = std::ssize(sketch.rows.begin()[y]);
    if (width == size.width) continue;
    refuse_sketch("the board's top row has " + std::to_string(size.width) + " cells, but row " +
                  std::to_string(y + 1) + " from the top has " + std::to_string(width));
  }
  const int connect = sketch.connect.value_or(rules.connect());
  if (size == rules.size() && connect == rules.connect()) return rules;
  try {
    return Rules(rules.variant().name, size, connect);
  } catch (const BadRules& error) {
    refuse_sketch(error.what());
  }
}

/// The crosses, and then the noughts.
std::array<Bits, 2> discs_by_colour(const Sketch& sketch, const Geometry& geometry,
                                    bool upside_down) {
  std::array<Bits, 2> discs{};
  bool has_letters = false;
  bool has_colours = false;
  for (int y = 0; y < geometry.height(); ++y) {
    for (int x = 0; x < geometry.width(); ++x) {
      const char c = sketch.rows.begin()[upside_down ? y : geometry.height() - 1 - y].begin()[x];
      if (c == free_slot) continue;
      if (!is_one_of(c, "xory"))
        refuse_sketch(quoted({&c, 1}) + " in " + cell_text({x, y}) +
                      " is neither a disc nor a free slot");
      (c == cross || c == nought ? has_letters : has_colours) = true;
      discs[c == cross || c == 'r' ? 0 : 1] |= geometry.bit({x, y});
    }
  }
  if (has_letters && has_colours) refuse_sketch("the board mixes X and O with red and yellow");
  return discs;
}

Game game_seen(const Sketch& sketch, const Rules& rules, bool upside_down) {
  const Geometry geometry(rules.size(), rules.connect());
  std::array<Bits, 2> discs = discs_by_colour(sketch, geometry, upside_down);
  const int lead = count(discs[0]) - count(discs[1]);
  if (lead < 0 || (lead == 0 && sketch.to_move == nought)) std::swap(discs[0], discs[1]);
  Game game = game_with_discs(discs, rules, sketch.last_column);
  if (lead != 0 && sketch.to_move == (lead > 0 ? cross : nought))
    refuse_sketch("the side that is said to be next has one disc more, so it has just moved");
  return game;
}

bool is_sound_upside_down(const Sketch& sketch, const Rules& rules) {
  try {
    game_seen(sketch, rules, true);
    return true;
  } catch (const BadGame&) {
    return false;
  }
}

}  // namespace

Game game_of(const Sketch& sketch, const Rules& rules) {
  if (!sketch.fault.empty()) refuse_sketch(sketch.fault);
  const Rules sized = rules_of(sketch, rules);
  try {
    return game_seen(sketch, sized, false);
  } catch (const BadGame& error) {
    if (!is_sound_upside_down(sketch, sized)) throw;
    refuse_sketch(error.what() +
                  std::string("; is the board upside down? The top row comes first"));
  }
}

}  // namespace connect4
