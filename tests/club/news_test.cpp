// What a member is told on coming back, by club status, and by their opponent.
#include "cli/man_page.hpp"
#include "club/acts.hpp"
#include "club/premises.hpp"
#include "store/stores.hpp"
#include "support/tmux.hpp"

using namespace connect4;
using namespace testing;
using namespace std::chrono_literals;

namespace {

struct Correspondents : Premises {
  Member ann = enter("ann");
  Member bob = enter("bob");
  club::GameId id = start(ann, bob, {.days = 2});
};

/// This Unix user has a move to make against a member with an awkward name, and a challenge.
struct Reminded : Premises {
  Reminded() {
    today = calendar_time();
    const Member me = enter_as({club::Identity::of_this_user().credential, "me"});
    const Member bob = enter("#[blink]\"Bob");
    start(me, bob, {.days = 3});
    enter("Cat")->challenge(me->me().id, {});
    run_connect4({"club", "--plain", "--club", home.path()}, "", &own);
  }

  /// The example in the manual that has these words.
  static std::string recipe(const std::string& words) {
    const std::string page = without_escapes("man/connect4-club.7");
    const std::size_t at = page.find(words, page.find(".SH REMINDERS"));
    const std::size_t begin = page.rfind(".EX\n", at) + 4;
    return page.substr(begin, page.find(".EE", at) - begin);
  }

  Home own;
  const std::string with_path = R"(PATH=$(dirname "$CONNECT4"):$PATH; )";
};

}  // namespace

TEST_CASE_FIXTURE(Correspondents, "club: coming in tells what happened meanwhile, once") {
  play(ann, bob, id, "44");
  const club::GameId aborted = start(ann, bob);
  ann.reset();
  today += 1h;
  bob->act_in(aborted, club::abort_game);
  bob->act(club::add_remark, id, "Still there?");
  bob->challenge(bob->read(club::member_named, "ann").id, {});
  bob.reset();
  today += 48h;
  // The news keeps for a member who came in and was not shown it.
  CHECK(enter("ann")->missed().size() == 4);
  CHECK(kinds_of(enter("ann")->take_missed()) == "aborted bob, lost bob, challenged bob, said bob");
  CHECK(enter("ann")->missed().empty());
}

TEST_CASE_FIXTURE(Correspondents, "club: news that came after the last key is told again") {
  play(ann, bob, id, "44");
  today += 1min;
  ann->note_attention();
  today += 1min;
  bob->act_in(id, club::resign);
  CHECK(news(ann).ends_with("won bob"));
  bool is_seen = false;
  SUBCASE("a dead link") {}
  SUBCASE("a key") {
    is_seen = true;
    ann->note_attention();
  }
  ann.reset();
  CHECK(enter("ann")->missed().empty() == is_seen);
}

TEST_CASE_FIXTURE(Correspondents, "club: a remark is one short line of text, for the players") {
  const Member cat = enter("cat");
  std::string longest;
  for (std::size_t count = 0; count < club::longest_remark; ++count) longest += "é";
  news(bob);
  ann->act(club::add_remark, id, longest);
  CHECK_REFUSED(ann->act(club::add_remark, id, longest + "e"), "201 characters");
  CHECK_REFUSED(ann->act(club::add_remark, id, " \t"), "nothing to say");
  CHECK_REFUSED(cat->act(club::add_remark, id, "Play 4"), "two players");
  ann->act(club::add_remark, id,
           "'); DROP TABLE games;\n\a\xc2\x9b"
           "2J");
  CHECK(news(bob) == "said ann, said ann");
  CHECK(bob->read_own(club::remarks_in, id).at(0).words == longest);
  CHECK(bob->read_own(club::remarks_in, id).at(1).words == "'); DROP TABLE games;???2J");
  CHECK(cat->read_own(club::remarks_in, id).empty());
}

TEST_CASE_FIXTURE(Correspondents, "club: talk is limited in rate, over all of a member's games") {
  const club::GameId second = start(bob, ann);
  for (int count = 0; count < club::remarks_at_once; ++count) ann->act(club::add_remark, id, "hi");
  CHECK_REFUSED(ann->act(club::add_remark, second, "hi"), "too fast");
  bob->act(club::add_remark, id, "hi");
  today += club::remark_period;
  ann->act(club::add_remark, second, "hi");
  CHECK(bob->read_own(club::remarks_in, second).size() == 1);
}

