// The one way in which a player's files change: lock the folder, make the change, and if that
// fails, keep it for another try. Trouble with files never stops play.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "os/files.hpp"

namespace connect4::store {

/// Collected for the front end to show.
class Warnings {
 public:
  /// The same words are only ever said once.
  void add(const std::string& words);
  /// The same, even if they have been said before.
  void repeat(const std::string& words);
  const std::vector<std::string>& all() const { return all_; }
  /// Those added since the last call.
  std::vector<std::string> take_new();

 private:
  std::vector<std::string> all_;
  std::ptrdiff_t taken_ = 0;
};

enum class Kept : std::uint8_t { Games, Studies, Tournaments, Progress, Settings };

class Disk {
 public:
  /// Writes all that a store has waiting, or throws FileError.
  using Write = std::function<void()>;

  /// Makes the folder, locks it, and writes. If that fails there is one warning for the outage, and
  /// it is tried again after the next save that works. An empty folder means that there is no home.
  void save(Kept what, const std::string& folder, Write write);
  void retry();
  /// The store has nothing to write after all.
  void forget(Kept what) { waiting_.erase(what); }
  bool is_waiting(Kept what) const { return waiting_.contains(what); }
  bool is_all_saved() const { return waiting_.empty(); }
  /// Whether something that was played is waiting. A config file may be read-only by choice.
  bool has_unsaved_play() const;
  /// As in "games and studies (No space left on device)".
  std::string unsaved_words() const;

  /// Removes, once a run and in the background, what copies killed in mid-save have left. The
  /// folder's writers lock `locked`.
  void sweep(const std::string& folder, const std::string& locked);

  Warnings warnings;

 private:
  struct Job {
    std::string folder;
    Write write;
    std::string failure;
  };

  bool attempt(Kept what);
  void note_failure(Job& job, const std::string& cause, const std::string& warning);

  std::map<Kept, Job> waiting_;
  std::set<std::string> swept_;
  bool found_locked_ = false;  ///< A lock that was not let go is not waited for again.
};

}  // namespace connect4::store
