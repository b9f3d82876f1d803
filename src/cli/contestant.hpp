// Whoever a LEVEL on the command line names: a level, a rating or an outside program.
#pragma once

#include <array>
#include <string>
#include <variant>

#include "cli/arguments.hpp"
#include "cli/output.hpp"
#include "model/opponent_kind.hpp"
#include "play/program.hpp"

namespace connect4::cli {

class Contestant {
 public:
  explicit Contestant(model::Strength strength);
  /// `numbering` is how a program counts columns. Throws a UsageError about `subject`.
  static Contestant named(const std::string& word, const std::string& subject,
                          const Arguments& arguments, Numbering numbering = Numbering::FromOne);

  /// Safe to print.
  const std::string& name() const { return name_; }
  /// Waits for its move. Only a program can answer with a fault.
  play::Program::Answer answer(const Game& game, std::uint64_t seed);

 private:
  Contestant(std::string name, play::Program program)
      : name_(std::move(name)), player_(std::move(program)) {}

  std::string name_;
  std::variant<Bot, play::Program> player_;
};

/// Plays a game of a match to its end, and gives the winner's seat. Seat one starts the games with
/// odd numbers. A fault loses the game, and is reported on standard error.
std::optional<model::Seat> play_out(Game& game, int number, std::array<Contestant*, 2> seated,
                                    std::uint64_t seed, ProgressLine& progress);

}  // namespace connect4::cli
