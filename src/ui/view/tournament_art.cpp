// A tournament on the full screen: its standings, and the page round them.
#include <algorithm>

#include "text/text.hpp"
#include "ui/view/board.hpp"
#include "ui/view/scene.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

using model::Entrant;
using model::Pairing;
using model::Placing;
using model::Tournament;

constexpr int least_name_width = 8;

int widest_name(const Tournament& tournament) {
  int widest = 4;
  for (const Entrant entrant : tournament.entrants())
    widest = std::max(widest, text::width(tournament.name(entrant)));
  return widest;
}

bool is_playing(const Tournament& tournament, Entrant entrant) {
  const std::vector<Pairing> open = tournament.to_play();
  return std::ranges::any_of(open, [&](const Pairing& pairing) {
    return (pairing.is_begun || &pairing == &open.front()) && pairing.seat_of(entrant);
  });
}

/// A column of figures, which end at its right edge.
struct ChartColumn {
  int width;
  std::string heading;
  std::vector<std::pair<std::string, Style>> cells;  ///< By place.
};

std::pair<std::string, Style> result_cell(const Tournament& tournament, Entrant own,
                                          Entrant opponent, const Look& look) {
  const bool is_ascii = look.shapes == Shapes::Ascii;
  for (const Pairing& pairing : tournament.pairings()) {
    if (own == opponent || !pairing.is_between(own, opponent) || !pairing.is_over) continue;
    if (!pairing.winner) return {is_ascii ? "=" : "½", style::plain};
    if (pairing.winner == pairing.seat_of(own))
      return {pairing.is_forfeit ? "+" : "1", style::good};
    return {pairing.is_forfeit ? "-" : "0", style::muted};
  }
  return {own == opponent ? "" : is_ascii ? "." : "·", style::muted};
}

/// A column for each opponent, headed by the start of their name.
std::vector<ChartColumn> result_columns(const Tournament& tournament,
                                        const std::vector<Placing>& placings, int width,
                                        const Look& look) {
  std::vector<ChartColumn> columns;
  for (const Placing& opponent : placings) {
    ChartColumn& column = columns.emplace_back(
        ChartColumn{width, std::string(text::clip(tournament.name(opponent.entrant), width - 1))});
    for (const Placing& own : placings)
      column.cells.push_back(result_cell(tournament, own.entrant, opponent.entrant, look));
  }
  return columns;
}

std::vector<ChartColumn> tally_columns(const std::vector<Placing>& placings, bool is_wide) {
  std::vector<ChartColumn> columns = {{5, "Won"}, {6, "Drew"}, {6, "Lost"}};
  if (!is_wide) columns = {{3, "W"}, {3, "D"}, {3, "L"}};
  for (const Placing& placing : placings) {
    columns[0].cells.emplace_back(std::to_string(placing.results.wins[0]), style::plain);
    columns[1].cells.emplace_back(std::to_string(placing.results.draws), style::plain);
    columns[2].cells.emplace_back(std::to_string(placing.results.wins[1]), style::plain);
  }
  return columns;
}

/// The points, or how far each came in a knockout.
ChartColumn last_column(const Tournament& tournament, const std::vector<Placing>& placings,
                        bool is_wide) {
  if (tournament.format() == model::Format::Knockout) {
    ChartColumn column{is_wide ? 15 : 5, is_wide ? "" : "Won"};
    for (const Placing& placing : placings) {
      const std::string words = progress_words(placing);
      column.cells.emplace_back(is_wide ? words.substr(words.starts_with("out") ? 11 : 0)
                                        : std::to_string(placing.results.wins[0]),
                                style::muted);
    }
    return column;
  }
  const bool has_halves = std::ranges::any_of(
      placings, [](const Placing& each) { return each.half_points() % 2 == 1; });
  ChartColumn column{is_wide ? 8 : 5, is_wide ? "Points" : "Pts"};
  for (const Placing& placing : placings) {
    const bool is_padded = has_halves && placing.half_points() % 2 == 0;
    column.cells.emplace_back(points_figures(placing.half_points()) + (is_padded ? "  " : ""),
                              style::strong);
  }
  return column;
}

/// Where the room is too narrow, the earliest rounds that are over are left out, then the last.
/// It lays a bracket out from its first round on the left:
///
///   Ann ─┐          Ann ─┬ Bob
///        ├ Bob  or  Bob ─┘
///   Bob ─┘
class BracketLayout {
 public:
  BracketLayout(const Tournament& tournament, Size room, const Look& look)
      : tournament_(tournament), look_(look) {
    const model::Bracket& bracket = tournament.bracket();
    first_round_ = model::rounds_from(bracket.rbegin()->first);
    int undecided = 0;
    for (const auto& [slot, entrant] : bracket) {
      if (!entrant) undecided = model::rounds_from(slot);
    }
    const int widest = widest_name(tournament);
    const int fit =
        std::max(2, (room.width + joint) / (std::min(widest, least_name_width) + joint));
    first_round_ = std::min(first_round_, std::max(undecided + 1, fit - 1));
    last_round_ = std::max(0, first_round_ - fit + 1);
    const int columns = first_round_ - last_round_ + 1;
    name_width_ =
        std::min(std::max(widest, least_name_width + 2), (room.width + joint) / columns - joint);
    const auto first_names =
        std::ranges::count_if(bracket, [this](const auto& each) { return is_first(each.first); });
    row_step_ = 2 * first_names - 1 <= room.height ? 2 : 1;
    place(1);
  }

  Chart chart;

 private:
  static constexpr int joint = 3;

  bool is_first(int slot) const {
    const int round = model::rounds_from(slot);
    return round == first_round_ ||
           (round < first_round_ && !tournament_.bracket().contains(2 * slot));
  }

