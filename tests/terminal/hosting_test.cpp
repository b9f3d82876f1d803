// The hosting manual's recipes, as printed, through a real sshd.
#include <doctest/doctest.h>
#include <unistd.h>

#include <filesystem>

#include "club/club.hpp"
#include "support/pty.hpp"
#include "support/sshd.hpp"
#include "support/wait.hpp"
#include "text/text.hpp"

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

/// Runs `connect4 kiosk WORDS >> FILE` in `home`.
Result append(const Home& home, const std::string& file, const Words& words) {
  Words command = {"sh", "-c", R"(cd; "$0" kiosk "$@" >> )" + file, connect4_command()[0]};
  command.insert(command.end(), words.begin(), words.end());
  return run(command, "", {{"HOME", home.path()}});
}

std::string this_user() {
  return std::string(text::trim(run({"id", "-un"}).out));
}

bool admits(const Sshd& sshd, const std::string& key) {
  return run(sshd.login("true", false, key)).status != 255;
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
    home.write(name + ".pub", text::trim(contents_of(keys.key_file(name) + ".pub")));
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
  const Home home;
  const std::string config = home.write("config", "# Mine\n");
  append(home, "config", {"sshd", "--players", "8", "--store", "/a b"});
  CHECK(contains(contents_of(config), "\nMatch User play\n    ForceCommand " + program +
                                          " kiosk --store '/a b' --players 8\n"));
  CHECK_FALSE(contains(contents_of(config), "AuthorizedKeysFile"));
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
  CHECK(invite("from=\"::1, 10.*\" " + some_key)
            .out.ends_with(",from=\"::1, 10.*\" " + some_key + "\n"));
  const std::map<std::string, std::string> refusals = {
      {"", "holds no public key"},
      {"-----BEGIN OPENSSH PRIVATE KEY-----\nabc\n", "private key"},
      {"---- BEGIN SSH2 PUBLIC KEY ----\n", "ssh-keygen -i"},
      {some_key.substr(0, 60) + "\n" + some_key.substr(60), "line 1: the key is damaged"},
      {some_key + "\ncommand=\"sh\" " + some_key,
       "line 2: an invitation cannot have the option command"},
      {"cert-authority " + some_key, "cannot have the option cert-authority"},
      {"Here is my key", "'Here' is neither a key's type"}};
  for (const auto& [file, cause] : refusals) {
    const Result result = invite(file);
    CHECK(result.status == 1);
    CHECK(result.out.empty());
    const bool names_cause = contains(result.err, cause);
    CHECK_MESSAGE(names_cause, result.err);
  }
}

TEST_CASE("sshd's block is for its account alone, whatever comes before it or after") {
  for (const std::string ending :
       {"# The end", "X11Forwarding no", "Match User bin\n  PermitTTY no"}) {
    const Home home;
    const std::string config = home.write("config", ending);
    REQUIRE(append(home, "config", {"sshd", "--open", "--user", "daemon"}).status == 0);
    const Sshd sshd(contents_of(config) + "MaxAuthTries 2\n");
    CHECK(contains(sshd.settings_for("daemon"), " kiosk\n"));
    for (const char* line : {"forcecommand none", "authorizedkeyscommand none", "maxauthtries 2"})
      CHECK(contains(sshd.settings_for("root"), line));
  }
}

TEST_CASE("a second recipe gives what it asks for, or names the text that would win") {
  const Home home;
  const std::string file = home.path() + "/sshd_config";
  block_in_manual(home, "EVERYONE");
  const std::string open = contents_of(file);
  block_in_manual(home, "EVERYONE");
  CHECK(contents_of(file) == open);
  home.write("ann.pub", some_key);
  home.write("bob.pub", some_key);
  CHECK_THROWS_WITH(block_in_manual(home, "A TEAM"),
                    doctest::Contains("sshd_config, line 4 already"));
  CHECK(contents_of(file) == open);
  home.write("sshd_config", "StrictModes no\n");
  CHECK_FALSE(admits(Sshd(block_in_manual(home, "A TEAM")), "stranger"));
}

