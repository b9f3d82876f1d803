// The saved games. One that could not be written yet is found and listed like the others.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "store/disk.hpp"
#include "store/game_files.hpp"
#include "store/record.hpp"

namespace connect4::store {

/// A game and its tie to a file.
struct SavedGame {
  model::Record record;
  std::string id;       ///< Empty until it is first saved. Clear it to save as another game.
  std::string on_disk;  ///< The text as we last saved or saw it, to notice another copy's writes.

  bool is_over() const { return record.game.position().is_over(); }
};

class GameStore {
 public:
  using Clock = std::function<Timestamp()>;
  using Lister = std::function<std::vector<model::Summary>(const std::stop_token&)>;

  GameStore(std::string folder, Disk& disk, Clock clock = calendar_time)
      : files_(std::move(folder)), disk_(disk), clock_(std::move(clock)) {}

  /// A note keeps the game's date, and leaves alone which game is continued next.
  enum class Change { Play, Note };

  /// Says whether the game is on the disk. If not, it waits in memory.
  ///
  /// The id changes if another copy of the program has changed the file, or if play goes on from a
  /// finished game, which is never rewritten: both games live on. If the new game then ends just as
  /// the finished one did, it becomes that one again.
  bool save(SavedGame& game, Change change = Change::Play);
  /// Writes a finished game that is kept elsewhere, with its own date, unless the id is taken.
  /// Nothing is lost if it cannot be written, so there is no warning.
  void keep_copy(const std::string& id, const model::Record& record);
  /// Whether the game's latest save has reached the disk.
  bool is_saved(const SavedGame& game) const;
  /// Clears the id, and removes the game unless it is finished or another copy has changed it.
  void discard(SavedGame& game);

  /// Empty if there is no such game. Throws FileError, with the file's name, if it is unusable.
  std::optional<SavedGame> load(const std::string& id) const;
  /// The same, with a warning in place of the error.
  std::optional<SavedGame> load_or_warn(const std::string& id);
  /// The last game played, finished or not.
  std::optional<SavedGame> latest();
  std::optional<SavedGame> latest_unfinished();
  /// The game with this id, or with none the latest unfinished one. Throws FileError.
  SavedGame find(const std::string& id);
  /// The newest game, finished or not, with this link.
  std::optional<SavedGame> find_link(const std::string& code, bool hosting);

  std::size_t count() const;
  std::size_t count_finished() const;
  /// Newest first. It reads every file; unusable ones are left out with a warning.
  std::vector<model::Summary> list();
  /// Does what list() does, without the warnings, on any thread, and may outlive the store.
  /// It returns nothing if it is stopped.
  Lister lister() const;

  Timestamp now() const { return clock_(); }

 private:
  struct Waiting {
    SavedGame game;
    std::string replaces;      ///< What the file should hold now; empty for a new game.
    bool has_no_room = false;  ///< It may never be saved, and so is not listed.
  };

  bool is_taken(const std::string& id) const;
  std::string unused_id() const;
  std::string id_to_save_under(const SavedGame& game) const;
  std::optional<SavedGame> finished_twin(const SavedGame& game) const;
  void write_waiting();
  void write(std::string id);
  std::optional<SavedGame> load_quietly(const std::string& id) const;
  std::optional<SavedGame> search_unfinished();
  std::vector<model::Summary> waiting_games() const;

  GameFiles files_;
  Disk& disk_;
  Clock clock_;
  std::map<std::string, Waiting> waiting_;
  // These two ids follow their games, if those are given new ones while being written.
  std::string last_played_;
  std::string last_saved_;
};

}  // namespace connect4::store
