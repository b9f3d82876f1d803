// What the two faces share: the player, the time, and the table at which they sit, if any.
#pragma once

#include "play/machines.hpp"
#include "play/table.hpp"
#include "play/tutor.hpp"

namespace connect4::play {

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

  // Each of these leaves the present table, or else throws std::runtime_error and changes nothing.
  void start(const model::Record& record) { take_up({record}); }
  void take_up(store::SavedGame game);
  /// As take_up(), but after a finished game of a series it starts the next.
  void carry_on(store::SavedGame game);
  void host();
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

}  // namespace connect4::play
