#include "os/files.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <memory>
#include <mutex>
#include <thread>

#include "os/process.hpp"

namespace connect4::os {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_mark = ".draft-";
constexpr std::string_view draft_pattern = "XXXXXX";

[[noreturn]] void fail() {
  throw FileError(std::strerror(errno));
}

/// False, with errno set, if a test wants the call to fail.
bool may(DiskCall call) {
  const auto fault = injected_fault.load();
  errno = fault != nullptr ? fault(call) : 0;
  return errno == 0;
}

/// Writing through a symbolic link keeps a config file that lives in someone's dotfiles there.
std::string resolve_links(const std::string& path) {
  std::error_code missing;
  const fs::path real = fs::canonical(path, missing);
  return missing ? path : real.string();
}

/// A new name outlasts a power cut only once its folder is synced. It outlasts a kill at once.
void sync_folder_of(const std::string& path) {
  in_background([name = fs::path(path).parent_path()] {
    const Descriptor folder(open(name.empty() ? "." : name.c_str(), O_RDONLY | O_CLOEXEC));
    if (folder) sync_to_disk(folder);
  });
}

bool is_draft(std::string_view name) {
  return name.size() > draft_pattern.size() &&
         name.substr(0, name.size() - draft_pattern.size()).ends_with(draft_mark);
}

std::string base_folder(const char* variable, const char* under_home) {
  // The XDG specification says to ignore a relative path.
  const std::string chosen = environment_variable(variable);
  if (chosen.starts_with('/')) return chosen + "/connect4";
  const std::string home = environment_variable("HOME");
  return home.empty() ? "" : home + under_home + "/connect4";
}

/// Has a thread only while there is work.
class JobQueue {
 public:
  void add(std::function<void()> job) try {
    const std::lock_guard lock(mutex_);
    queue_.push_back(std::move(job));
    if (is_working_) return;
    const NoSignals for_the_thread;
    worker_ = std::jthread([this] { work(); });
    is_working_ = true;
  } catch (const std::system_error&) {
    // With no thread to be had, the jobs wait for the next try.
  }

  /// Whoever takes the thread waits for its work.
  std::jthread take_worker() {
    const std::lock_guard lock(mutex_);
    return std::move(worker_);
  }

 private:
  void work() {
    std::unique_lock lock(mutex_);
    while ((is_working_ = !queue_.empty())) {
      const std::vector<std::function<void()>> taken = std::exchange(queue_, {});
      lock.unlock();
      for (const auto& job : taken) job();
      lock.lock();
    }
  }

  std::mutex mutex_;
  std::vector<std::function<void()>> queue_;
  bool is_working_ = false;
  std::jthread worker_;  ///< Last, since its destructor waits for the work.
};

JobQueue& jobs() {
  static JobQueue only;
  return only;
}

}  // namespace

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

FileLock::FileLock(const std::string& path, std::chrono::milliseconds patience)
    : FileLock(Descriptor(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)), patience) {}

FileLock::FileLock(Descriptor file, std::chrono::milliseconds patience) : file_(std::move(file)) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (true) {
    const bool held = file_ && may(DiskCall::Lock) && flock(file_.get(), LOCK_EX | LOCK_NB) == 0;
    error_ = held ? 0 : errno;
    if (!is_contested() || std::chrono::steady_clock::now() >= deadline) return;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
}

bool FileLock::is_contested() const {
  return error_ == EWOULDBLOCK;
}

FileError FileLock::error() const {
  return FileError{std::strerror(error_)};
}

std::string unusable(const std::string& path, const FileError& error) {
  return path + " is left alone and not used: " + error.what();
}

