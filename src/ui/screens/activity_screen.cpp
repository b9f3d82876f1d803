// Any activity on the full screen. Its keys, footer and help are its actions.
#include <algorithm>

#include "ui/activities/activity.hpp"
#include "ui/screens/app.hpp"
#include "ui/view/board.hpp"

namespace connect4::ui {
namespace {

bool is_one_move_on(const Game& game, const Game& before) {
  return game.rules() == before.rules() && game.length() == before.length() + 1 &&
         std::ranges::equal(game.moves().first(before.length()), before.moves());
}

class ActivityScreen : public Screen {
 public:
  ActivityScreen(App& app, std::unique_ptr<Activity> activity)
      : app_(app), activity_(std::move(activity)) {
    follow_board();
  }

  void handle(const Event& event) override {
    const Actions actions = activity_->actions();
    const Action* action = action_for(actions, activity_->takes_moves() ? event : as_key(event));
    if (action != nullptr && action->objection.empty()) {
      app_.remark = {};
      return action->run({});
    }
    // The keys of a move make one whenever no action has a use for them.
    if (action != nullptr && !Hand::has_use_for(event)) throw Error(std::string(action->objection));
    activity_->take(event);
  }

  void update() override {
    follow_board();
    activity_->is_falling = deadline().has_value();
    activity_->update();
    follow_board();
  }

  std::optional<Instant> deadline() const override { return animation_.next_frame(app_.now); }

  void draw(Canvas& canvas) const override {
    Scene moving = scene();
    animation_.apply(moving.board, app_.now);
    draw_scene(canvas, moving);
  }

  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts = activity_->move_prompts();
    append(prompts, prompts_of(activity_->actions()));
    prompts.push_back(prompt_of({"?", "help", Need::Main}));
    return prompts;
  }

  std::optional<Help> help() const override {
    Help help{activity_->rules(), key_help(activity_->move_prompts()), scene().board,
              activity_->subject, activity_->about};
    for (const Action& action : activity_->actions()) {
      if (action.is_offered() && !action.button.label.empty())
        help.keys.push_back({prompt_of(action.button).keys, std::string(action.usage.meaning)});
    }
    help.keys.push_back({"q", "Quit"});
    return help;
  }

  /// It stays up while a column is being chosen.
  bool keeps_remark(const Event& event) const override {
    return is_pointer_move(event) || is_among(event, keys::left) || is_among(event, keys::right);
  }
  bool is_done() const override { return activity_->is_done(); }
  bool outlasts_games() const override { return activity_->outlasts_games; }
  Size smallest_size() const override { return smallest_window_for(activity_->rules().size()); }

 private:
  /// The wheel steps through a game.
  static Event as_key(const Event& event) {
    if (is_mouse(event, Mouse::Kind::WheelUp)) return key::up;
    return is_mouse(event, Mouse::Kind::WheelDown) ? key::down : event;
  }

  /// A board that has gone one move on shows that move falling.
  void follow_board() {
    const model::Record* record = activity_->record();
    if (record == nullptr || (seen_ && seen_->position() == record->game.position())) return;
    const bool falls = seen_ && is_one_move_on(record->game, *seen_);
    animation_ = falls ? app_.animate(*record, record->game.length()) : Animation();
    activity_->hand.settle(record->game.position());
    seen_ = record->game;
  }

  Scene scene() const {
    Scene scene = activity_->scene();
    const Remark& remark = app_.remark;
    if (remark.reason) mark_reason(scene.board, *remark.reason, activity_->record()->lineup);
    if (remark.words.empty()) return scene;
    scene.message = remark.words;
    scene.message_style = remark.style;
    return scene;
  }

  App& app_;
  std::unique_ptr<Activity> activity_;
  std::optional<Game> seen_;
  Animation animation_;
};

}  // namespace

void App::open(std::unique_ptr<Activity> activity) {
  screens_.push_back(std::make_unique<ActivityScreen>(*this, std::move(activity)));
}

}  // namespace connect4::ui
