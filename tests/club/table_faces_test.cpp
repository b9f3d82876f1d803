// Leaving, coming back and table talk, as players see them in both faces.
#include "club/evening.hpp"

using namespace connect4;
using namespace testing;
using namespace std::chrono_literals;

namespace {

const club::ChallengeTerms ten_minutes{.terms = {.clock = model::TimeControls{{{10min}, {10min}}}}};

/// Ann has had the first move against Bob and then Cat, and they have answered while she was away.
struct Morning : Evening {
  Morning() {
    today -= 1h;
    const Member ann = enter_by_key("Ann");
    with_cat = start(ann, cat, {.days = 3});
    with_bob = start(ann, bob, {.days = 2});
    ann->act_in(with_cat, club::play_move, 0, drop(3));
    ann->act_in(with_bob, club::play_move, 0, drop(3));
    today += 1min;
    bob->act_in(with_bob, club::play_move, 1, drop(0));
    today += 1min;
    cat->act_in(with_cat, club::play_move, 1, drop(1));
    today = calendar_time();
  }

  Member bob = enter("Bob");
  Member cat = enter("Cat");
  club::GameId with_bob{};
  club::GameId with_cat{};
};

/// Ann, in either face, is at a table with Bob, who has it open.
struct AcrossTheTable : Evening {
  void begin(const club::ChallengeTerms& offer, std::string_view columns) {
    const Member ann = enter_by_key("Ann");
    id = start(ann, bob, offer);
    play(ann, bob, id, columns);
    bob->look_at(id);
  }

  void let_a_minute_pass() {
    open().write([this](club::Act& act) {
      act.db.run("UPDATE games SET absent_for = 60000");
      act.audience.places.insert(id);
    });
  }

  Member bob = enter("Bob");
  club::GameId id{};
};

}  // namespace

TEST_CASE_FIXTURE(AcrossTheTable, "club screens: quitting warns, and a leaver's game is claimed") {
  begin(ten_minutes, "44");
  Visitor ann(home, "Ann");
  ann.at.type("\rq");
  CHECK(ann.at.shows("If you quit, the clock runs on"));
  CHECK_FALSE(ann.at.app.is_done());
  bob.reset();
  ann.at.await("Bob is away.");
  ann.at.type("m");
  CHECK(ann.at.shows("The clock runs"));
  CHECK(ann.at.shows("seconds"));
  let_a_minute_pass();
  ann.at.await("m claim the win");
  ann.at.type("m");
  CHECK(ann.at.shows("Ann wins!"));
}

TEST_CASE_FIXTURE(AcrossTheTable, "club screens: the lobby says that a clock is running") {
  begin(ten_minutes, "44");
  Visitor ann(home, "Ann");
  ann.at.type("\r\x1b");
  ann.at.await("2 moves, clock running");
}

TEST_CASE_FIXTURE(AcrossTheTable, "club lines: quitting warns, and a leaver's game is claimed") {
  begin(ten_minutes, "44");
  Typist ann(home, "Ann");
  ann.at.type("play");
  CHECK(contains(ann.at.type("quit"), "Bob may claim the win"));
  SUBCASE("twice quits") {
    ann.at.type("quit");
    CHECK(ann.at.game.is_done());
  }
  SUBCASE("the other leaves") {
    bob.reset();
    CHECK(contains(ann.at.advance(1s), "seconds you may claim the win"));
    let_a_minute_pass();
    CHECK(contains(ann.at.advance(1s), "Type claim."));
    CHECK(contains(ann.at.type("claim"), "Ann wins! By forfeit."));
  }
}

