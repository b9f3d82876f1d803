#include "ui/screens/review_screen.hpp"

#include "ui/coach/review_graph.hpp"
#include "ui/play/game_scene.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {

ReviewScreen::ReviewScreen(Context& context, model::Record record)
    : Screen(context),
      record_(std::move(record)),
      playback_{record_.game.length()},
      hand_(record_.game.rules()),
      task_(context.workers) {
  task_.start([game = record_.game](const std::stop_token& stop, const auto& publish) {
    auto review = Coach().review(game, stop, [&publish](int done) { publish({done}); });
    if (review) publish({game.length(), std::move(review)});
  });
}

const ReviewedMove* ReviewScreen::reviewed() const {
  return progress_.review && playback_.shown > 0 ? &progress_.review->begin()[playback_.shown - 1]
                                                 : nullptr;
}

Position ReviewScreen::position() const {
  return drill_ ? drill_->game().position() : record_.game.position_after(playback_.shown);
}

void ReviewScreen::update() {
  std::optional<Progress> newer = task_.take();
  if (!newer) return;
  progress_ = std::move(*newer);
  if (const auto deciding = progress_.review ? deciding_move(*progress_.review) : std::nullopt) {
    playback_ = {static_cast<int>(*deciding) + 1};
    start_search();
  }
}

void ReviewScreen::start_search() {
  drill_.emplace(better_move_exercise(record_.game, playback_.shown, reviewed()->analysis),
                 record_.lineup);
  playback_.animation = {};
  hand_.put_back(record_.game.rules());
}

void ReviewScreen::attempt(Move move) {
  if (const auto objection = hand_.aim(move, position())) {
    refusal_ = *objection;
  } else if (const auto wrong = drill_->attempt(move, reviewed()->analysis)) {
    refusal_ = *wrong;
  } else {
    revealed_.insert(playback_.shown);
    playback_.animation = context().animate(drill_->record(), playback_.shown);
  }
}

void ReviewScreen::go_to_next_error() {
  const int length = record_.game.length();
  for (int step = 0; progress_.review && step < length; ++step) {
    const int at = (playback_.shown + step) % length;
    if (progress_.review->begin()[at].verdict < Verdict::Mistake) continue;
    playback_ = {at + 1};
    drill_.reset();
    return;
  }
}

Transition ReviewScreen::play_on() const {
  if (position().is_over()) return {};
  return play(drill_ ? branch_of(drill_->record(), drill_->game().length())
                     : branch_of(record_, playback_.shown));
}

Transition ReviewScreen::handle(const Event& event) {
  if (std::holds_alternative<Key>(event)) refusal_.clear();
  if (is_key(event, 'c')) return play_on();
  if (is_key(event, 'm')) {
    go_to_next_error();
  } else if (is_key(event, 's')) {
    revealed_.insert(playback_.shown);
    playback_.animation = {};
    drill_.reset();
  } else if (is_key(event, 't') && is_error()) {
    start_search();
  } else if (is_searching()) {
    if (const auto move = hand_.handle(event, position(), context().window)) attempt(*move);
  } else {
    const int before = playback_.shown;
    playback_.handle(event, record_, context());
    if (playback_.shown == before || !drill_) return {};
    // The first step only comes back from the better move to the game as it was played.
    playback_ = {before};
    drill_.reset();
  }
  return {};
}

Scene ReviewScreen::searching_scene() const {
  Scene scene = scene_of(drill_->record(), drill_->game().length());
  const std::string number = "Move " + std::to_string(playback_.shown);
  if (drill_->is_solved()) {
    const Move found = drill_->game().moves().back();
    scene.headline = "That is better.";
    scene.message = assessment_words({found, prospect_of(found, reviewed()->analysis)});
  } else {
    const bool decided = deciding_move(*progress_.review) == playback_.shown - 1;
    scene.headline = number + (decided ? " decided the game." : ", once more.");
    scene.message = refusal_.empty() ? drill_->task() : refusal_;
    if (!refusal_.empty()) scene.message_style = style::alert;
    hand_.show_selection(scene.board);
    hand_.show_disc(scene.board, position(), record_.lineup.seat_of(position().to_move()));
  }
  return scene;
}

Scene ReviewScreen::browsing_scene() const {
  Scene scene = scene_of(record_, playback_.shown);
  if (!progress_.review) {
    scene.headline = "Reviewing: " + std::to_string(progress_.moves_done) + " of " +
                     std::to_string(record_.game.length());
    scene.message.clear();
  } else if (reviewed() == nullptr) {
    scene.headline = "The start.";
  } else {
    const std::string mover = record_.lineup.name(record_.lineup.seat_of(reviewed()->player));
    scene.headline =
        std::to_string(playback_.shown) + ". " + mover + ": " + verdict_word(reviewed()->verdict);
    scene.message = reviewed_words(*reviewed(), !is_error() || revealed_.contains(playback_.shown));
    if (is_error()) scene.message_style = style::alert;
  }
  return scene;
}

void ReviewScreen::draw(Canvas& canvas) const {
  Scene scene = drill_ ? searching_scene() : browsing_scene();
  scene.title = "Review";
  scene.subtitle = rules_words(record_.game.rules());
  scene.detail.clear();
  if (progress_.review) {
    scene.graph = {leaders(*progress_.review, record_.lineup), playback_.shown};
    for (const Seat seat : model::seats) {
      PlayerCard& card = scene.players[index(seat)];
      card.score = accuracy_words(*progress_.review, record_.lineup.player_in(seat));
      card.supply = "accuracy";
      card.short_supply.clear();
    }
  }
  playback_.animation.apply(scene.board, context().now);
  draw_scene(canvas, scene);
}

std::vector<Prompt> ReviewScreen::prompts() const {
  std::vector<Prompt> prompts = is_searching() ? hand_.prompts(position()) : Playback::prompts();
  if (is_error() && (is_searching() || !revealed_.contains(playback_.shown))) {
    if (!is_searching()) prompts.push_back({"t", "try", U't', Need::Main});
    prompts.push_back({"s", "show", U's', Need::Vital});
  }
  if (progress_.review && deciding_move(*progress_.review) && !is_searching()) {
    prompts.push_back({"m", "next mistake", U'm', Need::Handy});
  }
  if (!position().is_over()) prompts.push_back({"c", "play on", U'c', Need::Usual});
  prompts.push_back(prompt_for(Action::Menu, Need::Usual, "close"));
  prompts.push_back(prompt_for(Action::Quit, Need::Spare));
  return prompts;
}

Transition open_review(Context& context, store::SavedGame& game) {
  if (game.record.lineup.link() && !game.record.game.position().is_over()) {
    context.profile.warnings.add("a game against a friend can be reviewed once it has ended");
    return {};
  }
  if (game.record.note_help()) {
    const bool is_in_hand = context.session && context.session->saved().id == game.id;
    // Saving behind the session's back would make it take its own file for another copy's.
    if (is_in_hand) {
      context.session->note_help();
      game = context.session->saved();
    } else {
      context.profile.games.save(game, store::GameStore::Change::Note);
    }
  }
  return {Transition::Kind::Open, std::make_unique<ReviewScreen>(context, game.record)};
}

}  // namespace connect4::ui
