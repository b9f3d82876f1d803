// Clocks, leaving, outages and what counts.
#include <sys/resource.h>

#include <csignal>
#include <filesystem>

#include "club/acts.hpp"
#include "club/premises.hpp"

using namespace connect4;
using namespace testing;
using namespace std::chrono_literals;

namespace {

using Times = std::array<Duration, 2>;

struct AtTheBoard : Premises {
  Member ann = enter("ann");
  Member bob = enter("bob");
  std::vector<Member> killed;
  club::GameId id{};

  void sit_down(model::TimeControl control, std::string_view columns) {
    id = start(ann, bob, {.terms = {.clock = {{control, control}}}});
    ann->look_at(id);
    bob->look_at(id);
    play(ann, bob, id, columns);
  }

  /// As the others see a kill: the pipe is gone, and nothing was written.
  void kill(Member& member) {
    const std::string prefix = std::to_string(static_cast<int>(member->me().id)) + ".";
    for (const std::string& name : os::list_folder(home.path() + "/here")) {
      if (name.starts_with(prefix)) std::filesystem::remove(home.path() + "/here/" + name);
    }
    killed.push_back(std::move(member));
  }

  club::ClubGame game() { return (ann ? ann : bob)->read(club::game_numbered, id); }
  Times clocks() { return game().record({}, today).time_left; }
  bool is_sound() { return open().read(club::audit).empty(); }
};

template <class Work>
void on_a_full_disk(Work work) {
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit full{0, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &full);
  bool is_refused = false;
  try {
    work();
  } catch (const club::Unavailable&) {
    is_refused = true;
  }
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  CHECK(is_refused);
}

}  // namespace

TEST_CASE_FIXTURE(AtTheBoard,
                  "club: the clock starts after the first move, and a late move loses") {
  sit_down({20s, 2s}, "");
  today += 1h;
  play(ann, bob, id, "4");
  pass(10s, ann);
  CHECK(clocks() == Times{20s, 10s});
  play(ann, bob, id, "4");
  pass(19s, bob);
  today += 1s;
  CHECK_REFUSED(ann->act_in(id, club::play_move, 2, drop(3)), "is over");
  CHECK(clocks() == Times{0s, 12s});
  CHECK(game().ending == Ending::OutOfTime);
  CHECK(game().winner() == model::Seat::Two);
}

