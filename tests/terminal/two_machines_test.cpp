// connect4 join DESTINATION and host --invite, through a real sshd on loopback.
#include <doctest/doctest.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <regex>

#include "support/pty.hpp"
#include "support/sshd.hpp"
#include "support/wait.hpp"
#include "text/text.hpp"

using namespace connect4;
using namespace testing;

namespace {

std::string await_code(Pty& host) {
  const std::regex form(R"(join (\S+ )?(\w{4}-\w{4}-\w{4}))");
  std::smatch found;
  wait_until([&] { return host.read(), std::regex_search(host.output(), found, form); },
             [&] { return "a code in " + host.output(); });
  return found[2];
}

void take_turn(Pty& mover, Pty& other, const std::string& column) {
  mover.type(column + "\n");
  mover.expect("played column " + column);
  other.expect("played column " + column);
}

std::string install_script(const Home& home, const std::string& name, const std::string& body) {
  const std::string path = home.write(name, "#!/bin/sh\n" + body + "\n");
  chmod(path.c_str(), 0755);
  return path;
}

/// The only child of the process, which for a guest is its ssh.
pid_t ssh_of(Pty& guest) {
  const std::string id = std::to_string(guest.child().id());
  return std::stoi(contents_of("/proc/" + id + "/task/" + id + "/children"));
}

struct TwoMachines {
  // Scripts must be able to run from these.
  Home ann{"/tmp"};
  Home bob{"/tmp"};
  std::string others = "# no final line end";
  std::string keys = ann.write(".ssh/authorized_keys", others);
  Sshd sshd{"SetEnv HOME=" + ann.path() + "\n", false, keys};
  std::string path = sshd.install_client(bob, "bob");
  std::string bobs_key = sshd.key_file("bob") + ".pub";
  std::optional<Pty> host;
  std::optional<Pty> guest;
  std::string code;

  void start_host(const Words& words) {
    host.emplace(ann, words, Environment{{"USER", "ann"}, {"TZ", "WEST12"}});
    code = await_code(*host);
  }
  void invite() { start_host({"host", "--plain", "--invite", bobs_key}); }
  void start_guest(const Words& words) {
    guest.emplace(bob, words, Environment{{"USER", "bob"}, {"PATH", path}});
  }
  void meet() {
    start_guest({"join", "there", code, "--plain"});
    guest->expect("ann is here");
    host->expect("bob is here");
  }
  Result as_bob(const Words& words, std::string_view input = {}) const {
    return run(words, input, {{"HOME", bob.path()}, {"PATH", path}});
  }
  std::string failure(const std::string& typed = "aaaa-2222-2222") const {
    const Result result = as_bob(connect4_command({"join", "there", typed}));
    CHECK(result.status == 1);
    return result.err;
  }
  Result by_ssh(const std::string& command, std::string_view input = {}) const {
    return as_bob({bob.path() + "/bin/ssh", "there", command}, input);
  }
};

}  // namespace

TEST_CASE_FIXTURE(TwoMachines, "an invited friend plays through a cut, and a kill of each side") {
  chmod(keys.c_str(), 0640);
  invite();
  meet();
  take_turn(*host, *guest, "1");
  // A move that is sent into a dead line is made when the line is back.
  const pid_t ssh = ssh_of(*guest);
  kill(ssh, SIGSTOP);
  guest->type("2\n");
  guest->expect("Waiting for ann");
  kill(ssh, SIGKILL);
  guest->expect("Reconnecting");
  guest->expect("bob played column 2");
  host->expect("bob played column 2");

  host.reset();
  guest->expect("ann is away");
  CHECK(contains(contents_of(keys), "expiry-time="));
  start_host({"--resume", "--plain"});
  guest->expect("ann is here");
  CHECK(occurrences(contents_of(keys), "restrict") == 1);
  take_turn(*host, *guest, "1");

  guest.reset();
  host->type("quit\n");
  host->finish();
  CHECK(contents_of(keys) == others);
  start_guest({"--resume", "--plain"});
  guest->expect("refused your key");
  start_host({"--resume", "--plain"});
  guest->expect("ann is here");
  take_turn(*guest, *host, "2");
  guest->type("say well played\ndraw\n");
  host->expect("bob says: well played");
  host->expect("Type yes or no");
  host->type("yes\n");
  guest->expect("ann agreed to the draw");
  host->child().signal(SIGHUP);
  host->finish();
  CHECK(contents_of(keys) == others);
  CHECK(std::filesystem::status(keys).permissions() == std::filesystem::perms{0640});
  CHECK(ann.saved_games() == Words{"1212"});
  CHECK(bob.saved_games() == Words{"1212"});
}

