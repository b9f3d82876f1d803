#include "ui/view/graph.hpp"

#include <algorithm>
#include <cstdlib>

#include "text/width.hpp"
#include "ui/view/disc_art.hpp"

namespace connect4::ui {
namespace {

constexpr int full_height = 4;
/// "x ahead" and a gap.
constexpr int label_width = 8;

/// The moves spread over a width. Each cell has two halves, so that a long game fits.
class Plot {
 public:
  Plot(const Graph& graph, int room)
      : graph_(graph),
        count_(static_cast<int>(graph.leads.size())),
        width_(count_ <= room ? room / count_ * count_ : room) {}

  int width() const { return width_; }
  int count() const { return count_; }
  /// The middle of the move of this number.
  int x_of(int number) const { return (2 * number - 1) * width_ / (2 * count_); }
  int left(int x) const { return graph_.leads.begin()[(4 * x + 1) * count_ / (4 * width_)]; }
  int right(int x) const { return graph_.leads.begin()[(4 * x + 3) * count_ / (4 * width_)]; }

 private:
  const Graph& graph_;
  int count_;
  int width_;
};

void draw_marks(Canvas& canvas, Rect area, const Graph& graph) {
  const Plot plot(graph, std::min(area.width, static_cast<int>(graph.leads.size())));
  for (int x = 0; x < plot.width(); ++x) {
    const Seat leader = plot.right(x) > 0 ? Seat::One : Seat::Two;
    const bool is_even = plot.right(x) == 0;
    canvas.put({area.x + x, area.y}, static_cast<char32_t>(is_even ? '-' : mark_of(leader)),
               {.ink = is_even ? Ink::Muted : ink_of(leader),
                .reverse = graph.shown > 0 && x == plot.x_of(graph.shown)});
  }
}

/// `axis` is the left end of the middle line, and the bars are at most `reach` rows long.
void draw_bars(Canvas& canvas, Point axis, int reach, const Plot& plot, Seat seat) {
  const int sign = seat == Seat::One ? 1 : -1;
  const bool ascii = canvas.look().shapes == Shapes::Ascii;
  for (int row = 0; row < reach; ++row) {
    const auto reaches = [&](int lead) { return sign * lead * reach > row * 100; };
    for (int x = 0; x < plot.width(); ++x) {
      const bool left = reaches(plot.left(x));
      const bool right = reaches(plot.right(x));
      if (!left && !right) continue;
      const char32_t block = left && right ? U'█' : left ? U'▌' : U'▐';
      canvas.put({axis.x + x, axis.y - sign * (row + 1)},
                 ascii ? static_cast<char32_t>(mark_of(seat)) : block, {.ink = ink_of(seat)});
    }
  }
  canvas.write({axis.x - label_width, axis.y - sign * reach}, mark_of(seat) + std::string(" ahead"),
               style::muted);
}

/// Every tenth move, and the pointer with its own number, which the others make way for.
void draw_numbers(Canvas& canvas, Point start, const Plot& plot, int shown) {
  canvas.write({start.x - label_width, start.y}, "move", style::muted);
  const std::string pointer = shown > 0 ? std::to_string(shown) : "";
  const int at = plot.x_of(shown);
  const bool flips = at + text::width(pointer) >= plot.width();
  const int from = flips ? at - text::width(pointer) : at;
  int free_from = 0;
  for (int number = 1; number <= plot.count(); number += number == 1 ? 9 : 10) {
    const int x = plot.x_of(number);
    const int end = x + text::width(std::to_string(number));
    const bool clashes = shown > 0 && end >= from && x <= from + text::width(pointer) + 1;
    if (x < free_from || end > plot.width() || clashes) continue;
    canvas.write({start.x + x, start.y}, std::to_string(number), style::muted);
    free_from = end + 1;
  }
  if (shown > 0)
    canvas.write({start.x + from, start.y}, flips ? pointer + "^" : "^" + pointer, style::strong);
}

}  // namespace

void draw_graph(Canvas& canvas, Rect area, const Graph& graph) {
  if (graph.leads.empty() || area.height < 1) return;
  if (area.height < full_height) return draw_marks(canvas, area, graph);
  const int reach = (area.height - 2) / 2;
  const Point axis{area.x + label_width, area.y + reach};
  const Plot plot(graph, area.right() - axis.x);
  for (const Seat seat : model::seats) draw_bars(canvas, axis, reach, plot, seat);
  canvas.write({area.x, axis.y}, "even", style::muted);
  const char32_t line = canvas.look().shapes == Shapes::Ascii ? U'-' : U'─';
  for (int x = 0; x < plot.width(); ++x) canvas.put({axis.x + x, axis.y}, line, style::muted);
  draw_numbers(canvas, {axis.x, axis.y + reach + 1}, plot, graph.shown);
}

}  // namespace connect4::ui
