#include "ui/screens/load_screen.hpp"

#include "connect4/notation.hpp"
#include "ui/play/narration.hpp"
#include "ui/screens/page.hpp"
#include "ui/screens/review_screen.hpp"

namespace connect4::ui {

// One character past the limit is enough to have the text refused as too long.
LoadScreen::LoadScreen(Context& context)
    : Screen(context), field_("", max_game_text + 1, TextField::Lines::Many) {}

Transition LoadScreen::handle(const Event& event) {
  if (is_key(event, key::escape)) return {Transition::Kind::Back};
  if (!std::holds_alternative<Mouse>(event)) error_.clear();
  if (!is_key(event, key::enter)) {
    field_.handle(event);
    return {};
  }
  try {
    Profile& profile = context().profile;
    const Game game = parse_game(field_.text(), *rules());
    if (game.length() == 0) throw Error("there are no moves here");
    if (game.position().is_over()) return open<ReviewScreen>(store::Record{game});
    return play(new_game_from(game, profile.settings, profile.take_seed()));
  } catch (const Error& error) {
    error_ = text::sentence(error.what());
    return {};
  }
}

void LoadScreen::draw(Canvas& canvas) const {
  const Rect body = page_body(canvas.size());
  draw_title(canvas, "Load a game: " + rules_words(*rules()));
  const int x = canvas.write({body.x, body.y}, "> ", style::strong);
  canvas.cursor = {canvas.write({x, body.y}, field_.tail(body.width - 3)), body.y};
  canvas.cursor_visible = true;
  const Rect rest{body.x, body.y + 2, body.width, body.height - 2};
  if (!error_.empty()) {
    canvas.write_wrapped(rest, error_, style::alert);
    return;
  }
  canvas.write_wrapped(
      rest,
      "Type or paste the moves, as 4453, as d d e c, as 1. d1 d2 2. e1 c1, or as a "
      "link with ?pos=. A finished game opens for review.",
      style::muted);
}

std::vector<Prompt> LoadScreen::prompts() const {
  return {{"enter", "load", key::enter, Need::Vital},
          {"ctrl-u", "clear", key::control_u, Need::Handy},
          {"esc", "cancel", key::escape, Need::Main}};
}

}  // namespace connect4::ui
