// Unix sockets in Linux's abstract namespace. They have no file, so any user can reach one and
// nothing is left behind, however the program ends. No call here ever blocks.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>

#include "os/files.hpp"
#include "os/time.hpp"

namespace connect4::os {

/// One descriptor that is readable whenever any socket added to it is. A closed one drops out.
class Watch {
 public:
  Watch();
  int descriptor() const { return epoll_.get(); }
  void add(int socket) const;
  void remove(int socket) const;

 private:
  Descriptor epoll_;
};

/// A connection that carries lines. Any fault closes it.
class Channel {
 public:
  static constexpr std::size_t longest_line = 8192;

  explicit Channel(Descriptor socket);
  /// Empty if nothing is listening under the name.
  static std::optional<Channel> connect(const std::string& name);

  int descriptor() const { return socket_.get(); }
  bool is_open() const { return static_cast<bool>(socket_); }
  /// The user at the other end, as the kernel vouches.
  uid_t user() const { return user_; }
  /// The process at the other end; 0 if it cannot be seen from here.
  pid_t process() const { return process_; }

  /// A peer that has stopped reading is cut off once the kernel's buffer is full.
  void send(const std::string& line);
  /// The next whole line, if one has arrived. Nothing after it is taken from the socket.
  std::optional<std::string> receive();
  void close() { socket_ = Descriptor(); }

 private:
  Descriptor socket_;
  uid_t user_;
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
  explicit Listener(Descriptor socket) : socket_(std::move(socket)) {}

  Descriptor socket_;
};

}  // namespace connect4::os
