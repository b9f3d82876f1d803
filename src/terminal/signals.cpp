#include "terminal/terminal.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>

#include "os/process.hpp"

namespace connect4::terminal {
namespace {

// Handlers can reach nothing but globals.
std::atomic<int> wake_descriptor{-1};
std::atomic<int> ending_signal{0};
std::atomic<bool> was_resized{false};
std::atomic<bool> was_suspended{false};
std::atomic<bool> was_continued{false};
std::atomic<std::size_t> rescue_length{0};
std::array<char, 256> rescue_bytes;
termios rescue_modes;
std::array<char, 128 << 10> rescue_stack;

void note(int signal) {
  if (signal == SIGWINCH) {
    was_resized = true;
  } else if (signal == SIGTSTP) {
    was_suspended = true;
  } else if (signal == SIGCONT) {
    was_continued = true;
  } else if (ending_signal.exchange(signal) == 0) {
    alarm(1);
  }
  Signals::wake();
}

void rescue(int signal) {
  if (rescue_length > 0) {
    std::signal(SIGTTOU, SIG_IGN);
    pollfd output{STDOUT_FILENO, POLLOUT, 0};
    if (poll(&output, 1, 0) == 0) tcflush(STDOUT_FILENO, TCOFLUSH);
    if (poll(&output, 1, 0) > 0) os::write_all(STDOUT_FILENO, {rescue_bytes.data(), rescue_length});
    // Keys and reports of the mouse that were meant for the game must not reach the shell.
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &rescue_modes);
  }
  die_of(signal == SIGALRM && ending_signal != 0 ? ending_signal.load() : signal);
}

}  // namespace

Signals::Signals() {
  os::never_block(pipe_.reader);
  os::never_block(pipe_.writer);
  wake_descriptor = pipe_.writer.get();
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGPIPE, SIGXCPU,
                           SIGWINCH, SIGTSTP, SIGCONT}) {
    install(signal, note);
  }
  // A stack that has overflowed has no room for a handler.
  stack_t spare{};
  spare.ss_sp = rescue_stack.data();
  spare.ss_size = rescue_stack.size();
  sigaltstack(&spare, &usual_stack_);
  install(SIGALRM, rescue);
  for (const int signal : os::crash_signals) install(signal, rescue);
}

Signals::~Signals() {
  if (ending_signal != 0) alarm(0);
  rescue_length = 0;
  for (const auto& [signal, action] : replaced_) sigaction(signal, &action, nullptr);
  sigaltstack(&usual_stack_, nullptr);
  wake_descriptor = -1;
}

void Signals::install(int signal, void (*handler)(int)) {
  struct sigaction old {};
  sigaction(signal, nullptr, &old);
  // Whoever started us with a signal ignored, as nohup does, meant it.
  if (old.sa_handler == SIG_IGN && handler == note && signal != SIGWINCH) return;
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART | SA_ONSTACK;
  sigaction(signal, &action, nullptr);
  replaced_.emplace_back(signal, old);
}

void Signals::wake() {
  const int saved = errno;
  // A full pipe will wake the loop just as well.
  os::write_all(wake_descriptor, "!");
  errno = saved;
}

Pending Signals::take() const {
  os::drain(pipe_.reader);
  return {ending_signal, was_resized.exchange(false), was_suspended.exchange(false),
          was_continued.exchange(false)};
}

void Signals::carry_on() {
  alarm(0);
  ending_signal = 0;
}

bool Signals::may_suspend() {
  struct sigaction ours {};
  sigaction(SIGTSTP, nullptr, &ours);
  return ours.sa_handler == note;
}

void Signals::suspend(bool whole_job) {
  struct sigaction ours {};
  sigaction(SIGTSTP, nullptr, &ours);
  std::signal(SIGTSTP, SIG_DFL);
  kill(whole_job && tcgetpgrp(STDIN_FILENO) == getpgrp() ? 0 : getpid(), SIGTSTP);
  sigaction(SIGTSTP, &ours, nullptr);
  was_continued = false;
}

void Signals::prepare_rescue(std::string_view bytes, const termios& modes) {
  rescue_length = 0;
  rescue_modes = modes;
  rescue_length = bytes.copy(rescue_bytes.data(), rescue_bytes.size());
}

void arm_watchdog(std::optional<std::chrono::seconds> idle) {
  constexpr std::chrono::seconds time_to_say_goodbye(4);
  if (idle && ending_signal == 0)
    alarm(static_cast<unsigned>((*idle + time_to_say_goodbye).count()));
}

void die_of(int signal) {
  std::signal(signal, SIG_DFL);
  sigset_t only{};
  sigemptyset(&only);
  sigaddset(&only, signal);
  pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
  std::raise(signal);
  _exit(128 + signal);
}

}  // namespace connect4::terminal
