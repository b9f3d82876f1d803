// Files of OpenSSH public keys: id_ed25519.pub as people save it, and authorized_keys as sshd reads
// it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace connect4::cli {

struct PublicKey {
  long long line_number = 0;
  std::vector<std::string> options;  ///< Such as from="10.*", as written.
  std::string type;
  std::string base64;
  std::string comment;  ///< Without control characters.

  /// As sshd names a visitor's.
  std::string value() const { return type + " " + base64; }
  /// Its line of authorized_keys, without the line end.
  std::string line() const;
  bool has_option(std::string_view name) const;
};

/// "from" for From="10.*".
std::string option_name(std::string_view option);

/// The lines that sshd would look at in these bytes, whether or not their keys are sound.
std::vector<PublicKey> authorized_keys_in(std::string_view bytes);

/// At least one, each of which sshd would accept; "-" is standard input. Throws
/// std::runtime_error, which names the file and cause.
std::vector<PublicKey> read_public_keys(const std::string& path);

}  // namespace connect4::cli
