#pragma once

#include <array>
#include <csignal>

namespace connect4::os {

/// Those by which a program crashes. Blocked, they would kill it without running its handler.
inline constexpr std::array crash_signals = {SIGSEGV, SIGBUS,  SIGABRT, SIGFPE,
                                             SIGILL,  SIGTRAP, SIGSYS};

/// Blocks every other signal for as long as it lives. A thread started meanwhile inherits that, and
/// so leaves signals to the loop that waits for them.
class NoSignals {
 public:
  NoSignals() {
    sigset_t all{};
    sigfillset(&all);
    for (const int signal : crash_signals) sigdelset(&all, signal);
    pthread_sigmask(SIG_SETMASK, &all, &usual_);
  }
  NoSignals(const NoSignals&) = delete;
  NoSignals& operator=(const NoSignals&) = delete;
  ~NoSignals() { pthread_sigmask(SIG_SETMASK, &usual_, nullptr); }

 private:
  sigset_t usual_{};
};

}  // namespace connect4::os
