// A game with the coach's verdict on every move. Both faces first ask for a better move than the
// turning point. The screen then steps through the verdicts, and line by line they are told at
// once.
#include <set>

#include "play/training.hpp"
#include "text/text.hpp"
#include "ui/activities/activity.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

class GameReview : public Activity {
 public:
  GameReview(Face& face, model::Record played, bool wants_all, bool is_invented)
      : Activity(face, played.game.rules()),
        reviewer_(face, std::move(played)),
        wants_all_(wants_all),
        is_invented_(is_invented) {
    subject = "Review";
    about =
        "It opens on the move that threw away the most, or on the winner's best. Chances are what "
        "a player of your rating scores from a position against this opponent; the graph draws "
        "them, and the grades follow them.";
    face.narrate("Reviewing " + text::counted(whole().game.length(), "move") + ".");
    if (whole().lineup.given > whole().opening_length()) {
      face.narrate("The first " + std::to_string(whole().lineup.given) +
                   " were loaded. If they came as a board, their order is invented.");
    }
  }

  Actions actions() override {
    const bool is_searching = reviewer_.is_searching();
    const std::string_view unfinished = unless(reviewer_.review(), "the review is not finished");
    const std::optional<int> best = reviewer_.moments().best;
    const std::optional<int> mistake = reviewer_.next_error();
    Actions actions;
    if (!face_.speaks()) {
      actions = stepping(
          reviewer_.cursor(), [this](int count) { step_to(count); },
          unless(!is_searching, "find the better move first"));
      // The arrows step even then. A better move is tried by its number.
      const auto by = [this](int moves) -> Deed {
        return [this, moves] { step_to(shown() + moves); };
      };
      const std::string_view is_idle = unless(is_searching, "there is no move to find");
      append(
          actions,
          {{{"←", "back", Need::Main}, {.meaning = "The move before"}, by(-1), is_idle},
           {{"→", "next", Need::Main}, {.meaning = "The move as it was played"}, by(1), is_idle}});
    }
    append(
        actions,
        {{{"t", "try", Need::Main},
          {.meaning = "Try to find a better move"},
          [this] { reviewer_.start_search(); },
          unless(reviewer_.is_error() && !is_searching, "there is nothing to try here")},
         {{"i", "hint", Need::Handy},
          {"hint", "i", "", "Where to look, and then the best move"},
          [this] { reviewer_.search()->ask_for_hint(); },
          unless(is_searching, "there is nothing to find here")},
         {{"s", "answer", Need::Vital},
          {.meaning = "Show the better move"},
          [this] { reveal(); },
          unless(reviewer_.search() ? is_searching : reviewer_.hides_better_move(),
                 "there is no answer to show")},
         {{"m", "next mistake"},
          {.meaning = "Go to the next mistake"},
          [this, mistake] { reviewer_.show(*mistake); },
          reviewer_.review() ? unless(mistake.has_value(), "nobody made a mistake") : unfinished},
         {{"b", "best moment", Need::Handy},
          {.meaning = "Go to the winner's best moment"},
          [this, best] { reviewer_.show(*best); },
          unless(best && best != shown(), "there is no other best moment")},
         {{"e", "exact"},
          {"exact", "e", "", "The verdict of perfect play"},
          [this] { show_exact(); },
          unfinished}});
    append(actions, ways_on());
    return actions;
  }

  const model::Record* record() const override { return &reviewer_.on_board(); }
  bool takes_moves() const override { return reviewer_.is_searching(); }
  void play(Move move) override { reviewer_.search()->attempt(move); }
  std::string prompt() const override { return drill_prompt; }
  void interrupt() override { end("The review is stopped."); }
  bool is_busy() const override {
    return is_concluding_ || reviewer_.search() == nullptr || reviewer_.search()->is_busy();
  }

  void update() override {
    const bool opens = reviewer_.update();
    play::Training* search = reviewer_.search();
    if (is_concluding_ || (opens && search == nullptr)) return conclude();
    if (opens) tell_opening();
    const auto step = search != nullptr ? search->update() : std::nullopt;
    if (!step) return;
    tell_step(*step, search->drill());
    if (!search->drill().is_solved()) return;
    face_.narrate("Solved! " + search_words(reviewer_));
    conclude();
  }

  Scene scene() const override {
    Scene scene = bare_scene("Review");
    reviewer_.search() != nullptr ? show_search(scene) : show_verdict(scene);
    scene.subtitle = whole().lineup.given > whole().opening_length()
                         ? "The first " + std::to_string(whole().lineup.given) + " were given"
                         : rules_words(rules());
    scene.caveat = is_invented_ ? "The order of moves is invented. " : "";
    scene.detail.clear();
    scene.table.emplace();
    scene.is_tall = true;
    if (reviewer_.review() != nullptr) show_grades(scene);
    return scene;
  }

