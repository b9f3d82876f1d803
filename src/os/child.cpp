// A killed process can tidy nothing, so a keeper stands between us and the program:
//
//    connect4 --lifeline--> keeper --> sh -c COMMAND --> whatever that starts
//
// The keeper is a fork of a process with threads, so it makes nothing but system calls.
#include "os/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <system_error>
#include <thread>

#include "os/form.hpp"

#ifdef CONNECT4_LINUX
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

namespace connect4::os {
namespace {

constexpr int lifeline_number = 3;
constexpr int cannot_run = 127;
constexpr int signal_base = 128;

#ifdef CONNECT4_LINUX

void die_with_parent() {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
}

/// Orphans then fall to the keeper, even those that left the shell's group.
void adopt_orphans() {
  prctl(PR_SET_NAME, "keeper");
  prctl(PR_SET_CHILD_SUBREAPER, 1);
}

/// 0 if there is none.
pid_t first_orphan() {
  const Descriptor list(open("/proc/thread-self/children", O_RDONLY));
  std::array<char, 16> digits{};
  if (read(list.get(), digits.data(), digits.size() - 1) <= 0) return 0;
  return static_cast<pid_t>(std::strtol(digits.data(), nullptr, 10));
}

void kill_orphans() {
  for (pid_t orphan = 0; (orphan = first_orphan()) > 0 && kill(orphan, SIGKILL) == 0;)
    waitpid(orphan, nullptr, 0);
}

#else

void die_with_parent() {}
void adopt_orphans() {}
void kill_orphans() {}

#endif

void close_from(int first) {
#if defined(CONNECT4_LINUX) && defined(SYS_close_range)
  if (syscall(SYS_close_range, first, ~0U, 0) == 0) return;
#endif
  // The limit can be in the millions, but descriptors are given out from the lowest.
  const auto end = std::min(static_cast<unsigned long>(sysconf(_SC_OPEN_MAX)), 65536UL);
  for (int number = first; number < static_cast<int>(end); ++number) close(number);
}

void reset_signals() {
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
  sigset_t none{};
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
}

int exit_status(int status) {
  return WIFSIGNALED(status) ? signal_base + WTERMSIG(status) : WEXITSTATUS(status);
}

[[noreturn]] void become_shell(const char* command) {
  setsid();
  die_with_parent();
  close(lifeline_number);
  reset_signals();
  execl("/bin/sh", "sh", "-c", command, nullptr);
  _exit(cannot_run);
}

volatile std::sig_atomic_t is_told_to_end = 0;

/// Returns when the lifeline closes, the shell ends or SIGTERM comes. The shell is not reaped, so
/// that no other process can be given its id.
void await_either_end(pid_t shell) {
  struct sigaction note {};
  note.sa_handler = [](int number) { is_told_to_end = is_told_to_end != 0 || number == SIGTERM; };
  sigset_t others{};
  sigfillset(&others);
  for (const int number : {SIGCHLD, SIGTERM}) {
    sigaction(number, &note, nullptr);
    sigdelset(&others, number);
  }
  while (true) {
    siginfo_t ended{};
    waitid(P_PID, static_cast<id_t>(shell), &ended, WEXITED | WNOHANG | WNOWAIT);
    if (ended.si_pid != 0 || is_told_to_end != 0) return;
    fd_set lifeline{};
    FD_SET(lifeline_number, &lifeline);
    if (pselect(lifeline_number + 1, &lifeline, nullptr, nullptr, nullptr, &others) > 0) return;
  }
}

/// `descriptors` become 0, 1, 2 and the lifeline. The keeper holds the output open, so the end of
/// that means that every process has gone.
[[noreturn]] void keep(const char* command, std::array<int, 4> descriptors) {
  sigset_t all{};
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  std::signal(SIGCHLD, SIG_DFL);
  setsid();
  adopt_orphans();
  for (int& descriptor : descriptors) descriptor = fcntl(descriptor, F_DUPFD, lifeline_number + 1);
  for (int number = 0; const int descriptor : descriptors) dup2(descriptor, number++);
  close_from(lifeline_number + 1);

  const pid_t shell = fork();
  if (shell == 0) become_shell(command);
  if (shell < 0) _exit(cannot_run);
  await_either_end(shell);
  kill(shell, SIGKILL);
  kill(-shell, SIGKILL);
  int status = 0;
  waitpid(shell, &status, 0);
  while (waitpid(-shell, nullptr, 0) > 0) continue;
  kill_orphans();
  _exit(exit_status(status));
}

/// Empty if nothing has arrived yet; no value at the end.
std::optional<std::string> take_from(const Descriptor& pipe) {
  std::array<char, 65536> bytes;
  const ssize_t count = read(pipe.get(), bytes.data(), bytes.size());
  if (count == 0) return std::nullopt;
  return std::string(bytes.data(), count < 0 ? 0 : static_cast<std::size_t>(count));
}

/// Our end, which never blocks, and the other program's.
std::array<Descriptor, 2> socket_pair() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) ends = {-1, -1};
  std::array pair = {just_opened(ends[0], "a socket"), just_opened(ends[1], "a socket")};
  never_block(pair[0]);
  return pair;
}

}  // namespace

