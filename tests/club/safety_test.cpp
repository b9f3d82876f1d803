// A club whose files are deleted, emptied or replaced; backups; and the upgrade from version 1.
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <thread>

#include "club/acts.hpp"
#include "club/club.hpp"
#include "club/premises.hpp"
#include "os/process.hpp"
#include "support/process.hpp"

using namespace connect4;
using namespace testing;

namespace {

struct Archive : Premises {
  Home elsewhere;
  std::string database = home.path() + "/club.db";
  std::string backup = elsewhere.path() + "/backup";

  Result command(Words words) const {
    words.insert(words.begin(), {"club", "--club", home.path()});
    return run_connect4(words);
  }

  /// In another process, since closing the file in this one would drop SQLite's locks on it.
  static void shell(const std::string& line) { REQUIRE(run({"/bin/sh", "-c", line}).status == 0); }

  void make_version(int number, const std::string& more = "") const {
    const std::string sample = "tests/club/samples/version" + std::to_string(number) + ".sql";
    club::Database(folder()).script(
        ("PRAGMA foreign_keys = OFF; BEGIN;" + contents_of(sample) + more + "COMMIT").c_str());
    club::Attendance(folder()).make_folder();
  }

  std::vector<std::string> rows_of(const std::string& sql) const {
    return club::Database(folder()).all<std::string>(sql);
  }

  static mode_t mode_of(const std::string& path) {
    return static_cast<mode_t>(std::filesystem::status(path).permissions());
  }

  std::size_t version() const {
    club::Database opened(folder());
    return schema_version(opened);
  }
};

}  // namespace

TEST_CASE_FIXTURE(Archive,
                  "club: a lost database is noticed at the next act, and can be restored") {
  Member ann = enter("ann");
  Member bob = enter("bob");
  const club::GameId id = start(ann, bob);
  play(ann, bob, id, "44");
  back_up(folder(), backup);
  std::string fate = "replaced";
  SUBCASE("deleted") {
    shell("rm " + database);
    fate = "deleted";
  }
  SUBCASE("emptied") {
    shell(": > " + database);
    fate = "emptied";
  }
  SUBCASE("a backup is copied over it") {
    shell("cp " + backup + " " + database);
  }
  SUBCASE("a backup is moved over it") {
    shell("cp " + backup + " " + backup + "2; mv " + backup + "2 " + database);
  }
  SUBCASE("another club is copied over it") {
    Archive other;
    other.enter("eve");
    shell("cp " + other.database + " " + database);
  }
  CHECK_REFUSED(ann->act_in(id, club::play_move, 2, drop(3)), fate.c_str());
  CHECK(command({"check"}).status == 1);
  CHECK(command({"backup", backup}).status == 1);
  ann.reset();
  bob.reset();
  CHECK_REFUSED(enter("cat"), "club's database");
  CHECK(command({"restore", backup}).status == 0);
  CHECK(enter("ann")->read(club::game_numbered, id).moves == "44");
  CHECK(command({"check"}).status == 0);
}

TEST_CASE_FIXTURE(Archive, "club: an older copy of the file itself is noticed too") {
  club::Club club = open();
  shell("cp " + database + " " + backup);
  enter("ann");
  club::Database(folder()).checkpoint();
  club.write([](club::Act&) {});
  shell("cp " + backup + " " + database);
  CHECK_REFUSED(club.write([](club::Act&) {}), "replaced");
}

TEST_CASE_FIXTURE(Archive, "club: with its log deleted, acts are refused and none is lost") {
  Member ann = enter("ann");
  ann->challenge({}, {});
  unlink((database + "-wal").c_str());
  CHECK_REFUSED(ann->act(club::rename_member, "Ann"), "club.db-wal has been deleted");
  ann.reset();
  CHECK(enter("ann")->read_own(club::lobby_for).own_challenges.size() == 1);
}

TEST_CASE_FIXTURE(Archive, "club: it is begun afresh only by club create") {
  enter("ann");
  SUBCASE("emptied") {
    home.write("club.db", "");
  }
  SUBCASE("deleted with its log") {
    shell("rm " + database + "*");
  }
  CHECK(contains(command({"check"}).err, "club restore"));
  CHECK(contains(command({"--plain"}).err, "club restore"));
  CHECK(contains(command({"create"}).out, "is kept in"));
  CHECK(enter("bob")->read_own(club::ladder_for).size() == 1);
}

