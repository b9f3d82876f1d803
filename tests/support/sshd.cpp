#include "support/sshd.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <grp.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

#include "support/wait.hpp"

namespace connect4::testing {
namespace {

std::string free_port() {
  const os::Descriptor probe(socket(AF_INET, SOCK_STREAM, 0));
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t length = sizeof address;
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  if (bind(probe.get(), generic, length) != 0 || getsockname(probe.get(), generic, &length) != 0) {
    throw std::runtime_error("cannot find a free port");
  }
  return std::to_string(ntohs(address.sin_port));
}

std::string server_path() {
  for (const char* path : {"/usr/sbin/sshd", "/usr/bin/sshd", "/usr/local/sbin/sshd"}) {
    if (access(path, X_OK) == 0) return path;
  }
  throw std::runtime_error("sshd is not installed; make test installs it");
}

/// sshd insists on giving each terminal to the group "tty". In many containers only root may do
/// that, so there nss_wrapper hides the group.
Environment server_environment(const Home& folder) {
  if (geteuid() == 0) return {};
  const os::Descriptor master(posix_openpt(O_RDWR | O_NOCTTY));
  const char* name = ptsname(master.get());
  const group* tty = getgrnam("tty");
  struct stat terminal {};
  if (tty == nullptr || name == nullptr || stat(name, &terminal) != 0) return {};
  if (terminal.st_gid == tty->gr_gid) return {};
  return {{"LD_PRELOAD", "libnss_wrapper.so"},
          {"NSS_WRAPPER_PASSWD", "/etc/passwd"},
          {"NSS_WRAPPER_GROUP", folder.write("groups", "")}};
}

}  // namespace

std::string Sshd::key_file(const std::string& name) const {
  std::string path = folder_.path() + "/" + name;
  if (access(path.c_str(), F_OK) != 0)
    run({"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path});
  return path;
}

Sshd::Sshd(const std::string& more) : port_(free_port()) {
  // Run as root, sshd insists on this empty folder, which its service would have made.
  if (geteuid() == 0) mkdir("/run/sshd", 0755);
  const std::string config = folder_.write(
      "config", "ListenAddress 127.0.0.1:" + port_ + "\nHostKey " + key_file("host") +
                    "\nAuthorizedKeysFile " + key_file("user") +
                    ".pub\nPidFile none\nStrictModes no\nUsePAM no\nPasswordAuthentication no\n"
                    "KbdInteractiveAuthentication no\nDisableForwarding yes\nPermitUserRC no\n"
                    "KexAlgorithms curve25519-sha256\n" +
                    more);
  const std::string log = folder_.write("log", "");
  server_ = std::make_unique<Child>(Words{server_path(), "-D", "-f", config, "-E", log},
                                    server_environment(folder_), [] {});
  wait_until([&] { return contains(contents_of(log), "Server listening"); },
             [&] { return "sshd, which says: " + contents_of(log); });
}

Words Sshd::login(const std::string& remote_command, bool with_terminal,
                  const std::string& key) const {
  return {"ssh",
          "-F",
          "none",
          with_terminal ? "-tt" : "-T",
          "-p",
          port_,
          "-i",
          key_file(key),
          "-oIdentitiesOnly=yes",
          "-oBatchMode=yes",
          "-oStrictHostKeyChecking=no",
          "-oLogLevel=ERROR",
          "-oUserKnownHostsFile=" + folder_.path() + "/known",
          "127.0.0.1",
          remote_command};
}

}  // namespace connect4::testing
