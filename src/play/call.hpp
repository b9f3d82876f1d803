// Joining a friend's game, for as long as the host has not answered.
#pragma once

#include "link/connection.hpp"
#include "play/session.hpp"

namespace connect4::play {

class Call {
 public:
  /// Throws std::runtime_error if the text is not a code.
  Call(Session& session, std::string_view code);

  /// Sits down at the host's table once it has answered, and says whether it has. Throws
  /// std::runtime_error if it will not.
  bool poll();
  std::vector<int> descriptors() const { return connection_->descriptors(); }
  std::optional<Instant> deadline() const { return connection_->deadline(); }

 private:
  Session& session_;
  std::optional<store::SavedGame> saved_;
  std::unique_ptr<link::Connection> connection_;
};

}  // namespace connect4::play
