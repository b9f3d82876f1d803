// The files of a shared account: a place for each player there is room for, and a folder for each
// visitor. No name here is made from anything that a visitor typed.
#pragma once

#include <optional>
#include <string>

#include "os/files.hpp"

namespace connect4::store {

/// The key in the text of sshd's SSH_USER_AUTH file, if the visitor logged in with one.
std::optional<std::string> key_in(std::string_view authentication);

/// One visit. The place is free again once this is destroyed or the program dies.
class Visit {
 public:
  /// Empty if all the places are taken. Throws FileError.
  static std::optional<Visit> begin(const std::string& root, int places,
                                    const std::optional<std::string>& key);

  Visit(Visit&& other) noexcept = default;
  Visit& operator=(Visit&& other) = delete;
  /// A visitor without a key leaves nothing behind.
  ~Visit();

  os::Folders folders() const { return {folder_, folder_}; }
  bool is_throwaway() const { return throwaway_; }

 private:
  Visit(os::Descriptor place, std::string folder, bool throwaway)
      : place_(std::move(place)), folder_(std::move(folder)), throwaway_(throwaway) {}

  os::Descriptor place_;
  std::string folder_;
  bool throwaway_;
};

}  // namespace connect4::store
