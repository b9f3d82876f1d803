// Another program, on pipes. Neither it nor anything that it starts outlives this object or this
// process, however that ends. Only end() and the destructor wait, and only for killed processes.
// The POSIX form cannot find a process that has left the program's process group.
#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

#include "os/pipe.hpp"

namespace connect4::os {

class Child {
 public:
  /// Runs the command in the shell, away from our terminal. Throws std::system_error.
  explicit Child(const std::string& command);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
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

}  // namespace connect4::os
