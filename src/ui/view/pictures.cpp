#include "ui/view/scene.hpp"

#include <algorithm>
#include <array>

#include "text/text.hpp"

namespace connect4::ui {
namespace {

const Sprite cup_picture = {"..##########+..",  //
                            "#############++",  //
                            "#.#########++.+",  //
                            "#.#########++.+",  //
                            ".##########+++.",  //
                            "...#######++...",  //
                            "....#####++....",  //
                            "......##+......",  //
                            "....#####++....",  //
                            "..===========..",  //
                            "..==o=o=o=o==..",  //
                            "..===========.."};

constexpr auto ascii_cup = std::to_array<std::string_view>({
    R"(  ___________)",   //
    R"( (|         |))",  //
    R"(   \_     _/)",    //
    R"(     \   /)",      //
    R"(   ___|_|___)",    //
    R"(  | x x x x |)",
});

}  // namespace

const Sprite wordmark = {".**..**..*..*.*..*.***..**.***",  //
                         "*...*..*.**.*.**.*.*...*....*.",  //
                         "*...*..*.*.**.*.**.**..*....*.",  //
                         "*...*..*.*..*.*..*.*...*....*.",  //
                         ".**..**..*..*.*..*.***..**..*.",  //
                         "..............................",  //
                         "oooooo...####...oo..oo..#####.",  //
                         "oo......##..##..oo..oo..##..##",  //
                         "ooooo...##..##..oo..oo..#####.",  //
                         "oo......##..##..oo..oo..##.##.",  //
                         "oo.......####....oooo...##..##"};

Sprite large_name(std::string_view name, char dot) {
  static constexpr std::array<std::string_view, 5> font = {
      ".oo. ooo. .ooo ooo. oooo oooo .ooo o..o ooo ...o o..o o... o...o o...o .oo. ooo. .oo.. ooo. "
      ".ooo ooooo o..o o...o o...o o...o o...o oooo ..",
      "o..o o..o o... o..o o... o... o... o..o .o. ...o o.o. o... oo.oo oo..o o..o o..o o..o. o..o "
      "o... ..o.. o..o o...o o...o .o.o. .o.o. ...o ..",
      "oooo ooo. o... o..o ooo. ooo. o.oo oooo .o. ...o oo.. o... o.o.o o.o.o o..o ooo. o..o. ooo. "
      ".oo. ..o.. o..o o...o o.o.o ..o.. ..o.. .oo. ..",
      "o..o o..o o... o..o o... o... o..o o..o .o. o..o o.o. o... o...o o..oo o..o o... o.oo. o.o. "
      "...o ..o.. o..o .o.o. oo.oo .o.o. ..o.. o... ..",
      "o..o ooo. .ooo ooo. oooo o... .ooo o..o ooo .oo. o..o oooo o...o o...o .oo. o... .oo.o o..o "
      "ooo. ..o.. .oo. ..o.. o...o o...o ..o.. oooo .."};
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz ";
  const std::string plain = text::lower(name);
  if (plain.find_first_not_of(letters) != std::string::npos) return {};
  Sprite picture;
  for (const std::string_view row : font) {
    const std::vector<std::string_view> glyphs = text::split(row, ' ');
    std::vector<std::string> parts;
    for (const char letter : plain) parts.emplace_back(glyphs[letters.find(letter)]);
    picture.push_back(text::join(parts, "."));
    std::ranges::replace(picture.back(), 'o', dot);
  }
  return picture;
}

Size cells_of(const Sprite& picture, int scale) {
  if (picture.empty()) return {0, 0};
  return {static_cast<int>(picture.front().size()) * scale,
          (static_cast<int>(picture.size()) * scale + 1) / 2};
}

void draw_picture(Canvas& canvas, Point corner, const Sprite& picture, int scale) {
  const auto ink_at = [&](int x, int y) {
    const auto row = static_cast<std::size_t>(y / scale);
    switch (row < picture.size() ? picture[row][static_cast<std::size_t>(x / scale)] : '.') {
      case '#': return Ink::DiscTwo;
      case '+': return Ink::Bronze;
      case '*': return Ink::Chip;
      case 'o': return Ink::DiscOne;
      case '=': return Ink::Board;
      default: return Ink::Paper;
    }
  };
  const auto [width, height] = cells_of(picture, scale);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const Ink upper = ink_at(x, 2 * y);
      const Ink lower = ink_at(x, 2 * y + 1);
      const Point point{corner.x + x, corner.y + y};
      if (upper == lower) {
        canvas.put(point, U' ', {.ground = upper});
      } else if (lower == Ink::Paper) {
        canvas.put(point, U'▀', {upper, lower});
      } else {
        canvas.put(point, U'▄', {lower, upper});
      }
    }
  }
}

void draw_confetti(Canvas& canvas, Rect area, Rect kept_clear) {
  static constexpr std::array inks = {Ink::DiscOne, Ink::DiscTwo, Ink::Board, Ink::Good};
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const unsigned mix =
          (static_cast<unsigned>(x * x * 31 + y * y * 17 + x * y) * 2654435761U) >> 12;
      if (mix % 13 == 0 && !kept_clear.contains({x, y}))
        canvas.put({x, y}, mix % 2 == 0 ? U'▀' : U'▄', {inks[mix / 26 % inks.size()]});
    }
  }
}

void draw_cup(Canvas& canvas, Point corner, int scale) {
  if (canvas.look().has_art()) return draw_picture(canvas, corner, cup_picture, scale);
  for (const std::string_view row : ascii_cup) canvas.write({corner.x, corner.y++}, row);
}

int draw_large_figures(Canvas& canvas, Point top_right, std::string_view figures, Ink ink) {
  static constexpr std::array<std::u32string_view, 3> font = {
      U"█▀█ ▀█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█ ▄", U"█ █  █  █▀▀ ▀▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ▄",
      U"▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀  "};
  const auto advance = [](char figure) { return figure == ':' ? 2 : 4; };
  int first = top_right.x + 1;
  for (const char figure : figures) first -= advance(figure);
  int y = top_right.y;
  for (const std::u32string_view row : font) {
    int left = first;
    for (const char figure : figures) {
      const auto place = static_cast<std::size_t>(std::clamp(figure - '0', 0, 10));
      int x = left;
      for (const char32_t block : row.substr(4 * place, 3)) canvas.put({x++, y}, block, {ink});
      left += advance(figure);
    }
    ++y;
  }
  return first;
}

}  // namespace connect4::ui