TEST_CASE_FIXTURE(TwoMachines, "an invitation leads to its own game only, also by ssh -t") {
  invite();
  CHECK_FALSE(contains(contents_of(keys), code.substr(5)));
  Pty other(ann, {"host", "--plain"});
  const std::string other_code = await_code(other);
  CHECK(contains(failure(other_code), "not the right code"));
  CHECK(contains(failure(code.substr(0, 5) + "2222-2222"), "not the right code"));
  for (const std::string& command : Words{"", "id", "club", "host", "join " + other_code})
    CHECK(contains(by_ssh(command).err, "invited to one game"));
  Pty visitor(sshd.login("connect4 join " + code + " --plain", true, "bob"), {});
  visitor.expect("ann is here");
  take_turn(*host, visitor, "4");
  for (const char* line : {"host\n", "hotseat\n"}) {
    visitor.type(line);
    visitor.expect("invited to one game");
  }
  // The seat is the key's, by either way.
  meet();
  visitor.expect("another terminal");
}

TEST_CASE_FIXTURE(TwoMachines, "two hosts share authorized_keys, and add no key twice") {
  Pty second(ann, {"host", "--plain", "--invite", sshd.key_file("cat") + ".pub"});
  invite();
  await_code(second);
  const std::string both = contents_of(keys);
  CHECK(occurrences(both, "restrict") == 2);
  const Result again = run_connect4({"host", "--invite", bobs_key}, "", &ann);
  CHECK(contains(again.err, "already in"));
  CHECK(contents_of(keys) == both);
  second.type("quit\n");
  second.finish();
  // New terms make a new game, for the same friend.
  host->type("rules popout\n");
  host->expect("rules popout");
  host->expect("From one without");
  CHECK(occurrences(contents_of(keys), "restrict") == 1);
  CHECK_FALSE(contains(contents_of(keys), "invitation-" + code.substr(0, 4)));
  host->type("quit\n");
  host->finish();
  CHECK(contents_of(keys) == others);
  CHECK(run_connect4({"host", "--invite", bobs_key}, "", &bob).status == 0);
  CHECK_FALSE(os::exists(bob.path() + "/.ssh/authorized_keys"));
}

TEST_CASE_FIXTURE(TwoMachines, "the screen gives both commands, and y copies each in turn") {
  start_host({"host", "--invite", bobs_key, "--address", "-p 2222 ann@example.org"});
  for (const char* command : {"connect4 join ssh://ann@example.org:2222 ",
                              "ssh -t -p 2222 ann@example.org connect4 join "}) {
    host->type("y");
    host->expect(text::to_base64(command + code));
  }
}

TEST_CASE_FIXTURE(TwoMachines, "ssh asks before the board; aiming is free, and a move is small") {
  invite();
  path = sshd.install_client(bob, "bob", "StrictHostKeyChecking ask\n");
  const std::string log = bob.write("sent", "");
  std::filesystem::rename(bob.path() + "/bin/ssh", bob.path() + "/ssh");
  install_script(
      bob, "bin/ssh",
      "echo Welcome; printf 'no line end'; tee " + log + " | " + bob.path() + "/ssh \"$@\"");
  start_guest({"join", "there", code});
  guest->expect("continue connecting");
  CHECK_FALSE(contains(guest->output(), "\x1b["));
  guest->type("yes\n");
  host->expect("bob is here");
  host->type("4\n");
  bob.await_saved("4");
  guest->type("hhlll5");
  host->expect("bob played column 5");
  wait_until([&] { return contains(contents_of(log), "move"); }, [] { return "the log"; });
  const std::string sent = contents_of(log);
  CHECK(sent.substr(sent.find('\n') + 1) == "act 1 2 move 5\n");
}

TEST_CASE_FIXTURE(TwoMachines, "a friend with a login of their own needs no invitation") {
  ann.write(".ssh/authorized_keys", contents_of(bobs_key));
  install_script(ann, ".local/bin/connect4", "exec " + connect4_command()[0] + " \"$@\"");
  // An installed one would be found first.
  if (run({"sh", "-c", "command -v connect4"}).status == 0) return;
  CHECK(contains(failure(), "nobody is hosting"));
  start_host({"host", "--plain"});
  meet();
  take_turn(*host, *guest, "4");
  std::filesystem::remove(ann.path() + "/.local/bin/connect4");
  CHECK(contains(failure(), "has no connect4"));
}

