// Whoever is across the table. The class Opponent is a second person at the same keyboard; the
// others, such as our own bot and an outside program, override what differs.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "connect4/notation.hpp"
#include "model/tournament.hpp"
#include "os/process.hpp"
#include "os/time.hpp"
#include "play/adviser.hpp"
#include "play/match.hpp"

namespace connect4::play {

struct RatingChange {
  Rating before;
  Rating after;
  bool is_provisional = false;
};

/// What a finished game means beyond itself.
struct GameReport {
  std::optional<RatingChange> rating;
  std::optional<model::Score> head_to_head;  ///< Of two people with names, by seat.
  // At most one next step.
  bool invites_review = false;
  std::optional<model::Strength> next_level;
};

/// `history` is newest first, and need not hold the game yet.
GameReport report_of(const model::Summary& game, std::vector<model::Summary> history);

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

 protected:
  /// What is against this seat's doing so, with this offer standing, in any game between terminals.
  std::optional<Objection> seat_objection(Verb verb, Seat by,
                                          const std::optional<Offer>& offer) const;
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

std::unique_ptr<Opponent> bot_opponent(Match& match, Pace pace, Workers& workers);
std::unique_ptr<Opponent> program_opponent(Match& match, Pace pace, const ProgramChoice& program);

}  // namespace connect4::play
