// A throwaway home folder.
#pragma once

#include <string>
#include <vector>

#include "os/files.hpp"

namespace connect4::testing {

class Home {
 public:
  Home();
  explicit Home(const std::string& parent);
  Home(const Home&) = delete;
  Home& operator=(const Home&) = delete;
  ~Home();

  const std::string& path() const { return path_; }
  os::Folders folders() const {
    return {path_ + "/.local/state/connect4", path_ + "/.config/connect4"};
  }
  /// Makes any folders needed, and returns the file's whole path.
  std::string write(const std::string& relative_path, std::string_view content) const;
  /// The moves of every saved game, newest first.
  std::vector<std::string> saved_games() const;
  /// Waits until the newest saved game has these moves.
  void await_saved(const std::string& moves) const;

 private:
  std::string path_;
};

/// Throws if the file cannot be read.
std::string contents_of(const std::string& path);

}  // namespace connect4::testing