TEST_CASE_FIXTURE(TwoMachines, "each failure to join names its cause") {
  CHECK(contains(failure(), "refused your key"));
  CHECK(contains(failure("nonsense"), "is not a code"));
  for (const char* words : {"connect4: unknown command 'relay'", "this account only plays."}) {
    const std::string script =
        install_script(ann, "old", "echo \"" + std::string(words) + "\" >&2; exit 2");
    ann.write(".ssh/authorized_keys", "command=\"" + script + "\" " + contents_of(bobs_key));
    CHECK(contains(failure(), "too old"));
  }
  sshd.install_client(bob, "bob", "StrictHostKeyChecking yes\nUserKnownHostsFile none\n");
  CHECK(contains(failure(), "host key"));
  install_script(bob, "bin/ssh", "echo 'ssh: connect to host: No route to host' >&2; exit 255");
  CHECK(contains(failure(), "cannot reach there"));
  for (const char* place : {"-oProxyCommand=id", "a;id", "$(id)", ""})
    CHECK(as_bob(connect4_command({"join", "--", place, "aaaa-2222-2222"})).status == 2);
  path = ann.path();
  CHECK(contains(failure(), "no ssh"));
}

TEST_CASE_FIXTURE(TwoMachines, "a saved game names no command and no option") {
  const auto resume = [this](const std::string& sample, const char* from, const char* to) {
    const std::string text = contents_of("tests/store/samples/version3-" + sample + ".game");
    bob.write(".local/state/connect4/unfinished/aaaa.game",
              std::regex_replace(text, std::regex(from), to));
    return as_bob(connect4_command({"--resume", "aaaa"}));
  };
  install_script(bob, "bin/ssh", "touch " + bob.path() + "/ran");
  CHECK(
      contains(resume("joined", "ssh://[^\"]*", "-oProxyCommand=id").err, "is not a destination"));
  CHECK_FALSE(os::exists(bob.path() + "/ran"));
  CHECK(contains(resume("invited", "from=", "command=").err, "cannot have the option command"));
  CHECK(contains(resume("invited", "k3f9", "'; id").err, "is not a code"));
  CHECK_FALSE(os::exists(bob.path() + "/.ssh"));
}

TEST_CASE("a kiosk relays a game, and one visitor's junk ends only their own link") {
  const Home home;
  const Home bob("/tmp");
  const Sshd sshd(block_in_manual(home));
  Pty host(sshd.login("connect4 host --plain", true, "ann"), {});
  const std::string code = await_code(host);
  Pty guest(bob, {"join", "there", code, "--plain"}, {{"PATH", sshd.install_client(bob, "bob")}});
  host.expect("is here");
  const auto answer = [&sshd](const std::string& input) {
    return run(sshd.login("connect4 relay", false, "eve"), input).out;
  };
  CHECK(answer("some junk\nconnect4 3 hello " + code + " x first Eve\n") == "\nconnect4 relay\n");
  CHECK(answer(std::string(20'000, 'a')) == "\nconnect4 relay\n");
  std::string flood = "connect4 3 hello " + code + " key-0 first Eve\n";
  for (int count = 0; count < 3000; ++count) flood += "select 1\n";
  CHECK(answer(flood).ends_with("refused taken\n"));
  take_turn(host, guest, "4");
  take_turn(guest, host, "5");
}

TEST_CASE_FIXTURE(TwoMachines,
                  "the guest may be another Unix user" * doctest::skip(geteuid() != 0)) {
  invite();
  sshd.install_client(bob, "bob", "User root\n");
  std::filesystem::copy_file(connect4_command()[0], bob.path() + "/connect4");
  run({"chown", "-R", "65534", bob.path()});
  guest.emplace(Words{"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups",
                      bob.path() + "/connect4", "join", "there", code, "--plain"},
                Environment{{"HOME", bob.path()}, {"PATH", path}});
  host->expect("is here");
  take_turn(*host, *guest, "4");
  kill(ssh_of(*guest), SIGKILL);
  guest->expect("Reconnecting");
  guest->expect("is here");
  take_turn(*guest, *host, "5");
  CHECK(bob.saved_games() == Words{"45"});
}
