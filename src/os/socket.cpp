#include "os/process.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>

#include "os/form.hpp"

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

/// Where a socket of some name is, so that any user of the machine can reach it.
struct Address {
  sockaddr_un place{.sun_family = AF_UNIX};
  socklen_t size = sizeof place;

  const sockaddr* get() const { return reinterpret_cast<const sockaddr*>(&place); }
};

#ifdef __linux__

std::optional<ucred> credentials_behind(int socket) {
  ucred peer{};
  socklen_t size = sizeof peer;
  if (getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0) return std::nullopt;
  return peer;
}

// POSIX has no call for this, so here even the POSIX form has to use Linux's.
std::optional<uid_t> user_behind(int socket) {
  const std::optional<ucred> peer = credentials_behind(socket);
  return peer ? std::optional(peer->uid) : std::nullopt;
}

#else

std::optional<uid_t> user_behind(int socket) {
  uid_t user = 0;
  gid_t group = 0;
  return getpeereid(socket, &user, &group) == 0 ? std::optional(user) : std::nullopt;
}

#endif

#ifdef CONNECT4_LINUX

// A path that starts with a zero byte is an abstract name. It has no file, so nothing is left
// behind, however the program ends.
Address address_of(const std::string& name) {
  Address address;
  const auto length = name.copy(address.place.sun_path + 1, sizeof address.place.sun_path - 1);
  address.size = static_cast<socklen_t>(offsetof(sockaddr_un, sun_path) + 1 + length);
  return address;
}

/// Empty if the name is taken.
std::optional<Claim> bind_to(int socket, const std::string& name) {
  const Address address = address_of(name);
  if (bind(socket, address.get(), address.size) != 0) return std::nullopt;
  return Claim();
}

/// The process that the socket reached under this name; 0 if it cannot be seen from here.
pid_t process_behind(int socket, const std::string& /*name*/) {
  return credentials_behind(socket).value_or(ucred{}).pid;
}

#else

// The socket is a file in /tmp, the one folder that all users share, and where none can remove
// another's files. A killed program leaves it behind, so the name belongs to whoever has locked a
// second file, which also holds their process's id.
Address address_of(const std::string& name) {
  std::string file = name;
  std::ranges::replace(file, '/', '-');
  Address address;
  ("/tmp/" + file).copy(address.place.sun_path, sizeof address.place.sun_path - 1);
  return address;
}

constexpr int lock_flags = O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC;

std::string lock_path(const Address& address) {
  return std::string(address.place.sun_path) + ".lock";
}

/// Anyone may have put something under the name, and its last holder removes it on leaving.
bool is_our_file(const Descriptor& file) {
  struct stat status {};
  return fstat(file.get(), &status) == 0 && S_ISREG(status.st_mode) && status.st_nlink == 1 &&
         status.st_uid == geteuid();
}

struct HeldName {
  Address address;
  Descriptor lock;

  ~HeldName() {
    unlink(address.place.sun_path);
    unlink(lock_path(address).c_str());
  }
};

std::optional<Claim> bind_to(int socket, const std::string& name) {
  const Address address = address_of(name);
  const std::string path = lock_path(address);
  const int opened = open(path.c_str(), O_WRONLY | O_CREAT | lock_flags, 0600);
  const int cause = errno;
  if (struct stat other{}; opened < 0 && lstat(path.c_str(), &other) == 0) return std::nullopt;
  errno = cause;
  Descriptor lock = just_opened(opened, "a socket in /tmp");
  if (flock(opened, LOCK_EX | LOCK_NB) != 0 || !is_our_file(lock)) return std::nullopt;

  const Claim claim(new HeldName{address, std::move(lock)});
  unlink(address.place.sun_path);
  const bool is_bound = ftruncate(opened, 0) == 0 && write_all(opened, std::to_string(getpid())) &&
                        bind(socket, address.get(), address.size) == 0 &&
                        chmod(address.place.sun_path, 0666) == 0;
  return is_bound ? std::optional(claim) : std::nullopt;
}

pid_t process_behind(int /*socket*/, const std::string& name) {
  const Descriptor lock(open(lock_path(address_of(name)).c_str(), O_RDONLY | lock_flags));
  std::array<char, 16> digits{};
  if (!is_our_file(lock) || read(lock.get(), digits.data(), digits.size() - 1) <= 0) return 0;
  return static_cast<pid_t>(std::strtol(digits.data(), nullptr, 10));
}

#endif

}  // namespace

Channel::Channel(Descriptor socket, pid_t process, Descriptor outlet)
    : socket_(std::move(socket)), outlet_(std::move(outlet)), process_(process) {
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
  if (::send((outlet_ ? outlet_ : socket_).get(), bytes.data(), bytes.size(), MSG_NOSIGNAL) !=
      std::ssize(bytes)) {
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
