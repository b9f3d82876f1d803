// The study board: both sides are played here, in a tree of lines.
#include "play/match.hpp"
#include "play/training.hpp"
#include "store/values.hpp"
#include "text/text.hpp"
#include "ui/activities/activity.hpp"
#include "ui/pages/pages.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

class Study : public Activity {
 public:
  Study(Face& face, model::SavedStudy saved)
      : Activity(face, saved.study.game().rules()), board_(face, std::move(saved)) {
    // With a game beneath it, a new game takes the place of both.
    outlasts_games = face.table() == nullptr;
    subject = "Study board";
    about =
        "Play both sides. Go back and play another move to start a side line. Paste a game or a "
        "board at any time, or play on against the bot.";
    const bool is_kept = !board_.id().empty();
    if (is_kept && !face.speaks()) face.say("As you left it. Press n for a new study.");
    face.narrate("Study: " + study_words(study()) + ". " + marks_words(board_.record().lineup) +
                 (is_kept ? " It is as you left it; type new for another." : "") +
                 " Type analyse to stop the verdicts, or ? for help.");
  }

  Actions actions() override {
    Actions all = travel_actions();
    append(all, line_actions());
    append(all, other_actions());
    return all;
  }

  const model::Record* record() const override { return &board_.record(); }
  bool takes_moves() const override { return true; }
  void play(Move move) override { board_.play(move); }
  bool is_busy() const override { return board_.is_busy(); }
  void interrupt() override { board_.interrupt(); }

  std::string prompt() const override {
    return std::string(board_.can_restore() ? "Undo brings it back. " : "") +
           (position().is_over() ? "Type back, share or stop: "
                                 : "Type a move, back, play or stop: ");
  }

  void answer(std::string_view line) override {
    const std::string word = text::lower(line);
    if (word == "undo" && board_.can_restore())
      return face_.say("Brought back: " + study_words(board_.restore()) + ".");
    if (word == "undo") return board_.step_back();
    word == "redo" ? step_forward() : Activity::answer(line);
  }

  void take(const Event& event) override {
    // Even an arrow clears the remark, which hides the analysis of the chosen column.
    if (!is_pointer_move(event)) face_.remark = {};
    const auto* paste = std::get_if<Paste>(&event);
    if (paste == nullptr) return Activity::take(event);
    board_.open_and_keep(play::study_of(play::read_pasted(paste->text, rules())));
  }

  void update() override {
    if (described_ != place()) describe();
    if (const std::optional<play::Advice> advice = board_.update()) advise(*advice);
    if (is_busy() || !std::exchange(owes_analysis_, false) || board_.analysis() == nullptr) return;
    for (const Assessment& assessment : *board_.analysis())
      face_.narrate(analysis_words(position(), assessment));
  }

  Scene scene() const override {
    const model::Lineup& lineup = record()->lineup;
    Scene scene = bare_scene("Study: " + rules_words(rules()));
    // The order of a set-up's discs is invented, so none of them is the last move.
    if (length() == study().given() && study().given() > 0 && !position().is_over()) {
      scene.board = view_of(position(), lineup);
      scene.detail.clear();
    }
    scene.subtitle = line_words(study());
    scene.table = move_table();
    if (position().is_over()) return scene;
    const std::string advice = hand.advice(position());
    scene.message = advice.empty() ? fork_words(study()) : advice;
    show_hand(scene);
    if (const Analysis* analysis = board_.analysis())
      show_analysis(scene, position(), lineup, *analysis, hand.chosen(position()));
    if (face_.remark.reason) scene.detail.clear();
    return scene;
  }

  std::vector<Prompt> move_prompts() const override {
    std::vector<Prompt> prompts = Activity::move_prompts();
    // Whoever studies knows how to drop a disc.
    for (Prompt& prompt : prompts) {
      if (prompt.need != Need::Vital)
        prompt.need = prompt.need == Need::Main ? Need::Usual : Need::Spare;
    }
    return prompts;
  }

