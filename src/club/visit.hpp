// One stay in the club, by a member, a guest, or someone who has yet to choose a name.
// Any call but update() may throw Refused.
//
// What there is to see and do is in the headers of each subject. A visit runs any such function in
// a transaction, as in visit.read(member_named, "ann") or visit.act_in(game, resign).
#pragma once

#include <type_traits>

#include "club/acts.hpp"
#include "club/club.hpp"
#include "club/listings.hpp"

namespace connect4::club {

// Gives players back the time in which they could not move: the club refused writes, or the wall
// clock jumped over it.
//
// The start of an outage cannot be kept in the database, which may be what is failing. It is the
// text of a symbolic link, which needs no lock and no room on the disk, until a write succeeds.

class Outages {
 public:
  /// `steady` is a clock that never jumps.
  Outages(Club& club, Calendar steady);

  /// Club::write, which first makes up for an outage, or else notes that there is one.
  void write(const std::function<void(Act&)>& change);
  /// Looks whether the wall clock has jumped, and says whether there is an outage to make up for.
  bool is_pending() { return start().has_value(); }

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

// With no daemon, whoever is present does the club's housework: starting and stopping clocks,
// ending games that are out of time, and clearing up after guests.

struct Overdue {
  std::set<GameId> games;
  std::set<MemberId> guests;
  std::set<ChallengeId> answered;  ///< Declined, as their sender now knows.

  /// Those that touch one member's affairs.
  static Overdue in(Act& act, const Snapshot& snapshot);
  /// Adds those that the absent have left anywhere in the club.
  void add_leftovers(Act& act);

  bool empty() const { return games.empty() && guests.empty() && answered.empty(); }
  /// Checks each again, since somebody else may have been quicker.
  void run(Act& act) const;
};

class Visit {
 public:
  Visit(const Folder& folder, Identity identity, Calendar calendar = calendar_time,
        Calendar steady = steady_time);
  ~Visit();

  /// Without a name one can look and watch, but not play.
  bool has_name() const { return me_.id != MemberId{}; }
  const Person& me() const { return me_; }
  void choose_name(std::string_view name);
  bool came_with(const MemberKey& key) const { return key.credential == identity_.credential; }
  /// Whether the key has been taken from its member since the visit began.
  bool has_lost_key() const { return has_lost_key_; }
  void unlink(KeyId key);
  /// Becomes the member who made the code. It needs no name.
  void link(std::string_view code);

  /// Readable when update() has something to do. It also has at the deadline.
  int descriptor() const { return doorbell_->descriptor(); }
  Instant deadline() const { return doorbell_->deadline(); }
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

  /// Gives look(act, given...).
  template <class Look, class... Given>
  auto read(Look look, const Given&... given) {
    return club_.read([&](Act& now) { return look(now, given...); });
  }
  /// Gives look(act, member, given...).
  template <class Look, class... Given>
  auto read_own(Look look, const Given&... given) {
    return read(look, me_.id, given...);
  }
  /// Does change(act, member, given...), and gives its result.
  template <class Change, class... Given>
  auto act(Change change, const Given&... given) {
    using Result = std::invoke_result_t<Change, Act&, const Person&, const Given&...>;
    if constexpr (std::is_void_v<Result>) {
      act_as_member([&](Act& now, const Person& me) { change(now, me, given...); });
    } else {
      Result result{};
      act_as_member([&](Act& now, const Person& me) { result = change(now, me, given...); });
      return result;
    }
  }
  /// Does change(act, game, seat, given...) in one of the member's games, unless it is over.
  template <class Change, class... Given>
  void act_in(GameId id, Change change, const Given&... given) {
    act_in_game(id,
                [&](Act& now, ClubGame& game, model::Seat by) { change(now, game, by, given...); });
  }

  /// Gives a game at once if the other side is asking for the same. Neither that nor one that is
  /// accepted is news to the member.
  std::optional<GameId> challenge(std::optional<MemberId> opponent, const ChallengeTerms& offer);
  GameId accept(ChallengeId id);

 private:
  void act_as_member(const std::function<void(Act&, const Person&)>& change);
  void act_in_game(GameId id, const std::function<void(Act&, ClubGame&, model::Seat)>& change);
  void show_self();
  /// Shows who this is now, to all who may care, and catches up.
  void announce();
  void read_the_past();
  void leave(Act& act);
  /// Who this is now: the key may have been dropped, or the member merged, since the last look.
  Person acting_member(Act& act) const;
  Overdue look_around();
  void catch_up();
  Audience acquaintances() const;

  Club club_;
  Outages outages_;
  Identity identity_;
  Person me_;
  std::optional<KeyId> key_;
  bool has_lost_key_ = false;
  Focus focus_ = elsewhere;
  bool is_reachable_ = true;
  std::optional<Doorbell> doorbell_;
  Snapshot snapshot_;
  std::vector<Notice> notices_;
  std::vector<Notice> missed_;
  std::optional<Timestamp> attended_;
  std::vector<ClubGame> results_;
  std::uint64_t revision_ = 0;
  Instant rest_until_{};  ///< After chores have failed, as on a full disk.
};

}  // namespace connect4::club