Coprocess::Coprocess(std::vector<std::string> words, bool has_terminal) {
  // One each, or a program that stops its output from blocking would do the same to its input.
  std::array streams = {socket_pair(), socket_pair(), socket_pair()};
  lines.emplace(std::move(streams[STDOUT_FILENO][0]), 0, std::move(streams[STDIN_FILENO][0]));
  errors.emplace(std::move(streams[STDERR_FILENO][0]));
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  process_ = fork();
  if (process_ < 0) throw std::system_error(errno, std::generic_category());
  if (process_ > 0) return;
  if (!has_terminal) setsid();
  die_with_parent();
  reset_signals();
  for (int number = 0; const auto& stream : streams) dup2(stream[1].get(), number++);
  execvp(pointers[0], pointers.data());
  _exit(cannot_run);
}

int Coprocess::end(Duration patience) {
  constexpr Duration step{5};
  int status = 0;
  for (; process_ > 0; patience -= step) {
    const bool is_late = patience <= Duration();
    if (is_late) kill(process_, SIGKILL);
    if (waitpid(process_, &status, is_late ? 0 : WNOHANG) != 0) process_ = -1;
    if (process_ > 0) std::this_thread::sleep_for(step);
  }
  return exit_status(status);
}

Child::Child(const std::string& command) : keeper_(fork()) {
  if (keeper_ < 0) throw std::system_error(errno, std::generic_category());
  if (keeper_ == 0) {
    keep(command.c_str(),
         {input_.reader.get(), output_.writer.get(), error_.writer.get(), lifeline_.reader.get()});
  }
  for (Descriptor* theirs : {&output_.writer, &error_.writer, &lifeline_.reader})
    *theirs = Descriptor();
  for (const Descriptor* ours : {&input_.writer, &output_.reader, &error_.reader})
    never_block(*ours);
}

bool Child::send(std::string_view bytes) const {
  return write_all(input_.writer.get(), bytes);
}

std::string Child::receive() {
  constexpr std::size_t errors_kept = 1024;
  const std::optional<std::string> output = take_from(output_.reader);
  has_ended_ = !output;
  errors_ += take_from(error_.reader).value_or("");
  if (errors_.size() > errors_kept) errors_.erase(0, errors_.size() - errors_kept);
  return output.value_or("");
}

int Child::end() {
  if (keeper_ < 0) return status_;
  lifeline_.writer = Descriptor();
  int status = 0;
  while (waitpid(keeper_, &status, 0) < 0 && errno == EINTR) continue;
  keeper_ = -1;
  status_ = exit_status(status);
  return status_;
}

Finished run(const std::string& command) {
  Child child(command);
  std::string output;
  while (!child.has_ended()) {
    await_input(child.descriptors(), std::chrono::steady_clock::now() + std::chrono::seconds(1));
    output += child.receive();
  }
  return {child.end(), output};
}

bool is_stopped(pid_t process) {
  std::ifstream status("/proc/" + std::to_string(process) + "/status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("State:")) return line.find("(stopped)") != std::string::npos;
  }
  return false;
}

Descriptor just_opened(int descriptor, const char* what) {
  if (descriptor < 0) {
    const std::error_code cause(errno, std::generic_category());
    throw std::system_error(cause, std::string("cannot open ") + what);
  }
  fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  return Descriptor(descriptor);
}

void never_block(const Descriptor& descriptor) {
  fcntl(descriptor.get(), F_SETFL, O_NONBLOCK);
}

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) ends = {-1, -1};
  reader = just_opened(ends[0], "a pipe");
  writer = just_opened(ends[1], "a pipe");
}

void drain(const Descriptor& pipe) {
  std::array<char, 256> bytes{};
  while (read(pipe.get(), bytes.data(), bytes.size()) > 0) continue;
}

bool await_input(const std::vector<int>& descriptors, Instant deadline) {
  std::vector<pollfd> waits;
  waits.reserve(descriptors.size());
  for (const int descriptor : descriptors) waits.push_back({descriptor, POLLIN, 0});
  const Duration left = std::chrono::ceil<Duration>(deadline - std::chrono::steady_clock::now());
  return poll(waits.data(), static_cast<nfds_t>(waits.size()),
              static_cast<int>(std::max(left, Duration()).count())) > 0;
}

}  // namespace connect4::os
