#include "ui/screens/link_screen.hpp"

#include "connect4/notation.hpp"
#include "ui/play/game_scene.hpp"
#include "ui/screens/page.hpp"
#include "ui/screens/review_screen.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {

using Kind = LinkGame::Kind;

void LinkScreen::update() {
  const std::vector<News> all = link().take_news();
  for (const News& news : all) {
    message_ = news.is_move ? "" : news.words;
    message_style_ = style::plain;
    if (news.needs_you && context().profile.settings.bell) context().requests.bell = true;
    if (!news.changed_board) continue;
    // Only the newest can be the move that the game now ends with.
    const bool is_shown = news.is_move && &news == &all.back();
    animation_ =
        is_shown ? context().animate(session().record(), session().game().length()) : Animation();
    hand_.put_back(session().game().rules());
  }
  link().point_at(hand_.chosen(session().position()).column);
}

void LinkScreen::request(Kind kind, Move move) {
  message_ = link().request(kind, move).value_or("");
  message_style_ = style::alert;
  update();
}

Transition LinkScreen::act(Action action) {
  const bool over = session().position().is_over();
  switch (action) {
    case Action::Undo: request(Kind::AskUndo); break;
    case Action::Fill: request(Kind::Fill); break;
    case Action::NewGame: request(link().must_answer() ? Kind::Decline : Kind::Rematch); break;
    case Action::Bell: message_ = context().profile.toggle_bell(); break;
    case Action::Copy:
      if (link().must_answer()) {
        request(Kind::Agree);
      } else {
        message_ = context().copy(link().has_met_friend() ? to_string(session().game())
                                                          : link().invitation());
      }
      break;
    case Action::Review:
      if (over) return open<ReviewScreen>(session().record());
      [[fallthrough]];
    case Action::Hint:
    case Action::Analyse: message_ = over ? "Press v to review the game." : no_coaching; break;
    default: break;
  }
  return {};
}

Transition LinkScreen::handle(const Event& event) {
  // A guest's game is replaced when it finds the host again, and the screen must have heard first.
  update();
  const std::optional<Action> action = action_for(event);
  const auto* mouse = std::get_if<Mouse>(&event);
  if (mouse == nullptr || mouse->kind != Mouse::Kind::Move) {
    message_.clear();
    message_style_ = style::plain;
    const bool resigning = action == Action::Resign && !session().position().is_over();
    if (std::exchange(about_to_resign_, resigning && !about_to_resign_) && resigning)
      request(Kind::Resign);
  }
  const std::optional<Move> move = hand_.handle(event, session().position(), context().window);
  if (move && !session().position().is_over()) {
    if (link().is_my_turn()) hand_.aim(*move, session().position());
    request(Kind::Move, *move);
  }
  return action ? act(*action) : Transition{};
}

void LinkScreen::draw_invitation(Canvas& canvas) const {
  const Rect body = page_body(canvas.size());
  draw_title(canvas, "Hosting " + rules_words(*rules()));
  int y = canvas.write_wrapped(body, "Waiting for a friend. Ask them to type this:") + 1;
  canvas.cursor = {body.x + (body.width > 40 ? 4 : 0), y};
  canvas.write(canvas.cursor, link().invitation(), style::good);
  y += 2;
  canvas.write_wrapped({body.x, y, body.width, body.bottom() - y},
                       message_.empty()
                           ? "From another machine, put ssh -t and this one's address before it."
                           : message_,
                       style::muted);
}

void LinkScreen::draw(Canvas& canvas) const {
  if (!link().has_met_friend()) return draw_invitation(canvas);
  const Position position = session().position();
  Scene scene = scene_of(session().record(), session().game().length());
  hand_.show_selection(scene.board);
  if (link().is_my_turn()) {
    hand_.show_disc(scene.board, position, link().seat());
    scene.message = hand_.advice(position);
  } else if (link().is_friend_here() && !position.is_over()) {
    scene.board.hand_column = link().friends_column();
    if (scene.board.hand_column) scene.board.hand.disc = other(link().seat());
  }
  const std::string urgent = about_to_resign_ ? "Press x again to resign." : link().waiting_words();
  if (!urgent.empty() || !message_.empty()) {
    scene.message = message_.empty() ? urgent : message_;
    scene.message_style = message_.empty() ? style::alert : message_style_;
  }
  if (!link().is_friend_here() && link().seat() == Seat::One) scene.detail = link().invitation();
  animation_.apply(scene.board, context().now);
  draw_scene(canvas, scene);
}

std::vector<Prompt> LinkScreen::prompts() const {
  const Position position = session().position();
  std::vector<Prompt> prompts;
  if (!link().has_met_friend()) {
    prompts = {prompt_for(Action::Copy, Need::Usual)};
  } else if (link().must_answer()) {
    prompts = {{"y", "allow the undo", U'y', Need::Vital}, {"n", "refuse", U'n', Need::Vital}};
  } else if (position.is_over()) {
    prompts = {prompt_for(Action::NewGame, Need::Vital, "rematch"),
               prompt_for(Action::Review, Need::Main)};
  } else if (link().is_friend_here()) {
    prompts = hand_.prompts(session().last_turn_of(link().seat()));
    if (position.in_setup()) prompts.push_back(prompt_for(Action::Fill, Need::Vital));
    prompts.push_back(prompt_for(Action::Undo, Need::Usual));
    prompts.push_back(prompt_for(Action::Resign, Need::Usual));
  }
  prompts.push_back(prompt_for(Action::Bell, Need::Spare,
                               context().profile.settings.bell ? "bell off" : "bell on"));
  prompts.push_back(
      prompt_for(Action::Menu, link().is_friend_here() ? Need::Spare : Need::Main, "leave"));
  prompts.push_back(prompt_for(Action::Help, Need::Main));
  prompts.push_back(prompt_for(Action::Quit, Need::Usual));
  return prompts;
}

}  // namespace connect4::ui
