#include "ui/screens/question_screen.hpp"

#include "connect4/notation.hpp"
#include "ui/screens/page.hpp"
#include "ui/screens/review_screen.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {

// One character past the limit is enough to have a game refused as too long.
QuestionScreen::QuestionScreen(Context& context, std::string title, std::string advice)
    : Screen(context),
      title_(std::move(title)),
      advice_(std::move(advice)),
      field_("", max_game_text + 1, TextField::Lines::Many) {}

Transition QuestionScreen::handle(const Event& event) {
  if (is_key(event, key::escape)) return {Transition::Kind::Back};
  if (!std::holds_alternative<Mouse>(event)) error_.clear();
  try {
    if (is_key(event, key::enter)) return accept(field_.text());
    field_.handle(event);
  } catch (const std::runtime_error& error) {
    error_ = text::sentence(error.what());
  }
  return {};
}

void QuestionScreen::draw(Canvas& canvas) const {
  const Rect body = page_body(canvas.size());
  draw_title(canvas, title_);
  const int x = canvas.write({body.x, body.y}, "> ", style::strong);
  canvas.cursor = {canvas.write({x, body.y}, field_.tail(body.width - 3)), body.y};
  canvas.cursor_visible = true;
  canvas.write_wrapped({body.x, body.y + 2, body.width, body.height - 2},
                       error_.empty() ? advice_ : error_,
                       error_.empty() ? style::muted : style::alert);
}

std::vector<Prompt> QuestionScreen::prompts() const {
  return {{"enter", "go", key::enter, Need::Vital},
          {"ctrl-u", "clear", key::control_u, Need::Handy},
          {"esc", "cancel", key::escape, Need::Main}};
}

LoadScreen::LoadScreen(Context& context)
    : QuestionScreen(
          context, "Load a game: " + rules_words(context.profile.settings.rules()),
          "Type or paste the moves, as 4453, as d d e c, as 1. d1 d2 2. e1 c1, or as a link "
          "with ?pos=. A finished game opens for review.") {}

Transition LoadScreen::accept(const std::string& text) {
  Profile& profile = context().profile;
  const Game game = parse_game(text, rules_for(text, *rules()));
  if (game.length() == 0) throw Error("there are no moves here");
  if (game.position().is_over()) return open<ReviewScreen>(model::Record{game});
  return play(new_game_from(game, profile.settings, profile.take_seed()));
}

JoinScreen::JoinScreen(Context& context)
    : QuestionScreen(context, "Join a friend", "Type the code on your friend's screen.") {}

Transition JoinScreen::accept(const std::string& text) {
  // The whole of "connect4 join CODE" is as good as the code.
  const std::size_t word = text.rfind("join ");
  context().link = LinkGame::join(context().session, context().profile,
                                  word == std::string::npos ? text : text.substr(word + 5));
  return {Transition::Kind::Play};
}

}  // namespace connect4::ui
