#include "ui/screens/talk_screen.hpp"

#include <algorithm>

#include "club/remarks.hpp"
#include "ui/screens/page.hpp"
#include "ui/words/club_words.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/table_words.hpp"

namespace connect4::ui {
namespace {

constexpr Key mute_key = 0x18;  // Ctrl-X

/// One character past the limit is enough to have a line refused as too long.
TextField remark_field(std::string_view words = {}) {
  return {words, club::longest_remark + 1};
}

}  // namespace

TalkScreen::TalkScreen(Context& context, const club::ClubGame& game)
    : Screen(context),
      game_(game.id),
      opponent_(game.opponent_of(visit().me().id)),
      field_(remark_field()) {
  // Tab begins with the phrase that suits the moment.
  next_phrase_ = game.is_over() ? 2 : game.both_moved ? 1 : 0;
}

void TalkScreen::update() {
  if (std::exchange(revision_, visit().revision()) == visit().revision()) return;
  try {
    talk_ = context().club().talk_in(game_);
    is_muted_ = visit().read_own(club::has_muted, opponent_.id);
  } catch (const club::Refused& refusal) {
    refusal_ = text::sentence(refusal.what());
  }
}

void TalkScreen::obey(const Event& event) {
  const int height = talk_area().height;
  const int hidden = std::max(0, static_cast<int>(talk_lines().size()) - height);
  if (is_key(event, key::enter)) {
    if (!text::trim(field_.text()).empty()) context().club().say(game_, field_.text());
    field_ = remark_field();
    scrolled_back_ = 0;
  } else if (is_key(event, key::tab)) {
    field_ = remark_field(ready_phrases[next_phrase_++ % ready_phrases.size()]);
  } else if (is_key(event, mute_key)) {
    visit().act(club::set_muted, opponent_.id, !is_muted_);
  } else if (is_key(event, key::up) || is_key(event, key::page_up)) {
    scrolled_back_ = std::min(hidden, scrolled_back_ + (is_key(event, key::up) ? 1 : height));
  } else if (is_key(event, key::down) || is_key(event, key::page_down)) {
    scrolled_back_ = std::max(0, scrolled_back_ - (is_key(event, key::down) ? 1 : height));
  } else {
    field_.handle(event);
  }
}

Transition TalkScreen::handle(const Event& event) {
  if (is_key(event, key::escape)) return {Transition::Kind::Back};
  if (!std::holds_alternative<Mouse>(event)) refusal_.clear();
  try {
    obey(event);
  } catch (const std::runtime_error& error) {
    refusal_ = text::sentence(error.what());
  }
  return {};
}

Rect TalkScreen::talk_area() const {
  // Under it are a gap, the line being typed, and two rows of status.
  Rect area = page_body(context().window);
  area.height = std::max(1, area.height - 4);
  return area;
}

std::vector<std::string> TalkScreen::talk_lines() const {
  std::vector<std::string> lines;
  for (const club::Remark& remark : talk_) {
    // The indent keeps the rest of a long line from passing for someone else's.
    std::string indent;
    for (const std::string& line : text::wrap(remark_words(remark), talk_area().width - 2))
      lines.push_back(std::exchange(indent, "  ") + line);
  }
  return lines;
}

/// The game goes on behind this screen.
std::string TalkScreen::status() const {
  if (is_muted_) return muting_words(opponent_.name, true);
  const club::ClubGame* game = context().club().game_on_table();
  if (game == nullptr) return {};
  const play::Match& match = context().table()->match();
  if (!game->running_since || !game->offer.terms.is_timed(game->to_move))
    return status_words(*context().table());
  return status_words(*context().table()) + " " + clock_face(match.time_left(game->to_move));
}

void TalkScreen::draw(Canvas& canvas) const {
  const Rect area = talk_area();
  draw_title(canvas, text::shorten("Table talk with " + opponent_.name, area.width));
  const std::vector<std::string> lines = talk_lines();
  const int count = static_cast<int>(lines.size());
  const int shown = std::min(count, area.height);
  const int first = std::max(0, count - shown - scrolled_back_);
  for (int row = 0; row < shown; ++row) canvas.write({area.x, area.y + row}, lines[first + row]);
  if (count == 0) canvas.write({area.x, area.y}, "Nothing has been said.", style::muted);
  draw_scroll_signs(canvas, area, first, count);
  const int y = area.y + std::max(shown, 1) + 1;
  const int x = canvas.write({area.x, y}, "> ", style::strong);
  canvas.cursor = {canvas.write({x, y}, field_.tails(area.width - 3).back()), y};
  canvas.cursor_visible = true;
  const bool calls = context().table() != nullptr && context().table()->is_own_turn();
  canvas.write_wrapped({area.x, y + 1, area.width, 2}, refusal_.empty() ? status() : refusal_,
                       !refusal_.empty() || calls ? style::alert : style::muted);
}

std::vector<Prompt> TalkScreen::prompts() const {
  return {{"enter", "send", key::enter, Need::Main},
          {"tab", "ready phrases", key::tab, Need::Usual},
          {"ctrl-x", is_muted_ ? "unmute" : "mute", mute_key, Need::Handy},
          {"esc", "back", key::escape, Need::Vital}};
}

}  // namespace connect4::ui
