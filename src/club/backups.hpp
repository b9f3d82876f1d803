// Copying a club, and putting a copy back. All of these throw Refused.
#pragma once

#include "club/folder.hpp"

namespace connect4::club {

/// Replaces the file with a copy of the club, which goes on meanwhile, and is not upgraded.
void back_up(const Folder& folder, const std::string& path);

/// A backup that has been copied aside, brought up to date and found sound.
class CheckedBackup {
 public:
  /// The copy is made in the club's folder, so that it has the right owner and can be renamed.
  CheckedBackup(const std::string& path, const Folder& folder);
  CheckedBackup(const CheckedBackup&) = delete;
  CheckedBackup& operator=(const CheckedBackup&) = delete;
  ~CheckedBackup();

  /// Makes it the club's database. Gives what set_aside() gives.
  std::optional<std::string> put_in_place() const;

 private:
  void copy_and_check(const std::string& path) const;

  Folder folder_;
  Folder draft_;
};

/// Moves whatever there is of a club into a new folder inside its own, and gives that one's path.
std::optional<std::string> set_aside(const Folder& folder);

}  // namespace connect4::club
