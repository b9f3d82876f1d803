#include "ui/view/graph.hpp"

#include <algorithm>
#include <cmath>

#include "text/width.hpp"
#include "ui/view/disc_art.hpp"
#include "ui/view/shapes.hpp"

namespace connect4::ui {
namespace {

constexpr int full_height = 3;
/// "x wins" and a gap.
constexpr int label_width = 8;

/// The moves spread over a width, from the even start at the left to the last at the right.
class Plot {
 public:
  Plot(const Graph& graph, int width)
      : graph_(graph), count_(static_cast<int>(graph.chances.size())), width_(width) {}

  int width() const { return width_; }
  int count() const { return count_; }
  int x_of(int number) const { return (2 * number * (width_ - 1) + count_) / (2 * count_); }
  /// Seat one's lead, from -1 to 1, on the straight line between the two nearest moves.
  double lead(int x) const {
    const int next = std::min(count_, x * count_ / std::max(1, width_ - 1) + 1);
    const int span = std::max(1, x_of(next) - x_of(next - 1));
    const double part = std::clamp(static_cast<double>(x - x_of(next - 1)) / span, 0.0, 1.0);
    return std::lerp(after(next - 1), after(next), part) / 50 - 1;
  }

 private:
  double after(int number) const { return number == 0 ? 50 : graph_.chances[number - 1]; }

  const Graph& graph_;
  int count_;
  int width_;
};

void draw_marks(Canvas& canvas, Rect area, const Graph& graph) {
  const Plot plot(graph, std::min(area.width, static_cast<int>(graph.chances.size()) + 1));
  for (int x = 0; x < plot.width(); ++x) {
    const Seat leader = plot.lead(x) > 0 ? Seat::One : Seat::Two;
    const bool is_even = std::abs(plot.lead(x)) < 0.2;
    canvas.put({area.x + x, area.y}, static_cast<char32_t>(is_even ? '-' : mark_of(leader)),
               {.ink = is_even ? Ink::Muted : ink_of(leader),
                .reverse = graph.shown > 0 && x == plot.x_of(graph.shown)});
  }
}

/// One column of the area between the middle and the curve, to the nearest eighth of a row.
void draw_filled(Canvas& canvas, Rect column, double lead) {
  const int reach = column.height / 2;
  const int eighths = std::max(1, static_cast<int>(std::lround(std::abs(lead) * reach * 8)));
  for (int row = 0; 8 * row < eighths; ++row) {
    const int part = std::min(8, eighths - 8 * row);
    if (lead >= 0) {
      canvas.put({column.x, column.y + reach - 1 - row}, lower_block(part),
                 {.ink = ink_of(Seat::One)});
    } else {
      canvas.put({column.x, column.y + reach + row}, lower_block(8 - part),
                 cut_out(ink_of(Seat::Two), Ink::Paper));
    }
  }
}

/// Without eighths, the curve alone, in signs that stand low, midway and high in their row.
void draw_traced(Canvas& canvas, Rect column, double lead) {
  const int thirds =
      std::min(3 * column.height - 1, static_cast<int>((lead + 1) / 2 * 3 * column.height));
  canvas.put({column.x, column.y + column.height / 2 - 1}, U'_', style::muted);
  canvas.put({column.x, column.bottom() - 1 - thirds / 3}, U".-'" [thirds % 3],
             { .ink = ink_of(lead >= 0 ? Seat::One : Seat::Two), .bold = true });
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
  if (graph.chances.empty() || area.height < 1) return;
  if (area.height < full_height) return draw_marks(canvas, area, graph);
  const Rect field{area.x + label_width, area.y, area.width - label_width,
                   (area.height - 1) / 2 * 2};
  const Plot plot(graph, field.width);
  const auto draw_column = canvas.look().shapes == Shapes::AllBlocks ? draw_filled : draw_traced;
  for (int x = 0; x < plot.width(); ++x)
    draw_column(canvas, {field.x + x, field.y, 1, field.height}, plot.lead(x));
  canvas.write({area.x, field.y}, "x wins", style::muted);
  if (field.height > 2)
    canvas.write({area.x, field.y + field.height / 2 - 1}, "even __", style::muted);
  canvas.write({area.x, field.bottom() - 1}, "o wins", style::muted);
  draw_numbers(canvas, {field.x, field.bottom()}, plot, graph.shown);
}

}  // namespace connect4::ui
