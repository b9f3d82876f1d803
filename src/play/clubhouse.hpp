// The player's place in the club, if there is one: the way in, and the way to its tables.
#pragma once

#include "club/session.hpp"
#include "play/room.hpp"

namespace connect4::play {

/// All but update() throw std::runtime_error to refuse.
class Clubhouse {
 public:
  explicit Clubhouse(Room& room);

  bool exists() const { return room_.profile.club.has_value(); }
  /// Null until the player has gone in.
  club::Session* session() { return session_ ? &*session_ : nullptr; }
  club::Session& enter();
  /// How many games and challenges wait for the player.
  int waiting() const;

  /// What the settings ask for, with `days`.
  club::Offer offer() const;
  void open(club::GameId game);
  /// These say whether a game has begun, which is then on the table.
  bool challenge(std::optional<club::MemberId> rival);
  bool rematch(club::GameId game);
  void accept(club::ChallengeId challenge) { open(enter().accept(challenge)); }
  /// Goes on with an unfinished game against the bot, or starts one.
  void play_bot();

  /// Lets a member in unasked, so that notices reach them wherever they are.
  void update();
  int descriptor() const { return session_ ? session_->descriptor() : -1; }
  std::optional<Instant> deadline() const {
    return session_ && session_->has_notices() ? room_.now : arrival_;
  }
  /// If the player `is_free` and has no game under way, one that has just begun for them opens.
  std::vector<club::Notice> take_notices(bool is_free);

  int days = 0;

 private:
  bool open_any(std::optional<club::GameId> game);

  Room& room_;
  std::optional<Instant> arrival_;
  std::optional<club::Session> session_;
};

/// Whether the table has a game of the club's.
inline bool is_at_club_table(const Room& room) {
  return room.table() != nullptr && room.table()->match().lineup().member() != nullptr;
}

}  // namespace connect4::play
