// Kills, stops, full disks and other users.
#include <grp.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "club/acts.hpp"
#include "club/listings.hpp"
#include "club/premises.hpp"
#include "support/storm.hpp"
#include "text/text.hpp"

using namespace connect4;
using namespace testing;

namespace {

/// A process that waits to be told to start. SQLite's connections must not cross a fork, so it is
/// made before any is opened.
class Fork {
 public:
  explicit Fork(const std::function<void()>& work) : id_(fork()) {
    REQUIRE(id_ >= 0);
    if (id_ > 0) {
      await_stop();
      return;
    }
    raise(SIGSTOP);
    try {
      work();
    } catch (const std::exception& error) {
      os::write_all(STDERR_FILENO, std::string(error.what()) + "\n");
      _exit(1);
    }
    _exit(0);
  }
  Fork(const Fork&) = delete;
  Fork& operator=(const Fork&) = delete;
  ~Fork() {
    if (id_ > 0 && kill(id_, SIGKILL) == 0) waitpid(id_, nullptr, 0);
  }

  void go() const { kill(id_, SIGCONT); }
  /// Gives the signal that stopped it.
  int await_stop() const {
    int status = 0;
    waitpid(id_, &status, WUNTRACED);
    REQUIRE(WIFSTOPPED(status));
    return WSTOPSIG(status);
  }
  int finish() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return status;
  }

 private:
  pid_t id_;
};

constexpr gid_t players_group = 61000;

void become_user(uid_t user) {
  umask(077);
  if (setgroups(1, &players_group) != 0 || setgid(user) != 0 || setuid(user) != 0) _exit(2);
}

std::string shared_folder(const Home& home) {
  chmod(home.path().c_str(), 0711);
  return club::Folder::create(home.path() + "/club", std::to_string(players_group)).path();
}

void await(club::Visit& visit, const std::function<bool()>& condition) {
  const Instant end = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > end) throw std::runtime_error("never woken");
    os::await_input({visit.descriptor()}, visit.deadline());
    visit.update();
  }
}

}  // namespace

TEST_CASE("club: kills at any moment lose nothing and double nothing") {
  const StormReport report = run_storm(1, 4, 30);
  CHECK(text::join(report.faults, "\n") == "");
  CHECK(report.acts.contains("move"));
}

TEST_CASE_FIXTURE(Premises, "club: while a writer is stopped, acts are refused and looking works") {
  Fork holder([this] {
    open().write([](club::Act&) {
      raise(SIGTSTP);  // As Ctrl-Z does, which must wait for the commit.
      raise(SIGSTOP);
    });
  });
  const Member ann = enter("ann");
  holder.go();
  CHECK(holder.await_stop() == SIGSTOP);
  CHECK_REFUSED(ann->challenge({}, {}), "busy");
  CHECK(ann->read_own(club::lobby_for).here.size() == 1);
}

TEST_CASE("club: two Unix users wake each other" * doctest::skip(geteuid() != 0)) {
  const Home home;
  const std::string path = shared_folder(home);
  const auto player = [&path](uid_t user, int column) {
    become_user(user);
    club::Visit visit(club::Folder(path),
                      club::Identity{std::to_string(user), std::to_string(user)});
    if (column == 1) raise(SIGSTOP);
    visit.challenge({}, {});
    await(visit, [&] { return !visit.snapshot().games.empty(); });
    visit.look_at(visit.snapshot().games[0].id);
    const std::optional<club::ClubGame>& game = visit.snapshot().in_view;
    while (await(visit, [&] { return game->is_over() || game->waits_for(visit.me().id); }),
           !game->is_over()) {
      visit.act_in(game->id, club::play_move, game->length, drop(column));
    }
  };
  Fork ann([&] { player(61001, 1); });
  Fork bob([&] { player(61002, 2); });
  ann.go();
  ann.await_stop();
  ann.go();
  bob.go();
  CHECK(ann.finish() == 0);
  CHECK(bob.finish() == 0);
}

TEST_CASE_FIXTURE(Premises, "club: a move is heard of, though its maker dies before ringing") {
  Fork mover([this] {
    club::Database database(folder());
    const club::Attendance attendance(folder());
    club::Act act{database, attendance, today};
    club::Database::Transaction transaction(database, club::Database::Access::Write);
    club::ClubGame game = game_numbered(act, club::GameId{1});
    play_move(act, game, game.to_move, 0, drop(3));
    transaction.commit();
    raise(SIGKILL);
  });
  const Member bob = enter("bob");
  bob->look_at(start(enter("ann"), bob));
  bob->update();
  mover.go();
  await(*bob, [&] { return bob->snapshot().in_view->moves == "4"; });
}

TEST_CASE_FIXTURE(Premises, "club: a killed player is away, and their clock runs on") {
  using namespace std::chrono_literals;
  Fork bob([this] {
    const Member member = enter("bob");
    member->look_at(member->accept(member->read_own(club::lobby_for).challenges.at(0).id));
    raise(SIGSTOP);
    raise(SIGKILL);
  });
  const Member ann = enter("ann");
  ann->challenge({}, {.terms = {.clock = model::TimeControls{{{60s}, {60s}}}}});
  bob.go();
  bob.await_stop();
  const club::GameId id = ann->read_own(club::lobby_for).own_games.at(0).id;
  ann->look_at(id);
  ann->act_in(id, club::play_move, 0, drop(3));
  CHECK(ann->read(club::game_numbered, id).running_since);
  bob.go();
  bob.finish();
  pass(9s, ann);
  CHECK(ann->read(club::game_numbered, id).absent == model::Seat::Two);
  CHECK(enter("bob")->read(club::game_numbered, id).record({}, today).time_left[1] == 51s);
  CHECK(ann->read_own(club::lobby_for).here.size() == 1);
}

TEST_CASE_FIXTURE(Premises, "club: a full disk refuses a move in words, and then all goes on") {
  const Member ann = enter("ann");
  const Member bob = enter("bob");
  const club::GameId id = start(ann, bob);
  play(ann, bob, id, "121212");
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  // Each write of the winning move fails in turn, as the log is let grow by one page more.
  std::set<std::string> refusals;
  for (rlim_t session = contents_of(home.path() + "/club.db-wal").size();
       !bob->read(club::game_numbered, id).is_over(); session += 4096) {
    CHECK(bob->read(club::member_named, "ann").skill == model::Skill{});
    const rlimit full{session, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &full);
    try {
      ann->act_in(id, club::play_move, 6, drop(0));
    } catch (const club::Refused& refusal) {
      refusals.insert(refusal.what());
    }
    setrlimit(RLIMIT_FSIZE, &usual);
  }
  std::signal(SIGXFSZ, handler);
  CHECK(refusals == std::set<std::string>{"the club's disk is full or failing"});
  CHECK(open().read(club::audit).empty());
}