TEST_CASE("kiosk sshd refuses after just those blocks that sshd would prefer") {
  const Home home;
  const std::string ours = "authorizedkeyscommand none\n";
  const std::string all =
      "\nAuthorizedKeysCommand /bin/echo %t %k\nAuthorizedKeysCommandUser bin\n";
  home.write("more/a.conf", "Match User daemon" + all);
  home.write("bare.conf", all);
  home.write("fresh", "#\n");
  append(home, "fresh", {"sshd", "--user", "daemon"});
  for (const std::string& earlier :
       {all, "Match User daemon" + all, "match\tuser \"bin,dae*\" # Ours\r" + all,
        "Match User *,!daemon" + all, "Match User bin" + all, "Match Group daemon" + all,
        "Match Group bin" + all, "Match all" + all, "Match=User daemon Group bin" + all,
        "Include " + home.path() + "/more/*.conf\n", "Include " + home.path() + "/bare.conf\n",
        "Match User daemon\nInclude " + home.path() + "/bare.conf\n",
        "Match User bin\nInclude " + home.path() + "/more/a.conf\n"}) {
    const Sshd sshd(earlier + contents_of(home.path() + "/fresh"));
    home.write("config", earlier);
    const Result result = append(home, "config", {"sshd", "--user", "daemon"});
    CHECK_MESSAGE((result.status == 0) == contains(sshd.settings_for("daemon"), ours), earlier);
  }
  home.write("config", "# The endMatch User play\n  ForceCommand /bin/connect4 kiosk\n");
  CHECK(contains(append(home, "config", {"sshd"}).err, "line 2 makes a kiosk of every account"));
}

TEST_CASE("an invitation spoils no key before it, and is never hidden by an earlier one") {
  const Home home;
  const Sshd sshd;
  const std::string keys = sshd.key_file("user") + ".pub";
  const std::string own = contents_of(keys);
  os::write_file(keys, own.substr(0, own.rfind(' ')));
  const std::string bob = sshd.key_file("bob") + ".pub";
  REQUIRE(append(home, keys, {"invite", bob}).status == 0);
  const std::string both = contents_of(keys);
  CHECK(append(home, keys, {"invite", bob}).status == 0);
  CHECK(contains(append(home, keys, {"invite", bob, "--no-talk"}).err, "line 2 has this key"));
  CHECK(contains(append(home, keys, {"invite", home.write("own", own)}).err, "line 1 has this"));
  CHECK(contents_of(keys) == both);
  CHECK(admits(sshd, "bob"));
  // Beside the private key, ssh would take this file for its public half.
  std::filesystem::rename(sshd.key_file("user"), sshd.key_file("owner"));
  std::filesystem::remove(sshd.key_file("owner") + ".pub");
  CHECK(run(sshd.login("echo shell", false, "owner")).out == "shell\n");

  home.write(".ssh/authorized_keys", both);
  const Result piped = run_connect4({"kiosk", "invite", bob, "--no-talk"}, "", &home);
  CHECK(contains(piped.err, ".ssh/authorized_keys, line 2 has this key"));
}

