// Linking keys, renaming and merging.
#include <filesystem>

#include "club/acts.hpp"
#include "club/premises.hpp"
#include "store/values.hpp"
#include "support/driver.hpp"
#include "support/process.hpp"
#include "support/pty.hpp"
#include "text/text.hpp"
#include "ui/words/club_words.hpp"

using namespace connect4;
using namespace testing;
using namespace std::chrono_literals;

namespace {

struct Laptops : Premises {
  Member with_key(const std::string& key) { return enter_as(club::Identity::of_key(key)); }

  void merge(const std::string& name, const std::string& other) {
    open().write([&](club::Act& act) {
      merge_members(act, member_named(act, name), member_named(act, other));
    });
  }

  static void beat(const Member& winner, const Member& loser) {
    const club::GameId id = start(winner, loser);
    play(winner, loser, id, "12");
    loser->act_in(id, club::resign);
  }

  /// What a kiosk says to a visitor who types these lines.
  std::string call(const std::string& key, const std::string& lines) const {
    return run(connect4_command({"kiosk", "--plain", "--store", home.path() + "/kiosk"}), lines,
               {{"SSH_USER_AUTH", home.write("auth", "publickey " + key + "\n")}})
        .out;
  }
};

/// The first "link XXXX-XXXX-XXXX" in some text.
std::string link_line_in(const std::string& text) {
  for (std::size_t at = text.find("link "); at != std::string::npos;
       at = text.find("link ", at + 1)) {
    if (text.size() > at + 18 && text[at + 9] == '-') return text.substr(at, 19);
  }
  throw std::runtime_error("no code in " + text);
}

}  // namespace

TEST_CASE_FIXTURE(Laptops, "club keys: a code links one key, once, and not after ten minutes") {
  const Member ann = enter("ann");
  const Member laptop = with_key("laptop");
  const Member stranger = with_key("stranger");
  const std::string stale = ann->act(club::make_link_code);
  today += 11min;
  CHECK_REFUSED(laptop->link(stale), "too old");
  const std::string code = ann->act(club::make_link_code);
  CHECK_REFUSED(laptop->link("nonsense"), "not a code");
  CHECK_REFUSED(ann->link(code), "already");
  CHECK_REFUSED(enter_as(club::Identity::guest())->link(code), "SSH key");
  laptop->link(text::lower(code));
  CHECK(laptop->me().id == ann->me().id);
  CHECK_REFUSED(stranger->link(code), "used");
  CHECK(ann->read_own(club::ladder_for).size() == 1);
  CHECK(open().read(club::audit).empty());
}

TEST_CASE_FIXTURE(Laptops, "club keys: a dropped key can do nothing, even in a visit under way") {
  const Member ann = enter("ann");
  const Member laptop = with_key("laptop");
  laptop->link(ann->act(club::make_link_code));
  const std::string way_back = laptop->act(club::make_link_code);
  const std::vector<club::MemberKey> keys = ann->read_own(club::keys_of);
  CHECK_REFUSED(ann->unlink(keys.at(0).id), "came with");
  CHECK_REFUSED(enter("bob")->unlink(keys.at(1).id), "no key with that number");
  ann->unlink(keys.at(1).id);
  CHECK_REFUSED(laptop->challenge({}, {}), "no longer");
  CHECK_REFUSED(laptop->link(way_back), "wrong");
  CHECK_FALSE(with_key("laptop")->has_name());
}

TEST_CASE_FIXTURE(Laptops, "club merge: the ladder is as if the two had always been one") {
  Laptops always;
  for (Laptops* club : {static_cast<Laptops*>(this), &always}) {
    const Member ann = club->enter("ann");
    const Member bob = club->enter("bob");
    const Member annie = club->enter(club == this ? "annie" : "ann");
    beat(ann, bob);
    beat(bob, annie);
    if (club == this) beat(annie, ann);
    beat(annie, bob);
  }
  const Member ann = enter("ann");
  const Member annie = enter("annie");
  const club::GameId going = start(annie, enter("bob"));
  start(ann, annie);
  annie->challenge(ann->me().id, {});
  annie->challenge({}, {});
  news(annie);
  merge("ann", "annie");

  CHECK(news(annie).empty());
  CHECK(annie->me().name == "ann");
  CHECK(ann->read_own(club::keys_of).size() == 2);
  const club::Lobby lobby = ann->read_own(club::lobby_for);
  CHECK(lobby.own_games.size() == 1);
  CHECK(lobby.own_games.at(0).id == going);
  CHECK(lobby.own_challenges.size() == 1);
  CHECK(ann->read_own(club::ladder_for).size() == 2);
  CHECK(ann->read_own(club::ladder_for).at(0).rated == club::Results{2, 0, 1});
  for (const char* name : {"ann", "bob"})
    CHECK(ann->read(club::member_named, name).skill == always.enter(name)->me().skill);
  CHECK(open().read(club::audit).empty());
  CHECK_REFUSED(merge("ann", "ANN"), "one member already");
}

