// Trouble with files never stops play. It is collected here for the front end to show.
#pragma once

#include <algorithm>
#include <map>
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

  /// Said once an outage, since one cause makes every save fail. An empty folder means no home.
  void cannot_save(const std::string& folder, const std::string& cause = {}) {
    const bool known = std::ranges::any_of(failing_, [&](const auto& other) {
      return other.first == folder || other.second == cause;
    });
    failing_[folder] = cause;
    if (known) return;
    all_.push_back(folder.empty() ? "cannot save, because HOME is not set; play goes on"
                                  : text::printable("cannot save in " + folder + ": " + cause +
                                                    "; play goes on"));
  }

  /// Ends the folder's outage, and that of others with the same cause.
  void saved_in(const std::string& folder) {
    const auto ended = failing_.extract(folder);
    if (ended)
      std::erase_if(failing_, [&](const auto& other) { return other.second == ended.mapped(); });
  }

  const std::vector<std::string>& all() const { return all_; }

  /// Those added since the last call.
  std::vector<std::string> take_new() {
    return {all_.begin() + std::exchange(taken_, std::ssize(all_)), all_.end()};
  }

 private:
  std::vector<std::string> all_;
  std::ptrdiff_t taken_ = 0;
  std::map<std::string, std::string> failing_;  ///< The cause, by folder.
};

}  // namespace connect4::store
