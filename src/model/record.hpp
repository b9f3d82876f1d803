// A game together with who is playing it: everything that a saved game holds.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "connect4/bot.hpp"
#include "os/time.hpp"

namespace connect4::model {

/// A seat keeps its name, colour and score through a series, while the seats take turns to be
/// the first player. The bot always sits in seat two.
enum class Seat : std::uint8_t { One, Two };

inline constexpr std::array seats = {Seat::One, Seat::Two};

constexpr Seat other(Seat seat) {
  return seat == Seat::One ? Seat::Two : Seat::One;
}

constexpr std::size_t index(Seat seat) {
  return static_cast<std::size_t>(seat);
}

struct Score {
  std::array<int, 2> wins{};
  int draws = 0;

  int games() const { return wins[0] + wins[1] + draws; }
  /// Counts a finished game; no winner is a draw.
  void add(std::optional<Seat> winner) { ++(winner ? wins[index(*winner)] : draws); }

  friend bool operator==(const Score&, const Score&) = default;
};

/// One seat's time: "2+3" is two minutes and three seconds a turn, "15s" fifteen for every turn.
struct TimeControl {
  Duration base{};
  Duration increment{};
  bool per_turn = false;  ///< The clock goes back to `base` after each turn.

  bool is_off() const { return base == Duration(); }

  friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

/// By seat. They differ when one player gives odds, and then one may be off.
using TimeControls = std::array<TimeControl, 2>;

inline constexpr int longest_match = 99;

/// What the weaker player is given in every game of a series, from the least to the most.
enum class HeadStart : std::uint8_t {
  None,
  Starts,
  Disc,  ///< They start, and with a disc in the centre against one in a corner.
};

/// What two players agree on before a match, besides the rules.
struct Terms {
  std::optional<TimeControls> clock;
  int best_of = 0;  ///< 0 for a series without an end.
  bool fair_opening = false;
  HeadStart head_start = HeadStart::None;  ///< It is the starter's.

  /// Whether the terms themselves make a game's first moves.
  bool has_opening() const { return fair_opening || head_start == HeadStart::Disc; }
  /// Both are off if there is no clock.
  TimeControls controls() const { return clock.value_or(TimeControls{}); }
  bool is_timed(Seat seat) const { return !controls()[index(seat)].is_off(); }
  void set_control(Seat seat, const TimeControl& control) {
    TimeControls both = controls();
    both[index(seat)] = control;
    clock = both[0].is_off() && both[1].is_off() ? std::nullopt : std::optional(both);
  }

  friend bool operator==(const Terms&, const Terms&) = default;
};

// Who sits across the table.

using Strength = std::variant<Level, Rating>;

/// "hard" or "1250".
inline std::string strength_text(Strength strength) {
  if (const auto* level = std::get_if<Level>(&strength)) return std::string(to_string(*level));
  return std::to_string(std::get<Rating>(strength).value);
}

/// Someone at the same keyboard.
struct Hotseat {
  friend bool operator==(Hotseat, Hotseat) = default;
};

/// Our own bot.
struct Computer {
  Strength strength = Level::Medium;
  bool adaptive = false;  ///< The strength is chosen anew before each game, to suit the player.

  friend bool operator==(const Computer&, const Computer&) = default;
};

/// Somebody's own bot. Its command is no part of the game, so that no file can name one.
struct Program {
  friend bool operator==(Program, Program) = default;
};

/// How to find a friend at another terminal. The host sits in seat one.
struct Link {
  bool hosting = false;
  std::string code;
  std::optional<unsigned> friend_user;  ///< Their Unix user, once they have been met.
  std::string friend_visitor;           ///< Tells apart the visitors of a kiosk, who share a user.
  std::string destination;              ///< For ssh, if the host is on another machine.
  std::vector<std::string> invited;     ///< The SSH keys that the host lets in for this game.

  Seat seat() const { return hosting ? Seat::One : Seat::Two; }

  friend bool operator==(const Link&, const Link&) = default;
};

/// A member of the club, which keeps the game.
struct Member {
  std::optional<Seat> own_seat;  ///< Empty for someone who only watches.

  friend bool operator==(const Member&, const Member&) = default;
};

using OpponentKind = std::variant<Hotseat, Computer, Program, Link, Member>;

/// How the two seats' time is spent and earned. When a clock runs is for its owner to say.
/// The time of a seat whose clock is off never changes, and means nothing.
struct Clocks {
  TimeControls controls{};
  std::array<Duration, 2> left{};  ///< By seat.

  static Clocks full(const Terms& terms);

  bool is_timed(Seat seat) const { return !controls[index(seat)].is_off(); }
  /// What the seat has left once it has thought for this long. Below zero, its time is up.
  Duration left_after(Seat seat, Duration spent) const;
  /// From here down, the seat is warned.
  Duration low_time(Seat seat) const;

  /// The seat's turn has passed, with its clock running.
  Clocks after_turn(Seat seat) const;
  /// The same with its clock stopped, as by correspondence, which earns no time.
  Clocks after_untimed_turn(Seat seat) const;
  /// The time spent on a turn that is taken back is gone, and so is the increment that it earned.
  Clocks after_taking_back(Seat seat) const;
  /// For playing on after an undo: a turn has its seconds anew, and a fallen flag is put back.
  Clocks wound_up() const;

  friend bool operator==(const Clocks&, const Clocks&) = default;

 private:
  Clocks with(Seat seat, Duration time) const;
};

/// A series as it stands between two games: who starts the next, and whether the match is over.
struct Series {
  Terms terms;
  Seat starter = Seat::One;  ///< Of the game to come.
  Score score;

