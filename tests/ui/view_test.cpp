#include <doctest/doctest.h>

#include <clocale>
#include <set>

#include "support/driver.hpp"
#include "text/text.hpp"

using namespace connect4;
using namespace ui;

TEST_CASE("every board fits every window from its smallest up, and clicks hit what is drawn") {
  for (const Size slots :
       {Size{7, 6}, Size{9, 6}, Size{4, 4}, Size{10, 10}, Size{4, 10}, Size{10, 4}}) {
    const Size least = smallest_window_for(slots);
    CHECK_FALSE(layout_for(slots, {least.width, least.height - 1}));
    for (int width = least.width; width < 200; width += 7) {
      for (int height = least.height; height < 60; height += 3) {
        const std::optional<Layout> layout = layout_for(slots, {width, height});
        REQUIRE(layout);
        const BoardLayout& board = layout->board;
        REQUIRE((board.corner.x >= 0 && board.corner.y >= 0 && layout->panel.y >= 0));
        REQUIRE(std::max(board.frame().right(), layout->panel.right()) <= width);
        REQUIRE(std::max(board.frame().bottom(), layout->panel.bottom()) < height);
        for (int x = 0; x < slots.width; ++x)
          REQUIRE(column_at(board.number(x), slots, {width, height}) == x);
      }
    }
  }
  CHECK(smallest_window_for({7, 6}) == Size{30, 12});
}

TEST_CASE("in every theme and at every depth, discs, holes and board differ") {
  for (const model::Theme theme :
       {model::Theme::Default, model::Theme::Light, model::Theme::ColourBlind}) {
    for (const auto& [depth, colours] : {std::pair{Depth::Eight, 8},
                                         {Depth::Sixteen, 16},
                                         {Depth::Indexed, 256},
                                         {Depth::Direct, 1 << 24}}) {
      const Look look{.depth = depth, .theme = theme};
      std::set<int> used;
      for (const Ink ink : {Ink::Board, Ink::Hole, Ink::DiscOne, Ink::DiscTwo})
        used.insert(colour_of(ink, look));
      CHECK(used.size() == 4);
      CHECK(*used.begin() >= (depth == Depth::Direct ? 256 : 0));
      CHECK(*used.rbegin() < colours);
      CHECK(colour_of(Ink::LastMark, look) != colour_of(Ink::DiscOne, look));
      CHECK(colour_of(Ink::Chip, look) != colour_of(Ink::ChipText, look));
      CHECK(colour_of(Ink::MarkOne, look) != colour_of(Ink::DiscOne, look));
      CHECK(colour_of(Ink::MarkTwo, look) != colour_of(Ink::DiscTwo, look));
    }
  }
}

TEST_CASE("the default theme has a blue board with red and yellow discs") {
  const testing::Home home;
  testing::Driver driver(home);
  driver.play_hotseat("12");
  const Point yellow = driver.find("[o]");
  const Canvas canvas = driver.canvas({.depth = Depth::Eight});
  const auto ground = [&](int dx) {
    return colour_of(canvas.at({yellow.x + dx, yellow.y}).style.ground, canvas.look());
  };
  CHECK(ground(1) == 3);
  CHECK(ground(-5) == 1);
  CHECK(ground(-2) == 4);
}

TEST_CASE("joined emoji are drawn in parts, on whose widths all terminals agree") {
  const std::string before = std::setlocale(LC_CTYPE, nullptr);
  REQUIRE(std::setlocale(LC_CTYPE, "C.UTF-8") != nullptr);
  for (const auto& [name, drawn, width] :
       {std::tuple{"👩\u200d🚀", "👩🚀", 4},
        {"❤\ufe0f", "❤", 1},
        {"⌚\ufe0e", "⌚", 2},
        {"👍🏽", "👍", 2},
        {"🇩🇪", "DE", 2},
        {"4\ufe0f\u20e3", "4", 1},
        {"🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f", "🏴", 2},
        {"Zoe\u0308", "Zoe\u0308", 3}}) {
    Canvas canvas({10, 1}, {});
    CHECK(canvas.write({0, 0}, name) == width);
    CHECK(text::width(name) == width);
    CHECK(canvas.to_text() == std::string(drawn) + "\n");
  }
  std::setlocale(LC_CTYPE, before.c_str());
}
