// Where a socket of some name is, so that any user of the machine can reach it, and who is there.
#pragma once

#include <sys/socket.h>
#include <sys/types.h>
#include <sys/un.h>

#include <memory>
#include <optional>
#include <string>

namespace connect4::os {

struct Address {
  sockaddr_un place{.sun_family = AF_UNIX};
  socklen_t size = sizeof place;

  const sockaddr* get() const { return reinterpret_cast<const sockaddr*>(&place); }
};

Address address_of(const std::string& name);

/// Whatever has to be kept, besides the socket, for as long as it has its name.
using Claim = std::shared_ptr<const void>;

/// Empty if the name is taken. Throws std::system_error if no name can be had.
std::optional<Claim> bind_to(int socket, const std::string& name);
/// The user at the other end, as the kernel vouches.
std::optional<uid_t> user_behind(int socket);
/// The process that the socket reached under this name; 0 if it cannot be seen from here.
pid_t process_behind(int socket, const std::string& name);

}  // namespace connect4::os
