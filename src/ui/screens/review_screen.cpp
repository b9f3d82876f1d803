#include "ui/screens/review_screen.hpp"

#include "ui/screens/game_scene.hpp"
#include "ui/screens/review_graph.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/drill_words.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {

void ReviewScreen::update() {
  if (reviewer_.update()) animation_ = {};
  play::Training* search = reviewer_.search();
  const auto step = search != nullptr ? search->update() : std::nullopt;
  if (!step) return;
  if (const auto* wrong = std::get_if<Assessment>(&*step)) {
    refusal_ = wrong_move_words(*wrong);
  } else {
    animation_ = context().animate(search->drill().record(), reviewer_.shown());
  }
}

Transition ReviewScreen::handle(const Event& event) {
  if (std::holds_alternative<Key>(event)) {
    refusal_.clear();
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
    hand_.put_back(record().game.rules());
  } else if (reviewer_.is_searching()) {
    if (const auto move = hand_.handle(event, reviewer_.position(), context().window))
      refusal_ = hand_.offer(*move, *reviewer_.search());
  } else {
    Playback playback{reviewer_.shown(), animation_};
    playback.handle(event, record(), context());
    if (playback.shown == reviewer_.shown()) return {};
    // The first step only comes back from the better move to the game as it was played.
    if (reviewer_.search() != nullptr) playback = {reviewer_.shown()};
    reviewer_.show(playback.shown);
    animation_ = playback.animation;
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
    scene.message = reviewed_words(*reviewed, !reviewer_.hides_better_move());
    if (reviewer_.is_error()) scene.message_style = style::alert;
  }
  return scene;
}

void ReviewScreen::draw(Canvas& canvas) const {
  Scene scene = reviewer_.search() != nullptr ? searching_scene() : browsing_scene();
  scene.title = "Review";
  scene.subtitle = rules_words(record().game.rules());
  scene.detail.clear();
  if (const std::optional<Review>& review = reviewer_.review()) {
    scene.graph = {leaders(*review, record().lineup), reviewer_.shown()};
    for (const Player player : {Player::First, Player::Second}) {
      PlayerCard& card = scene.players[index(record().lineup.colour_of(player))];
      card.score = accuracy_words(*review, player);
      card.supply = "accuracy";
      card.short_supply.clear();
    }
  }
  animation_.apply(scene.board, context().now);
  draw_scene(canvas, scene);
}

std::vector<Prompt> ReviewScreen::prompts() const {
  const bool is_searching = reviewer_.is_searching();
  std::vector<Prompt> prompts =
      is_searching ? hand_.prompts(reviewer_.position()) : Playback::prompts();
  if (is_searching || (reviewer_.hides_better_move() && reviewer_.search() == nullptr)) {
    if (!is_searching) prompts.push_back({"t", "try", U't', Need::Main});
    prompts.push_back({"s", "show", U's', Need::Vital});
  }
  if (reviewer_.review() && deciding_move(*reviewer_.review()) && !is_searching)
    prompts.push_back({"m", "next mistake", U'm', Need::Handy});
  if (!reviewer_.position().is_over()) prompts.push_back({"c", "play on", U'c', Need::Usual});
  prompts.push_back(prompt_for(Action::Menu, Need::Usual, "close"));
  prompts.push_back(prompt_for(Action::Quit, Need::Spare));
  return prompts;
}

Transition open_review(Context& context, store::SavedGame& game) {
  if (context.allow_review(game)) return context.open<ReviewScreen>(game.record);
  context.profile.warnings.add(no_review_yet);
  return {};
}

}  // namespace connect4::ui
