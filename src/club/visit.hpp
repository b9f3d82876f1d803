// One stay in the club, by a member, a guest, or someone who has yet to choose a name.
// Any call but update() may throw Refused.
#pragma once

#include "club/alarm.hpp"
#include "club/keys.hpp"
#include "club/members.hpp"
#include "club/outages.hpp"
#include "club/tournament_rows.hpp"
#include "club/upkeep.hpp"

namespace connect4::club {

class Visit {
 public:
  Visit(Folder folder, Identity identity, Calendar calendar = calendar_time,
        Calendar steady = steady_time);
  Visit(const Visit&) = delete;
  Visit& operator=(const Visit&) = delete;
  ~Visit();

  /// Without a name one can look and watch, but not play.
  bool has_name() const { return me_.id != MemberId{}; }
  const Person& me() const { return me_; }
  void choose_name(std::string_view name);
  void rename(std::string_view name);
  std::vector<MemberKey> keys();
  bool came_with(const MemberKey& key) const { return key.credential == identity_.credential; }
  void unlink(KeyId key);
  std::string new_link_code();
  /// Becomes the member who made the code. It needs no name.
  void link(std::string_view code);

  /// Readable when update() has something to do. It also has at the deadline.
  int descriptor() const { return doorbell_->descriptor(); }
  Instant deadline() const { return alarm_.deadline(); }
  /// Catches up, if there is cause to.
  void update();
  bool has_notices() const { return !notices_.empty(); }
  std::vector<Notice> take_notices() { return std::exchange(notices_, {}); }
  /// What happened while the member was away. Until it is taken, it is kept for their next visit.
  const std::vector<Notice>& missed() const { return missed_; }
  std::vector<Notice> take_missed();
  /// The member has pressed a key, and so has seen the notices so far. Their link may die later.
  void note_attention() { attended_ = now(); }
  /// The member's games that have come to a result: the latest few at first, and then each new one.
  std::vector<ClubGame> take_results() { return std::exchange(results_, {}); }
  /// Grows whenever something in view may have changed.
  std::uint64_t revision() const { return revision_; }
  const Snapshot& snapshot() const { return snapshot_; }
  /// Besides the member's own affairs, changes to this will wake the session.
  void look_at(Focus focus);
  /// One who cannot be reached counts as away. A guest stays, since their leaving is for good.
  void set_reachable(bool is_reachable);
  Focus focus() const { return focus_; }

  Timestamp now() const { return club_.now(); }
  bool is_here(MemberId member) const { return club_.attendance().is_here(member); }
  bool has_open(MemberId member, GameId game) const {
    return club_.attendance().looking_at(game).contains(member);
  }
  Person find(std::string_view name);
  Lobby lobby();
  std::vector<LadderEntry> ladder();
  ClubGame game(GameId id);
  /// A member's unfinished games, and then their latest finished ones.
  std::vector<ClubGame> games_played_by(MemberId member, int most_finished);
  /// With `one` in seat one.
  model::Score head_to_head(MemberId one, MemberId two);

  /// These two give a game at once if the other side is asking for the same.
  std::optional<GameId> challenge(std::optional<MemberId> opponent, const ChallengeTerms& offer);
  std::optional<GameId> rematch(GameId id);
  GameId accept(ChallengeId id);
  /// Declines a challenge, or withdraws one's own.
  void drop(ChallengeId id);

  /// `seen` is the length of the game that the move was chosen in.
  void play(GameId id, int seen, Move move);
  void fill_setup(GameId id, int seen);
  void resign(GameId id);
  void abort(GameId id);
  void claim(GameId id);
  /// These two agree, if the other player has offered the same.
  void offer_draw(GameId id);
  void offer_adjournment(GameId id);
  void decline_offer(GameId id);

  void say(GameId id, std::string_view words);
  std::vector<Remark> talk_in(GameId id);
  void mute(MemberId other, bool muted);
  bool has_muted(MemberId other);

  /// Those that are open or under way, then so many of the finished; the newest first in each.
  std::vector<ClubTournament> tournaments(int most_finished);
  ClubTournament tournament(TournamentId id);
  TournamentId open_tournament(model::Format format, const ChallengeTerms& offer);
  void enter_tournament(TournamentId id);
  void start_tournament(TournamentId id);
  void leave_tournament(TournamentId id);

 private:
  void act_as_member(const std::function<void(Act&, const Person&)>& change);
  void act_in_game(GameId id, const std::function<void(Act&, ClubGame&, model::Seat)>& change);
  void take_turn(GameId id, int seen, const std::function<void(Game&, const ClubGame&)>& play);
  void show_self();
  void read_the_past();
  void leave(Act& act);
  void require_key() const;
  /// Who this is now: the key may have been dropped, or the member merged, since the last look.
  Person acting_member(Act& act) const;
  Overdue look_around();
  void catch_up();
  Audience acquaintances() const;

  Club club_;
  Outages outages_;
  Identity identity_;
  Person me_;
  Focus focus_ = elsewhere;
  bool is_reachable_ = true;
  std::optional<Doorbell> doorbell_;
  Alarm alarm_;
  Snapshot snapshot_;
  std::vector<Notice> notices_;
  std::vector<Notice> missed_;
  std::optional<Timestamp> attended_;
  std::vector<ClubGame> results_;
  std::uint64_t revision_ = 0;
  Instant rest_until_{};  ///< After chores have failed, as on a full disk.
};

}  // namespace connect4::club
