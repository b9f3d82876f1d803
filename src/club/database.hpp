// SQLite, and all that the club knows of it. Every failure is a Refused.
#pragma once

#include <map>
#include <memory>
#include <variant>

#include "club/database_files.hpp"
#include "club/values.hpp"
#include "os/no_signals.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace connect4::club {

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
  Rows& operator>>(Duration& time) {
    time = Duration(take<std::int64_t>());
    return *this;
  }
  Rows& operator>>(Timestamp& time) {
    time = Timestamp(take<Duration>());
    return *this;
  }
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

  Rows(sqlite3* connection, Statement statement)
      : connection_(connection), statement_(std::move(statement)) {}
  bool at_null() const;

  sqlite3* connection_;
  Statement statement_;
  int column_ = 0;
};

class Database {
 public:
  static constexpr std::string_view file_name = DatabaseFiles::names[0];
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
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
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
  void copy_to(const std::string& path);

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
