// This process and others: its limits, a child on pipes, and sockets on this machine.
#pragma once

#include <sys/types.h>

#include <array>
#include <csignal>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "os/files.hpp"
#include "os/time.hpp"

namespace connect4::os {

// Other processes: a child on pipes, and sockets to any on this machine.

// Another program, on pipes. Neither it nor anything that it starts outlives this object or this
// process, however that ends. Only end() and the destructor wait, and only for killed processes.
// The POSIX form cannot find a process that has left the program's process group.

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

class Child {
 public:
  /// Runs the command in the shell, away from our terminal. Throws std::system_error.
  explicit Child(const std::string& command);
  ~Child() { end(); }

  /// One of these is readable whenever receive() has something to take.
  std::vector<int> descriptors() const { return {output_.reader.get(), error_.reader.get()}; }
  /// Writes up to 4 KB to its input. False if the pipe is full, since it does not read.
  bool send(std::string_view bytes) const;
  /// Some of what it has written to its output since the last call.
  std::string receive();
  /// Whether it has ended, and receive() has given all of its output.
  bool has_ended() const { return has_ended_; }
  /// The end of what it has written to its standard error.
  const std::string& errors() const { return errors_; }
  /// Kills what is left. Gives its exit status, or 128 plus the signal that ended it.
  int end();

 private:
  Pipe input_;  ///< We keep its reader too, so that no write can raise SIGPIPE.
  Pipe output_;
  Pipe error_;
  Pipe lifeline_;  ///< Never written to. Its closing tells the keeper that we have gone.
  pid_t keeper_ = -1;
  int status_ = 0;
  bool has_ended_ = false;
  std::string errors_;
};

struct Finished {
  int status = 0;
  std::string output;
};

/// Runs a short command that reads nothing, and waits for its end.
Finished run(const std::string& command);

/// Whether a signal has stopped it. Without Linux's /proc, the answer is always no.
bool is_stopped(pid_t process);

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

// Unix sockets that any user of the machine can reach by name. No call here ever blocks.

/// A connection that carries lines. Any fault closes it.
class Channel {
 public:
  static constexpr std::size_t longest_line = 8192;

  /// It sends by `outlet`, if there is one.
  explicit Channel(Descriptor socket, pid_t process = 0, Descriptor outlet = Descriptor());
  /// Empty if nothing is listening under the name.
  static std::optional<Channel> connect(const std::string& name);

  int descriptor() const { return socket_.get(); }
  bool is_open() const { return static_cast<bool>(socket_); }
  /// The user at the other end, as the kernel vouches.
  uid_t user() const { return user_; }
  /// The process that connect() reached; 0 if it cannot be seen from here.
  pid_t process() const { return process_; }

  /// A peer that has stopped reading is cut off once the kernel's buffer is full.
  void send(const std::string& line);
  /// The next whole line, if one has arrived. Nothing after it is taken from the socket.
  std::optional<std::string> receive();
  void close() { socket_ = Descriptor(); }

 private:
  Descriptor socket_;
  Descriptor outlet_;
  uid_t user_ = static_cast<uid_t>(-1);
  pid_t process_;
  std::string partial_;
};

/// A program that is run with no shell, and spoken to in lines. It ends with this object.
class Coprocess {
 public:
  /// Only with `has_terminal` can it ask the user anything. Throws std::system_error.
  Coprocess(std::vector<std::string> words, bool has_terminal);
  ~Coprocess() { end({}); }

  /// Gives it that long to end by itself. Its exit status is 127 if it could not be run.
  int end(Duration patience);

  std::optional<Channel> lines;  ///< Its input and output.
  std::optional<Channel> errors;

 private:
  pid_t process_ = -1;
};

/// Whatever has to be kept, besides the socket, for as long as it has its name.
using Claim = std::shared_ptr<const void>;

class Listener {
 public:
  /// Empty if the name is taken. Throws std::system_error if there can be no socket.
  static std::optional<Listener> open(const std::string& name);

  int descriptor() const { return socket_.get(); }
  std::optional<Channel> accept() const;

 private:
  Listener(Claim claim, Descriptor socket) : claim_(std::move(claim)), socket_(std::move(socket)) {}

  Claim claim_;
  Descriptor socket_;
};

// The limits of where this process runs: its processors and memory, which in a container or under
// taskset are less than the machine has, and file systems that are another machine's.

// `root` is where /proc and /sys are found: only tests give another.

/// How many threads can work at once, given the affinity mask and any quota of processor time.
int usable_processors(const std::string& root = "");

/// The megabytes of table that fit within a container's memory limit, beside what is in use there
/// and so many solving threads: `wanted` if that fits, or if there is no limit.
std::size_t affordable_megabytes(std::size_t wanted, int threads, const std::string& root = "");

/// The kind of file system that holds the path, such as "nfs4", if it is another machine's.
std::optional<std::string> network_file_system(const std::string& path);
/// Lets tests stand in for Linux's list of what is mounted.
inline std::string mount_list = "/proc/self/mountinfo";

}  // namespace connect4::os