TEST_CASE_FIXTURE(AcrossTheTable,
                  "club faces: an adjournment is agreed, and quitting is then free") {
  begin(ten_minutes, "44");
  SUBCASE("screen") {
    Visitor ann(home, "Ann");
    ann.at.type("\ro");
    CHECK(ann.at.shows("You have offered to"));
    bob->act_in(id, club::offer_adjournment);
    ann.at.await("Adjourned.");
    ann.at.type("q");
    CHECK(ann.at.app.is_done());
  }
  SUBCASE("lines") {
    Typist ann(home, "Ann");
    ann.at.type("play");
    bob->act_in(id, club::offer_adjournment);
    CHECK(contains(ann.at.advance(1s), "Bob offers to adjourn."));
    CHECK(contains(ann.at.type("yes"), "Adjourned."));
  }
}

TEST_CASE_FIXTURE(AcrossTheTable, "club faces: an aborted game is no draw, and is not in History") {
  begin({}, "4");
  Visitor ann(home, "Ann");
  ann.at.app.club().open(id);
  ann.at.advance(1s);
  CHECK(ann.at.shows("x abort"));
  Typist again(home, "Ann");
  again.at.type("play");
  CHECK(contains(again.at.type("abort"), "The game was aborted. There is no result."));
  ann.at.await("The game was aborted.");
  CHECK(ann.at.profile.games.count() == 0);
}

TEST_CASE_FIXTURE(AcrossTheTable, "club faces: watchers are seen, and analyse only unrated games") {
  bool rated = true;
  SUBCASE("rated") {}
  SUBCASE("unrated") {
    rated = false;
  }
  begin({.rated = rated}, "44");
  Visitor ann(home, "Ann");
  ann.at.type("\r");
  Typist again(home, "Ann");
  again.at.type("play");
  Typist cat(home, "Cat");
  cat.at.type("club");
  cat.at.type("Cat");
  cat.at.type("watch Bob");
  ann.at.await("Watching: Cat.");
  CHECK(contains(again.at.advance(1s), "Watching: Cat."));
  CHECK(contains(cat.at.type("explore"), "The coach is off") == rated);
  cat.at.type("club");
  CHECK(contains(again.at.advance(1s), "Nobody is watching now."));
}

TEST_CASE_FIXTURE(Morning, "club screens: coming back, the longest wait, and on to the next") {
  Visitor ann(home, "Ann");
  CHECK(ann.at.shows("While you were away"));
  CHECK(ann.at.shows("Your turn against Cat."));
  CHECK(ann.at.app.title() == "Your turn - Connect Four");
  ann.at.type("\r");
  CHECK(ann.at.shows("2 days left for this move"));
  ann.at.type("5");
  CHECK(ann.at.shows("n next: Cat"));
  ann.at.type("n6");
  CHECK(bob->read(club::game_numbered, with_bob).moves == "415");
  CHECK(bob->read(club::game_numbered, with_cat).moves == "426");
  CHECK(ann.at.app.title().empty());
  ann.at.type("c");
  CHECK_FALSE(ann.at.shows("While you were away"));
}

TEST_CASE_FIXTURE(Morning, "club lines: coming back, the longest wait, and on to the next") {
  Typist ann(home, "Ann");
  CHECK(ann.at.type("club").starts_with(
      "While you were away:\n  Your turn against Bob.\n  Your turn against Cat.\n"));
  CHECK(contains(ann.at.type(""), "2 days left for this move."));
  CHECK(contains(ann.at.type("5"), "Your game with Cat waits for you. Press Enter"));
  ann.at.type("");
  ann.at.type("6");
  CHECK(bob->read(club::game_numbered, with_bob).moves == "415");
  CHECK(bob->read(club::game_numbered, with_cat).moves == "426");
}

TEST_CASE_FIXTURE(Morning, "club faces: a move by correspondence can need confirming") {
  Typist ann(home, "Ann");
  ann.at.type("confirm on");
  ann.at.type("play Bob");
  CHECK(contains(ann.at.type("7"), "Confirm your move: column 7?\nType yes or no"));
  ann.at.type("no");
  ann.at.type("5");
  CHECK(bob->read(club::game_numbered, with_bob).moves == "41");
  ann.at.type("yes");
  CHECK(bob->read(club::game_numbered, with_bob).moves == "415");

  Visitor again(home, "Ann");
  again.at.profile.settings.confirm = true;
  again.at.type("\r77\r2");
  CHECK(bob->read(club::game_numbered, with_cat).moves == "42");
  again.at.type("y");
  CHECK(bob->read(club::game_numbered, with_cat).moves == "422");
}

