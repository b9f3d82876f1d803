#include "ui/lines/replay_talk.hpp"

#include "play/new_games.hpp"
#include "store/values.hpp"
#include "ui/lines/review_talk.hpp"
#include "ui/lines/show_talk.hpp"
#include "ui/lines/study_talk.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {

using play::Request;

std::unique_ptr<Talk> show_move(LineSession& session, const model::Record& record,
                                std::string_view number) {
  const int length = record.game.length();
  if (length == 0) throw Error("no move has been played");
  return std::make_unique<ShowTalk>(
      session, play::question_about(record, store::read_number(number, 1, length), true));
}

std::unique_ptr<Talk> explore(LineSession& session, const model::Record& record,
                              std::string_view number) {
  const int length = record.game.length();
  const int count = number.empty() ? length : store::read_number(number, 0, length);
  return std::make_unique<StudyTalk>(session, play::study_of(record, count));
}

void play_from(LineSession& session, const model::Record& record, std::string_view number) {
  const int count = store::read_number(number, 0, record.game.length());
  const model::Record branch = play::branch_of(record, count);
  if (branch.game.position().is_over())
    throw Error("the game is over after move " + std::to_string(count) + "; choose an earlier one");
  session.start(branch);
}

ReplayTalk::ReplayTalk(LineSession& session, store::SavedGame game)
    : ActivityTalk(session, play::Replay::all_actions()),
      replay_(session, std::move(game)),
      shown_{Game(replay_.record().game.rules()), replay_.record().lineup} {
  say("Replay: " + rules_words(shown_.game.rules()) + ", " +
      text::counted(replay_.record().game.length(), "move") + ". " + marks_words(shown_.lineup));
}

void ReplayTalk::show(int count) {
  const Game& game = replay_.record().game;
  replay_.show(count);
  if (replay_.shown() != count)
    return say(count < 0 ? "This is the start." : "That was the last move.");
  shown_.game = count == game.length() ? game : play::branch_of(replay_.record(), count).game;
  say(count == 0 ? "The start." : "Move " + std::to_string(count) + ". " + last_move_words(shown_));
  session().show_board(shown_);
  const Position position = shown_.game.position();
  if (position.is_over())
    say(headline_words(position, shown_.lineup) + " " + ending_words(position));
}

std::unique_ptr<Talk> ReplayTalk::perform(Request request, std::string_view argument) {
  const std::string number(argument.empty() ? std::to_string(replay_.shown()) : argument);
  switch (request) {
    case Request::Back: show(replay_.shown() - 1); break;
    case Request::Next: show(replay_.shown() + 1); break;
    case Request::ToMove:
      show(store::read_number(number, 0, replay_.record().game.length()));
      break;
    case Request::Review: {
      const bool wants_all = ReviewTalk::read_wants_all(argument);
      return std::make_unique<ReviewTalk>(session(), replay_.consult(), wants_all);
    }
    case Request::ShowMe: return show_move(session(), replay_.consult(), number);
    case Request::Explore: return explore(session(), replay_.consult(), number);
    case Request::PlayFrom: play_from(session(), replay_.consult(), number); break;
    case Request::Stop: end("You have left the replay."); break;
    default: break;
  }
  return nullptr;
}

void ReplayTalk::answer(const std::string& typed) {
  if (!typed.empty()) throw Error(text::quote(typed) + " is not a command here; type ? for help");
  show(replay_.shown() + 1);
}

}  // namespace connect4::ui
