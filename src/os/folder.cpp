#include "os/folder.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <memory>

namespace connect4::os {
namespace {

std::chrono::nanoseconds since_epoch(timespec time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

#ifdef __APPLE__
constexpr auto time_of_change = &stat::st_ctimespec;
constexpr auto time_of_writing = &stat::st_mtimespec;
#else
constexpr auto time_of_change = &stat::st_ctim;
constexpr auto time_of_writing = &stat::st_mtim;
#endif

}  // namespace

OpenFolder::OpenFolder(const std::string& path)
    : folder_(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)),
      opened_(std::chrono::system_clock::now().time_since_epoch()) {}

std::vector<FolderEntry> OpenFolder::entries(std::string_view ending) const {
  std::vector<FolderEntry> found;
  const int own = openat(folder_.get(), ".", O_RDONLY | O_CLOEXEC);
  const std::unique_ptr<DIR, int (*)(DIR*)> stream(own < 0 ? nullptr : fdopendir(own), closedir);
  if (!stream) return found;
  while (const dirent* entry = readdir(stream.get())) {
    const std::string_view name = entry->d_name;
    if (name.ends_with(ending) && !name.starts_with('.'))
      found.push_back({std::string(name), entry->d_ino});
  }
  return found;
}

Stamp OpenFolder::stamp(const std::string& name) const {
  struct stat status {};
  if (fstatat(folder_.get(), name.c_str(), &status, 0) != 0) return {};
  // Anyone can set the time of modification, but not that of the last change.
  const std::chrono::nanoseconds changed = since_epoch(status.*time_of_change);
  const std::chrono::milliseconds tick((status.*time_of_change).tv_nsec == 0 ? 2000 : 20);
  const std::array<std::int64_t, 3> facts = {changed.count(), status.st_size,
                                             static_cast<std::int64_t>(status.st_ino)};
  const std::string_view bytes(reinterpret_cast<const char*>(facts.data()), sizeof facts);
  return {changed + tick < opened_ ? std::hash<std::string_view>{}(bytes) : 0,
          since_epoch(status.*time_of_writing) / std::chrono::milliseconds(1)};
}

}  // namespace connect4::os
