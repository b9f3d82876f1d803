// The club on the full screen and line by line.
#include "club/evening.hpp"

using namespace connect4;
using namespace testing;

TEST_CASE_FIXTURE(Evening, "club screens: seek, accept, play, a draw, a rematch and the ladder") {
  Visitor ann(home, "Ann");
  CHECK(ann.at.shows("Nobody else is here"));
  ann.at.type("\r");
  Visitor bob(home, "Bob");
  CHECK(bob.at.shows("> Ann (800)"));
  bob.at.type("\r");
  ann.at.await("Your move");
  ann.at.type("4i");
  CHECK(ann.at.shows("The coach is off"));
  bob.at.await("Ann played column 4");
  bob.at.type("d");
  ann.at.await("Bob offers a draw");
  ann.at.type("n");
  bob.at.await("Ann declined the draw");
  bob.at.type("4xx");
  ann.at.await("Your rating: 962");
  ann.at.await("(provisional)");
  ann.at.type("n");
  bob.at.await("Ann offers a rematch");
  bob.at.type("n");
  CHECK(bob.at.shows("Your move"));
  ann.at.await("game 2");
  ann.at.type("\x1bl");
  CHECK(contains(ann.at.screen(), "Bob                       638?    1-0-0       0-0-1"));
  ann.at.type("\x1b");
  ann.at.send(ui::key::end);
  ann.at.type("\r");
  CHECK(ann.at.shows("review"));
}

TEST_CASE_FIXTURE(Evening, "club screens: a key meant for the lobby makes no move in a new game") {
  Visitor ann(home, "Ann");
  ann.at.type("\r");
  const Member bob = enter("Bob");
  const club::GameId id = bob->accept(bob->read_own(club::lobby_for).challenges.at(0).id);
  ann.at.await("Your move");
  ann.at.type("j\r");
  CHECK(bob->read(club::game_numbered, id).length == 0);
  ann.at.advance(Duration(1000));
  ann.at.type("\r");
  CHECK(bob->read(club::game_numbered, id).length == 1);
}

TEST_CASE_FIXTURE(Evening, "club screens: a notice finds a member in a game with the bot") {
  Visitor ann(home, "Ann");
  ann.at.type("b\r\r");
  CHECK(ann.at.shows("bot"));
  const Member bob = enter("Bob");
  const club::GameId id = bob->accept(bob->read_own(club::lobby_for).challenges.at(0).id);
  ann.at.await("Your game with Bob has begun. Press c.");
  CHECK(ann.at.app.take_requests().bell);
  ann.at.type("c4\x1b\x1b");
  CHECK(ann.at.shows("Play the bot"));
  bob->act_in(id, club::play_move, 1, drop(2));
  ann.at.await("Your turn against Bob.");
  ann.at.type("c");
  CHECK(ann.at.shows("Bob played column 3"));
}

TEST_CASE_FIXTURE(Evening,
                  "club screens: the form sends its terms, and the selection keeps its row") {
  const Member bob = enter("Bob");
  const Member cat = enter("Cat");
  Visitor ann(home, "Ann", {40, 15});
  ann.at.type("jjj");
  CHECK(ann.at.shows("> Cat"));
  bob->challenge(bob->read(club::member_named, "ann").id, {});
  ann.at.await("Asks you");
  CHECK(ann.at.shows("> Cat"));
  ann.at.send(ui::key::right);
  ann.at.type("kl");
  ann.at.go_to("Rules");
  ann.at.type("l\r");
  const club::Challenge sent = cat->read_own(club::lobby_for).challenges.at(0);
  CHECK(sent.offer.rules == Rules(variants()[1]->name));
  CHECK(sent.offer.days == 14);
}

TEST_CASE_FIXTURE(Evening, "club screens: a watcher follows a match, and cannot move") {
  const Member ann = enter("Ann");
  const Member bob = enter("Bob");
  const club::GameId id = start(ann, bob, {.terms = {.best_of = 3}});
  Visitor cat(home, "Cat");
  cat.at.type("/bob\rj\r4");
  CHECK(ann->read(club::game_numbered, id).length == 0);
  play(ann, bob, id, "1212121");
  cat.at.await("Ann wins!");
  cat.at.type("n");
  CHECK(cat.at.shows("game 2 of 3"));
}

