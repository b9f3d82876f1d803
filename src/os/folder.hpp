// Looking over a folder of very many files. std::filesystem takes several times as long, and tells
// neither a file's number nor when it last changed.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "os/files.hpp"

namespace connect4::os {

struct FolderEntry {
  std::string name;
  std::uint64_t number = 0;  ///< The inode, which comes with the name at no cost.
};

/// What can be learnt of a file without opening it.
struct Stamp {
  /// Differs after any change to the file. It is 0 where that cannot be promised: if there is no
  /// file, or the clock may not have ticked since its last change.
  std::uint64_t version = 0;
  std::int64_t modified = 0;  ///< Later is greater.
};

/// One that cannot be read is empty.
class OpenFolder {
 public:
  explicit OpenFolder(const std::string& path);

  /// The files whose names end so, but for hidden ones.
  std::vector<FolderEntry> entries(std::string_view ending) const;
  /// The folder's own changes whenever a name in it comes or goes.
  Stamp stamp(const std::string& name = ".") const;

 private:
  Descriptor folder_;
  std::chrono::nanoseconds opened_;
};

}  // namespace connect4::os