  void rule(Point at, std::u32string_view lines) {
    std::u32string drawn(lines);
    for (char32_t& line : drawn) {
      if (look_.shapes == Shapes::Ascii) line = line == U'─' ? '-' : line == U'│' ? '|' : '+';
    }
    chart.pieces.push_back({at, text::encode(drawn), style::muted});
  }

  Style name_style(int slot, Entrant entrant) const {
    if (slot == 1) return style::good;
    const std::optional<Entrant> winner = tournament_.bracket().at(slot / 2);
    if (winner) return winner == entrant ? style::plain : style::muted;
    return is_playing(tournament_, entrant) ? style::strong : style::plain;
  }

  /// Adds the slot and all that leads to it, and gives its row.
  int place(int slot) {
    const int round = model::rounds_from(slot);
    const int x = (first_round_ - round) * (name_width_ + joint);
    const int upper =
        is_first(slot) ? std::exchange(next_row_, next_row_ + row_step_) : place(2 * slot);
    const int lower = is_first(slot) ? upper : place(2 * slot + 1);
    const int row = (upper + lower) / 2;
    if (round < last_round_) return row;
    for (int y = upper; upper != lower && y <= lower; ++y) {
      rule({x - 2, y}, y == row     ? (y == upper ? U"┬" : U"├")
                       : y == upper ? U"┐"
                       : y == lower ? U"┘"
                                    : U"│");
    }
    const std::optional<Entrant> entrant = tournament_.bracket().at(slot);
    const std::string name = entrant ? text::shorten(tournament_.name(*entrant), name_width_) : "?";
    chart.pieces.push_back({{x, row}, name, entrant ? name_style(slot, *entrant) : style::muted});
    const int used = text::width(name) + 1;
    if (round > last_round_)
      rule({x + used, row}, std::u32string(static_cast<std::size_t>(name_width_ + 1 - used), U'─'));
    return row;
  }

  const Tournament& tournament_;
  Look look_;
  int first_round_ = 0;  ///< Of those shown, as rounds_from() counts them.
  int last_round_ = 0;
  int name_width_ = 0;
  int row_step_ = 1;
  int next_row_ = 0;
};

// The page of a tournament, under way and at its end.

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

Size Chart::size() const {
  Size size{0, 0};
  for (const Piece& piece : pieces) {
    size.width = std::max(size.width, piece.at.x + text::width(piece.words));
    size.height = std::max(size.height, piece.at.y + 1);
  }
  return size;
}

Chart table_chart(const Tournament& tournament, int width, const Look& look, bool in_full) {
  constexpr int name_column = 4;
  const std::vector<Placing> placings = standings_of(tournament);
  const int count = static_cast<int>(placings.size());
  const int widest = widest_name(tournament);
  const ChartColumn last = last_column(tournament, placings, width >= 34);
  // Names are cut to make room for each result, but not for the totals.
  const int spare = width - name_column - last.width - widest;
  const int spare_if_cut = spare + std::max(0, widest - least_name_width - 4);

  std::vector<ChartColumn> columns;
  if (in_full && tournament.format() == model::Format::RoundRobin && spare_if_cut >= 3 * count) {
    columns = result_columns(tournament, placings, std::min(spare_if_cut / count, 5), look);
  } else if (tournament.format() != model::Format::Knockout && spare >= 9) {
    columns = tally_columns(placings, spare >= 17);
  }
  columns.push_back(last);
  int name_width = width - name_column;
  for (const ChartColumn& column : columns) name_width -= column.width;
  name_width = std::min(name_width, std::max(widest, least_name_width));

  Chart chart{.fixed_rows = 1};
  const auto add_figure = [&chart](Point end, const std::string& figure, Style style) {
    chart.pieces.push_back({{end.x - text::width(figure), end.y}, figure, style});
  };
  for (int y = 1; const Placing& placing : placings) {
    const Style style = tournament.is_over() && placing.place == 1 ? style::good
                        : tournament.has_left(placing.entrant)     ? style::muted
                        : is_playing(tournament, placing.entrant)  ? style::strong
                                                                   : style::plain;
    if (tournament.games_played() > 0)
      add_figure({name_column - 2, y}, std::to_string(placing.place), style::muted);
    chart.pieces.push_back(
        {{name_column, y++}, text::shorten(tournament.name(placing.entrant), name_width), style});
  }
  int right = name_column + name_width;
  for (const ChartColumn& column : columns) {
    right += column.width;
    add_figure({right, 0}, column.heading, style::muted);
    for (int y = 1; const auto& [figure, style] : column.cells)
      add_figure({right, y++}, figure, style);
  }
  return chart;
}

Chart standings_chart(const Tournament& tournament, Size room, const Look& look) {
  return tournament.format() == model::Format::Knockout
             ? BracketLayout(tournament, room, look).chart
             : table_chart(tournament, room.width, look, true);
}

int draw_chart(Canvas& canvas, Rect area, const Chart& chart, int top) {
  const auto [width, height] = chart.size();
  const int last_top = std::max(0, height - area.height);
  top = std::min(top, last_top);
  const int left = area.x + std::max(0, area.width - width) / 2;
  for (const Chart::Piece& piece : chart.pieces) {
    const bool is_fixed = piece.at.y < chart.fixed_rows;
    const int row = piece.at.y - (is_fixed ? 0 : top);
    if ((is_fixed || row >= chart.fixed_rows) && row < area.height)
      canvas.write({left + piece.at.x, area.y + row}, piece.words, piece.style);
  }
  const int edge = std::min(left + width + 1, canvas.size().width - 1);
  if (top > 0) canvas.write({edge, area.y + chart.fixed_rows}, "↑", style::strong);
  if (top + area.height < height) canvas.write({edge, area.bottom() - 1}, "↓", style::strong);
  return last_top;
}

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
