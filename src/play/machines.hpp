// The opponents that think in the background: our own bot, and somebody else's program.
#pragma once

#include <variant>

#include "play/opponent.hpp"
#include "play/program.hpp"
#include "play/task.hpp"

namespace connect4::play {

/// How long a reply is held back, so that it can be followed.
struct Pace {
  Duration least{};
  Duration for_hard_moves{};  ///< Added in proportion to how hard the move is to find.
};

/// What the two share: a question for each position, and an answer that waits for its moment.
class Machine : public Opponent {
 public:
  Machine(Match& match, Pace pace) : Opponent(match), pace_(pace) {}

  void update(bool held) override;
  std::optional<Instant> deadline() const override;
  Presence presence() const override { return is_to_move() ? Presence::Thinking : Presence::Here; }
  bool runs_clock() const override { return !reply_; }

 protected:
  struct Reply {
    Program::Answer answer;
    bool inexact = false;
    bool forces_win = false;
  };

  bool is_to_move() const { return !match().is_over() && match().seat_to_move() == Seat::Two; }
  virtual void watch_clock() { Opponent::update(false); }

 private:
  virtual void ask() = 0;
  virtual void cancel() = 0;
  virtual std::optional<Reply> poll() = 0;

  Pace pace_;
  std::optional<int> asked_about_;          ///< A version of the match.
  std::optional<std::uint64_t> proved_in_;  ///< The seed of a game, which no other here has.
  std::optional<Reply> reply_;
  Instant due_;
  bool held_ = false;
};

class BotOpponent : public Machine {
 public:
  BotOpponent(Match& match, Pace pace, Workers& workers) : Machine(match, pace), task_(workers) {}

 private:
  void ask() override;
  void cancel() override { task_.cancel(); }
  std::optional<Reply> poll() override { return task_.take(); }
  void watch_clock() override;

  std::optional<model::Strength> strength_;
  std::optional<Bot> bot_;
  Task<Reply> task_;
};

class ProgramOpponent : public Machine {
 public:
  ProgramOpponent(Match& match, Pace pace, const std::string& command, Duration limit)
      : Machine(match, pace), program_(command, limit) {}

  std::vector<int> descriptors() const override { return program_.descriptors(); }
  std::optional<Instant> deadline() const override {
    return earliest({Machine::deadline(), program_.deadline()});
  }

 private:
  void ask() override { program_.ask(match().game(), match().now()); }
  void cancel() override { program_.cancel(); }
  std::optional<Reply> poll() override;

  Program program_;
};

}  // namespace connect4::play
