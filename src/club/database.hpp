// SQLite, and all that the club knows of it. Every failure is a Refused.
#pragma once

#include <sys/stat.h>

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "club/values.hpp"
#include "os/files.hpp"
#include "os/process.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace connect4::club {

// The club's folder. All that is made in it takes over its owner and group, whoever makes it and
// whatever their umask, and is for that owner alone unless the club is the group's.

/// Throws a Refused that gives errno's words as the cause.
[[noreturn]] void refuse_for_errno(const std::string& what);

class Folder {
 public:
  /// Throws Refused unless it is a folder that this user can write.
  explicit Folder(std::string path);
  /// Makes the folder, or takes over an empty one: for a group, or else for this user alone.
  static Folder create(const std::string& path, const std::string& group = {});
  static Folder create_with_parents(const std::string& path, const std::string& group);
  /// Makes a new folder that no other process will use.
  static Folder create_draft(const std::string& path);

  const std::string& path() const { return path_; }
  std::string path_of(std::string_view name) const { return path_ + "/" + std::string(name); }
  bool has(std::string_view name) const;
  bool is_ours() const;
  /// Refuses a network file system, on which two machines' writes would damage the database.
  const Folder& require_local() const;

  /// Makes a file (S_IFREG), folder (S_IFDIR) or pipe (S_IFIFO), unless it is there.
  void make(std::string_view name, mode_t type) const;
  /// Gives the folder's owner and group to something in it, and closes it to everyone else, as far
  /// as this user may.
  void share(std::string_view name) const;

 private:
  std::string path_;
  struct stat status_ {};
  mode_t allowed_ = S_IRWXU;
  bool is_draft_ = false;
};

// The database's three files, and whether they are still the ones that were opened.
//
// SQLite goes on writing to a file that has been deleted, and takes an empty file for a new
// database. A file that is copied over it keeps its inode, so the content is checked too: each
// commit adds one to a count in the header (the "application id"), which starts at random. The
// count in the file itself is that of the last checkpoint, so it never falls, and is never ahead of
// the log.

/// Throws a Refused that says what has become of the database, and what to do.
[[noreturn]] void refuse_as_lost(const std::string& fate);

/// Each verify function throws Refused.
class DatabaseFiles {
 public:
  static constexpr std::array<std::string_view, 3> names = {"club.db", "club.db-wal",
                                                            "club.db-shm"};
  /// A restore works in this folder, and then names its result `restored`. From that moment it is
  /// as good as done: if it is killed, the next to open the club finishes it.
  static constexpr std::string_view restoring = "club.db-restoring";
  static constexpr std::string_view restored = "club.db-restored";
  using Header = std::array<unsigned char, 100>;

  explicit DatabaseFiles(Folder folder) : folder_(std::move(folder)) {}

  /// Whether the folder has a database with anything in it.
  bool has_content() const;
  /// Whether it has, or once had.
  bool was_ever_made() const;
  std::string path() const { return folder_.path_of(names[0]); }

  /// Clears up after a restore, and keeps the files from outsiders. Makes an empty file for a new
  /// database, but refuses to if there once was one.
  void prepare() const;
  /// Held by a backup or a restore.
  os::FileLock lock() const;
  /// Moves whatever there is of a club into a new folder inside its own, and gives that one's path.
  /// In its place comes the restored database, if there is one. The caller holds the lock.
  std::optional<std::string> replace() const;
  /// Whether this is the header of a database in use, as against that of a backup.
  static bool has_log(const Header& header);
  void note_as_open();
  void verify_main() const;
  void verify_all() const;
  void verify_header(const Header& header, std::int64_t commits);
  /// Whether two counts are near enough to be those of one club.
  static bool leads_to(std::int64_t earlier, std::int64_t commits);

 private:
  /// All zero if there is no such file.
  struct stat status_of(std::string_view name) const;

  Folder folder_;
  std::array<ino_t, names.size()> inodes_{};
  std::int64_t count_in_file_ = 0;
};

