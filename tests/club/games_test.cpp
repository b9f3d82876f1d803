#include "club/audit.hpp"
#include "club/listings.hpp"
#include "club/premises.hpp"
#include "engine/rules/random.hpp"

using namespace connect4;
using namespace testing;
using namespace std::chrono_literals;

namespace {

struct Rivals : Premises {
  Member ann = enter("ann");
  Member bob = enter("bob");
};

}  // namespace

TEST_CASE_FIXTURE(Rivals, "club: only the player to move moves, and only once") {
  const club::GameId id = start(ann, bob);
  const Member ann_again = enter("ann");
  CHECK_REFUSED(bob->play(id, 0, drop(3)), "not your turn");
  CHECK_REFUSED(enter("cat")->resign(id), "only watching");
  CHECK_REFUSED(ann->play(id, 0, drop(7)), "column");
  ann->play(id, 0, drop(3));
  CHECK_REFUSED(ann_again->play(id, 0, drop(3)), "not your turn");
  bob->play(id, 1, drop(3));
  CHECK_REFUSED(ann_again->play(id, 0, drop(2)), "moved on");
  CHECK(ann_again->game(id).moves == "44");
  ann_again->resign(id);
  CHECK_REFUSED(bob->resign(id), "is over");
  CHECK(bob->game(id).game().position().ending() == Ending::Resignation);
  CHECK(news(bob).ends_with("won ann"));
}

TEST_CASE_FIXTURE(Rivals, "club: every rule set plays to its end, and is kept as played") {
  Random random(5);
  for (const Variant* variant : variants()) {
    const club::GameId id = start(ann, bob, {Rules(variant->name)});
    club::ClubGame game = ann->game(id);
    const auto mover = [&] { return game.waits_for(ann->me().id) ? ann.get() : bob.get(); };
    if (game.game().position().in_setup()) mover()->fill_setup(id, 0);
    Game expected = ann->game(id).game();
    CHECK_FALSE(expected.position().in_setup());
    for (int count = 0; count < 30 && !(game = ann->game(id)).is_over(); ++count) {
      const Move move = random.pick(expected.position().legal_moves());
      mover()->play(id, game.length, move);
      expected.play(move);
    }
    CHECK(bob->game(id).game().position() == expected.position());
  }
  CHECK(open().read(club::audit).empty());
}

TEST_CASE_FIXTURE(Rivals, "club: a draw offer stands until it is answered or passed over") {
  const club::GameId id = start(ann, bob);
  CHECK_REFUSED(bob->decline_offer(id), "no draw");
  ann->offer_draw(id);
  CHECK(news(bob).ends_with("draw? ann"));
  play(ann, bob, id, "4");
  CHECK(bob->game(id).draw_offer == model::Seat::One);
  play(ann, bob, id, "4");
  CHECK_FALSE(bob->game(id).draw_offer);
  bob->offer_draw(id);
  ann->decline_offer(id);
  ann->offer_draw(id);
  ann->offer_draw(id);
  CHECK_FALSE(bob->game(id).is_over());
  bob->offer_draw(id);
  CHECK(ann->game(id).ending == Ending::Agreement);
}

TEST_CASE_FIXTURE(Rivals,
                  "club: a match plays each fair opening from both sides, until it is won") {
  const club::GameId first = start(ann, bob, {.terms = {.best_of = 3, .fair_opening = true}});
  const std::string opening = ann->game(first).moves;
  play(ann, bob, first, "17");
  bob->resign(first);
  const club::ClubGame second = ann->game(ann->game(first).next.value());
  CHECK(second.given == 4);
  CHECK(second.moves == opening);
  CHECK(second.starter == model::Seat::Two);
  play(ann, bob, second.id, "17");
  bob->resign(second.id);
  CHECK(ann->lobby().own_games.empty());

  CHECK_FALSE(bob->rematch(second.id));
  const club::GameId again = ann->rematch(second.id).value();
  CHECK(bob->rematch(second.id) == again);
  CHECK(ann->game(again).earlier.games() == 0);
  CHECK(ann->game(again).starter == model::Seat::One);
}

TEST_CASE_FIXTURE(Rivals, "club: a rematch carries the score on") {
  const club::GameId id = start(ann, bob);
  CHECK_REFUSED(ann->rematch(id), "not over");
  play(ann, bob, id, "1212121");
  bob->challenge({}, {});
  CHECK_FALSE(ann->rematch(id));
  const club::ClubGame next = bob->game(bob->accept(bob->lobby().challenges.at(0).id));
  CHECK(next.earlier == model::Score{{1, 0}});
  CHECK(next.waits_for(bob->me().id));
}

TEST_CASE_FIXTURE(Rivals, "club: whoever comes in ends the games that are out of days") {
  const club::GameId id = start(ann, bob, {.terms = {.best_of = 5}, .days = 2});
  const club::MemberId late = bob->me().id;
  today += 47h;
  play(ann, bob, id, "444");
  ann.reset();
  bob.reset();
  today += 47h;
  const auto waiting = [&] {
    return open().read([&](auto& act) { return waiting_for(act, late).size(); });
  };
  CHECK_FALSE(enter("cat")->game(id).is_over());
  CHECK(waiting() == 1);
  today += 1h;
  CHECK(waiting() == 0);
  const club::ClubGame game = enter("cat")->game(id);
  CHECK(game.winner() == model::Seat::One);
  CHECK(game.rating_change[0] > 0);
  CHECK_FALSE(game.next);
}
