// The commands that open no screen, and the club's file.
#include <unistd.h>

#include "club/acts.hpp"
#include "club/premises.hpp"
#include "support/process.hpp"

using namespace connect4;
using namespace testing;

namespace {

struct Office : Premises {
  Office() { today = calendar_time(); }

  Result command(Words words) const {
    words.insert(words.begin(), {"club", "--club", home.path()});
    return run_connect4(words);
  }

  void edit(const char* sql) {
    open().write([sql](club::Act& act) { act.db.script(sql); });
  }
};

}  // namespace

TEST_CASE_FIXTURE(Office, "club status: one line, or nothing") {
  CHECK(run_connect4({"club", "status"}).status == 0);
  CHECK(command({"status"}).out.empty());
  CHECK(os::list_folder(home.path()).empty());
  const Member me = enter_as({club::Identity::of_this_user().credential, "me"});
  const Member bob = enter("bob");
  const club::GameId id = start(bob, me);
  CHECK(command({"status"}).out.empty());
  play(bob, me, id, "4");
  CHECK(command({"status"}).out == "Your turn in 1 game.\n");
  start(bob, me);
  CHECK(command({"status"}).out == "Your turn in 2 games.\n");
  bob->challenge(me->me().id, {});
  CHECK(command({"status"}).out == "Your turn in 2 games. 1 challenge to answer.\n");
}

TEST_CASE_FIXTURE(Office, "club create: a folder for a group, whatever the umask") {
  const std::string path = home.path() + "/new";
  const Words create = {"club", "create", path, "--group", std::to_string(getegid())};
  const mode_t usual = umask(077);
  CHECK(contains(run_connect4(create).out, "trust each other"));
  umask(usual);
  for (const auto& [name, mode] : std::map<std::string, mode_t>{{"", 02770},
                                                                {"/here", 02770},
                                                                {"/club.db", 0660},
                                                                {"/club.db-wal", 0660},
                                                                {"/club.db-shm", 0660}}) {
    struct stat status {};
    stat((path + name).c_str(), &status);
    CHECK((status.st_mode & 07777) == mode);
  }
  CHECK(contains(run_connect4(create).err, "already"));
  CHECK(contains(command({"create", "--group", std::to_string(getegid())}).err, "not an empty"));
  CHECK(contains(command({"create", "--group", "no-such-group"}).err, "no group"));
}

TEST_CASE_FIXTURE(Office, "club: list, rename, remove, and back up while it runs") {
  CHECK(contains(command({"members"}).err, "there is no club"));
  const Member ann = enter("ann");
  const Member bob = enter("bob");
  play(ann, bob, start(ann, bob), "1212121");
  CHECK(command({"rename", "BOB", "Rob Roy"}).status == 0);
  CHECK(contains(command({"remove", "anne"}).err, "did you mean 'ann'"));
  CHECK(command({"remove"}).status == 2);
  CHECK(command({"memebrs"}).status == 2);
  CHECK(command({"members"}).out ==
        "ann\t962\t1\t0\t0\there\tuser ann\nRob Roy\t638\t0\t0\t1\there\tuser bob\n");

  Office copy;
  CHECK(command({"backup", home.path() + "/club.db"}).status == 1);
  CHECK(command({"backup", copy.home.path() + "/club.db"}).status == 0);
  CHECK(command({"remove", "rob roy"}).status == 0);
  CHECK(occurrences(command({"members"}).out, "\n") == 1);
  CHECK(copy.enter("bob")->read_own(club::lobby_for).finished.at(0).moves == "1212121");
  CHECK(copy.command({"check"}).status == 0);
}

TEST_CASE_FIXTURE(Office, "club create: the command that it prints can be pasted") {
  const std::string path = home.path() + "/ann's $club; x";
  const std::string said = run_connect4({"club", "create", path}).out;
  const std::string pasted = said.substr(said.find("--club ") + 7);
  CHECK(run({"/bin/sh", "-c", "printf %s " + pasted}).out == path);
}

