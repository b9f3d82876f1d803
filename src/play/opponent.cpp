#include "play/opponent.hpp"

namespace connect4::play {

std::optional<Objection> Opponent::turn_objection(Verb verb, Seat by) const {
  if (match_.is_over()) return Objection::GameOver;
  if (verb == Verb::Resign) return std::nullopt;
  if (verb == Verb::Fill && !match_.position().in_setup()) return Objection::NoSetUp;
  // A set-up against the bot can be filled while it thinks, since nothing is at stake.
  const bool needs_turn = verb == Verb::Move || !can_wait();
  return needs_turn && match_.seat_to_move() != by ? std::optional(Objection::NotYourTurn)
                                                   : std::nullopt;
}

Seat Opponent::undoing_seat() const {
  const Position before = match_.game().position_after(std::max(0, match_.game().length() - 1));
  return match_.lineup().own_seat().value_or(match_.lineup().seat_of(before.to_move()));
}

std::optional<Objection> Opponent::objection(Verb verb) const {
  switch (verb) {
    case Verb::Move:
    case Verb::Fill:
    case Verb::Resign: return turn_objection(verb, acting_seat());
    case Verb::Undo:
      if (match_.can_go_back() || match_.has_moved(undoing_seat())) return std::nullopt;
      return Objection::NothingToUndo;
    case Verb::Redo:
      if (!match_.game().undone_moves().empty()) return std::nullopt;
      return Objection::NothingToRedo;
    case Verb::NewGame: return std::nullopt;
    default: return Objection::NotHere;
  }
}

void Opponent::lose(Seat seat, Ending ending) {
  // In hot-seat, resigning at once is how someone gives up their game of a match.
  if (match_.lineup().own_seat() && match_.is_untouched()) return match_.abort();
  match_.end(seat, ending);
}

void Opponent::obey(const Command& command) {
  switch (command.verb) {
    case Verb::Move: return match_.play(command.move);
    case Verb::Fill: return match_.fill();
    case Verb::Resign: return lose(acting_seat(), Ending::Resignation);
    case Verb::Undo:
      return match_.can_go_back() ? match_.go_back() : match_.take_back(undoing_seat());
    case Verb::Redo: do { match_.redo();
      } while (!match_.game().undone_moves().empty() && match_.seat_to_move() != acting_seat());
      return;
    default: return;
  }
}

void Opponent::update(bool /*held*/) {
  const Seat seat = match_.seat_to_move();
  if (match_.is_clock_running() && match_.time_left(seat) <= Duration())
    lose(seat, Ending::OutOfTime);
}

}  // namespace connect4::play
