#include "club/database.hpp"

#ifdef CONNECT4_WITHOUT_SQLITE

namespace connect4::club {

void Database::require() {
  throw Refused(
      "the club needs SQLite, and this copy was built without it: install libsqlite3-dev, or run "
      "make play, and build again");
}

// No database can be opened, so nothing after the constructor is ever reached.
Database::Database(const Folder& folder) : files_(folder) {
  require();
}
Database::~Database() = default;
Database::Transaction::Transaction(Database& database, Access) : database_(database) {}
Database::Transaction::~Transaction() = default;
void Database::Transaction::commit() {
  database_.script("");
}
Rows Database::query(const std::string&, Values) {
  return Rows(nullptr);
}
void Database::script(const char*) {}
void Database::checkpoint() {
  log_pages_ = 0;
}
bool Rows::next() {
  return statement_ != nullptr;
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

#include <random>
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
    throw Unavailable(cause_of(result, connection));
}

/// Waits a moment for a lock, for two seconds in all. SQLite's own pauses grow to a tenth of a
/// second, which an opponent would notice; but a crowd that always tried each millisecond would
/// take the processor from the one that holds the lock.
int wait_for_lock(void* /*unused*/, int tries) {
  std::this_thread::sleep_for(Duration(tries < 5 ? 1 : 10));
  return tries < 200 ? 1 : 0;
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
  check(result, sqlite3_db_handle(statement_.get()));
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
  const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_.get(), column_));
  const auto size = static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column_++));
  text.assign(bytes != nullptr ? bytes : "", size);
  return *this;
}

void Database::require() {
  if (sqlite3_libversion_number() < 3'037'000) {
    throw Refused("the club needs SQLite 3.37 or later, and this machine has " +
                  std::string(sqlite3_libversion()));
  }
}

Database::Database(const Folder& folder) : files_(folder) {
  require();
  files_.prepare();
  try {
    const int result =
        sqlite3_open_v2(files_.path().c_str(), &connection_, SQLITE_OPEN_READWRITE, nullptr);
    check(result, connection_);
    configure();
  } catch (const Refused&) {
    close();
    throw;
  }
  files_.note_as_open();
}

void Database::configure() {
  sqlite3_busy_handler(connection_, wait_for_lock, nullptr);
  // The log's files are kept, with their modes, when the last member leaves.
  int keep = 1;
  sqlite3_file_control(connection_, "main", SQLITE_FCNTL_PERSIST_WAL, &keep);
  // The destructor allows it again, once it knows that the log belongs to the file.
  sqlite3_db_config(connection_, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
  // With a write-ahead log, readers and the writer never wait for each other.
  const char* settings =
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
      "PRAGMA foreign_keys = ON; PRAGMA cache_size = -256; PRAGMA journal_size_limit = 8000000;"
      "PRAGMA user_version";
  // SQLite does not wait for the lock that turns the log on.
  int result = SQLITE_OK;
  const Instant end = std::chrono::steady_clock::now() + std::chrono::seconds(2);
  do {
    result = sqlite3_exec(connection_, settings, nullptr, nullptr, nullptr);
  } while (result == SQLITE_BUSY && std::chrono::steady_clock::now() < end &&
           wait_for_lock(nullptr, 0) != 0);
  check(result, connection_);
  if (most_bytes) {
    const auto page = first<std::uintmax_t>("PRAGMA page_size").value_or(1);
    run("PRAGMA max_page_count = " + std::to_string(*most_bytes / page));
  }
  // A hook of our own also turns off SQLite's automatic checkpoints.
  const auto note_length = [](void* log_pages, sqlite3*, const char*, int pages) {
    *static_cast<int*>(log_pages) = pages;
    return SQLITE_OK;
  };
  sqlite3_wal_hook(connection_, note_length, &log_pages_);
}

// Before 3.51.3, a checkpoint in one process and a write in another can together lose a commit
// (SQLite's "WAL-reset bug"). So a checkpoint is made only while we hold the lock for writing,
// through a second connection, since the one that holds it may not. The only other checkpoint is
// at the last close, for which SQLite takes a lock that proves there is no other connection.
void Database::checkpoint() {
  sqlite3* second = nullptr;
  try {
    const Transaction lock(*this, Access::Write);
    if (sqlite3_open_v2(files_.path().c_str(), &second, SQLITE_OPEN_READWRITE, nullptr) ==
        SQLITE_OK) {
      sqlite3_exec(second, "PRAGMA fullfsync = ON; PRAGMA wal_checkpoint(PASSIVE)", nullptr,
                   nullptr, nullptr);
    }
    sqlite3_close(second);
    log_pages_ = 0;
    verify_header();
  } catch (const Refused&) {
    // The log holds everything, and only grows a little longer.
  }
}

void Database::verify_header() {
  const std::int64_t count = commits();
  // Through SQLite's descriptor: closing one of our own would drop its locks.
  sqlite3_file* file = nullptr;
  sqlite3_file_control(connection_, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
  DatabaseFiles::Header header{};
  file->pMethods->xRead(file, header.data(), static_cast<int>(header.size()), 0);
  files_.verify_header(header, count);
}

Database::~Database() {
  try {
    files_.verify_main();
    verify_header();
    sqlite3_db_config(connection_, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
  } catch (const Refused&) {
    // Copying our log into another database would damage it.
  }
  close();
}

void Database::close() {
  statements_.clear();
  sqlite3_close(connection_);
}

void Database::roll_back() {
  if (sqlite3_get_autocommit(connection_) == 0)
    sqlite3_exec(connection_, "ROLLBACK", nullptr, nullptr, nullptr);
}

Database::Transaction::Transaction(Database& database, Access access) : database_(database) {
  database_.files_.verify_all();
  if (access == Access::Write) no_signals_.emplace();
  database_.script(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
  try {
    database_.verify_header();
  } catch (const Refused&) {
    database_.roll_back();
    throw;
  }
}

Database::Transaction::~Transaction() {
  database_.roll_back();
}

void Database::Transaction::commit() {
  std::int64_t count = database_.commits();
  // It has 31 bits, so a billion commits fit after any start.
  if (count == 0) count = std::random_device()() % (1 << 30);
  database_.script(("PRAGMA application_id = " + std::to_string(count + 1) + "; COMMIT").c_str());
}

Rows Database::query(const std::string& sql, Values values) {
  // Preparing takes longer than running. A statement that is still being read is not shared.
  Rows::Statement& kept = statements_[sql];
  if (kept.use_count() != 1) {
    sqlite3_stmt* prepared = nullptr;
    check(sqlite3_prepare_v2(connection_, sql.c_str(), -1, &prepared, nullptr), connection_);
    kept.reset(prepared, sqlite3_finalize);
  }
  const auto put_back = [kept](sqlite3_stmt*) {
    sqlite3_reset(kept.get());
    sqlite3_clear_bindings(kept.get());
  };
  Rows rows({kept.get(), put_back});
  for (int at = 1; const Value& value : values)
    check(bind_value(kept.get(), at++, value), connection_);
  return rows;
}

void Database::script(const char* sql) {
  check(sqlite3_exec(connection_, sql, nullptr, nullptr, nullptr), connection_);
}

}  // namespace connect4::club

#endif
