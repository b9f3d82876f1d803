// The player's place in the club, if there is one: the way in, and the way to its tables.
#pragma once

#include "club/visit.hpp"
#include "play/session.hpp"

namespace connect4::play {

using Notices = std::vector<club::Notice>;

/// What to continue: a game of the member's whose clock runs, or else the later of `saved` and one
/// in which they can play now.
std::optional<store::SavedGame> or_club_game(const Profile& profile,
                                             std::optional<store::SavedGame> saved);

/// All throw std::runtime_error to refuse.
class Clubhouse {
 public:
  explicit Clubhouse(Session& session);

  bool exists() const { return session_.profile.club.has_value(); }
  /// Null until the player has gone in.
  club::Visit* visit() { return visit_ ? &*visit_ : nullptr; }
  club::Visit& enter();
  /// Takes a name, or changes it. It is also the one that a friend sees.
  void rename(std::string_view name);
  /// How many games and challenges wait for the player.
  int waiting() const;

  /// Null unless the table has a game of the club's.
  const club::ClubGame* game_on_table() const;
  /// The game that has waited longest for the player, but for the one on the table; or null.
  const club::ClubGame* next_waiting() const;
  /// Whether any game waits for the player, that on the table included.
  bool has_move_to_make() const;
  /// Of the game on the table: whether resigning now would be an abort, and whether the win can
  /// be claimed now.
  bool may_abort() const;
  bool may_claim() const;
  /// The opponent in a game whose clock would run on if the player quit now, if there is one.
  std::optional<std::string> opponent_on_the_clock() const;

  /// What the settings ask for, with `days`.
  club::ChallengeTerms offer() const;
  void open(club::GameId game);
  /// Says whether a game has begun, which is then on the table.
  bool challenge(std::optional<club::MemberId> opponent);
  void rematch(club::GameId game);
  void accept(club::ChallengeId challenge) { open(enter().accept(challenge)); }
  /// Goes on with an unfinished game against the bot, or starts one.
  void play_bot();

  /// A kiosk may turn it off. Nothing is then said or shown.
  bool allows_talk() const { return exists() && session_.profile.club->allows_talk; }
  void say(club::GameId game, std::string_view words);
  std::vector<club::Remark> talk_in(club::GameId game);

  /// What happened while the player was away. Once it is taken, it is not given again.
  Notices missed() const { return visit_ ? current(visit_->missed()) : Notices(); }
  Notices take_missed() { return visit_ ? current(visit_->take_missed()) : Notices(); }
  /// Those that may be shown, and are still so.
  Notices current(Notices notices) const;
  void note_key() {
    if (visit_) visit_->note_attention();
  }
  /// While their link is down, a member counts as away.
  void note_link(bool is_up) {
    if (visit_) visit_->set_reachable(is_up);
  }
  /// Copies the player's finished games to their saved games, for History and the coach.
  void keep_results();

  /// Lets a member in unasked, so that notices reach them wherever they are. It throws only to end
  /// a kiosk's visit, whose key no longer has a right to the files that it has open.
  void update();
  int descriptor() const { return visit_ ? visit_->descriptor() : -1; }
  std::optional<Instant> deadline() const {
    if (!visit_) return arrival_;
    return visit_->has_notices() ? session_.now : visit_->deadline();
  }
  /// If the player `is_free` and has no game under way, one that has just begun for them opens.
  Notices take_notices(bool is_free);

  int days = club::usual_days;

 private:
  Session& session_;
  std::optional<Instant> arrival_;
  std::optional<club::Visit> visit_;
};

/// Whether the table has a game of the club's.
inline bool is_at_club_table(const Session& session) {
  return session.table() != nullptr && session.table()->match().lineup().member() != nullptr;
}

}  // namespace connect4::play