/// What is bound to a parameter. Enumerations and times are kept as whole numbers.
struct Value {
  template <class Whole>
  requires std::is_integral_v<Whole> || std::is_enum_v<Whole> Value(Whole number)
      : held(static_cast<std::int64_t>(number)) {}
  Value(double number) : held(number) {}
  Value(std::string_view text) : held(text) {}
  Value(const std::string& text) : held(std::string_view(text)) {}
  Value(Duration time) : held(time.count()) {}
  Value(Timestamp time) : Value(time.time_since_epoch()) {}
  template <class Inner>
  Value(const std::optional<Inner>& inner) {
    if (inner) held = Value(*inner).held;
  }

  std::variant<std::monostate, std::int64_t, double, std::string_view> held;
};

using Values = std::initializer_list<Value>;

/// The rows of an answer. `>>` takes the columns of the present row in turn.
class Rows {
 public:
  bool next();

  Rows& operator>>(std::int64_t& number);
  Rows& operator>>(double& number);
  Rows& operator>>(std::string& text);
  Rows& operator>>(Timestamp& time) {
    time = Timestamp(take<Duration>());
    return *this;
  }
  /// Also for enumerations and durations.
  template <class Whole>
  Rows& operator>>(Whole& number) {
    number = static_cast<Whole>(take<std::int64_t>());
    return *this;
  }
  template <class Inner>
  Rows& operator>>(std::optional<Inner>& inner) {
    const bool is_null = at_null();
    inner = take<Inner>();
    if (is_null) inner.reset();
    return *this;
  }

  template <class Type>
  Type take() {
    Type value{};
    *this >> value;
    return value;
  }

 private:
  friend class Database;
  using Statement = std::shared_ptr<sqlite3_stmt>;

  explicit Rows(Statement statement) : statement_(std::move(statement)) {}
  bool at_null() const;

  Statement statement_;
  int column_ = 0;
};

class Database {
 public:
  /// If set, no database that is opened from now on grows past this: it is as on a full disk.
  static inline std::optional<std::uintmax_t> most_bytes;

  /// Throws unless the program was built with SQLite, and has a version that will do.
  static void require();
  /// Opens the folder's database, or starts an empty one if it has never had any.
  explicit Database(const Folder& folder);
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  ~Database();

  enum class Access : std::uint8_t { Read, Write };

  /// All use of the database is inside one. It is rolled back unless it is committed.
  /// None begins once the files have been deleted, emptied or replaced.
  class Transaction {
   public:
    Transaction(Database& database, Access access);
    ~Transaction();
    /// Returns once the change is on the disk.
    void commit();

   private:
    Database& database_;
    /// Ctrl-Z must not stop a process while it keeps all others from writing.
    std::optional<os::NoSignals> no_signals_;
  };

  /// `sql` is made of the program's own words alone: all else is in `values`.
  Rows query(const std::string& sql, Values values = {});
  void run(const std::string& sql, Values values = {}) { query(sql, values).next(); }
  /// Several statements, without parameters.
  void script(const char* sql);

  /// The first column of the first row, if there is one.
  template <class Type>
  std::optional<Type> first(const std::string& sql, Values values = {}) {
    Rows rows = query(sql, values);
    return rows.next() ? rows.take<std::optional<Type>>() : std::nullopt;
  }

  /// Every row, as `>>` reads it.
  template <class Type>
  std::vector<Type> all(const std::string& sql, Values values = {}) {
    std::vector<Type> items;
    for (Rows rows = query(sql, values); rows.next();) items.push_back(rows.take<Type>());
    return items;
  }

  /// Writes the database as it is at one moment to an empty file. Not inside a transaction.
  void copy_to(const std::string& path) { run("VACUUM INTO ?", {path}); }
  /// The count of commits, as SQLite reads it with the log.
  std::int64_t commits() { return first<std::int64_t>("PRAGMA application_id").value_or(0); }

  bool has_long_log() const { return log_pages_ > 500; }
  /// Copies the log into the file, if it can; else a later call will. Not inside a transaction.
  void checkpoint();

 private:
  void configure();
  void verify_header();
  void roll_back();
  void close();

  DatabaseFiles files_;
  sqlite3* connection_ = nullptr;
  std::map<std::string, Rows::Statement> statements_;  ///< By their SQL.
  int log_pages_ = 0;
};

}  // namespace connect4::club
