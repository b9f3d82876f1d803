#include "club/database.hpp"

#include <fcntl.h>
#include <grp.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "club/club.hpp"
#include "os/process.hpp"
#include "text/text.hpp"

namespace connect4::club {
namespace {

constexpr uid_t same_owner = static_cast<uid_t>(-1);

gid_t group_named(const std::string& name) {
  if (const group* entry = getgrnam(name.c_str())) return entry->gr_gid;
  if (const auto number = text::parse_number<gid_t>(name)) return *number;
  throw Refused("there is no group " + text::quote(name));
}

/// What root makes in an account's own folder is for that account, which could not else write it.
void give_to_owner_of_parent(const std::filesystem::path& path) {
  struct stat parent {};
  if (geteuid() != 0 || stat((path / "..").c_str(), &parent) != 0 || parent.st_uid == 0) return;
  if (lchown(path.c_str(), parent.st_uid, parent.st_gid) != 0)
    refuse_for_errno("cannot hand over " + path.string());
}

void make_parents(const std::filesystem::path& path, mode_t mode) {
  std::filesystem::path parent;
  for (const auto& part : (path.has_filename() ? path : path.parent_path()).parent_path()) {
    parent /= part;
    if (os::exists(parent)) continue;
    if (mkdir(parent.c_str(), mode) != 0 || chmod(parent.c_str(), mode) != 0)
      refuse_for_errno("cannot make " + parent.string());
    give_to_owner_of_parent(parent);
  }
}

[[noreturn]] void refuse_as_replaced() {
  throw Unavailable(
      "the club's database has been replaced; quit and come in again, or else it needs connect4 "
      "club restore FILE");
}

}  // namespace

void refuse_for_errno(const std::string& what) {
  throw Refused(what + ": " + std::strerror(errno));
}

Folder::Folder(std::string path) : path_(std::move(path)) {
  if (stat(path_of(".").c_str(), &status_) == 0 &&
      faccessat(AT_FDCWD, path_.c_str(), R_OK | W_OK | X_OK, AT_EACCESS) == 0) {
    // A umask alone may let a group write a folder, so that is not enough to make the club theirs.
    struct stat database {};
    stat(path_of("club.db").c_str(), &database);
    const bool is_shared = (status_.st_mode & S_ISGID) != 0 || (database.st_mode & S_IWGRP) != 0;
    if (is_shared && (status_.st_mode & S_IWGRP) != 0) allowed_ |= S_IRWXG;
    return;
  }
  if (errno == ENOENT) throw Refused("there is no club in " + path_);
  const int cause = errno;
  const group* owners =
      cause == EACCES && stat(path_.c_str(), &status_) == 0 ? getgrgid(status_.st_gid) : nullptr;
  if (owners != nullptr && (status_.st_mode & S_IWGRP) != 0)
    throw Refused("the club in " + path_ + " is for the group " + owners->gr_name);
  errno = cause;
  refuse_for_errno("cannot use the club in " + path_);
}

Folder Folder::create(const std::string& path, const std::string& group) {
  const gid_t members = group.empty() ? getegid() : group_named(group);
  const bool is_new = mkdir(path.c_str(), 0700) == 0;
  if (!is_new && errno != EEXIST) refuse_for_errno("cannot make " + path);
  if (is_new) give_to_owner_of_parent(path);
  if (!group.empty()) {
    // Opening a folder to a group would open whatever it holds.
    std::error_code ignored;
    if (!std::filesystem::is_directory(path, ignored) || !std::filesystem::is_empty(path, ignored))
      throw Refused(path + " is there already, and is not an empty folder");
    if (chown(path.c_str(), same_owner, members) != 0 || chmod(path.c_str(), S_ISGID | 0770) != 0) {
      const std::string cause = std::strerror(errno);
      if (is_new) rmdir(path.c_str());
      throw Refused("cannot give " + path + " to the group " + group + ": " + cause);
    }
  }
  return Folder(path);
}

Folder Folder::create_with_parents(const std::string& path, const std::string& group) {
  if (!group.empty()) group_named(group);
  // A group's members must be able to pass through them.
  make_parents(path, group.empty() ? 0700 : 0755);
  return create(path, group);
}

Folder Folder::create_draft(const std::string& path) {
  os::remove_all(path);
  if (mkdir(path.c_str(), S_IRWXU) != 0) refuse_for_errno("cannot make " + path);
  Folder draft(path);
  draft.is_draft_ = true;
  return draft;
}

const Folder& Folder::require_local() const {
  if (const auto kind = is_draft_ ? std::nullopt : os::network_file_system(path_)) {
    throw Refused(path_ + " is on a network file system (" + *kind +
                  "), where a club would be damaged; choose a folder on a local disk, to which "
                  "club restore can bring a club.db");
  }
  return *this;
}

bool Folder::has(std::string_view name) const {
  return access(path_of(name).c_str(), F_OK) == 0;
}

bool Folder::is_ours() const {
  return geteuid() == 0 || geteuid() == status_.st_uid;
}

void Folder::make(std::string_view name, mode_t type) const {
  if (has(name)) return;
  const std::string path = path_of(name);
  // The mode is right from the first moment, since a kill may come before any chmod.
  const mode_t usual = umask(0);
  const mode_t mode = allowed_ & 0666;
  const int result = type == S_IFDIR   ? mkdir(path.c_str(), allowed_)
                     : type == S_IFIFO ? mkfifo(path.c_str(), mode)
                                       : os::make_empty_file(path, mode);
  umask(usual);
  if (result != 0 && errno != EEXIST) refuse_for_errno("cannot write in " + path_);
  share(name);
}

void Folder::share(std::string_view name) const {
  const uid_t owner = geteuid() == 0 ? status_.st_uid : same_owner;
  const std::string path = path_of(name);
  // These fail for another member's file, which that member has shared already.
  [[maybe_unused]] const int result = lchown(path.c_str(), owner, status_.st_gid);
  struct stat status {};
  if (lstat(path.c_str(), &status) == 0 && (status.st_mode & 0777 & ~allowed_) != 0)
    fchmodat(AT_FDCWD, path.c_str(), status.st_mode & (allowed_ | S_ISGID), AT_SYMLINK_NOFOLLOW);
}

void refuse_as_lost(const std::string& fate) {
  throw Unavailable("the club's database has been " + fate +
                    "; it needs connect4 club restore FILE");
}

struct stat DatabaseFiles::status_of(std::string_view name) const {
  struct stat status {};
  if (stat(folder_.path_of(name).c_str(), &status) != 0) status = {};
  return status;
}

bool DatabaseFiles::has_content() const {
  return status_of(names[0]).st_size > 0 || folder_.has(restored);
}

bool DatabaseFiles::was_ever_made() const {
  return folder_.has(names[1]) || folder_.has(Attendance::folder_name) || has_content();
}

os::FileLock DatabaseFiles::lock() const {
  os::FileLock lock(folder_.path(), std::chrono::minutes(1));
  if (lock.is_contested()) throw Refused("another backup or restore of the club is under way");
  return lock;
}

std::optional<std::string> DatabaseFiles::replace() const {
  std::optional<std::string> kept;
  if (folder_.has(names[0]) || folder_.has(names[1]) || folder_.has(Attendance::folder_name)) {
    std::string name = "replaced";
    for (int number = 2; folder_.has(name); ++number) name = "replaced-" + std::to_string(number);
    folder_.make(name, S_IFDIR);
    kept = folder_.path_of(name);
    // Those who are present must come in again, so their pipes go too.
    for (const std::string_view file : {names[0], names[1], names[2], Attendance::folder_name}) {
      const std::string from = folder_.path_of(file);
      const std::string to = *kept + "/" + std::string(file);
      // With a second link, there is a database until the restored one takes its name.
      const bool stays = file == names[0] && folder_.has(restored);
      if (folder_.has(file) && (stays ? ::link : ::rename)(from.c_str(), to.c_str()) != 0)
        refuse_for_errno("cannot move " + from);
    }
  }
  if (folder_.has(restored) && rename(folder_.path_of(restored).c_str(), path().c_str()) != 0)
    refuse_for_errno("cannot replace " + path());
  return kept;
}

void DatabaseFiles::prepare() const {
  if (folder_.has(restored)) {
    const os::FileLock turn = lock();
    if (folder_.has(restored)) replace();
  }
  for (const std::string& name : os::list_folder(folder_.path())) {
    const bool is_copy = folder_.has(name + "/" + std::string(names[0]));
    if (std::ranges::count(names, name) > 0 || name == Attendance::folder_name ||
        (is_copy && name.starts_with("replaced")))
      folder_.share(name);
    // Release 1.2 worked in folders of the second name.
    if (name != restoring && !(is_copy && name.starts_with("restoring-"))) continue;
    const os::FileLock idle(folder_.path(), {});
    if (idle.is_held() && has_content()) os::remove_all(folder_.path_of(name));
  }
  // In this order, since another process may be making it: the file has content before any log.
  if (was_ever_made() && !has_content())
    refuse_as_lost(folder_.has(names[0]) ? "emptied" : "deleted");
  folder_.make(names[0], S_IFREG);
}

void DatabaseFiles::note_as_open() {
  for (std::size_t at = 0; at < names.size(); ++at) {
    folder_.share(names[at]);
    inodes_[at] = status_of(names[at]).st_ino;
  }
}

void DatabaseFiles::verify_main() const {
  const struct stat status = status_of(names[0]);
  if (status.st_size == 0) refuse_as_lost(status.st_ino == 0 ? "deleted" : "emptied");
  if (status.st_ino != inodes_[0]) refuse_as_replaced();
}

void DatabaseFiles::verify_all() const {
  verify_main();
  for (std::size_t at = 1; at < names.size(); ++at) {
    // The last to leave copies the log, which it still has open, into the file.
    if (status_of(names[at]).st_ino != inodes_[at]) {
      throw Unavailable("the club's file " + std::string(names[at]) +
                        " has been deleted; everyone must quit, and then come in again");
    }
  }
}

bool DatabaseFiles::has_log(const Header& header) {
  constexpr std::size_t format_at = 18;
  return header[format_at] == 2;
}

bool DatabaseFiles::leads_to(std::int64_t earlier, std::int64_t commits) {
  return earlier <= commits && commits - earlier < 1'000'000;
}

void DatabaseFiles::verify_header(const Header& header, std::int64_t commits) {
  constexpr std::size_t count_at = 68;
  std::int64_t count = 0;
  for (std::size_t at = count_at; at < count_at + 4; ++at) count = count * 256 + header[at];
  // It is 0 until the first checkpoint since counting began.
  const bool fits_log = count == 0 || leads_to(count, commits);
  if (!has_log(header) || !fits_log || count < count_in_file_) refuse_as_replaced();
  count_in_file_ = count;
}

}  // namespace connect4::club
