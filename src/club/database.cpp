#include "club/database.hpp"

#ifdef CONNECT4_WITHOUT_SQLITE

namespace connect4::club {

void Database::require() {
  throw Refused(
      "the club needs SQLite, and this copy was built without it: install libsqlite3-dev, or run "
      "make play, and build again");
}

// No database can be opened, so nothing after the constructor is ever reached.
Database::Database(const Folder& folder) : nudge_(folder) {
  require();
}
Database::~Database() = default;
Database::Transaction::Transaction(Database& database, Access)
    : database_(database), use_(database.nudge_) {}
Database::Transaction::~Transaction() = default;
void Database::Transaction::commit() {
  database_.script("");
}
Rows Database::query(const std::string&, Values) {
  return {connection_, {nullptr, nullptr}};
}
void Database::script(const char*) {}
void Database::copy_to(const std::string&) {}
bool Rows::next() {
  return connection_ != nullptr;
}
bool Rows::at_null() const {
  return column_ == 0;
}
Rows& Rows::operator>>(std::int64_t&) {
  return *this;
}
Rows& Rows::operator>>(double&) {
  return *this;
}
Rows& Rows::operator>>(std::string&) {
  return *this;
}

}  // namespace connect4::club

#else

#include <dlfcn.h>
#include <sqlite3.h>

#include "os/library.hpp"

