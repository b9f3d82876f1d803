#include "club/remarks.hpp"

#include <algorithm>

#include "club/members.hpp"
#include "club/rows.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace connect4::club {
namespace {

/// A remark names its speaker by seat, so it follows its game when members are merged.
const std::string remarks_with_speakers =
    " FROM remarks r CROSS JOIN games g ON g.id = r.game"
    " CROSS JOIN members m ON m.id = iif(r.seat, g.two, g.one) WHERE ";

/// Those that member ?1 may read.
std::vector<Remark> remarks_where(Act& act, const std::string& condition, Values values) {
  const std::string sql =
      "SELECT r.id, r.game, m.id, m.name, r.words" + remarks_with_speakers + condition +
      " AND ?1 IN (g.one, g.two)"
      " AND m.id NOT IN (SELECT muted FROM mutes WHERE member = ?1) ORDER BY +r.id";
  std::vector<Remark> remarks;
  for (Rows rows = act.db.query(sql, values); rows.next();) {
    Remark& remark = remarks.emplace_back();
    rows >> remark.id >> remark.game >> remark.speaker >> remark.name >> remark.words;
    // The file is not ours alone.
    remark.name = text::printable(remark.name);
    remark.words = text::printable(remark.words);
  }
  return remarks;
}

void require_time_to_speak(Act& act, const ClubGame& game, model::Seat by) {
  if (act.db.first<int>("SELECT count(*)" + remarks_with_speakers +
                            "said > ?1 - ?2 AND said <= ?1 + ?2 AND m.id = ?3",
                        {act.now, Duration(remark_period), game.player(by).id}) >= remarks_at_once)
    throw Refused("you are saying too much too fast; wait a few seconds");
  if (act.db.first<int>("SELECT count(*) FROM remarks WHERE game = ? AND seat = ?",
                        {game.id, by}) >= most_remarks_a_game)
    throw Refused("you have said " + text::counted(most_remarks_a_game, "line") +
                  " in this game, which is the most");
}

}  // namespace

void add_remark(Act& act, const Person& speaker, GameId id, std::string_view words) {
  const ClubGame game = game_numbered(act, id);
  const std::optional<model::Seat> by = game.seat_of(speaker.id);
  if (!by) throw Refused("only a game's two players talk at its table");
  std::string line(text::trim(words));
  std::ranges::replace(line, '\t', ' ');
  const std::size_t length = text::decode(line).size();
  if (length == 0) throw Refused("there is nothing to say");
  if (length > longest_remark) {
    throw Refused("that is too long: " + std::to_string(length) + " characters, and the most is " +
                  std::to_string(longest_remark));
  }
  const Person& hearer = game.opponent_of(speaker.id);
  if (has_muted(act, speaker.id, hearer.id))
    throw Refused("you have muted " + hearer.name + "; unmute them to talk");
  if (has_muted(act, hearer.id, speaker.id))
    throw Refused(hearer.name + " is not taking messages from you");
  require_time_to_speak(act, game, *by);
  act.db.run("INSERT INTO remarks (game, seat, said, words) VALUES (?, ?, ?, ?)",
             {game.id, by, act.now, text::printable(line)});
  act.audience.members.insert({speaker.id, hearer.id});
}

std::vector<Remark> remarks_in(Act& act, MemberId reader, GameId game) {
  return remarks_where(act, "r.game = ?2", {reader, game});
}

std::vector<Remark> remarks_after(Act& act, MemberId reader, RemarkId last) {
  return remarks_where(act, "r.id > ?2 AND m.id != ?1", {reader, last});
}

std::vector<Remark> remarks_since(Act& act, MemberId reader, Timestamp time) {
  return remarks_where(act, "said > ?2 AND m.id != ?1", {reader, time});
}

RemarkId last_remark(Act& act) {
  return act.db.first<RemarkId>("SELECT max(id) FROM remarks").value_or(RemarkId{});
}

void set_muted(Act& act, const Person& by, MemberId other, bool muted) {
  const MemberId member = by.id;
  if (member == member_numbered(act, other).id) throw Refused("you cannot mute yourself");
  act.audience.members.insert({member, other});
  if (!muted)
    return act.db.run("DELETE FROM mutes WHERE member = ? AND muted = ?", {member, other});
  act.db.run("INSERT OR IGNORE INTO mutes (member, muted) VALUES (?, ?)", {member, other});
  act.db.run(
      "DELETE FROM challenges WHERE (sender = ?1 AND receiver = ?2) OR (sender = ?2 AND receiver = "
      "?1)",
      {member, other});
}

bool has_muted(Act& act, MemberId member, MemberId other) {
  return act.db.first<int>("SELECT 1 FROM mutes WHERE member = ? AND muted = ?", {member, other})
      .has_value();
}

}  // namespace connect4::club
