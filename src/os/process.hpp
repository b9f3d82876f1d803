// What can be seen of another process.
#pragma once

#include <sys/types.h>

#include <fstream>
#include <string>

namespace connect4::os {

/// Whether a signal has stopped it. Without Linux's /proc, the answer is always no.
inline bool is_stopped(pid_t process) {
  std::ifstream status("/proc/" + std::to_string(process) + "/status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("State:")) return line.find("(stopped)") != std::string::npos;
  }
  return false;
}

}  // namespace connect4::os
