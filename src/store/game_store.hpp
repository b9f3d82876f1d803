// The saved games: a file each, under unfinished/ or finished/. A file named "latest" points at
// the game to continue, so that starting up reads two files however many there are.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "store/record.hpp"
#include "store/warnings.hpp"

namespace connect4::store {

/// A game and its tie to a file.
struct SavedGame {
  model::Record record;
  std::string id;       ///< Empty until it is first saved.
  std::string on_disk;  ///< The file as we last saw it, to notice another copy's writes.
};

class GameStore {
 public:
  using Clock = std::function<Timestamp()>;

  GameStore(std::string folder, Warnings& warnings, Clock clock = system_time)
      : folder_(std::move(folder)), warnings_(warnings), clock_(std::move(clock)) {}

  /// A note keeps the game's date, and leaves alone which game is continued next.
  enum class Change { Play, Note };

  /// Says whether it worked; a failure is a warning. If another copy of the program has changed
  /// the file, the game is saved under a new id and both live on.
  bool save(SavedGame& game, Change change = Change::Play);
  /// Empty if there is no such game. Throws FileError, with the file's name, if it is unusable.
  std::optional<SavedGame> load(const std::string& id) const;
  /// The same, with a warning in place of the error.
  std::optional<SavedGame> load_or_warn(const std::string& id);
  std::optional<SavedGame> latest_unfinished();
  /// The game with this id, or with none the latest unfinished one. Throws FileError.
  SavedGame find(const std::string& id);
  /// Newest first. Unusable files are left out with a warning.
  std::vector<model::Summary> list();

  /// Beyond this many, new games are played but not saved.
  void limit_to(std::size_t games) { most_games_ = games; }

  Timestamp now() const { return clock_(); }
  static Timestamp system_time();

 private:
  enum class Shelf { Unfinished, Finished };

  std::string folder(Shelf shelf) const;
  std::string path(Shelf shelf, const std::string& id) const;
  std::vector<std::string> ids(Shelf shelf) const;
  std::optional<Shelf> shelf_if_unchanged(const SavedGame& game) const;
  std::string unused_id() const;
  bool write(SavedGame& game, Change change);
  std::string read_pointer() const;
  void write_pointer(const std::string& id) const;
  std::optional<SavedGame> search_unfinished();

  std::string folder_;
  Warnings& warnings_;
  Clock clock_;
  std::optional<std::size_t> most_games_;
};

}  // namespace connect4::store