TEST_CASE_FIXTURE(Morning, "club screens: a result reaches the menu and History, each once") {
  today -= 1min;
  bob->act_in(with_bob, club::resign);
  const Home own;
  for (int visits = 0; visits < 2; ++visits) {
    Driver ann(own);
    ann.profile.club = {home.path(), true, "Ann"};
    ann.app.club().enter();
    ann.advance(1s);
    CHECK(ann.shows("While you were away: You won against Bob by resignation.") == (visits == 0));
    ann.type("c");
    const std::vector<model::Summary> games = ann.profile.games.list();
    REQUIRE(games.size() == 1);
    CHECK(games[0].moves == "41");
    CHECK(games[0].lineup.winning_seat(games[0].outcome) == games[0].lineup.own_seat());
    CHECK(ann.app.game_to_continue().value().record.lineup.names[1] == "Cat");
  }
}

TEST_CASE_FIXTURE(AcrossTheTable, "club screens: talk is typed apart from the board") {
  begin({}, "44");
  Visitor ann(home, "Ann");
  ann.at.type("\r");
  bob->act(club::add_remark, id, "Your go");
  ann.at.await("Bob says: Your go");
  ann.at.type("s4 xx q\r\r4\t\r");
  CHECK(ann.at.shows("Bob: Your go"));
  CHECK(ann.at.shows("Ann: Nice move."));
  CHECK(bob->read_own(club::remarks_in, id).at(1).words == "4 xx q");
  CHECK(bob->read(club::game_numbered, id).moves == "44");
  ann.at.type("\x18");
  CHECK_FALSE(ann.at.shows("Your go"));
  CHECK_REFUSED(bob->act(club::add_remark, id, "Hello?"), "not taking messages");
}

TEST_CASE_FIXTURE(AcrossTheTable,
                  "club lines: say, phrases, mute, recall, and a kiosk without talk") {
  begin({}, "44");
  Typist ann(home, "Ann");
  CHECK(contains(ann.at.type("say hi"), "first open one"));
  ann.at.type("play");
  CHECK(contains(ann.at.type("say 4"), "You say: 4"));
  ann.at.type("phrase 3");
  bob->act(club::add_remark, id, "Well\x1b[2J played");
  CHECK(contains(ann.at.advance(1s), "Bob says: Well?[2J played\n"));
  CHECK(bob->read(club::game_numbered, id).moves == "44");
  bob->act_in(id, club::resign);
  CHECK(contains(ann.at.type("recall 1"), "  Ann: 4\n  Ann: Good game.\n  Bob: Well"));
  CHECK(contains(ann.at.type("mute bob"), "Bob is muted"));
  CHECK(contains(ann.at.type("unmute bob"), "no longer"));

  Typist silent(home, "Ann");
  silent.at.profile.club->allows_talk = false;
  std::string heard = silent.at.type("play Bob");
  bob->act(club::add_remark, id, "Well then");
  heard += silent.at.advance(1s);
  CHECK_FALSE(contains(heard, "Well"));
  CHECK(contains(silent.at.type("say hi"), "turned off"));
}

TEST_CASE("an idle player is warned, and the key that answers drops no disc") {
  const Home home;
  Driver player(home);
  player.profile.limits.idle = 600s;
  player.play_hotseat("4");
  player.advance(539s);
  CHECK_FALSE(player.shows("idle"));
  player.advance(1s);
  CHECK(player.shows("Press a key within 60 seconds"));
  player.type(" ");
  player.advance(100s);
  CHECK_FALSE(player.app.is_done());
  CHECK(player.moves() == "4");
}

TEST_CASE("an idle player is warned line by line, before being cut off") {
  const Home home;
  Pty player(connect4_command({"kiosk", "--plain", "--idle", "1", "--store", home.path()}), {});
  player.expect("Press Enter within 1 second");
  player.expect("your place has been freed");
}

