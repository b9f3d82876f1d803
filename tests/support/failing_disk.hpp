// Makes this process's writes fail as on a full disk. Reading goes on working.
#pragma once

#include <atomic>
#include <cerrno>
#include <limits>

#include "os/files.hpp"

namespace connect4::testing {

/// While one lives, the calls that change the disk (mkdir, open, write, fsync, rename) are counted
/// from 0, and `count` of them fail, starting with number `first`.
class FailingDisk {
 public:
  explicit FailingDisk(int first = 0, int count = std::numeric_limits<int>::max()) {
    calls = 0;
    first_failure = first;
    failures = count;
    os::injected_fault = [](os::DiskCall call) {
      if (call == os::DiskCall::Lock) return 0;
      const int number = calls++;
      return number >= first_failure && number - first_failure < failures ? ENOSPC : 0;
    };
  }
  FailingDisk(const FailingDisk&) = delete;
  FailingDisk& operator=(const FailingDisk&) = delete;
  ~FailingDisk() { os::injected_fault = nullptr; }

  /// False once `first` is past the last call, which ends a loop over all of them.
  bool has_failed() const { return calls > first_failure; }

 private:
  static inline std::atomic<int> calls;
  static inline std::atomic<int> first_failure;
  static inline std::atomic<int> failures;
};

}  // namespace connect4::testing
