// The files of a shared account: a place for each player there is room for, and a folder for each
// visitor. No name here is made from anything that a visitor typed.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "os/files.hpp"

namespace connect4::store {

/// The key in the text of sshd's SSH_USER_AUTH file, if the visitor logged in with one.
std::optional<std::string> key_in(std::string_view authentication);

/// One visit. The place is free again once this is destroyed or the program dies.
class Visit {
 public:
  /// Empty if all the places are taken. Throws FileError, as where locks, which count the players,
  /// do not work.
  static std::optional<Visit> begin(const std::string& root, int places,
                                    const std::optional<std::string>& key);

  Visit(Visit&& other) noexcept = default;
  Visit& operator=(Visit&& other) = delete;
  /// A visitor without a key leaves nothing behind. After a kill, the next to come or go tidies up.
  ~Visit();

  os::Folders folders() const { return {folder_, folder_}; }
  bool is_throwaway() const { return !key_; }
  /// Moves in the files that another key has saved. One whose name is taken here stays where it is.
  void take_over(const std::string& key) const;
  /// A short word for the visitor: the same at each visit with one key, and never that of another
  /// key in this kiosk. Without a key it is random.
  const std::string& id() const { return id_; }

 private:
  Visit() = default;

  std::unique_ptr<os::FileLock> place_;
  std::string places_;
  std::string folder_;
  std::optional<std::string> key_;
  std::string id_;
};

}  // namespace connect4::store
