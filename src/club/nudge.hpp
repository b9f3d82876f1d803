// Keeps a stopped process from holding the database's locks.
//
// SIGSTOP cannot be put off, and one user may not signal another's process. But a process can ask
// the kernel for a signal of its own choice whenever a pipe is written to. So each asks for SIGCONT
// for as long as it uses the database, and whoever has waited long for a lock writes to the pipe.
// A process that is stopped anywhere else holds nothing, and stays stopped.
// Only Linux offers this. Elsewhere the others are refused as busy until that process continues.
#pragma once

#include "club/folder.hpp"
#include "os/time.hpp"

namespace connect4::club {

class Nudge {
 public:
  explicit Nudge(const Folder& folder);

  /// Lives for as long as this thread may hold a lock or wait for one.
  class Use {
   public:
    explicit Use(const Nudge& nudge);
    Use(const Use&) = delete;
    Use& operator=(const Use&) = delete;
    ~Use();

   private:
    friend class Nudge;

    const Nudge& nudge_;
    Use* outer_;
    Instant began_;
    Instant nudged_;
  };

  /// Continues every stopped process that is using the database.
  void send() const;
  /// Sleeps a moment for a lock, inside a Use. False once it has waited too long.
  static bool wait();

 private:
  os::Descriptor pipe_;
};

}  // namespace connect4::club
