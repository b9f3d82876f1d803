#include "ui/view/tournament_page.hpp"

#include <algorithm>

#include "text/width.hpp"
#include "ui/view/disc_art.hpp"
#include "ui/view/trophy.hpp"
#include "ui/words/tournament_words.hpp"

namespace connect4::ui {

namespace {

/// Each name on the colour that it will play with.
void draw_sides(Canvas& canvas, Rect band, const model::Tournament& tournament,
                const model::Pairing& pairing) {
  const auto [one, two] = pairing.score.wins;
  const std::string middle =
      pairing.score.games() > 0 ? std::to_string(one) + "-" + std::to_string(two) : "v";
  const int half = (band.width - text::width(middle) - 2) / 2;
  const int y = band.y + band.height / 2;
  canvas.write({band.x + (band.width - text::width(middle)) / 2, y}, middle, style::strong);
  for (const Seat seat : model::seats) {
    const Style style = canvas.look().has_colour() ? Style{ink_on(seat), ink_of(seat), true}
                                                   : Style{.bold = true, .reverse = true};
    const int x = seat == Seat::One ? band.x : band.right() - half;
    const std::string name = text::shorten(tournament.name(pairing.side(seat)), half - 2);
    canvas.fill({x, band.y, half, band.height}, style);
    canvas.write({x + (half - text::width(name)) / 2, y}, name, style);
  }
  canvas.cursor = {band.x, y};
}

int draw_scrolled(Canvas& canvas, Rect area, const Chart& chart, int top) {
  draw_chart(canvas, area, chart, top);
  return std::max(0, chart.size().height - area.height);
}

}  // namespace

int draw_tournament(Canvas& canvas, const model::Tournament& tournament,
                    const TournamentPage& page) {
  const std::string stage = stage_words(tournament);
  if (tournament.is_over() && !page.shows_results) {
    const std::string tie_break = tie_break_words(tournament);
    const Rect area =
        draw_trophy(canvas, tournament, tie_break.empty() ? stage + ". " + page.terms : tie_break);
    return draw_scrolled(canvas, area, table_chart(tournament, area.width, canvas.look(), false),
                         page.top);
  }

  const int height = canvas.size().height - 1;
  const int width = std::min(canvas.size().width - (canvas.size().width >= 80 ? 4 : 2), 110);
  std::vector<std::string> remark = text::wrap(page.remark, width);
  remark.resize(std::min<std::size_t>(remark.size(), 3));
  const int head = 1 + (page.playing ? 1 : 0) + static_cast<int>(remark.size());
  const Chart chart = standings_chart(tournament, {width, height - head - 3}, canvas.look());
  int spare = height - head - chart.size().height;
  const auto take = [&spare](int rows) {
    const int taken = rows <= spare ? rows : 0;
    spare -= taken;
    return taken;
  };
  const int above_chart = take(1);
  const int below_title = take(1);
  const int band = page.playing ? 1 + take(2) : 0;
  const int below_band = page.playing ? take(1) : 0;

  const int body = std::min(width, std::max(chart.size().width, 64));
  const int x = (canvas.size().width - body) / 2;
  int y = (std::max(spare, 0) + 1) / 3;
  canvas.cursor = {x, y};
  if (canvas.write({x, y}, stage, style::strong) + 2 + text::width(page.terms) <= x + body)
    canvas.write({x + body - text::width(page.terms), y}, page.terms, style::muted);
  y += 1 + below_title;
  if (page.playing) draw_sides(canvas, {x, y, body, band}, tournament, *page.playing);
  y += band + below_band;
  for (const std::string& line : remark)
    canvas.write({(canvas.size().width - text::width(line)) / 2, y++}, line, page.remark_style);
  y += above_chart;
  return draw_scrolled(canvas, {x, y, body, height - y}, chart, page.top);
}

}  // namespace connect4::ui
