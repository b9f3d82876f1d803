// An open club: its folder, its database, and those who are present.
#pragma once

#include <functional>

#include "club/attendance.hpp"
#include "club/database.hpp"
#include "club/schema.hpp"

namespace connect4::club {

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
  void draw(const Wanted& wanted);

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
  explicit Club(Folder folder, Calendar calendar = calendar_time);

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