  std::vector<Prompt> move_prompts() const override {
    std::vector<Prompt> prompts = Activity::move_prompts();
    std::erase_if(prompts, [](const Prompt& prompt) { return prompt.press == key::enter; });
    for (Prompt& prompt : prompts) {
      if (prompt.label == "aim") prompt = {"h l", "aim", {}, Need::Spare};
    }
    return prompts;
  }

 private:
  const model::Record& whole() const { return reviewer_.record(); }
  int shown() const { return reviewer_.shown(); }

  /// The actions that lead somewhere else.
  Actions ways_on() {
    const int on_board = shown() - (reviewer_.search() != nullptr ? 1 : 0);
    const std::optional<model::Habit> habit = reviewer_.habit(shown());
    return {
        {{"w", "show me", Need::Main},
         {"show", "w", "", "Play out what comes of the move"},
         [this] { open_line(face_, reviewer_.show_me()); },
         unless(shown() > 0, "no move has been played here")},
        {{"a", "analysis", Need::Handy},
         {.meaning = "Study this board"},
         [this, on_board] { open_study(face_, play::study_of(whole(), on_board)); }},
        {{"g", "practise", Need::Handy},
         {.meaning = "Practise this idea"},
         [this, habit] { open_drill(face_, face_.tutor.next_step(habit)); },
         unless(habit.has_value(), "this move has no lesson")},
        {{"c", "play on", Need::Handy},
         {.meaning = "Play on from here"},
         [this] { face_.start(play::branch_of(*record(), record()->game.length())); },
         unless(!position().is_over(), "the game is over here")},
        {{}, {"skip", "n", "", "Give up, and hear the verdicts"}, [this] { conclude(); }},
        {{"esc", "close", Need::Vital}, {"stop", "", "", "End the review"}, [this] { conclude(); }},
    };
  }

  void show_exact() {
    face_.speaks() ? face_.say(exact_words(reviewer_, shown(), false)) : reviewer_.toggle_exact();
  }

  // On the full screen.

  /// The first step only comes back from the better move to the game as it was played.
  void step_to(int count) {
    const bool goes_back = reviewer_.is_searching() && count < shown();
    reviewer_.show(reviewer_.search() != nullptr && !goes_back ? shown() : count);
  }

  void reveal() {
    reviewer_.reveal();
    // A narrow window cuts the comment short, and the answer is at its end.
    constexpr int roomy_width = 60;
    if (face_.window.width < roomy_width && !reviewer_.shows_exact())
      face_.tell({better_words(reviewer_, shown()), style::good});
  }

  void show_search(Scene& scene) const {
    scene.headline = "That is better.";
    scene.message = search_words(reviewer_);
    if (!reviewer_.is_searching()) return;
    scene.headline = moment_words(reviewer_, shown());
    if (scene.headline.empty()) scene.headline = "Move " + std::to_string(shown()) + ", once more.";
    if (reviewer_.shows_exact()) scene.message = exact_words(reviewer_, shown(), false);
    const model::Comment* comment = reviewer_.comment(shown());
    show_hand(scene);
    show_refutation(scene, *reviewer_.search());
    if (comment != nullptr && !face_.remark.reason && comment->against.idea != Idea::None)
      mark_line(scene.board, position(), comment->against, whole().lineup);
  }

  void show_verdict(Scene& scene) const {
    if (reviewer_.review() == nullptr) {
      scene.headline = "Reviewing: " + std::to_string(reviewer_.moves_done()) + " of " +
                       std::to_string(whole().game.length());
      return scene.message.clear();
    }
    scene.headline = "The start.";
    if (shown() == 0) return;
    const bool with_better = !reviewer_.hides_better_move();
    const std::string mover =
        std::to_string(shown()) + ". " + whole().lineup.name(reviewer_.mover(shown())) + ": ";
    if (reviewer_.shows_exact()) {
      scene.headline = mover + verdict_word(reviewer_.move(shown()).verdict);
      scene.message = exact_words(reviewer_, shown(), with_better);
      return;
    }
    scene.headline = moment_words(reviewer_, shown());
    if (scene.headline.empty()) scene.headline = mover + verdict_word(reviewer_.grade(shown()));
    scene.message = comment_words(reviewer_, shown(), with_better);
    if (const play::Moments& moments = reviewer_.moments();
        moments.best == shown() && moments.let_go)
      scene.message += " " + moment_words(reviewer_, *moments.let_go);
    const model::Comment* comment = reviewer_.comment(shown());
    if (comment != nullptr) show_comment(scene.board, *comment, with_better);
  }

  /// One line is drawn: what came of the move, or else the win that it made or missed.
  void show_comment(BoardView& board, const model::Comment& comment, bool with_better) const {
    const auto& [game, lineup] = std::tie(whole().game, whole().lineup);
    const Position before = game.position_after(shown() - 1);
    const std::optional<model::Habit> habit = reviewer_.habit(shown());
    const bool is_refuted = habit && comment.against.idea != Idea::None;
    const bool draws_better = with_better && comment.better.line.size() > 1 &&
                              (!is_refuted || habit == model::Habit::MissedWin);
    if (draws_better) {
      if (comment.better.line.front() != reviewer_.move(shown()).move)
        board = view_of(game, shown() - 1, lineup);
      return mark_line(board, before, comment.better, lineup);
    }
    if (with_better) mark_reason(board, comment.better, lineup);
    if (is_refuted) mark_line(board, before, comment.against, lineup);
  }

