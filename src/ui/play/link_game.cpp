#include "ui/play/link_game.hpp"

#include "ui/words/narration.hpp"

namespace connect4::ui {
namespace {

using link::Act;

/// So that a peer that floods cannot keep the game from its player.
constexpr int most_messages_at_once = 64;
/// A guest waits this long for its own move to come back, so that its next key finds it made.
constexpr Duration echo_wait{250};

}  // namespace

bool LinkGame::is_my_turn() const {
  return is_friend_here() && !session_->position().is_over() && session_->seat_to_move() == seat();
}

std::string LinkGame::waiting_words() const {
  if (!is_friend_here()) return friends_name() + " is away. Wait, or leave and resume later.";
  if (undo_asker_)
    return must_answer() ? friends_name() + " asks to undo." : "You have asked to undo.";
  if (rematch_asker_)
    return rematch_asker_ == seat() ? "You have offered a rematch."
                                    : friends_name() + " offers a rematch.";
  return {};
}

std::optional<std::string> LinkGame::objection(const Act& act) const {
  const Position position = session_->position();
  if (position.is_over() != (act.kind == Kind::Rematch)) {
    return position.is_over() ? "the game is over" : "finish this game first, or resign";
  }
  const auto unless = [](bool allowed, const char* words) {
    return allowed ? std::nullopt : std::optional<std::string>(words);
  };
  switch (act.kind) {
    case Kind::Move:
    case Kind::Fill:
      if (session_->seat_to_move() != act.by) return "it is not your turn";
      if (act.kind == Kind::Fill) return unless(position.in_setup(), "there is no set-up to fill");
      if (const auto refusal = position.objection(act.move)) return refusal->what();
      return std::nullopt;
    case Kind::AskUndo:
      if (undo_asker_) return "an undo is already being asked for";
      return unless(session_->has_moved(act.by), "there is nothing to undo");
    case Kind::Agree:
    case Kind::Decline: return unless(undo_asker_ == other(act.by), "nothing has been asked");
    case Kind::Rematch: return unless(rematch_asker_ != act.by, "you have offered already");
    case Kind::Resign: break;
  }
  return std::nullopt;
}

std::string LinkGame::apply(const Act& act) {
  const std::string who = session_->lineup().name(act.by);
  const std::optional<Seat> asker = std::exchange(undo_asker_, std::nullopt);
  switch (act.kind) {
    case Kind::Move:
      session_->play(act.move);
      return move_words(session_->game(), session_->game().length(), session_->lineup()) + ".";
    case Kind::Fill: session_->finish_setup(); return who + " filled the board.";
    case Kind::AskUndo: undo_asker_ = act.by; return {};
    case Kind::Agree: session_->undo_move_of(*asker); return who + " agreed to the undo.";
    case Kind::Decline: return who + " declined the undo.";
    case Kind::Resign: session_->resign(act.by); return {};
    case Kind::Rematch:
      if (!std::exchange(rematch_asker_, act.by)) return {};
      rematch_asker_.reset();
      session_->rematch();
      return "A new game begins.";
  }
  return {};
}

void LinkGame::perform(const Act& act) {
  const Position before = session_->position();
  const std::string words = apply(act);
  ++acts_done_;
  requested_.reset();
  const bool needs_you = act.by != seat() &&
                         (is_my_turn() || act.kind != Kind::Move || session_->position().is_over());
  news_.push_back({words, act.kind == Kind::Move, session_->position() != before, needs_you});
  if (connection_.link().hosting) connection_.send(act);
}

/// Says whether the act was one that an honest peer could have sent.
bool LinkGame::hear_act(const Act& act) {
  const bool hosting = connection_.link().hosting;
  if (act.by == seat() && (hosting || act != requested_)) return false;
  // A request that crossed with one of the host's own acts was made for a game that has moved on.
  if (hosting && act.number < acts_done_) return true;
  if (act.number != acts_done_ || objection(act)) return false;
  perform(act);
  return true;
}

void LinkGame::hear(const link::Message& message, Instant now) {
  const auto* selection = std::get_if<link::Selection>(&message);
  const auto* act = std::get_if<Act>(&message);
  if (selection != nullptr && selection->column < session_->game().rules().width()) {
    friends_column_ = selection->column;
  } else if (act == nullptr || !hear_act(*act)) {
    connection_.drop(now, "the other side broke the rules");
    news_.push_back({"The other side broke the rules, and was cut off."});
  }
}

void LinkGame::update(Instant now) {
  for (int count = 0; count < most_messages_at_once; ++count) {
    const bool was_up = connection_.is_up();
    const std::optional<link::Message> message = connection_.receive(now);
    if (was_up && !connection_.is_up()) news_.push_back({.needs_you = true});
    if (!message) return;
    if (was_up) {
      hear(*message, now);
    } else if (connection_.link().hosting) {
      greet(std::get<link::Hello>(*message));
    } else {
      adopt(std::get<link::Welcome>(*message).record);
    }
  }
}

std::optional<std::string> LinkGame::request(Kind kind, Move move) {
  if (!is_friend_here()) return "Wait for " + friends_name() + ".";
  if (requested_) return friends_name() + "'s terminal has not answered yet.";
  const Act act{kind, move, seat(), acts_done_};
  if (const auto refusal = objection(act)) return text::sentence(*refusal);
  if (connection_.link().hosting) {
    perform(act);
    return std::nullopt;
  }
  requested_ = act;
  connection_.send(act);
  using Clock = std::chrono::steady_clock;
  for (const Instant limit = Clock::now() + echo_wait;
       requested_ && is_friend_here() && Clock::now() < limit;) {
    connection_.watch().wait(limit);
    update(Clock::now());
  }
  return std::nullopt;
}

void LinkGame::point_at(int column) {
  if (is_friend_here() && std::exchange(own_column_, column) != column)
    connection_.send(link::Selection{column});
}

}  // namespace connect4::ui
