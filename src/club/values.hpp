// What the club tells about its members, challenges and games.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "model/record.hpp"
#include "model/stats.hpp"

namespace connect4::club {

/// An act that was not done, and changed nothing. what() is a phrase fit to show to a player.
class Refused : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The club's files could not be used, through no fault of the act.
class Unavailable : public Refused {
 public:
  using Refused::Refused;
};

// None of these is ever 0, or used twice.
enum class MemberId : std::int64_t {};
enum class ChallengeId : std::int64_t {};
enum class GameId : std::int64_t {};
enum class TournamentId : std::int64_t {};
enum class RemarkId : std::int64_t {};
enum class KeyId : std::int64_t {};

std::string id_text(auto id) {
  return std::to_string(static_cast<std::int64_t>(id));
}

/// For each member.
inline constexpr int most_challenges = 5;
inline constexpr int most_games = 20;
inline constexpr int most_days = 30;
inline constexpr std::chrono::days challenge_life{14};
/// For each move, unless the challenger chooses otherwise.
inline constexpr int usual_days = 7;

/// A running clock is written down this often, and a gap of over twice that is not charged.
inline constexpr Duration between_clock_writes{1500};
inline constexpr Duration longest_charge = 2 * between_clock_writes;
/// For each move. The player's own terminal is the witness of its delay, and could lie.
inline constexpr Duration longest_refund{2000};
/// How long a player must have been gone from a running clock before the other may claim the win.
inline constexpr std::chrono::minutes absence_to_claim{1};
/// The same for one who has not come to make their first move, in a tournament on the clock.
inline constexpr std::chrono::minutes time_to_turn_up{5};

struct Person {
  MemberId id{};
  std::string name;
  model::Skill skill;
  bool guest = false;
};

/// All that a challenger chooses.
struct ChallengeTerms {
  Rules rules;
  model::Terms terms;
  int days = 0;  ///< For each move; 0 for no limit.
  bool rated = true;

  friend bool operator==(const ChallengeTerms&, const ChallengeTerms&) = default;
};

struct Challenge {
  ChallengeId id{};
  Person from;
  std::optional<Person> to;  ///< Empty if anyone may accept.
  ChallengeTerms offer;
  std::optional<GameId> rematch_of;
  bool declined = false;
  Timestamp made{};
  model::Seat senders_seat = model::Seat::One;  ///< A rematch keeps the seats of its game.
};

/// What one player may ask of the other. One stands at a time, so that "yes" is never in doubt.
enum class Request : std::uint8_t { None, Draw, Adjournment, Undo };

/// A game as the club keeps it, which lists can show without playing it through.
struct ClubGame {
  GameId id{};
  std::array<Person, 2> players;  ///< By seat, as are the other pairs.
  ChallengeTerms offer;
  model::Seat starter = model::Seat::One;
  model::Score earlier;
  std::uint64_t seed = 0;
  int given = 0;
  std::string moves;
  int length = 0;
  model::Seat to_move = model::Seat::One;
  Outcome outcome = Outcome::Ongoing;
  Ending ending = Ending::None;
  std::array<Duration, 2> time_left{};     ///< When the clock was last written down.
  std::optional<Timestamp> running_since;  ///< Empty while the clock stands still.
  Timestamp moved{};                       ///< The last move, or else the start; or the end.
  Request request = Request::None;
  model::Seat asker = model::Seat::One;
  std::array<double, 2> rating_change{};
  std::optional<GameId> next;         ///< The next game of the match, or the rematch.
  Timestamp changed{};                ///< The last thing done in it that a player would be told of.
  Duration extra_time{};              ///< Beyond the days for this move, to make up for an outage.
  bool both_moved = false;            ///< Until then, either may abort it.
  std::optional<model::Seat> absent;  ///< Who has left while the clock runs.
  Duration absent_for{};              ///< When the clock was last written down.
  /// For each player: they agreed to adjourn, and have neither closed the game nor moved since.
  /// They may have walked away from it, so its being open does not start the clock.
  std::array<bool, 2> adjourned{};
  std::optional<TournamentId> tournament;

