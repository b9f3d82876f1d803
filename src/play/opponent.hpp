// Whoever is across the table. As it stands, this class is a second person at the same keyboard;
// the other kinds override what differs.
#pragma once

#include "model/tournament.hpp"
#include "play/game_report.hpp"
#include "play/match.hpp"

namespace connect4::play {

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
  virtual std::optional<Offer> offer() const { return std::nullopt; }
  /// What a finished game has meant, if that is not for the saved games to say.
  virtual std::optional<GameReport> report() const { return std::nullopt; }
  /// The column that the other player is pointing at, and the way to tell them ours.
  virtual std::optional<int> pointer() const { return std::nullopt; }
  virtual void point_at(int /*column*/) {}
  /// The code with which a friend can take the seat; empty if that is not for us to give.
  virtual std::string invitation() const { return {}; }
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

}  // namespace connect4::play
