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
            {{"esc", "close", Need::Vital}, {"stop", "", "", "Leave the replay"}, [this] {
               end("You have left the replay.");
             }}});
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
      : Activity(face, line.record.game.rules()), line_(face, std::move(line)) {}

  Actions actions() override {
    const bool returns = is_at_end();
    Actions actions = {{{"w enter space", returns ? "return" : "next", Need::Vital},
                        {"show", "w", "", "The next move, or at the end, return"},
                        [this, returns] { returns ? end() : show(cursor().shown() + 1); }}};
    append(actions, stepping(cursor(), [this](int count) { show(count); }));
    // The first row is the footer's way forward.
    actions[2].button.label.clear();
    actions.push_back({{"esc", "return", Need::Vital},
                       {"stop", "", "", "Return from the line"},
                       [this] { go_back(); }});
    return actions;
  }

  const model::Record* record() const override { return &cursor().record(); }
  bool is_busy() const override { return !line_.reason(); }
  std::string prompt() const override {
    return "Press Enter for the next move, or type back or stop: ";
  }

  void answer(std::string_view line) override {
    if (!line.empty()) throw Error("a line is being shown; type stop to return from it");
    Activity::answer(line);
  }

  void update() override {
    if (!line_.update()) return;
    // Nobody holds forty moves in mind, and Enter goes through them all.
    const std::span<const Move> moves = line_.reason()->line;
    const std::size_t named = std::min<std::size_t>(moves.size(), 8);
    const std::size_t more = moves.size() - named;
    face_.narrate(promise_words(line_) + ": " + spaced_moves(moves.first(named)) +
                  (more > 0 ? ", and " + std::to_string(more) + " more." : "."));
    show(1);
  }

  Scene scene() const override {
    Scene scene = scene_of(*record());
    scene.title = "Show me";
    for (PlayerCard& card : scene.players) card.score.clear();
    if (const std::optional<Reason>& reason = line_.reason()) {
      scene.subtitle = promise_words(line_);
      scene.headline = step_words(position().is_over() ? scene.headline : scene.detail);
      scene.message = point_words(line_);
      if (line_.tells_reason()) mark_reason(scene.board, *reason, record()->lineup);
      const int length = record()->game.length();
      scene.table =
          table_of(line_.start(), length - cursor().shown(), reason->line, record()->lineup);
      scene.table->shown = length;
    } else {
      scene.subtitle.clear();
      scene.headline = "Looking for the line...";
    }
    scene.detail.clear();
    scene.moves.clear();
    return scene;
  }

 private:
  const model::Cursor& cursor() const { return line_.cursor(); }
  bool is_at_end() const { return line_.reason() && cursor().shown() == cursor().length(); }
  void go_back() { end("Back to where you were."); }

  std::string step_words(const std::string& move) const {
    if (cursor().shown() == 0) return "Before the line.";
    return std::to_string(cursor().shown()) + " of " + std::to_string(cursor().length()) + ": " +
           move;
  }

  void show(int count) {
    line_.show(count);
    if (!face_.speaks()) return;
    if (line_.tells_reason() && !std::exchange(has_told_reason_, true))
      face_.say(point_words(line_));
    face_.say(step_words(cursor().shown() > 0 ? last_move_words(*record()) : ""));
    face_.narrate_board(*record());
    if (position().is_over()) {
      const std::string result = headline_words(position(), record()->lineup);
      face_.say(std::string(text::trim(result + " " + winning_words(position()))));
    }
    if (is_at_end()) go_back();
  }

  play::Demonstration line_;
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
