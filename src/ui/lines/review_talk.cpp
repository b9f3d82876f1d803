#include "ui/lines/review_talk.hpp"

#include "play/new_games.hpp"
#include "store/values.hpp"
#include "text/words.hpp"
#include "ui/lines/show_talk.hpp"
#include "ui/lines/study_talk.hpp"
#include "ui/view/board_view.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/drill_words.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/reason_words.hpp"

namespace connect4::ui {

bool ReviewTalk::read_wants_all(std::string_view word) {
  if (!word.empty() && text::lower(word) != "all") throw Error("type review, or review all");
  return !word.empty();
}

ReviewTalk::ReviewTalk(LineSession& session, model::Record record, bool wants_all)
    : Talk(session), reviewer_(session, std::move(record)), wants_all_(wants_all) {
  say("Reviewing " + text::counted(reviewer_.record().game.length(), "move") + ".");
  if (const int given = reviewer_.record().lineup.given;
      given > reviewer_.record().opening_length()) {
    say("The first " + std::to_string(given) +
        " were loaded. If they came as a board, their order is invented.");
  }
}

std::span<const Usage> ReviewTalk::usages() const {
  static constexpr auto all = std::to_array<Usage>({
      {"hint", "i", "", "The best move"},
      {"show", "w", "", "Play out what comes of the move"},
      {"skip", "n", "", "Give up, and hear the verdicts"},
      {"stop", "", "", "The same"},
  });
  return all;
}

const model::Record* ReviewTalk::record() const {
  return reviewer_.search() != nullptr ? &reviewer_.search()->drill().record()
                                       : &reviewer_.record();
}

bool ReviewTalk::is_busy() const {
  return is_concluding_ || reviewer_.search() == nullptr || reviewer_.search()->is_busy();
}

std::unique_ptr<Talk> ReviewTalk::obey(std::string_view name, std::string_view /*argument*/) {
  if (name == "hint") {
    reviewer_.search()->ask_for_hint();
  } else if (name == "show") {
    return std::make_unique<ShowTalk>(session(), *reviewer_.show_me());
  } else {
    conclude();
  }
  return nullptr;
}

void ReviewTalk::answer(const std::string& typed) {
  if (!typed.empty()) reviewer_.search()->attempt(typed_move(typed, reviewer_.position()));
}

void ReviewTalk::update() {
  const bool opens = reviewer_.update();
  if (is_concluding_ || (opens && reviewer_.search() == nullptr)) return conclude();
  if (opens) {
    const Seat colour = record()->lineup.colour_of(reviewer_.position().to_move());
    say("Move " + std::to_string(reviewer_.shown()) + " decided the game. You play " +
        mark_of(colour) + ".");
    session().present_board(*record());
    say(search_words(reviewer_));
    session().advise("Or type skip, to hear the verdicts.");
  }
  play::Training* search = reviewer_.search();
  const auto step = search != nullptr ? search->update() : std::nullopt;
  if (!step) return;
  say(step_words(*step, search->drill()));
  if (!search->drill().is_solved()) return;
  say("Solved! " + search_words(reviewer_));
  conclude();
}

void ReviewTalk::conclude() {
  is_concluding_ = true;
  if (!reviewer_.has_every_reason()) return;
  const Review& review = *reviewer_.review();
  const model::Lineup& lineup = reviewer_.record().lineup;
  int number = 0;
  for (const ReviewedMove& reviewed : review) {
    ++number;
    if (wants_all_ || reviewed.verdict >= Verdict::Mistake) say(spoken_verdict(reviewer_, number));
  }
  if (!deciding_move(review)) say("Nobody made a mistake.");
  for (const Seat seat : model::seats) {
    const bool is_own = session().is_for_person && is_you(lineup, seat);
    say((is_own ? "Your accuracy: " : "Accuracy of " + lineup.name(seat) + ": ") +
        accuracy_words(review, lineup.player_in(seat)) + ".");
  }
  if (!wants_all_) say("For every move, type review all.");
  if (const std::optional<std::size_t> deciding = deciding_move(review)) {
    const int decisive = static_cast<int>(*deciding) + 1;
    const Idea idea = reviewer_.fault(decisive)->idea;
    say("To play out a mistake, type show and its number, as show " + std::to_string(decisive) +
        ".");
    if (idea != Idea::None) {
      say("To practise " + idea_words(idea) + ", type practise " +
          std::to_string(static_cast<int>(idea)) + ".");
    }
  }
  say("To study the board after move N, type explore N.");
  end("To play on after move N, in a new game, type from N.");
}

std::unique_ptr<Talk> look_into(LineSession& session, const model::Record& record,
                                std::string_view command, std::string_view number) {
  const int length = record.game.length();
  if (command == "explore") {
    const int count = number.empty() ? length : store::read_number(number, 0, length);
    return std::make_unique<StudyTalk>(session, play::study_of(record, count));
  }
  if (length == 0) throw Error("no move has been played");
  return std::make_unique<ShowTalk>(
      session, play::question_about(record, store::read_number(number, 1, length), true));
}

std::span<const Usage> ReplayTalk::all_usages() {
  static constexpr auto all = std::to_array<Usage>({
      {"next", "n", "", "The next move; Enter does the same"},
      {"back", "b", "", "The move before"},
      {"move", "", "N", "Go to that move"},
      {"review", "v", "[all]", "Review the game: its mistakes, or all its moves"},
      {"from", "", "N", "Play on after move N, in a new game"},
      {"show", "w", "[N]", "Play out what comes of this move, or of move N"},
      {"explore", "", "[N]", "Study the board here, or after move N"},
      {"stop", "", "", "Leave the replay"},
  });
  return all;
}

ReplayTalk::ReplayTalk(LineSession& session, store::SavedGame game)
    : Talk(session),
      game_(std::move(game)),
      shown_{Game(game_.record.game.rules()), game_.record.lineup} {
  say("Replay: " + rules_words(shown_.game.rules()) + ", " +
      text::counted(game_.record.game.length(), "move") + ". " + marks_words(shown_.lineup));
}

void ReplayTalk::show(int count) {
  const Game& game = game_.record.game;
  if (count < 0 || count > game.length())
    return say(count < 0 ? "This is the start." : "That was the last move.");
  shown_.game = count == game.length() ? game : play::branch_of(game_.record, count).game;
  say(count == 0 ? "The start." : "Move " + std::to_string(count) + ". " + last_move_words(shown_));
  session().show_board(shown_);
  const Position position = shown_.game.position();
  if (position.is_over())
    say(headline_words(position, shown_.lineup) + " " + ending_words(position));
}

std::unique_ptr<Talk> ReplayTalk::obey(std::string_view name, std::string_view argument) {
  const auto number = [&] { return store::read_number(argument, 0, game_.record.game.length()); };
  if (name == "next" || name == "back") show(shown_.game.length() + (name == "next" ? 1 : -1));
  if (name == "move") show(number());
  if (name == "stop") leave("You have left the replay.");
  const bool looks = name == "show" || name == "explore";
  if (name != "review" && name != "from" && !looks) return nullptr;
  const bool wants_all = name == "review" && ReviewTalk::read_wants_all(argument);
  if (!session().allow_review(game_)) throw Error(no_review_yet);
  const std::string here = std::to_string(shown_.game.length());
  if (looks) return look_into(session(), game_.record, name, argument.empty() ? here : argument);
  if (name == "review") return std::make_unique<ReviewTalk>(session(), game_.record, wants_all);
  session().start(play::branch_of(game_.record, number()));
  return nullptr;
}

void ReplayTalk::answer(const std::string& typed) {
  if (!typed.empty()) throw Error(text::quote(typed) + " is not a command here; type ? for help");
  obey("next", {});
}

}  // namespace connect4::ui
