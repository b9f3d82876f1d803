#pragma once

#include "os/files.hpp"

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

/// Whether this process, if it is stopped, is continued when anyone writes to a named pipe, which
/// must never block. Only Linux can do that: the POSIX form does nothing.
void continue_on_input(const Descriptor& pipe, bool is_wanted);

}  // namespace connect4::os
