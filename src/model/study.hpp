// A study is a tree of moves to wander in, kept as the list of its lines from the start. It may
// begin from discs that are placed by hand.
#pragma once

#include <vector>

#include "connect4/game.hpp"
#include "model/record.hpp"
#include "os/time.hpp"

namespace connect4::model {

inline constexpr std::size_t most_study_lines = 200;

/// Line 0 is the main line. Playing a move can lengthen a line or add one, but never shortens or
/// changes any.
class Study {
 public:
  using Line = std::vector<Move>;

  /// The game, with its undone moves, is the main line, and the study stands where the game does.
  /// The first `given` moves are an invented way to a position that was set up, and stay played.
  explicit Study(const Game& game = Game(), Seat starter = Seat::One, int given = 0);

  /// The line that is being followed: its moves so far, and the rest as undone moves.
  const Game& game() const { return game_; }
  const std::vector<Line>& lines() const { return lines_; }
  std::size_t line() const { return line_; }
  Seat starter() const { return starter_; }
  int given() const { return given_; }
  /// How many moves the line shares with those before it; for the main line, all.
  int fork_of(std::size_t line) const;
  /// The moves that lines go on with after so many moves of this one, the main line's first.
  std::vector<Move> moves_after(int length) const;

  /// Follows the line that has this move, or else makes one. False if there is no room for
  /// another. Throws IllegalMove.
  bool play(Move move);
  /// Stands after so many moves of the line, or as near as there is.
  void go_to(int length);
  /// Stands just after the line's fork, or on the main line, where the last line left it.
  void follow(std::size_t line);
  /// These two are for side lines, and do nothing on the main one.
  void remove_line();
  void make_main();

 private:
  void stand(std::size_t line, int length);

  std::vector<Line> lines_;
  std::size_t line_ = 0;
  Game game_;
  Seat starter_;
  int given_;
};

/// A study as it is kept.
struct SavedStudy {
  std::string id;
  Study study;
  Timestamp saved{};
  /// The lines in its file when this copy last read or wrote it, to notice another copy's moves.
  std::vector<std::vector<Move>> lines_on_disk;
};

/// Discs placed by hand, as when copying a real board: any colour, in any order.
class Arrangement {
 public:
  /// It begins as the position, whose first player has this seat's colour.
  Arrangement(const Position& position, Seat starter);

  const Rules& rules() const { return start_.rules(); }
  /// Each column's discs, from the bottom.
  const std::vector<std::vector<Seat>>& columns() const { return columns_; }
  int count(Seat seat) const;

  /// False if the column is full.
  bool add(int column, Seat seat);
  /// Takes off the top disc. False if there is none but those that the game starts with.
  bool take(int column);
  void clear();

  /// The colour with more discs moved first; with equal counts, `to_move` did. Throws BadGame,
  /// with the reason, if no game reaches the board.
  Study study(Seat to_move) const;

 private:
  Position start_;
  Seat starter_;
  std::vector<std::vector<Seat>> columns_;
};

}  // namespace connect4::model
