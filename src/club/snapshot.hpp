// All that concerns one member at one moment. Notices are the differences between two of these,
// so the pipe only wakes the reader, and a wake-up that is missed or doubled does no harm.
#pragma once

#include "club/club.hpp"

namespace connect4::club {

struct Snapshot {
  std::vector<ClubGame> games;  ///< The unfinished, and those that have only just ended.
  std::vector<Challenge> challenges;
  std::optional<ClubGame> in_view;
  std::vector<TournamentId> tournaments;  ///< The unfinished ones that the member has entered.
  std::vector<Notice> tournaments_won;    ///< Of those that have only just ended.
  std::vector<std::string> watchers;      ///< Of the game in view; "" for those without a name.
  std::vector<Remark> heard;              ///< Said to the member since the snapshot before.
  std::optional<RemarkId> last_remark;

  /// Reads them anew.
  Snapshot next(Act& act, MemberId member, Focus focus) const;
  std::vector<Notice> notices_since(const Snapshot& before, MemberId member) const;
  /// When somebody's time next runs out, or this member should next write a clock down.
  std::optional<Timestamp> due(MemberId member) const;
};

/// What has happened to a member that they are not known to have seen: results first.
std::vector<Notice> missed_by(Act& act, MemberId member);
/// The member has seen all that happened up to that time.
void mark_told(Act& act, MemberId member, Timestamp time);

}  // namespace connect4::club
