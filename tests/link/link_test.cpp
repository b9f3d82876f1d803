// Two sets of screens over a real socket, and peers of our own that misbehave.
#include <doctest/doctest.h>

#include "link/link.hpp"
#include "store/values.hpp"
#include "support/driver.hpp"
#include "support/wait.hpp"
#include "ui/pages/pages.hpp"

using namespace connect4;
using namespace testing;
using namespace std::chrono_literals;
using Games = std::vector<std::string>;

namespace {

std::string code_of(Driver& host) {
  const std::string screen = host.screen();
  return screen.substr(screen.find("connect4 join ") + 14, 14);
}

/// A host with the guest's end in the test's own hands.
struct Hosting {
  Home home;
  Driver host{home, {120, 24}};
  std::string code;

  explicit Hosting(const model::Terms& terms = {}) {
    host.set_terms(terms);
    host.profile.settings.own_name = "Ann";
    host.app.host();
    host.advance(0ms);
    code = code_of(host);
  }

  os::Channel call(const std::string& line) const {
    os::Channel channel = *os::Channel::connect(link::socket_name(code));
    channel.send(line);
    return channel;
  }

  /// The host's next line, or "closed".
  std::string answer(os::Channel& channel, Duration step = 50ms) {
    std::optional<std::string> line;
    wait_until(
        [&] {
          host.advance(step);
          return (line = channel.receive()) || !channel.is_open();
        },
        [] { return "an answer"; });
    return line.value_or("closed");
  }

  os::Channel sit_down(const std::string& name = "Eve") {
    os::Channel channel = call("connect4 3 hello " + code + " home-1 first " + name);
    REQUIRE(answer(channel).starts_with("connect4 3 welcome"));
    REQUIRE(answer(channel) == "select 4");
    return channel;
  }
};

struct Friends : Hosting {
  Home guest_home;
  Driver guest{guest_home, {120, 24}};

  explicit Friends(const model::Terms& terms = {}) : Hosting(terms) {
    guest.profile.settings.own_name = "Bob";
    ui::join_friend(guest.app, code);
    both_show("is here.");
  }

  void both_show(const std::string& text, Duration step = 600ms) {
    wait_until(
        [&] {
          host.advance(step);
          guest.advance(step);
          return host.shows(text) && guest.shows(text);
        },
        [&] { return text + host.screen() + guest.screen(); });
  }

  void guest_types(std::string_view keys) {
    guest.type(keys);
    wait_until(
        [&] {
          host.advance(0ms);
          guest.advance(0ms);
          return !guest.app.table()->is_busy();
        },
        [] { return "the host's answer"; });
  }

  void play(std::string_view moves) {
    for (const char column : moves) {
      host.shows("Your move.") ? host.type({&column, 1}) : guest_types({&column, 1});
      both_show(std::string("played column ") + column, 0ms);
    }
  }
};

}  // namespace

TEST_CASE_FIXTURE(Friends, "a draw may be offered before a move, refused, and agreed") {
  play("44");
  host.type("d");
  play("3");
  both_show("a draw.");
  guest_types("n");
  both_show("Bob declined the draw.");
  guest_types("d");
  both_show("a draw.");
  guest_types("d");
  CHECK(guest.shows("You have offered already."));
  host.type("d");
  both_show("Ann agreed to the draw.");
  for (Driver* side : {&host, &guest}) {
    const Position end = side->profile.games.latest()->record.game.position();
    CHECK(end.outcome() == Outcome::Draw);
    CHECK(end.ending() == Ending::Agreement);
  }
}

TEST_CASE_FIXTURE(Friends, "a move declines a draw") {
  play("4");
  host.type("d");
  both_show("a draw.");
  play("4");
  CHECK_FALSE(host.app.table()->opponent().offer());
  CHECK_FALSE(guest.app.table()->opponent().offer());
}

TEST_CASE_FIXTURE(Friends, "friends talk on the club's page, and no key reaches the board") {
  host.type("sTry 4\r");
  CHECK(host.shows("Table talk with Bob"));
  CHECK(host.shows("Ann: Try 4"));
  both_show("Try 4", 0ms);
  CHECK(guest.shows("Ann says: Try 4 (s answers)"));
  guest.type("s\t\r");
  both_show("Bob: Good luck!", 0ms);
  CHECK(host.app.table()->match().game().length() == 0);
}

