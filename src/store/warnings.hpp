// Trouble with files never stops play. It is collected here for the front end to show.
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "text/unicode.hpp"

namespace connect4::store {

class Warnings {
 public:
  /// The same words are only ever said once.
  void add(const std::string& words) {
    std::string safe = text::printable(words);
    if (std::ranges::find(all_, safe) == all_.end()) all_.push_back(std::move(safe));
  }

  /// Said once in all, since one cause makes every save fail. An empty folder means no home.
  void cannot_save(const std::string& folder, const std::string& cause = {}) {
    if (std::exchange(said_cannot_save_, true)) return;
    add(folder.empty() ? "cannot save, because HOME is not set; play goes on"
                       : "cannot save in " + folder + ": " + cause + "; play goes on");
  }

  const std::vector<std::string>& all() const { return all_; }

  /// Those added since the last call.
  std::vector<std::string> take_new() {
    return {all_.begin() + std::exchange(taken_, std::ssize(all_)), all_.end()};
  }

 private:
  std::vector<std::string> all_;
  std::ptrdiff_t taken_ = 0;
  bool said_cannot_save_ = false;
};

}  // namespace connect4::store
