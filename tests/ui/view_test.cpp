#include <doctest/doctest.h>

#include <clocale>
#include <cmath>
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

TEST_CASE("the two sides differ in lightness, and a seat's thin marks stand out on light paper") {
  const auto luminance = [](Ink ink, model::Theme theme) {
    const int colour = colour_of(ink, {.depth = Depth::Direct, .theme = theme});
    const auto linear = [colour](int shift) {
      return std::pow(((colour >> shift) & 255) / 255.0, 2.2);
    };
    return 0.05 + 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
  };
  for (const model::Theme theme : {model::Theme::Default, model::Theme::Light})
    CHECK(luminance(Ink::DiscTwo, theme) / luminance(Ink::DiscOne, theme) > 2.5);
  for (const Ink ink : {Ink::TextOne, Ink::TextTwo})
    CHECK(luminance(Ink::Paper, model::Theme::Light) / luminance(ink, model::Theme::Light) > 3);
}

TEST_CASE(
    "a disc of any size has two colours and no letter, and is blended only in direct colour") {
  for (int height = 2; height <= 7; ++height) {
    for (const Depth depth : {Depth::Indexed, Depth::Direct}) {
      Canvas canvas({2 * height, height}, {.depth = depth});
      draw_slot(canvas, {0, 0, 2 * height - 1, height}, {Seat::One}, Ink::Board);
      std::set<Ink> inks;
      std::set<std::optional<int>> blends;
      for (int at = 0; at < 2 * height * height; ++at) {
        const Glyph& glyph = canvas.at({at / height, at % height});
        inks.insert(glyph.style.ground);
        if (glyph.characters[0] != U' ' && depth != Depth::Direct) inks.insert(glyph.style.ink);
        blends.insert(glyph.style.blended_ground);
        REQUIRE((glyph.characters[0] == U' ' || glyph.characters[0] >= U'▀'));
      }
      CHECK(inks == std::set{Ink::Board, Ink::DiscOne});
      // The smallest is too coarse to blend.
      CHECK((blends.size() > 1) == (depth == Depth::Direct && height > 2));
    }
  }
  Canvas canvas({6, 3}, {});
  draw_circle(canvas, {0, 0, 6, 3}, Ink::DiscOne, Ink::Board);
  CHECK(canvas.to_text() == " ▄▆▆▄\n▌    ▐\n ▄▂▂▄\n");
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
  CHECK(colour_of(canvas.at({yellow.x + 3, yellow.y + 2}).style.ground, canvas.look()) == 4);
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