TEST_CASE_FIXTURE(Hosting, "what a friend says is only ever text, and can be muted") {
  os::Channel eve = sit_down();
  eve.send("say \x1b[2Jhi" + std::string(5000, 'a'));
  wait_until([&] { return host.advance(0ms), host.shows("Eve says:"); }, [] { return "talk"; });
  play::Friend& them = *play::friend_at(host.app);
  CHECK(them.remarks().back().words == "?[2Jhi" + std::string(194, 'a'));
  them.is_muted = true;
  eve.send("say again");
  eve.send("act 0 2 draw");
  CHECK(answer(eve) == "act 0 2 draw");
  CHECK(them.remarks().size() == 1);
}

TEST_CASE_FIXTURE(Friends, "friends play, review and start a rematch the other way round") {
  both_show("Bob");
  guest_types("4");
  CHECK(guest.shows("It is not your turn."));
  host.type("hhi");
  CHECK(host.shows("The coach is off"));
  wait_until(
      [&] {
        guest.advance(1ms);
        return guest.find("# x #").x == host.find("# x #").x;
      },
      [] { return "the selection"; });
  play("1212121");
  both_show("Ann wins!");
  host.type("n");
  guest.await("Ann offers a rematch.");
  guest.type("v");
  CHECK(guest.shows("Review"));
  guest_types("\x1bn");
  both_show("game 2");
  CHECK(guest.shows("Your move."));
  CHECK(home.saved_games() == Games{"", "1212121"});
  CHECK(guest_home.saved_games() == home.saved_games());
}

TEST_CASE_FIXTURE(Friends,
                  "a resignation before any move counts for nothing, and a rematch follows") {
  guest_types("xx");
  both_show("borted");
  CHECK(host.app.table()->match().record().score().games() == 0);
  host.type("n");
  guest.await("offers a rematch");
  guest_types("n");
  both_show("move.");
  CHECK_FALSE(guest.app.table()->match().is_over());
}

TEST_CASE_FIXTURE(Friends, "an undo needs consent, and a resignation two presses") {
  play("45");
  host.type("u");
  guest.await("Ann asks to undo.");
  guest_types("n");
  both_show("Bob declined");
  host.type("u");
  guest.await("Ann asks to undo.");
  guest_types("y");
  both_show("Bob agreed");
  CHECK(guest.moves().empty());
  play("4");
  guest_types("xlx");
  CHECK(guest.shows("Press x again"));
  guest_types("x");
  both_show("By resignation.");
  CHECK(guest.profile.games.list().at(0).outcome == Outcome::FirstWins);
}

TEST_CASE_FIXTURE(Friends, "the bell rings on your turn only if you want it") {
  play("45");
  CHECK_FALSE(guest.app.take_requests().bell);
  guest.type("b");
  play("3");
  CHECK(guest.app.take_requests().bell);
}

TEST_CASE_FIXTURE(Friends, "either side can leave and come back to the same game") {
  play("45");
  host.type("\x1b");
  guest.await("Ann is away.");
  host.type("\r");
  both_show("is here.");
  play("3");
  guest.type("\x1b");
  host.await("Bob is away.");
  CHECK(host.shows(code));
  guest.type("\r");
  both_show("is here.");
  play("2");
  CHECK(home.saved_games() == Games{"4532"});
  CHECK(guest_home.saved_games() == Games{"4532"});
}

TEST_CASE_FIXTURE(Friends, "while the host is away, the guest is not told to move") {
  play("4");
  host.type("\x1b");
  guest.await("Ann is away.");
  CHECK_FALSE(guest.shows("Your move."));
  guest.type("xx");
  CHECK(guest.shows("By resignation."));
  CHECK_FALSE(guest.profile.games.latest_unfinished());
  host.type("\r");
  both_show("Ann wins!");
  CHECK(guest_home.saved_games() == Games{"4"});
}

TEST_CASE_FIXTURE(Friends, "a guest's new login takes the seat from one that hangs") {
  play("45");
  Driver again(guest_home, {120, 24});
  again.profile.settings.own_name = "Bob";
  ui::join_friend(again.app, code);
  wait_until(
      [&] {
        host.advance(0ms);
        again.advance(0ms);
        return again.shows("Ann is here.");
      },
      [&] { return again.screen(); });
  host.type("3");
  again.await("played column 3");
  guest.await("Moved elsewhere.");
  guest.advance(5s);
  host.advance(0ms);
  again.type("2");
  host.await("played column 2");
  again.await("played column 2");
  CHECK(guest_home.saved_games() == Games{"4532"});
}

