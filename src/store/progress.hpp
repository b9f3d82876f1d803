// Which puzzles and steps of lessons have been solved.
#pragma once

#include <set>
#include <string>

#include "store/warnings.hpp"

namespace connect4::store {

/// Throws FileError.
std::set<std::string> parse_progress(std::string_view bytes);

class Progress {
 public:
  Progress(std::string folder, Warnings& warnings)
      : folder_(std::move(folder)), warnings_(warnings) {}

  const std::set<std::string>& solved();
  bool has(const std::string& id) { return solved().contains(id); }
  /// Saves at once, together with whatever other running copies have added.
  void add(const std::string& id);
  /// Saves what could not be saved before.
  void retry();

 private:
  std::string path() const { return folder_ + "/progress"; }
  /// Says whether the file could be used, and so may be written.
  bool merge_file();

  std::string folder_;
  Warnings& warnings_;
  std::set<std::string> solved_;
  bool loaded_ = false;
  bool unsaved_ = false;
};

}  // namespace connect4::store
