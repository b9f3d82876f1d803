#pragma once

#include <csignal>

namespace connect4::os {

/// Blocks every signal for as long as it lives. A thread started meanwhile inherits that, and so
/// leaves signals to the loop that waits for them.
class NoSignals {
 public:
  NoSignals() {
    sigset_t all{};
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &usual_);
  }
  NoSignals(const NoSignals&) = delete;
  NoSignals& operator=(const NoSignals&) = delete;
  ~NoSignals() { pthread_sigmask(SIG_SETMASK, &usual_, nullptr); }

 private:
  sigset_t usual_{};
};

}  // namespace connect4::os
