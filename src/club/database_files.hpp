// The database's three files, and whether they are still the ones that were opened.
//
// SQLite goes on writing to a file that has been deleted, and takes an empty file for a new
// database. A file that is copied over it keeps its inode, so the content is checked too: each
// commit adds one to a count in the header (the "application id"), which starts at random. The
// count in the file itself is that of the last checkpoint, so it never falls, and is never ahead of
// the log.
#pragma once

#include <array>

#include "club/folder.hpp"

namespace connect4::club {

/// Throws a Refused that says what has become of the database, and what to do.
[[noreturn]] void refuse_as_lost(const std::string& fate);

/// Each verify function throws Refused.
class DatabaseFiles {
 public:
  static constexpr std::array<std::string_view, 3> names = {"club.db", "club.db-wal",
                                                            "club.db-shm"};
  using Header = std::array<unsigned char, 100>;

  explicit DatabaseFiles(Folder folder) : folder_(std::move(folder)) {}

  /// Whether the folder has a database with anything in it.
  bool has_content() const;
  /// Whether it has, or once had.
  bool was_ever_made() const;
  std::string path() const { return folder_.path_of(names[0]); }

  /// Makes an empty file for a new database. Refuses to if there once was one.
  void prepare() const;
  void note_as_open();
  void verify_main() const;
  void verify_all() const;
  /// `commits` is the count as SQLite reads it, with the log.
  void verify_header(const Header& header, std::int64_t commits);
  static std::int64_t next_count(std::int64_t commits);

 private:
  /// All zero if there is no such file.
  struct stat status_of(std::string_view name) const;

  Folder folder_;
  std::array<ino_t, names.size()> inodes_{};
  std::int64_t count_in_file_ = 0;
};

}  // namespace connect4::club