TEST_CASE_FIXTURE(Laptops, "club names: a new one must show, and keep to one alphabet in a word") {
  const Member ann = enter("Ann");
  const Member bob = enter("bob");
  for (const char* name : {"\u3164", "\u2800\u2800", "\uffa0 \u115f", "\u0301", "\U000e0041"})
    CHECK_REFUSED(bob->act(club::rename_member, name), "show nothing");
  for (const char* name : {"\u0410nn", "Bo \u0391nn", "\u0410\u200bnn", "\u0391\u043d"})
    CHECK_REFUSED(bob->act(club::rename_member, name), "in one word");
  for (const char* name : {"Ann\u3164", "A\u034fnn", "Ann\ufe00"})
    CHECK_REFUSED(bob->act(club::rename_member, name), "is taken");
  for (const char* name : {"Анна", "Bob Иванов", "Ζωή", "太郎Taro", "민수", "Ngô Bảo", "BOB"}) {
    bob->act(club::rename_member, name);
    CHECK(ann->read(club::member_named, name).id == bob->me().id);
  }
}

TEST_CASE_FIXTURE(Laptops,
                  "club lines: linked keys share their saved games, and a dropped one not") {
  call("desk", "hotseat\n1\n2\n3\nsize 9x7\n");
  call("laptop", "hotseat\n7\n");
  const std::string line = link_line_in(call("desk", "club\nAnn\nlink\n"));
  CHECK(contains(call("laptop", "club\n" + text::lower(line) + "\n"), "you are Ann."));
  for (const char* key : {"desk", "laptop"}) {
    CHECK(contains(call(key, "history\n"), "2 saved games"));
    CHECK(contains(call(key, "new\n"), "9x7"));
  }
  const std::string said = call("laptop", "keys\nunlink 1\nrename Annie\n");
  CHECK(contains(said, "2. key laptop, which you came with."));
  CHECK(contains(said, "You are now Annie."));
  CHECK_FALSE(contains(call("desk", "club\nThief\nhistory\n") + call("desk", "history\n"),
                       "2 saved games"));
  CHECK(contains(call("laptop", "history\n"), "2 saved games"));
}

TEST_CASE_FIXTURE(Laptops,
                  "club lines: a dropped key gets no games, whatever becomes of its member") {
  const auto administer = [this](Words words) {
    words.insert(words.begin(), {"club", "--store", home.path() + "/kiosk"});
    REQUIRE(run_connect4(words).status == 0);
  };
  call("desk", "hotseat\n1\n2\n3\n");
  call("laptop", "club\n" + link_line_in(call("desk", "club\nann\nlink\n")) + "\n");
  call("laptop", "unlink 1\n");
  const std::string bobs_line = link_line_in(call("bob", "club\nbob\nlink\n"));
  SUBCASE("merged") {
    administer({"merge", "bob", "ann"});
  }
  SUBCASE("removed") {
    administer({"remove", "ann"});
  }
  SUBCASE("linked to another") {
    call("laptop", bobs_line + "\n");
  }
  SUBCASE("the club cannot be asked") {
    const std::string club = home.path() + "/kiosk/club";
    std::filesystem::rename(club, club + "-aside");
    CHECK(contains(call("desk", "history\n"), "0 saved games"));
    std::filesystem::rename(club + "-aside", club);
  }
  CHECK(contains(call("desk", "history\n"), "0 saved games"));
  call("desk", "club\nThief\n");
  CHECK(contains(call("desk", "history\n"), "0 saved games"));
  CHECK(contains(call("laptop", "history\n"), "1 saved game"));
}

