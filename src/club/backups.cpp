#include "club/backups.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>

#include "club/audit.hpp"
#include "club/outages.hpp"
#include "club/schema.hpp"
#include "store/values.hpp"

namespace connect4::club {
namespace {

Folder new_subfolder(const Folder& folder, const std::string& stem) {
  std::string name = stem;
  for (int number = 2; folder.has(name); ++number) name = stem + "-" + std::to_string(number);
  folder.make(name, S_IFDIR);
  return Folder(folder.path_of(name));
}

void copy_into(const Folder& folder, std::string_view name, const std::string& source) {
  const os::Descriptor from(open(source.c_str(), O_RDONLY | O_CLOEXEC));
  if (!from) refuse_for_errno("cannot read it");
  folder.make(name, S_IFREG);
  const os::Descriptor to(open(folder.path_of(name).c_str(), O_WRONLY | O_NOFOLLOW | O_CLOEXEC));
  std::string bytes(1 << 16, '\0');
  while (const ssize_t count = read(from.get(), bytes.data(), bytes.size())) {
    if (count < 0) refuse_for_errno("cannot read it");
    if (!os::write_all(to.get(), {bytes.data(), static_cast<std::size_t>(count)}))
      refuse_for_errno("cannot copy it");
  }
  if (!os::sync_to_disk(to)) refuse_for_errno("cannot copy it");
}

void move_between(const Folder& from, const Folder& to, std::string_view name) {
  if (from.has(name) && rename(from.path_of(name).c_str(), to.path_of(name).c_str()) != 0)
    refuse_for_errno("cannot move " + from.path_of(name));
}

/// Today's program notices that its database has been replaced. The last release would not.
void require_no_older_program(const Folder& folder) {
  try {
    if (!Attendance(folder).everyone_named_or_not().empty()) const Club opened(folder);
  } catch (const UpgradeWaits&) {
    throw;
  } catch (const Refused&) {
    // That is why it is being restored.
  }
}

}  // namespace

void back_up(const Folder& folder, const std::string& path) {
  // A whole path, since SQLite gives other meanings to names such as "file:x".
  const std::filesystem::path target = std::filesystem::absolute(path);
  std::error_code ignored;
  if (std::filesystem::equivalent(target.parent_path(), folder.path(), ignored))
    throw Refused("a backup belongs outside the club's folder");
  Database database(folder);
  {
    // A good backup must not give way to a copy of nothing.
    const Database::Transaction look(database, Database::Access::Read);
    if (schema_version(database) == 0) refuse_as_lost("replaced by one that holds no club");
  }
  std::string draft = target.string() + ".XXXXXX";
  const os::Descriptor file(mkstemp(draft.data()));
  if (!file) refuse_for_errno("cannot write " + path);
  try {
    database.copy_to(draft);
    if (!os::sync_to_disk(file) || rename(draft.c_str(), target.c_str()) != 0)
      refuse_for_errno("cannot write " + path);
  } catch (const Refused&) {
    unlink(draft.c_str());
    throw;
  }
}

CheckedBackup::CheckedBackup(const std::string& path, const Folder& folder)
    : folder_(folder), draft_(new_subfolder(folder, "restoring-" + store::random_word(8))) {
  try {
    copy_and_check(path);
  } catch (const Refused& refusal) {
    os::remove_all(draft_.path());
    throw Refused("cannot restore " + path + ": " + refusal.what());
  }
}

CheckedBackup::~CheckedBackup() {
  os::remove_all(draft_.path());
}

void CheckedBackup::copy_and_check(const std::string& path) const {
  std::error_code ignored;
  if (std::filesystem::is_other(path, ignored)) throw Refused("it is not a file");
  copy_into(draft_, DatabaseFiles::names[0], path);
  // A database that was copied by hand, or set aside, has its latest acts in its log.
  if (os::exists(path + "-wal")) copy_into(draft_, DatabaseFiles::names[1], path + "-wal");
  const auto holds_a_club = [this] {
    try {
      Database database(draft_);
      return database.first<int>("SELECT count(*) FROM members").has_value();
    } catch (const Refused&) {
      return false;
    }
  };
  if (!holds_a_club()) throw Refused("it is damaged, or is no backup of a club");
  Club club(draft_);
  const std::vector<std::string> faults = club.read(audit);
  if (!faults.empty()) throw Refused(faults.front());
  // Nobody is to run out of days because the backup is old.
  club.write([](Act& act) {
    const auto last_move = act.db.first<Timestamp>("SELECT max(moved) FROM games");
    if (last_move) make_up_for_outage(act, *last_move);
  });
}

std::optional<std::string> CheckedBackup::put_in_place() const {
  require_no_older_program(folder_);
  std::optional<std::string> kept = set_aside(folder_);
  // The log first, since it may hold the upgrade; with it there, nobody starts a new database.
  move_between(draft_, folder_, DatabaseFiles::names[1]);
  move_between(draft_, folder_, DatabaseFiles::names[0]);
  const Club opened(folder_);
  return kept;
}

std::optional<std::string> set_aside(const Folder& folder) {
  if (!DatabaseFiles(folder).was_ever_made()) return std::nullopt;
  const Folder kept = new_subfolder(folder, "replaced");
  for (const std::string_view name : DatabaseFiles::names) move_between(folder, kept, name);
  // Those who are present must come in again, so they no longer count as here.
  os::remove_all(folder.path_of(Attendance::folder_name));
  return kept.path();
}

}  // namespace connect4::club
