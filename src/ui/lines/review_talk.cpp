#include "ui/lines/review_talk.hpp"

#include "text/words.hpp"
#include "ui/lines/show_talk.hpp"
#include "ui/view/board_view.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/drill_words.hpp"
#include "ui/words/habit_words.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/review_words.hpp"

namespace connect4::ui {

using play::Request;

bool ReviewTalk::read_wants_all(std::string_view word) {
  if (!word.empty() && text::lower(word) != "all") throw Error("type review, or review all");
  return !word.empty();
}

ReviewTalk::ReviewTalk(LineSession& session, model::Record record, bool wants_all)
    : ActivityTalk(session, play::Reviewer::all_actions()),
      reviewer_(session, std::move(record)),
      wants_all_(wants_all) {
  say("Reviewing " + text::counted(reviewer_.record().game.length(), "move") + ".");
  if (const int given = reviewer_.record().lineup.given;
      given > reviewer_.record().opening_length()) {
    say("The first " + std::to_string(given) +
        " were loaded. If they came as a board, their order is invented.");
  }
}

const model::Record* ReviewTalk::record() const {
  return reviewer_.search() != nullptr ? &reviewer_.search()->drill().record()
                                       : &reviewer_.record();
}

bool ReviewTalk::is_busy() const {
  return is_concluding_ || reviewer_.search() == nullptr || reviewer_.search()->is_busy();
}

std::unique_ptr<Talk> ReviewTalk::perform(Request request, std::string_view /*argument*/) {
  switch (request) {
    case Request::Hint: reviewer_.search()->ask_for_hint(); break;
    case Request::ShowMe: return std::make_unique<ShowTalk>(session(), reviewer_.show_me());
    case Request::Exact: say(exact_words(reviewer_, reviewer_.shown(), false)); break;
    case Request::Skip:
    case Request::Stop: conclude(); break;
    default: break;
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
    say(moment_words(reviewer_, reviewer_.shown()) + " You play " + mark_of(colour) + ".");
    has_told_opening_ = true;
    session().present_board(*record());
    say(search_words(reviewer_));
    session().say("Or type skip, to hear the verdicts.");
  }
  play::Training* search = reviewer_.search();
  const auto step = search != nullptr ? search->update() : std::nullopt;
  if (!step) return;
  say(step_words(*step, search->drill()));
  if (!search->drill().is_solved()) return;
  say("Solved! " + search_words(reviewer_));
  conclude();
}

/// In brief, nothing is said twice, and the other side's lesser errors are left out.
void ReviewTalk::say_verdicts() const {
  const play::Moments& moments = reviewer_.moments();
  const bool is_brief = !wants_all_;
  if (is_brief && has_told_opening_ && reviewer_.is_searching())
    say(better_words(reviewer_, reviewer_.shown()));
  const model::Lineup& lineup = reviewer_.record().lineup;
  std::set<int> told;
  if (is_brief && has_told_opening_) told.insert(reviewer_.shown());
  for (const std::optional<int> number : {moments.best, moments.let_go, moments.turning}) {
    if (is_brief && number && told.insert(*number).second)
      say(moment_words(reviewer_, *number) + " " + comment_words(reviewer_, *number, true));
  }
  bool has_error = false;
  for (int number = 1; number <= reviewer_.record().game.length(); ++number) {
    const bool is_error = model::is_error(reviewer_.grade(number));
    has_error = has_error || is_error;
    if (told.contains(number) || (!wants_all_ && !is_error)) continue;
    const Seat seat = lineup.seat_of((*reviewer_.review())[number - 1].player);
    if (is_brief && lineup.own_seat().value_or(seat) != seat) continue;
    say(spoken_verdict(reviewer_, number) +
        (wants_all_ ? " " + exact_words(reviewer_, number, true) : ""));
  }
  if (!has_error) say("Nobody made a mistake.");
}

void ReviewTalk::say_practice(int number) const {
  say("To play out a mistake, type show and its number, as show " + std::to_string(number) + ".");
  if (const auto habit = reviewer_.habit(number)) say(train_words(*habit));
}

void ReviewTalk::conclude() {
  is_concluding_ = true;
  if (!reviewer_.has_every_reason()) return;
  say_verdicts();
  const model::Lineup& lineup = reviewer_.record().lineup;
  for (const Seat seat : model::seats) {
    if (lineup.is_bot(seat)) continue;
    const bool is_own = is_you(lineup, seat);
    say((is_own ? "Your accuracy: " : "Accuracy of " + lineup.name(seat) + ": ") +
        accuracy_words(reviewer_, lineup.player_in(seat)) + ".");
  }
  if (!wants_all_) say("For every move, with its exact verdict, type review all.");
  if (const std::optional<int> number = reviewer_.moments().lesson) say_practice(*number);
  say("To study the board after move N, type explore N.");
  end("To play on after move N, in a new game, type from N.");
}

}  // namespace connect4::ui
