// A series of games, with its clocks. Every change is saved before the call returns, and so before
// anything can show it. It does as it is told: who may do what is for the table and the opponent.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "connect4/notation.hpp"
#include "connect4/types.hpp"
#include "model/record.hpp"
#include "play/adviser.hpp"
#include "store/stores.hpp"

namespace connect4::play {

using model::Seat;

/// What a player may ask of a table.
enum class Verb : std::uint8_t {
  Move,
  Fill,  ///< Finishes a set-up at random.
  Undo,
  Redo,
  NewGame,
  StepUp,  ///< Starts on the level that the end of a game has suggested.
  Resign,
  Abort,
  Claim,  ///< The win, from an opponent who has left the clock running.
  OfferDraw,
  Adjourn,
  Agree,
  Decline,
  Pause,  ///< Or goes on, after a pause.
  Hint,
  ShowMe,   ///< As Review, it only counts as help: the face then opens it.
  Analyse,  ///< Turns the analysis on or off.
  Review,
};

struct Command {
  Verb verb = Verb::Move;
  Move move;
};

/// Why it may say no.
enum class Objection : std::uint8_t {
  Explained,  ///< By the rules or the club, in their own words.
  GameOver,
  GameOn,
  TournamentOver,
  NotYourTurn,
  NoSetUp,
  NothingToUndo,
  NothingToRedo,
  NothingToReview,
  NothingAsked,
  AlreadyAsked,
  NotHere,  ///< There is no such thing against this opponent.
  Watching,
  CoachOff,
  Paused,
  Away,
  NoAnswer,
};

/// What happens at a table. Each face tells it in its own way.
struct News {
  enum class Kind : std::uint8_t {
    Began,
    Moved,
    Redone,
    Filled,
    Undone,
    Ended,  ///< For a reason that is not on the board.
    Arrived,
    SetAside,  ///< An unfinished game has made way for a new one.
    Left,
    Returned,   ///< To a game that went on without them.
    Claimable,  ///< They have been gone so long that the win may be claimed.
    CutOff,
    OlderCaller,  ///< A friend was turned away for their version.
    NewerCaller,
    Offered,
    Proved,  ///< The perfect bot has a forced win, in a game that it cannot solve outright.
    Agreed,
    Declined,
    Paused,
    Resumed,
    TimeLow,
    Hinted,
    Analysed,
    Judged,  ///< The report on a game is ready.
    Refused,
  };

  Kind kind;
  Seat by = Seat::One;
  Command command;               ///< The move made, or what was offered, answered or refused.
  Position before = Position();  ///< Of a move or a hint.
  bool inexact = false;          ///< A move of the perfect bot that it could not prove.
  Objection refusal = Objection::Explained;
  std::string cause;  ///< Of a forfeit or an explained refusal, as a phrase.
  std::optional<Advice> advice;

  bool is_any_of(std::initializer_list<Kind> kinds) const {
    return std::ranges::find(kinds, kind) != kinds.end();
  }
  bool changes_board() const {
    using enum Kind;
    return is_any_of({Began, Moved, Redone, Filled, Undone, Ended, Arrived});
  }
  /// Whether what the game waits for may have changed.
  bool changes_wait() const {
    using enum Kind;
    return changes_board() || is_any_of({Left, Returned, CutOff, Offered});
  }
  /// Whether it is only the table's answer to the player, or its clock.
  bool is_from_table() const {
    using enum Kind;
    return is_any_of({Paused, Resumed, TimeLow, Hinted, Analysed, Judged, Refused});
  }
};

class Match {
 public:
  /// Without a store, the game is kept elsewhere. `now` is read whenever the time is needed.
  Match(store::SavedGame saved, store::GameStore* store, const Instant& now);

