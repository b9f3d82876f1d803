#include "ui/view/scene.hpp"

#include <algorithm>

#include "text/text.hpp"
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

}  // namespace connect4::ui