TEST_CASE_FIXTURE(AtTheBoard, "club: a player's deadline comes when a flag falls") {
  sit_down({100ms}, "44");
  today += 100ms;
  while (!ann->snapshot().in_view->is_over() && is_rung(ann, 60'000)) ann->update();
  CHECK(game().ending == Ending::OutOfTime);
}

TEST_CASE_FIXTURE(AtTheBoard, "club: the clock of a player who quits or is killed runs on") {
  sit_down({10s}, "444");
  SUBCASE("quits") {
    bob.reset();
  }
  SUBCASE("has a dead link") {
    bob->set_reachable(false);
    CHECK_FALSE(ann->is_here(bob->me().id));
  }
  SUBCASE("is killed") {
    kill(bob);
  }
  pass(6s, ann);
  CHECK(clocks() == Times{10s, 4s});
  pass(4s, ann);
  CHECK(game().ending == Ending::OutOfTime);
  CHECK(game().rating_change[0] > 0);
}

TEST_CASE_FIXTURE(AtTheBoard, "club: the win can be claimed a minute after the other has left") {
  sit_down({10min}, "44");
  CHECK_REFUSED(ann->act_in(id, club::claim_win), "bob is still here");
  bob.reset();
  pass(30s, ann);
  enter("bob");
  pass(59s, ann);
  CHECK_REFUSED(ann->act_in(id, club::claim_win), "bob has 1 second to come back");
  pass(1s, ann);
  ann->act_in(id, club::claim_win);
  CHECK(game().winner() == model::Seat::One);
  CHECK(game().rating_change[1] < 0);
  CHECK(is_sound());
}

TEST_CASE_FIXTURE(AtTheBoard,
                  "club: with both gone the clocks stop, and a kill gives back little") {
  sit_down({60s}, "444");
  pass(10s, ann);
  Duration left = 50s;
  SUBCASE("both quit") {
    bob.reset();
    ann.reset();
  }
  SUBCASE("both are killed") {
    kill(bob);
    kill(ann);
    left = 51s;
  }
  today += 5h;
  ann = enter("ann");
  ann->look_at(id);
  pass(6s, ann);
  CHECK_REFUSED(ann->act_in(id, club::claim_win), "only while the clock runs");
  bob = enter("bob");
  pass(6s, ann);
  CHECK(clocks() == Times{60s, left});
  bob->look_at(id);
  pass(6s, ann);
  CHECK(clocks() == Times{60s, left - 6s});
}

TEST_CASE_FIXTURE(AtTheBoard, "club: with both links dead the clocks stop, until both are back") {
  sit_down({10s}, "44");
  ann->set_reachable(false);
  bob->set_reachable(false);
  pass(12s, ann);
  ann->set_reachable(true);
  bob->set_reachable(true);
  pass(3s, ann);
  CHECK(clocks() == Times{7s, 10s});
}

TEST_CASE_FIXTURE(AtTheBoard, "club: an adjourned game waits until both open it again") {
  sit_down({60s}, "44");
  ann->act_in(id, club::offer_adjournment);
  bob->act_in(id, club::decline_offer);
  ann->act_in(id, club::offer_adjournment);
  pass(4s, ann);
  bob->act_in(id, club::offer_adjournment);
  pass(6s, ann);
  CHECK_REFUSED(ann->act_in(id, club::offer_adjournment), "nothing to adjourn");
  bob.reset();
  pass(6s, ann);
  CHECK_REFUSED(ann->act_in(id, club::claim_win), "only while the clock runs");
  CHECK(clocks() == Times{56s, 60s});
  bob = enter("bob");
  bob->look_at(id);
  pass(6s, ann);
  CHECK(clocks() == Times{56s, 60s});
  ann->look_at(club::elsewhere);
  pass(2s, ann);
  ann->look_at(id);
  pass(6s, ann);
  CHECK(clocks() == Times{50s, 60s});
  CHECK(is_sound());
}

TEST_CASE_FIXTURE(AtTheBoard, "club: one player's move does not end an adjournment") {
  sit_down({60s}, "44");
  ann->act_in(id, club::offer_adjournment);
  bob->act_in(id, club::offer_adjournment);
  ann->act_in(id, club::play_move, 2, drop(0));
  pass(6s, ann);
  CHECK(clocks() == Times{60s, 60s});
  bob->act_in(id, club::play_move, 3, drop(0));
  pass(6s, bob);
  CHECK(clocks() == Times{54s, 60s});
  CHECK(is_sound());
}

TEST_CASE_FIXTURE(AtTheBoard, "club: a jump of the wall clock costs no time and no days") {
  const club::GameId slow = start(bob, enter("cat"), {.days = 2});
  play(bob, enter("cat"), slow, "44");
  sit_down({10s}, "44");
  for (const Duration jump : {Duration(5s), Duration(-1h), Duration(240h)}) {
    today += jump;
    jumped += jump;
    pass(0s, ann);
    pass(0s, bob);
    CHECK(clocks() == Times{10s, 10s});
  }
  CHECK(bob->read(club::game_numbered, slow).last_day() > today + 47h);
  pass(3s, ann);
  CHECK(clocks() == Times{7s, 10s});
  today += 49h;
  pass(0s, bob);
  CHECK(bob->read(club::game_numbered, slow).ending == Ending::Forfeit);
}

TEST_CASE_FIXTURE(AtTheBoard, "club: time in which writes were refused is given back") {
  SUBCASE("on the clock") {
    sit_down({2s}, "44");
    on_a_full_disk([&] { ann->act_in(id, club::play_move, 2, drop(0)); });
    today += 2500ms;
  }
  SUBCASE("in days, though the player has gone") {
    id = start(ann, bob, {.days = 1});
    play(ann, bob, id, "44");
    today += 23h;
    on_a_full_disk([&] {
      const Member leaving = std::move(ann);
      leaving->act_in(id, club::play_move, 2, drop(0));
    });
    today += 48h;
    enter("cat");
    today += 23h;
    ann = enter("ann");
  }
  ann->act_in(id, club::play_move, 2, drop(0));
  CHECK_FALSE(game().is_over());
  CHECK_FALSE(std::filesystem::is_symlink(home.path() + "/outage"));
}

TEST_CASE_FIXTURE(AtTheBoard, "club: until both have moved, a game ends without a result") {
  const model::TimeControl control{3s};
  id = start(ann, bob, {.terms = {.clock = {{control, control}}, .best_of = 3}, .days = 1});
  play(ann, bob, id, "4");
  SUBCASE("by an abort") {
    ann->act_in(id, club::abort_game);
  }
  SUBCASE("by resigning") {
    bob->act_in(id, club::resign);
  }
  SUBCASE("on time") {
    ann->look_at(id);
    bob->look_at(id);
    pass(3s, ann);
  }
  SUBCASE("out of days") {
    today += 24h;
    pass(0s, ann);
  }
  CHECK(game().is_aborted());
  CHECK_FALSE(game().next);
  CHECK(game().record({}, today).score().games() == 0);
  CHECK(ann->read_own(club::ladder_for).at(0).rated.games() == 0);
  CHECK(ann->read(club::score_between, ann->me().id, bob->me().id).games() == 0);
  CHECK(ann->read_own(club::lobby_for).finished.empty());
  CHECK(is_sound());
  // Aborting is no way to get the first move.
  ann->act(club::ask_for_rematch, id);
  CHECK(ann->read(club::game_numbered, bob->act(club::ask_for_rematch, id).value())
            .waits_for(ann->me().id));
}

TEST_CASE_FIXTURE(AtTheBoard, "club: a fair opening is nobody's move, and two moves end aborting") {
  id = start(ann, bob, {.terms = {.fair_opening = true}});
  play(ann, bob, id, "1");
  CHECK_FALSE(game().both_moved);
  play(ann, bob, id, "7");
  CHECK_REFUSED(ann->act_in(id, club::abort_game), "both have moved");
}

TEST_CASE_FIXTURE(AtTheBoard, "club: an unrated challenge moves no rating, nor does its rematch") {
  CHECK_FALSE(ann->challenge({}, {.rated = false}));
  CHECK_FALSE(bob->challenge({}, {}));
  id = bob->challenge({}, {.rated = false}).value();
  play(ann, bob, id, "1212121");
  CHECK(ann->read(club::member_named, "ann").skill == model::Skill{});
  ann->act(club::ask_for_rematch, id);
  CHECK_FALSE(
      ann->read(club::game_numbered, bob->act(club::ask_for_rematch, id).value()).offer.rated);
  CHECK(is_sound());
}

TEST_CASE_FIXTURE(AtTheBoard, "club: provisional members are listed below the settled ones") {
  for (int games = 0; games < club::games_to_settle; ++games)
    play(ann, bob, start(ann, bob), "1212121");
  const Member cat = enter("cat");
  play(cat, ann, start(cat, ann), "1212121");
  const club::LadderEntry last = ann->read_own(club::ladder_for).at(2);
  CHECK(last.person.name == "cat");
  CHECK(last.is_provisional());
  CHECK(last.person.skill.rating > ann->read_own(club::ladder_for).at(0).person.skill.rating);
}

TEST_CASE_FIXTURE(AtTheBoard,
                  "club clock: a refund is no more than its cap, or than the turn took") {
  sit_down({60s}, "44");
  const auto cost = [this](Duration taken, Duration delay) {
    const Duration before = game().time_left[0];
    pass(taken, bob);
    ann->act_in(id, [delay](club::Act& act, club::ClubGame& game, model::Seat by) {
      refund_delay(game, act.now, delay);
      play_move(act, game, by, game.length, drop(game.length % 7));
    });
    play(ann, bob, id, "7");
    return before - game().time_left[0];
  };
  CHECK(cost(3s, 600ms) == 2400ms);
  CHECK(cost(5s, 1h) == 5s - club::longest_refund);
  CHECK(cost(100ms, 600ms) == 0ms);
}

TEST_CASE_FIXTURE(AtTheBoard,
                  "club undo: it takes back the asker's move, and the time that it earned") {
  sit_down({60s, 5s}, "4");
  CHECK_REFUSED(bob->act_in(id, club::ask_to_undo), "nothing to undo");
  play(ann, bob, id, "45");
  ann->act_in(id, club::ask_to_undo);
  CHECK_REFUSED(ann->act_in(id, club::allow_undo), "no undo");
  play(ann, bob, id, "5");
  CHECK_REFUSED(bob->act_in(id, club::allow_undo), "no undo");
  ann->act_in(id, club::ask_to_undo);
  bob->act_in(id, club::allow_undo);
  CHECK(game().moves == "44");
  CHECK(game().time_left == Times{60s, 65s});
  CHECK(game().offer.rated);
  ann->act_in(id, club::ask_to_undo);
  bob->act_in(id, club::allow_undo);
  CHECK(game().time_left == Times{60s, 60s});
  CHECK_FALSE(game().running_since);
  CHECK_FALSE(game().both_moved);
  CHECK(open().read(club::audit).empty());
}
