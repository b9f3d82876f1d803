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

}  // namespace connect4
