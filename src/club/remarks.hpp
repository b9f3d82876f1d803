// Table talk: single lines between a game's two players, and muting.
#pragma once

#include "club/club.hpp"

namespace connect4::club {

/// In characters.
inline constexpr std::size_t longest_remark = 200;
/// For each member, over all their games.
inline constexpr int remarks_at_once = 5;
inline constexpr std::chrono::seconds remark_period{15};
/// For each player, so that one game cannot fill the disk.
inline constexpr int most_remarks_a_game = 250;

void add_remark(Act& act, const Person& speaker, GameId id, std::string_view words);
/// What `reader` may read of a game, oldest first: nothing for a watcher, and nothing muted.
std::vector<Remark> remarks_in(Act& act, MemberId reader, GameId game);
/// What opponents have said to a member after that remark, or after that time; oldest first.
std::vector<Remark> remarks_after(Act& act, MemberId reader, RemarkId last);
std::vector<Remark> remarks_since(Act& act, MemberId reader, Timestamp time);
/// The latest in the whole club; 0 if there is none.
RemarkId last_remark(Act& act);

/// Muting also drops the challenges between the two.
void set_muted(Act& act, const Person& by, MemberId other, bool muted);
bool has_muted(Act& act, MemberId member, MemberId other);

}  // namespace connect4::club