TEST_CASE_FIXTURE(Laptops, "club lines: a name may begin with the word of a newer command") {
  for (const std::string name : {"Link", "Link Hero of Hyrule", "Rename Me", "Keys"})
    CHECK(contains(call(name, "club\n" + name + "\n"), "Welcome to the club, " + name + "."));
}

TEST_CASE_FIXTURE(Laptops, "club screens: link a key in place of a name, rename, and drop it") {
  const Home desk_home;
  const Home laptop_home;
  Driver desk(desk_home);
  Driver laptop(laptop_home);
  desk.profile.club = {home.path(), true, "desk"};
  laptop.profile.club = {home.path(), true, "laptop"};
  desk.type("cAnn\ry");
  desk.send(ui::key::down);
  desk.type("\r");
  laptop.type("c" + link_line_in(desk.screen()) + "\r");
  CHECK(laptop.shows("The club: Ann"));
  laptop.type("y\rAnnie\r");
  desk.await("You: Annie");
  CHECK(desk.shows("Link another key"));
  desk.send(ui::key::end);
  desk.type("x");
  CHECK_FALSE(desk.shows("key laptop"));
}

TEST_CASE_FIXTURE(Laptops, "club: a challenge past the hundredth can be accepted, in both faces") {
  today = calendar_time();
  const Member first = enter("first");
  first->challenge({}, {});
  enter("last")->challenge({}, {.days = 1});
  open().write([](club::Act& act) {
    // A hundred more of the first member's, ahead of these two.
    act.db.script(
        "UPDATE challenges SET id = id + 1000;"
        "WITH RECURSIVE n(id) AS (SELECT 1 UNION SELECT id + 1 FROM n WHERE id < 100)"
        " INSERT INTO challenges (id, sender, offer, made)"
        " SELECT n.id, sender, offer, made FROM n, challenges WHERE sender = 1");
  });
  const Home own;
  Driver at(own);
  at.profile.club = {home.path(), true, "key"};
  at.type("cAnn\r\t");
  at.send(ui::key::up);
  CHECK(at.shows("> And 2 more"));
  at.type("\r");
  at.send(ui::key::down);
  CHECK(at.shows("> last"));
  CHECK(contains(run_connect4({"club", "--plain", "--club", home.path()}, "accept last\n").out,
                 "Waiting for last"));
}

TEST_CASE_FIXTURE(Laptops, "club words: an offer with odds says whose clock is whose") {
  const Member ann = enter("ann");
  const Member bob = enter("bob");
  const auto as_read_by = [](const Member& reader) {
    const club::Lobby lobby = reader->read_own(club::lobby_for);
    return ui::challenge_words(
        (lobby.challenges.empty() ? lobby.own_challenges : lobby.challenges).at(0),
        reader->me().id);
  };
  ann->challenge({}, {.terms = {.clock = store::read_clock("5+0,1+0")}});
  CHECK(as_read_by(ann) == "Classic 7x6, clock 5+0 for you and clock 1+0 for your opponent");
  CHECK(as_read_by(bob) == "Classic 7x6, clock 5+0 for ann and clock 1+0 for you");
  const club::GameId id = bob->accept(bob->read_own(club::lobby_for).challenges.at(0).id);
  play(ann, bob, id, "1212121");
  bob->act(club::ask_for_rematch, id);
  CHECK(as_read_by(ann) == "Rematch, Classic 7x6, clock 5+0 for you and clock 1+0 for bob");
  CHECK(contains(ui::game_offer_words(
                     bob->read(club::game_numbered, *ann->act(club::ask_for_rematch, id)), {}),
                 "5+0 for ann"));
}

TEST_CASE_FIXTURE(Laptops, "club keys: dropping a key ends its visit to the kiosk, in both faces") {
  call("laptop", "club\n" + link_line_in(call("desk", "club\nann\nlink\n")) + "\n");
  std::string command = "club";
  SUBCASE("screen") {}
  SUBCASE("lines") {
    command += " --plain";
  }
  Pty desk(connect4_command({"kiosk", "--store", home.path() + "/kiosk"}),
           {{"SSH_USER_AUTH", home.write("desk", "publickey desk\n")},
            {"SSH_ORIGINAL_COMMAND", command},
            {"TERM", "xterm"}});
  desk.expect("ann (800)");
  call("laptop", "unlink 1\n");
  desk.expect("its visit has ended");
  CHECK(desk.finish() == 1);
  CHECK(desk.has_original_modes());
}
