#include "ui/lines/drill_talk.hpp"

#include "store/values.hpp"
#include "text/words.hpp"
#include "ui/lines/show_talk.hpp"
#include "ui/view/board_view.hpp"
#include "ui/words/drill_words.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {

using play::Request;

std::string step_words(const play::Training::Step& step, const play::Drill& drill) {
  const std::string offer = " Type show to see it played out.";
  if (const auto* wrong = std::get_if<play::Training::Wrong>(&step))
    return wrong_move_words(*wrong, drill) + offer;
  if (const auto* advice = std::get_if<play::Advice>(&step))
    return advice_words(*advice, drill.record()) + (advice->nudge ? "" : offer);
  return last_move_words(drill.record());
}

DrillTalk::DrillTalk(LineSession& session, model::Course course, std::string command,
                     std::string_view number)
    : ActivityTalk(session, play::Training::all_actions()),
      syllabus_(session, std::move(course)),
      command_(std::move(command)),
      chapter_(syllabus_.first_open()) {
  const std::vector<model::Chapter>& chapters = syllabus_.course().chapters;
  if (number.empty()) {
    std::vector<std::string> titles;
    titles.reserve(chapters.size());
    for (const model::Chapter& chapter : chapters)
      titles.push_back(std::to_string(titles.size() + 1) + " " + chapter.title);
    say("For another chapter, type " + command_ + " and its number: " + text::join(titles, "; ") +
        ".");
  } else {
    chapter_ = store::read_number<std::size_t>(number, 1, chapters.size()) - 1;
  }
  if (chapters[chapter_].from_own_games) syllabus_.look_for_mistakes();
}

void DrillTalk::open_chapter() {
  syllabus_.update();
  if (syllabus_.search() == play::Syllabus::Search::Running) return;
  const model::Chapter& chapter = syllabus_.course().chapters[chapter_];
  if (chapter.exercises.empty()) return end("There are no mistakes in your latest finished games.");
  training_.emplace(session(), chapter);
  // A variant's lesson may be the first that is heard of its moves.
  if (drill().game().rules() != Rules()) say(chapter.description + " " + guide());
  if (training_->example()) {
    tell_example();
    training_->begin(0);
  }
  introduce();
}

void DrillTalk::tell_example() {
  const model::Record& example = *training_->example();
  say(training_->chapter().title + ": an example first. You play " + mark_of(Seat::One) + ".");
  session().present_board(example);
  say(training_->chapter().example->words);
  while (training_->continue_example()) say(last_move_words(example));
  session().show_board(example);
  const Position end = example.game.position();
  if (end.is_over()) say(headline_words(end, example.lineup));
  say("Now try it yourself.");
}

void DrillTalk::introduce() {
  const model::Chapter& chapter = training_->chapter();
  const std::string place = ", " + std::to_string(training_->number() + 1) + " of " +
                            std::to_string(chapter.exercises.size());
  const Seat colour = drill().record().lineup.colour_of(drill().game().position().to_move());
  say(chapter.title + (chapter.exercises.size() > 1 ? place : "") + ". You play " +
      mark_of(colour) + ".");
  session().present_board(drill().record());
  say(task_words(drill()));
}

void DrillTalk::go_on() {
  if (training_->begin_next()) return introduce();
  const bool is_last = chapter_ + 1 == syllabus_.course().chapters.size();
  end("That ends the chapter." +
      (is_last ? ""
               : " For the next, type " + command_ + " " + std::to_string(chapter_ + 2) + "."));
}

std::unique_ptr<Talk> DrillTalk::perform(Request request, std::string_view /*argument*/) {
  switch (request) {
    case Request::Hint: training_->ask_for_hint(); break;
    case Request::ShowMe: return std::make_unique<ShowTalk>(session(), training_->show_me());
    case Request::Skip: go_on(); break;
    case Request::Stop: end("You have left the exercises."); break;
    default: break;
  }
  return nullptr;
}

void DrillTalk::answer(const std::string& typed) {
  if (!typed.empty()) training_->attempt(typed_move(typed, drill().game().position()));
}

void DrillTalk::update() {
  if (!training_) return open_chapter();
  const std::optional<play::Training::Step> step = training_->update();
  if (!step) return;
  say(step_words(*step, drill()));
  if (!std::holds_alternative<play::Training::Played>(*step)) return;
  if (drill().is_solved()) {
    say(std::string(text::trim("Solved! " + task_words(drill()))));
    go_on();
  } else if (drill().learner_to_move()) {
    session().show_board(drill().record());
    say(task_words(drill()));
  }
}

}  // namespace connect4::ui
