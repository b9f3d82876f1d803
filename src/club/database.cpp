#include "club/database.hpp"

#ifdef CONNECT4_WITHOUT_SQLITE

namespace connect4::club {

void Database::require() {
  throw Refused(
      "the club needs SQLite, and this copy was built without it: install libsqlite3-dev, or run "
      "make play, and build again");
}

// No database can be opened, so nothing after the constructor is ever reached.
Database::Database(const Folder&) {
  require();
}
Database::~Database() = default;
Database::Transaction::Transaction(Database& database, Access) : database_(database) {}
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

#include <sqlite3.h>

#include <thread>

namespace connect4::club {
namespace {

std::string cause_of(int result, sqlite3* connection) {
  switch (result) {
    case SQLITE_BUSY:
    case SQLITE_PROTOCOL: return "the club is busy; try again in a moment";
    case SQLITE_FULL: return "the club's disk is full";
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: return "the club's database is damaged; restore it from a backup";
    // A quota gives this one.
    case SQLITE_IOERR: return "the club's disk is full or failing";
    default: return "cannot use the club's database: " + std::string(sqlite3_errmsg(connection));
  }
}

void check(int result, sqlite3* connection) {
  if (result != SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE)
    throw Refused(cause_of(result, connection));
}

/// Waits a millisecond for a lock, for two seconds in all. SQLite's own pauses grow to a tenth of a
/// second, which an opponent would notice.
int wait_for_lock(void* /*unused*/, int tries) {
  std::this_thread::sleep_for(Duration(1));
  return tries < 1800 ? 1 : 0;
}

int bind_value(sqlite3_stmt* statement, int at, const Value& value) {
  if (const auto* whole = std::get_if<std::int64_t>(&value.held))
    return sqlite3_bind_int64(statement, at, *whole);
  if (const auto* real = std::get_if<double>(&value.held))
    return sqlite3_bind_double(statement, at, *real);
  const auto* text = std::get_if<std::string_view>(&value.held);
  if (text == nullptr) return SQLITE_OK;
  return sqlite3_bind_text(statement, at, text->empty() ? "" : text->data(),
                           static_cast<int>(text->size()), SQLITE_TRANSIENT);  // NOLINT
}

}  // namespace

bool Rows::next() {
  const int result = sqlite3_step(statement_.get());
  check(result, connection_);
  column_ = 0;
  return result == SQLITE_ROW;
}

bool Rows::at_null() const {
  return sqlite3_column_type(statement_.get(), column_) == SQLITE_NULL;
}

Rows& Rows::operator>>(std::int64_t& number) {
  number = sqlite3_column_int64(statement_.get(), column_++);
  return *this;
}

Rows& Rows::operator>>(double& number) {
  number = sqlite3_column_double(statement_.get(), column_++);
  return *this;
}

Rows& Rows::operator>>(std::string& text) {
  const unsigned char* bytes = sqlite3_column_text(statement_.get(), column_++);
  text = bytes != nullptr ? reinterpret_cast<const char*>(bytes) : "";
  return *this;
}

void Database::require() {}

Database::Database(const Folder& folder) {
  folder.make(file_name, S_IFREG);
  try {
    const int result = sqlite3_open_v2(folder.path_of(file_name).c_str(), &connection_,
                                       SQLITE_OPEN_READWRITE, nullptr);
    check(result, connection_);
    configure();
  } catch (const Refused&) {
    close();
    throw;
  }
  for (const char* ending : {"-wal", "-shm"}) folder.share(std::string(file_name) + ending);
}

void Database::configure() {
  sqlite3_busy_handler(connection_, wait_for_lock, nullptr);
  // The log's files are kept, with their modes, when the last member leaves.
  int keep = 1;
  sqlite3_file_control(connection_, "main", SQLITE_FCNTL_PERSIST_WAL, &keep);
  // With a write-ahead log, readers and the writer never wait for each other.
  const char* settings =
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
      "PRAGMA cache_size = -256; PRAGMA journal_size_limit = 8000000; PRAGMA user_version";
  // SQLite does not wait for the lock that turns the log on.
  int result = SQLITE_OK;
  const Instant end = std::chrono::steady_clock::now() + std::chrono::seconds(2);
  do {
    result = sqlite3_exec(connection_, settings, nullptr, nullptr, nullptr);
  } while (result == SQLITE_BUSY && std::chrono::steady_clock::now() < end &&
           wait_for_lock(nullptr, 0) != 0);
  check(result, connection_);
}

Database::~Database() {
  close();
}

void Database::close() {
  sqlite3_close(connection_);
}

Database::Transaction::Transaction(Database& database, Access access) : database_(database) {
  if (access == Access::Write) no_signals_.emplace();
  database_.script(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Database::Transaction::~Transaction() {
  if (sqlite3_get_autocommit(database_.connection_) == 0)
    sqlite3_exec(database_.connection_, "ROLLBACK", nullptr, nullptr, nullptr);
}

void Database::Transaction::commit() {
  database_.script("COMMIT");
}

Rows Database::query(const std::string& sql, Values values) {
  sqlite3_stmt* prepared = nullptr;
  check(sqlite3_prepare_v2(connection_, sql.c_str(), -1, &prepared, nullptr), connection_);
  Rows rows(connection_, {prepared, sqlite3_finalize});
  for (int at = 1; const Value& value : values)
    check(bind_value(prepared, at++, value), connection_);
  return rows;
}

void Database::script(const char* sql) {
  check(sqlite3_exec(connection_, sql, nullptr, nullptr, nullptr), connection_);
}

void Database::copy_to(const std::string& path) {
  run("VACUUM INTO ?", {path});
}

}  // namespace connect4::club

#endif
