// Somebody's own bot: a command that reads a game a line, and answers MOVE or GAME MOVE.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "connect4/notation.hpp"
#include "os/child.hpp"
#include "os/time.hpp"

namespace connect4::play {

/// Only await() waits. The command starts at the first question, and again after a fault.
class Program {
 public:
  /// What it did wrong, to follow its name: "gave no answer within 10 s". Safe to print.
  struct Fault {
    std::string words;
  };
  /// A move is legal in the game that was asked about.
  using Answer = std::variant<Move, Fault>;

  Program(std::string command, Duration limit, Numbering numbering = Numbering::FromOne)
      : command_(std::move(command)), limit_(limit), numbering_(numbering) {}

  /// Asks for a move in an unfinished game, in place of any question that is still open.
  void ask(const Game& game, Instant now);
  /// Withdraws the open question, if there is one. Its answer is never given.
  void cancel();

  /// Call poll() when this is readable or the deadline comes. -1 while no question is open.
  std::vector<int> descriptors() const {
    return question_ && child_ ? child_->descriptors() : std::vector<int>();
  }
  std::optional<Instant> deadline() const;
  /// Gives each answer once, and so closes the question.
  std::optional<Answer> poll(Instant now);

  /// Asks, and waits for the answer.
  Answer await(const Game& game);

 private:
  struct MoveRequest {
    std::string game;
    Position position;
    Instant deadline;
    std::string heard;
    std::optional<Fault> fault;  ///< Found while asking.
  };

  std::optional<Fault> send(const std::string& line);
  std::optional<Answer> listen(Instant now);
  Fault ending_fault();

  std::string command_;
  Duration limit_;
  Numbering numbering_;  ///< Of the columns that it reads and answers.
  std::unique_ptr<os::Child> child_;
  std::optional<MoveRequest> question_;
};

}  // namespace connect4::play
