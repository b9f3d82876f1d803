// Negamax for any rule set. It plays through the Referee, so a turn may be several moves, a move
// may lose, and a position may come round again.
#pragma once

#include <array>
#include <vector>

#include "engine/bot/ranking.hpp"
#include "engine/bot/table.hpp"
#include "engine/rules/referee.hpp"

namespace connect4::bot {

class TurnSearch final : public Search {
 public:
  TurnSearch(const Game& game, Table& table, Budget& budget);

  int score(Move move, int depth, int alpha, int beta) override;

 private:
  using Order = Ranking<int, MoveList::capacity>;

  int score_move(const State& state, Move move, const Window& window);
  int negamax(const State& state, const Window& window);
  int best_of(const State& state, const Window& window);
  Order ordered_moves(const State& state, const Window& window, int first);
  int judge(const State& state, Player player) const;
  int& cutoffs(const State& state, int number);

  bool has_occurred(const State& state) const;
  void enter(const State& state);
  void leave();

  Referee referee_;
  Table& table_;
  Budget& budget_;
  State root_;
  /// The game so far, and then the line being searched.
  std::vector<State> path_;
  /// How many states of the path have each short hash; most look-ups end at a zero here.
  std::array<std::uint16_t, 4096> on_path_{};
  /// How often each move has refuted others, by its number, and then by player and by whether it
  /// begins a turn. It has a row for every move of the variant, whatever kinds those are.
  std::vector<std::array<int, 4>> cutoffs_;
};

}  // namespace connect4::bot