TEST_CASE("kiosk sshd takes a key file just if sshd admits its key, and kiosk keys mends it") {
  const Home home;
  const std::string file = home.path() + "/keys";
  const Sshd sshd("Match all\nAuthorizedKeysFile " + file + "\n");
  const std::string key(text::trim(contents_of(sshd.key_file("ann") + ".pub")));
  const std::string bare = key.substr(0, key.rfind(' '));
  const std::string authority = sshd.key_file("authority");
  run({"ssh-keygen", "-s", authority, "-I", "a", "-n", this_user(), sshd.key_file("ann") + ".pub"});
  const std::string joined = some_key + " bob" + key;
  std::string utf16 = "\xff\xfe";
  for (const char c : key + "\r\n") utf16 += {c, '\0'};
  const auto is_taken = [&] {
    home.write("config", "StrictModes no\n");
    return append(home, "config", {"sshd", "keys", "--user", this_user()}).status == 0;
  };
  for (const std::string& bytes :
       {key, "# Ann\r\n\t" + bare + "\r\n", "from=\"127.0.0.1,::1\",No-Pty " + key,
        R"(command="echo \"a b\"" )" + key, "cert-authority " + contents_of(authority + ".pub"),
        "from=127.0.0.1 " + key, "no-such " + key, "principals=\"a\" " + key,
        contents_of(sshd.key_file("ann") + "-cert.pub"), bare + "AAAA", "ssh-rsa" + key.substr(11),
        "\xef\xbb\xbf" + key, "\xef\xbb\xbfpty " + key, utf16, joined}) {
    home.write("keys", bytes);
    CHECK_MESSAGE(is_taken() == admits(sshd, "ann"), bytes);
  }
  home.write("keys", some_key);
  home.write("ann.pub", utf16);
  CHECK(append(home, "keys", {"keys", "ann.pub"}).status == 0);
  CHECK(is_taken());
  CHECK(admits(sshd, "ann"));
}

TEST_CASE("kiosk sshd refuses a key file that the account cannot read, or that others can change") {
  namespace fs = std::filesystem;
  const Home home;
  const std::string keys = home.write("keys", some_key);
  home.write("config", "# Strict\n");
  fs::permissions(keys, fs::perms::owner_read);
  CHECK(contains(append(home, "config", {"sshd", "keys", "--user", "daemon"}).err,
                 "daemon cannot read keys"));
  fs::permissions(keys, fs::perms::all);
  CHECK(contains(append(home, "config", {"sshd", "keys", "--user", this_user()}).err,
                 "can change " + keys));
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
  CHECK(contains(visit("bob", "hotseat\n4\n", {"--total", "2000"}).out, "Saved."));
}

TEST_CASE_FIXTURE(Kiosk, "a visitor's tournaments count against their cap") {
  std::string lines;
  for (int count = 0; count < 15; ++count) lines += "tournament Ann Bob Cy\n";
  CHECK(contains(visit("ann", lines, {"--disk", "52"}).err, "your space here is full"));
  CHECK(std::stoi(run({"du", "-sk", home.path() + "/visitors"}).out) <= 56);
}

TEST_CASE_FIXTURE(Kiosk, "the kiosk's club stops growing at its share of the store") {
  visit("ann", "club\nAnn\n");
  club::Club(club::Folder(home.path() + "/club")).write([](club::Act& act) {
    act.db.script(
        "CREATE TABLE filler AS SELECT zeroblob(4200000);"
        "CREATE TRIGGER grow AFTER INSERT ON members BEGIN "
        "INSERT INTO filler VALUES (zeroblob(9000)); END");
  });
  const Result refused = visit("bob", "club\nBob\n", {"--total", "32"});
  CHECK(contains(refused.out + refused.err, "disk is full"));
  const Result admitted = visit("bob", "club\nBob\n", {"--total", "64"});
  CHECK_FALSE(contains(admitted.out + admitted.err, "disk is full"));
}

TEST_CASE("a visitor whose certificate is renewed is still the same member, with the same games") {
  const Home home;
  const Sshd sshd("ExposeAuthInfo yes\nForceCommand " + connect4_command()[0] + " kiosk --store " +
                  home.path() + "\n");
  const std::string authority = sshd.key_file("authority");
  os::write_file(sshd.key_file("user") + ".pub",
                 "cert-authority " + contents_of(authority + ".pub"));
  const auto visit_renewed = [&](const std::string& lines) {
    run({"ssh-keygen", "-s", authority, "-I", "ann", "-n", this_user(),
         sshd.key_file("ann") + ".pub"});
    return run(sshd.login("", false, "ann"), lines).out;
  };
  CHECK(contains(visit_renewed("hotseat\n4\nclub\nAnn\n"), "Type a name"));
  const std::string later = visit_renewed("games\nclub\n");
  CHECK(contains(later, "1 saved game."));
  CHECK_FALSE(contains(later, "Type a name"));
}
