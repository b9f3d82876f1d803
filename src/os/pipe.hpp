#pragma once

#include "os/files.hpp"
#include "os/time.hpp"

namespace connect4::os {

/// Owns what a call has just opened, and keeps it from the programs that we run. If the call
/// failed, throws std::system_error, which says what could not be opened.
Descriptor just_opened(int descriptor, const char* what);
void never_block(const Descriptor& descriptor);

struct Pipe {
  /// Throws std::system_error.
  Pipe();
  Descriptor reader;
  Descriptor writer;
};

/// Throws away what has arrived in a pipe that never blocks.
void drain(const Descriptor& pipe);

/// Waits until one of them is readable, and says so, or until the deadline or a signal.
bool await_input(const std::vector<int>& descriptors, Instant deadline);

}  // namespace connect4::os
