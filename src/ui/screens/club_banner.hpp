// The club's notices on the full screen: the latest, in the top row of whatever is shown.
#pragma once

#include "play/clubhouse.hpp"
#include "text/width.hpp"
#include "ui/screens/screen.hpp"
#include "ui/words/club_words.hpp"

namespace connect4::ui {

class ClubBanner {
 public:
  void update(Context& context, bool is_free) {
    const club::Visit* visit = context.club().visit();
    for (const club::Notice& notice : context.club().take_notices(is_free)) {
      if (is_worth_a_bell(notice) && context.profile.settings.bell) context.requests.bell = true;
      notice_ = notice;
      shown_ = context.now;
    }
    if (game() != club::GameId{} && game() == visit->focus()) clear();
  }

  /// A key puts it away, unless it has come too lately to have been read.
  void note_key(Instant now) {
    if (now - shown_ > std::chrono::seconds(3)) clear();
  }
  void clear() { notice_.reset(); }
  bool is_shown() const { return notice_.has_value(); }
  /// The game that it speaks of; 0 for none.
  club::GameId game() const { return notice_ ? notice_->game : club::GameId{}; }

  void draw(Canvas& canvas, bool offers_key) const {
    if (!notice_) return;
    const int width = canvas.size().width;
    const std::string key = offers_key ? " Press c. " : " ";
    const std::string words =
        " " + text::shorten(notice_words(*notice_), width - 1 - text::width(key)) + key;
    canvas.write({width - text::width(words), 0}, words, style::selected);
  }

 private:
  std::optional<club::Notice> notice_;
  Instant shown_;
};

}  // namespace connect4::ui
