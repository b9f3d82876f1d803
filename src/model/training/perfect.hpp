// Beat Perfect: the searches of its coach, and a player's way through it. It is always Classic on
// 7x6, and the player goes first.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "connect4/coach.hpp"
#include "connect4/solver.hpp"
#include "model/training/training.hpp"

namespace connect4::model {

/// A rule that a person can follow to the end of a game. Each takes a win or blocks one first, and
/// otherwise never drops under a threat of either side. They differ in what they then prefer.
enum class Routine : std::uint8_t {
  Wait,        ///< Nothing.
  SameColumn,  ///< The column just played, or failing that an even row.
  EvenRows,    ///< An even row, and of those, or failing those, the column just played.
};

/// The moves that the routine leaves open to the player to move.
std::vector<Move> moves_by(Routine routine, const Game& game);
/// Whether it is proved to win for that player, whichever of them is taken and whatever the reply.
bool wins_by(Routine routine, const Game& game);

/// In row 3 or 5, which fall to the first player.
bool makes_odd_threat(const Reason& reason);

/// A winning move that a person can understand, and what to do after it.
struct Plan {
  Reason reason;  ///< Its line begins with the move.
  std::optional<Routine> routine;
  bool is_routine_now = false;  ///< The move is itself one of the routine's.
  int win_in = 0;               ///< If the win is short enough to count out.

  Move move() const { return reason.line.front(); }
};

/// Why a move no longer wins.
struct Slip {
  Reason reason;  ///< Its line is the move, then best play. It has an idea unless that draws.
  bool loses = false;
  int missed_win_in = 0;           ///< If there was a win short enough to count out.
  bool takes_needed_slot = false;  ///< The reply goes where the player could have won.
};

/// Each call takes a game that is won for the first player, and throws Error if it is stopped.
class Trainer {
 public:
  /// Empty if the move keeps the win.
  std::optional<Slip> judge(const Game& game, Move move, const std::stop_token& stop = {});
  /// One of the replies that hold out longest, and if it can be, one of the `preferred`.
  Move defend(const Game& game, const std::vector<Move>& preferred, std::uint64_t seed,
              const std::stop_token& stop = {});
  Plan plan(const Game& game, const std::stop_token& stop = {});

 private:
  int short_win(const Game& game, const std::stop_token& stop);
  Move holding_reply(const Position& position, int sign, const std::stop_token& stop);

  Solver solver_{Rules(), {.table_megabytes = 32}};
};

// How far a player has come. It is all kept as ids among the solved; see connect4-files(5).

/// The player's moves that are left to play at the start of each stage.
inline constexpr std::array stage_lengths = {3, 6, 9, 12, 15, 18};
inline constexpr int stage_count = stage_lengths.size();
inline constexpr int wins_for_a_stage = 3;
/// Perfect's first replies go by their distance from the centre, since a mirror image is the same.
inline constexpr int first_replies = 4;

using Day = std::chrono::sys_days;

/// What is to be played.
struct Run {
  enum class Kind : std::uint8_t {
    Whole,  ///< From the empty board.
    Stage,  ///< From part way through a won game.
    Slip,   ///< One move, where the player has slipped before.
  };

  Kind kind = Kind::Whole;
  std::string moves;
  int stage = 0;
  std::optional<int> first_reply;  ///< If the player has chosen it.
};

/// A position in which the player has slipped.
struct Card {
  int serial = 0;  ///< The latest card of a position is the one that counts.
  int streak = 0;  ///< The times that it has been got right since.
  Day due;
  std::string moves;

  std::string id() const;
};

/// An id to add to the solved, and one that it makes needless.
struct Note {
  std::string id;
  std::string outdated;
};

class Road {
 public:
  Road(const Solved& solved, Timestamp now);

  int wins_at(int stage) const;
  /// The most moves made from the empty board before any slip or hint.
  int reach(int first_reply) const;
  bool has_beaten(int first_reply) const;
  bool has_beaten_any() const;
  /// The slips whose time has come, the longest unseen first.
  std::vector<Card> due() const;
  int slip_count() const { return static_cast<int>(cards_.size()); }

  /// The same game until it has been won cleanly, though the seed may mirror it.
  Run stage(int stage, std::uint64_t seed) const;
  /// The first stage from this one on that is not done, or else the whole game.
  Run next_from(int first_stage, std::uint64_t seed) const;
  Move first_reply(std::optional<int> chosen, std::uint64_t seed) const;
  /// The replies that lead toward a slip. There are none once the first reply has been beaten, so
  /// Perfect keeps to known ground for a learner, and roams for a master.
  std::vector<Move> familiar_replies(const Game& game) const;

  // What there is to keep after each event, if anything.
  Note after_slip(const Game& game) const;
  /// For a winning move, found at the first try or not.
  std::optional<Note> after_recall(const Game& game, bool is_unaided) const;
  std::optional<Note> after_reaching(const Game& game) const;
  Note after_clean_win(const Run& run, const Game& game) const;

 private:
  Note card_for(const std::string& moves, int streak) const;

  const Solved& solved_;
  Day today_;
  std::map<std::string, Card> cards_;  ///< By board_key().
  int last_serial_ = 0;
};

}  // namespace connect4::model
