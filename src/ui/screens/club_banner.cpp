#include "ui/screens/club_banner.hpp"

#include "text/width.hpp"
#include "ui/words/club_words.hpp"

namespace connect4::ui {

void ClubBanner::update(Face& face, bool is_free, bool is_talking) {
  const club::Visit* visit = face.club().visit();
  // For a member who was let in unasked. The lobby has the whole list.
  if (visit != nullptr && !std::exchange(has_told_missed_, true)) {
    if (const std::vector<club::Notice> missed = face.club().missed(); !missed.empty()) {
      const std::size_t more = missed.size() - 1;
      latest_ = {away_heading + (": " + missed_words(missed.front())) +
                 (more > 0 ? " And " + std::to_string(more) + " more." : "")};
      shown_ = face.now;
    }
  }
  for (const club::Notice& notice : face.club().take_notices(is_free)) {
    if (is_worth_a_bell(notice)) face.ring();
    const bool is_at_table =
        notice.kind == club::Notice::Kind::Said && notice.game == visit->focus();
    latest_ = {notice_words(notice), is_at_table ? club::GameId{} : notice.game, is_at_table};
    shown_ = face.now;
  }
  if (game() != club::GameId{} && game() == visit->focus()) clear();
  if (latest_.is_said_at_table && is_talking) clear();
}

void ClubBanner::draw(Canvas& canvas, bool offers_key, bool is_at_table) const {
  if (!is_shown()) return;
  const auto [width, height] = canvas.size();
  std::string key = offers_key ? " Press c." : "";
  if (latest_.is_said_at_table) key = is_at_table ? " (s answers)" : "";
  // A small window cannot spare a second row.
  const std::size_t most_rows = height >= 20 ? 4 : 1;
  std::vector<std::string> rows = text::wrap(latest_.words + key, width - 2);
  if (rows.size() > most_rows) {
    const std::string last = rows[most_rows - 1] + " " + rows[most_rows];
    rows.resize(most_rows);
    rows.back() = text::shorten(last, width - 2 - text::width(key)) + key;
  }
  const int widest = rows.size() > 1 ? width - 2 : text::width(rows.front());
  for (int y = 0; const std::string& row : rows)
    canvas.write({width - widest - 2, y++}, " " + text::pad(row, widest + 1), style::selected);
}

}  // namespace connect4::ui