TEST_CASE_FIXTURE(Hosting, "in a kiosk the seat belongs to the visitor's key") {
  const auto hello = [&](const std::string& who) {
    return call("connect4 3 hello " + code + " " + who + " first Bob");
  };
  os::Channel bob = hello("key-bob");
  REQUIRE(answer(bob).starts_with("connect4 3 welcome"));
  bob.close();
  host.await("Bob is away");
  os::Channel keyed = hello("key-eve");
  CHECK(answer(keyed) == "connect4 3 refused taken");
  os::Channel keyless = hello("home-1");
  CHECK(answer(keyless) == "connect4 3 refused taken");
  bob = hello("key-bob");
  CHECK(answer(bob).starts_with("connect4 3 welcome"));
}

TEST_CASE_FIXTURE(Friends, "a guest who drops during an undo comes back to one game") {
  play("45");
  host.type("u");
  guest.await("Ann asks to undo.");
  const std::string id = guest.profile.games.list().at(0).id;
  const std::string file = ".local/state/connect4/unfinished/" + id + ".game";
  const std::string before = contents_of(guest_home.path() + "/" + file);
  guest_types("y");
  guest.type("\x1b");
  guest_home.write(file, before);
  host.await("Bob is away");
  Driver again(guest_home, {120, 24});
  again.type("\r");
  wait_until(
      [&] {
        host.advance(0ms);
        again.advance(0ms);
        return again.shows("Ann is here.");
      },
      [&] { return again.screen(); });
  CHECK(guest_home.saved_games() == Games{""});
}

TEST_CASE("friends play a match on the clock, and each times their own turns") {
  Friends friends({.clock = store::read_clock("1+0"), .best_of = 1});
  friends.play("4");
  friends.guest.advance(10s + 500ms);
  friends.host.advance(13s);
  friends.play("5");
  for (Driver* side : {&friends.host, &friends.guest}) CHECK(side->shows("0:50"));
  friends.play("4");
  friends.host.advance(51s);
  CHECK_FALSE(friends.host.shows("On time."));
  friends.host.advance(3s);
  friends.both_show("Ann wins the match, 1-0.", 0ms);
  CHECK(friends.guest.shows("On time."));
}

TEST_CASE("a friend of another version is turned away, and the host hears who must upgrade") {
  for (const auto& [version, advice] :
       {std::pair("1", "must upgrade"), {"2", "must upgrade"}, {"4", "Upgrade yours"}}) {
    Hosting hosting;
    const std::string hello = "connect4 " + std::string(version) + " hello ";
    os::Channel stranger = hosting.call(hello + link::new_code() + " Eve");
    CHECK(hosting.answer(stranger) == "connect4 3 refused code");
    CHECK_FALSE(hosting.host.shows(advice));
    os::Channel guest = hosting.call(hello + hosting.code + " Bob");
    CHECK(hosting.answer(guest) == "connect4 3 refused version");
    CHECK(hosting.host.shows(advice));
    hosting.sit_down();
  }
}

TEST_CASE_FIXTURE(Hosting, "a line of an unknown kind is passed over") {
  os::Channel guest = call("connect4 3 hello " + code + " home-1 first Eve");
  REQUIRE(answer(guest).starts_with("connect4 3 welcome"));
  REQUIRE(answer(guest) == "select 4");
  guest.send("wave hello");
  guest.send("act 0 2 resign");
  CHECK(answer(guest) == "act 0 2 resign");
}

TEST_CASE("Esc leaves a call that the host does not answer") {
  const Home home;
  Driver guest(home);
  const std::string code = link::new_code();
  const std::optional<os::Listener> stalled = os::Listener::open(link::socket_name(code));
  ui::join_friend(guest.app, code);
  guest.advance(0ms);
  CHECK(guest.shows("Waiting for the host"));
  guest.type("\x1b");
  CHECK(guest.shows("Connect Four"));
}

TEST_CASE_FIXTURE(Hosting, "wrong codes are slowed, and never lock the friend out") {
  const std::string wrong = "connect4 3 hello " + code.substr(0, 5) + "2222-2222 home-1 first Eve";
  os::Channel first = call(wrong);
  REQUIRE(answer(first, 0ms) == "connect4 3 refused code");
  os::Channel second = call(wrong);
  for (int i = 0; i < 4; ++i) host.advance(50ms);
  CHECK_FALSE(second.receive());
  CHECK(answer(second) == "connect4 3 refused code");
  std::vector<os::Channel> crowd;
  for (int i = 0; i < 100; ++i) {
    crowd.push_back(call(wrong));
    crowd.push_back(*os::Channel::connect(link::socket_name(code)));
    host.advance(0ms);
  }
  const os::Channel welcome = sit_down();
  os::Channel third = call("connect4 3 hello " + code + " home-2 first Mallory");
  CHECK(answer(third) == "connect4 3 refused taken");
}

