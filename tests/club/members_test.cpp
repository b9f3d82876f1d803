#include "club/acts.hpp"
#include "club/listings.hpp"
#include "club/premises.hpp"

using namespace connect4;
using namespace testing;

TEST_CASE_FIXTURE(Premises, "club: a key chooses its name, and is known by it again") {
  Member visitor = enter_as(club::Identity::of_key("ssh-ed25519 AAAA"));
  CHECK_FALSE(visitor->has_name());
  CHECK(visitor->read_own(club::lobby_for).here.empty());
  CHECK_REFUSED(visitor->challenge({}, {}), "choose a name");
  visitor->choose_name("  Zoë ");
  CHECK_REFUSED(visitor->choose_name("Other"), "a name already");
  visitor = enter_as(club::Identity::of_key("ssh-ed25519 AAAA"));
  CHECK(visitor->me().name == "Zoë");
}

TEST_CASE_FIXTURE(Premises, "club: names are unique regardless of case, and stay text") {
  const Member zoe = enter("Zoë Σ");
  const Member other = enter("ZOË ς");
  CHECK_FALSE(other->has_name());
  for (const char* name : {"z oë σ", "Zo\u200bë Σ", "guest 7", "You", "Former member"})
    CHECK_REFUSED(other->choose_name(name), "is taken");
  CHECK_REFUSED(other->choose_name(" \u200b\t"), "empty");
  CHECK_REFUSED(other->choose_name(std::string(25, 'x')), "at most 24");
  other->choose_name("\x1b[2J'); DROP TABLE%s");
  CHECK(other->me().name == "[2J'); DROP TABLE%s");
  CHECK(zoe->read(club::member_named, "[2j'); drop table%S").id == other->me().id);
  CHECK_REFUSED(zoe->read(club::member_named, "%"), "no member is called");
}

TEST_CASE_FIXTURE(Premises, "club: a member is present once, until their last session ends") {
  const Member ann = enter("ann");
  Member bob = enter("bob");
  Member bob_again = enter("bob");
  CHECK(ann->read_own(club::lobby_for).here.size() == 2);
  bob.reset();
  CHECK(ann->read_own(club::lobby_for).here.size() == 2);
  bob_again.reset();
  CHECK(ann->read_own(club::lobby_for).here.size() == 1);
}

TEST_CASE_FIXTURE(Premises, "club: a guest plays unrated, and leaves nothing open") {
  const Member ann = enter("ann");
  Member guest = enter_as(club::Identity::guest());
  CHECK(guest->me().name == "Guest1");
  CHECK(enter_as(club::Identity::guest())->me().name == "Guest2");
  play(guest, ann, start(guest, ann), "1212121");
  const club::GameId left = start(guest, ann, {.terms = {.best_of = 3}});
  guest->challenge({}, {});
  guest.reset();
  CHECK(ann->read(club::game_numbered, left).ending == Ending::Forfeit);
  CHECK(ann->read_own(club::lobby_for).own_games.empty());
  CHECK(ann->read_own(club::lobby_for).challenges.empty());
  REQUIRE(ann->read_own(club::ladder_for).size() == 1);
  CHECK(ann->read_own(club::ladder_for)[0].person.skill == model::Skill{});
}

TEST_CASE_FIXTURE(Premises,
                  "club: the ladder has the ratings of the rating code, and head-to-head") {
  const Member ann = enter("ann");
  const Member bob = enter("bob");
  const Member cat = enter("cat");
  play(bob, ann, start(bob, ann), "1212121");
  const model::Skill winner = model::after_game({}, {}, 1);
  const model::Skill loser = model::after_game({}, {}, 0);
  const club::GameId drawn = start(ann, bob);
  ann->act_in(drawn, club::offer_draw);
  bob->act_in(drawn, club::offer_draw);
  const std::vector<club::LadderEntry> ladder = ann->read_own(club::ladder_for);
  REQUIRE(ladder.size() == 3);
  CHECK(ladder[0].person.skill == model::after_game(winner, loser, 0.5));
  CHECK(ladder[0].rated == club::Results{1, 1, 0});
  CHECK(ladder[0].viewers == club::Results{0, 1, 1});
  CHECK(ladder[1].person.skill == model::after_game(loser, winner, 0.5));
  CHECK(ladder[2].person.name == "cat");
  CHECK(cat->read_own(club::ladder_for)[0].viewers.games() == 0);
}

TEST_CASE_FIXTURE(Premises, "club: renaming and removing reach those who are present") {
  const Member ann = enter("ann");
  const Member bob = enter_as(club::Identity::of_key("k"));
  bob->choose_name("bob");
  play(bob, ann, start(bob, ann), "1212121");
  const club::GameId open_game = start(ann, bob);
  const model::Skill before = ann->read(club::member_named, "ann").skill;
  club::Club admin = open();
  CHECK_REFUSED(admin.write([&](auto& act) { rename_member(act, bob->me(), "ANN"); }), "taken");
  admin.write([&](auto& act) { rename_member(act, bob->me(), "Rob"); });
  bob->update();
  CHECK(bob->me().name == "Rob");
  admin.write([&](auto& act) { remove_member(act, bob->me()); });
  CHECK_REFUSED(bob->challenge({}, {}), "left the club");
  bob->update();
  CHECK_FALSE(bob->has_name());
  CHECK(ann->read(club::game_numbered, open_game).winner() == model::Seat::One);
  CHECK(ann->read(club::member_named, "ann").skill == before);
  CHECK(ann->read_own(club::ladder_for).size() == 1);
  CHECK(admin.read(club::audit).empty());
}
