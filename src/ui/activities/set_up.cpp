// Setting up a position: disc by disc on the screen, and a column at a time line by line.
#include "model/study.hpp"
#include "store/values.hpp"
#include "text/text.hpp"
#include "ui/activities/activity.hpp"
#include "ui/view/board.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

constexpr const char* set_up_guide =
    "Type a column's number and all its discs from the bottom, as 4 xox. A number alone empties "
    "that column.";

class SetUp : public Activity {
 public:
  SetUp(Face& face, play::StudyBoard& study)
      : Activity(face, study.position().rules()),
        study_(study),
        board_(study.position(), study.study().starter()),
        in_hand_(study.record().lineup.colour_of(study.position().to_move())) {
    face.narrate(set_up_guide);
    describe(!face.profile.settings.quiet);
  }

  Actions actions() override {
    const auto clear = [this] {
      board_.clear();
      describe(false);
    };
    return {
        {{"x"}, {}, [this] { add(Seat::One); }},
        {{"o"}, {}, [this] { add(Seat::Two); }},
        {{keys::drop, "add the disc in hand", Need::Spare},
         {.meaning = "Add the disc in hand"},
         [this] { add(in_hand_); }},
        {{"tab", "colour"},
         {.meaning = "The other colour"},
         [this] { in_hand_ = other(in_hand_); }},
        {{"u backspace p ↑ k", "take off"}, {.meaning = "Take a disc off"}, [this] { take_off(); }},
        {{}, {"read", "", "", "Say what has been set up"}, [this] { describe(false); }},
        {{}, {"board", "", "", "Draw it too"}, [this] { describe(true); }},
        {{"n", "clear"}, {"clear", "", "", "Take every disc off"}, clear},
        {{"d", "done", Need::Vital},
         {"done", "", "[x|o]", face_.speaks() ? done_guide : "Study it"},
         [this](Argument next) { finish(next); }},
        way_out("cancel", "Leave the set-up",
                "You have left the set-up, and the study is as it was."),
    };
  }

  Rules rules() const override { return board_.rules(); }
  std::string prompt() const override { return "Type a column and its discs, done or stop: "; }
  std::string guide() const override { return set_up_guide; }

  void answer(std::string_view line) override {
    if (line.empty()) return;
    const std::string typed = text::lower(line);
    const std::size_t digits = std::min(typed.size(), typed.find_first_not_of("0123456789"));
    if (digits == 0 || typed.find_first_not_of("xo ,:", digits) != std::string::npos)
      throw Error("type a column's number and its discs, as 4 xox");
    const int column = store::read_number(typed.substr(0, digits), 1, rules().width()) - 1;
    model::Arrangement changed = board_;
    while (changed.take(column)) continue;
    for (const char mark : typed) {
      if ((mark == 'x' || mark == 'o') && !changed.add(column, mark == 'x' ? Seat::One : Seat::Two))
        throw Error("column " + std::to_string(column + 1) + " has no room for so many");
    }
    board_ = changed;
    face_.say(std::to_string(board_.count(Seat::One)) + " x and " +
              std::to_string(board_.count(Seat::Two)) + " o on the board.");
  }

  void take(const Event& event) override {
    const bool is_on_board = hand.point(event, rules(), face_.window);
    const auto* mouse = is_on_board ? std::get_if<Mouse>(&event) : nullptr;
    if (const std::optional<int> column = column_for(event); column && *column < rules().width()) {
      hand.aim(drop(*column), rules());
      add(in_hand_);
    }
    if (mouse == nullptr || mouse->kind == Mouse::Kind::Move) return;
    if (mouse->kind == Mouse::Kind::Click) return add(in_hand_);
    if (mouse->kind == Mouse::Kind::RightClick) return take_off();
    in_hand_ = other(in_hand_);
  }

  std::vector<Prompt> move_prompts() const override {
    return {{"←→", "aim", {}, Need::Handy}, {"x o", "add", {}, Need::Main}};
  }

  Scene scene() const override {
    Scene scene{
        .board = view_of(board_), .title = "Set up a position", .subtitle = rules_words(rules())};
    if (face_.remark.words.empty()) {
      scene.detail =
          "Copy the board a column at a time, from the bottom. With equal counts, the colour in "
          "hand moves next.";
    }
    hand.show_selection(scene.board);
    scene.board.hand.disc = in_hand_;
    for (const Seat seat : model::seats) {
      scene.players[index(seat)] = {.name = text::counted(board_.count(seat), "disc"),
                                    .to_move = seat == in_hand_};
    }
    return scene;
  }

 private:
  static constexpr const char* done_guide =
      "Study it; with equal counts, x moves next unless you say o";

  void add(Seat seat) {
    if (!board_.add(hand.column(), seat))
      throw Error("column " + std::to_string(hand.column() + 1) + " is full");
  }

  void take_off() {
    if (!board_.take(hand.column())) throw Error("there is no disc to take off there");
  }

  void finish(Argument next) {
    if (face_.speaks())
      in_hand_ = model::seats[next.empty() ? 0 : store::read_choice(next, {"x", "o"}, "colour")];
    try {
      study_.open_and_keep({.study = board_.study(in_hand_)});
      end();
    } catch (const Error& error) {
      face_.tell({"This cannot arise. " + text::sentence(error.what()), style::alert});
    }
  }

  void describe(bool with_board) const {
    if (with_board) face_.narrate(board_text(view_of(board_)));
    if (board_.count(Seat::One) + board_.count(Seat::Two) == 0)
      face_.narrate("The board is empty.");
    int number = 0;
    for (const std::vector<Seat>& column : board_.columns()) {
      std::string words = "Column " + std::to_string(++number) + ":";
      for (const Seat seat : column) words += {' ', mark_of(seat)};
      if (!column.empty()) face_.narrate(words + ".");
    }
  }

  play::StudyBoard& study_;
  model::Arrangement board_;
  Seat in_hand_;
};

}  // namespace

void open_set_up(Face& face, play::StudyBoard& board) {
  face.open(std::make_unique<SetUp>(face, board));
}

}  // namespace connect4::ui
