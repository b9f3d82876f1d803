// The exercises of one chapter of puzzles or lessons.
#include "connect4/notation.hpp"
#include "ui/activities/activity.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

class Exercises : public Activity {
 public:
  Exercises(Face& face, model::Chapter chapter, std::string sequel)
      : Activity(face, chapter.exercises.at(0).rules),
        training_(face, std::move(chapter)),
        sequel_(std::move(sequel)) {
    if (!face.speaks()) return;
    // A variant's lesson may be the first that is heard of its moves.
    const Rules& rules = drill().game().rules();
    if (rules != Rules()) face.say(training_.chapter().description + " " + moves_guide(rules));
    if (training_.example()) tell_example();
    introduce();
  }

  Actions actions() override {
    const bool is_solved = drill().is_solved();
    const std::string_view watch_first =
        unless(!training_.example(), "this is an example; press enter to go on");
    const auto unless_so = [watch_first](bool is_allowed, std::string_view objection) {
      return watch_first.empty() ? unless(is_allowed, objection) : watch_first;
    };
    const std::string_view solved = unless_so(!is_solved, "this one is solved");
    const std::size_t number = training_.number();
    return {
        {{"enter space w", "next", Need::Vital},
         {.meaning = "The next move of the example"},
         [this] {
           if (!training_.continue_example()) training_.begin(0);
         },
         unless(!watch_first.empty(), "the example is over")},
        {{"enter space n", "next", Need::Vital},
         {.meaning = "The next exercise"},
         [this] { go_on(); },
         unless_so(is_solved, "solve this one first, or skip it")},
        {{"i", "hint", Need::Main},
         {"hint", "i", "", "Where to look, and then the best move"},
         [this] { training_.ask_for_hint(); },
         solved},
        {{"w", "show me", training_.has_advised() ? Need::Vital : Need::Spare},
         {"show", "w", "", "Play out what comes of a wrong move, or else the best line"},
         [this] { open_line(face_, training_.show_me()); },
         solved},
        {{"n", "skip"},
         {"skip", "n", "", "Skip to the next exercise"},
         [this] { go_on(); },
         unless(!is_solved, "this one is solved")},
        {{"b", "previous", Need::Spare},
         {.meaning = "The exercise before"},
         [this, number] { number > 0 ? training_.begin(number - 1) : training_.begin_example(); },
         unless_so(number > 0 || training_.chapter().example, "this is the first exercise")},
        {{"u", "again", Need::Handy},
         {.meaning = "Start this one again"},
         [this, number] { training_.begin(number); },
         watch_first},
        way_out("list", "Leave the exercises", "You have left the exercises."),
    };
  }

  const model::Record* record() const override {
    return training_.example() ? &*training_.example() : &drill().record();
  }
  bool takes_moves() const override { return !drill().is_solved() && !training_.example(); }
  void play(Move move) override { training_.attempt(move); }
  bool is_busy() const override { return training_.is_busy(); }
  std::string prompt() const override { return drill_prompt; }

  void update() override {
    const std::optional<play::Training::Step> step = training_.update(is_falling);
    if (!step) return;
    tell_step(*step, drill());
    if (!face_.speaks() || !std::holds_alternative<play::Training::Played>(*step)) return;
    if (drill().is_solved()) {
      face_.say(sentences({"Solved!", task_words(drill())}));
      go_on();
    } else if (drill().learner_to_move()) {
      face_.narrate_board(drill().record());
      face_.say(task_words(drill()));
    }
  }

  Scene scene() const override {
    Scene scene = bare_scene(training_.chapter().title);
    for (PlayerCard& card : scene.players)
      card = {.name = card.name, .to_move = card.to_move && takes_moves()};
    if (training_.example()) return example_scene(scene);
    scene.subtitle =
        place() + (face_.profile.progress.has(drill().exercise().id) ? ", solved" : "");
    scene.headline = drill().is_solved() ? "Solved!" : "";
    scene.message = task_words(drill());
    scene.detail = face_.remark.words.empty() ? "" : task_words(drill());
    drill().learner_to_move() ? show_hand(scene) : hand.show_selection(scene.board);
    show_refutation(scene, training_);
    return scene;
  }

 private:
  const play::Drill& drill() const { return training_.drill(); }

  std::string place() const {
    return std::to_string(training_.number() + 1) + " of " +
           std::to_string(training_.chapter().exercises.size());
  }

  void go_on() {
    if (training_.example()) return training_.begin(0);
    training_.begin_next() ? introduce() : end("That ends the chapter." + sequel_);
  }

  Scene example_scene(Scene scene) const {
    scene.subtitle = "An example";
    if (!position().is_over()) scene.headline = "Watch first.";
    scene.message = training_.chapter().example->words;
    const bool has_begun = to_string(record()->game) != training_.chapter().example->moves;
    scene.detail = has_begun ? last_move_words(*record()) : "Press enter for each move.";
    return scene;
  }

  /// Line by line it is told all at once.
  void tell_example() {
    const model::Record& example = *training_.example();
    face_.say(training_.chapter().title + ": an example first. You play " + mark_of(Seat::One) +
              ".");
    face_.narrate_board(example, true);
    face_.say(training_.chapter().example->words);
    while (training_.continue_example()) face_.say(last_move_words(example));
    face_.narrate_board(example);
    const Position end = example.game.position();
    if (end.is_over()) face_.say(headline_words(end, example.lineup));
    face_.say("Now try it yourself.");
    training_.begin(0);
  }

  void introduce() {
    const model::Chapter& chapter = training_.chapter();
    const Seat colour = drill().record().lineup.colour_of(drill().game().position().to_move());
    face_.narrate(chapter.title + (chapter.exercises.size() > 1 ? ", " + place() : "") +
                  ". You play " + mark_of(colour) + ".");
    face_.narrate_board(drill().record(), true);
    face_.narrate(task_words(drill()));
  }

  play::Training training_;
  std::string sequel_;
};

}  // namespace

void open_drill(Face& face, model::Chapter chapter, std::string sequel) {
  face.open(std::make_unique<Exercises>(face, std::move(chapter), std::move(sequel)));
}

}  // namespace connect4::ui
