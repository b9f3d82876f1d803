// What members send each other: challenges, and table talk.

#include "club/acts.hpp"
#include "club/listings.hpp"
#include "text/text.hpp"

namespace connect4::club {
namespace {

void concern(Act& act, const Challenge& challenge) {
  act.audience.members.insert(challenge.from.id);
  if (challenge.to) {
    act.audience.members.insert(challenge.to->id);
  } else {
    act.audience.places.insert(in_lobby);
  }
}

/// 0 for anyone.
MemberId receiver_of(const Challenge& challenge) {
  return challenge.to ? challenge.to->id : MemberId{};
}

/// A guest who has gone will not be back.
bool is_stranded(const Act& act, const Challenge& challenge) {
  return challenge.from.guest && !act.attendance.is_here(challenge.from.id);
}

bool are_estranged(Act& act, MemberId one, MemberId two) {
  return has_muted(act, one, two) || has_muted(act, two, one);
}

Challenge standing_challenge(Act& act, ChallengeId id) {
  const std::vector<Challenge> found = challenges_where(
      act.db, "c.id = ? AND made > ? AND NOT declined", {id, act.now - challenge_life});
  if (found.empty() || is_stranded(act, found.front()))
    throw Refused("that challenge is no longer open");
  return found.front();
}

bool has_room(Act& act, const Person& member) {
  return std::ssize(games_of(act.db, member.id)) < most_games;
}

void require_room(Act& act, const Person& member) {
  if (!has_room(act, member))
    throw Refused("you have " + text::counted(most_games, "game") + " already; finish one first");
}

/// The same offer as the other side would make it: with odds, the clocks change seats.
ChallengeTerms mirrored(ChallengeTerms offer) {
  if (offer.terms.clock) std::swap((*offer.terms.clock)[0], (*offer.terms.clock)[1]);
  return offer;
}

bool answers(Act& act, const Challenge& ours, const Challenge& theirs) {
  if (theirs.from.id == ours.from.id || theirs.declined) return false;
  if (ours.to && ours.to->id != theirs.from.id) return false;
  if (ours.rematch_of) return ours.rematch_of == theirs.rematch_of;
  // Whoever seeks wants a game now. Those who are away can still be accepted by choice.
  return mirrored(theirs.offer) == ours.offer &&
         (ours.to || act.attendance.is_here(theirs.from.id)) && has_room(act, theirs.from);
}

/// For each player, so that one game cannot fill the disk.
constexpr int most_remarks_a_game = 250;

/// A remark names its speaker by seat, so it follows its game when members are merged.
const std::string remarks_with_speakers =
    " FROM remarks r CROSS JOIN games g ON g.id = r.game"
    " CROSS JOIN members m ON m.id = iif(r.seat, g.two, g.one) WHERE ";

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

std::vector<Challenge> challenges_of(Act& act, MemberId member) {
  return challenges_where(
      act.db, "(sender = ?1 OR (receiver = ?1 AND NOT declined)) AND made > ?2 ORDER BY c.id",
      {member, act.now - challenge_life});
}

std::vector<Challenge> open_challenges(Act& act, MemberId viewer) {
  std::vector<Challenge> challenges =
      challenges_where(act.db, "receiver IS NULL AND sender != ? AND made > ? ORDER BY c.id",
                       {viewer, act.now - challenge_life});
  std::erase_if(challenges, [&](const Challenge& each) {
    return is_stranded(act, each) || are_estranged(act, each.from.id, viewer);
  });
  return challenges;
}

std::optional<GameId> make_challenge(Act& act, const Challenge& challenge) {
  const Person& sender = challenge.from;
  const MemberId receiver = receiver_of(challenge);
  if (receiver == sender.id) throw Refused("you cannot challenge yourself");
  if (has_muted(act, receiver, sender.id))
    throw Refused(challenge.to->name + " is not taking challenges from you");
  if (has_muted(act, sender.id, receiver))
    throw Refused("you have muted " + challenge.to->name + "; unmute them to challenge them");
  if (challenge.offer.days < 0 || challenge.offer.days > most_days)
    throw Refused("a move may take at most " + text::counted(most_days, "day"));
  if (challenge.offer.terms.fair_opening) act.openings.get({challenge.offer.rules, act.seed});
  require_room(act, sender);
  const std::vector<Challenge> own = challenges_of(act, sender.id);
  for (const std::vector<Challenge>& some : {own, open_challenges(act, sender.id)}) {
    for (const Challenge& theirs : some) {
      if (answers(act, challenge, theirs)) return accept_challenge(act, sender, theirs.id);
    }
  }
  int standing = 0;
  for (const Challenge& other : own) {
    if (other.from.id != sender.id || other.declined) continue;
    if (other.offer == challenge.offer && receiver_of(other) == receiver)
      throw Refused("you have made that challenge already");
    ++standing;
  }
  if (standing >= most_challenges)
    throw Refused("you have " + text::counted(standing, "challenge") + " open; withdraw one first");
  act.db.run("DELETE FROM challenges WHERE made <= ?", {act.now - challenge_life});
  act.db.run(
      "INSERT INTO challenges (sender, receiver, offer, rematch_of, made, rated) "
      "VALUES (?, nullif(?, 0), ?, ?, ?, ?)",
      {sender.id, receiver, number_of(act.db, challenge.offer), challenge.rematch_of, act.now,
       challenge.offer.rated});
  concern(act, challenge);
  return std::nullopt;
}

std::optional<GameId> ask_for_rematch(Act& act, const Person& member, GameId id) {
  const ClubGame game = game_numbered(act, id);
  if (!game.seat_of(member.id)) throw Refused("you are only watching");
  if (!game.is_over()) throw Refused("the game is not over");
  if (game.next) return game.next;
  const Person opponent = member_numbered(act, game.opponent_of(member.id).id);
  return make_challenge(act,
                        {.from = member, .to = opponent, .offer = game.offer, .rematch_of = id});
}

GameId accept_challenge(Act& act, const Person& member, ChallengeId id) {
  const Challenge challenge = standing_challenge(act, id);
  if (challenge.from.id == member.id) throw Refused("that challenge is your own");
  if ((challenge.to && challenge.to->id != member.id) ||
      are_estranged(act, challenge.from.id, member.id))
    throw Refused("that challenge is not for you");
  require_room(act, member);
  if (!has_room(act, challenge.from))
    throw Refused(challenge.from.name + " has too many games to start another");
  act.db.run("DELETE FROM challenges WHERE id = ?", {id});
  concern(act, challenge);
  if (!challenge.rematch_of) return start_game(act, {challenge.from, member}, challenge.offer);
  ClubGame previous = game_numbered(act, *challenge.rematch_of);
  return previous.next ? *previous.next : start_next(act, previous);
}

void drop_challenge(Act& act, const Person& member, ChallengeId id) {
  const Challenge challenge = standing_challenge(act, id);
  if (challenge.from.id == member.id) {
    act.db.run("DELETE FROM challenges WHERE id = ?", {id});
  } else if (challenge.to && challenge.to->id == member.id) {
    act.db.run("UPDATE challenges SET declined = 1 WHERE id = ?", {id});
  } else {
    throw Refused("that challenge is open to everyone, so it needs no answer");
  }
  concern(act, challenge);
}

std::string checked_remark(std::string_view words) {
  const std::string line = text::replaced(text::trim(words), "\t", " ");
  const std::size_t length = text::decode(line).size();
  if (length == 0) throw Refused("there is nothing to say");
  if (length > longest_remark) {
    throw Refused("that is too long: " + std::to_string(length) + " characters, and the most is " +
                  std::to_string(longest_remark));
  }
  return text::printable(line);
}

void add_remark(Act& act, const Person& speaker, GameId id, std::string_view words) {
  const ClubGame game = game_numbered(act, id);
  const std::optional<model::Seat> by = game.seat_of(speaker.id);
  if (!by) throw Refused("only a game's two players talk at its table");
  const std::string line = checked_remark(words);
  const Person& hearer = game.opponent_of(speaker.id);
  if (has_muted(act, speaker.id, hearer.id))
    throw Refused("you have muted " + hearer.name + "; unmute them to talk");
  if (has_muted(act, hearer.id, speaker.id))
    throw Refused(hearer.name + " is not taking messages from you");
  require_time_to_speak(act, game, *by);
  act.db.run("INSERT INTO remarks (game, seat, said, words) VALUES (?, ?, ?, ?)",
             {game.id, by, act.now, line});
  act.audience.members.insert({speaker.id, hearer.id});
}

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

std::vector<Remark> remarks_in(Act& act, MemberId reader, GameId game) {
  return remarks_where(act, "r.game = ?2", {reader, game});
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
