#pragma once

#include "support/home.hpp"
#include "support/wait.hpp"

namespace connect4::testing {

/// The memory of all the processes whose command names the folder, with shared pages counted once.
inline double proportional_megabytes(const Home& home) {
  double kilobytes = 0;
  for (const std::string& name : os::list_folder("/proc")) {
    try {
      if (!contains(contents_of("/proc/" + name + "/cmdline"), home.path())) continue;
      const std::string usage = contents_of("/proc/" + name + "/smaps_rollup");
      kilobytes += std::stod(usage.substr(usage.find("\nPss:") + 5));
    } catch (const std::exception&) {
      continue;  // Not a process, or not any longer.
    }
  }
  return kilobytes / 1024;
}

}  // namespace connect4::testing
