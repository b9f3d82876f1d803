#include "ui/lines/arrange_talk.hpp"

#include "store/values.hpp"
#include "text/words.hpp"
#include "ui/view/board_view.hpp"
#include "ui/words/study_words.hpp"

namespace connect4::ui {

std::span<const Usage> ArrangeTalk::all_usages() {
  static constexpr auto all = std::to_array<Usage>({
      {"read", "", "", "Say what has been set up"},
      {"board", "", "", "Draw it too"},
      {"clear", "", "", "Take every disc off"},
      {"done", "", "[x|o]", "Study it; with equal counts, x moves next unless you say o"},
      {"stop", "", "", "Leave the set-up"},
  });
  return all;
}

ArrangeTalk::ArrangeTalk(LineSession& session, play::StudyBoard& study_board)
    : Talk(session),
      study_board_(study_board),
      board_(study_board.position(), study_board.study().starter()) {
  say(ArrangeTalk::guide());
  describe(!session.profile.settings.quiet);
}

std::string ArrangeTalk::guide() const {
  return "Type a column's number and all its discs from the bottom, as 4 xox. A number alone "
         "empties that column.";
}

void ArrangeTalk::describe(bool with_board) const {
  if (with_board) say(board_text(view_of(board_)));
  if (board_.count(Seat::One) + board_.count(Seat::Two) == 0) say("The board is empty.");
  int number = 0;
  for (const std::vector<Seat>& column : board_.columns()) {
    std::string words = "Column " + std::to_string(++number) + ":";
    for (const Seat seat : column) words += {' ', mark_of(seat)};
    if (!column.empty()) say(words + ".");
  }
}

std::unique_ptr<Talk> ArrangeTalk::obey(std::string_view name, std::string_view argument) {
  if (name == "board" || name == "read") describe(name == "board");
  if (name == "clear") {
    board_.clear();
    describe(false);
  }
  if (name == "done") {
    const std::size_t next =
        argument.empty() ? 0 : store::read_choice(argument, {"x", "o"}, "colour");
    try {
      study_board_.open_and_keep({.study = board_.study(model::seats[next])});
    } catch (const BadGame& error) {
      say(impossible_words(error));
      return nullptr;
    }
  }
  if (name == "done") end();
  if (name == "stop") end("You have left the set-up, and the study is as it was.");
  return nullptr;
}

void ArrangeTalk::answer(const std::string& typed) {
  if (typed.empty()) return;
  const std::size_t digits = std::min(typed.size(), typed.find_first_not_of("0123456789"));
  if (digits == 0 || typed.find_first_not_of("xo ,:", digits) != std::string::npos) {
    throw Error("type a column's number and its discs, as 4 xox");
  }
  const int column = store::read_number(typed.substr(0, digits), 1, board_.rules().width()) - 1;
  model::Arrangement changed = board_;
  while (changed.take(column)) continue;
  for (const char mark : typed) {
    if ((mark == 'x' || mark == 'o') && !changed.add(column, mark == 'x' ? Seat::One : Seat::Two)) {
      throw Error("column " + std::to_string(column + 1) + " has no room for so many");
    }
  }
  board_ = changed;
  say(std::to_string(board_.count(Seat::One)) + " x and " +
      std::to_string(board_.count(Seat::Two)) + " o on the board.");
}

}  // namespace connect4::ui
