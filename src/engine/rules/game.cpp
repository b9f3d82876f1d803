// The rules, positions and games of the public interface, and the standard form of moves.
#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "connect4/error.hpp"
#include "connect4/game.hpp"
#include "connect4/notation.hpp"
#include "connect4/position.hpp"
#include "connect4/rules.hpp"
#include "connect4/version.hpp"
#include "engine/rules/random.hpp"
#include "engine/rules/referee.hpp"

namespace connect4 {
namespace {

std::string size_text(Size size) {
  return std::to_string(size.width) + "x" + std::to_string(size.height);
}

const RuleSet* find_rule_set(std::string_view name) {
  std::string known;
  for (const RuleSet* set : rule_sets()) {
    if (set->variant().name == name) return set;
    known += (known.empty() ? "" : ", ") + std::string(set->variant().name);
  }
  throw BadRules("unknown variant '" + std::string(name) + "'; choose from " + known);
}

void check_fixed(const Variant& variant, Size size, int connect) {
  const std::string title(variant.title);
  if (size != variant.size) {
    throw BadRules(title + " is played on " + size_text(variant.size) + " only, not " +
                   size_text(size));
  }
  if (connect != variant.connect) {
    throw BadRules(title + " is played with lines of " + std::to_string(variant.connect) +
                   " only, not " + std::to_string(connect));
  }
}

void check_range(Size size, int connect) {
  const auto [shorter, longer] = std::minmax(size.width, size.height);
  if (shorter < min_side || longer > max_side) {
    throw BadRules("a board is 4 to 10 wide and 4 to 10 high, not " + size_text(size));
  }
  if (connect < min_connect || connect > max_connect) {
    throw BadRules("a line is 3 to 6 discs long, not " + std::to_string(connect));
  }
  if (connect > longer) {
    throw BadRules("a line of " + std::to_string(connect) + " does not fit on " + size_text(size));
  }
}

constexpr std::array<std::pair<MoveKind, char>, 5> prefixes = {{
    {MoveKind::Pop, 'p'},
    {MoveKind::Anvil, 'a'},
    {MoveKind::Bomb, 'b'},
    {MoveKind::Wall, 'w'},
    {MoveKind::Double, 'x'},
}};

std::uint64_t count_sequences(const Referee& referee, std::vector<State>& history, int depth) {
  const MoveList moves = referee.legal_moves(history.back());
  if (depth == 1) return moves.size();
  std::uint64_t total = 0;
  for (const Move move : moves) {
    history.push_back(referee.after(history, move));
    total += count_sequences(referee, history, depth - 1);
    history.pop_back();
  }
  return total;
}

}  // namespace

Rules::Rules() : Rules(variants().front()->name) {}

Rules::Rules(std::string_view variant, std::optional<Size> size, std::optional<int> connect)
    : rule_set_(find_rule_set(variant)),
      size_(size.value_or(rule_set_->variant().size)),
      connect_(connect.value_or(rule_set_->variant().connect)) {
  if (!rule_set_->variant().resizable) check_fixed(rule_set_->variant(), size_, connect_);
  check_range(size_, connect_);
}

const Variant& Rules::variant() const {
  return rule_set_->variant();
}

bool Rules::allows(MoveKind kind) const {
  return std::ranges::count(variant().move_kinds, kind) > 0;
}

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

Game::Game(const Rules& rules) : rules_(rules), states_{Referee::state_of(Position(rules))} {
  // Growing move by move would take a good part of the time to read a game.
  const auto cells = static_cast<std::size_t>(rules.width()) * rules.height();
  moves_.reserve(cells);
  states_.reserve(cells + 1);
}

Position Game::position_after(int count) const {
  if (count < 0 || count > length_) throw Error("the game has no such move");
  const bool is_last = count == length_ && is_adjudicated();
  return Referee(rules_).position(is_last ? states_.back() : states_[count]);
}

void Game::play(Move move) {
  const Referee referee(rules_);
  const auto history = Referee::history_of(*this);
  const State& now = is_adjudicated() ? states_.back() : history.back();
  if (const auto refusal = referee.objection(now, move)) throw IllegalMove(*refusal);
  const State next = referee.after(history, move);
  moves_.resize(played());
  states_.resize(played() + 1);
  moves_.push_back(move);
  states_.push_back(next);
  ++length_;
}

void Game::resign(Player player) {
  adjudicate(win_for(opponent(player)), Ending::Resignation);
}

void Game::adjudicate(Outcome outcome, Ending ending) {
  if (outcome == Outcome::Ongoing || ending < Ending::Resignation)
    throw Error("that is not a result that can be declared");
  if (position().is_over()) throw IllegalMove(IllegalMove::Reason::GameOver, "the game is over");
  moves_.resize(played());
  states_.resize(played() + 1);
  states_.push_back(states_.back());
  finish(states_.back(), outcome, ending);
}

bool Game::undo() {
  if (is_adjudicated()) states_.pop_back();
  if (length_ == 0) return false;
  --length_;
  return true;
}

bool Game::redo() {
  if (undone_moves().empty()) return false;
  ++length_;
  return true;
}

void Game::finish_setup(std::uint64_t seed) {
  Random random(seed);
  while (position().in_setup() && !position().is_over())
    play(random.pick(position().legal_moves()));
}

std::string to_string(Move move) {
  if (move.kind == MoveKind::TakeDraw) return "=";
  std::string text;
  for (const auto& [kind, letter] : prefixes) {
    if (kind == move.kind) text += letter;
  }
  return text + static_cast<char>('0' + (move.column + 1) % 10);
}

std::string to_string(std::span<const Move> moves) {
  std::string text;
  for (const Move move : moves) text += to_string(move);
  return text;
}

std::string to_string(const Game& game) {
  return to_string(game.moves());
}

std::optional<Move> parse_move(std::string_view text) {
  if (text == "=") return Move{MoveKind::TakeDraw, 0};
  if (text.empty() || text.back() < '0' || text.back() > '9') return std::nullopt;
  const int column = text.back() == '0' ? 9 : text.back() - '1';
  if (text.size() == 1) return drop(column);
  for (const auto& [kind, letter] : prefixes) {
    if (text.size() == 2 && text.front() == letter) return Move{kind, column};
  }
  return std::nullopt;
}

std::uint64_t perft(const Game& game, int depth) {
  if (depth <= 0 || game.position().is_over()) return depth == 0 ? 1 : 0;
  const auto past = Referee::history_of(game);
  std::vector<State> history(past.begin(), past.end());
  return count_sequences(Referee(game.rules()), history, depth);
}

std::string_view library_version() {
  return version;
}

}  // namespace connect4