TEST_CASE_FIXTURE(AcrossTheTable, "club faces: after a dropped link, Continue is the club's game") {
  begin(ten_minutes, "44");
  bool is_running = true;
  SUBCASE("while its clock runs") {}
  SUBCASE("but a later game comes before one that can wait") {
    is_running = false;
  }
  if (is_running) enter_by_key("Ann")->look_at(id);
  const Home own;
  const auto come_back = [&](const std::string& lines) {
    return run(connect4_command({"kiosk", "--plain", "--store", own.path(), "--club", home.path()}),
               lines, {{"SSH_USER_AUTH", own.write("ann", "publickey Ann\n")}})
        .out;
  };
  CHECK(contains(come_back("hotseat\n1\n2\n3\n"), "unfinished game: Ann"));
  CHECK(contains(come_back("\n"), "Bob played column 4") == is_running);
}

TEST_CASE_FIXTURE(AcrossTheTable, "club screens: Enter on the menu goes back to the club's game") {
  begin(ten_minutes, "44");
  Visitor ann(home, "Ann");
  ann.at.type("\r\x1b\x1b");
  CHECK(ann.at.has_selected("Continue"));
  ann.at.type("\r3n");
  CHECK(bob->read(club::game_numbered, id).moves == "443");
  CHECK(ann.at.shows("This game goes on."));
}

TEST_CASE_FIXTURE(AcrossTheTable, "club screens: a move gets back the delay of the link") {
  begin(ten_minutes, "44");
  Visitor ann(home, "Ann");
  ann.at.app.note_lag(600ms);
  ann.at.type("\r");
  open().write(
      [](club::Act& act) { act.db.run("UPDATE games SET left1 = 60000, moved = moved - 5000"); });
  const Timestamp since = *bob->read(club::game_numbered, id).running_since;
  ann.at.type("3");
  const club::ClubGame game = bob->read(club::game_numbered, id);
  CHECK(game.time_left[0] + (game.moved - since) >= 60600ms);
}

TEST_CASE_FIXTURE(AcrossTheTable, "club faces: an undo is asked for with u, and needs consent") {
  begin({}, "445");
  Visitor ann(home, "Ann");
  ann.at.app.club().open(id);
  ann.at.advance(1s);
  ann.at.type("u");
  CHECK(ann.at.shows("You have asked to undo."));
  bob->act_in(id, club::decline_offer);
  ann.at.await("Bob declined the undo.");
  ann.at.type("u");
  bob->act_in(id, club::allow_undo);
  ann.at.await("Bob agreed to the undo.");
  ann.at.type("1");
  CHECK(bob->read(club::game_numbered, id).moves == "441");

  Typist again(home, "Ann");
  again.at.type("play");
  bob->act_in(id, club::ask_to_undo);
  CHECK(contains(again.at.advance(1s), "Bob asks to undo."));
  CHECK(contains(again.at.type("yes"), "Back to move 2."));
  // The screen has seen neither step, and finds a game that is as long as it was.
  play(enter_by_key("Ann"), bob, id, "76");
  ann.at.advance(1s);
  CHECK(to_string(ann.at.app.table()->match().game()) == "476");
}

TEST_CASE_FIXTURE(Morning,
                  "club screens: what happened while you were away is told while it is so") {
  bob->challenge(bob->read(club::member_named, "Ann").id, {});
  Visitor ann(home, "Ann");
  CHECK(ann.at.shows("Your turn against Bob."));
  CHECK(ann.at.shows("Bob challenges you."));
  bob->act(club::drop_challenge, bob->read_own(club::lobby_for).own_challenges.at(0).id);
  ann.at.type("\r4\x1b");
  CHECK_FALSE(ann.at.shows("Your turn against Bob."));
  CHECK_FALSE(ann.at.shows("Bob challenges you."));
  CHECK(ann.at.shows("Your turn against Cat."));
}
