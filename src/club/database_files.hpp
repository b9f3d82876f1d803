// The database's three files, and whether they are still the ones that were opened.
//
// SQLite goes on writing to a file that has been deleted, and takes an empty file for a new
// database. A file that is copied over it keeps its inode, so the content is checked too: each
// commit adds one to a count in the header (the "application id"), which starts at random. The
// count in the file itself is that of the last checkpoint, so it never falls, and is never ahead of
// the log.
#pragma once

#include <array>
#include <optional>

#include "club/folder.hpp"

namespace connect4::club {

/// Throws a Refused that says what has become of the database, and what to do.
[[noreturn]] void refuse_as_lost(const std::string& fate);

/// Each verify function throws Refused.
class DatabaseFiles {
 public:
  static constexpr std::array<std::string_view, 3> names = {"club.db", "club.db-wal",
                                                            "club.db-shm"};
  /// A restore works in this folder, and then names its result `restored`. From that moment it is
  /// as good as done: if it is killed, the next to open the club finishes it.
  static constexpr std::string_view restoring = "club.db-restoring";
  static constexpr std::string_view restored = "club.db-restored";
  using Header = std::array<unsigned char, 100>;

  explicit DatabaseFiles(Folder folder) : folder_(std::move(folder)) {}

  /// Whether the folder has a database with anything in it.
  bool has_content() const;
  /// Whether it has, or once had.
  bool was_ever_made() const;
  std::string path() const { return folder_.path_of(names[0]); }

  /// Clears up after a restore, and keeps the files from outsiders. Makes an empty file for a new
  /// database, but refuses to if there once was one.
  void prepare() const;
  /// Held by a backup or a restore.
  os::FileLock lock() const;
  /// Moves whatever there is of a club into a new folder inside its own, and gives that one's path.
  /// In its place comes the restored database, if there is one. The caller holds the lock.
  std::optional<std::string> replace() const;
  /// Whether this is the header of a database in use, as against that of a backup.
  static bool has_log(const Header& header);
  void note_as_open();
  void verify_main() const;
  void verify_all() const;
  /// `commits` is the count as SQLite reads it, with the log.
  void verify_header(const Header& header, std::int64_t commits);
  /// Whether two counts are near enough to be those of one club.
  static bool leads_to(std::int64_t earlier, std::int64_t commits);
  static std::int64_t next_count(std::int64_t commits);

 private:
  /// All zero if there is no such file.
  struct stat status_of(std::string_view name) const;

  Folder folder_;
  std::array<ino_t, names.size()> inodes_{};
  std::int64_t count_in_file_ = 0;
};

}  // namespace connect4::club
