#include "ui/screens/review_screen.hpp"

#include "ui/screens/course_screen.hpp"
#include "ui/screens/game_scene.hpp"
#include "ui/screens/overlay.hpp"
#include "ui/screens/playback.hpp"
#include "ui/screens/review_graph.hpp"
#include "ui/screens/show_screen.hpp"
#include "ui/screens/study_screen.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/drill_words.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {

using play::Request;

void ReviewScreen::update() {
  if (reviewer_.update()) {
    animation_ = {};
    hand_.settle(reviewer_.position());
  }
  play::Training* search = reviewer_.search();
  const auto step = search != nullptr ? search->update() : std::nullopt;
  if (!step) return;
  if (const auto* wrong = std::get_if<play::Training::Wrong>(&*step)) {
    remark_ = {wrong_move_words(*wrong, search->drill().record()), style::alert, wrong->refutation};
  } else {
    animation_ = context().animate(search->drill().record(), reviewer_.shown());
  }
}

void ReviewScreen::step(int moves) {
  const int before = reviewer_.shown();
  const int next = std::clamp(before + moves, 0, record().game.length());
  if (next == before) return;
  // The first step only comes back from the better move to the game as it was played.
  reviewer_.show(reviewer_.search() != nullptr ? before : next);
  animation_ = reviewer_.shown() == before + 1 ? context().animate(record(), next) : Animation();
}

Transition ReviewScreen::perform(Request request) {
  animation_ = {};
  switch (request) {
    case Request::Back: step(-1); break;
    case Request::Next: step(1); break;
    case Request::NextMistake: reviewer_.show_next_error(); break;
    case Request::Answer: reviewer_.reveal(); break;
    case Request::Try:
      reviewer_.start_search();
      hand_.settle(reviewer_.position());
      break;
    case Request::ShowMe: return open<ShowScreen>(reviewer_.show_me());
    case Request::Explore: {
      const int count = reviewer_.shown() - (reviewer_.search() != nullptr ? 1 : 0);
      return open<StudyScreen>(play::study_of(record(), count));
    }
    case Request::Practise: return open<CourseScreen>(model::practice_on(reviewer_.idea()));
    case Request::PlayOn: return play({reviewer_.branch()});
    default: break;
  }
  return {};
}

void ReviewScreen::take(const Event& event) {
  if (!reviewer_.is_searching()) return step(playback::step_for(event).value_or(0));
  if (const auto move = hand_.handle(event, reviewer_.position(), context().window)) {
    hand_.aim(*move, *rules());
    reviewer_.search()->attempt(*move);
  }
}

Scene ReviewScreen::searching_scene() const {
  const play::Drill& drill = reviewer_.search()->drill();
  Scene scene = scene_of(drill.record(), drill.game().length());
  scene.headline = "That is better.";
  scene.message = search_words(reviewer_);
  if (drill.is_solved()) return scene;
  scene.headline = "Move " + std::to_string(reviewer_.shown()) +
                   (reviewer_.is_deciding() ? " decided the game." : ", once more.");
  const Position position = reviewer_.position();
  if (reviewer_.reason() != nullptr && !remark_.reason)
    mark_reason(scene.board, *reviewer_.reason(), record().lineup);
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

Scene ReviewScreen::scene() const {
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
  show_remark(scene, record().lineup);
  return scene;
}

Help ReviewScreen::help() const {
  return ActivityScreen::help().on(
      "Review",
      "It opens on the move that decided the game: look for a better one, or ask for the answer. "
      "The graph shows who stood to win after each move.");
}

std::vector<Prompt> ReviewScreen::move_prompts() const {
  if (!reviewer_.is_searching()) return {};
  std::vector<Prompt> prompts = hand_.prompts(reviewer_.position());
  for (Prompt& prompt : prompts) {
    if (prompt.need == Need::Handy) prompt.need = Need::Spare;
  }
  return prompts;
}

Transition open_review(Context& context, store::SavedGame& game) {
  if (context.allow_review(game)) return context.open<ReviewScreen>(game.record);
  context.profile.warnings.add(play::no_review_yet);
  return {};
}

}  // namespace connect4::ui