std::optional<std::string> read_file(const std::string& path, std::size_t largest) {
  // O_NONBLOCK, so that a pipe in a file's place cannot hang the game.
  const Descriptor file(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  if (!file && (errno == ENOENT || errno == ENOTDIR)) return std::nullopt;
  struct stat status {};
  if (!file || fstat(file.get(), &status) != 0) fail();
  if (!S_ISREG(status.st_mode)) throw FileError("it is not a regular file");
  std::string content;
  std::array<char, 4096> bytes{};
  while (const ssize_t count = read(file.get(), bytes.data(), bytes.size())) {
    if (count < 0) fail();
    content.append(bytes.data(), static_cast<std::size_t>(count));
    if (content.size() > largest)
      throw FileError("it is over " + std::to_string(largest >> 10) + " KB long");
  }
  return content;
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

bool sync_to_disk(const Descriptor& file) {
#ifdef F_FULLFSYNC
  // A Mac's fsync stops at the drive's cache. Some of its file systems have nothing better.
  if (fcntl(file.get(), F_FULLFSYNC) == 0) return true;
#endif
  return fsync(file.get()) == 0;
}

void write_file(const std::string& path, std::string_view content) {
  if (before_writing) before_writing(path, content.size());
  const std::string target = resolve_links(path);
  std::string draft = target + std::string(draft_mark) + std::string(draft_pattern);
  const Descriptor file(may(DiskCall::Open) ? mkostemp(draft.data(), O_CLOEXEC) : -1);
  if (!file) fail();
  try {
    flock(file.get(), LOCK_EX | LOCK_NB);  // Tells a sweep that the draft is alive.
    std::error_code missing;
    const fs::file_status old = fs::status(target, missing);
    if (!missing) fs::permissions(draft, old.permissions() & fs::perms::all, missing);
    if (!may(DiskCall::Write) || !write_all(file.get(), content)) fail();
    if (!may(DiskCall::Sync) || !sync_to_disk(file)) fail();
    move_file(draft, target);
  } catch (const FileError&) {
    remove_all(draft);
    throw;
  }
}

void move_file(const std::string& from, const std::string& to) {
  if (!may(DiskCall::Rename) || std::rename(from.c_str(), to.c_str()) != 0) fail();
  sync_folder_of(to);
}

void sweep_drafts(const std::string& folder, const std::string& lock) {
  std::vector<std::string> names = list_folder(folder);
  std::erase_if(names, [](const std::string& name) { return !is_draft(name); });
  // Once the lock has been free, whoever made one of these under it is done or dead.
  if (names.empty() || FileLock(lock, std::chrono::milliseconds(100)).is_contested()) return;
  for (const std::string& name : names) {
    const fs::path path = fs::path(folder) / name;
    std::error_code ignored;
    if (FileLock(path, {}).is_held()) fs::remove(path, ignored);
  }
}

bool exists(const std::string& path) {
  std::error_code unknown;
  return fs::exists(path, unknown);
}

void remove_all(const std::string& path) {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

// std::filesystem cannot make a folder private from its first moment.
void make_folder(const std::string& path) {
  if (exists(path)) return;
  const std::string parent = fs::path(path).parent_path();
  if (!parent.empty() && parent != path) make_folder(parent);
  if (!may(DiskCall::MakeFolder) || (mkdir(path.c_str(), 0700) != 0 && errno != EEXIST)) fail();
  sync_folder_of(path);
}

int make_empty_file(const std::string& path, mode_t mode) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
  return file < 0 ? -1 : close(file);
}

std::vector<std::string> list_folder(const std::string& path) {
  std::vector<std::string> names;
  // Not std::filesystem, which parses each path: a full club lists who is present very often.
  const std::unique_ptr<DIR, int (*)(DIR*)> folder(opendir(path.c_str()), closedir);
  while (const dirent* entry = folder ? readdir(folder.get()) : nullptr) {
    if (entry->d_name[0] != '.') names.emplace_back(entry->d_name);
  }
  return names;
}

std::vector<std::string> stems_in(const std::string& folder, std::string_view extension) {
  std::vector<std::string> names = list_folder(folder);
  std::erase_if(names, [extension](const std::string& name) { return !name.ends_with(extension); });
  for (std::string& name : names) name.resize(name.size() - extension.size());
  return names;
}

Folders Folders::from_environment() {
  return {base_folder("XDG_STATE_HOME", "/.local/state"),
          base_folder("XDG_CONFIG_HOME", "/.config")};
}

void in_background(std::function<void()> job) {
  jobs().add(std::move(job));
}

void finish_background_jobs() {
  jobs().take_worker();
}

}  // namespace connect4::os
