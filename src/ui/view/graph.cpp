#include "ui/view/graph.hpp"

#include <algorithm>

#include "ui/view/disc_art.hpp"

namespace connect4::ui {
namespace {

constexpr int full_height = 4;

class Plot {
 public:
  Plot(const Graph& graph, int room)
      : graph_(graph), count_(static_cast<int>(graph.leaders.size())) {
    step_ = (count_ + room - 1) / room;
  }

  int width() const { return (count_ + step_ - 1) / step_; }
  int pointer() const { return (graph_.shown - 1) / step_; }
  /// A cell that stands for several moves shows the first in its left half and the last in its
  /// right.
  std::optional<Seat> left(int x) const { return graph_.leaders.begin()[x * step_]; }
  std::optional<Seat> right(int x) const {
    return graph_.leaders.begin()[std::min(count_, (x + 1) * step_) - 1];
  }

 private:
  const Graph& graph_;
  int count_;
  int step_;
};

void draw_bar(Canvas& canvas, Point point, Seat seat, bool left, bool right) {
  if (!left && !right) return;
  const char32_t block = left && right ? U'█' : left ? U'▌' : U'▐';
  const bool ascii = canvas.look().shapes == Shapes::Ascii;
  canvas.put(point, ascii ? static_cast<char32_t>(mark_of(seat)) : block, {.ink = ink_of(seat)});
}

}  // namespace

void draw_graph(Canvas& canvas, Rect area, const Graph& graph) {
  if (graph.leaders.empty() || area.height < 1) return;
  if (area.height < full_height) {
    const Plot plot(graph, area.width);
    for (int x = 0; x < plot.width(); ++x) {
      const std::optional<Seat> leader = plot.right(x);
      canvas.put({area.x + x, area.y}, static_cast<char32_t>(leader ? mark_of(*leader) : '-'),
                 {.ink = leader ? ink_of(leader) : Ink::Muted,
                  .reverse = graph.shown > 0 && x == plot.pointer()});
    }
    return;
  }
  const int start = area.x + 2;
  const Plot plot(graph, area.right() - start);
  for (const Seat seat : model::seats) {
    const int y = area.y + (seat == Seat::One ? 0 : 2);
    canvas.put({area.x, y}, static_cast<char32_t>(mark_of(seat)), style::muted);
    for (int x = 0; x < plot.width(); ++x)
      draw_bar(canvas, {start + x, y}, seat, plot.left(x) == seat, plot.right(x) == seat);
  }
  const char32_t line = canvas.look().shapes == Shapes::Ascii ? U'-' : U'─';
  canvas.put({area.x, area.y + 1}, U'=', style::muted);
  for (int x = 0; x < plot.width(); ++x) canvas.put({start + x, area.y + 1}, line, style::muted);
  if (graph.shown > 0) canvas.put({start + plot.pointer(), area.y + 3}, U'^', style::strong);
}

}  // namespace connect4::ui
