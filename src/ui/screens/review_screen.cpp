#include "ui/screens/review_screen.hpp"

#include "ui/screens/course_screen.hpp"
#include "ui/screens/game_scene.hpp"
#include "ui/screens/overlay.hpp"
#include "ui/screens/review_graph.hpp"
#include "ui/screens/show_screen.hpp"
#include "ui/screens/study_screen.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/drill_words.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {

void ReviewScreen::update() {
  if (reviewer_.update()) {
    animation_ = {};
    hand_.settle(reviewer_.position());
  }
  play::Training* search = reviewer_.search();
  const auto step = search != nullptr ? search->update() : std::nullopt;
  if (!step) return;
  if (const auto* wrong = std::get_if<play::Training::Wrong>(&*step)) {
    refusal_ = wrong_move_words(*wrong, search->drill().record());
    refutation_ = wrong->refutation;
  } else {
    animation_ = context().animate(search->drill().record(), reviewer_.shown());
  }
}

Idea ReviewScreen::idea() const {
  const Reason* fault = reviewer_.fault(reviewer_.shown());
  return fault != nullptr ? fault->idea : Idea::None;
}

Transition ReviewScreen::branch_out(const Event& event) {
  const std::optional<Action> action = action_for(event);
  if (is_key(event, 'g') && idea() != Idea::None)
    return open<CourseScreen>(model::practice_on(idea()));
  if (action == Action::Analyse) {
    const play::Training* search = reviewer_.search();
    const int count = reviewer_.shown() - (search != nullptr ? 1 : 0);
    return open<StudyScreen>(play::study_of(record(), count));
  }
  const auto question = action == Action::ShowMe ? reviewer_.show_me() : std::nullopt;
  return question ? open<ShowScreen>(*question) : Transition{};
}

Transition ReviewScreen::handle(const Event& event) {
  if (Transition next = branch_out(event); next.screen) return next;
  if (std::holds_alternative<Key>(event)) {
    refusal_.clear();
    refutation_.reset();
    animation_ = {};
  }
  if (is_key(event, 'c'))
    return reviewer_.position().is_over() ? Transition{} : play({reviewer_.branch()});
  if (is_key(event, 'm')) {
    reviewer_.show_next_error();
  } else if (is_key(event, 's')) {
    reviewer_.reveal();
  } else if (is_key(event, 't')) {
    reviewer_.start_search();
    hand_.settle(reviewer_.position());
  } else if (reviewer_.is_searching()) {
    if (const auto move = hand_.handle(event, reviewer_.position(), context().window))
      refusal_ = hand_.offer(*move, *reviewer_.search());
  } else {
    const int before = reviewer_.shown();
    const int next = playback::shown_after(event, before, record().game);
    if (next == before) return {};
    // The first step only comes back from the better move to the game as it was played.
    reviewer_.show(reviewer_.search() != nullptr ? before : next);
    if (reviewer_.shown() == before + 1) animation_ = context().animate(record(), next);
  }
  return {};
}

Scene ReviewScreen::searching_scene() const {
  const play::Drill& drill = reviewer_.search()->drill();
  Scene scene = scene_of(drill.record(), drill.game().length());
  scene.headline = "That is better.";
  scene.message = refusal_.empty() ? search_words(reviewer_) : refusal_;
  if (drill.is_solved()) return scene;
  scene.headline = "Move " + std::to_string(reviewer_.shown()) +
                   (reviewer_.is_deciding() ? " decided the game." : ", once more.");
  if (!refusal_.empty()) scene.message_style = style::alert;
  const Position position = reviewer_.position();
  if (const Reason* reason = refutation_ ? &*refutation_ : reviewer_.reason()) {
    mark_reason(scene.board, *reason, record().lineup);
  }
  hand_.show_selection(scene.board);
  hand_.show_disc(scene.board, position, record().lineup.colour_of(position.to_move()));
  return scene;
}

Scene ReviewScreen::browsing_scene() const {
  Scene scene = scene_of(record(), reviewer_.shown());
  const ReviewedMove* reviewed = reviewer_.reviewed();
  if (!reviewer_.review()) {
    scene.headline = "Reviewing: " + std::to_string(reviewer_.moves_done()) + " of " +
                     std::to_string(record().game.length());
    scene.message.clear();
  } else if (reviewed == nullptr) {
    scene.headline = "The start.";
  } else {
    const std::string mover = record().lineup.name(record().lineup.seat_of(reviewed->player));
    scene.headline =
        std::to_string(reviewer_.shown()) + ". " + mover + ": " + verdict_word(reviewed->verdict);
    const Reason* reason = reviewer_.reason();
    scene.message =
        verdict_words(reviewer_, reviewer_.shown(), reason, !reviewer_.hides_better_move());
    if (reason != nullptr) mark_reason(scene.board, *reason, record().lineup);
  }
  return scene;
}

void ReviewScreen::draw(Canvas& canvas) const {
  Scene scene = reviewer_.search() != nullptr ? searching_scene() : browsing_scene();
  scene.title = "Review";
  scene.subtitle = rules_words(record().game.rules());
  if (record().lineup.given > record().opening_length()) {
    scene.subtitle = "The first " + std::to_string(record().lineup.given) + " were given";
  }
  scene.caveat = is_invented_ ? "The order of moves is invented. " : "";
  scene.detail.clear();
  scene.table.emplace();
  for (PlayerCard& card : scene.players) card.score.clear();
  if (reviewer_.review()) show_review(scene, *reviewer_.review(), record(), reviewer_.shown());
  animation_.apply(scene.board, context().now);
  canvas.notes = {.subject = "Review",
                  .about =
                      "It opens on the move that decided the game: look for a better one, or "
                      "ask for the answer. The graph shows who stood to win after each move."};
  draw_scene(canvas, scene);
}

std::vector<Prompt> ReviewScreen::prompts() const {
  const bool is_searching = reviewer_.is_searching();
  std::vector<Prompt> prompts =
      is_searching ? hand_.prompts(reviewer_.position()) : playback::prompts();
  for (Prompt& prompt : prompts) {
    if (is_searching && prompt.need < Need::Main) prompt.need = Need::Spare;
  }
  if (is_searching || (reviewer_.hides_better_move() && reviewer_.search() == nullptr)) {
    if (!is_searching) prompts.push_back({"t", "try", U't', Need::Main});
    prompts.push_back({"s", "answer", U's', Need::Vital});
  }
  if (reviewer_.review() && deciding_move(*reviewer_.review()) && !is_searching)
    prompts.push_back({"m", "next mistake", U'm', Need::Usual});
  if (reviewer_.shown() > 0) prompts.push_back(prompt_for(Action::ShowMe, Need::Main));
  prompts.push_back(prompt_for(Action::Analyse, Need::Usual));
  if (idea() != Idea::None) prompts.push_back({"g", "practise", U'g', Need::Usual});
  if (!reviewer_.position().is_over()) prompts.push_back({"c", "play on", U'c', Need::Handy});
  prompts.push_back(prompt_for(Action::Menu, Need::Usual, "close"));
  prompts.push_back(prompt_for(Action::Help, Need::Spare));
  prompts.push_back(prompt_for(Action::Quit, Need::Spare));
  return prompts;
}

Transition open_review(Context& context, store::SavedGame& game) {
  if (context.allow_review(game)) return context.open<ReviewScreen>(game.record);
  context.profile.warnings.add(no_review_yet);
  return {};
}

}  // namespace connect4::ui
