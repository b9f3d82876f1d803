#include "connect4/position.hpp"

#include "engine/rules/referee.hpp"

namespace connect4 {

Position::Position(const Rules& rules) : rules_(rules) {
  const Referee referee(rules);
  state_ = referee.rule_set().start(referee.geometry());
}

std::optional<Player> Position::at(Cell cell) const {
  const Geometry geometry(rules_.size(), rules_.connect());
  if (!geometry.contains(cell)) return std::nullopt;
  for (const Player player : {Player::First, Player::Second}) {
    if ((discs_of(state_, player) & geometry.bit(cell)) != 0) return player;
  }
  return std::nullopt;
}

int Position::height(int column) const {
  const Geometry geometry(rules_.size(), rules_.connect());
  return geometry.contains({column, 0}) ? count(occupied(state_) & geometry.column(column)) : 0;
}

std::vector<Cell> Position::winning_cells() const {
  if (ending() != Ending::Line) return {};
  const Geometry geometry(rules_.size(), rules_.connect());
  return geometry.cells_of(geometry.lines(discs_of(state_, *winner(outcome()))));
}

std::vector<Move> Position::legal_moves() const {
  const MoveList moves = Referee(rules_).legal_moves(state_);
  return {moves.begin(), moves.end()};
}

std::optional<IllegalMove> Position::objection(Move move) const {
  return Referee(rules_).objection(state_, move);
}

Position Position::after(Move move) const {
  if (const auto refusal = objection(move)) throw IllegalMove(*refusal);
  return {rules_, Referee(rules_).after(state_, move)};
}

std::vector<Effect> Position::effects(Move move) const {
  using enum Effect::Kind;
  const Position next = after(move);
  if (move.kind == MoveKind::TakeDraw) return {};
  if (move.kind == MoveKind::Pop) {
    const Cell cell{move.column, 0};
    const bool kept = next.supply(to_move()).kept > supply(to_move()).kept;
    return {{kept ? Kept : Popped, cell, *at(cell)}};
  }
  std::vector<Effect> result;
  const int landing_row = next.height(move.column) - 1;
  for (int row = height(move.column) - 1; row >= landing_row; --row) {
    result.push_back({Removed, {move.column, row}, *at({move.column, row})});
  }
  result.push_back({Fell, {move.column, landing_row}, to_move()});
  return result;
}

Supply Position::supply(Player player) const {
  const Referee referee(rules_);
  return referee.rule_set().supply(referee.geometry(), state_, player);
}

std::string_view Position::instruction() const {
  if (is_over()) return {};
  const Referee referee(rules_);
  return referee.rule_set().instruction(referee.geometry(), state_);
}

bool Position::in_setup() const {
  return Referee(rules_).rule_set().in_setup(state_);
}

}  // namespace connect4
