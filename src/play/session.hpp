// What the two faces share: the player, the time, and the table at which they sit, if any.
#pragma once

#include "model/training/training.hpp"
#include "play/opponent.hpp"
#include "play/table.hpp"

namespace connect4::play {

// What a player should work on: after a loss, and over their recent games. It never blocks.

class Tutor {
 public:
  Tutor(Profile& profile, Workers& workers) : profile_(profile), reviewing_(workers) {}

  /// Looks into the game on the table, if there is one and a person has just lost it.
  void follow(const Table* table);
  bool is_reviewing() const { return is_reviewing_; }
  /// How that game was lost, once it is known.
  std::optional<model::Habit> last_loss() const { return last_loss_; }

  model::Chapter next_step(std::optional<model::Habit> habit) const;

 private:
  friend class HabitSearch;

  Profile& profile_;
  std::string followed_;  ///< The moves of the lost game, if it is on the table.
  bool is_reviewing_ = false;
  std::optional<model::Habit> last_loss_;
  model::Findings findings_;
  Task<std::optional<model::Finding>> reviewing_;
};

/// Finds the player's habits. It belongs to whatever shows them, so that leaving that frees the
/// processor for the game.
class HabitSearch {
 public:
  /// For a player who `is_waiting` and can do nothing else, slow reviews get only a few seconds.
  HabitSearch(Tutor& tutor, Workers& workers, bool is_waiting);
  /// Empty until they have been found.
  const std::optional<model::Habits>& habits();

 private:
  Tutor& tutor_;
  std::optional<model::Habits> habits_;
  std::stop_source hurry_;
  Task<std::pair<model::Habits, model::Findings>> task_;
  std::jthread timer_;
};

/// An unfinished game, or the last one of a series that goes on.
std::optional<store::SavedGame> saved_game_to_continue(Profile& profile);

class Clubhouse;

class Session {
 public:
  /// `wake` is called from other threads, when update() has something to pick up.
  Session(Profile& player, std::function<void()> wake, Instant time, Pace pace = {});
  virtual ~Session();

  Clubhouse& club() const { return *club_; }

  /// Null between games.
  Table* table() const { return table_.get(); }
  /// Counts the tables, so that a face can tell when it has a new one.
  int sittings() const { return sittings_; }
  /// The game on the table, or else the one last left; null if there has been none.
  const store::SavedGame* last_game() const;
  /// What Continue would take up.
  std::optional<store::SavedGame> game_to_continue();
  /// The same, leaving aside the club's games.
  std::optional<store::SavedGame> own_game_to_continue();

  // Each of these leaves the present table, or else throws std::runtime_error and changes nothing.
  void start(const model::Record& record) { take_up({record}); }
  /// Remembers the settings, and starts a series by them.
  void start_with(const model::Settings& settings);
  void take_up(store::SavedGame game);
  /// As take_up(), but after a finished game of a series it starts the next.
  void carry_on(store::SavedGame game);
  void host() { host_under(profile.settings.rules()); }
  void host_under(const Rules& rules);
  void sit_down(const store::SavedGame& game, const Table::Seating& seat_opponent);
  void leave_table();
  /// Also keeps Continue from offering the game as it was left.
  void forget_game();
  /// Stops the clock and tries again to save whatever is unsaved, before the program ends.
  void close();

  /// Marks a saved game as helped by a review. Says whether it may be reviewed at all.
  bool allow_review(store::SavedGame& game);

  virtual void update(Instant time);
  /// The program has been stopped since the last update. The table was hidden for that time, and
  /// stays so until the face shows it again.
  void continue_at(Instant time);
  /// update() is due when one of these is readable, or at the deadline.
  virtual std::vector<int> descriptors() const;
  virtual std::optional<Instant> deadline() const;

  Profile& profile;
  Workers workers;
  Instant now;
  Tutor tutor{profile, workers};

 private:
  bool can_play(const model::Record& record) const;
  void rejoin(store::SavedGame game);

  Pace pace_;
  int sittings_ = 0;
  std::optional<store::SavedGame> left_;
  std::unique_ptr<Clubhouse> club_;
  std::unique_ptr<Table> table_;
};

// The saved games and what they add up to. A long history is read off the loop.

class Archive {
 public:
  struct Contents {
    std::vector<model::Summary> games;  ///< Newest first.
    model::Stats stats{games};
  };

  explicit Archive(Session& session);
  /// Empty until the games have been read.
  const std::optional<Contents>& contents();

 private:
  std::optional<Contents> contents_;
  Task<Contents> task_;
};

// A tournament at one keyboard: the profile's current one, and its games at the table.

/// The current tournament, with its latest game counted if that has ended unseen, as before a kill.
/// Null if there is none.
const model::Tournament* current_tournament(Profile& profile);
/// Whether this is the latest game of a tournament that goes on.
bool is_tournament_game(Profile& profile, const store::SavedGame& game);
/// Whether the table has a game of the current tournament.
bool is_at_tournament(const Session& session);
/// Of the game that is due in the current tournament, which must not be over.
model::Lineup due_lineup(Profile& profile);
/// What a new tournament is played by, unless something else is asked for.
model::Settings tournament_settings(const Profile& profile);
/// Those who have played at this keyboard, the latest first.
std::vector<std::string> known_people(Profile& profile);
/// Whether the current tournament would be over if this person left it.
bool ends_without(Profile& profile, std::string_view name);

// These throw std::runtime_error to refuse, and then change nothing.

/// Makes a new tournament the current one, without starting its first game.
void open_tournament(Session& session, model::Format format, const std::vector<std::string>& names,
                     const Rules& rules, model::Terms terms);
/// Sits down at the game that is due, or goes on with it.
void play_tournament(Session& session);
void add_entrant(Session& session, std::string_view name);
/// If they are in the middle of a game, they forfeit it, and it leaves the table.
void remove_entrant(Session& session, std::string_view name);

// Giving handicaps to the people at this keyboard.

/// Those who have not left.
std::vector<std::string> people_in(const model::Tournament& tournament);
/// The tournament's entrants while it is being played, or else the two of hot-seat.
std::vector<std::string> people_here(const Session& session);
/// Remembers it. It applies to the game on the table only if nobody has moved in that yet.
void give_handicap(Session& session, std::string_view name, const model::Handicap& handicap);

}  // namespace connect4::play
