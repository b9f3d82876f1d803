#include "ui/screens/question_screen.hpp"

#include "connect4/notation.hpp"
#include "play/new_games.hpp"
#include "ui/screens/page.hpp"
#include "ui/screens/review_screen.hpp"
#include "ui/screens/study_screen.hpp"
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
    refuse(error);
  }
  return {};
}

void QuestionScreen::refuse(const std::runtime_error& error) {
  error_ = text::sentence(error.what());
}

void QuestionScreen::draw(Canvas& canvas) const {
  const Rect body = page_body(canvas.size());
  draw_title(canvas, title_);
  const int x = canvas.write({body.x, body.y}, "> ", style::strong);
  // A pasted board keeps its shape, as far as that leaves room for the words below.
  const std::vector<std::string> lines = field_.tails(body.width - 3);
  const int rows = std::min(static_cast<int>(lines.size()), std::max(1, body.height - 5));
  for (int y = body.y; const std::string& line : std::span(lines).last(rows)) {
    canvas.cursor = {canvas.write({x, y}, line), y};
    ++y;
  }
  canvas.cursor_visible = true;
  canvas.write_wrapped({body.x, body.y + rows + 1, body.width, body.height - rows - 1},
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
          "with ?pos=; or paste a board. It opens on the study board, or for review if it is "
          "finished.") {}

/// A game that only other rules can read is offered under those, and taken at the next Enter.
Reading LoadScreen::read(const std::string& text) {
  try {
    return play::read_pasted(text, *rules());
  } catch (const play::OtherRules& others) {
    if (std::exchange(offered_, text) == text) return read_game(text, others.rules);
    throw Error(others.cause + ".\nPress Enter again to load it as " + rules_words(others.rules));
  }
}

Transition LoadScreen::accept(const std::string& text) {
  const Reading reading = read(text);
  const Game& game = reading.game;
  // A study takes a board as it stands, and a review says itself that the order is invented.
  if (reading.doubt != Doubt::None) context().profile.warnings.add(reading_words(reading));
  if (game.length() == 0) throw Error("there are no moves here");
  if (game.position().is_over())
    return open<ReviewScreen>(model::Record{game}, reading.is_order_invented());
  return open<StudyScreen>(play::study_of(reading));
}

constexpr const char* code_advice = "Type the code on your friend's screen.";

JoinScreen::JoinScreen(Context& context) : QuestionScreen(context, "Join a friend", code_advice) {}

JoinScreen::JoinScreen(Context& context, std::string_view code) : JoinScreen(context) {
  failure_is_fatal_ = true;
  JoinScreen::accept(std::string(code));
}

Transition JoinScreen::accept(const std::string& text) {
  call_.emplace(context(), text);
  advise("Waiting for the host to answer...");
  return {};
}

Transition JoinScreen::handle(const Event& event) {
  return call_ ? Transition{} : QuestionScreen::handle(event);
}

void JoinScreen::update() {
  try {
    if (call_ && call_->poll()) call_.reset();
  } catch (const std::runtime_error& error) {
    if (failure_is_fatal_) throw;
    call_.reset();
    advise(code_advice);
    refuse(error);
  }
}

}  // namespace connect4::ui
