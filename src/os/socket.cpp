#include "os/socket.hpp"

#include <sys/epoll.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

namespace connect4::os {
namespace {

constexpr int socket_flags = SOCK_NONBLOCK | SOCK_CLOEXEC;

Descriptor checked(int descriptor) {
  if (descriptor < 0)
    throw std::system_error(errno, std::generic_category(), "cannot open a socket");
  return Descriptor(descriptor);
}

/// Makes a socket and calls bind() or connect() on it. It is empty if that fails.
Descriptor attach(const std::string& name, int (*call)(int, const sockaddr*, socklen_t)) {
  Descriptor made = checked(socket(AF_UNIX, SOCK_STREAM | socket_flags, 0));
  // A path that starts with a zero byte is an abstract name.
  sockaddr_un address{.sun_family = AF_UNIX};
  const std::size_t length = name.copy(address.sun_path + 1, sizeof address.sun_path - 1);
  const auto size = static_cast<socklen_t>(offsetof(sockaddr_un, sun_path) + 1 + length);
  if (call(made.get(), reinterpret_cast<const sockaddr*>(&address), size) != 0) return Descriptor();
  return made;
}

}  // namespace

Watch::Watch() : epoll_(checked(epoll_create1(EPOLL_CLOEXEC))) {}

void Watch::add(int socket) const {
  epoll_event event{.events = EPOLLIN};
  epoll_ctl(epoll_.get(), EPOLL_CTL_ADD, socket, &event);
}

void Watch::remove(int socket) const {
  epoll_ctl(epoll_.get(), EPOLL_CTL_DEL, socket, nullptr);
}

Channel::Channel(Descriptor socket) : socket_(std::move(socket)) {
  ucred peer{};
  socklen_t size = sizeof peer;
  if (getsockopt(socket_.get(), SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0) close();
  user_ = peer.uid;
  process_ = peer.pid;
}

std::optional<Channel> Channel::connect(const std::string& name) {
  Descriptor socket = attach(name, ::connect);
  return socket ? std::optional(Channel(std::move(socket))) : std::nullopt;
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
  Descriptor socket = attach(name, ::bind);
  if (!socket || listen(socket.get(), SOMAXCONN) != 0) return std::nullopt;
  return Listener(std::move(socket));
}

std::optional<Channel> Listener::accept() const {
  Descriptor socket(accept4(socket_.get(), nullptr, nullptr, socket_flags));
  return socket ? std::optional(Channel(std::move(socket))) : std::nullopt;
}

}  // namespace connect4::os
