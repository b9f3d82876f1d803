#include "club/visit.hpp"

#include <algorithm>
#include <thread>

#include "club/acts.hpp"

namespace connect4::club {
namespace {

/// For what can wait, as on a full disk. Says whether it was done.
bool attempt(const auto& work) try {
  work();
  return true;
} catch (const std::runtime_error&) {
  return false;
}

}  // namespace

Visit::Visit(const Folder& folder, Identity identity, Calendar calendar, Calendar steady)
    : club_(folder, std::move(calendar)),
      outages_(club_, std::move(steady)),
      identity_(std::move(identity)),
      doorbell_(club_.folder()) {
  // Before the member shows as present, so that a clock left running by a kill is not charged.
  const Overdue overdue = club_.read([this](Act& act) {
    me_ = member_with(act, identity_).value_or(Person{});
    snapshot_ = snapshot_.next(act, me_.id, focus_);
    Overdue found = Overdue::in(act, snapshot_);
    found.add_leftovers(act);
    found.answered.clear();
    return found;
  });
  if (!overdue.empty()) attempt([&] { outages_.write([&](Act& act) { overdue.run(act); }); });
  read_the_past();
  if (identity_.credential.empty()) {
    outages_.write([this](Act& act) {
      me_ = enrol_guest(act);
      show_self();
    });
  } else if (!has_name() && !identity_.usual_name.empty()) {
    attempt([this] { choose_name(identity_.usual_name); });
  } else if (has_name()) {
    attempt([this] { outages_.write([this](Act& act) { note_seen(act, me_.id); }); });
  }
  announce();
}

void Visit::read_the_past() {
  constexpr int most_results = 50;
  club_.read([this](Act& act) {
    snapshot_ = Snapshot().next(act, me_.id, focus_);
    missed_ = missed_by(act, me_.id);
    results_ = finished_games(act, me_.id, most_results);
  });
}

std::vector<Notice> Visit::take_missed() {
  if (missed_.empty()) return {};
  note_attention();
  attempt([this] { outages_.write([this](Act& act) { mark_told(act, me_.id, *attended_); }); });
  return std::exchange(missed_, {});
}

Visit::~Visit() {
  doorbell_.reset();
  if (has_name()) attempt([this] { outages_.write([this](Act& act) { leave(act); }); });
  club_.attendance().wake(acquaintances());
}

void Visit::leave(Act& act) {
  if (me_.guest) return remove_member(act, me_);
  note_seen(act, me_.id);
  if (attended_ && missed_.empty()) mark_told(act, me_.id, *attended_);
  for (const ClubGame& each : games_of(act.db, me_.id)) {
    // Anew, since the end of one game changes the ratings in the next.
    ClubGame game = game_numbered(act, each.id);
    tend_on_leaving(act, game);
  }
}

Audience Visit::acquaintances() const {
  Audience audience{.places = {in_lobby}};
  for (const ClubGame& game : snapshot_.games) audience.places.insert(game.id);
  if (snapshot_.in_view) audience.places.insert(focus_);
  return audience;
}

void Visit::choose_name(std::string_view name) {
  if (me_.guest) throw Refused("a name of your own needs an SSH key");
  if (has_name()) throw Refused("you have a name already");
  Person member;
  outages_.write([&](Act& act) { member = enrol(act, identity_, name); });
  me_ = member;
  announce();
}

void Visit::update() {
  if (doorbell_->take()) catch_up();
}

Overdue Visit::look_around() {
  return club_.read([this](Act& act) {
    // The administrator may have renamed or removed the member.
    const MemberId was = me_.id;
    if (!me_.guest) me_ = member_with(act, identity_).value_or(Person{});
    const auto key =
        act.db.first<KeyId>("SELECT id FROM keys WHERE identity = ?", {identity_.credential});
    if (key_ && key != key_) has_lost_key_ = true;
    key_ = key;
    if (me_.id != was) {
      // After a link or a merge, the games that come with it are not news.
      snapshot_ = Snapshot().next(act, me_.id, focus_);
      show_self();
    }
    Snapshot latest = snapshot_.next(act, me_.id, focus_);
    for (const Notice& notice : latest.notices_since(snapshot_, me_.id)) notices_.push_back(notice);
    for (const ClubGame& game : latest.games) {
      if (game.is_over() && !game.is_aborted()) results_.push_back(game);
    }
    snapshot_ = std::move(latest);
    return Overdue::in(act, snapshot_);
  });
}

void Visit::catch_up() {
  constexpr Duration retry{5000};
  const Instant start = std::chrono::steady_clock::now();
  const bool is_done = attempt([&] {
    const Overdue overdue = look_around();
    if (doorbell_->mend()) {
      show_self();
      // The others' pipes have gone too, and they must not count as away before they notice.
      rest_until_ = start + retry;
    }
    if ((!outages_.is_pending() && overdue.empty()) || start < rest_until_) return;
    outages_.write([&](Act& act) { overdue.run(act); });
    look_around();
  });
  if (!is_done) rest_until_ = start + retry;
  ++revision_;
  doorbell_->set(start < rest_until_ ? retry
                                     : std::max(snapshot_.due(me_.id) - now(), Duration(1)));
}

void Visit::show_self() {
  is_reachable_ ? doorbell_->show(me_.id, focus_) : doorbell_->show(MemberId{}, elsewhere);
}

void Visit::announce() {
  show_self();
  club_.attendance().wake(acquaintances());
  catch_up();
}

void Visit::set_reachable(bool is_reachable) {
  if (me_.guest || std::exchange(is_reachable_, is_reachable) == is_reachable) return;
  announce();
}

void Visit::look_at(Focus focus) {
  if (focus == focus_) return;
  // The players of a game see who is watching it.
  Audience players;
  const auto add_players = [&] {
    if (!snapshot_.in_view || snapshot_.in_view->seat_of(me_.id)) return;
    for (const Person& player : snapshot_.in_view->players) players.members.insert(player.id);
  };
  add_players();
  focus_ = focus;
  show_self();
  catch_up();
  add_players();
  if (!players.members.empty()) club_.attendance().wake(players);
}

Person Visit::acting_member(Act& act) const {
  if (const std::optional<Person> member = member_with(act, identity_)) return *member;
  Person member = member_numbered(act, me_.id);
  if (!member.guest) throw Refused("this key is no longer " + member.name + "'s");
  return member;
}

void Visit::act_as_member(const std::function<void(Act&, const Person&)>& change) {
  outages_.write([&](Act& act) {
    change(act, acting_member(act));
    if (missed_.empty()) mark_told(act, me_.id, act.now);
  });
  // The act has rung this session's own bell too.
  update();
}

void Visit::act_in_game(GameId id,
                        const std::function<void(Act&, ClubGame&, model::Seat)>& change) {
  const bool was_over = act([&](Act& now, const Person& me) {
    ClubGame game = game_numbered(now, id);
    const std::optional<model::Seat> seat = game.seat_of(me.id);
    if (!seat) throw Refused("you are only watching");
    tend(now, game);
    if (game.is_over()) return true;
    change(now, game, *seat);
    return false;
  });
  // Only now, so that a loss on time is kept.
  if (was_over) throw Refused("the game is over");
}

std::optional<GameId> Visit::challenge(std::optional<MemberId> opponent,
                                       const ChallengeTerms& offer) {
  const std::optional<GameId> started = act([&](Act& now, const Person& me) {
    const auto to = opponent ? std::optional(member_numbered(now, *opponent)) : std::nullopt;
    return make_challenge(now, {.from = me, .to = to, .offer = offer});
  });
  std::erase_if(notices_, [&](const Notice& notice) { return notice.game == started; });
  return started;
}

GameId Visit::accept(ChallengeId id) {
  const GameId started = act(accept_challenge, id);
  std::erase_if(notices_, [&](const Notice& notice) { return notice.game == started; });
  return started;
}

void Visit::unlink(KeyId key) {
  if (me_.guest) refuse_without_key();
  act([&](Act& now, const Person& me) { drop_key(now, me.id, key, identity_.credential); });
}

void Visit::link(std::string_view code) {
  if (me_.guest) refuse_without_key();
  std::optional<MemberId> member;
  outages_.write([&](Act& act) {
    member = spend_link_code(act, code);
    if (member) link_key(act, member_numbered(act, *member), identity_);
  });
  if (!member) {
    // At four guesses a second, one of 10^17 codes is not found in its ten minutes.
    std::this_thread::sleep_for(Duration(250));
    throw Refused("that code is wrong, used or too old; ask for a new one from your other key");
  }
  catch_up();
  club_.attendance().wake(acquaintances());
}

}  // namespace connect4::club
