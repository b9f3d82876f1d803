// The club's folder. Its owner, group and mode decide who may come in, and all that is made in it
// takes them over, whoever makes it and whatever their umask.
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

  const std::string& path() const { return path_; }
  std::string path_of(std::string_view name) const { return path_ + "/" + std::string(name); }
  bool has(std::string_view name) const;
  bool is_ours() const;

  /// Makes a file (S_IFREG), folder (S_IFDIR) or pipe (S_IFIFO), unless it is there.
  void make(std::string_view name, mode_t type) const;
  /// Gives the folder's owner and group to something in it, as far as this user may.
  void share(std::string_view name) const;

 private:
  std::string path_;
  struct stat status_ {};
};

}  // namespace connect4::club