  /// The review at a glance: the moves with their grades, the graph, and each player's accuracy.
  void show_grades(Scene& scene) const {
    const auto& [game, lineup] = std::tie(whole().game, whole().lineup);
    scene.table = table_of(game.position_after(0), 0, game.moves(), lineup);
    scene.table->shown = shown();
    scene.graph = {.shown = shown(), .names = {scene.players[0].name, scene.players[1].name}};
    for (MoveTable::Entry& entry : scene.table->entries) {
      const Verdict grade = reviewer_.shows_exact() ? reviewer_.move(entry.number).verdict
                                                    : reviewer_.grade(entry.number);
      // A word on every move would hide the few that matter.
      if (model::is_error(grade)) entry.note = verdict_word(grade);
      entry.tone = Tone::Bad;
      const int chance = reviewer_.appraisal()->chances(entry.number - 1).played;
      scene.graph->chances.push_back(entry.seat == Seat::One ? chance : 100 - chance);
    }
    // With a move to find, the others would crowd a window of the usual size.
    if (reviewer_.is_searching() && face_.window.height < 30) scene.table->entries.clear();
    for (const Player player : {Player::First, Player::Second}) {
      if (lineup.is_bot(lineup.seat_of(player))) continue;
      PlayerCard& card = scene.players[index(lineup.colour_of(player))];
      card.short_supply = accuracy_words(reviewer_, player);
      card.supply = card.short_supply + " accuracy";
    }
  }

  // Line by line.

  void tell_opening() {
    has_told_opening_ = true;
    const Seat colour = record()->lineup.colour_of(position().to_move());
    face_.narrate(moment_words(reviewer_, shown()) + " You play " + mark_of(colour) + ".");
    face_.narrate_board(*record(), true);
    face_.narrate(search_words(reviewer_));
    face_.narrate("Or type skip, to hear the verdicts.");
  }

  /// In brief, nothing is said twice, and the other side's lesser errors are left out.
  void tell_verdicts() const {
    const play::Moments& moments = reviewer_.moments();
    std::set<int> told;
    if (!wants_all_ && has_told_opening_) {
      if (reviewer_.is_searching()) face_.say(better_words(reviewer_, shown()));
      told.insert(shown());
    }
    for (const std::optional<int> number : {moments.best, moments.let_go, moments.turning}) {
      if (!wants_all_ && number && told.insert(*number).second)
        face_.say(moment_words(reviewer_, *number) + " " + comment_words(reviewer_, *number, true));
    }
    for (int number = 1; number <= whole().game.length(); ++number) {
      const bool is_own_error =
          model::is_error(reviewer_.grade(number)) && reviewer_.is_own(number);
      if (told.contains(number) || (!wants_all_ && !is_own_error)) continue;
      face_.say(spoken_verdict(reviewer_, number) +
                (wants_all_ ? " " + exact_words(reviewer_, number, true) : ""));
    }
    if (!reviewer_.next_error()) face_.say("Nobody made a mistake.");
  }

  void conclude() {
    is_concluding_ = face_.speaks();
    if (!is_concluding_ || !reviewer_.has_every_reason()) return;
    tell_verdicts();
    const model::Lineup& lineup = whole().lineup;
    for (const Seat seat : model::seats) {
      if (lineup.is_bot(seat)) continue;
      face_.say(
          (is_you(lineup, seat) ? "Your accuracy: " : "Accuracy of " + lineup.name(seat) + ": ") +
          accuracy_words(reviewer_, lineup.player_in(seat)) + ".");
    }
    if (!wants_all_) face_.say("For every move, with its exact verdict, type review all.");
    if (const std::optional<int> number = reviewer_.moments().lesson) {
      face_.say("To play out a mistake, type show and its number, as show " +
                std::to_string(*number) + ".");
      if (const auto habit = reviewer_.habit(*number)) face_.say(train_words(*habit));
    }
    face_.say("To study the board after move N, type explore N.");
    end("To play on after move N, in a new game, type from N.");
  }

  play::Reviewer reviewer_;
  bool wants_all_;
  bool is_invented_;
  bool has_told_opening_ = false;
  bool is_concluding_ = false;  ///< The verdicts wait for their reasons.
};

}  // namespace

void open_review(Face& face, model::Record record, Argument word, bool is_invented) {
  if (!word.empty() && text::lower(word) != "all") throw Error("type review, or review all");
  face.open(std::make_unique<GameReview>(face, std::move(record), !word.empty(), is_invented));
}

}  // namespace connect4::ui