// The library is loaded when a club is first opened, so that no other start of the game pays for
// it.
#define SQLITE(name)                                                                            \
  ([] {                                                                                         \
    static const auto entry =                                                                   \
        reinterpret_cast<decltype(&sqlite3_##name)>(dlsym(sqlite_library(), "sqlite3_" #name)); \
    return entry;                                                                               \
  }())

namespace connect4::club {
namespace {

void* sqlite_library() {
  static void* const library = os::load_library("sqlite3", 0);
  if (library == nullptr) throw Refused("the club needs SQLite: install libsqlite3-0");
  return library;
}

std::string cause_of(int result, sqlite3* connection) {
  switch (result) {
    case SQLITE_BUSY:
    case SQLITE_PROTOCOL: return "the club is busy; try again in a moment";
    case SQLITE_FULL: return "the club's disk is full";
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: return "the club's database is damaged; restore it from a backup";
    // A quota gives this one.
    case SQLITE_IOERR: return "the club's disk is full or failing";
    default: return "cannot use the club's database: " + std::string(SQLITE(errmsg)(connection));
  }
}

void check(int result, sqlite3* connection) {
  if (result != SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE)
    throw Refused(cause_of(result, connection));
}

/// The usual file system, with our own pauses: for some locks SQLite calls no busy handler.
const char* nudging_file_system() {
  static sqlite3_vfs system = *SQLITE(vfs_find)(nullptr);
  [[maybe_unused]] static const int registered = [] {
    system.zName = "connect4";
    system.xSleep = [](sqlite3_vfs*, int microseconds) {
      const Instant end =
          std::chrono::steady_clock::now() + std::chrono::microseconds(microseconds);
      while (Nudge::wait() && std::chrono::steady_clock::now() < end) continue;
      return microseconds;
    };
    return SQLITE(vfs_register)(&system, 0);
  }();
  return system.zName;
}

int bind_value(sqlite3_stmt* statement, int at, const Value& value) {
  if (const auto* whole = std::get_if<std::int64_t>(&value.held))
    return SQLITE(bind_int64)(statement, at, *whole);
  if (const auto* real = std::get_if<double>(&value.held))
    return SQLITE(bind_double)(statement, at, *real);
  const auto* text = std::get_if<std::string_view>(&value.held);
  if (text == nullptr) return SQLITE_OK;
  return SQLITE(bind_text)(statement, at, text->empty() ? "" : text->data(),
                           static_cast<int>(text->size()), SQLITE_TRANSIENT);  // NOLINT
}

}  // namespace

bool Rows::next() {
  const int result = SQLITE(step)(statement_.get());
  check(result, connection_);
  column_ = 0;
  return result == SQLITE_ROW;
}

bool Rows::at_null() const {
  return SQLITE(column_type)(statement_.get(), column_) == SQLITE_NULL;
}

Rows& Rows::operator>>(std::int64_t& number) {
  number = SQLITE(column_int64)(statement_.get(), column_++);
  return *this;
}

Rows& Rows::operator>>(double& number) {
  number = SQLITE(column_double)(statement_.get(), column_++);
  return *this;
}

Rows& Rows::operator>>(std::string& text) {
  const unsigned char* bytes = SQLITE(column_text)(statement_.get(), column_++);
  text = bytes != nullptr ? reinterpret_cast<const char*>(bytes) : "";
  return *this;
}

void Database::require() {
  sqlite_library();
}

Database::Database(const Folder& folder) : nudge_(folder) {
  folder.make(file_name, S_IFREG);
  const Nudge::Use use(nudge_);
  try {
    const int result = SQLITE(open_v2)(folder.path_of(file_name).c_str(), &connection_,
                                       SQLITE_OPEN_READWRITE, nudging_file_system());
    check(result, connection_);
    configure();
  } catch (const Refused&) {
    close();
    throw;
  }
  for (const char* ending : {"-wal", "-shm"}) folder.share(std::string(file_name) + ending);
}

void Database::configure() {
  SQLITE(busy_handler)
  (
      connection_, [](void*, int) { return Nudge::wait() ? 1 : 0; }, nullptr);
  // The log's files are kept, with their modes, when the last member leaves.
  int keep = 1;
  SQLITE(file_control)(connection_, "main", SQLITE_FCNTL_PERSIST_WAL, &keep);
  // With a write-ahead log, readers and the writer never wait for each other.
  const char* settings =
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
      "PRAGMA cache_size = -256; PRAGMA journal_size_limit = 8000000; PRAGMA user_version";
  int result = SQLITE_OK;
  do {
    result = SQLITE(exec)(connection_, settings, nullptr, nullptr, nullptr);
  } while (result == SQLITE_BUSY && Nudge::wait());
  check(result, connection_);
  // A stopped reader blocks nobody, but would let the log grow for ever.
  const auto on_commit = [](void* nudge, sqlite3* connection, const char* name, int pages) {
    constexpr int usual_pages = 500;
    if (pages > 4 * usual_pages) static_cast<Nudge*>(nudge)->send();
    if (pages > usual_pages) SQLITE(wal_checkpoint)(connection, name);
    return SQLITE_OK;
  };
  SQLITE(wal_hook)(connection_, on_commit, &nudge_);
}

Database::~Database() {
  const Nudge::Use use(nudge_);
  close();
}

void Database::close() {
  SQLITE(close)(connection_);
}

Database::Transaction::Transaction(Database& database, Access access)
    : database_(database), use_(database.nudge_) {
  database_.script(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Database::Transaction::~Transaction() {
  if (SQLITE(get_autocommit)(database_.connection_) == 0)
    SQLITE(exec)(database_.connection_, "ROLLBACK", nullptr, nullptr, nullptr);
}

void Database::Transaction::commit() {
  database_.script("COMMIT");
}

Rows Database::query(const std::string& sql, Values values) {
  sqlite3_stmt* prepared = nullptr;
  check(SQLITE(prepare_v2)(connection_, sql.c_str(), -1, &prepared, nullptr), connection_);
  Rows rows(connection_, {prepared, SQLITE(finalize)});
  for (int at = 1; const Value& value : values)
    check(bind_value(prepared, at++, value), connection_);
  return rows;
}

void Database::script(const char* sql) {
  check(SQLITE(exec)(connection_, sql, nullptr, nullptr, nullptr), connection_);
}

void Database::copy_to(const std::string& path) {
  const Nudge::Use use(nudge_);
  run("VACUUM INTO ?", {path});
}

}  // namespace connect4::club

#endif
