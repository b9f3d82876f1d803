// The files of a shared account: a place for each player there is room for, and a folder for each
// visitor. No name here is made from anything that a visitor typed.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "os/files.hpp"

namespace connect4::store {

/// The key in the text of sshd's SSH_USER_AUTH file, if the visitor logged in with one.
std::optional<std::string> key_in(std::string_view authentication);
/// The key by which the kiosk knows a visitor. For a certificate that is the key inside it, which
/// a renewal leaves the same.
std::string lasting_key(const std::string& root, const std::string& key);

/// The most that a kiosk takes. Sizes are in bytes.
struct Room {
  int places = 1;
  std::uintmax_t for_each = 4 << 20;
  std::uintmax_t for_all = 1 << 30;
};

/// One visit. The place is free again once this is destroyed or the program dies.
class Visit {
 public:
  /// Empty if all the places are taken. Throws FileError, as where locks, which count the players,
  /// do not work.
  static std::optional<Visit> begin(const std::string& root, const Room& room,
                                    const std::optional<std::string>& key);

  Visit(Visit&& other) noexcept = default;
  /// A throwaway visit leaves nothing behind. After a kill, the next to come or go tidies up.
  ~Visit();

  os::Folders folders() const { return {folder_, folder_}; }
  /// That of a visitor without a key, or of a newcomer to a full store.
  bool is_throwaway() const { return is_throwaway_; }
  bool is_store_full() const { return is_store_full_; }
  /// Throws NoRoom if a file of so many bytes would take the visitor past their room. One that
  /// does not grow always fits, so a game that was saved once can be played to its end.
  void require_room(const std::string& path, std::size_t bytes) const;
  /// Moves in the files that another key has saved. One whose name is taken here stays where it is.
  void take_over(const std::string& key) const;
  /// A short word for the visitor: the same at each visit with one key, and never that of another
  /// key in this kiosk. Without a key it is random.
  const std::string& id() const { return id_; }

 private:
  Visit() = default;

  void settle(const std::string& visitors, const std::string& key);

  std::unique_ptr<os::FileLock> place_;
  std::string places_;
  std::string folder_;
  std::string id_;
  std::uintmax_t allowance_ = 0;
  bool is_throwaway_ = true;
  bool is_store_full_ = false;
};

}  // namespace connect4::store