  /// Whether it is a match, and over: its games are played, or one seat cannot be caught.
  bool is_decided() const;
  /// Whether it is a match with games still to play.
  bool is_unfinished_match() const { return terms.best_of > 0 && !is_decided(); }
  /// Empty while the scores are level.
  std::optional<Seat> leader() const;
  /// Whether the game to come has the last one's opening, from the other side.
  bool is_return_game() const { return terms.fair_opening && score.games() % 2 == 1; }

  /// Once the game to come has been played out. No winner is a draw.
  Series after_game(std::optional<Seat> winner) const;
  /// Once the game to come has been left without a result.
  Series after_unfinished_game() const;
  /// This series if it goes on, or else another from nil all.
  Series continued() const { return is_decided() ? Series{terms, starter} : *this; }

  friend bool operator==(const Series&, const Series&) = default;
};

/// Whether a game was ended by its players or their clocks, and not by a move.
constexpr bool is_off_the_board(Ending ending) {
  return ending >= Ending::Resignation;
}

/// Who plays a game, and how it came about.
struct Lineup {
  OpponentKind opponent;
  std::array<std::string, 2> names;  ///< Empty for the usual name of the seat.
  Seat starter = Seat::One;
  Score earlier;  ///< The series before this game.
  std::uint64_t seed = 0;
  bool helped = false;  ///< By undo, the coach or a prepared start; counted apart in the record.
  Terms terms;
  int given = 0;  ///< The first moves, which nobody here chose: a fair opening, or a pasted game.
  std::array<bool, 2> marked{};  ///< By seat: whether it is shown the threats, as a handicap.
  bool swaps_colours = false;    ///< To keep those of the study that the game is played on from.

  /// Each is null for any other opponent.
  const Computer* bot() const { return std::get_if<Computer>(&opponent); }
  const Link* link() const { return std::get_if<Link>(&opponent); }
  const Member* member() const { return std::get_if<Member>(&opponent); }
  bool is_bot(Seat seat) const { return bot() != nullptr && seat == Seat::Two; }
  /// The one seat that is played from this keyboard; empty in hot-seat and for a watcher.
  std::optional<Seat> own_seat() const;

  Seat seat_of(Player player) const { return player == Player::First ? starter : other(starter); }
  Player player_in(Seat seat) const { return seat == starter ? Player::First : Player::Second; }
  /// The seat whose colour and mark this one plays with. That is its own, except that in a game
  /// brought from elsewhere the first player has seat one's, as it had there.
  Seat colour_of(Seat seat) const {
    const bool is_turned = given > 0 && !terms.has_opening() && starter == Seat::Two;
    return is_turned != swaps_colours ? other(seat) : seat;
  }
  Seat colour_of(Player player) const { return colour_of(seat_of(player)); }
  /// Whether the game is one of a match, or follows others between the same players.
  bool is_series() const { return terms.best_of > 0 || earlier.games() > 0; }
  std::optional<Seat> winning_seat(Outcome outcome) const;
  /// The series as it stood before this game.
  Series series() const { return {terms, starter, earlier}; }
  /// The name to show: the chosen one, or "You", "Hard bot", "Player 2".
  std::string name(Seat seat) const;
  std::vector<std::string> both_names() const { return {name(Seat::One), name(Seat::Two)}; }

  friend bool operator==(const Lineup&, const Lineup&) = default;
};

struct Record {
  Game game;
  Lineup lineup;
  Timestamp saved{};
  std::array<Duration, 2> time_left{};  ///< By seat, if the terms have a clock.

  /// The moves of a fair opening or a head start, which cannot be taken back.
  int opening_length() const { return lineup.terms.has_opening() ? lineup.given : 0; }
  bool is_begun() const { return game.length() > opening_length(); }
  /// Whether it has a result that counts, as one that was brought here finished does not.
  bool is_scored() const {
    const Position position = game.position();
    return position.is_over() && position.ending() != Ending::Aborted &&
           (game.length() > lineup.given || is_off_the_board(position.ending()));
  }
  /// The series as it would stand if the game were left now.
  Series series() const;
  Score score() const { return series().score; }
  Clocks clocks() const { return {lineup.terms.controls(), time_left}; }
  /// Marks an unfinished game as helped, and says whether that changed anything.
  bool note_help() { return !game.position().is_over() && !std::exchange(lineup.helped, true); }
};

/// What lists and statistics need to know of a saved game, without playing it through.
struct Summary {
  std::string id;
  Rules rules;
  Outcome outcome = Outcome::Ongoing;
  Player to_move = Player::First;
  std::string moves;
  int length = 0;
  Lineup lineup;
  Timestamp saved{};
  Ending ending = Ending::None;

  bool is_over() const { return outcome != Outcome::Ongoing; }
};

Summary summary_of(std::string id, const Record& record);
/// The one order of games, for lists and for ratings alike.
bool is_newer(const Summary& a, const Summary& b);

/// A place among a game's moves, for a replay, a review, or a line that is being shown.
class Cursor {
 public:
  /// It goes through the moves after the first so many, and begins with none of those shown.
  explicit Cursor(Record whole, int first = 0) : whole_(std::move(whole)), first_(first) {
    show(0);
  }

  const Record& whole() const { return whole_; }
  /// The game as far as it is shown.
  const Record& record() const { return shown_; }
  int shown() const { return shown_.game.length() - first_; }
  int length() const { return whole_.game.length() - first_; }

  /// Puts so many moves on the board, or as near as there are.
  void show(int count) {
    shown_ = whole_;
    while (shown() > std::max(count, 0)) shown_.game.undo();
  }

 private:
  Record whole_;
  Record shown_;
  int first_;
};

}  // namespace connect4::model
