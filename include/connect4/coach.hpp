// Advice for players: what each move leads to, which to play and why, and how a game was played.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "connect4/game.hpp"

namespace connect4 {

enum class Standing : std::uint8_t { Loss, Draw, Win };

/// What a move leads to, for the player who makes it.
struct Prospect {
  Standing standing = Standing::Draw;  ///< If not exact, only which way it leans.
  bool exact = false;
  /// For an exact win or loss: the winner's moves to the end, this one included.
  int moves = 0;
  /// From -100, lost, to 100, won.
  int lean = 0;

  friend bool operator==(const Prospect&, const Prospect&) = default;
};

/// Of two wins the quicker is better, and of two losses the slower.
bool is_better(const Prospect& one, const Prospect& other);

struct Assessment {
  Move move;
  Prospect prospect;
};

/// A finished analysis has every legal move, the best first. All are exact, or none.
using Analysis = std::vector<Assessment>;

struct Hint {
  enum class Reason : std::uint8_t {
    WinsNow,
    Blocks,
    TwoThreats,
    StaysOut,  ///< Of a slot under one that would win for the opponent.
    Prospect,  ///< Nothing plainer can be said than what it leads to.
  };

  Assessment best;
  Reason reason;
};

/// `analysis` is the finished one of this position.
Hint hint_for(const Position& position, const Analysis& analysis);
/// The free cells in which a disc of the player's would complete a line that wins.
std::vector<Cell> threats(const Position& position, Player player);

enum class Verdict : std::uint8_t {
  Best,     ///< No move is better.
  Good,     ///< It keeps the outcome.
  Mistake,  ///< From a win to a draw, or from a draw to a loss.
  Blunder,  ///< From a win to a loss.
};

/// Throws Error if the move is not in the analysis.
Prospect prospect_of(Move move, const Analysis& analysis);
Verdict verdict_on(Move move, const Analysis& analysis);

struct ReviewedMove {
  Player player;
  Move move;
  Verdict verdict;
  Analysis analysis;  ///< Of the position before it.
};

using Review = std::vector<ReviewedMove>;

/// A percentage: a best move earns 100, a good one 70, a mistake 30 and a blunder nothing.
/// Empty if the player made no move.
std::optional<int> accuracy(const Review& review, Player player);
/// The place in the review of the last move that changed the outcome, if any did.
std::optional<std::size_t> deciding_move(const Review& review);

/// Exact on the standard board, and wherever else the solver finishes within a node limit;
/// otherwise it estimates. One Coach serves one thread at a time, and allocates on first use.
class Coach {
 public:
  Coach();
  Coach(Coach&& other) noexcept;
  Coach& operator=(Coach&& other) noexcept;
  ~Coach();

  /// `on_progress` gets what is known so far. Empty if a stop was requested. Throws IllegalMove
  /// if the game is over.
  std::optional<Analysis> analyse(const Game& game, const std::stop_token& stop = {},
                                  const std::function<void(const Analysis&)>& on_progress = {});
  /// `on_progress` gets the number of moves done. Empty if a stop was requested.
  std::optional<Review> review(const Game& game, const std::stop_token& stop = {},
                               const std::function<void(int)>& on_progress = {});

 private:
  class Tools;
  std::unique_ptr<Tools> tools_;
};

}  // namespace connect4
