#include "ui/activities/activity.hpp"

#include "play/match.hpp"
#include "play/training.hpp"
#include "store/values.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {

void Activity::answer(std::string_view line) {
  if (takes_moves() && !line.empty()) return play(typed_move(line, position()));
  if (!line.empty()) throw Error(text::quote(line) + " is not a command here; type ? for help");
  const Actions all = actions();
  const Action* enter = action_for(all, key::enter);
  if (enter != nullptr && enter->objection.empty()) enter->run({});
}

std::string Activity::guide() const {
  return takes_moves() ? moves_guide(rules()) : "";
}

void Activity::take(const Event& event) {
  const auto move = takes_moves() ? hand.handle(event, position(), face_.window) : std::nullopt;
  if (!move) return;
  hand.aim(*move, rules());
  play(*move);
}

std::vector<Prompt> Activity::move_prompts() const {
  return takes_moves() ? hand.prompts(position()) : std::vector<Prompt>();
}

Action Activity::way_out(const char* label, std::string_view meaning, const char* parting) {
  return {
      {"esc", label, Need::Vital}, {"stop", "", "", meaning}, [this, parting] { end(parting); }};
}

Scene Activity::bare_scene(std::string title) const {
  Scene scene = scene_of(*record());
  scene.title = std::move(title);
  scene.moves.clear();
  for (PlayerCard& card : scene.players) card.score.clear();
  return scene;
}

void Activity::show_hand(Scene& scene) const {
  hand.show_selection(scene.board);
  hand.show_disc(scene.board, position(), record()->lineup.colour_of(position().to_move()));
}

void Activity::show_refutation(Scene& scene, const play::Training& training) const {
  const std::optional<Reason>& reason = face_.remark.reason;
  if (training.has_refused() && reason && !reason->cells.empty())
    mark_line(scene.board, position(), *reason, record()->lineup);
}

void Activity::advise(const play::Advice& advice) {
  if (!advice.nudge) hand.aim(advice.hint.best.move, rules());
  face_.tell({advice_words(advice, position(), record()->lineup), style::good, advice.reason});
}

void Activity::tell_step(const play::Training::Step& step, const play::Drill& drill) {
  if (const auto* wrong = std::get_if<play::Training::Wrong>(&step)) {
    Remark remark{wrong_move_words(*wrong, drill), style::alert, wrong->refutation};
    // The slower win's threats are no refutation.
    if (wrong->assessment.prospect.standing == Standing::Win) remark.reason->cells.clear();
    face_.tell(remark);
  } else if (const auto* advice = std::get_if<play::Advice>(&step)) {
    advise(*advice);
    if (advice->nudge) return;
  } else {
    return face_.narrate(last_move_words(drill.record()));
  }
  face_.narrate("Type show to see it played out.");
}

Actions stepping(const model::Cursor& cursor, const std::function<void(int)>& show,
                 std::string_view objection) {
  const auto by = [&cursor, show](int moves) -> Deed {
    return [&cursor, show, moves] { show(cursor.shown() + moves); };
  };
  const auto go_to = [&cursor, show](Argument number) {
    show(store::read_number(number, 0, cursor.length()));
  };
  Actions actions = {
      {{"← h ↑ k shift-tab", "back", Need::Main}, {"back", "b", "", "The move before"}, by(-1)},
      {{"→ l enter space ↓ j tab", "next", Need::Vital},
       {"next", "n", "", "The next move; Enter does the same"},
       by(1)},
      {{"end", "finish", Need::Spare}, {.meaning = "The last move"}, by(max_moves)},
      {{"home"}, {}, by(-max_moves)},
      {{"pgup"}, {}, by(-10)},
      {{"pgdn"}, {}, by(10)},
      {{}, {"move", "", "N", "Go to that move"}, go_to}};
  for (Action& action : actions) action.objection = objection;
  return actions;
}

void show_move(Face& face, const model::Record& record, Argument number) {
  const int length = record.game.length();
  if (length == 0) throw Error("no move has been played");
  open_line(face, play::question_about(record, store::read_number(number, 1, length), true));
}

void explore(Face& face, const model::Record& record, Argument number) {
  const int length = record.game.length();
  const int count = number.empty() ? length : store::read_number(number, 0, length);
  open_study(face, play::study_of(record, count));
}

void play_from(Face& face, const model::Record& record, Argument number) {
  const int count = store::read_number(number, 0, record.game.length());
  const model::Record branch = play::branch_of(record, count);
  if (branch.game.position().is_over())
    throw Error("the game is over after move " + std::to_string(count) + "; choose an earlier one");
  face.start(branch);
}

const model::Record& consult(Face& face, store::SavedGame& game) {
  if (!face.allow_review(game))
    throw Error("a game against a friend can be reviewed once it has ended");
  return game.record;
}

}  // namespace connect4::ui
