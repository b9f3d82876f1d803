// A file of OpenSSH public keys, such as id_ed25519.pub.
#pragma once

#include <string>
#include <vector>

namespace connect4::cli {

struct PublicKey {
  std::string value;    ///< The type, a space and the key, as sshd names a visitor's.
  std::string comment;  ///< Without control characters.
};

/// At least one; "-" is standard input. Throws std::runtime_error, which names the file and cause.
std::vector<PublicKey> read_public_keys(const std::string& path);

}  // namespace connect4::cli
