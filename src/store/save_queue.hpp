// Saved games on their way to the disk. One that cannot be written waits here until it can.
#pragma once

#include <map>

#include "store/game_files.hpp"
#include "store/warnings.hpp"

namespace connect4::store {

class SaveQueue {
 public:
  struct Waiting {
    std::string text;
    GameFolder place = GameFolder::Unfinished;
    std::string replaces;  ///< What the file should hold now; empty for a new game.
    bool over_limit = false;
  };

  SaveQueue(GameFiles files, Warnings& warnings) : files_(std::move(files)), warnings_(warnings) {}

  /// Takes the place of the game's earlier state, if that is still waiting.
  void add(const std::string& id, Waiting game);
  void forget(const std::string& id) { waiting_.erase(id); }
  /// Tries to write the game, and returns the id that it then has: a new one if another copy of
  /// the program has changed the file.
  std::string write(const std::string& id);
  void write_all();

  const std::map<std::string, Waiting>& waiting() const { return waiting_; }
  /// Why a game waits; empty if none does.
  std::string failure() const { return waiting_.empty() ? "" : failure_; }
  /// The game that the pointer is to follow.
  const std::string& last_played() const { return last_played_; }
  void note_played(const std::string& id) { last_played_ = id; }

  bool is_taken(const std::string& id) const;
  std::string unused_id() const;
  bool is_full() const;
  void limit_to(std::size_t blocks) { most_blocks_ = blocks; }

 private:
  /// Keeps `id` up to date even if it throws FileError.
  void put(std::string& id);
  bool is_ours(const std::string& id) const;

  GameFiles files_;
  Warnings& warnings_;
  std::map<std::string, Waiting> waiting_;
  std::string failure_;
  std::string last_played_;
  std::optional<std::size_t> most_blocks_;
  bool found_locked_ = false;  ///< A lock that was not let go is not waited for again.
  bool swept_ = false;
};

}  // namespace connect4::store
