// Two sets of screens over a real socket, and peers of our own that misbehave.
#include <doctest/doctest.h>

#include "link/code.hpp"
#include "link/connection.hpp"
#include "support/driver.hpp"
#include "support/wait.hpp"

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

  Hosting() {
    host.profile.settings.names[0] = "Ann";
    host.app.host();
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
    wait_until([&] { return host.advance(step), (line = channel.receive()) || !channel.is_open(); },
               [] { return "an answer"; });
    return line.value_or("closed");
  }

  os::Channel sit_down(const std::string& name = "Eve") {
    os::Channel channel = call("connect4 1 hello " + code + " " + name);
    REQUIRE(answer(channel).starts_with("connect4 1 welcome"));
    REQUIRE(answer(channel) == "select 4");
    return channel;
  }
};

/// Runs `step` on a thread for as long as it lives, since joining waits for the host.
std::jthread keep_running(const std::function<void()>& step) {
  return std::jthread([step](const std::stop_token& stop) {
    wait_until([&] { return step(), stop.stop_requested(); }, [] { return "the other side"; });
  });
}

struct Friends : Hosting {
  Home guest_home;
  Driver guest{guest_home, {120, 24}};

  Friends() {
    guest.profile.settings.names[0] = "Bob";
    const std::jthread serving = keep_running([this] { host.advance(1ms); });
    guest.app.join(code);
  }

  void both_show(const std::string& text) {
    wait_until(
        [&] {
          return host.advance(600ms), guest.advance(600ms), host.shows(text) && guest.shows(text);
        },
        [&] { return text + host.screen() + guest.screen(); });
  }

  void guest_types(std::string_view keys) {
    const std::jthread serving = keep_running([this] { host.advance(1ms); });
    guest.type(keys);
  }

  void play(std::string_view moves) {
    for (const char column : moves) {
      host.shows("Your move.") ? host.type({&column, 1}) : guest_types({&column, 1});
      both_show(std::string("played column ") + column);
    }
  }
};

}  // namespace

TEST_CASE_FIXTURE(Friends,
                  "threads: friends play, review and start a rematch the other way round") {
  both_show("Bob");
  guest_types("4");
  CHECK(guest.shows("It is not your turn."));
  host.type("hhi");
  CHECK(host.shows("The coach is off"));
  wait_until([&] { return guest.advance(1ms), guest.find("# x #").x == host.find("# x #").x; },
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

TEST_CASE_FIXTURE(Hosting, "wrong codes are slowed, and never lock the friend out") {
  const std::string wrong = "connect4 1 hello " + code.substr(0, 5) + "2222-2222 Eve";
  os::Channel first = call(wrong);
  REQUIRE(answer(first, 0ms) == "connect4 1 refused code");
  os::Channel second = call(wrong);
  for (int i = 0; i < 4; ++i) host.advance(50ms);
  CHECK_FALSE(second.receive());
  CHECK(answer(second) == "connect4 1 refused code");
  std::vector<os::Channel> crowd;
  for (int i = 0; i < 100; ++i) {
    crowd.push_back(call(wrong));
    crowd.push_back(*os::Channel::connect(link::socket_name(code)));
    host.advance(0ms);
  }
  const os::Channel welcome = sit_down();
  os::Channel third = call("connect4 1 hello " + code + " Mallory");
  CHECK(answer(third) == "connect4 1 refused taken");
}

TEST_CASE_FIXTURE(Hosting, "callers that are silent, or speak another language, are sent away") {
  os::Channel silent = *os::Channel::connect(link::socket_name(code));
  CHECK(answer(silent, 1s) == "closed");
  os::Channel newer = call("connect4 2 hello " + code);
  CHECK(answer(newer) == "connect4 1 refused version");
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
                                  {"connect4 1 hello x y"},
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
  link::Connection host({.hosting = true}, "");
  model::Record record{Game(), {host.link()}};
  record.game.play(drop(3));
  const auto serve = [&] {
    if (host.receive(std::chrono::steady_clock::now()).value_or(link::Garbage{}).index() ==
        link::Message(link::Hello{}).index()) {
      host.send(link::Welcome{record});
    }
  };
  {
    const std::jthread serving = keep_running(serve);
    guest.app.join(host.link().code);
  }
  host.send(link::Act{link::Act::Kind::Resign, {}, model::Seat::Two});
  guest.await("broke the rules");
  record.game = Game();
  wait_until([&] { return serve(), guest.advance(600ms), guest.shows("is here"); },
             [&] { return guest.screen(); });
  CHECK(home.saved_games() == Games{"", "4"});
}

TEST_CASE("a guest says why it could not join") {
  const std::string code = link::new_code();
  link::Connection guest({false, code}, "Bob");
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
  CHECK(trouble_after("connect4 2 welcome", &listener) ==
        "the host runs another version of connect4");
  CHECK(trouble_after("connect4 1 welcome version = 1", &listener) ==
        "what answered is not a game of connect4");
  CHECK(link::read_code(" K3F9 x2mq-7B4D\n") == "k3f9-x2mq-7b4d");
}

TEST_CASE("a friend's game of format 1 reads whole, and is written the same") {
  const std::string sample = contents_of("tests/store/samples/version1-link.game");
  const model::Record record = store::parse_record(sample);
  CHECK(*record.lineup.link() == model::Link{false, "k3f9-x2mq-7b4d", 1000});
  CHECK(record.game.position().outcome() == Outcome::FirstWins);
  CHECK(store::format_record(record) == sample);
}
