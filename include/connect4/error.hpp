// Everything the library throws for bad input. A call that throws changes nothing.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace connect4 {

/// The base of the library's errors. what() is a short phrase fit to show to a player.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// An unknown variant, or a size or line length that it does not allow.
class BadRules : public Error {
 public:
  using Error::Error;
};

class IllegalMove : public Error {
 public:
  enum class Reason : std::uint8_t { GameOver, NoSuchColumn, ColumnFull, AgainstRules };

  IllegalMove(Reason reason, const std::string& words) : Error(words), reason_(reason) {}
  Reason reason() const { return reason_; }

 private:
  Reason reason_;
};

/// A written game that cannot be read, or that holds an illegal move.
class BadGame : public Error {
 public:
  BadGame(int move_number, const std::string& words) : Error(words), move_number_(move_number) {}
  /// The move at fault, from 1; 0 when the fault is in the text as a whole.
  int move_number() const { return move_number_; }

 private:
  int move_number_;
};

/// A text that is refused, and seems to be something else that the caller may have a way to read.
class Lookalike : public BadGame {
 public:
  /// Later versions may add to these.
  enum class Kind : std::uint8_t { TableRow, CountsFromZero, UpsideDown };

  Lookalike(Kind kind, int move_number, const std::string& words)
      : BadGame(move_number, words), kind_(kind) {}
  Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

}  // namespace connect4
