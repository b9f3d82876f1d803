// The club's folder. All that is made in it takes over its owner and group, whoever makes it and
// whatever their umask, and is for that owner alone unless the club is the group's.
#pragma once

#include <sys/stat.h>

#include <string>

#include "os/files.hpp"

namespace connect4::club {

/// Throws a Refused that gives errno's words as the cause.
[[noreturn]] void refuse_for_errno(const std::string& what);

class Folder {
 public:
  /// Throws Refused unless it is a folder that this user can write.
  explicit Folder(std::string path);
  /// Makes the folder, or takes over an empty one: for a group, or else for this user alone.
  static Folder create(const std::string& path, const std::string& group = {});
  static Folder create_with_parents(const std::string& path, const std::string& group);
  /// Makes a new folder that no other process will use.
  static Folder create_draft(const std::string& path);

  const std::string& path() const { return path_; }
  std::string path_of(std::string_view name) const { return path_ + "/" + std::string(name); }
  bool has(std::string_view name) const;
  bool is_ours() const;
  /// Refuses a network file system, on which two machines' writes would damage the database.
  void require_local() const;

  /// Makes a file (S_IFREG), folder (S_IFDIR) or pipe (S_IFIFO), unless it is there.
  void make(std::string_view name, mode_t type) const;
  /// Gives the folder's owner and group to something in it, and closes it to everyone else, as far
  /// as this user may.
  void share(std::string_view name) const;

 private:
  std::string path_;
  struct stat status_ {};
  mode_t allowed_ = S_IRWXU;
  bool is_draft_ = false;
};

}  // namespace connect4::club