  Request asked_of(model::Seat seat) const { return seat == asker ? Request::None : request; }
  bool is_aborted() const { return ending == Ending::Aborted; }
  /// Whether it has a result that moves the ladder.
  bool counts() const { return is_over() && offer.rated && !is_aborted(); }
  bool is_over() const { return outcome != Outcome::Ongoing; }
  const Person& player(model::Seat seat) const { return players[index(seat)]; }
  std::optional<model::Seat> seat_of(MemberId member) const;
  bool waits_for(MemberId member) const { return !is_over() && player(to_move).id == member; }
  /// The player who is not this one.
  const Person& opponent_of(MemberId member) const {
    return players[players[0].id == member ? 1 : 0];
  }
  model::Lineup lineup(MemberId viewer = {}) const;
  std::optional<model::Seat> winner() const { return lineup().winning_seat(outcome); }
  /// As it stands once this game is over.
  model::Series series() const;
  Game game() const;
  model::Clocks clocks() const { return {offer.terms.controls(), time_left}; }
  Duration time_at(model::Seat seat, Timestamp now) const;
  /// What a player would have if they had used no time, and had earned some with every move.
  Duration most_time(model::Seat seat) const;
  /// How long the absent player has been gone.
  Duration absence_at(Timestamp now) const;
  /// How long until this player may claim the win, if their opponent has left the clock running.
  std::optional<Duration> wait_to_claim(model::Seat seat, Timestamp now) const;
  /// Whether a tournament on the clock is waiting for this player's first move.
  bool awaits_arrival_of(model::Seat seat) const {
    return tournament && offer.terms.clock && !both_moved && to_move == seat;
  }
  /// As `viewer` sees it, with the clocks as they stand at `now`.
  model::Record record(MemberId viewer, Timestamp now) const;

  /// When the player to move runs out of days.
  std::optional<Timestamp> last_day() const;
  /// When they run out of days or of time on the clock, whichever is first.
  std::optional<Timestamp> due() const;
};

/// A line of table talk.
struct Remark {
  RemarkId id{};
  GameId game{};
  MemberId speaker{};
  std::string name;
  std::string words;
};

/// Wins, draws and losses, from one member's side.
struct Results {
  int wins = 0;
  int draws = 0;
  int losses = 0;

  int games() const { return wins + draws + losses; }
  friend bool operator==(const Results&, const Results&) = default;
};

/// Until a member has played this many rated games, their rating is provisional.
inline constexpr int games_to_settle = 5;

/// A rung of the ladder.
struct LadderEntry {
  Person person;
  Results rated;
  Results viewers;  ///< How the viewer has done against them, in rated games too.

  bool is_provisional() const { return rated.games() < games_to_settle; }
};

struct Lobby {
  std::vector<Person> here;           ///< By name, the viewer too.
  std::vector<Challenge> challenges;  ///< To accept: those to the viewer, then of those here.
  std::vector<Challenge> own_challenges;
  std::vector<ClubGame> own_games;  ///< First those that wait for the viewer, the longest first.
  std::vector<ClubGame> others;     ///< To watch: the live ones first.
  std::vector<ClubGame> finished;   ///< The viewer's latest, then everyone else's.

  bool is_here(MemberId member) const;
  bool is_live(const ClubGame& game) const {
    return is_here(game.players[0].id) && is_here(game.players[1].id);
  }
};

/// Something that has happened to a member, away from the game that they are looking at.
struct Notice {
  enum class Kind : std::uint8_t {
    Challenged,
    Declined,
    Started,
    YourTurn,
    DrawOffered,
    Won,
    Lost,
    Drawn,
    Aborted,
    AdjournmentOffered,
    Said,
    TournamentWon,
    UndoAsked,
    Bye,  ///< A tournament has begun, in which the member has no game yet.
    Restored,
  };

  Kind kind;
  std::string opponent;  ///< Or a tournament's organiser.
  GameId game{};         ///< One of these two is 0.
  ChallengeId challenge{};
  Ending ending = Ending::None;
  std::string words;  ///< What was said.
  std::vector<std::string> winners;

  friend bool operator==(const Notice&, const Notice&) = default;
};

struct MemberKey {
  KeyId id{};
  std::string credential;  ///< "key ssh-ed25519 AAAA..." or "user ann".
};

}  // namespace connect4::club
