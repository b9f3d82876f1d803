// Signals as events. The handlers only note a signal and wake the loop, which does the rest.
#pragma once

#include <termios.h>

#include <chrono>
#include <csignal>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "os/pipe.hpp"

namespace connect4::terminal {

struct Pending {
  int ending = 0;  ///< The signal that asked the program to end.
  bool resized = false;
  bool suspended = false;
  bool continued = false;
};

/// One may exist at a time. It must be made before curses starts, which then installs no handlers.
class Signals {
 public:
  Signals();
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;
  ~Signals();

  /// Becomes readable on a signal or on wake().
  int descriptor() const { return pipe_.reader.get(); }
  /// May be called from any thread.
  static void wake();
  Pending take() const;
  /// Forgets the ending signal just taken, and cancels its alarm, and so the watchdog too.
  static void carry_on();
  /// Not if whoever started the program had SIGTSTP ignored.
  static bool may_suspend();
  /// Stops the program, or its whole job as Ctrl-Z would have, and returns when it is continued.
  static void suspend(bool whole_job);

  /// What to send and restore when there is no going back to the loop: after a crash, or when
  /// asked to end while stuck writing to a dead link.
  static void prepare_rescue(std::string_view bytes, const termios& modes);

 private:
  void install(int signal, void (*handler)(int));

  os::Pipe pipe_;
  stack_t usual_stack_{};
  std::vector<std::pair<int, struct sigaction>> replaced_;
};

/// Ends the program a little after `idle` has passed, unless this is called again first. The loops
/// keep that limit themselves, but cannot while a write is stuck, as on a dead link.
void arm_watchdog(std::optional<std::chrono::seconds> idle);

/// Thrown when a signal has ended the game, so that everything is put away before die_of().
struct Interrupted {
  int signal;
};

/// Ends the program by the signal, so that its parent learns the cause.
[[noreturn]] void die_of(int signal);

}  // namespace connect4::terminal