  const store::SavedGame& saved() const { return saved_; }
  const model::Record& record() const { return saved_.record; }
  const Game& game() const { return record().game; }
  const model::Lineup& lineup() const { return record().lineup; }
  Position position() const { return game().position(); }
  bool is_over() const { return position().is_over(); }
  bool is_aborted() const { return position().ending() == Ending::Aborted; }
  Seat seat_to_move() const { return seat_after(game().length()); }
  /// The latest position in which the seat was to move, or else the start.
  Position last_turn_of(Seat seat) const;
  /// Whether the seat has a move to take back. Those of a fair opening are nobody's.
  bool has_moved(Seat seat) const;
  /// Whether it holds nothing that anyone at this keyboard did, and so is not worth keeping.
  bool is_untouched() const;
  /// Whether it is on its way to moving the player's rating.
  bool is_rated() const { return lineup().bot() != nullptr && !lineup().helped && !is_over(); }
  /// Changes whenever the board does.
  int version() const { return version_; }
  Instant now() const { return now_; }

  /// Throws IllegalMove.
  void play(Move move, bool inexact = false);
  void fill();
  /// Goes back to before the seat's latest move, which there must be.
  void take_back(Seat seat);
  void redo();
  /// Without a loser, it is a draw.
  void end(std::optional<Seat> loser, Ending ending, std::string cause = {});
  /// Ends the game without a result, and takes it out of the store.
  void abort();
  /// A game that is untouched counts for nothing.
  void resign(Seat seat);
  /// The coach has been asked about the game.
  void note_help();
  void rename(Seat seat, const std::string& name);

  /// Puts another game on the table, and leaves this one in the store.
  void begin(const model::Record& next);
  /// Whether begin() can be reversed, since nobody at this keyboard has moved after it.
  bool can_go_back() const { return previous_ && is_untouched(); }
  void go_back();
  enum class Earlier { Overwrite, Keep };
  /// Takes up the game as it stands elsewhere.
  void replace(const model::Record& record, Earlier earlier = Earlier::Overwrite);
  /// Takes up whatever another copy of the program has saved of this game.
  void reload();
  /// Leaves the file to another copy of the program from now on.
  void stop_saving() { store_ = nullptr; }

  /// Below zero once the time is up.
  Duration time_left(Seat seat) const;
  bool is_short_of_time(Seat seat) const;
  void set_time_left(Seat seat, Duration left);
  bool is_clock_running() const { return charged_until_.has_value(); }
  /// Runs the clock of the side to move, if there is one and the first move has been made. The
  /// time before `from` is free.
  void run_clock(Instant from);
  void stop_clock();
  /// Saves the clocks if they have run for this long since they were saved.
  void save_clocks(Duration unsaved = Duration(1));

  void tell(News news) { news_.push_back(std::move(news)); }
  std::vector<News> take_news() { return std::exchange(news_, {}); }

 private:
  Seat seat_after(int count) const {
    return lineup().seat_of(game().position_after(count).to_move());
  }
  bool has_clock_started() const;
  void set_clocks(const model::Clocks& clocks) { saved_.record.time_left = clocks.left; }
  /// Stops the clock for a move, and then gives the mover their new time if their turn has passed.
  void make_move(News news);
  void save(store::GameStore::Change change = store::GameStore::Change::Play);
  void changed(News news);

  store::SavedGame saved_;
  std::optional<store::SavedGame> previous_;
  store::GameStore* store_;
  const Instant& now_;
  std::optional<Instant> charged_until_;
  Duration unsaved_time_{};
  int version_ = 0;
  std::vector<News> news_;
};

// The ways in which a game comes to be.

/// An empty board or a fair opening, as the terms ask, with full clocks.
model::Record first_game(const Rules& rules, const model::Lineup& lineup);
/// Plays on from a game brought from elsewhere. Whoever would have started is the side to move.
model::Record given_game(const Game& game, model::Lineup lineup);
/// The next game of the series, or the first of another if this one has decided a match.
model::Record game_after(const model::Record& record);
/// The rules to read a game by. Those remembered from the menu have nothing to do with a link.
Rules rules_for(std::string_view written, const Rules& remembered, const Rules& asked = {});
/// A pasted game that only other rules can read.
struct OtherRules : BadGame {
  OtherRules(const BadGame& error, const Rules& others);

  std::string cause;  ///< Why the remembered ones cannot.
  Rules rules;
};
/// Reads what a player has pasted. Throws BadGame, which may be OtherRules.
Reading read_pasted(std::string_view written, const Rules& remembered);
/// A new game between the same players, from after `count` moves of this one.
model::Record branch_of(const model::Record& record, int count);

}  // namespace connect4::play
