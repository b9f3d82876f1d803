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

using play::Request;

StudyTalk::StudyTalk(LineSession& session, model::SavedStudy study)
    : ActivityTalk(session, play::StudyBoard::all_actions()),
      study_board_(session, std::move(study)) {
  say("Study: " + study_words(study_board_.study()) + ". " +
      marks_words(study_board_.record().lineup) +
      (study_board_.id().empty() ? "" : " It is as you left it; type new for another.") +
      " Type analyse to stop the verdicts, or ? for help.");
}

std::string StudyTalk::prompt() const {
  return std::string(study_board_.can_restore() ? "Undo brings it back. " : "") +
         (study_board_.position().is_over() ? "Type back, share or stop: "
                                            : "Type a move, back, play or stop: ");
}

/// Help is read aloud, so it leaves out what works but is of no use yet.
bool StudyTalk::offers(const Usage& usage) const {
  if (usage.name.starts_with("line")) return study_board_.offers(Request::NextLine);
  // The list of studies tells of these.
  return usage.name != "open" && usage.name != "delete" && ActivityTalk::offers(usage);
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

void StudyTalk::list_lines() {
  has_listed_lines_ = true;
  for (std::size_t line = 0; line < study().lines().size(); ++line) {
    const int fork = line == 0 ? study().given() : study().fork_of(line);
    const std::string moves = spaced_moves(std::span(study().lines()[line]).subspan(fork));
    say("Line " + std::to_string(line + 1) + (line == 0 ? ", the main one" : "") + ", from move " +
        std::to_string(fork + 1) + ": " + (moves.empty() ? "no moves" : moves) + ".");
  }
}

void StudyTalk::list_studies() {
  listed_.clear();
  for (const model::SavedStudy& saved : session().profile.studies.list()) {
    listed_.push_back(saved.id);
    say(std::to_string(listed_.size()) + ": " + study_words(saved.study) + ".");
  }
  say(listed_.empty() ? "None yet. A study is saved once you play in it."
                      : "Type open or delete, and its number.");
}

model::SavedStudy StudyTalk::numbered(std::string_view number) {
  store::StudyStore& studies = session().profile.studies;
  std::vector<std::string> ids = listed_;
  if (ids.empty()) {
    for (const model::SavedStudy& saved : studies.list()) ids.push_back(saved.id);
  }
  if (ids.empty()) throw Error("there are no saved studies");
  const std::size_t place = store::read_number<std::size_t>(number, 1, ids.size());
  std::optional<model::SavedStudy> study = studies.load(ids[place - 1]);
  if (!study) throw Error("study " + std::to_string(place) + " is gone; studies lists the rest");
  return std::move(*study);
}

bool StudyTalk::travel(Request request, std::string_view argument) {
  const int length = study().game().length();
  const int last = length + static_cast<int>(study().game().undone_moves().size());
  switch (request) {
    case Request::Back: study_board_.step_back(); break;
    case Request::Next: study_board_.go_to(length + 1); break;
    case Request::ToMove:
      study_board_.go_to(store::read_number(argument, study().given(), last));
      break;
    case Request::ToLine:
      study_board_.follow(store::read_number<std::size_t>(argument, 1, study().lines().size()) - 1);
      break;
    case Request::Fill: study_board_.fill(); break;
    case Request::Prune: study_board_.remove_line(); break;
    case Request::New: study_board_.open_new(); break;
    case Request::Open:
      study_board_.open(numbered(argument));
      described_.reset();
      break;
    default: return false;
  }
  return true;
}

void StudyTalk::share(std::string_view form) const {
  const std::vector<std::string> forms(share_form_names.begin(), share_form_names.end());
  const std::size_t chosen = form.empty() ? 0 : store::read_choice(form, forms, "form");
  const std::string shared = shared_text(study().game(), static_cast<ShareForm>(chosen));
  say(shared.empty() ? "No moves yet." : shared);
}

std::unique_ptr<Talk> StudyTalk::show_line(std::string_view move) const {
  const Position position = study_board_.position();
  play::LineRequest line{study_board_.record()};
  if (!move.empty()) {
    line.move = typed_move(text::lower(move), position);
    if (const auto objection = position.objection(*line.move)) throw IllegalMove(*objection);
  }
  return std::make_unique<ShowTalk>(session(), line);
}

std::unique_ptr<Talk> StudyTalk::perform(Request request, std::string_view argument) {
  switch (request) {
    case Request::ListLines: list_lines(); break;
    case Request::ListStudies: list_studies(); break;
    case Request::Hint: study_board_.ask_for_hint(); break;
    case Request::PlayOn: study_board_.play_on(); break;
    case Request::Share: share(argument); break;
    case Request::Stop: end("You have left the study."); break;
    case Request::Promote:
      study_board_.make_main();
      say("This is now the main line.");
      break;
    case Request::Delete: {
      const model::SavedStudy doomed = numbered(argument);
      study_board_.discard(doomed.id);
      say("Deleted: " + study_words(doomed.study) + ".");
      break;
    }
    case Request::Analyse:
      study_board_.toggle_analysis();
      owes_analysis_ = true;
      say(study_board_.analysis() != nullptr ? "Analysis is on." : "Analysis is off.");
      break;
    case Request::SetUp: return std::make_unique<ArrangeTalk>(session(), study_board_);
    case Request::ShowMe: return show_line(argument);
    default:
      if (travel(request, argument)) describe();
  }
  // The numbers that were heard are no longer those of the lines.
  const bool renumbers = request == Request::Prune || request == Request::Promote;
  if (renumbers && has_listed_lines_) list_lines();
  return nullptr;
}

void StudyTalk::answer(const std::string& typed) {
  if (typed == "undo" && study_board_.can_restore()) {
    say("Brought back: " + study_words(study_board_.restore()) + ".");
  } else if (typed == "undo" || typed == "redo") {
    obey(typed == "undo" ? "back" : "next", {});
  } else if (!typed.empty()) {
    study_board_.play(typed_move(typed, study_board_.position()));
  }
}

}  // namespace connect4::ui
