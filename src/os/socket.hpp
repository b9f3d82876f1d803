// Unix sockets that any user of the machine can reach by name. No call here ever blocks.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>

#include "os/address.hpp"
#include "os/files.hpp"
#include "os/time.hpp"

namespace connect4::os {

/// A connection that carries lines. Any fault closes it.
class Channel {
 public:
  static constexpr std::size_t longest_line = 8192;

  explicit Channel(Descriptor socket, pid_t process = 0);
  /// Empty if nothing is listening under the name.
  static std::optional<Channel> connect(const std::string& name);

  int descriptor() const { return socket_.get(); }
  bool is_open() const { return static_cast<bool>(socket_); }
  /// The user at the other end, as the kernel vouches.
  uid_t user() const { return user_; }
  /// The process that connect() reached; 0 if it cannot be seen from here.
  pid_t process() const { return process_; }

  /// A peer that has stopped reading is cut off once the kernel's buffer is full.
  void send(const std::string& line);
  /// The next whole line, if one has arrived. Nothing after it is taken from the socket.
  std::optional<std::string> receive();
  void close() { socket_ = Descriptor(); }

 private:
  Descriptor socket_;
  uid_t user_ = static_cast<uid_t>(-1);
  pid_t process_;
  std::string partial_;
};

class Listener {
 public:
  /// Empty if the name is taken. Throws std::system_error if there can be no socket.
  static std::optional<Listener> open(const std::string& name);

  int descriptor() const { return socket_.get(); }
  std::optional<Channel> accept() const;

 private:
  Listener(Claim claim, Descriptor socket) : claim_(std::move(claim)), socket_(std::move(socket)) {}

  Claim claim_;
  Descriptor socket_;
};

}  // namespace connect4::os
