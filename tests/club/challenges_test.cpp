#include "club/premises.hpp"

using namespace connect4;
using namespace testing;
using namespace std::chrono_literals;

namespace {

struct Colleagues : Premises {
  Member ann = enter("ann");
  Member bob = enter("bob");
  Member cat = enter("cat");
};

}  // namespace

TEST_CASE_FIXTURE(Colleagues, "club: two who accept one challenge make one game") {
  ann->challenge({}, {});
  const club::ChallengeId id = cat->read_own(club::lobby_for).challenges.at(0).id;
  CHECK_REFUSED(ann->accept(id), "your own");
  const club::GameId game = bob->accept(id);
  CHECK_REFUSED(cat->accept(id), "no longer open");
  CHECK(news(ann) == "started bob");
  CHECK(news(bob).empty());
  CHECK(ann->read_own(club::lobby_for).own_games.size() == 1);
  CHECK(cat->read_own(club::lobby_for).others.at(0).id == game);
}

TEST_CASE_FIXTURE(Colleagues, "club: a challenge by name is for that member, who may decline") {
  CHECK_REFUSED(ann->challenge(ann->me().id, {}), "yourself");
  ann->challenge(bob->me().id, {});
  CHECK(news(bob) == "challenged ann");
  CHECK(cat->read_own(club::lobby_for).challenges.empty());
  const club::ChallengeId id = bob->read_own(club::lobby_for).challenges.at(0).id;
  CHECK_REFUSED(cat->accept(id), "not for you");
  ann.reset();
  bob->act(club::drop_challenge, id);
  CHECK(bob->read_own(club::lobby_for).challenges.empty());
  CHECK(kinds_of(enter("ann")->take_missed()) == "declined bob");
  CHECK(enter("ann")->missed().empty());
}

TEST_CASE_FIXTURE(Colleagues, "club: those who ask for the same are paired, if they are here") {
  CHECK_FALSE(ann->challenge({}, {Rules("popout")}));
  CHECK_FALSE(bob->challenge({}, {}));
  CHECK(cat->read(club::game_numbered, cat->challenge({}, {}).value())
            .player(model::Seat::One)
            .name == "bob");
  ann.reset();
  CHECK_FALSE(bob->challenge({}, {Rules("popout")}));
  CHECK(cat->read_own(club::lobby_for).challenges.at(0).from.name == "bob");
  CHECK(cat->challenge(cat->read(club::member_named, "ann").id, {Rules("popout")}));
}

TEST_CASE_FIXTURE(Colleagues,
                  "club: the challenger starts a pair's first game, then they alternate") {
  CHECK(ann->read(club::game_numbered, start(bob, ann)).waits_for(bob->me().id));
  CHECK(ann->read(club::game_numbered, start(bob, ann)).waits_for(ann->me().id));
  CHECK(ann->read(club::game_numbered, start(ann, bob)).waits_for(bob->me().id));
  CHECK(ann->read(club::game_numbered, start(ann, cat)).waits_for(ann->me().id));
  const std::vector<club::ClubGame> games = ann->read_own(club::lobby_for).own_games;
  REQUIRE(games.size() == 4);
  CHECK(games[1].waits_for(ann->me().id));
  CHECK_FALSE(games[2].waits_for(ann->me().id));
}

TEST_CASE_FIXTURE(Colleagues, "club: one member cannot flood it") {
  for (int days = 0; days < club::most_challenges; ++days) ann->challenge({}, {.days = days});
  CHECK_REFUSED(ann->challenge({}, {}), "already");
  CHECK_REFUSED(ann->challenge({}, {.days = 9}), "withdraw one first");
  ann->act(club::drop_challenge, ann->read_own(club::lobby_for).own_challenges.at(0).id);
  ann->challenge({}, {.days = 9});
  today += club::challenge_life;
  CHECK(bob->read_own(club::lobby_for).challenges.empty());

  bob->challenge(ann->me().id, {.days = 1});
  for (int game = 0; game < club::most_games; ++game) start(bob, cat);
  CHECK_REFUSED(bob->challenge({}, {}), "finish one first");
  CHECK_REFUSED(ann->accept(ann->read_own(club::lobby_for).challenges.at(0).id),
                "bob has too many games");
}

TEST_CASE_FIXTURE(Colleagues, "club: terms that cannot be played are refused at once") {
  CHECK_REFUSED(ann->challenge({}, {Rules("pop10"), {.fair_opening = true}}), "no fair openings");
  CHECK_REFUSED(ann->challenge({}, {.days = 31}), "30 days");
}

TEST_CASE_FIXTURE(Colleagues, "club: a member is woken only by what concerns them") {
  const Member dan = enter("dan");
  const club::GameId game = start(ann, bob);
  cat->look_at(game);
  for (const Member* member : {&ann, &bob, &cat}) news(*member);
  CHECK_FALSE(is_rung(bob));
  play(ann, bob, game, "4");
  CHECK(is_rung(bob));
  CHECK(news(bob) == "turn ann");
  CHECK(news(cat).empty());
  CHECK(cat->snapshot().in_view->moves == "4");
  for (const Member* member : {&ann, &bob, &cat}) CHECK_FALSE(is_rung(*member));
  CHECK_FALSE(is_rung(dan));

  dan->look_at(club::in_lobby);
  play(ann, bob, game, "4");
  CHECK_FALSE(is_rung(dan));
  for (int days = 0; days < 2; ++days) {
    const std::uint64_t seen = dan->revision();
    cat->challenge({}, {.days = days});
    while (dan->revision() == seen && is_rung(dan, 60'000)) dan->update();
    CHECK(dan->revision() > seen);
  }
}
