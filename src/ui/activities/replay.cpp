// Stepping through moves: those of a saved game, or a line of best play.
#include "text/text.hpp"
#include "ui/activities/activity.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

class Replay : public Activity {
 public:
  Replay(Face& face, store::SavedGame game)
      : Activity(face, game.record.game.rules()), saved_(std::move(game)), cursor_(saved_.record) {
    face.narrate("Replay: " + rules_words(saved_.record.game.rules()) + ", " +
                 text::counted(cursor_.length(), "move") + ". " +
                 marks_words(saved_.record.lineup));
  }

  Actions actions() override {
    // These look at the move on show, unless another is typed.
    const auto at_move = [this](void (*look)(Face&, const model::Record&, Argument)) -> Deed {
      return [this, look](Argument number) {
        look(face_, consult(face_, saved_),
             number.empty() ? std::to_string(cursor_.shown()) : number);
      };
    };
    Actions actions = stepping(cursor_, [this](int count) { show(count); });
    append(actions,
           {{{"v", "review"},
             {"review", "v", "[all]", "Review the game"},
             [this](Argument word) { open_review(face_, consult(face_, saved_), word); }},
            {{}, {"from", "", "N", "Play on after move N, in a new game"}, at_move(play_from)},
            {{},
             {"show", "w", "[N]", "Play out what comes of this move, or of move N"},
             at_move(show_move)},
            {{"a", "analysis"}, {"explore", "", "[N]", "Study this board"}, at_move(explore)},
            {{"c", "continue"},
             {.meaning = "Continue the game"},
             [this] { face_.take_up(saved_); },
             unless(!saved_.is_over(), "the game is over")},
            way_out("close", "Leave the replay", "You have left the replay.")});
    return actions;
  }

  const model::Record* record() const override { return &cursor_.record(); }
  std::string prompt() const override { return "Type next, back, review, from N or stop: "; }

  Scene scene() const override {
    Scene scene = scene_of(*record());
    scene.title = "Replay";
    if (!position().is_over()) {
      scene.headline =
          "Move " + std::to_string(cursor_.shown()) + " of " + std::to_string(cursor_.length());
    }
    return scene;
  }

 private:
  void show(int count) {
    cursor_.show(count);
    if (cursor_.shown() != count)
      return face_.narrate(count < 0 ? "This is the start." : "That was the last move.");
    face_.narrate(count == 0 ? "The start."
                             : "Move " + std::to_string(count) + ". " + last_move_words(*record()));
    face_.narrate_board(*record());
    if (position().is_over())
      face_.narrate(headline_words(position(), record()->lineup) + " " + ending_words(position()));
  }

  store::SavedGame saved_;
  model::Cursor cursor_;
};

/// It is played out by the key that asked for it, which then returns.
class ShownLine : public Activity {
 public:
  ShownLine(Face& face, play::LineRequest line)
      : Activity(face, line.record.game.rules()),
        start_(line.record.game.position()),
        cursor_(line.record, line.record.game.length()),
        rating_(face.profile.coached_rating(start_.rules())),
        task_(face.workers) {
    task_.start(
        [asked = std::move(line), own = rating_](const std::stop_token& stop, const auto& publish) {
          if (std::optional<Reason> reason = answer_to(asked, own, stop))
            publish(std::move(*reason));
        });
  }

  Actions actions() override {
    const bool returns = is_at_end();
    Actions actions = {{{"w enter space", returns ? "return" : "next", Need::Vital},
                        {"show", "w", "", "The next move, or at the end, return"},
                        [this, returns] { returns ? end() : show(cursor_.shown() + 1); }}};
    append(actions, stepping(cursor_, [this](int count) { show(count); }));
    // The first row is the footer's way forward.
    actions[2].button.label.clear();
    actions.push_back(way_out("return", "Return from the line", back_words));
    return actions;
  }

  const model::Record* record() const override { return &cursor_.record(); }
  bool is_busy() const override { return !reason_; }
  std::string prompt() const override {
    return "Press Enter for the next move, or type back or stop: ";
  }

  void answer(std::string_view line) override {
    if (!line.empty()) throw Error("a line is being shown; type stop to return from it");
    Activity::answer(line);
  }

  void update() override {
    if (reason_) return;
    reason_ = task_.take();
    if (!reason_) return;
    const std::span<const Move> moves = reason_->line;
    model::Record played = cursor_.whole();
    const int before = played.game.length();
    for (const Move move : moves) played.game.play(move);
    cursor_ = model::Cursor(played, before);
    // Nobody holds forty moves in mind, and Enter goes through them all.
    const std::size_t named = std::min<std::size_t>(moves.size(), 8);
    const std::size_t more = moves.size() - named;
    face_.narrate(promise() + ": " + spaced_moves(moves.first(named)) +
                  (more > 0 ? ", and " + std::to_string(more) + " more." : "."));
    show(1);
  }

  Scene scene() const override {
    Scene scene = bare_scene("Show me");
    const std::string move = std::exchange(scene.detail, "");
    scene.subtitle = reason_ ? promise() : "";
    scene.headline = reason_ ? step_words(position().is_over() ? scene.headline : move)
                             : "Looking for the line...";
    if (!reason_) return scene;
    scene.message = point();
    if (!scene.message.empty()) mark_reason(scene.board, *reason_, record()->lineup);
    const int length = record()->game.length();
    scene.table = table_of(start_, length - cursor_.shown(), reason_->line, record()->lineup);
    scene.table->shown = length;
    return scene;
  }

 private:
  static constexpr const char* back_words = "Back to where you were.";

  bool is_at_end() const { return reason_ && cursor_.shown() == cursor_.length(); }

  std::string promise() const {
    return cursor_.whole().game.position().is_over() ? "Best play to the end"
                                                     : "Likely play (an estimate)";
  }

  /// The idea of the line, if it has one. A distant one waits until the line has brought it in
  /// sight.
  std::string point() const {
    if (!reason_ || reason_->idea == Idea::None) return {};
    Reason rest = *reason_;
    rest.line.erase(rest.line.begin(), rest.line.begin() + cursor_.shown());
    rest.moment -= cursor_.shown();
    if (!is_usable(rest, rating_)) return {};
    return named_reason_words(start_, *reason_, names_of(record()->lineup));
  }

  std::string step_words(const std::string& move) const {
    if (cursor_.shown() == 0) return "Before the line.";
    return std::to_string(cursor_.shown()) + " of " + std::to_string(cursor_.length()) + ": " +
           move;
  }

  void show(int count) {
    cursor_.show(count);
    if (!face_.speaks()) return;
    if (!point().empty() && !std::exchange(has_told_reason_, true)) face_.say(point());
    face_.say(step_words(cursor_.shown() > 0 ? last_move_words(*record()) : ""));
    face_.narrate_board(*record());
    if (position().is_over())
      face_.say(
          sentences({headline_words(position(), record()->lineup), winning_words(position())}));
    if (is_at_end()) end(back_words);
  }

  Position start_;
  model::Cursor cursor_;  ///< Among the moves of the line.
  Rating rating_;
  std::optional<Reason> reason_;  ///< Its line is the one that is shown.
  play::Task<Reason> task_;
  bool has_told_reason_ = false;
};

}  // namespace

void open_replay(Face& face, store::SavedGame game) {
  face.open(std::make_unique<Replay>(face, std::move(game)));
}

void open_line(Face& face, play::LineRequest line) {
  face.open(std::make_unique<ShownLine>(face, std::move(line)));
}

}  // namespace connect4::ui
