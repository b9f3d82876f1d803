#include "club/acts.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <map>
#include <set>

#include "club/club.hpp"
#include "club/visit.hpp"

namespace connect4::club {
namespace {

namespace fs = std::filesystem;

/// A folder in which to open a copy of a database, and so leave the file itself as it is.
class Draft {
 public:
  explicit Draft(const std::string& path) : folder(Folder::create_draft(path)) {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() { os::remove_all(folder.path()); }

  /// Says whether the file is a backup, as against a club's own database.
  bool copy_in(const std::string& path) const {
    if (!fs::is_regular_file(path)) throw Refused("it is not a file");
    DatabaseFiles::Header header{};
    const os::Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (read(file.get(), header.data(), header.size()) < 0) header = {};
    copy(path, DatabaseFiles::names[0]);
    // A database that was copied by hand, or set aside, has its latest acts in its log. A backup
    // has no log, and SQLite would apply whichever lay beside it.
    const bool has_log = DatabaseFiles::has_log(header);
    if (has_log && os::exists(path + "-wal")) copy(path + "-wal", DatabaseFiles::names[1]);
    return !has_log;
  }

  const Folder folder;

 private:
  void copy(const std::string& path, std::string_view name) const {
    std::error_code error;
    if (!fs::copy_file(path, folder.path_of(name), error))
      throw Refused("cannot copy it: " + error.message());
    fs::permissions(folder.path_of(name), fs::perms::owner_read | fs::perms::owner_write);
  }
};

/// Brings the copy up to date, and refuses one that is not a sound club.
void check_copy(const Folder& draft) {
  try {
    Database(draft).run("SELECT count(*) FROM members");
  } catch (const Refused&) {
    throw Refused("it is damaged, or is no backup of a club");
  }
  const std::vector<std::string> faults = Club(draft).read(audit);
  if (!faults.empty()) throw Refused(faults.front());
}

/// Gives a file its last name, once all of it is on the disk.
void publish(const std::string& draft, const std::string& path) {
  const os::Descriptor file(open(draft.c_str(), O_RDONLY | O_CLOEXEC));
  if (!os::sync_to_disk(file) || rename(draft.c_str(), path.c_str()) != 0)
    refuse_for_errno("cannot write " + path);
}

/// A club is known by the random seed of its first game; until it has one, by its count of commits.
bool is_same_club(Database& earlier, Database& club) {
  const std::string seed = "SELECT seed FROM games WHERE id = 1";
  if (const auto known = earlier.first<std::int64_t>(seed))
    return known == club.first<std::int64_t>(seed);
  return DatabaseFiles::leads_to(earlier.commits(), club.commits());
}

bool may_replace(const std::string& path, Database& club, const Folder& scratch) {
  const fs::file_status status = fs::symlink_status(path);
  if (!fs::is_regular_file(status)) return !fs::exists(status);
  if (fs::is_empty(path)) return true;
  const Draft draft(scratch.path_of("earlier"));
  try {
    if (!draft.copy_in(path)) return false;
    Database earlier(draft.folder);
    return is_same_club(earlier, club);
  } catch (const Refused&) {
    return false;
  }
}

void add_files(Database& db, const fs::path& visitors, const fs::path& inside) {
  constexpr std::size_t largest = 64 << 20;
  for (const std::string& name : os::list_folder(visitors / inside)) {
    const fs::path path = inside / name;
    const fs::file_status status = fs::symlink_status(visitors / path);
    if (fs::is_directory(status)) add_files(db, visitors, path);
    if (!fs::is_regular_file(status)) continue;
    if (const std::optional<std::string> content = os::read_file(visitors / path, largest))
      db.run("INSERT INTO copy.visitors_files VALUES (?, ?)", {path.string(), content});
  }
}

void add_visitors(Database& db, const std::string& backup, const std::string& visitors) {
  db.run("ATTACH ? AS copy", {backup});
  db.script("BEGIN; CREATE TABLE copy.visitors_files (path TEXT PRIMARY KEY, content TEXT)");
  add_files(db, visitors, {});
  db.script("COMMIT; DETACH copy");
}

/// A file that is there is at least as new as the backup's, and so is a game that has ended since.
void restore_visitors(Database& db, const std::string& visitors) {
  const Folder folder = Folder::create_with_parents(visitors, {});
  std::set<fs::path> ended;
  for (const std::string& visitor : os::list_folder(visitors)) {
    for (const std::string& game : os::list_folder(folder.path_of(visitor) + "/finished"))
      ended.insert(fs::path("unfinished") / game);
  }
  for (Rows rows = db.query("SELECT path, content FROM visitors_files"); rows.next();) {
    const fs::path path = rows.take<std::string>();
    if (path.is_absolute() || std::ranges::count(path, fs::path("..")) > 0)
      throw Refused("it names a file outside the visitors' folder");
    if (folder.has(path.string()) ||
        ended.contains(path.parent_path().filename() / path.filename()))
      continue;
    for (fs::path parent; const fs::path& part : path.parent_path())
      folder.make((parent /= part).string(), S_IFDIR);
    os::write_file(folder.path_of(path.string()), rows.take<std::string>());
    folder.share(path.string());
  }
}

/// For each home that a dropped key has given up, the key that holds it now.
using Heirs = std::map<std::string, std::string>;

Heirs heirs_in(const Folder& folder) try {
  Heirs heirs;
  if (!DatabaseFiles(folder).has_content()) return heirs;
  Database db(folder);
  // A key that has been linked again is no longer a dropped one.
  for (Rows rows = db.query("SELECT name, holder FROM homes WHERE name != holder AND NOT EXISTS"
                            " (SELECT 1 FROM keys a JOIN keys b USING (member)"
                            " WHERE a.identity = name AND b.identity = holder)");
       rows.next();) {
    const auto home = rows.take<std::string>();
    rows >> heirs[home];
  }
  return heirs;
} catch (const Refused&) {
  // A club that is damaged cannot say, and must still be restored.
  return {};
}

/// Only for a key that the member had at the backup. A newer one may be a thief's, who has dropped
/// the owner's key, and the restore may be meant to undo that.
void drop_keys_again(Act& act, const Heirs& heirs) {
  for (const RollEntry& member : roll(act)) {
    for (const MemberKey& key : member.keys) {
      const auto heir = heirs.find(own_home(act, key.credential));
      if (heir != heirs.end() && heir->second != key.credential &&
          std::ranges::count(member.keys, heir->second, &MemberKey::credential) > 0)
        drop_key(act, member.standing.person.id, key.id, heir->second);
    }
  }
}

/// Leaves the backup in the club's folder, as `restored`. Says whether it held visitors' files.
bool prepare_restored(const Folder& folder, const std::string& path, const std::string& visitors,
                      const Heirs& heirs) {
  const Draft draft(folder.path_of(DatabaseFiles::restoring));
  folder.share(DatabaseFiles::restoring);
  draft.copy_in(path);
  check_copy(draft.folder);
  Club(draft.folder).write([&heirs](Act& act) {
    // Nobody is to run out of days because the backup is old.
    const auto last_move = act.db.first<Timestamp>("SELECT max(moved) FROM games");
    if (last_move) make_up_for_outage(act, *last_move);
    act.db.run("UPDATE members SET restored = ?", {act.now});
    drop_keys_again(act, heirs);
  });
  Database db(draft.folder);
  const bool has_visitors =
      db.first<int>("SELECT 1 FROM sqlite_master WHERE name = 'visitors_files'").has_value();
  if (has_visitors && !visitors.empty()) restore_visitors(db, visitors);
  db.script("DROP TABLE IF EXISTS visitors_files");
  // Made by the club's folder, so that it has the club's owner and mode.
  const std::string result = std::string(DatabaseFiles::restoring) + "/result";
  folder.make(result, S_IFREG);
  db.copy_to(fs::absolute(folder.path_of(result)));
  publish(folder.path_of(result), folder.path_of(DatabaseFiles::restored));
  return has_visitors;
}

}  // namespace

void back_up(const Folder& folder, const std::string& path, const std::string& visitors) try {
  // A whole path, since SQLite gives other meanings to names such as "file:x".
  const fs::path target = fs::absolute(path);
  std::error_code ignored;
  if (fs::equivalent(target.parent_path(), folder.path(), ignored))
    throw Refused("a backup belongs outside the club's folder");
  Database database(folder);
  const os::FileLock turn = DatabaseFiles(folder).lock();
  {
    const Database::Transaction look(database, Database::Access::Read);
    if (schema_version(database) == 0) refuse_as_lost("replaced by one that holds no club");
  }
  const Draft draft(target.string() + ".connect4-draft");
  if (!may_replace(target, database, draft.folder))
    throw Refused("it is there already, and is no backup of this club");
  const std::string copy = draft.folder.path_of("backup");
  draft.folder.make("backup", S_IFREG);
  database.copy_to(copy);
  if (os::exists(visitors)) add_visitors(database, copy, visitors);
  draft.copy_in(copy);
  check_copy(draft.folder);
  publish(copy, target);
} catch (const std::runtime_error& error) {
  throw Refused("cannot back up to " + path + ": " + error.what());
}

Restored restore(const Folder& folder, const std::string& path, const std::string& visitors) try {
  folder.require_local();
  const Heirs heirs = heirs_in(folder);
  Restored restored;
  {
    const DatabaseFiles files(folder);
    const os::FileLock turn = files.lock();
    restored.left_out_visitors =
        prepare_restored(folder, path, visitors, heirs) && visitors.empty();
    restored.kept = files.replace();
  }
  const Club opened(folder);
  return restored;
} catch (const std::runtime_error& error) {
  throw Refused("cannot restore " + path + ": " + error.what());
}

}  // namespace connect4::club
