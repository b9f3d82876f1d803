#include "play/club_rival.hpp"

#include <cmath>

namespace connect4::play {

std::optional<Refusal> ClubRival::objection(Verb verb) const {
  if (verb == Verb::NewGame && game_.next) return std::nullopt;
  if (!seat()) return verb == Verb::Move ? Refusal::Watching : Refusal::NotHere;
  const bool has_offered = offer_ && offer_->by == seat();
  switch (verb) {
    case Verb::Move:
    case Verb::Fill:
    case Verb::Resign: return turn_objection(verb, *seat());
    case Verb::OfferDraw:
    case Verb::NewGame:
      if (match().is_over() != (verb == Verb::NewGame))
        return match().is_over() ? Refusal::GameOver : Refusal::GameOn;
      return has_offered ? std::optional(Refusal::AlreadyAsked) : std::nullopt;
    case Verb::Agree:
    case Verb::Decline:
      if (game_.draw_offer == other(*seat())) return std::nullopt;
      return Refusal::NothingAsked;
    default: return Refusal::NotHere;
  }
}

const club::Challenge* ClubRival::rematch_asked() const {
  for (const club::Challenge& challenge : session_.affairs().challenges) {
    if (challenge.rematch_of == game_.id && !challenge.declined) return &challenge;
  }
  return nullptr;
}

void ClubRival::ask(const Command& command) {
  switch (command.verb) {
    case Verb::Move: return session_.play(game_.id, game_.length, command.move);
    case Verb::Fill: return session_.fill_setup(game_.id, game_.length);
    case Verb::Resign: return session_.resign(game_.id);
    case Verb::Agree:
    case Verb::OfferDraw: return session_.offer_draw(game_.id);
    case Verb::NewGame:
      if (const auto next = game_.next ? game_.next : session_.rematch(game_.id)) move_on_to(*next);
      return;
    default: return session_.decline_draw(game_.id);
  }
}

void ClubRival::obey(const Command& command) {
  try {
    ask(command);
  } catch (const club::Refusal& refusal) {
    update(false);
    match().tell({.kind = News::Kind::Refused, .command = command, .cause = refusal.what()});
  }
}

void ClubRival::move_on_to(club::GameId next) {
  game_ = session_.game(next);
  offer_.reset();
  aftermath_.reset();
  revision_.reset();
  match().replace(game_.record(session_.me().id, session_.now()));
  match().tell({News::Kind::Began});
}

void ClubRival::update(bool /*held*/) {
  session_.look_at(game_.id);
  session_.update();
  const std::optional<club::Fixture>& latest = session_.affairs().in_view;
  try {
    if (revision_ != session_.revision() && latest && latest->id == game_.id) follow(*latest);
  } catch (const std::runtime_error& error) {
    match().tell({.kind = News::Kind::Refused, .command = {Verb::Redo}, .cause = error.what()});
  }
  // The club's clock does not wait for a disc to fall.
  for (const Seat each : model::seats)
    match().set_time_left(each, game_.time_at(each, session_.now()));
}

void ClubRival::follow(const club::Fixture& latest) {
  const bool has_moved = latest.length != game_.length || latest.is_over() != game_.is_over();
  const bool was_asking = offer_ && offer_->verb == Verb::NewGame && offer_->by == seat();
  game_ = latest;
  follow_company();
  revision_ = session_.revision();
  if (was_asking && game_.next) return move_on_to(*game_.next);
  for (const Seat each : model::seats) match().rename(each, game_.player(each).name);
  if (has_moved) follow_moves();
  follow_offer(has_moved);
  if (game_.is_over() && !aftermath_) sum_up();
}

void ClubRival::follow_moves() {
  const Game kept = game_.game();
  const int known = match().game().length();
  if (match().position().in_setup() && kept.length() > known + 2) {
    const Seat by = match().seat_to_move();
    match().replace(game_.record(session_.me().id, session_.now()));
    return match().tell({News::Kind::Filled, by});
  }
  for (int number = known; number < kept.length(); ++number) match().play(kept.moves()[number]);
  if (!game_.is_over() || match().is_over()) return;
  const std::optional<Seat> winner = game_.winner();
  match().end(winner ? std::optional(other(*winner)) : std::nullopt, game_.ending);
}

void ClubRival::follow_offer(bool has_moved) {
  const std::optional<Offer> before = std::exchange(offer_, std::nullopt);
  if (game_.draw_offer) offer_ = {Verb::OfferDraw, *game_.draw_offer};
  if (const club::Challenge* rematch = rematch_asked())
    offer_ = {Verb::NewGame, *game_.seat_of(rematch->from.id)};
  if (offer_ && (!before || before->verb != offer_->verb || before->by != offer_->by))
    match().tell({News::Kind::Offered, offer_->by, {offer_->verb}});
  // A rematch is a challenge, and the club gives notice of its fate.
  if (before && before->verb == Verb::OfferDraw && !offer_ && !has_moved)
    match().tell({News::Kind::Declined, other(before->by), {before->verb}});
}

void ClubRival::follow_company() {
  if (!seat()) return;
  const Seat rival = other(*seat());
  const bool is_here = game_.is_over() || session_.is_here(game_.player(rival).id);
  const bool has_changed = std::exchange(is_live_, is_here) != is_here;
  if (has_changed && revision_ && !game_.is_over())
    match().tell({is_here ? News::Kind::Returned : News::Kind::Left, rival});
}

void ClubRival::sum_up() {
  aftermath_.emplace();
  aftermath_->head_to_head = session_.head_to_head(game_.players[0].id, game_.players[1].id);
  if (!seat() || !game_.rated) return;
  const double now = game_.player(*seat()).skill.rating;
  const auto rounded = [](double rating) { return Rating{static_cast<int>(std::lround(rating))}; };
  // Of an older game, the present rating would tell the wrong story.
  const std::vector<club::Fixture> latest = session_.games_played_by(game_.player(*seat()).id, 1);
  if (latest.back().id == game_.id)
    aftermath_->rating = {rounded(now - game_.rating_change[index(*seat())]), rounded(now)};
}

}  // namespace connect4::play
