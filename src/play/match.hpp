// A series of games, with its clocks. Every change is saved before the call returns, and so before
// anything can show it. It does as it is told: who may do what is for the table and the opponent.
#pragma once

#include <vector>

#include "play/news.hpp"
#include "store/game_store.hpp"

namespace connect4::play {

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
  /// Gives the seat its new time, if its turn has just passed.
  void end_turn(Seat seat);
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

}  // namespace connect4::play
