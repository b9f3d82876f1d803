// Which puzzles and steps of lessons have been solved.
#pragma once

#include <set>
#include <string>

#include "store/disk.hpp"

namespace connect4::store {

/// Throws FileError.
std::set<std::string> parse_progress(std::string_view bytes);

class Progress {
 public:
  Progress(std::string folder, Disk& disk) : folder_(std::move(folder)), disk_(disk) {}

  const std::set<std::string>& solved();
  bool has(const std::string& id) { return solved().contains(id); }
  /// Saves at once, together with whatever other running copies have added.
  void add(const std::string& id);

 private:
  std::string path() const { return folder_ + "/progress"; }
  /// Says whether the file could be used, and so may be written.
  bool merge_file();

  std::string folder_;
  Disk& disk_;
  std::set<std::string> solved_;
  bool loaded_ = false;
};

}  // namespace connect4::store
