#include "club/database_files.hpp"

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
  return status_of(names[0]).st_size > 0;
}

bool DatabaseFiles::was_ever_made() const {
  return folder_.has(names[1]) || folder_.has(Attendance::folder_name) || has_content();
}

void DatabaseFiles::prepare() const {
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

void DatabaseFiles::verify_header(const Header& header, std::int64_t commits) {
  constexpr std::size_t format_at = 18;
  constexpr int format_with_log = 2;  // A backup has 1.
  constexpr std::size_t count_at = 68;
  constexpr std::int64_t most_commits_in_log = 1'000'000;
  std::int64_t count = 0;
  for (std::size_t at = count_at; at < count_at + 4; ++at) count = count * 256 + header[at];
  // It is 0 until the first checkpoint since counting began.
  const bool fits_log = count == 0 || (count <= commits && commits - count < most_commits_in_log);
  if (header[format_at] != format_with_log || !fits_log || count < count_in_file_)
    refuse_as_replaced();
  count_in_file_ = count;
}

std::int64_t DatabaseFiles::next_count(std::int64_t commits) {
  // It has 31 bits, so a billion commits fit after any start.
  return 1 + (commits != 0 ? commits : std::random_device()() % (1 << 30));
}

}  // namespace connect4::club
