// Two real programs, playing each other.
#include <doctest/doctest.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "connect4/rules.hpp"
#include "support/pty.hpp"
#include "support/sshd.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace testing;

namespace {

#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define CONNECT4_SANITIZED
#endif
#endif

#if defined(CONNECT4_SANITIZED) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool is_sanitized = true;
#else
constexpr bool is_sanitized = false;
#endif

std::string read_invitation(Pty& host) {
  host.expect(" join ");
  std::string code;
  // By its shape, since a destination may come before it, and the lines may arrive one by one.
  const auto has_come = [&] {
    host.read();
    const std::string& said = host.output();
    for (std::size_t at = said.find(" join "); at + 15 <= said.size(); ++at) {
      code = said.substr(at + 1, 14);
      if (said[at] == ' ' && code[4] == '-' && code[9] == '-' && code.find(' ') == code.npos)
        return true;
    }
    return false;
  };
  wait_until(has_come, [] { return "the code"; });
  return code;
}

/// Plays a column in line mode, and waits until the other side has heard of it.
void pass_turn(Pty& mover, Pty& other, const std::string& column) {
  mover.type(column + "\n");
  mover.expect("played column " + column);
  other.expect("played column " + column);
}

Result visit(const Home& home, const Words& options, std::string_view input,
             const Environment& environment = {}) {
  Words command = connect4_command({"kiosk", "--plain", "--store", home.path() + "/kiosk"});
  command.insert(command.end(), options.begin(), options.end());
  return run(command, input, environment);
}

Environment with_key(const Home& home, const std::string& key) {
  return {{"SSH_USER_AUTH", home.write("auth-" + key, "publickey ssh-ed25519 " + key + "\n")}};
}

}  // namespace

TEST_CASE("both sides come back from kill -9, even with one home between them") {
  const Home home;
  std::optional<Pty> host(std::in_place, home, Words{"host"});
  const std::string code = read_invitation(*host);
  std::optional<Pty> guest(std::in_place, home, Words{"join", code, "--plain"});
  host->expect("here");
  CHECK_FALSE(
      contains(contents_of("/proc/" + std::to_string(guest->child().id()) + "/cmdline"), code));
  CHECK(contains(run_connect4({"join", code}).err, "already has two players"));
  host->type("4");
  guest->expect("played column 4");
  host.reset();
  guest->expect("Host is away");
  host.emplace(home, Words{"--resume", "--plain"});
  guest->expect("Host is here");
  host->expect("Guest is here");
  guest->type("resume\n");
  guest->expect("You are in that game now.");
  pass_turn(*guest, *host, "5");
  guest.reset();
  host->expect("Guest is away");
  guest.emplace(home, Words{"join", code, "--plain"});
  host->expect("Guest is here");
  pass_turn(*host, *guest, "3");
  CHECK(home.saved_games() == Words{"453", "453"});
}

TEST_CASE("a new login takes over from a guest or a host that is stopped") {
  const Home hosts_home;
  const Home guests_home;
  Pty host(hosts_home, {"host", "--plain"});
  const std::string code = read_invitation(host);
  Pty guest(guests_home, {"join", code, "--plain"});
  host.expect("is here");
  pass_turn(host, guest, "4");
  kill(guest.child().id(), SIGSTOP);
  Pty new_guest(guests_home, {"--resume", "--plain"});
  new_guest.expect("Your move.");
  pass_turn(new_guest, host, "5");
  kill(guest.child().id(), SIGCONT);
  guest.expect("another terminal");
  kill(host.child().id(), SIGSTOP);
  Pty new_host(hosts_home, {"--resume", "--plain"});
  new_host.expect("is here");
  pass_turn(new_host, new_guest, "3");
  CHECK(hosts_home.saved_games() == Words{"453"});
  CHECK(guests_home.saved_games() == Words{"453"});
}

TEST_CASE("friends play line by line, with undo and resignation") {
  const Home home;
  Pty host(home, {"host", "--plain", "--variant", "popout"}, {{"USER", "ann"}});
  Pty guest(home, {"join", read_invitation(host), "--plain"}, {{"USER", "bob"}});
  host.expect("bob is here");
  pass_turn(host, guest, "4");
  host.type("hint\nundo\n");
  host.expect("The coach is off");
  guest.expect("Type yes or no");
  guest.type("y\n");
  host.expect("bob agreed");
  pass_turn(host, guest, "3");
  guest.type("resign\n");
  host.expect("ann wins! By resignation.");
  host.type("from 0\n");
  host.expect("game 1. x:");
}

TEST_CASE("a code that leads nowhere is a clear failure") {
  CHECK(run_connect4({"join", "nonsense"}).status == 1);
  const Home home;
  Pty pty(home, {"join", "aaaa-2222-2222"});
  CHECK(pty.finish() == 1);
  CHECK(contains(pty.output(), "nobody is hosting"));
  CHECK(pty.has_original_modes());
}

TEST_CASE("another Unix user can join, and then holds the seat" * doctest::skip(geteuid() != 0)) {
  namespace fs = std::filesystem;
  const Home home;
  const Home shared("/tmp");  // The usual place may be too small for a program, or not run one.
  fs::copy_file(connect4_command()[0], shared.path() + "/connect4");
  fs::permissions(shared.path(), fs::perms::all);
  Pty host(home, {"host", "--plain"});
  const std::string code = read_invitation(host);
  {
    Pty guest({"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups",
               shared.path() + "/connect4", "join", code, "--plain"},
              {{"HOME", shared.path()}});
    host.expect("is here");
    for (const char* column : {"1", "2", "1", "2", "1", "2", "1"}) {
      column[0] == '1' ? pass_turn(host, guest, column) : pass_turn(guest, host, column);
    }
    guest.expect("wins!");
  }
  host.expect("is away");
  CHECK(contains(run_connect4({"join", code}).err, "already has two players"));
  CHECK(shared.saved_games() == Words{"1212121"});
}

