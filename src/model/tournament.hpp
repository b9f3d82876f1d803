// Who plays whom in a tournament, and how everyone stands. It is the same at one keyboard and in
// the club, and all of it follows from the first names, a seed and a list of events.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "model/record.hpp"

namespace connect4::model {

enum class Format : std::uint8_t { RoundRobin, Knockout, WinnerStays };

inline constexpr int fewest_entrants = 3;
inline constexpr int most_entrants = 16;

/// A person, counted from 0 in the order in which they entered.
using Entrant = int;

/// A game or a match between two entrants. The one in seat one starts its first game.
struct Pairing {
  std::array<Entrant, 2> sides{};
  int slot = 0;  ///< In a knockout, where its winner goes in the bracket.
  Score score;
  bool is_begun = false;
  bool is_over = false;
  bool is_forfeit = false;
  std::optional<Seat> winner;

  Entrant side(Seat seat) const { return sides[index(seat)]; }
  std::optional<Seat> seat_of(Entrant entrant) const;
  bool is_between(Entrant one, Entrant two) const { return seat_of(one) && seat_of(two); }
  Seat next_starter() const { return seats[static_cast<std::size_t>(score.games() % 2)]; }
  /// 2 for a win and 1 for a draw, once it is over.
  int half_points(Seat seat) const { return !is_over ? 0 : !winner ? 1 : winner == seat ? 2 : 0; }
};

struct TournamentEvent {
  enum class Kind : std::uint8_t {
    Add,      ///< `name` arrives, or comes back.
    Remove,   ///< `one` leaves.
    Begin,    ///< `one` and `two` have sat down, so no late arrival comes between them.
    Win,      ///< `one` has won a game against `two`.
    Draw,     ///< They have drawn one.
    Forfeit,  ///< `two` has given `one` a game, and with it the pairing.
  };
  Kind kind{};
  Entrant one = 0;
  Entrant two = 0;
  std::string name;
};

/// Who has reached each slot of a knockout. The winner reaches slot 1, and slot N goes to whoever
/// wins between slots 2N and 2N + 1.
using Bracket = std::map<int, std::optional<Entrant>>;

/// How many pairings are still to be won from a slot: 1 for a finalist's.
int rounds_from(int slot);

/// Throws Error if the name cannot join the others.
void check_entrant(std::string_view name, const std::vector<std::string>& others);
/// Throws Error for too few names, too many, a blank one or two alike.
void check_entrants(const std::vector<std::string>& names);

class Tournament {
 public:
  /// A pairing is `best_of` games, or one for 0. The seed draws the lots of a knockout. Throws
  /// as check_entrants() does.
  Tournament(Format format, const std::vector<std::string>& names, int best_of = 0,
             std::uint64_t seed = 0);

  /// Throws Error, and changes nothing, if it cannot happen now.
  void apply(const TournamentEvent& event);

  Format format() const { return format_; }
  int best_of() const { return best_of_; }
  std::uint64_t seed() const { return seed_; }
  const std::vector<std::string>& first_names() const { return first_names_; }
  const std::vector<TournamentEvent>& events() const { return events_; }

  /// Without anyone who left before playing, except in a knockout.
  std::vector<Entrant> entrants() const;
  const std::string& name(Entrant entrant) const { return person(entrant).name; }
  bool has_left(Entrant entrant) const { return person(entrant).has_left; }
  /// Whatever the case of the name.
  std::optional<Entrant> find(std::string_view name) const;

  /// Those that are known so far.
  const std::vector<Pairing>& pairings() const { return pairings_; }
  /// Those that are not over, in the order in which one board plays them.
  std::vector<Pairing> to_play() const;
  /// The pairing of the latest game; empty before the first has ended.
  std::optional<Pairing> latest() const;
  /// Who meets the winner of the only pairing that is known, if anyone does.
  std::optional<Entrant> next_challenger() const;
  /// How many pairings there will have been at the end.
  int length() const;
  int games_played() const;
  bool is_over() const { return to_play().empty(); }
  /// Empty except in a knockout.
  const Bracket& bracket() const { return bracket_; }

 private:
  struct Person {
    std::string name;
    bool has_left = false;
    int games = 0;
    int starts = 0;
  };

  const Person& person(Entrant entrant) const { return people_[static_cast<std::size_t>(entrant)]; }
  Person& person(Entrant entrant) { return people_[static_cast<std::size_t>(entrant)]; }
  void add(const std::string& name);
  void remove(Entrant entrant);
  void count_game(const TournamentEvent& event);
  Pairing& open_pairing(const TournamentEvent& event);
  /// The one who has started less, for the games that they have played, takes seat one.
  Pairing fair_pairing(Entrant one, Entrant two) const;
  /// Gives the pairing to whoever is still here, if the other has left.
  void award_walkover(Pairing& pairing) const;
  /// Makes the pairings that have become known.
  void pair_up();
  void pair_round_robin();
  void pair_knockout();
  void pair_winner_stays();
  void fill_bracket(int slot, std::vector<Entrant> entrants);
  void add_to_bracket(Entrant newcomer);

  Format format_;
  int best_of_;
  std::uint64_t seed_;
  std::vector<std::string> first_names_;
  std::vector<TournamentEvent> events_;
  std::vector<Person> people_;
  std::vector<Pairing> pairings_;
  Bracket bracket_;
  std::vector<Entrant> queue_;  ///< In winner stays on. The first two are at the board.
};

struct Placing {
  Entrant entrant = 0;
  int place = 1;  ///< Shared by those who cannot be parted.
  Score results;  ///< Of pairings, with the entrant in seat one.
  int slot = 0;   ///< In a knockout, the furthest that they have reached.
  bool is_out = false;

  int half_points() const { return 2 * results.wins[0] + results.draws; }
};

/// The best first: by points, and then by the points in the games between those who are level. In
/// a knockout, by how far they have come.
std::vector<Placing> standings_of(const Tournament& tournament);

/// Those in first place; nobody until it is over.
std::vector<Entrant> winners_of(const Tournament& tournament);

}  // namespace connect4::model
