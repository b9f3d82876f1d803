#include "club/acts.hpp"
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
  CHECK_REFUSED(bob->act_in(id, club::play_move, 0, drop(3)), "not your turn");
  CHECK_REFUSED(enter("cat")->act_in(id, club::resign), "only watching");
  CHECK_REFUSED(ann->act_in(id, club::play_move, 0, drop(7)), "column");
  ann->act_in(id, club::play_move, 0, drop(3));
  CHECK_REFUSED(ann_again->act_in(id, club::play_move, 0, drop(3)), "not your turn");
  bob->act_in(id, club::play_move, 1, drop(3));
  CHECK_REFUSED(ann_again->act_in(id, club::play_move, 0, drop(2)), "moved on");
  CHECK(ann_again->read(club::game_numbered, id).moves == "44");
  ann_again->act_in(id, club::resign);
  CHECK_REFUSED(bob->act_in(id, club::resign), "is over");
  CHECK(bob->read(club::game_numbered, id).game().position().ending() == Ending::Resignation);
  CHECK(news(bob).ends_with("won ann"));
}

TEST_CASE_FIXTURE(Rivals, "club: every rule set plays to its end, and is kept as played") {
  Random random(5);
  for (const Variant* variant : variants()) {
    const club::GameId id = start(ann, bob, {Rules(variant->name)});
    club::ClubGame game = ann->read(club::game_numbered, id);
    const auto mover = [&] { return game.waits_for(ann->me().id) ? ann.get() : bob.get(); };
    if (game.game().position().in_setup()) mover()->act_in(id, club::fill_setup, 0);
    Game expected = ann->read(club::game_numbered, id).game();
    CHECK_FALSE(expected.position().in_setup());
    for (int count = 0; count < 30 && !(game = ann->read(club::game_numbered, id)).is_over();
         ++count) {
      const Move move = random.pick(expected.position().legal_moves());
      mover()->act_in(id, club::play_move, game.length, move);
      expected.play(move);
    }
    CHECK(bob->read(club::game_numbered, id).game().position() == expected.position());
  }
  CHECK(open().read(club::audit).empty());
}

TEST_CASE_FIXTURE(Rivals, "club: a draw offer stands until it is answered or passed over") {
  const club::GameId id = start(ann, bob);
  CHECK_REFUSED(bob->act_in(id, club::decline_offer), "nothing has been asked");
  ann->act_in(id, club::offer_draw);
  CHECK(news(bob).ends_with("draw? ann"));
  play(ann, bob, id, "4");
  CHECK(bob->read(club::game_numbered, id).asked_of(model::Seat::Two) == club::Request::Draw);
  play(ann, bob, id, "4");
  CHECK(bob->read(club::game_numbered, id).request == club::Request::None);
  bob->act_in(id, club::offer_draw);
  ann->act_in(id, club::decline_offer);
  ann->act_in(id, club::offer_draw);
  ann->act_in(id, club::offer_draw);
  CHECK_FALSE(bob->read(club::game_numbered, id).is_over());
  bob->act_in(id, club::offer_draw);
  CHECK(ann->read(club::game_numbered, id).ending == Ending::Agreement);
}

TEST_CASE_FIXTURE(Rivals,
                  "club: a match plays each fair opening from both sides, until it is won") {
  const club::GameId first = start(ann, bob, {.terms = {.best_of = 3, .fair_opening = true}});
  const std::string opening = ann->read(club::game_numbered, first).moves;
  play(ann, bob, first, "17");
  bob->act_in(first, club::resign);
  const club::ClubGame second =
      ann->read(club::game_numbered, ann->read(club::game_numbered, first).next.value());
  CHECK(second.given == 4);
  CHECK(second.moves == opening);
  CHECK(second.starter == model::Seat::Two);
  play(ann, bob, second.id, "17");
  bob->act_in(second.id, club::resign);
  CHECK(ann->read_own(club::lobby_for).own_games.empty());

  CHECK_FALSE(bob->act(club::ask_for_rematch, second.id));
  const club::GameId again = ann->act(club::ask_for_rematch, second.id).value();
  CHECK(bob->act(club::ask_for_rematch, second.id) == again);
  CHECK(ann->read(club::game_numbered, again).earlier.games() == 0);
  CHECK(ann->read(club::game_numbered, again).starter == model::Seat::One);
}

TEST_CASE_FIXTURE(Rivals, "club: a rematch carries the score on") {
  const club::GameId id = start(ann, bob);
  CHECK_REFUSED(ann->act(club::ask_for_rematch, id), "not over");
  play(ann, bob, id, "1212121");
  bob->challenge({}, {});
  CHECK_FALSE(ann->act(club::ask_for_rematch, id));
  const club::ClubGame next = bob->read(
      club::game_numbered, bob->accept(bob->read_own(club::lobby_for).challenges.at(0).id));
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
  CHECK_FALSE(enter("cat")->read(club::game_numbered, id).is_over());
  CHECK(waiting() == 1);
  today += 1h;
  CHECK(waiting() == 0);
  const club::ClubGame game = enter("cat")->read(club::game_numbered, id);
  CHECK(game.winner() == model::Seat::One);
  CHECK(game.rating_change[0] > 0);
  CHECK_FALSE(game.next);
}
