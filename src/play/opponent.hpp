// Whoever is across the table. The class Opponent is a second person at the same keyboard; the
// others, such as our own bot and an outside program, override what differs.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "connect4/notation.hpp"
#include "model/stats.hpp"
#include "model/tournament.hpp"
#include "os/process.hpp"
#include "os/time.hpp"
#include "play/adviser.hpp"
#include "play/match.hpp"

namespace connect4::play {

/// What a finished game means beyond itself.
struct GameReport {
  std::optional<model::RatingChange> rating;
  std::optional<model::Score> head_to_head;  ///< Of two people with names, by seat.
  // At most one next step.
  bool invites_review = false;
  std::optional<model::Strength> next_level;
};

/// `history` is newest first, and need not hold the game yet.
inline GameReport report_of(const model::Summary& game, std::vector<model::Summary> history) {
  std::erase_if(history, [&game](const model::Summary& each) { return each.id == game.id; });
  const Rating before = model::Stats(history).standing(game.rules).rating();
  // It is counted where History has it, which is not first if the clock has been set back.
  history.insert(std::ranges::lower_bound(history, game, model::is_newer), game);
  const model::Stats stats(history);
  GameReport report;
  const model::VariantRating own = stats.standing(game.rules);
  if (is_rated(game)) report.rating = {before, own.rating(), own.is_provisional()};
  const model::Lineup& lineup = game.lineup;
  if (lineup.bot() != nullptr) {
    report.invites_review =
        lineup.winning_seat(game.outcome) == model::Seat::Two && game.length > lineup.given + 1;
    if (!report.invites_review) report.next_level = stats.next_level(game);
  } else if (!lineup.names[0].empty() && !lineup.names[1].empty()) {
    report.head_to_head = stats.head_to_head(lineup.names[0], lineup.names[1]);
  }
  return report;
}

enum class Presence : std::uint8_t {
  Here,
  Thinking,    ///< A bot or a program is choosing its move.
  Confirming,  ///< What this player asked for has not come back yet.
  Invited,     ///< Nobody has taken the seat yet.
  Away,
  ByPost,      ///< Away, but the game goes on by correspondence.
  Superseded,  ///< This player has taken the game to another terminal.
};

/// An undo, a new game, a draw or an adjournment, waiting for the other side's answer.
struct Offer {
  Verb verb;
  Seat by;
  Move move;  ///< For Verb::Move: the player's own, which waits for them to confirm it.
};

class Opponent {
 public:
  explicit Opponent(Match& match) : match_(match) {}
  Opponent(const Opponent&) = delete;
  Opponent& operator=(const Opponent&) = delete;
  virtual ~Opponent() = default;

  /// Why the player at this keyboard may not do this now. The coach and pauses are the table's.
  virtual std::optional<Objection> objection(Verb verb) const;
  /// Does it, or asks for it. There is no objection, and a move is legal.
  virtual void obey(const Command& command);
  /// Picks up whatever has happened. While `held`, a local opponent makes no move.
  virtual void update(bool held);
  /// update() is due when one of these is readable, or at the deadline.
  virtual std::vector<int> descriptors() const { return {}; }
  virtual std::optional<Instant> deadline() const { return std::nullopt; }

  virtual Presence presence() const { return Presence::Here; }
  /// Whether the game stands still while it is paused, or hidden behind another screen.
  virtual bool can_wait() const { return true; }
  virtual bool allows_coach() const { return true; }
  /// Whether this keyboard alone chooses the next game, its terms and the players' names.
  virtual bool lets_us_arrange() const { return true; }
  /// Whether it may act while the player looks away, so that a bell and a word are called for.
  virtual bool acts_unseen() const { return false; }
  /// Whether the side to move is using its time.
  virtual bool runs_clock() const { return true; }
  /// How long the last move takes to be seen, which a clock kept elsewhere must give back.
  virtual void note_delay(Duration /*delay*/) {}
  virtual std::optional<Offer> offer() const { return std::nullopt; }
  /// What a finished game has meant, if that is not for the saved games to say.
  virtual std::optional<GameReport> report() const { return std::nullopt; }
  /// The column that the other player is pointing at, and the way to tell them ours.
  virtual std::optional<int> pointer() const { return std::nullopt; }
  virtual void point_at(int /*column*/) {}
  /// The code with which a friend can take the seat; empty if that is not for us to give.
  virtual std::string invitation() const { return {}; }
  /// Why the other player's machine is out of reach, as a phrase; empty unless it is.
  virtual std::string outage() const { return {}; }
  /// The tournament at this keyboard that the game is part of; null if there is none.
  virtual const model::Tournament* tournament() const { return nullptr; }
  /// Whether the game has ended a pairing of a tournament, here or in the club.
  virtual bool leads_to_standings() const { return false; }
  /// The game that follows this one, if it is not simply the next of a series.
  virtual std::optional<model::Record> next_game() { return std::nullopt; }

 protected:
  Match& match() const { return match_; }
  /// What is against a move, a fill or a resignation by this seat, whoever it is playing.
  std::optional<Objection> turn_objection(Verb verb, Seat by) const;

 private:
  /// The seat that acts from this keyboard.
  Seat acting_seat() const { return match_.lineup().own_seat().value_or(match_.seat_to_move()); }
  /// Whose move an undo takes back.
  Seat undoing_seat() const;
  /// A game in which the player has not moved counts for nothing.
  void lose(Seat seat, Ending ending);

  Match& match_;
};

/// Someone at another terminal.
class RemoteOpponent : public Opponent {
 public:
  using Opponent::Opponent;

  bool can_wait() const override { return false; }
  bool allows_coach() const override { return match().is_over() || !match().lineup().own_seat(); }
  bool lets_us_arrange() const override { return false; }
  bool acts_unseen() const override { return true; }
};

/// Somebody's own bot: a command that reads a game a line, and answers MOVE or GAME MOVE.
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

  /// Call poll() when one is readable or the deadline comes. None while no question is open.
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

/// How long a reply is held back, so that it can be followed.
struct Pace {
  Duration least{};
  Duration for_hard_moves{};  ///< Added in proportion to how hard the move is to find.
};

/// An opponent that thinks in the background, be it our own bot or somebody else's program: a
/// question for each position, and an answer that waits for its moment.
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
