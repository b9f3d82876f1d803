// Copying a club, and putting a copy back. All of these throw Refused.
//
// A backup is the club's database. That of a kiosk has one more table, with its visitors' files.
#pragma once

#include <optional>

#include "club/folder.hpp"

namespace connect4::club {

/// Writes a copy of the club, which goes on meanwhile, and is not upgraded. The copy takes the
/// place of nothing but an earlier backup of this club, and only once it is known to restore.
/// `visitors` is the folder of a kiosk's visitors, or is empty.
void back_up(const Folder& folder, const std::string& path, const std::string& visitors = {});

struct Restored {
  std::optional<std::string> kept;  ///< Where the club that was there now is.
  bool left_out_visitors = false;   ///< The backup has their files, and no folder was given.
};

/// Checks a backup, and makes it the club's database. Visitors get the files that they lack.
Restored restore(const Folder& folder, const std::string& path, const std::string& visitors = {});

}  // namespace connect4::club