TEST_CASE_FIXTURE(Hosting, "callers that are silent, or speak another language, are sent away") {
  os::Channel silent = *os::Channel::connect(link::socket_name(code));
  CHECK(answer(silent, 1s) == "closed");
  os::Channel newer = call("connect4 4 hello " + code);
  CHECK(answer(newer) == "connect4 3 refused version");
  os::Channel endless = call(std::string(100'000, 'x'));
  CHECK(answer(endless) == "closed");
  CHECK(host.shows("Waiting for a friend"));
  CHECK_FALSE(contains(contents_of("/proc/net/unix"), code.substr(5)));
}

TEST_CASE_FIXTURE(Hosting, "a guest that breaks the rules is cut off, and the game is unharmed") {
  for (const std::string& line : {std::string("act 0 2 move 4"),
                                  {"act 0 1 move 4"},
                                  {"act 5 2 resign"},
                                  {"act 0 2 agree"},
                                  {"select 8"},
                                  {"\xff\xfe"},
                                  {"connect4 3 hello x y"},
                                  {"connect4 1 welcome"},
                                  {"connect4 3 hello " + code + " home-1 first Eve"},
                                  std::string(20'000, '4')}) {
    os::Channel guest = sit_down();
    guest.send(line);
    CHECK_MESSAGE(answer(guest) == "closed", line.substr(0, 20));
  }
  os::Channel guest = sit_down("E\x1b[2Jve\a");
  CHECK(host.shows("E[2Jve"));
  host.type("4");
  REQUIRE(answer(guest) == "act 0 1 move 4");
  guest.send("act 0 2 resign");  // Crossed with the move, and so dropped.
  guest.send("act 1 2 move p4");
  CHECK(answer(guest) == "closed");
  CHECK(home.saved_games() == Games{"4"});
  CHECK_FALSE(host.profile.games.list()[0].is_over());
}

TEST_CASE("a host that breaks the rules is left, and cannot rewrite a guest's game") {
  const Home home;
  Driver guest(home, {120, 24});
  link::Connection host({.hosting = true}, "", "host");
  model::Record record{Game(), {host.link()}};
  record.game.play(drop(3));
  const auto serve = [&] {
    if (host.receive(std::chrono::steady_clock::now()).value_or(link::Garbage{}).index() ==
        link::Message(link::Hello{}).index()) {
      host.send(link::Welcome{record});
    }
  };
  ui::join_friend(guest.app, host.link().code);
  wait_until(
      [&] {
        serve();
        guest.advance(0ms);
        return guest.shows("is here");
      },
      [&] { return guest.screen(); });
  host.send(link::Act{link::Act::Kind::Resign, {}, model::Seat::Two});
  guest.await("broke the rules");
  record.game = Game();
  wait_until(
      [&] {
        serve();
        guest.advance(600ms);
        return guest.shows("is here");
      },
      [&] { return guest.screen(); });
  CHECK(home.saved_games() == Games{"", "4"});
}

TEST_CASE("a guest says why it could not join") {
  const std::string code = link::new_code();
  link::Connection guest({false, code}, "Bob", "bob");
  Instant now;
  const auto trouble_after = [&](const char* reply, const os::Listener* listener) {
    guest.receive(now += 1s);
    std::optional<os::Channel> channel = listener != nullptr ? listener->accept() : std::nullopt;
    if (reply != nullptr) channel->send(reply);
    if (channel) guest.receive(now += 6s);
    return guest.trouble();
  };
  CHECK(trouble_after(nullptr, nullptr) == "nobody is hosting a game with that code");
  const os::Listener listener = *os::Listener::open(link::socket_name(code));
  CHECK(trouble_after(nullptr, &listener) == "the host does not answer");
  CHECK(trouble_after("connect4 4 refused version", &listener) ==
        "the host runs a newer connect4; upgrade yours to join");
  CHECK(trouble_after("connect4 1 refused version", &listener) ==
        "the host runs an older connect4, and must upgrade");
  CHECK(trouble_after("connect4 3 welcome version = 1", &listener) ==
        "what answered is not a game of connect4");
  CHECK(link::read_code(" K3F9 x2mq-7B4D\n") == "k3f9-x2mq-7b4d");
}

TEST_CASE("a friend's game of format 1 reads whole, also once it is written again") {
  const std::string sample = contents_of("tests/store/samples/version1-link.game");
  const model::Record record = store::parse_record(sample);
  CHECK(*record.lineup.link() == model::Link{false, "k3f9-x2mq-7b4d", 1000});
  CHECK(record.game.position().outcome() == Outcome::FirstWins);
  CHECK(store::parse_record(store::format_record(record)).lineup == record.lineup);
}