TEST_CASE("club: a kiosk does not make its club a second time, and the commands find it") {
  const Home home;
  const std::string backup = home.path() + "/backup";
  const std::string auth = home.write("auth", "publickey ann\n");
  const auto call = [&](const std::string& lines) {
    return run(connect4_command({"kiosk", "--plain", "--store", home.folders().state + "/kiosk"}),
               lines, {{"SSH_USER_AUTH", auth}})
        .out;
  };
  call("club\nAnn\n");
  CHECK(run_connect4({"club", "backup", backup}, "", &home).status == 0);
  os::remove_all(home.folders().state + "/kiosk/club");
  CHECK(contains(call("club\n"), "no club in"));
  CHECK(run_connect4({"club", "restore", backup}, "", &home).status == 0);
  CHECK(contains(call("club\n"), "You are Ann."));
  const Result members =
      run_connect4({"club", "members", "--json", "--store", home.folders().state + "/kiosk"});
  CHECK(members.out.starts_with(R"({"type":"member","name":"Ann","rating":800,"wins":0,"draws":0,)"
                                R"("losses":0,"here":false,"last_seen":"20)"));
  CHECK(members.out.ends_with("\"keys\":[\"key ann\"]}\n"));
  CHECK(contains(run_connect4({"club", "members", "--long"}, "", &home).out, "\tkey ann\t20"));
}

TEST_CASE_FIXTURE(Archive, "club: a removed folder of pipes is made again") {
  const Member ann = enter("ann");
  const Member guest = enter_as(club::Identity::guest());
  const club::GameId id = start(ann, guest);
  os::remove_all(home.path() + "/here");
  for (const Member* member : {&ann, &guest}) (*member)->look_at(id);
  CHECK(ann->read_own(club::lobby_for).here.size() == 2);
  ann->act_in(id, club::play_move, 0, drop(3));
  CHECK(is_rung(guest));
}

TEST_CASE_FIXTURE(Archive, "club restore: keeps what it replaces, and refuses what is no backup") {
  const Member ann = enter("ann");
  back_up(folder(), backup);
  enter("bob");
  const std::string whole = contents_of(backup);
  for (const std::string& bytes :
       {std::string(), std::string("text"), whole.substr(0, whole.size() / 2)})
    CHECK(contains(command({"restore", elsewhere.write("bad", bytes)}).err, "cannot restore"));
  CHECK(contains(command({"restore", elsewhere.path()}).err, "cannot restore"));
  CHECK(ann->read_own(club::ladder_for).size() == 2);

  CHECK(contains(command({"restore", backup}).out, "come in again"));
  CHECK_REFUSED(ann->challenge({}, {}), "come in again");
  CHECK(enter("ann")->read_own(club::ladder_for).size() == 1);
  CHECK(command({"restore", home.path() + "/replaced/club.db"}).status == 0);
  CHECK(enter("ann")->read_own(club::ladder_for).size() == 2);
  CHECK(contents_of(backup) == whole);
}

TEST_CASE_FIXTURE(Archive, "club restore: nobody runs out of days because the backup is old") {
  today = calendar_time() - std::chrono::days(30);
  const club::GameId id = start(enter("ann"), enter("bob"), {.days = 3});
  back_up(folder(), backup);
  CHECK(command({"restore", backup}).status == 0);
  today = calendar_time() + std::chrono::days(2);
  CHECK_FALSE(enter("ann")->read(club::game_numbered, id).is_over());
}

TEST_CASE_FIXTURE(Archive, "club restore: what root makes for an account is that account's" *
                               doctest::skip(geteuid() != 0)) {
  constexpr uid_t account = 61001;
  enter("ann");
  back_up(folder(), backup);
  REQUIRE(chown(elsewhere.path().c_str(), account, account) == 0);
  const std::string club = elsewhere.path() + "/a/b/club";
  for (int times = 0; times < 2; ++times)
    CHECK(run_connect4({"club", "restore", backup, "--club", club}).status == 0);
  for (const auto& entry : std::filesystem::recursive_directory_iterator(elsewhere.path() + "/a")) {
    struct stat status {};
    stat(entry.path().c_str(), &status);
    CHECK_MESSAGE(status.st_uid == account, entry.path().string());
  }
}

TEST_CASE_FIXTURE(Archive, "club: its files are closed to outsiders, in a folder that is not") {
  mode_t folder_mode = 0;
  mode_t file_mode = 0600;
  SUBCASE("all may read it") {
    folder_mode = 0755;
  }
  SUBCASE("all may write it") {
    folder_mode = 0777;
  }
  SUBCASE("it is a group's") {
    folder_mode = 02775;
    file_mode = 0660;
  }
  const auto check_modes = [&] {
    for (const char* ending : {"", "-wal", "-shm"}) CHECK(mode_of(database + ending) == file_mode);
    CHECK((mode_of(home.path() + "/here") & 0666) == file_mode);
  };
  chmod(home.path().c_str(), folder_mode);
  CHECK(command({"create"}).status == 0);
  check_modes();
  CHECK(command({"backup", backup}).status == 0);
  CHECK(mode_of(backup) == 0600);
  CHECK(command({"restore", backup}).status == 0);
  check_modes();

  const std::string notes = home.write("restoring-antiques/notes", "mine");
  shell("chmod -R a+rX " + home.path());
  enter("ann");
  check_modes();
  CHECK((mode_of(home.path() + "/replaced") & 0666) == file_mode);
  CHECK((mode_of(notes) & 0444) == 0444);
}

TEST_CASE_FIXTURE(Archive, "club: a network file system is refused by name, but not for backups") {
  enter("ann");
  struct stat status {};
  stat(home.path().c_str(), &status);
  const std::string device =
      std::to_string(major(status.st_dev)) + ":" + std::to_string(minor(status.st_dev));
  const std::string real =
      std::exchange(os::mount_list,
                    elsewhere.write("mounts", "40 1 " + device + " / /home rw - nfs4 nas:/ rw\n"));
  CHECK_REFUSED(enter("ann"), "network file system (nfs4)");
  CHECK_NOTHROW(back_up(folder(), backup));
  CHECK_REFUSED(restore(folder(), backup), "nfs4");
  elsewhere.write("mounts",
                  "40 1 " + device + " / / rw - ext4 /dev/a rw\n9 1 999:9 / /n rw - nfs n:/ rw");
  CHECK_NOTHROW(enter("ann"));
  os::mount_list = real;
}

TEST_CASE_FIXTURE(Archive, "club backup: replaces only a backup of this club, with a sound one") {
  Archive other;
  other.enter("ann");
  enter("ann");
  SUBCASE("before any game") {}
  SUBCASE("after one") {
    start(enter("ann"), enter("bob"));
    start(other.enter("ann"), other.enter("bob"));
  }
  back_up(other.folder(), other.backup);
  back_up(folder(), backup);
  Archive twin;
  restore(twin.folder(), backup);
  const std::string link = elsewhere.path() + "/link";
  std::filesystem::create_symlink(backup, link);
  enter("cat");
  for (const std::string& path :
       {elsewhere.write("notes.txt", "mine"), other.backup, other.database, twin.database, link}) {
    const std::string before = contents_of(path);
    CHECK_MESSAGE(contains(command({"backup", path}).err, "no backup of this club"), path);
    CHECK(contents_of(path) == before);
  }
  const std::string earlier = contents_of(backup);
  CHECK(command({"backup", backup}).status == 0);
  const std::string good = contents_of(backup);
  CHECK(good != earlier);
  open().write([](club::Act& act) { act.db.run("UPDATE members SET rating = 2000"); });
  CHECK(contains(command({"backup", backup}).err, "the rating of ann"));
  CHECK(contents_of(backup) == good);
  CHECK(os::list_folder(elsewhere.path()).size() == 3);
}

TEST_CASE("club backup: a kiosk's holds its visitors' games, and a restore takes none back") {
  const Home home;
  const std::string backup = home.path() + "/backup";
  const std::string old = home.path() + "/old";
  const std::string moved = home.path() + "/new/store";
  const auto call = [&](const std::string& store, const std::string& lines) {
    return run(connect4_command({"kiosk", "--plain", "--store", store}), lines,
               {{"SSH_USER_AUTH", home.write("auth", "publickey ann\n")}})
        .out;
  };
  call(old, "hotseat\n1\n2\n1\n2\n1\n2\nclub\nAnn\n");
  CHECK(run_connect4({"club", "backup", backup, "--club", old + "/club"}).status == 0);
  CHECK(run_connect4({"club", "restore", backup, "--store", moved}).status == 0);
  CHECK(contains(call(moved, "history\n"), "1 saved game"));
  CHECK_FALSE(contains(contents_of(moved + "/club/club.db"), "121212"));

  const std::string visitor = moved + "/visitors/" + os::list_folder(moved + "/visitors").at(0);
  std::filesystem::rename(visitor + "/unfinished", visitor + "/finished");
  CHECK(run_connect4({"club", "restore", backup, "--store", moved}).status == 0);
  CHECK(os::list_folder(visitor + "/unfinished").empty());
  CHECK(contains(run_connect4({"club", "restore", backup, "--club", home.path() + "/c"}).out,
                 "add --store"));
}

TEST_CASE_FIXTURE(Archive, "club restore: a log that lies beside a backup is passed over") {
  enter("ann");
  back_up(folder(), backup);
  const Member bob = enter("bob");
  shell("cp " + database + "-wal " + backup + "-wal");
  CHECK(command({"restore", backup}).status == 0);
  CHECK(enter("ann")->read_own(club::ladder_for).size() == 1);
}

TEST_CASE_FIXTURE(Archive,
                  "club restore: killed at any moment, it leaves the old club or the new") {
  enter("ann");
  back_up(folder(), backup);
  const Words restoring = connect4_command({"club", "restore", backup, "--club", home.path()});
  const Instant began = std::chrono::steady_clock::now();
  REQUIRE(run(restoring).status == 0);
  const auto whole = std::chrono::steady_clock::now() - began;
  constexpr int tries = 30;
  for (int at = 0; at < tries; ++at) {
    enter("bob");
    Child child(restoring, {}, [] {
      close(STDOUT_FILENO);
      close(STDERR_FILENO);
    });
    std::this_thread::sleep_for(whole * at / tries);
    child.signal(SIGKILL);
    child.wait();
    CHECK(os::exists(database));
    CHECK(open().read(club::audit).empty());
    CHECK(enter("ann")->me().id == club::MemberId{1});
    CHECK_FALSE(folder().has(club::DatabaseFiles::restoring));
  }
}

TEST_CASE_FIXTURE(Archive, "club restore: one killed among its renamings is finished by the next") {
  enter("ann");
  back_up(folder(), backup);
  enter("bob");
  shell("cp " + backup + " " + folder().path_of(club::DatabaseFiles::restored));
  SUBCASE("before the first") {}
  SUBCASE("after the log's") {
    shell("rm " + database + "-wal");
  }
  CHECK(enter("ann")->read_own(club::ladder_for).size() == 1);
  CHECK(command({"restore", home.path() + "/replaced/club.db"}).status == 0);
  CHECK(enter("ann")->read_own(club::ladder_for).size() == 2);
}

TEST_CASE_FIXTURE(Archive, "club: the log is copied into the file as play goes on") {
  club::Club club = open();
  for (int times = 0; times < 12; ++times) {
    club.write([](club::Act& act) {
      act.db.script(
          "CREATE TABLE IF NOT EXISTS big (bytes); INSERT INTO big VALUES (zeroblob(800000))");
    });
  }
  CHECK(std::filesystem::file_size(database) > 7'000'000);
  CHECK(std::filesystem::file_size(database + "-wal") < 4'000'000);
}

TEST_CASE_FIXTURE(Archive, "club upgrade: a later program's stops a visit that is under way") {
  const Member ann = enter("ann");
  open().write([](club::Act& act) { act.db.script("PRAGMA user_version = 4"); });
  CHECK_REFUSED(ann->challenge({}, {}), "later version");
  CHECK_REFUSED(ann->read_own(club::lobby_for), "later version");
}

TEST_CASE_FIXTURE(Archive, "club upgrade: a backup does not make one, and a restore does") {
  make_version(1);
  for (int times = 0; times < 2; ++times) CHECK(command({"backup", backup}).status == 0);
  CHECK(version() == 1);
  CHECK(command({"restore", backup}).status == 0);
  CHECK(version() == 3);
  CHECK(enter("ann")->read_own(club::lobby_for).own_games.size() == 1);
  CHECK(command({"check"}).status == 0);
  CHECK(command({"backup", backup}).status == 0);
}

TEST_CASE_FIXTURE(Archive, "club upgrade: a step that fails leaves version 1 whole") {
  make_version(1, "CREATE TABLE keys_of_member (name);");
  CHECK_REFUSED(enter("ann"), "keys_of_member");
  CHECK(version() == 1);
  CHECK(club::Database(folder()).first<int>("SELECT count(credential) FROM members") == 2);
}

TEST_CASE_FIXTURE(Archive, "club upgrade: version 2 keeps each value, and ends like a new club") {
  make_version(2);
  const std::vector<std::string> questions = rows_of(
      "SELECT 'SELECT quote(' || c.name || ') FROM ' || t.name || ' ORDER BY rowid'"
      " FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
      " AND t.name != 'sqlite_sequence' AND c.name NOT IN"
      " ('credential', 'pauses_on_leaving', 'draw_offer', 'adjourn_offer')"
      " UNION SELECT 'SELECT name || seq FROM sqlite_sequence ORDER BY name'");
  std::vector<std::vector<std::string>> answers;
  answers.reserve(questions.size());
  for (const std::string& question : questions) answers.push_back(rows_of(question));
  const auto offers =
      rows_of("SELECT quote(draw_offer) || quote(adjourn_offer) FROM games ORDER BY id");
  CHECK(open().read(club::audit).empty());
  CHECK(rows_of("SELECT iif(request = 1, asker, 'NULL') || iif(request = 2, asker, 'NULL')"
                " FROM games ORDER BY id") == offers);
  for (std::size_t at = 0; at < questions.size(); ++at)
    CHECK_MESSAGE(rows_of(questions[at]) == answers[at], questions[at]);

  Archive fresh;
  fresh.open();
  const std::string schema = "SELECT sql FROM sqlite_master ORDER BY name";
  CHECK(rows_of(schema) == fresh.rows_of(schema));
  CHECK(enter_as(club::Identity::of_key("laptop"))->me().name == "ann");
  CHECK(command({"remove", "ann"}).status == 0);
  const auto homes = [this](const std::string& key) {
    return open().read([&key](club::Act& act) { return homes_of(act, "key " + key); });
  };
  CHECK(homes("desk").own == "key desk again");
  CHECK(homes("laptop").former == std::vector<std::string>{"key desk"});
}

TEST_CASE_FIXTURE(Archive, "club upgrade: a row that breaks a rule is kept, for check to find") {
  make_version(2, "UPDATE games SET draw_offer = 7 WHERE id = 2;");
  CHECK(command({"members"}).status == 0);
  CHECK(contains(command({"check"}).err, "CHECK constraint failed in games"));
}

TEST_CASE_FIXTURE(Archive, "club restore: each member is told of it, once") {
  enter("ann");
  back_up(folder(), backup);
  restore(folder(), backup);
  today = calendar_time() + std::chrono::seconds(1);
  CHECK(kinds_of(enter("ann")->take_missed()) == "restored ");
  CHECK(enter("ann")->missed().empty());
  CHECK(enter("bob")->missed().empty());
}

TEST_CASE_FIXTURE(Archive, "club restore: a key that was dropped since the backup stays dropped") {
  const auto with_key = [this](const char* key) { return enter_as(club::Identity::of_key(key)); };
  with_key("desk")->choose_name("ann");
  const auto link = [&](const char* key, const char* to) {
    with_key(key)->link(with_key(to)->act(club::make_link_code));
  };
  link("laptop", "desk");
  back_up(folder(), backup);
  bool is_back = true;
  SUBCASE("dropped") {
    with_key("laptop")->unlink(club::KeyId{1});
    is_back = false;
  }
  SUBCASE("unless it was linked again") {
    with_key("laptop")->unlink(club::KeyId{1});
    link("desk", "laptop");
  }
  SUBCASE("or dropped by a key that is newer than the backup") {
    link("thief", "desk");
    with_key("thief")->unlink(club::KeyId{1});
  }
  restore(folder(), backup);
  CHECK(with_key("desk")->has_name() == is_back);
  CHECK(with_key("laptop")->has_name());
  CHECK(with_key("desk")->read(club::homes_of, "key desk").own ==
        (is_back ? "key desk" : "key desk again"));
  CHECK(open().read(club::audit).empty());
}
