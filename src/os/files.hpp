// Files and folders: reading and writing whole files so that no failure leaves half of one, locks,
// and work on the disk that nobody should have to wait for.
#pragma once

#include <sys/types.h>

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace connect4::os {

/// Empty if it is not set.
std::string environment_variable(const char* name);

/// A file that cannot be read, understood or written. what() gives the cause, not the name.
class FileError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A file that would take its owner past a cap.
class NoRoom : public FileError {
 public:
  using FileError::FileError;
};

/// Owns an open file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_;
};

/// Keeps other copies of the program from locking a file or folder, for as long as it lives.
/// Where there is no such file, or the file system has no locks, it is neither held nor contested.
class FileLock {
 public:
  explicit FileLock(const std::string& path,
                    std::chrono::milliseconds patience = std::chrono::milliseconds(500));
  FileLock(Descriptor file, std::chrono::milliseconds patience);

  bool is_held() const { return error_ == 0; }
  /// Whether another copy holds the lock and would not let go, as when it is suspended.
  bool is_contested() const;
  /// Why it is not held.
  FileError error() const;

 private:
  Descriptor file_;
  int error_ = 0;
};

enum class DiskCall : std::uint8_t { Lock, MakeFolder, Open, Write, Sync, Rename };

/// Lets tests fail each call in turn: if set, it returns the errno to fail with, or 0.
inline std::atomic<int (*)(DiskCall)> injected_fault;
/// If set, it sees the path and size of each write_file, which it can refuse with NoRoom.
inline std::function<void(const std::string&, std::size_t)> before_writing;

/// The words for a file that is kept but passed over.
std::string unusable(const std::string& path, const FileError& error);

/// Empty if there is no such file. Throws FileError.
std::optional<std::string> read_file(const std::string& path, std::size_t largest = 64 << 10);
/// Replaces the file at a stroke, once the new content is on the disk. Throws FileError.
void write_file(const std::string& path, std::string_view content);
/// The folder is synced in the background, as after write_file. Throws FileError.
void move_file(const std::string& from, const std::string& to);
/// Removes what write_file left in a folder when it was killed. The folder's writers take `lock`.
void sweep_drafts(const std::string& folder, const std::string& lock);
bool exists(const std::string& path);
/// Removes a file or a whole folder, as far as it can.
void remove_all(const std::string& path);
/// Writes all of the bytes, and says whether it could.
bool write_all(int descriptor, std::string_view bytes);
/// Waits until what was written would outlast a power cut, and says whether it would.
bool sync_to_disk(const Descriptor& file);
/// Makes a folder and its parents, private to the user. Throws FileError.
void make_folder(const std::string& path);
/// As mkdir() and mkfifo() do for their kinds: 0, or else -1 with errno set.
int make_empty_file(const std::string& path, mode_t mode);
/// The names in a folder; none if it cannot be read.
std::vector<std::string> list_folder(const std::string& path);
/// Those that have this extension, without it.
std::vector<std::string> stems_in(const std::string& folder, std::string_view extension);

/// Where the program keeps things. A folder is empty if there is no home to put it in.
struct Folders {
  std::string state;
  std::string config;

  static Folders from_environment();
};

/// Runs the job on another thread, after those before it. It must not throw.
void in_background(std::function<void()> job);
/// Waits until all are done, as the program does when it exits.
void finish_background_jobs();

}  // namespace connect4::os
