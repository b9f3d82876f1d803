// The hosting manual's recipes, as printed, through a real sshd.
#include <doctest/doctest.h>
#include <unistd.h>

#include <filesystem>

#include "club/club.hpp"
#include "support/pty.hpp"
#include "support/sshd.hpp"
#include "support/wait.hpp"
#include "text/words.hpp"

using namespace connect4;
using namespace testing;

namespace {

const std::string some_key =
    "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA";

Words login_with(const Sshd& sshd, const std::string& key, const Words& options,
                 const std::string& request = "") {
  Words words = sshd.login(request, false, key);
  words.insert(words.begin() + 1, options.begin(), options.end());
  return words;
}

/// The server itself allows all of these, so it is the recipe that refuses them.
void check_only_plays(const Sshd& sshd, const std::string& key, const Home& home) {
  const std::string file = home.write("private", "a secret");
  const Result shell = run(sshd.login("cat " + file, false, key));
  CHECK(shell.status == 2);
  CHECK(contains(shell.err, "this account only plays"));
  CHECK(shell.out.empty());
  CHECK(run(sshd.login("kiosk invite " + file, false, key)).status == 2);
  CHECK(run(login_with(sshd, key, {"-s"}, "sftp")).status == 2);
  CHECK(run(sshd.login("scp -f " + file, false, key)).status == 2);
  CHECK_FALSE(contains(run(sshd.login("", false, key), "load " + file + "\n").out, "a secret"));

  const std::string itself = "127.0.0.1:" + sshd.port();
  CHECK(contains(run(login_with(sshd, key, {"-W", itself})).err, "stdio forwarding failed"));
  const Words backwards = {"-oExitOnForwardFailure=yes", "-R", "127.0.0.1:0:" + itself};
  CHECK(contains(run(login_with(sshd, key, backwards)).err, "remote port forwarding failed"));
}

Result invite(const std::string& key_file_text, const Words& options = {}) {
  const Home home;
  Words words = {"kiosk", "invite", home.write("friend.pub", key_file_text)};
  words.insert(words.end(), options.begin(), options.end());
  return run_connect4(words, "", &home);
}

}  // namespace

TEST_CASE("an invited friend is a known member, who meets their host and can do nothing else") {
  const Home outer;
  const Home home(std::filesystem::path(outer.write("Ann's \"home\" $x/file", "")).parent_path());
  const Sshd sshd;
  const std::string key = contents_of(sshd.key_file("friend") + ".pub");
  home.write("friend.pub", std::string(text::trim(key)) + " \",command=\"sh\" $(id)\x1b[2J\r\n");
  const Result advice = follow_recipe("A FRIEND", home, "--address me@example.org");
  CHECK(contains(advice.err, "your friend types: ssh -t me@example.org club\n"));
  const std::string line = contents_of(home.path() + "/.ssh/authorized_keys");
  CHECK(line.ends_with(" \",command=\"sh\" $(id)?[2J\n"));
  os::write_file(sshd.key_file("user") + ".pub", line);

  Pty first(sshd.login("club", true, "friend"), {});
  first.expect("Choose your name");
  first.type("Bob\r\r");
  first.expect("Your challenges");
  const std::string meet = advice.err.substr(advice.err.rfind("connect4 club"));
  const Result host =
      run({"sh", "-c", R"(connect4() { "$0" "$@"; }; )" + meet, connect4_command()[0]},
          "accept Bob\n", {{"HOME", home.path()}});
  INFO(host.out, host.err);
  CHECK(run(sshd.login("club status", false, "friend")).out == "Your turn in 1 game.\n");
  check_only_plays(sshd, "friend", home);
}

TEST_CASE("the team's recipe admits the team's keys alone, without a banner") {
  const Home home;
  const Sshd keys;
  for (const std::string name : {"ann", "bob"})
    home.write(name + ".pub", contents_of(keys.key_file(name) + ".pub"));
  const Sshd sshd(block_in_manual(home, "A TEAM"), geteuid() == 0);
  for (const std::string name : {"ann", "bob"}) {
    std::filesystem::copy_file(keys.key_file(name), sshd.key_file(name),
                               std::filesystem::copy_options::overwrite_existing);
    std::filesystem::remove(sshd.key_file(name) + ".pub");
  }
  run(sshd.login("club --plain", false, "ann"), "Ann\n");
  run(sshd.login("club --plain", false, "bob"), "Bob\nchallenge Ann\n");
  const Result status = run(login_with(sshd, "ann", {"-oLogLevel=INFO"}, "club status"));
  CHECK(status.out == "1 challenge to answer.\n");
  CHECK(status.err.empty());
  CHECK(contains(run(sshd.login("", false, "stranger")).err, "Permission denied"));
  check_only_plays(sshd, "ann", home);
}