 private:
  const model::Study& study() const { return board_.study(); }
  int length() const { return study().game().length(); }
  int moves_ahead() const { return static_cast<int>(study().game().undone_moves().size()); }
  std::pair<Position, std::size_t> place() const { return {position(), study().line()}; }

  Actions travel_actions() {
    return {
        {{"f", "fill", Need::Main},
         {"fill", "f", "", "Fill the board at random"},
         [this] { board_.fill(); },
         unless(position().in_setup(), "there is nothing to fill")},
        {{"u backspace", "back", Need::Main},
         {"back", "u", "", "The move before"},
         [this] { board_.step_back(); }},
        {{"r", "forward", Need::Main},
         {"next", "r", "", "The next move of the line"},
         [this] { step_forward(); },
         unless(moves_ahead() > 0, "this is the end of the line")},
        {{"pgup", "start", Need::Spare}, {.meaning = "To the start"}, [this] { board_.go_to(0); }},
        {{"pgdn", "end", Need::Spare},
         {.meaning = "To the end"},
         [this] { board_.go_to(max_moves); }},
        {{},
         {"move", "", "N", "Go to that move of the line"},
         [this](Argument number) {
           board_.go_to(store::read_number(number, study().given(), length() + moves_ahead()));
         }},
    };
  }

  Actions line_actions() {
    const std::size_t lines = study().lines().size();
    const std::string_view is_main = unless(study().line() > 0, "this is the main line");
    const auto follow = [this, lines](Argument number) {
      board_.follow(store::read_number<std::size_t>(number, 1, lines) - 1);
    };
    // Help is read aloud, so it leaves out what works but is of no use yet.
    return {
        {{}, {"lines", "", "", "List the lines"}, [this] { list_lines(); }, {}, lines > 1},
        {{}, {"line", "", "N", "Follow that line; 1 is the main one"}, follow, {}, lines > 1},
        {{"s", "next line", Need::Main},
         {.meaning = "Follow the next line"},
         [this, lines] { board_.follow((study().line() + 1) % lines); },
         unless(lines > 1, "there is no other line")},
        {{"m", "main line", Need::Handy},
         {.meaning = "Follow the main line"},
         [this] { board_.follow(0); },
         is_main},
        {{"t", "make main", Need::Spare},
         {"promote", "", "", "Make this the main line"},
         [this] { promote(); },
         is_main},
        {{"x", "delete line", Need::Spare},
         {"prune", "", "", "Delete this side line"},
         [this] { prune(); },
         is_main},
    };
  }

  Actions other_actions() {
    const std::string_view is_over =
        unless(!position().is_over(), "the game is over here; go back a move first");
    const auto of_saved = [this](std::string_view word) -> Deed {
      return [this, word](Argument number) { face_.choose(saved_studies(), word, number); };
    };
    return {
        {{"a", "analysis", Need::Spare},
         {"analyse", "a", "", "Analysis on or off"},
         [this] { toggle_analysis(); }},
        {{"n", "new study", Need::Spare},
         {"new", "n", "", "A new study"},
         [this] { open({.study = model::Study(Game(face_.profile.settings.rules()))}); }},
        {{"o", "open", Need::Handy},
         {"studies", "", "", "The saved studies"},
         [this] { face_.open(saved_studies()); }},
        // The list of studies tells of these two.
        {{}, {"open", "", "N", "Open a saved study"}, of_saved("open"), {}, false},
        {{}, {"delete", "", "N", "Delete a saved study"}, of_saved("delete"), {}, false},
        {{"i", "hint", Need::Handy},
         {"hint", "i", "", "The best move, and why"},
         [this] { board_.ask_for_hint(); },
         is_over},
        {{"w", "show me", board_.has_hinted() ? Need::Main : Need::Spare},
         {"show", "w", "[MOVE]", "Play out the best line"},
         [this](Argument move) { show_line(move); },
         is_over},
        {{"e", "set up"},
         {"setup", "e", "", "Set up a position"},
         [this] { open_set_up(face_, board_); }},
        {{"y", "share"},
         {"share", "y", "[FORM]", "Share as moves, diagram, emoji or link"},
         [this](Argument form) { share(face_, study().game(), form); }},
        {{"c", "play on", Need::Main},
         {"play", "", "", "Play on against the bot"},
         [this] { board_.play_on(); },
         is_over},
        way_out("close", "Leave the study", "You have left the study."),
    };
  }