TEST_CASE("with the manual's sshd_config, two visitors play a whole game through a cut") {
  const Home home;
  const Sshd sshd(block_in_manual(home));
  Pty host(sshd.login("host", true, "ann"), {});
  const std::string code = read_invitation(host);
  std::optional<Pty> guest(
      std::in_place, sshd.login("connect4 join " + code + " --plain", true, "bob"), Environment{});
  guest->expect("is here");
  for (int round = 0; round < 3; ++round) {
    host.type("1");
    guest->expect("played column 1");
    guest->type("2\n");
    guest->expect("played column 2");
    if (round != 1) continue;
    guest.reset();
    host.expect("away");
    guest.emplace(sshd.login("join " + code + " --plain", true, "bob"), Environment{});
    guest->expect("is here");
  }
  host.type("1");
  guest->expect("Host wins!");
  CHECK(contains(run(sshd.login("", false, "bob"), "games\n").out, "1 saved game."));
  CHECK(contains(run(sshd.login("", false, "cat"), "games\n").out, "0 saved games."));
  const Result shell = run(sshd.login("touch " + home.path() + "/broke-out", false, "cat"));
  CHECK(shell.status == 2);
  CHECK_FALSE(std::filesystem::exists(home.path() + "/broke-out"));
}

TEST_CASE("a kiosk takes only the requests on its list") {
  const Home home;
  for (const char* request :
       {"sh", "host; id", "--file /etc/passwd", "show --file /etc/passwd", "join a b", "kiosk",
        "--store /tmp", "learn more", "host --json", "club status --json now"}) {
    const Result result = visit(home, {}, "", {{"SSH_ORIGINAL_COMMAND", request}});
    CHECK_MESSAGE(result.status == 2, request);
    CHECK(result.out.empty());
  }
  CHECK(contains(visit(home, {}, "", {{"SSH_ORIGINAL_COMMAND", "connect4 puzzle"}}).out,
                 "Win in 2."));
  const std::string perfect = visit(home, {}, "", {{"SSH_ORIGINAL_COMMAND", "learn perfect"}}).out;
  CHECK(contains(perfect, "Beat Perfect."));
}

TEST_CASE("a visitor without a key leaves nothing behind") {
  const Home home;
  const std::string said = visit(home, {}, "hotseat\n4\ngames\n").out;
  CHECK(contains(said, "1 saved game."));
  CHECK(contains(said, "Not kept"));
  CHECK_FALSE(contains(said, "Saved."));
  CHECK(os::list_folder(home.path() + "/kiosk/places") == Words{"1"});
  CHECK(contains(visit(home, {}, "games\n").out, "0 saved games."));
}

TEST_CASE("a visitor over a cap is told so politely") {
  const Home home;
  std::string typed = "hotseat\n";
  for (int game = 0; game < 12; ++game) typed += "4\n5\nnew\n";
  const Result full = visit(home, {"--disk", "52"}, typed + "games\n", with_key(home, "AAAA"));
  CHECK(occurrences(full.err, "sorry, your space here is full") == 1);
  // Of 13 blocks, five are two folders, the key, the settings and the pointer.
  CHECK(contains(full.out, "8 saved games."));

  Pty seated(home, {"kiosk", "--store", home.path() + "/kiosk", "--players", "1"});
  seated.expect("New game");
  CHECK(contains(visit(home, {"--players", "1"}, "").err, "sorry, every table is taken"));
  Pty screen(home, {"kiosk", "--idle", "1", "--ascii"});
  Pty lines(home, {"kiosk", "--idle", "1", "--plain"});
  for (Pty* idler : {&screen, &lines}) {
    idler->expect("No key was pressed for a while");
    CHECK(idler->finish() == 0);
  }
}

TEST_CASE("a visitor whose terminal takes no output still loses the place when idle") {
  // The output must be held before the limit comes. On a busy machine that takes a longer one.
  for (const int idle : {1, 4, 16}) {
    const Home home;
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(idle);
    const auto is_late = [limit] { return std::chrono::steady_clock::now() >= limit; };
    const auto hold_after = [&](Pty& pty, const char* words) {
      wait_until(
          [&] {
            pty.read();
            return contains(pty.output(), words) || is_late();
          },
          [words] { return words; });
      pty.hold_output(true);
    };
    Pty screen(home, {"kiosk", "--idle", std::to_string(idle)});
    Pty lines(home, {"kiosk", "--idle", std::to_string(idle), "--plain"});
    hold_after(screen, "quit");
    hold_after(lines, "Column 1 to 7");
    if (is_late()) continue;
    CHECK(screen.child().wait() == 128 + SIGALRM);
    CHECK(lines.child().wait() == 128 + SIGALRM);
    return;
  }
  FAIL("the kiosk never showed its first screen in time");
}

// A sanitizer's own reservations are far above any such cap.
TEST_CASE("the solver fits itself into a kiosk's memory cap" * doctest::skip(is_sanitized)) {
  const Home home;
  const Result result =
      visit(home, {"--memory", "64"}, "bot perfect\nload 1234567123456\nhint\n7\n");
  CHECK(result.status == 0);
  CHECK(contains(result.out, "Perfect bot played"));
  CHECK(result.err.empty());
}
