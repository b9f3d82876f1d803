// What a member does in a game, and says there.
#include "club/games.hpp"
#include "club/remarks.hpp"
#include "club/rows.hpp"
#include "club/timing.hpp"
#include "club/visit.hpp"

namespace connect4::club {

void Visit::act_in_game(GameId id,
                        const std::function<void(Act&, ClubGame&, model::Seat)>& change) {
  bool was_over = false;
  act_as_member([&](Act& act, const Person& me) {
    ClubGame game = game_numbered(act.db, id);
    const std::optional<model::Seat> seat = game.seat_of(me.id);
    if (!seat) throw Refused("you are only watching");
    tend(act, game);
    was_over = game.is_over();
    if (!was_over) change(act, game, *seat);
  });
  // Only now, so that a loss on time is kept.
  if (was_over) throw Refused("the game is over");
}

void Visit::take_turn(GameId id, int seen,
                      const std::function<void(Game&, const ClubGame&)>& play) {
  act_in_game(id, [&](Act& act, ClubGame& game, model::Seat seat) {
    if (game.to_move != seat) throw Refused("it is not your turn");
    if (game.length != seen) throw Refused("the game has moved on");
    Game played = game.game();
    try {
      play(played, game);
    } catch (const IllegalMove& error) {
      throw Refused(error.what());
    }
    advance(act, game, played);
  });
}

void Visit::play(GameId id, int seen, Move move) {
  take_turn(id, seen, [move](Game& game, const ClubGame&) { game.play(move); });
}

void Visit::fill_setup(GameId id, int seen) {
  take_turn(id, seen, [](Game& game, const ClubGame& club_game) {
    if (!game.position().in_setup()) throw Refused("there is no set-up to fill");
    game.finish_setup(club_game.seed + static_cast<std::uint64_t>(club_game.id));
  });
}

void Visit::resign(GameId id) {
  act_in_game(id, [](Act& act, ClubGame& game, model::Seat seat) {
    end_game(act, game, seat, Ending::Resignation);
  });
}

void Visit::abort(GameId id) {
  act_in_game(id, [](Act& act, ClubGame& game, model::Seat seat) {
    if (game.both_moved) throw Refused("both have moved, so the game cannot be aborted");
    end_game(act, game, seat, Ending::Aborted);
  });
}

void Visit::claim(GameId id) {
  act_in_game(id, claim_win);
}

void Visit::offer_draw(GameId id) {
  act_in_game(id, club::offer_draw);
}

void Visit::offer_adjournment(GameId id) {
  act_in_game(id, club::offer_adjournment);
}

void Visit::decline_offer(GameId id) {
  act_in_game(id, club::decline_offer);
}

void Visit::say(GameId id, std::string_view words) {
  act_as_member([&](Act& act, const Person& me) {
    const ClubGame game = game_numbered(act.db, id);
    const std::optional<model::Seat> seat = game.seat_of(me.id);
    if (!seat) throw Refused("only a game's two players talk at its table");
    add_remark(act, game, *seat, words);
  });
}

std::vector<Remark> Visit::talk_in(GameId id) {
  return club_.read([this, id](Act& act) { return remarks_in(act, id, me_.id); });
}

void Visit::mute(MemberId other, bool muted) {
  act_as_member([&](Act& act, const Person& me) {
    set_muted(act, me.id, member_numbered(act, other).id, muted);
  });
}

bool Visit::has_muted(MemberId other) {
  return club_.read([this, other](Act& act) { return club::has_muted(act, me_.id, other); });
}

}  // namespace connect4::club
