#include "ui/screens/hand.hpp"

#include <algorithm>

#include "connect4/notation.hpp"
#include "text/words.hpp"
#include "ui/view/layout.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {
namespace {

bool can(const Position& position, MoveKind kind) {
  return std::ranges::count(position.legal_moves(), kind, &Move::kind) > 0;
}

/// The plain disc, and the special ones if any of them can be played at this step.
std::vector<MoveKind> discs_to_choose(const Position& position) {
  std::vector<MoveKind> discs = position.supply(position.to_move()).specials;
  if (std::ranges::none_of(discs, [&](MoveKind kind) { return can(position, kind); }))
    discs.clear();
  discs.insert(discs.begin(), MoveKind::Drop);
  return discs;
}

std::string disc_advice(MoveKind kind) {
  switch (kind) {
    case MoveKind::Anvil: return "Anvil: clears the column and lands at the bottom.";
    case MoveKind::Bomb: return "Bomb: lands, then you pop one of their bottom discs.";
    case MoveKind::Wall: return "Wall: lands, then drop again. Neither may make a line.";
    case MoveKind::Double: return "Double: lands, then you drop again.";
    default: return {};
  }
}

}  // namespace

void Hand::aim(Move move, const Rules& rules) {
  if (move.kind != MoveKind::TakeDraw && move.column < rules.width()) column_ = move.column;
}

void Hand::settle(const Position& position) {
  put_back(position.rules());
  const std::vector<Move> moves = position.legal_moves();
  const auto distance = [this](Move move) { return std::abs(move.column - column_); };
  if (!moves.empty()) aim(std::ranges::min(moves, {}, distance), position.rules());
}

Move Hand::main_move(const Position& position, int column) const {
  return {can_only_pop(position) ? MoveKind::Pop : disc_, column};
}

void Hand::cycle_disc(const Position& position, int step) {
  const std::vector<MoveKind> discs = discs_to_choose(position);
  const auto at = std::ranges::find(discs, disc_) - discs.begin();
  disc_ = discs[(at + step + std::ssize(discs)) % std::ssize(discs)];
}

std::optional<Move> Hand::handle_key(Key key, const Position& position) {
  const Rules& rules = position.rules();
  if (key == key::home) column_ = 0;
  if (key == key::end) column_ = rules.width() - 1;
  if (key == key::back_tab) cycle_disc(position, -1);
  const std::optional<Action> action = action_for(key);
  if (!action || !applies(*action, rules)) return std::nullopt;
  switch (*action) {
    case Action::Left: column_ = std::max(column_ - 1, 0); break;
    case Action::Right: column_ = std::min(column_ + 1, rules.width() - 1); break;
    case Action::NextDisc: cycle_disc(position, 1); break;
    case Action::Drop: return main_move(position, column_);
    case Action::DropAt: return main_move(position, *column_for(key));
    case Action::Pop: return pop(column_);
    case Action::TakeDraw: return Move{MoveKind::TakeDraw, 0};
    default: break;
  }
  return std::nullopt;
}

std::optional<Move> Hand::handle_mouse(const Mouse& mouse, const Position& position, Size window) {
  const std::optional<int> column = column_at(mouse.at, position.rules().size(), window);
  if (!column) return std::nullopt;
  column_ = *column;
  switch (mouse.kind) {
    case Mouse::Kind::Click: return main_move(position, column_);
    case Mouse::Kind::RightClick: return handle_key('p', position);
    case Mouse::Kind::WheelDown: cycle_disc(position, 1); break;
    case Mouse::Kind::WheelUp: cycle_disc(position, -1); break;
    case Mouse::Kind::Move: break;
  }
  return std::nullopt;
}

std::optional<Move> Hand::handle(const Event& event, const Position& position, Size window) {
  if (const auto* key = std::get_if<Key>(&event)) return handle_key(*key, position);
  if (const auto* mouse = std::get_if<Mouse>(&event)) return handle_mouse(*mouse, position, window);
  return std::nullopt;
}

void Hand::show_disc(BoardView& view, const Position& position, Seat seat) const {
  for (const Move move : position.legal_moves()) {
    if (keeps_disc(position, move)) {
      view.at({move.column, 0}).emphasis = Emphasis::Prize;
    }
  }
  if (!can(position, MoveKind::Drop)) return;
  view.hand = {.disc = seat, .letter = disc_letter(disc_)};
  const Move move{disc_, column_};
  if (position.is_legal(move)) view.at(position.effects(move).back().cell).ghost = seat;
}

std::string Hand::advice(const Position& position) const {
  return disc_ == MoveKind::Drop ? std::string(position.instruction()) : disc_advice(disc_);
}

std::vector<Prompt> Hand::prompts(const Position& position) const {
  // A phone's keyboard has digits and no arrows, so the digits are the last to go.
  const bool only_pops = can_only_pop(position);
  const bool takes_digits = only_pops || can(position, MoveKind::Drop);
  std::vector<Prompt> prompts;
  if (takes_digits)
    prompts.push_back({column_keys(position.rules()), only_pops ? "pop" : "play", {}, Need::Vital});
  prompts.push_back(prompt_for(Action::Left, Need::Handy));
  prompts.back().press.reset();
  if (takes_digits)
    prompts.push_back(prompt_for(Action::Drop, Need::Usual, only_pops ? "pop" : ""));
  if (only_pops) return prompts;
  if (can(position, MoveKind::Pop)) prompts.push_back(prompt_for(Action::Pop, Need::Main));
  if (can(position, MoveKind::TakeDraw))
    prompts.push_back(prompt_for(Action::TakeDraw, Need::Vital));
  if (discs_to_choose(position).size() > 1) {
    prompts.push_back(prompt_for(Action::NextDisc, Need::Main, "special disc"));
  }
  return prompts;
}

}  // namespace connect4::ui
