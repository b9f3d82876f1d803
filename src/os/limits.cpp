// Linux keeps a container's limits in control groups, whose two versions name them differently.
// Elsewhere none of these files exists, so there is no limit.
#include "os/process.hpp"

#include <sched.h>
#include <sys/stat.h>
#ifdef __linux__
#include <sys/sysmacros.h>
#else
#include <sys/mount.h>
#endif

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <thread>
#include <vector>

#include "text/text.hpp"

namespace connect4::os {
namespace {

/// The folders of the process's group for this controller, and of the groups around it, whose
/// limits hold too. A container sees only its own part of the tree, so some may not exist.
std::vector<std::string> control_groups(const std::string& root, const std::string& controller) {
  std::vector<std::string> folders;
  std::ifstream in(root + "/proc/self/cgroup");
  for (std::string id, names, path;
       std::getline(in, id, ':') && std::getline(in, names, ':') && std::getline(in, path);) {
    if (!names.empty() && std::ranges::count(text::split(names, ','), controller) == 0) continue;
    std::string folder = root + "/sys/fs/cgroup/";
    if (!names.empty()) folder += controller;
    // The path begins with a slash, and so with the outermost group.
    for (const std::string_view part : text::split(path, '/'))
      folders.push_back(folder.append(part).append("/"));
  }
  return folders;
}

/// The first number in a file, or the second. "max" and -1 stand for no limit, and give nothing.
std::optional<std::int64_t> limit_in(const std::string& file, int place = 1) {
  std::ifstream in(file);
  std::int64_t number = 0;
  while (place-- > 0) in >> number;
  return in && number > 0 ? std::optional(number) : std::nullopt;
}

/// Cached files count against a limit too, but the system drops those to make room.
std::int64_t bytes_held(const std::string& group) {
  std::ifstream in(group + "memory.stat");
  std::int64_t own = 0;
  std::int64_t with_subgroups = 0;
  std::string name;
  for (std::int64_t bytes = 0; in >> name >> bytes;) {
    if (name == "anon" || name == "shmem") own += bytes;
    if (name == "total_rss" || name == "total_shmem") with_subgroups += bytes;
  }
  return std::max(own, with_subgroups);
}

std::int64_t allowed_processors() {
#ifdef __linux__
  if (cpu_set_t set; sched_getaffinity(0, sizeof set, &set) == 0) return CPU_COUNT(&set);
#endif
  return std::max(std::thread::hardware_concurrency(), 1U);
}

}  // namespace

int usable_processors(const std::string& root) {
  std::int64_t processors = allowed_processors();
  const auto obey = [&](std::optional<std::int64_t> quota, std::optional<std::int64_t> period) {
    if (quota && period) processors = std::min(processors, (*quota - 1) / *period + 1);
  };
  for (const std::string& group : control_groups(root, "cpu")) {
    obey(limit_in(group + "cpu.max"), limit_in(group + "cpu.max", 2));
    obey(limit_in(group + "cpu.cfs_quota_us"), limit_in(group + "cpu.cfs_period_us"));
  }
  return static_cast<int>(processors);
}

std::size_t affordable_megabytes(std::size_t wanted, int threads, const std::string& root) {
  // The program itself, and each thread's stack and private table.
  const std::int64_t reserve = 12 + std::int64_t{3} * threads;
  for (const std::string& group : control_groups(root, "memory")) {
    for (const char* name : {"memory.max", "memory.high", "memory.limit_in_bytes"}) {
      const std::optional<std::int64_t> limit = limit_in(group + name);
      if (!limit) continue;
      const std::int64_t spare = (*limit - bytes_held(group)) >> 20;
      // The system's page tables are charged to the group as well.
      const std::int64_t usable = std::max<std::int64_t>(spare - spare / 64 - reserve, 0);
      wanted = static_cast<std::size_t>(std::min<std::uint64_t>(wanted, usable));
    }
  }
  return wanted;
}

#ifdef __linux__
std::optional<std::string> network_file_system(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  const std::string device =
      " " + std::to_string(major(status.st_dev)) + ":" + std::to_string(minor(status.st_dev)) + " ";
  std::ifstream mounts(mount_list);
  for (std::string line; std::getline(mounts, line);) {
    if (line.find(device) == std::string::npos) continue;
    for (const char* kind :
         {"nfs", "nfs4", "cifs", "smb3", "afs", "ceph", "lustre", "gpfs", "beegfs", "gfs2", "ocfs2",
          "fuse.sshfs", "fuse.glusterfs", "fuse.ceph-fuse", "fuse.rclone", "fuse.s3fs"}) {
      if (line.find(std::string(" - ") + kind + " ") != std::string::npos) return kind;
    }
  }
  return std::nullopt;
}
#else
std::optional<std::string> network_file_system(const std::string& path) {
#ifdef __NetBSD__
  struct statvfs status {};
  const bool is_remote = statvfs(path.c_str(), &status) == 0 && (status.f_flag & ST_LOCAL) == 0;
#else
  struct statfs status {};
  const bool is_remote = statfs(path.c_str(), &status) == 0 && (status.f_flags & MNT_LOCAL) == 0;
#endif
  return is_remote ? std::optional<std::string>(status.f_fstypename) : std::nullopt;
}
#endif

}  // namespace connect4::os
