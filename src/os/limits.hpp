// The limits of where this process runs: its processors and memory, which in a container or under
// taskset are less than the machine has, and file systems that are another machine's.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace connect4::os {

// `root` is where /proc and /sys are found: only tests give another.

/// How many threads can work at once, given the affinity mask and any quota of processor time.
int usable_processors(const std::string& root = "");

/// The megabytes of table that fit within a container's memory limit, beside what is in use there
/// and so many solving threads: `wanted` if that fits, or if there is no limit.
std::size_t affordable_megabytes(std::size_t wanted, int threads, const std::string& root = "");

/// The kind of file system that holds the path, such as "nfs4", if it is another machine's.
std::optional<std::string> network_file_system(const std::string& path);
/// Lets tests stand in for Linux's list of what is mounted.
inline std::string mount_list = "/proc/self/mountinfo";

}  // namespace connect4::os
