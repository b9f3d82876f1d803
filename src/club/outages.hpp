// Gives players back the time in which they could not move: the club refused writes, or the wall
// clock jumped over it.
//
// The start of an outage cannot be kept in the database, which may be what is failing. It is the
// text of a symbolic link, which needs no lock and no room on the disk, until a write succeeds.
#pragma once

#include "club/club.hpp"

namespace connect4::club {

class Outages {
 public:
  /// `steady` is a clock that never jumps.
  Outages(Club& club, Calendar steady);

  /// Club::write, which first makes up for an outage, or else notes that there is one.
  void write(const std::function<void(Act&)>& change);
  /// Looks whether the wall clock has jumped, and says whether there is an outage to make up for.
  bool is_pending();

 private:
  std::string link_path() const { return club_.folder().path_of("outage"); }
  std::optional<Timestamp> start();
  void note(Timestamp start) const;

  Club& club_;
  Calendar steady_;
  Timestamp last_wall_;
  Timestamp last_steady_;
};

/// Gives every game back the time since `start`.
void make_up_for_outage(Act& act, Timestamp start);
/// The steady clock, as a calendar with no particular start.
Timestamp steady_time();

}  // namespace connect4::club
