#include "os/socket.hpp"

#include <algorithm>
#include <array>
#include <cerrno>

#include "os/form.hpp"
#include "os/pipe.hpp"

namespace connect4::os {
namespace {

Descriptor prepared(int number) {
  Descriptor socket = just_opened(number, "a socket");
  never_block(socket);
#ifndef CONNECT4_LINUX
  // The usual buffer on a Mac or a BSD is too small for one long line.
  const int bytes = 16 * Channel::longest_line;
  for (const int buffer : {SO_SNDBUF, SO_RCVBUF})
    setsockopt(number, SOL_SOCKET, buffer, &bytes, sizeof bytes);
#endif
  return socket;
}

Descriptor new_socket() {
  return prepared(socket(AF_UNIX, SOCK_STREAM, 0));
}

}  // namespace

Channel::Channel(Descriptor socket, pid_t process) : socket_(std::move(socket)), process_(process) {
  const std::optional<uid_t> user = user_behind(socket_.get());
  user_ = user.value_or(user_);
  if (!user) close();
}

std::optional<Channel> Channel::connect(const std::string& name) {
  Descriptor socket = new_socket();
  const Address address = address_of(name);
  if (::connect(socket.get(), address.get(), address.size) != 0) return std::nullopt;
  const pid_t process = process_behind(socket.get(), name);
  return Channel(std::move(socket), process);
}

void Channel::send(const std::string& line) {
  const std::string bytes = line + "\n";
  // Shutting down, and not closing, leaves the peer's last words to be read.
  if (::send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL) != std::ssize(bytes)) {
    shutdown(socket_.get(), SHUT_RDWR);
  }
}

std::optional<std::string> Channel::receive() {
  std::array<char, 1024> bytes{};
  while (is_open()) {
    const ssize_t count = recv(socket_.get(), bytes.data(), bytes.size(), MSG_PEEK);
    if (count < 0 && (errno == EAGAIN || errno == EINTR)) break;
    if (count <= 0 || partial_.size() > longest_line) {
      close();
      break;
    }
    const std::string_view arrived(bytes.data(), static_cast<std::size_t>(count));
    const std::size_t end = std::min(arrived.find('\n'), arrived.size());
    const bool is_whole = end < arrived.size();
    partial_ += arrived.substr(0, end);
    recv(socket_.get(), bytes.data(), end + (is_whole ? 1 : 0), 0);
    if (is_whole) return std::exchange(partial_, {});
  }
  return std::nullopt;
}

std::optional<Listener> Listener::open(const std::string& name) {
  Descriptor socket = new_socket();
  std::optional<Claim> claim = bind_to(socket.get(), name);
  if (!claim || listen(socket.get(), SOMAXCONN) != 0) return std::nullopt;
  return Listener(std::move(*claim), std::move(socket));
}

std::optional<Channel> Listener::accept() const {
  const int caller = ::accept(socket_.get(), nullptr, nullptr);
  return caller >= 0 ? std::optional(Channel(prepared(caller))) : std::nullopt;
}

}  // namespace connect4::os
