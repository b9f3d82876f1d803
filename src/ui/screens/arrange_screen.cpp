#include "ui/screens/arrange_screen.hpp"

#include "text/words.hpp"
#include "ui/view/scene.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/study_words.hpp"

namespace connect4::ui {

ArrangeScreen::ArrangeScreen(Context& context, play::StudyBoard& study_board)
    : BoardScreen(context),
      study_board_(study_board),
      board_(study_board.position(), study_board.study().starter()),
      column_((board_.rules().width() - 1) / 2),
      in_hand_(study_board.record().lineup.colour_of(study_board.position().to_move())) {}

void ArrangeScreen::add(Seat seat) {
  if (!board_.add(column_, seat)) refusal_ = "Column " + std::to_string(column_ + 1) + " is full.";
}

void ArrangeScreen::take() {
  if (!board_.take(column_)) refusal_ = "There is no disc to take off there.";
}

void ArrangeScreen::point(const Mouse& mouse) {
  const std::optional<int> column = column_at(mouse.at, board_.rules().size(), context().window);
  if (!column) return;
  column_ = *column;
  if (mouse.kind != Mouse::Kind::Move) refusal_.clear();
  if (mouse.kind == Mouse::Kind::Click) add(in_hand_);
  if (mouse.kind == Mouse::Kind::RightClick) take();
  if (mouse.kind == Mouse::Kind::WheelUp || mouse.kind == Mouse::Kind::WheelDown)
    in_hand_ = other(in_hand_);
}

Transition ArrangeScreen::handle(const Event& event) {
  if (const auto* mouse = std::get_if<Mouse>(&event)) point(*mouse);
  if (!std::holds_alternative<Key>(event)) return {};
  refusal_.clear();
  const std::optional<Action> action = action_for(event);
  const int last = board_.rules().width() - 1;
  const std::optional<int> column = column_for(std::get<Key>(event));
  if (column && *column <= last) column_ = *column;
  if (action == Action::Left) column_ = std::max(column_ - 1, 0);
  if (action == Action::Right) column_ = std::min(column_ + 1, last);
  if (action == Action::NextDisc) in_hand_ = other(in_hand_);
  if (action == Action::Drop || column == column_) add(in_hand_);
  if (is_key(event, 'x') || is_key(event, 'o')) add(is_key(event, 'x') ? Seat::One : Seat::Two);
  if (action == Action::Undo || action == Action::Pop || is_key(event, key::backspace)) take();
  if (action == Action::NewGame) board_.clear();
  if (!is_key(event, 'd')) return {};
  try {
    study_board_.open_and_keep({.study = board_.study(in_hand_)});
    return {Transition::Kind::Back};
  } catch (const Error& error) {
    refusal_ = impossible_words(error);
    return {};
  }
}

Scene ArrangeScreen::scene() const {
  Scene scene{.board = view_of(board_),
              .title = "Set up a position",
              .subtitle = rules_words(board_.rules()),
              .message = refusal_,
              .message_style = style::alert,
              .detail = refusal_.empty()
                            ? "Copy the board a column at a time, from the bottom. With "
                              "equal counts, the colour in hand moves next."
                            : ""};
  scene.board.selection = column_;
  scene.board.hand.disc = in_hand_;
  for (const Seat seat : model::seats) {
    scene.players[index(seat)] = {.name = text::counted(board_.count(seat), "disc"),
                                  .to_move = seat == in_hand_};
  }
  return scene;
}

std::vector<Prompt> ArrangeScreen::prompts() const {
  return {{"←→", "aim", {}, Need::Handy},
          {"x o", "add", {}, Need::Main},
          {"enter", "add the disc in hand", key::enter, Need::Spare},
          {"tab", "colour", key::tab, Need::Usual},
          {"u", "take off", U'u', Need::Usual},
          {"n", "clear", U'n', Need::Usual},
          {"d", "done", U'd', Need::Vital},
          prompt_for(Action::Menu, Need::Vital, "cancel")};
}

}  // namespace connect4::ui
