// Advice for players: what each move leads to, which to play and why, and how a game was played.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "connect4/game.hpp"
#include "connect4/solver.hpp"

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

/// A finished analysis has every legal move, the best first. Those that are proved are exact.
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

/// `analysis` is the finished one of this position. Throws Error if it is empty.
Hint hint_for(const Position& position, const Analysis& analysis);
/// The free cells in which a disc of the player's would complete a line that wins.
std::vector<Cell> threats(const Position& position, Player player);

/// The comments give the verdicts of perfect play, which are those of this header.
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

/// Best play for both sides to the end of the game: the winner hurries and the loser holds out.
/// Of equal moves it takes the one that a hint would, so the line depends on the position alone,
/// though it may change between versions. It has no moves if the game is over. Empty if a limit
/// ended it; the nodes are for each move that it tries. Throws BadRules as the solver does.
std::optional<std::vector<Move>> best_line(Solver& solver, const Position& position,
                                           const SolveLimits& limits = {});

/// What a player can see on the board. A threat is a free cell that would complete a line, and it
/// is ready when a disc can be dropped into it. Later versions may add to these.
enum class Idea : std::uint8_t {
  None,            ///< There is nothing simple to say.
  Win,             ///< The owner's next turn wins, in the cell.
  Block,           ///< The owner has a ready threat, which the first move blocks or leaves.
  BuiltSlot,       ///< The first move lands under the owner's threat, who then wins there.
  TwoThreats,      ///< The cells are ready threats, all at once.
  StackedThreats,  ///< Blocking the first cell makes the second, on top of it, ready.
  ForcingMoves,    ///< The cells are the blocks that are forced in turn, then the winning one.
  OutOfMoves,      ///< The other player runs out of safe moves, and must play under the threat.
  Undercut,        ///< The owner wins in the first cell, below the other's threat in the second.
  WastedThreat,    ///< The first move lands under the owner's own threat, which is then blocked.
  Centre,          ///< The first move takes a cell in the middle columns, early in the game.
  // Only plain_reason() gives these.
  KeepsOut,  ///< The first move stays out from under the owner's threat.
  Guard,     ///< The first move takes a cell that the owner needs for a threat.
  Threat,    ///< The first move makes a threat in each cell.
  Room,      ///< The first move takes a cell in which more lines can still be made.
};

/// Why a move is good or bad.
struct Reason {
  Idea idea = Idea::None;
  Player owner = Player::First;  ///< Whose threats or cells they are.
  std::vector<Cell> cells;       ///< To mark on the board.
  /// Play from the position, as far as it takes to show the idea. It begins with the move that is
  /// explained, or else with a better one that was missed, or a worse one that was avoided.
  std::vector<Move> line;
  int moment = 0;  ///< How many moves of the line it takes for the idea to stand.

  friend bool operator==(const Reason&, const Reason&) = default;
};

/// The idea that wins a line, which must be one move and then best play. It is None unless the line
/// ends in a win. Throws IllegalMove.
Reason story_of(const Position& position, std::vector<Move> line);

/// Every Coach marks the proved moves as exact, beside the estimates for the others.
enum class Proofs : std::uint8_t { WhereFound };

/// Exact on the standard board, and wherever else the solver finishes within a node limit;
/// otherwise it estimates. One Coach serves one thread at a time, and allocates on first use.
class Coach {
 public:
  Coach();
  explicit Coach(Proofs /*proofs*/) : Coach() {}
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

  /// The plainest reason for the verdict on a move, given the finished analysis of the game's
  /// position. Where the solver reaches, its line goes on as best_line() does; elsewhere it runs to
  /// the end if a win is proved, and otherwise is a few likely moves. Which of several true reasons
  /// or equal lines it gives may change between versions. Empty if a stop was requested. Throws
  /// Error if the move is not in the analysis.
  std::optional<Reason> explain(const Game& game, Move move, const Analysis& analysis,
                                const std::stop_token& stop = {});
  /// The same from the move's own line alone, so that it gives no better move away.
  std::optional<Reason> follow(const Game& game, Move move, const Analysis& analysis,
                               const std::stop_token& stop = {});

 private:
  class Tools;
  std::unique_ptr<Tools> tools_;
};

}  // namespace connect4