TEST_CASE_FIXTURE(Correspondents, "club: muting stops talk and challenges of every kind") {
  bob->act(club::add_remark, id, "Boo");
  bob->challenge(ann->me().id, {});
  bob->challenge({}, {});
  const club::ChallengeId seek = ann->read_own(club::lobby_for).challenges.at(1).id;
  ann->act(club::set_muted, bob->me().id, true);
  CHECK(ann->read_own(club::remarks_in, id).empty());
  CHECK(ann->read_own(club::lobby_for).challenges.empty());
  CHECK_REFUSED(bob->act(club::add_remark, id, "Boo"), "not taking messages");
  CHECK_REFUSED(bob->challenge(ann->me().id, {}), "not taking challenges");
  CHECK_REFUSED(ann->accept(seek), "not for you");
  CHECK_FALSE(ann->challenge({}, {}));
  CHECK(bob->read_own(club::lobby_for).challenges.empty());
  ann->act(club::set_muted, bob->me().id, false);
  CHECK(ann->read_own(club::remarks_in, id).size() == 1);
}

TEST_CASE_FIXTURE(Correspondents, "club: talk and muting follow a merge, and end with a removal") {
  const Member robert = enter("robert");
  const Member cat = enter("cat");
  bob->act(club::add_remark, id, "Hello");
  cat->act(club::set_muted, bob->me().id, true);
  bob->act(club::set_muted, robert->me().id, true);
  open().write([&](club::Act& act) { merge_members(act, robert->me(), bob->me()); });
  CHECK(ann->read_own(club::remarks_in, id).at(0).name == "robert");
  CHECK(cat->read_own(club::has_muted, robert->me().id));
  CHECK_FALSE(robert->read_own(club::has_muted, robert->me().id));
  open().write([&](club::Act& act) { remove_member(act, cat->me()); });
  CHECK(open().read(
            [](club::Act& act) { return act.db.first<int>("SELECT count(*) FROM mutes"); }) == 0);
  CHECK(open().read(club::audit).empty());
}

TEST_CASE_FIXTURE(Reminded, "club status: JSON has each opponent and deadline, in a kiosk too") {
  const std::string expected = R"({"type":"game","opponent":"#[blink]\"Bob","deadline":")" +
                               store::timestamp_text(today + 72h) + "\"}\n" +
                               R"({"type":"challenge","opponent":"Cat","deadline":")" +
                               store::timestamp_text(today + club::challenge_life) + "\"}\n";
  CHECK(run_connect4({"club", "status", "--json"}, "", &own).out == expected);
  start(enter_as({club::Identity::of_key("dee").credential, "Dee"}), enter("Cat"));
  CHECK(run(connect4_command({"kiosk", "--store", own.path(), "--club", home.path()}), "",
            {{"SSH_ORIGINAL_COMMAND", "club status --json"},
             {"SSH_USER_AUTH", own.write("dee", "publickey dee\n")}})
            .out == "{\"type\":\"game\",\"opponent\":\"Cat\",\"deadline\":null}\n");
}

TEST_CASE_FIXTURE(Reminded,
                  "club status: the manual's recipes for a login script, a prompt and tmux") {
  own.write(".profile", recipe("/dev/null"));
  Tmux(own, with_path + ". ~/.profile; cat", {100, 5})
      .expect("Your turn against #[blink]\"Bob, 3 days left. Cat challenges you, 14 days left.");
  own.write("bashrc", recipe("PS1"));
  Tmux(own, with_path + "bash --rcfile ~/bashrc", {100, 5})
      .expect("Your turn in 1 game. 1 challenge to answer.");
  own.write("tmux.conf", recipe("status-right"));
  Tmux(own,
       with_path + "TMUX= tmux -S ~/inner -f ~/tmux.conf new cat \\; set destroy-unattached on",
       {100, 5})
      .expect("Your turn against [blink]\"Bob, 3 days left.");
}

TEST_CASE_FIXTURE(Reminded, "club: the window's title says that it is your turn, and is put back") {
  const Tmux tmux(own, R"(printf '\033]2;mine\a'; "$CONNECT4" club; echo over; cat)");
  const auto await_title = [&tmux](const std::string& title) {
    wait_until([&] { return contains(tmux.query("#{pane_title}"), title); }, [&] { return title; });
  };
  await_title("Your turn");
  tmux.press({"q"});
  tmux.expect("over");
  await_title("mine");
}
