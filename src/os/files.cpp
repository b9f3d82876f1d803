#include "os/files.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <memory>

namespace connect4::os {
namespace {

[[noreturn]] void fail() {
  throw FileError(std::strerror(errno));
}

/// Writing through a symbolic link keeps a config file that lives in someone's dotfiles there.
std::string resolve_links(const std::string& path) {
  const std::unique_ptr<char, decltype(&std::free)> real(realpath(path.c_str(), nullptr),
                                                         std::free);
  return real ? real.get() : path;
}

std::string base_folder(const char* variable, const char* under_home) {
  // The XDG specification says to ignore a relative path.
  const char* chosen = std::getenv(variable);
  if (chosen != nullptr && chosen[0] == '/') return std::string(chosen) + "/connect4";
  const char* home = std::getenv("HOME");
  if (home == nullptr || home[0] == '\0') return {};
  return std::string(home) + under_home + "/connect4";
}

}  // namespace

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

FolderLock::FolderLock(const std::string& folder)
    : folder_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  constexpr int tries = 250;
  constexpr useconds_t pause = 2000;
  for (int i = 0; i < tries; ++i) {
    // Any other error means a file system without locks, where saving must still go on.
    contested_ = flock(folder_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (!contested_) return;
    usleep(pause);
  }
}

std::string unusable(const std::string& path, const FileError& error) {
  return path + " is left alone and not used: " + error.what();
}

std::optional<std::string> read_file(const std::string& path, std::size_t largest) {
  // O_NONBLOCK, so that a pipe in a file's place cannot hang the game.
  const Descriptor file(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  if (!file && (errno == ENOENT || errno == ENOTDIR)) return std::nullopt;
  struct stat status {};
  if (!file || fstat(file.get(), &status) != 0) fail();
  if (!S_ISREG(status.st_mode)) throw FileError("it is not a regular file");
  std::string content;
  std::array<char, 4096> bytes{};
  while (const ssize_t count = read(file.get(), bytes.data(), bytes.size())) {
    if (count < 0) fail();
    content.append(bytes.data(), static_cast<std::size_t>(count));
    if (content.size() > largest)
      throw FileError("it is over " + std::to_string(largest >> 10) + " KB long");
  }
  return content;
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

void write_file(const std::string& path, std::string_view content) {
  const std::string target = resolve_links(path);
  std::string draft = target + ".XXXXXX";
  const Descriptor file(mkstemp(draft.data()));
  if (!file) fail();
  struct stat old {};
  if (stat(target.c_str(), &old) == 0) fchmod(file.get(), old.st_mode & 0777);
  if (!write_all(file.get(), content) || fsync(file.get()) != 0 ||
      rename(draft.c_str(), target.c_str()) != 0) {
    const std::string cause = std::strerror(errno);
    unlink(draft.c_str());
    throw FileError(cause);
  }
}

void make_folder(const std::string& path) {
  const auto made = [&path] { return mkdir(path.c_str(), 0700) == 0 || errno == EEXIST; };
  if (made()) return;
  const std::size_t slash = path.rfind('/');
  if (errno != ENOENT || slash == 0 || slash == std::string::npos) fail();
  make_folder(path.substr(0, slash));
  if (!made()) fail();
}

std::vector<std::string> list_folder(const std::string& path) {
  std::vector<std::string> names;
  const std::unique_ptr<DIR, int (*)(DIR*)> folder(opendir(path.c_str()), closedir);
  if (!folder) return names;
  while (const dirent* entry = readdir(folder.get())) {
    if (entry->d_name[0] != '.') names.emplace_back(entry->d_name);
  }
  return names;
}

Folders Folders::from_environment() {
  return {base_folder("XDG_STATE_HOME", "/.local/state"),
          base_folder("XDG_CONFIG_HOME", "/.config")};
}

}  // namespace connect4::os