  PageSource saved_studies() {
    return studies_page(face_, board_, [this](const model::SavedStudy& saved) { open(saved); });
  }

  void open(model::SavedStudy saved) {
    board_.open(std::move(saved));
    described_.reset();
  }

  void step_forward() {
    if (moves_ahead() == 0) throw Error("this is the end of the line");
    board_.go_to(length() + 1);
  }

  void toggle_analysis() {
    board_.toggle_analysis();
    owes_analysis_ = true;
    face_.narrate(board_.analysis() != nullptr ? "Analysis is on." : "Analysis is off.");
  }

  void show_line(Argument move) {
    play::LineRequest line{*record()};
    if (!move.empty()) {
      line.move = typed_move(move, position());
      if (const auto objection = position().objection(*line.move)) throw IllegalMove(*objection);
    }
    open_line(face_, line);
  }

  // After these two, the numbers that were heard are no longer those of the lines.
  void promote() {
    board_.make_main();
    described_ = place();
    face_.narrate("This is now the main line.");
    if (has_listed_lines_) list_lines();
  }

  void prune() {
    if (!face_.speaks() && !face_.is_confirmed("Press x again to delete this line.")) return;
    board_.remove_line();
    describe();
    if (has_listed_lines_) list_lines();
  }

  void list_lines() {
    has_listed_lines_ = true;
    for (std::size_t line = 0; line < study().lines().size(); ++line) {
      const int fork = line == 0 ? study().given() : study().fork_of(line);
      const std::string moves = spaced_moves(std::span(study().lines()[line]).subspan(fork));
      face_.say("Line " + std::to_string(line + 1) + (line == 0 ? ", the main one" : "") +
                ", from move " + std::to_string(fork + 1) + ": " +
                (moves.empty() ? "no moves" : moves) + ".");
    }
  }

  void describe() {
    const bool is_new = !std::exchange(described_, place());
    owes_analysis_ = true;
    face_.narrate(line_words(study()) + ". " +
                  (length() == study().given()
                       ? "The start."
                       : "Move " + std::to_string(length()) + ": " + last_move_words(*record())));
    if (length() == 0) face_.narrate(start_words(rules()));
    face_.narrate_board(*record(), is_new);
    face_.narrate(headline_words(position(), record()->lineup));
    face_.narrate(std::string(position().instruction()));
    face_.narrate(fork_words(study()));
  }

  /// The line that is being followed, with the other lines' moves where they leave it.
  MoveTable move_table() const {
    const model::Study::Line& line = study().lines()[study().line()];
    const int given = study().given();
    MoveTable table = table_of(study().game().position_after(given), given,
                               std::span(line).subspan(given), record()->lineup);
    table.shown = length();
    for (MoveTable::Entry& entry : table.entries) {
      for (const Move move : study().moves_after(entry.number - 1)) {
        if (to_string(move) != entry.move)
          entry.note += (entry.note.empty() ? "or " : " ") + to_string(move);
      }
      entry.tone = Tone::Faint;
    }
    return table;
  }

  play::StudyBoard board_;
  std::optional<std::pair<Position, std::size_t>> described_;  ///< With its line.
  bool has_listed_lines_ = false;
  bool owes_analysis_ = false;
};

}  // namespace

void open_study(Face& face, model::SavedStudy study) {
  face.open(std::make_unique<Study>(face, std::move(study)));
}

}  // namespace connect4::ui
