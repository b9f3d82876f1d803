#include "club/database_files.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <random>

#include "club/attendance.hpp"

namespace connect4::club {
namespace {

[[noreturn]] void refuse_as_replaced() {
  throw Unavailable(
      "the club's database has been replaced; quit and come in again, or else it needs connect4 "
      "club restore FILE");
}

}  // namespace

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

std::int64_t DatabaseFiles::next_count(std::int64_t commits) {
  // It has 31 bits, so a billion commits fit after any start.
  return 1 + (commits != 0 ? commits : std::random_device()() % (1 << 30));
}

}  // namespace connect4::club