TEST_CASE_FIXTURE(Evening,
                  "club lines: challenge, move now and again later, watch, and the ladder") {
  auto ann = call("ann");
  converse(*ann, "Ann Lee", "Welcome to the club, Ann Lee.");
  auto bob = call("bob");
  converse(*bob, "seek", "Choose a name first");
  converse(*bob, "ANN LEE", "is taken");
  converse(*bob, "name Bob", "Welcome");
  converse(*ann, "best-of 1", "Best of 1");
  converse(*ann, "challenge bob", "stands");
  bob->expect("Ann Lee challenges you. Classic 7x6, best of 1, 7 days a move.");
  converse(*bob, "decline ann lee", "You declined");
  ann->expect("Bob declined");
  converse(*ann, "challenge Bob", "stands");
  converse(*bob, "accept Ann Lee", "Waiting for Ann Lee");
  ann->expect("Column 1 to 7");
  converse(*bob, "quit", "");
  ann->expect("Bob is away");
  converse(*ann, "4", "Waiting for Bob");

  bob = call("bob");
  bob->expect("With Ann Lee: Your turn.");
  converse(*bob, "play ann lee", "Ann Lee played column 4");
  const auto guest = call("");
  converse(*guest, "watch Bob", "Ann Lee played column 4");
  converse(*guest, "3", "only watching");
  converse(*bob, "3", "Waiting");
  guest->expect("Bob played column 3");
  converse(*bob, "resign", "wins the match");
  converse(
      *bob, "ladder",
      "1. Ann Lee, 962: won 1, drawn 0, lost 0. Against them you have won 0, drawn 0, lost 1.");
  converse(*guest, "results", "1. Ann Lee v Bob: Ann Lee won.");
  converse(*guest, "recall 1", "Type next");
}

TEST_CASE_FIXTURE(Evening,
                  "club lines: the name that a visitor has given is the one they join by") {
  const Result result =
      run(connect4_command({"kiosk", "--plain", "--store", home.path()}), "name Dee\nwho\n",
          {{"SSH_USER_AUTH", home.write("dee", "publickey dee\n")}});
  CHECK(contains(result.out, "Here: Dee (800)."));
}

TEST_CASE("club lines: a Unix user goes by their login, and the folder is remembered") {
  const Home home;
  CHECK(run_connect4({"club"}, "", &home).status == 2);
  CHECK(run_connect4({"club", "--club", home.path() + "/no/such"}, "", &home).status == 1);
  const Result first =
      run_connect4({"club", "--plain", "--club", home.path() + "/club"}, "seek\n", &home);
  CHECK(contains(first.out, "You are " + club::Identity::of_this_user().usual_name));
  CHECK(contains(run_connect4({"club", "--plain"}, "", &home).out, "Your challenge to anyone"));
  CHECK(contains(run_connect4({"--plain"}, "withdraw\n", &home).out, "1 challenge withdrawn"));
}

TEST_CASE_FIXTURE(Evening, "club screens: a challenge's size is one step in") {
  Visitor ann(home, "ann");
  ann.at.type("n");
  ann.at.send(ui::key::right);
  ann.at.go_to("Size");
  ann.at.type("hll\r");
  CHECK(ann.at.has_selected("Size       8x6"));
}

TEST_CASE_FIXTURE(Evening, "club screens: a challenge takes two keys, and a third sends no other") {
  const Member bob = enter("Bob");
  Visitor ann(home, "Ann");
  SUBCASE("in the lobby") {
    ann.at.type("\t\r");
    CHECK(ann.at.shows("Your challenge to Bob stands"));
    ann.at.type("\r");
  }
  SUBCASE("to anyone") {
    ann.at.type("n\r");
  }
  SUBCASE("on the ladder") {
    ann.at.type("ljn\r");
    CHECK(ann.at.shows("Your challenge to Bob stands"));
  }
  CHECK(bob->read_own(club::lobby_for).challenges.size() == 1);
}

TEST_CASE_FIXTURE(Evening, "club lines: a member has one name, for the club and for a friend") {
  const Words kiosk = connect4_command({"kiosk", "--plain", "--store", home.path()});
  const auto call_with = [&](const std::string& command, const std::string& lines) {
    return run(kiosk, lines,
               {{"SSH_USER_AUTH", home.write("dee", "publickey dee\n")},
                {"SSH_ORIGINAL_COMMAND", command}})
        .out;
  };
  std::string name = "Dee";
  SUBCASE("chosen in the club") {
    call_with("club", "Dee\n");
  }
  SUBCASE("changed there") {
    call_with("", "name Dee\nrename Di\n");
    name = "Di";
  }
  const Home own;
  Pty host(own, {"host", "--plain"});
  host.expect("connect4 join ");
  host.expect("\n");
  call_with("join " + host.output().substr(host.output().find("connect4 join ") + 14, 14), "");
  host.expect(name + " is here.");
}

TEST_CASE("club lines: the owner of a kiosk goes into its club, before any friend or after") {
  const Home home;
  const std::string store = home.path() + "/.local/state/connect4/kiosk";
  os::make_folder(store);
  const auto friends_lines = [&](const std::string& lines) {
    return run(connect4_command({"kiosk", "--plain", "--store", store}), "name Dee\n" + lines,
               {{"SSH_USER_AUTH", home.write("dee", "publickey dee\n")}})
        .out;
  };
  SUBCASE("before") {
    CHECK(run_connect4({"club", "--plain"}, "seek\n", &home).err.empty());
    CHECK(contains(friends_lines("who\n"), "seeks a game"));
  }
  SUBCASE("after") {
    friends_lines("seek\n");
    CHECK(contains(run_connect4({"club", "--plain"}, "", &home).out,
                   "Dee (800), who is away, seeks"));
  }
}
