// The page of a tournament, under way and at its end.
#include "ui/view/scene.hpp"

#include <algorithm>

#include "text/text.hpp"
#include "ui/view/board.hpp"
#include "ui/view/pictures.hpp"
#include "ui/words/game_words.hpp"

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
    const Style style = band_style(canvas.look(), ink_on(seat), ink_of(seat));
    const int x = seat == Seat::One ? band.x : band.right() - half;
    const std::string name = text::shorten(tournament.name(pairing.side(seat)), half - 2);
    canvas.fill({x, band.y, half, band.height}, style);
    canvas.write({x + (half - text::width(name)) / 2, y}, name, style);
  }
  canvas.cursor = {band.x, y};
}

/// Takes so many of the spare rows, or else none.
int take(int rows, int& spare) {
  if (rows > spare) return 0;
  spare -= rows;
  return rows;
}

void write_centred(Canvas& canvas, int y, const std::string& words, Style style) {
  canvas.cursor = {(canvas.size().width - text::width(words)) / 2, y};
  canvas.write(canvas.cursor, words, style);
}

/// The winner's name in large letters, with confetti on either side.
void draw_large_name(Canvas& canvas, int y, const Sprite& name, int scale) {
  const auto [width, height] = cells_of(name, scale);
  const int x = (canvas.size().width - width) / 2;
  draw_confetti(canvas, {0, 0, canvas.size().width, y + height},
                {x - 3, y - 1, width + 6, height + 1});
  draw_picture(canvas, {x, y}, name, scale);
}

/// Draws the winner's name and a cup over the window, and gives the area that is left for the
/// table.
Rect draw_trophy(Canvas& canvas, const model::Tournament& tournament, const std::string& caption) {
  const int width = canvas.size().width;
  const int height = canvas.size().height - 1;
  const bool has_art = canvas.look().has_art();
  const std::vector<model::Entrant> winners = winners_of(tournament);
  std::vector<std::string> headline = text::wrap(winners_words(tournament), width - 2);
  if (headline.size() > 3) headline = {std::to_string(winners.size()) + " share the tournament."};

  // Rows go first to the table, then to the name, then to a larger cup, and last to margins.
  const int table_rows = static_cast<int>(tournament.entrants().size()) + 1;
  const int cup_rows = small_cup.height;
  int spare = height - static_cast<int>(headline.size()) - 1 - std::max(table_rows, cup_rows);
  const Sprite name =
      has_art && winners.size() == 1 ? large_name(tournament.name(winners.front())) : Sprite{};
  const auto fits = [&](int scale, int rows_kept) {
    const Size size = cells_of(name, scale);
    return size.width + 2 <= width && size.height + rows_kept <= spare;
  };
  const int name_scale = fits(2, 9) ? 2 : fits(1, 0) ? 1 : 0;
  const int name_rows = cells_of(name, name_scale).height;
  spare -= name_rows;
  // The cup does not stand on the footer.
  const int growth = std::max(0, 2 * small_cup.height + 1 - std::max(table_rows, cup_rows));
  const int cup_scale = has_art && width >= 76 && growth <= spare ? 2 : 1;
  if (cup_scale == 2) spare -= growth;
  const int margin = name_scale == 2 ? take(2, spare) / 2 : 0;
  const int gap = take(1, spare);
  const int padding = take(2, spare) / 2;

  int y = std::max(0, spare) / 2 + margin;
  if (name_rows > 0) draw_large_name(canvas, y, name, name_scale);
  if (name_rows == 0 && has_art) draw_confetti(canvas, {0, 0, width, y}, {});
  y += name_rows + margin;
  const Style gold = band_style(canvas.look(), ink_on(Seat::Two), Ink::DiscTwo);
  const Rect band{0, y, width, static_cast<int>(headline.size()) + 2 * padding};
  write_centred(canvas, band.bottom(), text::shorten(caption, width - 2), style::muted);
  canvas.fill(band, gold);
  for (const std::string& line : headline) write_centred(canvas, y++ + padding, line, gold);

  y = band.bottom() + 1 + gap;
  const Size cup{small_cup.width * cup_scale, small_cup.height * cup_scale};
  const int between = width >= 60 ? 5 : 1;
  const int room = width - cup.width - between - 2;
  if (room < 20) return {1, y, width - 2, height - y};
  const Size table = table_chart(tournament, room, canvas.look(), false).size();
  const int x = (width - cup.width - between - table.width) / 2;
  const int rows = std::min(std::max(table.height, cup.height), height - y);
  draw_cup(canvas, {x, y + std::max(0, rows - cup.height) / 2}, cup_scale);
  y += std::max(0, rows - table.height) / 2;
  // Its middle is the table's, and its width the one that the table was measured in.
  return {x + cup.width + between - (room - table.width) / 2, y, room, height - y};
}

}  // namespace

int draw_tournament(Canvas& canvas, const model::Tournament& tournament,
                    const TournamentPage& page) {
  const std::string stage = stage_words(tournament);
  if (tournament.is_over() && !page.shows_results) {
    const std::string tie_break = tie_break_words(tournament);
    const Rect area =
        draw_trophy(canvas, tournament, tie_break.empty() ? stage + ". " + page.terms : tie_break);
    return draw_chart(canvas, area, table_chart(tournament, area.width, canvas.look(), false),
                      page.top);
  }

  const int height = canvas.size().height - 1;
  const int width = std::min(canvas.size().width - (canvas.size().width >= 80 ? 4 : 2), 110);
  std::vector<std::string> remark = text::wrap(page.remark, width);
  remark.resize(std::min<std::size_t>(remark.size(), 3));
  const int head = 1 + (page.playing ? 1 : 0) + static_cast<int>(remark.size());
  const Chart chart = standings_chart(tournament, {width, height - head - 3}, canvas.look());
  int spare = height - head - chart.size().height;
  const int above_chart = take(1, spare);
  const int below_title = take(1, spare);
  const int band = page.playing ? 1 + take(2, spare) : 0;
  const int below_band = page.playing ? take(1, spare) : 0;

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
  return draw_chart(canvas, {x, y, body, height - y}, chart, page.top);
}

}  // namespace connect4::ui
