// An open club: its folder, its database, and those who are present.
#pragma once

#include <functional>
#include <set>

#include "club/database.hpp"
#include "club/values.hpp"

namespace connect4::club {

// Who is in the club, and how to wake them.
//
// Each session reads a named pipe of its own, called here/MEMBER.FOCUS.RANDOM. A pipe with a reader
// is a member who is present, so a kill needs no tidying and a full disk hides nobody.

/// What a session is looking at: a game, or one of these two.
using Focus = GameId;
inline constexpr Focus elsewhere{0};
inline constexpr Focus in_lobby{-1};

/// Whom an act concerns.
struct Audience {
  std::set<MemberId> members;
  std::set<Focus> places;
};

class Attendance {
 public:
  static constexpr std::string_view folder_name = "here";

  explicit Attendance(Folder folder) : folder_(std::move(folder)) {}

  void make_folder() const { folder_.make(folder_name, S_IFDIR); }

  /// What each of a member's sessions is looking at; nothing if they are away.
  std::vector<Focus> whereabouts(MemberId member) const;
  bool is_here(MemberId member) const { return !whereabouts(member).empty(); }
  /// In these two, those without a name are there as one member, 0.
  std::set<MemberId> everyone() const { return looking_at(std::nullopt); }
  std::set<MemberId> looking_at(std::optional<Focus> focus) const;

  void wake(const Audience& audience) const;

 private:
  struct Entry {
    std::string path;
    MemberId member;
    Focus focus;
  };

  /// Names without `part` are passed over unread, which in a crowd saves most of the work.
  std::vector<Entry> entries(const std::string& part = {}) const;

  Folder folder_;
};

/// Says when a session must read the club again: its pipe has been written to, or a time has come.
class Doorbell {
 public:
  explicit Doorbell(const Folder& folder) : folder_(folder) { make_pipe(); }
  ~Doorbell();

  int descriptor() const { return pipe_.get(); }
  /// Lets the others know who this is, and what they are looking at.
  void show(MemberId member, Focus focus);
  /// When it rings, if nothing is written to the pipe before.
  Instant deadline() const { return *earliest({due_, lobby_due_}); }
  /// Says whether it has rung. The caller then reads the club, and sets it again.
  bool take();
  /// Has it ring after this long, or within a few seconds if that is sooner.
  void set(Duration delay);
  /// Makes the pipe again if it has been removed, and says whether it had. Call show() then.
  bool mend();

 private:
  void make_pipe();

  const Folder& folder_;
  std::string token_;
  std::string name_;
  os::Descriptor pipe_;
  Instant due_{};
  Instant lobby_seen_{};
  std::optional<Instant> lobby_due_;
};

/// 0 before there are tables. Refuses a later version than this program's, so each
/// transaction asks: a later program may upgrade the club at any time.
std::size_t schema_version(Database& database);
/// Makes the tables, or brings them up to date in one transaction. After a refusal the database
/// must be closed.
void settle_schema(Database& database, const Folder& folder);

/// The fair openings that an act asks for. Drawing one may take a search, which must not hold the
/// lock: so the act is given up, the opening drawn, and the act begun again.
class Openings {
 public:
  struct Wanted {
    Rules rules;
    std::uint64_t seed;

    friend bool operator==(const Wanted&, const Wanted&) = default;
  };

  /// Throws Wanted unless it has been drawn. Refuses rules that have none.
  Game get(const Wanted& wanted) const;
  void draw(const Wanted& wanted) {
    drawn_.emplace_back(wanted, fair_opening(wanted.rules, wanted.seed));
  }

 private:
  std::vector<std::pair<Wanted, std::optional<Game>>> drawn_;
};

/// One transaction, and whom to wake when it is done.
struct Act {
  Database& db;
  const Attendance& attendance;
  Timestamp now;
  std::uint64_t seed = 0;  ///< For a match that it starts.
  Openings openings;
  Audience audience;
};

using Calendar = std::function<Timestamp()>;

class Club {
 public:
  /// Starts a club if the folder has never had one. Throws Refused, as does all that follows.
  explicit Club(const Folder& folder, Calendar calendar = calendar_time);

  const Folder& folder() const { return folder_; }
  const Attendance& attendance() const { return attendance_; }
  Timestamp now() const { return calendar_(); }

  /// Lets `look` see the club as it is at one moment. It waits for no writer.
  template <class Look>
  auto read(Look look) {
    const Database::Transaction transaction(database_, Database::Access::Read);
    schema_version(database_);
    Act act{database_, attendance_, now()};
    return look(act);
  }

  /// Makes all of the change or none of it, and wakes those concerned. It may call `change` again.
  void write(const std::function<void(Act&)>& change);

 private:
  Folder folder_;
  Calendar calendar_;
  Database database_;
  Attendance attendance_;
};

}  // namespace connect4::club
