#pragma once

#include <memory>

#include "os/time.hpp"

namespace connect4::os {

/// One descriptor that is readable whenever any that was added to it is, or a time has come.
/// A closed one drops out.
class Watch {
 public:
  /// Throws std::system_error.
  Watch();
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;
  ~Watch();

  /// Ask before each wait: until then the POSIX form stays readable, with or without a cause.
  int descriptor() const;
  void add(int descriptor) const;
  void remove(int descriptor) const;
  /// Replaces the last such time, whether or not that has come. Throws std::system_error.
  void wake_at(std::optional<Instant> time) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace connect4::os
