#include "ui/lines/study_talk.hpp"

#include "store/values.hpp"
#include "text/words.hpp"
#include "ui/lines/arrange_talk.hpp"
#include "ui/lines/show_talk.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/drill_words.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/study_words.hpp"

namespace connect4::ui {

std::span<const Usage> StudyTalk::all_usages() {
  static constexpr auto all = std::to_array<Usage>({
      {"back", "u", "", "The move before; a different move then starts a side line"},
      {"next", "r", "", "The next move of the line"},
      {"move", "", "N", "Go to that move of the line"},
      {"fill", "f", "", "Fill the board at random, during a set-up"},
      {"lines", "", "", "List the lines"},
      {"line", "", "N", "Follow that line; 1 is the main one"},
      {"promote", "", "", "Make this line the main one"},
      {"prune", "", "", "Delete this side line"},
      {"analyse", "a", "", "Analysis of each position on or off"},
      {"hint", "i", "", "The best move, and why"},
      {"show", "w", "[MOVE]", "Play out the best line, or what comes of a move"},
      {"setup", "e", "", "Set up a position"},
      {"play", "", "", "Play on from here against the bot"},
      {"share", "y", "[FORM]", "The game as moves, diagram, emoji or link"},
      {"new", "n", "", "A new study"},
      {"studies", "", "", "List the saved studies"},
      {"open", "", "N", "Open a saved study"},
      {"delete", "", "N", "Delete a saved study"},
      {"stop", "", "", "Leave the study"},
  });
  return all;
}

StudyTalk::StudyTalk(LineSession& session, model::SavedStudy study)
    : Talk(session), study_board_(session, std::move(study)) {
  say("Study: " + study_words(study_board_.study()) + ". " +
      marks_words(study_board_.record().lineup) +
      (study_board_.id().empty() ? "" : " It is as you left it; type new for another.") +
      " Type analyse to stop the verdicts, or ? for help.");
}

std::string StudyTalk::prompt() const {
  return std::string(study_board_.is_unsaved() ? "Not saved. " : "") +
         (study_board_.position().is_over() ? "Type back, share or stop: "
                                            : "Type a move, back, play or stop: ");
}

bool StudyTalk::offers(const Usage& usage) const {
  const std::string_view name = usage.name;
  if (name == "fill") return study_board_.position().in_setup();
  if (name == "lines" || name == "line") return study().lines().size() > 1;
  if (name == "promote" || name == "prune") return study().line() > 0;
  // The list of studies tells of these.
  return name != "open" && name != "delete";
}

void StudyTalk::describe() {
  const model::Record& shown = study_board_.record();
  const Position position = study_board_.position();
  const bool is_new = !std::exchange(described_, position);
  owes_analysis_ = true;
  const int length = shown.game.length();
  say(line_words(study()) + ". " +
      (length == study().given()
           ? "The start."
           : "Move " + std::to_string(length) + ": " + last_move_words(shown)));
  if (length == 0) say(start_words(position.rules()));
  is_new ? session().present_board(shown) : session().show_board(shown);
  say(headline_words(position, shown.lineup));
  say(std::string(position.instruction()));
  say(fork_words(study()));
}

void StudyTalk::update() {
  if (described_ != study_board_.position()) describe();
  if (const auto advice = study_board_.update()) say(advice_words(*advice, study_board_.record()));
  if (study_board_.is_busy() || !std::exchange(owes_analysis_, false) ||
      study_board_.analysis() == nullptr)
    return;
  for (const Assessment& assessment : *study_board_.analysis()) say(analysis_words(assessment));
}

void StudyTalk::list_lines() const {
  for (std::size_t line = 0; line < study().lines().size(); ++line) {
    const int fork = line == 0 ? study().given() : study().fork_of(line);
    const std::string moves = spaced_moves(std::span(study().lines()[line]).subspan(fork));
    say("Line " + std::to_string(line + 1) + (line == 0 ? ", the main one" : "") + ", from move " +
        std::to_string(fork + 1) + ": " + (moves.empty() ? "no moves" : moves) + ".");
  }
}

void StudyTalk::list_studies() const {
  int number = 0;
  for (const model::SavedStudy& saved : session().profile.studies.list()) {
    say(std::to_string(++number) + ": " + study_words(saved.study) + ".");
  }
  say(number == 0 ? "None yet. A study is saved once you play in it."
                  : "Type open or delete, and its number.");
}

model::SavedStudy StudyTalk::numbered(std::string_view number) const {
  const std::vector<model::SavedStudy> studies = session().profile.studies.list();
  if (studies.empty()) throw Error("there are no saved studies");
  return studies[store::read_number<std::size_t>(number, 1, studies.size()) - 1];
}

bool StudyTalk::travel(std::string_view name, std::string_view argument) {
  const int length = study().game().length();
  const int last = length + static_cast<int>(study().game().undone_moves().size());
  if (name == "back") {
    if (length == study().given()) throw Error("this is the start");
    study_board_.go_to(length - 1);
  } else if (name == "next") {
    if (length == last) throw Error("this is the end of the line");
    study_board_.go_to(length + 1);
  } else if (name == "move") {
    study_board_.go_to(store::read_number(argument, study().given(), last));
  } else if (name == "line") {
    study_board_.follow(store::read_number<std::size_t>(argument, 1, study().lines().size()) - 1);
  } else if (name == "fill") {
    study_board_.fill();
  } else if (name == "prune") {
    study_board_.remove_line();
  } else if (name == "new") {
    study_board_.open({.study = model::Study(Game(session().profile.settings.rules()))});
  } else if (name == "open") {
    study_board_.open(numbered(argument));
    described_.reset();
  } else {
    return false;
  }
  return true;
}

std::unique_ptr<Talk> StudyTalk::obey(std::string_view name, std::string_view argument) {
  if (travel(name, argument)) describe();
  if (name == "lines") list_lines();
  if (name == "studies") list_studies();
  if (name == "hint") study_board_.ask_for_hint();
  if (name == "play") study_board_.play_on();
  if (name == "stop") leave("You have left the study.");
  if (name == "promote") {
    study_board_.make_main();
    say("This is now the main line.");
  }
  if (name == "delete") {
    const model::SavedStudy doomed = numbered(argument);
    study_board_.discard(doomed.id);
    say("Deleted: " + study_words(doomed.study) + ".");
  }
  if (name == "analyse") {
    study_board_.toggle_analysis();
    owes_analysis_ = true;
    say(study_board_.analysis() != nullptr ? "Analysis is on." : "Analysis is off.");
  }
  if (name == "share") {
    const std::vector<std::string> forms(share_form_names.begin(), share_form_names.end());
    const std::size_t form = argument.empty() ? 0 : store::read_choice(argument, forms, "form");
    const std::string shared = shared_text(study().game(), static_cast<ShareForm>(form));
    say(shared.empty() ? "No moves yet." : shared);
  }
  if (name == "setup") return std::make_unique<ArrangeTalk>(session(), study_board_);
  if (name != "show") return nullptr;
  const Position position = study_board_.position();
  play::LineRequest question{study_board_.record()};
  if (!argument.empty()) question.move = typed_move(text::lower(argument), position);
  if (position.is_over()) throw Error("the game is over here; go back a move first");
  if (const auto objection = question.move ? position.objection(*question.move) : std::nullopt) {
    throw IllegalMove(*objection);
  }
  return std::make_unique<ShowTalk>(session(), question);
}

void StudyTalk::answer(const std::string& typed) {
  if (typed == "undo" || typed == "redo") {
    obey(typed == "undo" ? "back" : "next", {});
  } else if (!typed.empty()) {
    study_board_.play(typed_move(typed, study_board_.position()));
  }
}

}  // namespace connect4::ui