TEST_CASE("kiosk sshd names this program and passes on the options, checked") {
  const std::string program = std::filesystem::canonical(connect4_command()[0]);
  const Result block = run_connect4({"kiosk", "sshd", "--players", "8", "--store", "/a b"});
  CHECK(block.out.starts_with("Match User play\n    ForceCommand " + program +
                              " kiosk --store '/a b' --players 8\n"));
  CHECK_FALSE(contains(block.out, "AuthorizedKeys"));
  for (const Words& wrong : {Words{"--players", "none"},
                             {"--store", "a\nb"},
                             {"--user", "*"},
                             {"--theme", "pink"},
                             {"--open", "keys"}}) {
    const Result result = run_connect4({"kiosk", "sshd", wrong[0], wrong[1]});
    CHECK_MESSAGE((result.status == 2 && result.out.empty()), wrong[0]);
  }
}

TEST_CASE("kiosk invite reads keys as people save them, and says what else it was given") {
  const Result two =
      invite("\xef\xbb\xbf# Bob's\r\n\r\n  " + some_key + "\r\n" + some_key + "\tat work");
  CHECK(occurrences(two.out, "restrict,pty,command=") == 2);
  CHECK(contains(two.out, "\" " + some_key + "\n"));
  CHECK(two.out.ends_with(some_key + " at work\n"));
  const std::map<std::string, std::string> refusals = {
      {"", "holds no public key"},
      {"-----BEGIN OPENSSH PRIVATE KEY-----\nabc\n", "private key"},
      {"---- BEGIN SSH2 PUBLIC KEY ----\n", "ssh-keygen -i"},
      {some_key.substr(0, 60) + "\n" + some_key.substr(60), "line 1: the key is damaged"},
      {some_key + "\ncommand=\"sh\" " + some_key, "line 2: a public key starts with its type"}};
  for (const auto& [file, cause] : refusals) {
    const Result result = invite(file);
    CHECK(result.status == 1);
    CHECK(result.out.empty());
    const bool names_cause = contains(result.err, cause);
    CHECK_MESSAGE(names_cause, result.err);
  }
}

TEST_CASE("host gives a friend elsewhere the whole ssh command") {
  const Home home;
  const auto invitation = [&home] {
    return run(connect4_command({"host", "--plain"}), "",
               {{"HOME", home.path()}, {"SSH_CONNECTION", "192.0.2.9 50000 192.0.2.1 2222"}})
        .out;
  };
  const std::string program = std::filesystem::canonical(connect4_command()[0]);
  CHECK(contains(invitation(), "ssh -t -p 2222 192.0.2.1 " + program + " join "));
  run_connect4({"kiosk", "invite", home.write("friend.pub", some_key)}, "", &home);
  const std::string user(text::trim(run({"id", "-un"}).out));
  CHECK(contains(invitation(), "ssh -t -p 2222 " + user + "@192.0.2.1 connect4 join "));
}

namespace {

struct Kiosk {
  Home home;

  Result visit(const std::string& key, const std::string& lines, Words options = {}) const {
    options.insert(options.begin(), {"kiosk", "--plain", "--store", home.path(), "--key", key});
    return run_connect4(options, lines);
  }
};

}  // namespace

TEST_CASE_FIXTURE(Kiosk, "by default a full store saves nothing new, says so, and loses nothing") {
  visit("ann", "hotseat\n4\n");
  const std::string crowd = home.write("visitors/1/games", "");
  std::filesystem::resize_file(crowd, 768 << 20);
  const Result newcomer = visit("bob", "hotseat\n4\n");
  CHECK(contains(newcomer.err, "this server is full: you can play, but nothing new is saved"));
  CHECK(contains(newcomer.out, "played column 4"));
  CHECK_FALSE(contains(newcomer.out, "Saved."));
  CHECK(os::list_folder(home.path() + "/visitors").size() == 2);
  CHECK(contains(visit("ann", "resume\n5\n").out, "Saved."));
  CHECK_FALSE(contains(visit("ann", "hotseat\n1\n").out, "Saved."));
  CHECK(visit("ann", "resume\n4\n5\n4\n5\n4\n").err.find("cannot save") == std::string::npos);
  CHECK(contains(visit("ann", "games\n").out, "1 saved game."));
}

TEST_CASE("a visitor whose certificate is renewed is still the same member, with the same games") {
  const Home home;
  const Sshd sshd("ExposeAuthInfo yes\nForceCommand " + connect4_command()[0] + " kiosk --store " +
                  home.path() + "\n");
  const std::string authority = sshd.key_file("authority");
  os::write_file(sshd.key_file("user") + ".pub",
                 "cert-authority " + contents_of(authority + ".pub"));
  const auto visit_renewed = [&](const std::string& lines) {
    const std::string user(text::trim(run({"id", "-un"}).out));
    run({"ssh-keygen", "-s", authority, "-I", "ann", "-n", user, sshd.key_file("ann") + ".pub"});
    return run(sshd.login("", false, "ann"), lines).out;
  };
  CHECK(contains(visit_renewed("hotseat\n4\nclub\nAnn\n"), "Type a name"));
  const std::string later = visit_renewed("games\nclub\n");
  CHECK(contains(later, "1 saved game."));
  CHECK_FALSE(contains(later, "Type a name"));
}
