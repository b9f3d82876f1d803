// Draws boards in random mixes of symbols, separators, frames, labels and captions.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "connect4/position.hpp"
#include "engine/rules/random.hpp"
#include "text/text.hpp"

namespace connect4::testing {

using Texts = std::vector<std::string>;

struct Palette {
  std::array<std::string, 3> cells;  ///< A free slot, the disc that usually starts, and the other.
  std::array<std::string, 2> names;
  bool may_touch = true;
};

inline const std::vector<Palette> palettes = {
    {{".", "X", "O"}, {"X", "O"}},
    {{"_", "r", "y"}, {"Red", "Yellow"}},
    {{"-", "X", "O"}, {"X", "O"}},
    {{"*", "X", "O"}, {"X", "O"}},
    {{"0", "X", "O"}, {"X", "O"}},
    {{"0", "R", "Y"}, {"R", "Y"}},
    {{"0", "X", "Y"}, {"X", "Y"}},
    {{"O", "R", "B"}, {"Red", "Blue"}},
    {{"+", "X", "O"}, {"X", "O"}},
    {{".", "1", "2"}, {"Player 1", "Player 2"}},
    {{".", "0", "1"}, {"Player 0", "Player 1"}},
    {{"0", "1", "2"}, {"Player 1", "Player 2"}},
    {{"0", "1", "-1"}, {"Player 1", "Player -1"}, false},
    {{"-0.", "1.", "-1."}, {"Player 1", "Player -1"}, false},
    {{"' '", "'X'", "'O'"}, {"X", "O"}, false},
    {{"[ ]", "[X]", "[O]"}, {"X", "O"}},
    {{"⚪", "🔴", "🟡"}, {"🔴", "🟡"}},
    {{"⚫", "🔴", "🔵"}, {"Red", "🔵"}},
    {{":white_circle:", ":red_circle:", ":blue_circle:"}, {":red_circle:", "Blue"}},
};

struct Drawing {
  Texts above;
  Texts rows;
  Texts below;

  std::string text() const {
    return text::join({text::join(above, "\n"), text::join(rows, "\n"), text::join(below, "\n")},
                      "\n");
  }
};

class Artist {
 public:
  explicit Artist(std::uint64_t seed) : random_(seed) {}

  Position position() {
    const Size size = one_in(3) ? Size{4 + random_.below(7), 4 + random_.below(7)} : Size();
    Position position{Rules("classic", size)};
    for (int left = random_.below(size.width * size.height); left > 0 && !position.is_over();
         --left)
      position = position.after(random_.pick(position.legal_moves()));
    return position;
  }

  Drawing draw(const Position& position) {
    palette_ = random_.pick(palettes);
    gap_ = any({" ", "  ", "|", " | ", ", ", "\t", palette_.may_touch ? "" : " "});
    if (gap_ == " | " && palette_.cells[0] == "." && one_in(2)) palette_.cells[0] = " ";
    const bool is_swapped = one_in(4) && !position.is_over();
    if (is_swapped) {
      std::swap(palette_.cells[1], palette_.cells[2]);
      std::swap(palette_.names[0], palette_.names[1]);
    }
    Drawing drawing{.rows = rows_of(position)};
    add_frames(drawing, position.rules().width());
    if (one_in(3))
      beside(drawing, any({"My game:", "What now?", "Connect Four, game 4", "--- Round 7 ---"}));
    if (is_swapped || (one_in(2) && !position.is_over())) beside(drawing, caption(position));
    return drawing;
  }

  /// Spoils one row: a cell or several are lost, added, or replaced with something else.
  void damage(Drawing& drawing) {
    std::string& row = drawing.rows[one_in(2)   ? random_.below(std::ssize(drawing.rows))
                                    : one_in(2) ? 0
                                                : drawing.rows.size() - 1];
    const std::string cell = random_.pick(palette_.cells) + gap_;
    const std::size_t at = row.rfind(cell);
    if (at == std::string::npos || one_in(5)) {
      row = one_in(2) ? row + "   <- your move" : "Board: " + row;
    } else {
      row.replace(at, cell.size(), any({"", "?" + gap_, "z" + gap_, "oops" + gap_, cell + cell}));
    }
  }

 private:
  bool one_in(int count) { return random_.below(count) == 0; }
  std::string any(const Texts& texts) { return random_.pick(texts); }

  void beside(Drawing& drawing, const std::string& line) {
    one_in(2) ? void(drawing.above.insert(drawing.above.begin(), line))
              : drawing.below.push_back(line);
  }

  Texts rows_of(const Position& position) {
    const bool has_bars = gap_.find('|') != std::string::npos;
    const std::string left = has_bars ? gap_.substr(gap_.find('|')) : any({"", "", "| ", "["});
    const std::string right = left == "[" ? "]" : left.empty() ? "" : " |";
    const int numbering = random_.below(8);
    const int height = position.rules().height();
    Texts rows;
    for (int y = height - 1; y >= 0; --y) {
      Texts cells;
      for (int x = 0; x < position.rules().width(); ++x) {
        const auto owner = position.at({x, y});
        cells.push_back(palette_.cells[!owner ? 0 : owner == Player::First ? 1 : 2]);
      }
      const std::string number = std::to_string(numbering == 0 ? height - 1 - y : y + 1);
      rows.push_back(text::join({numbering < 3 ? number + " " : "", left, text::join(cells, gap_),
                                 right, numbering == 2 || numbering == 3 ? " " + number : ""},
                                ""));
    }
    return rows;
  }

  void add_frames(Drawing& drawing, int width) {
    const std::string rule = any({std::string(4 * width + 1, '-'), "+---+---+---+",
                                  "=========================", "└─────────────┘"});
    if (one_in(3)) drawing.above.push_back(rule);
    if (one_in(3)) drawing.below.push_back(rule);
    Texts names;
    const std::string all = any({"1234567890", "0123456789", "ABCDEFGHIJ"});
    for (const char name : all.substr(0, width)) names.emplace_back(1, name);
    if (one_in(2)) beside(drawing, text::join(names, gap_));
  }

  std::string caption(const Position& position) {
    const int mover = position.to_move() == Player::First ? 0 : 1;
    const std::string& name = palette_.names[mover];
    const std::string& other = palette_.names[1 - mover];
    return any({name + " to move", name + "'s turn", "Next: " + name, "TURN 3 (" + name + ")",
                "Current player: " + name, name + ", pick a column:", "Waiting for " + name,
                "Last move: " + other, other + " dropped a disc", "# " + name + " to play"});
  }

  Random random_;
  Palette palette_;
  std::string gap_;
};

}  // namespace connect4::testing
