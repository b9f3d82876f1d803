// Where saved games lie: a file each, under unfinished/ or finished/. A file named "latest" points
// at the game to continue, so that starting up reads two files however many there are.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "model/record.hpp"
#include "store/disk.hpp"

namespace connect4::store {

enum class GameFolder : std::uint8_t { Unfinished, Finished };

inline constexpr std::array game_folders = {GameFolder::Unfinished, GameFolder::Finished};

/// The ids in the file "latest". It only spares a search, so either may be empty or dangle.
struct Pointer {
  std::string game;  ///< The one to continue.
  std::string last;  ///< A finished game that was played after it.

  friend bool operator==(const Pointer&, const Pointer&) = default;
};

/// With an empty root, there is nothing to read and nothing can be written.
class GameFiles {
 public:
  explicit GameFiles(std::string root) : root_(std::move(root)) {}

  const std::string& root() const { return root_; }
  std::string folder(GameFolder place) const;
  std::string path(GameFolder place, const std::string& id) const;
  std::vector<std::string> ids(GameFolder place) const;
  std::vector<std::string> ids_last_written_first(GameFolder place) const;
  /// Newest first. Unusable files are left out with a warning.
  std::vector<model::Summary> list(Warnings& warnings, const std::stop_token& stop = {}) const;
  /// The same for a few files, among which the newest game is all but sure to be.
  std::vector<model::Summary> list_last_written(Warnings& warnings) const;
  /// Empty if there is no such game.
  std::optional<GameFolder> folder_for(const std::string& id) const;
  /// Empty if there is no such game, or it cannot be read.
  std::string text_of(const std::string& id) const;

  /// Throws FileError, and then the game is as it was or wholly written.
  void put(GameFolder place, const std::string& id, std::string_view text) const;

  Pointer pointer() const;
  void point_at(const Pointer& wanted) const;

 private:
  std::string root_;
};

}  // namespace connect4::store
