// A series of games being played. Every change is saved before the call returns, and so before
// anything can show it. The screens and line mode both play through this.
#pragma once

#include "store/game_store.hpp"
#include "store/settings.hpp"

namespace connect4::ui {

using model::Seat;

/// The first game of a series, as the settings describe it.
store::SavedGame new_game(const model::Settings& settings, std::uint64_t seed);
/// The same, taken up from a game's position. Whoever would have started is the side to move.
store::SavedGame new_game_from(const Game& game, const model::Settings& settings,
                               std::uint64_t seed);

/// A new game between the same players, from after `count` moves of this one.
store::SavedGame branch_of(const model::Record& record, int count);

/// The rules to read a game by. Those remembered from the menu have nothing to do with a link.
Rules rules_for(std::string_view written, const Rules& remembered, const Rules& asked = {});

class Session {
 public:
  Session(store::SavedGame saved, store::GameStore& store);

  const store::SavedGame& saved() const { return saved_; }
  const model::Record& record() const { return saved_.record; }
  const Game& game() const { return record().game; }
  const model::Lineup& lineup() const { return record().lineup; }
  Position position() const { return game().position(); }
  Seat seat_to_move() const { return lineup().seat_of(position().to_move()); }
  bool bot_to_move() const;
  /// The latest position in which the seat was to move, or else the start.
  Position last_turn_of(Seat seat) const;
  bool has_moved(Seat seat) const;
  /// Whether the game as it stands is on the disk.
  bool is_saved() const { return is_saved_; }

  /// Throws IllegalMove.
  void play(Move move);
  void finish_setup();
  /// Against the bot, these two move between your own turns. They say whether anything changed.
  bool undo();
  bool redo();
  /// Goes back to before the seat's latest move, which there must be.
  void undo_move_of(Seat seat);
  void resign(Seat seat);
  enum class Earlier { Overwrite, Keep };
  /// Takes up the game as the other terminal has it.
  void replace(const model::Record& record, Earlier earlier);
  /// The coach has been asked about the game.
  void note_help();
  /// Starts the next game of the series, with the other seat first.
  void rematch();

 private:
  Seat seat_after(int count) const {
    return lineup().seat_of(game().position_after(count).to_move());
  }
  void save() { is_saved_ = store_->save(saved_); }

  store::SavedGame saved_;
  store::GameStore* store_;
  bool is_saved_;
};

/// The moves, and how to take the game up again if that can be done.
std::string parting_words(const Session& session, const std::string& resume_advice);

}  // namespace connect4::ui
