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

Sshd::Sshd(const std::string& more, bool with_pam, const std::string& keys) : port_(free_port()) {
  // Run as root, sshd insists on this empty folder, which its service would have made.
  if (geteuid() == 0) mkdir("/run/sshd", 0755);
  const std::string config = folder_.write(
      "config", (keys.empty() ? "" : "AuthorizedKeysFile " + keys + "\n") +
                    "ListenAddress 127.0.0.1:" + port_ + "\nHostKey " + key_file("host") +
                    "\nAuthorizedKeysFile " + key_file("user") +
                    ".pub\nPidFile none\nStrictModes no\nUsePAM " + (with_pam ? "yes" : "no") +
                    "\nPasswordAuthentication no\n"
                    "KbdInteractiveAuthentication no\nPermitUserRC no\n"
                    "KexAlgorithms curve25519-sha256\nSubsystem sftp internal-sftp\n" +
                    more);
  const std::string log = folder_.write("log", "");
  server_ = std::make_unique<Child>(Words{server_path(), "-D", "-f", config, "-E", log},
                                    server_environment(folder_), [] {});
  wait_until([&] { return contains(contents_of(log), "Server listening"); },
             [&] { return "sshd, which says: " + contents_of(log); });
}

std::string Sshd::settings_for(const std::string& user) const {
  return run({server_path(), "-T", "-f", folder_.path() + "/config", "-C", "user=" + user}).out;
}

Words Sshd::client() const {
  return {"ssh",
          "-F",
          "none",
          "-p",
          port_,
          "-oIdentitiesOnly=yes",
          "-oIdentityAgent=none",
          "-oStrictHostKeyChecking=no",
          "-oUserKnownHostsFile=" + folder_.path() + "/known"};
}

Words Sshd::login(const std::string& remote_command, bool with_terminal,
                  const std::string& key) const {
  Words words = client();
  words.insert(words.end(), {with_terminal ? "-tt" : "-T", "-i", key_file(key), "-oBatchMode=yes",
                             "-oLogLevel=ERROR", "127.0.0.1", remote_command});
  return words;
}

std::string Sshd::install_client(const Home& home, const std::string& key,
                                 const std::string& more) const {
  const std::string own_key = home.write("key", contents_of(key_file(key)));
  chmod(own_key.c_str(), 0600);
  const std::string config = home.write(
      "ssh_config", more + "HostName 127.0.0.1\nPort " + port_ + "\nIdentityFile " + own_key +
                        "\nIdentitiesOnly yes\nIdentityAgent none\nStrictHostKeyChecking no\n"
                        "GlobalKnownHostsFile none\nUserKnownHostsFile " +
                        home.path() + "/known\n");
  const std::string path = os::environment_variable("PATH");
  const std::string script = "#!/bin/sh\nPATH='" + path + "' exec ssh -F " + config + " \"$@\"\n";
  chmod(home.write("bin/ssh", script).c_str(), 0755);
  return home.path() + "/bin:" + path;
}

Words Sshd::login_without_key() const {
  Words words = client();
  words.insert(words.end(), {"-oPubkeyAuthentication=no", "127.0.0.1"});
  return words;
}

Result follow_recipe(std::string_view section, const Home& home, const std::string& options) {
  std::string page = contents_of("man/connect4-hosting.7");
  const auto replace = [&page](const std::string& from, const std::string& to) {
    for (std::size_t at = 0; (at = page.find(from, at)) != std::string::npos; at += to.size())
      page.replace(at, from.size(), to);
  };
  replace("\\-", "-");
  replace("/etc/ssh/", "./");
  const std::size_t begin = page.find(".EX\n", page.find(".SH " + std::string(section))) + 4;
  const std::string script =
      "set -e; cd; useradd() { :; }; sshd() { :; }; systemctl() { :; }\n"
      "connect4() { [ $2 = keys ] || set -- \"$@\" " +
      options + "; \"$0\" \"$@\"; }\n" + page.substr(begin, page.find(".EE", begin) - begin);
  Result result = run({"sh", "-c", script, connect4_command()[0]}, "", {{"HOME", home.path()}});
  if (result.status != 0) throw std::runtime_error("the recipe failed: " + result.err);
  return result;
}

std::string block_in_manual(const Home& home, std::string_view section) {
  // With text in it, the machine's own is not looked at. Scratch folders are open to all.
  if (!os::exists(home.path() + "/sshd_config")) home.write("sshd_config", "StrictModes no\n");
  follow_recipe(section, home, "--user \"$(id -un)\" --store .");
  std::string block = contents_of(home.path() + "/sshd_config");
  constexpr std::string_view banners = "Banner /etc/ssh";
  if (const std::size_t at = block.find(banners); at != std::string::npos)
    block.replace(at, banners.size(), "Banner " + home.path());
  return block;
}

}  // namespace connect4::testing
