// A killed process can tidy nothing, so a keeper stands between us and the program:
//
//    connect4 --lifeline--> keeper --> sh -c COMMAND --> whatever that starts
//
// The keeper is a fork of a process with threads, so it makes nothing but system calls.
#include "os/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>

namespace connect4::os {
namespace {

constexpr int lifeline_number = 3;
constexpr int cannot_run = 127;
constexpr int signal_base = 128;

[[noreturn]] void fail_to_start() {
  throw std::system_error(errno, std::generic_category());
}

[[noreturn]] void become_shell(const char* command) {
  setsid();
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  close(lifeline_number);
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
  const sigset_t none{};
  sigprocmask(SIG_SETMASK, &none, nullptr);
  execl("/bin/sh", "sh", "-c", command, nullptr);
  _exit(cannot_run);
}

/// Returns when the lifeline closes or the shell ends. The shell is not reaped, so that no other
/// process can be given its id.
void await_either_end(pid_t shell, const sigset_t& blocked) {
  std::array<pollfd, 2> ends = {
      {{lifeline_number, POLLIN, 0}, {signalfd(-1, &blocked, SFD_NONBLOCK), POLLIN, 0}}};
  for (siginfo_t ended{}; ends[0].revents == 0 && ended.si_pid == 0;) {
    poll(ends.data(), ends.size(), -1);
    signalfd_siginfo signal{};
    if (read(ends[1].fd, &signal, sizeof signal) > 0 && signal.ssi_signo == SIGTERM) return;
    waitid(P_PID, static_cast<id_t>(shell), &ended, WEXITED | WNOHANG | WNOWAIT);
  }
}

/// Orphans fall to the keeper, even those that left the shell's group. 0 if there is none.
pid_t first_orphan() {
  const Descriptor list(open("/proc/thread-self/children", O_RDONLY));
  std::array<char, 16> digits{};
  if (read(list.get(), digits.data(), digits.size() - 1) <= 0) return 0;
  return static_cast<pid_t>(std::strtol(digits.data(), nullptr, 10));
}

/// `descriptors` become 0, 1, 2 and the lifeline. The keeper holds the output open, so the end of
/// that means that every process has gone.
[[noreturn]] void keep(const char* command, std::array<int, 4> descriptors) {
  sigset_t all{};
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  std::signal(SIGCHLD, SIG_DFL);
  setsid();
  prctl(PR_SET_NAME, "keeper");
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  for (int& descriptor : descriptors) descriptor = fcntl(descriptor, F_DUPFD, lifeline_number + 1);
  for (int number = 0; const int descriptor : descriptors) dup2(descriptor, number++);
  closefrom(lifeline_number + 1);

  const pid_t shell = fork();
  if (shell == 0) become_shell(command);
  if (shell < 0) _exit(cannot_run);
  await_either_end(shell, all);
  kill(shell, SIGKILL);
  kill(-shell, SIGKILL);
  int status = 0;
  waitpid(shell, &status, 0);
  while (waitpid(-shell, nullptr, 0) > 0) continue;
  for (pid_t orphan = 0; (orphan = first_orphan()) > 0 && kill(orphan, SIGKILL) == 0;)
    waitpid(orphan, nullptr, 0);
  _exit(WIFSIGNALED(status) ? signal_base + WTERMSIG(status) : WEXITSTATUS(status));
}

/// Empty if nothing has arrived yet; no value at the end.
std::optional<std::string> take_from(const Descriptor& pipe) {
  std::array<char, 65536> bytes;
  const ssize_t count = read(pipe.get(), bytes.data(), bytes.size());
  if (count == 0) return std::nullopt;
  return std::string(bytes.data(), count < 0 ? 0 : static_cast<std::size_t>(count));
}

}  // namespace

Child::Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_to_start();
  reader = Descriptor(ends[0]);
  writer = Descriptor(ends[1]);
}

Child::Child(const std::string& command) : keeper_(fork()) {
  if (keeper_ < 0) fail_to_start();
  if (keeper_ == 0) {
    keep(command.c_str(),
         {input_.reader.get(), output_.writer.get(), error_.writer.get(), lifeline_.reader.get()});
  }
  for (Descriptor* theirs : {&output_.writer, &error_.writer, &lifeline_.reader})
    *theirs = Descriptor();
  for (const Descriptor* ours : {&input_.writer, &output_.reader, &error_.reader})
    fcntl(ours->get(), F_SETFL, O_NONBLOCK);
  watch_.add(output_.reader.get());
  watch_.add(error_.reader.get());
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
  status_ = WIFSIGNALED(status) ? signal_base + WTERMSIG(status) : WEXITSTATUS(status);
  return status_;
}

}  // namespace connect4::os
