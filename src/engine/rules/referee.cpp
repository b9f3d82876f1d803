#include "engine/rules/referee.hpp"

#include <algorithm>
#include <string>

#include "engine/rules/classic.hpp"
#include "engine/rules/five.hpp"
#include "engine/rules/pop_out.hpp"
#include "engine/rules/pop_ten.hpp"
#include "engine/rules/power_up.hpp"

namespace connect4 {
namespace {

/// The one table of rule sets. Menus, options, help and tests are all fed from it.
constexpr auto table = std::to_array<const RuleSet*>({
    &classic,
    &pop_out,
    &pop_ten,
    &five_in_a_row,
    &power_up,
});

constexpr auto descriptions = [] {
  std::array<const Variant*, table.size()> result{};
  std::ranges::transform(table, result.begin(), [](const RuleSet* set) { return &set->variant(); });
  return result;
}();

constexpr bool adds_a_disc(MoveKind kind) {
  return kind != MoveKind::Pop && kind != MoveKind::TakeDraw;
}

std::string missing_kind(MoveKind kind, const Variant& variant) {
  const char* what = kind == MoveKind::Pop        ? "pops"
                     : kind == MoveKind::TakeDraw ? "draws to take"
                                                  : "special discs";
  return std::string("there are no ") + what + " in " + std::string(variant.title);
}

std::string column_name(Move move) {
  return "column " + std::to_string(static_cast<long long>(move.column) + 1);
}

}  // namespace

std::span<const RuleSet* const> rule_sets() {
  return table;
}

std::span<const Variant* const> variants() {
  return descriptions;
}

bool Referee::lacks_room(const State& state, Move move) const {
  return adds_a_disc(move.kind) && landing_cell(geometry_, state, move.column) == 0;
}

std::optional<IllegalMove> Referee::objection(const State& state, Move move) const {
  using enum IllegalMove::Reason;
  if (is_over(state)) return IllegalMove(GameOver, "the game is over");
  if (!rules_.allows(move.kind)) {
    return IllegalMove(AgainstRules, missing_kind(move.kind, rules_.variant()));
  }
  const int columns = move.kind == MoveKind::TakeDraw ? 1 : geometry_.width();
  if (move.column < 0 || move.column >= columns) {
    return IllegalMove(NoSuchColumn, "there is no " + column_name(move) + "; the board has " +
                                         std::to_string(geometry_.width()));
  }
  if (lacks_room(state, move)) return IllegalMove(ColumnFull, column_name(move) + " is full");
  const std::string_view words = rule_set_.objection(geometry_, state, move);
  if (words.empty()) return std::nullopt;
  return IllegalMove(AgainstRules, std::string(words));
}

MoveList Referee::legal_moves(const State& state) const {
  MoveList moves;
  if (is_over(state)) return moves;
  for (const MoveKind kind : rule_set_.variant().move_kinds) {
    const int columns = kind == MoveKind::TakeDraw ? 1 : geometry_.width();
    for (int column = 0; column < columns; ++column) {
      const Move move{kind, column};
      if (!lacks_room(state, move) && rule_set_.objection(geometry_, state, move).empty()) {
        moves.push_back(move);
      }
    }
  }
  return moves;
}

State Referee::after(std::span<const State> history, Move move) const {
  State next = after(history.back(), move);
  if (is_over(next)) return next;
  const auto is_repeated = [&next](const State& earlier) { return repeats(earlier, next); };
  if (rule_set_.counts_repetition(next) && std::ranges::count_if(history, is_repeated) >= 2) {
    finish(next, Outcome::Draw, Ending::Repetition);
  } else if (history.size() >= max_moves) {
    finish(next, Outcome::Draw, Ending::MoveLimit);
  }
  return next;
}

}  // namespace connect4
