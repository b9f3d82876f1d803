#include "ui/screens/review_screen.hpp"

#include "ui/screens/drill_screen.hpp"
#include "ui/screens/game_scene.hpp"
#include "ui/screens/overlay.hpp"
#include "ui/screens/playback.hpp"
#include "ui/screens/review_graph.hpp"
#include "ui/screens/show_screen.hpp"
#include "ui/screens/study_screen.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/drill_words.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/review_words.hpp"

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
    remark_ = {wrong_move_words(*wrong, search->drill()), style::alert, wrong->refutation};
  } else if (const auto* advice = std::get_if<play::Advice>(&*step)) {
    if (!advice->nudge) hand_.aim(advice->hint.best.move, *rules());
    remark_ = {advice_words(*advice, search->drill().record()), style::good, advice->reason};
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

void ReviewScreen::reveal() {
  reviewer_.reveal();
  // A narrow window cuts the comment short, and the answer is at its end.
  constexpr int roomy_width = 60;
  if (context().window.width < roomy_width && !reviewer_.shows_exact())
    remark_ = {better_words(reviewer_, reviewer_.shown()), style::good};
}

Transition ReviewScreen::perform(Request request) {
  animation_ = {};
  switch (request) {
    case Request::Back: step(-1); break;
    case Request::Next: step(1); break;
    case Request::NextMistake: reviewer_.show_next_error(); break;
    case Request::BestMoment: reviewer_.show(*reviewer_.moments().best); break;
    case Request::Exact: reviewer_.toggle_exact(); break;
    case Request::Hint: reviewer_.search()->ask_for_hint(); break;
    case Request::Answer: reveal(); break;
    case Request::Try:
      reviewer_.start_search();
      hand_.settle(reviewer_.position());
      break;
    case Request::ShowMe: return open<ShowScreen>(reviewer_.show_me());
    case Request::Explore: {
      const int count = reviewer_.shown() - (reviewer_.search() != nullptr ? 1 : 0);
      return open<StudyScreen>(play::study_of(record(), count));
    }
    case Request::Practise:
      return open<DrillScreen>(context().tutor.next_step(reviewer_.habit(reviewer_.shown())));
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
  const int number = reviewer_.shown();
  scene.headline = moment_words(reviewer_, number);
  if (scene.headline.empty()) scene.headline = "Move " + std::to_string(number) + ", once more.";
  if (reviewer_.shows_exact()) scene.message = exact_words(reviewer_, number, false);
  const Position position = reviewer_.position();
  if (const model::Comment* comment = reviewer_.comment(number);
      comment != nullptr && !remark_.reason)
    mark_reason(scene.board, comment->against, record().lineup);
  hand_.show_selection(scene.board);
  hand_.show_disc(scene.board, position, record().lineup.colour_of(position.to_move()));
  return scene;
}

Scene ReviewScreen::browsing_scene() const {
  Scene scene = scene_of(record(), reviewer_.shown());
  const ReviewedMove* reviewed = reviewer_.reviewed();
  if (reviewer_.review() == nullptr) {
    scene.headline = "Reviewing: " + std::to_string(reviewer_.moves_done()) + " of " +
                     std::to_string(record().game.length());
    scene.message.clear();
  } else if (reviewed == nullptr) {
    scene.headline = "The start.";
  } else {
    show_comment(scene, *reviewed);
  }
  return scene;
}

void ReviewScreen::show_comment(Scene& scene, const ReviewedMove& reviewed) const {
  const int number = reviewer_.shown();
  const bool with_better = !reviewer_.hides_better_move();
  const model::Lineup& lineup = record().lineup;
  const std::string mover =
      std::to_string(number) + ". " + lineup.name(lineup.seat_of(reviewed.player)) + ": ";
  if (reviewer_.shows_exact()) {
    scene.headline = mover + verdict_word(reviewed.verdict);
    scene.message = exact_words(reviewer_, number, with_better);
    return;
  }
  scene.headline = moment_words(reviewer_, number);
  if (scene.headline.empty()) scene.headline = mover + verdict_word(reviewer_.grade(number));
  scene.message = comment_words(reviewer_, number, with_better);
  if (reviewer_.moments().best == number && reviewer_.moments().let_go)
    scene.message += " " + let_go_words(reviewer_);
  const model::Comment* comment = reviewer_.comment(number);
  if (comment == nullptr) return;
  if (with_better) mark_reason(scene.board, comment->better, lineup);
  if (reviewer_.habit(number)) mark_reason(scene.board, comment->against, lineup);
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
  scene.is_tall = true;
  for (PlayerCard& card : scene.players) card.score.clear();
  if (reviewer_.review() != nullptr) show_review(scene, reviewer_);
  show_remark(scene, record().lineup);
  return scene;
}

Help ReviewScreen::help() const {
  return ActivityScreen::help().on(
      "Review",
      "It opens on the move that threw away the most, or on the winner's best. Chances are what "
      "a player of your rating scores from a position against this opponent; the graph draws them, "
      "and the grades follow them.");
}

std::vector<Prompt> ReviewScreen::move_prompts() const {
  if (!reviewer_.is_searching()) return {};
  std::vector<Prompt> prompts = hand_.prompts(reviewer_.position());
  for (Prompt& prompt : prompts) {
    if (prompt.need == Need::Handy) prompt.need = Need::Spare;
    if (prompt.press == key::enter) prompt.need = Need::Main;
  }
  return prompts;
}

Transition open_review(Context& context, store::SavedGame& game) {
  if (context.allow_review(game)) return context.open<ReviewScreen>(game.record);
  context.profile.warnings.add(play::no_review_yet);
  return {};
}

}  // namespace connect4::ui
