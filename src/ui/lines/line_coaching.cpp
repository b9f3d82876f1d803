// The coach's commands in a line-by-line game.
#include "connect4/notation.hpp"
#include "ui/coach/overlay.hpp"
#include "ui/lines/line_game.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {

void LineGame::hint(std::string_view /*unused*/) {
  const Analysis analysis = *coach_.analyse(game());
  session_->note_help();
  say(hint_words(hint_for(session_->position(), analysis)));
}

void LineGame::analyse(std::string_view /*unused*/) {
  const Analysis analysis = *coach_.analyse(game());
  session_->note_help();
  for (const Assessment& assessment : analysis) say(assessment_words(assessment));
  const Position position = session_->position();
  for (const Seat seat : model::seats) {
    for (const Cell cell : threats(position, session_->lineup().player_in(seat))) {
      say("A winning slot for " + session_->lineup().name(seat) + ": " + cell_words(cell) +
          (is_one_above_next(position, cell) ? "; a disc in that column gives it away." : "."));
    }
  }
}

void LineGame::start_drill(Chapter chapter, std::optional<model::Lineup> lineup) {
  const auto show = [this](const model::Record& record) {
    if (shows_board_) say_board(record);
  };
  drill_.emplace(
      std::move(chapter), profile_, coach_, [this](const std::string& line) { say(line); }, show,
      std::move(lineup));
}

void LineGame::review(std::string_view /*unused*/) {
  if (game().length() == 0) return say("There are no moves to review.");
  session_->note_help();
  say("Reviewing " + text::counted(game().length(), "move") + ".");
  const Review review = *coach_.review(game());
  const model::Lineup& lineup = session_->lineup();
  after_drill_ = review_lines(review);
  for (const Seat seat : model::seats) {
    after_drill_ += "Accuracy of " + lineup.name(seat) + ": " +
                    accuracy_words(review, lineup.player_in(seat)) + ".\n";
  }
  after_drill_ += "To play on after move N, in a new game, type from N.\n";
  const std::optional<std::size_t> deciding = deciding_move(review);
  if (!deciding) return say_(std::exchange(after_drill_, {}));
  const int number = static_cast<int>(*deciding) + 1;
  start_drill({"Move " + std::to_string(number) + " decided the game",
               "",
               {better_move_exercise(game(), number, review[*deciding].analysis)}},
              lineup);
}

void LineGame::play_from(std::string_view number) {
  play(branch_of(session_->record(), store::read_number(number, 0, game().length())));
}

void LineGame::load(std::string_view written) {
  play(new_game_from(parse_game(written, rules_for(written, profile_.settings.rules())),
                     profile_.settings, profile_.take_seed()));
}

void LineGame::study(Subject subject, std::string_view number) {
  Course course = course_on(subject, profile_.today());
  const std::size_t chosen =
      number.empty() ? course.first_open(profile_.progress.solved())
                     : store::read_number<std::size_t>(number, 1, course.chapters.size()) - 1;
  if (number.empty()) {
    std::vector<std::string> titles;
    titles.reserve(course.chapters.size());
    for (const Chapter& chapter : course.chapters)
      titles.push_back(std::to_string(titles.size() + 1) + " " + chapter.title);
    say("For another chapter, type " +
        std::string(subject == Subject::Puzzles ? "puzzle" : "learn") +
        " and its number: " + text::join(titles, "; ") + ".");
  }
  Chapter& chapter = course.chapters[chosen];
  if (chapter.from_own_games) chapter.exercises = model::own_mistakes(profile_.games.list(), {});
  if (chapter.exercises.empty()) return say("There are no mistakes in your latest finished games.");
  start_drill(std::move(chapter));
}

}  // namespace connect4::ui
