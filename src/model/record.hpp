// A game together with who is playing it: everything that a saved game holds.
#pragma once

#include <utility>

#include "model/clocks.hpp"
#include "model/opponent_kind.hpp"
#include "model/series.hpp"

namespace connect4::model {

/// Whether a game was ended by its players or their clocks, and not by a move.
constexpr bool is_off_the_board(Ending ending) {
  using enum Ending;
  return ending == Resignation || ending == OutOfTime || ending == Agreement || ending == Forfeit ||
         ending == Aborted;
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

}  // namespace connect4::model