TEST_CASE_FIXTURE(Office, "club members and games: a name stays one cell of text") {
  const Member sum = enter_as({club::Identity::of_this_user().credential, "=1+1"});
  const Member ann = enter("\"Ann");
  play(sum, ann, start(sum, ann), "1212121");
  const std::string members = command({"members"}).out;
  CHECK(members.starts_with("\"\"\"Ann\"\t"));
  CHECK(contains(members, "\t\"user \"\"Ann\"\n'=1+1\t"));
  CHECK(contains(command({"members", "--json"}).out, R"("name":"=1+1")"));
  const Home own;
  run_connect4({"club", "--plain", "--club", home.path()}, "who\n", &own);
  CHECK(contains(run_connect4({"games"}, "", &own).out, "\t'=1+1\t\"\"\"Ann\"\t"));
}

TEST_CASE_FIXTURE(Office, "club check: finds a rating or a result that was changed by hand") {
  const Member ann = enter("ann");
  const Member bob = enter("bob");
  play(ann, bob, start(ann, bob), "1212121");
  edit("UPDATE members SET rating = 2000 WHERE name = 'bob'; UPDATE games SET moves = '2121213'");
  const Result result = command({"check"});
  CHECK(result.status == 1);
  CHECK(contains(result.err, "the rating of bob"));
  edit("UPDATE games SET moves = '1111111'");
  CHECK(contains(command({"check"}).err, "game 1 does not agree"));
}

TEST_CASE_FIXTURE(Office, "club: a later version, or a damaged file, is refused and left alone") {
  edit("PRAGMA user_version = 999");
  CHECK_REFUSED(enter("ann"), "later version");
  const std::string rubbish(5000, 'x');
  const std::string path = home.write("club.db", rubbish);
  CHECK_REFUSED(enter("ann"), "damaged");
  CHECK(contents_of(path) == rubbish);
}

TEST_CASE_FIXTURE(Premises, "club: numbers that another program has spoilt stay in their range") {
  const Member ann = enter("ann");
  const club::GameId id = start(ann, enter("bob"));
  ann->challenge({}, {});
  open().write([](club::Act& act) {
    act.db.script("PRAGMA ignore_check_constraints = ON");
    act.db.run("UPDATE games SET starter = 9, to_move = -1, asker = 9, request = 9, ending = 99");
    act.db.run("UPDATE challenges SET declined = 1");
    act.audience.members.insert(club::MemberId{1});
  });
  const club::ClubGame game = ann->read(club::game_numbered, id);
  CHECK(std::max({game.starter, game.to_move, game.asker}) == model::Seat::Two);
  CHECK(game.ending <= Ending::Aborted);
  CHECK_FALSE(contains(news(ann), "declined"));
  CHECK(open().read(club::audit).size() == 2);
}

TEST_CASE_FIXTURE(Premises, "club: the sample of version 1 opens whole") {
  {
    club::Database database(folder());
    club::Database::Transaction transaction(database, club::Database::Access::Write);
    database.script(contents_of("tests/club/samples/version1.sql").c_str());
    transaction.commit();
  }
  CHECK(open().read(club::audit).empty());
  const Member ann = enter("ann");
  const club::Lobby lobby = ann->read_own(club::lobby_for);
  CHECK(ann->read_own(club::ladder_for).at(0).rated == club::Results{1, 0, 0});
  CHECK(lobby.finished.at(0).ending == Ending::Resignation);
  CHECK(lobby.challenges.at(0).offer.rules == Rules("popout"));
  const club::ClubGame& game = lobby.own_games.at(0);
  CHECK(game.opponent_of(ann->me().id).name == "Zoë");
  CHECK(game.offer.terms.clock.value()[1].base == std::chrono::minutes(2));
  CHECK(game.earlier.wins[0] == 1);
  CHECK(game.asked_of(model::Seat::One) == club::Request::Draw);
  ann->act_in(game.id, club::play_move, game.length, drop(0));
}
