#include "play/club_opponent.hpp"

#include <algorithm>
#include <cmath>

namespace connect4::play {

std::optional<Objection> ClubOpponent::objection(Verb verb) const {
  if (verb == Verb::NewGame && game_.next) return std::nullopt;
  if (!seat()) return verb == Verb::Move ? Objection::Watching : Objection::NotHere;
  const bool has_offered = offer_ && offer_->by == seat();
  switch (verb) {
    case Verb::Move:
    case Verb::Fill:
    case Verb::Resign: return turn_objection(verb, *seat());
    case Verb::OfferDraw:
    case Verb::NewGame:
      if (match().is_over() != (verb == Verb::NewGame))
        return match().is_over() ? Objection::GameOver : Objection::GameOn;
      return has_offered && offer_->verb == verb ? std::optional(Objection::AlreadyAsked)
                                                 : std::nullopt;
    // The club gives the reason if it is too late for the one, or too soon for the others.
    case Verb::Abort: return turn_objection(Verb::Resign, *seat());
    case Verb::Claim:
    case Verb::Adjourn:
      return game_.offer.terms.clock ? turn_objection(Verb::Resign, *seat()) : Objection::NotHere;
    case Verb::Agree:
    case Verb::Decline:
      if (unconfirmed_) return std::nullopt;
      if (offer_ && !has_offered && offer_->verb != Verb::NewGame) return std::nullopt;
      return Objection::NothingAsked;
    default: return Objection::NotHere;
  }
}

const club::Challenge* ClubOpponent::rematch_asked() const {
  for (const club::Challenge& challenge : visit_.snapshot().challenges) {
    if (challenge.rematch_of == game_.id && !challenge.declined) return &challenge;
  }
  return nullptr;
}

bool ClubOpponent::is_by_correspondence() const {
  return !game_.running_since && !visit_.has_open(game_.player(other(*seat())).id, game_.id);
}

void ClubOpponent::ask(const Command& command) {
  if (const std::optional<Offer> chosen = std::exchange(unconfirmed_, std::nullopt)) {
    if (command.verb == Verb::Agree)
      return visit_.act_in(game_.id, club::play_move, game_.length, chosen->move);
    if (command.verb == Verb::Decline) return;
  }
  switch (command.verb) {
    case Verb::Move:
      if (!settings_.confirm || !is_by_correspondence())
        return visit_.act_in(game_.id, club::play_move, game_.length, command.move);
      unconfirmed_ = {Verb::Move, *seat(), command.move};
      return match().tell({News::Kind::Offered, *seat(), command});
    case Verb::Fill: return visit_.act_in(game_.id, club::fill_setup, game_.length);
    case Verb::Resign: return visit_.act_in(game_.id, club::resign);
    case Verb::Abort: return visit_.act_in(game_.id, club::abort_game);
    case Verb::Claim: return visit_.act_in(game_.id, club::claim_win);
    case Verb::Agree: return ask({offer_->verb});
    case Verb::OfferDraw: return visit_.act_in(game_.id, club::offer_draw);
    case Verb::Adjourn: return visit_.act_in(game_.id, club::offer_adjournment);
    case Verb::NewGame:
      if (const auto next = game_.next ? game_.next : visit_.act(club::ask_for_rematch, game_.id))
        move_on_to(*next);
      return;
    default: return visit_.act_in(game_.id, club::decline_offer);
  }
}

void ClubOpponent::obey(const Command& command) {
  try {
    ask(command);
  } catch (const club::Refused& refusal) {
    update(false);
    match().tell({.kind = News::Kind::Refused, .command = command, .cause = refusal.what()});
  }
}

void ClubOpponent::move_on_to(club::GameId next) {
  game_ = visit_.read(club::game_numbered, next);
  offer_.reset();
  report_.reset();
  revision_.reset();
  match().replace(game_.record(visit_.me().id, visit_.now()));
  match().tell({News::Kind::Began});
}

void ClubOpponent::update(bool /*held*/) {
  visit_.look_at(game_.id);
  visit_.update();
  const std::optional<club::ClubGame>& latest = visit_.snapshot().in_view;
  try {
    if (revision_ != visit_.revision() && latest && latest->id == game_.id) follow(*latest);
  } catch (const std::runtime_error& error) {
    match().tell({.kind = News::Kind::Refused, .command = {Verb::Redo}, .cause = error.what()});
  }
  // The club's clock does not wait for a disc to fall.
  for (const Seat each : model::seats)
    match().set_time_left(each, game_.time_at(each, visit_.now()));
}

void ClubOpponent::follow(const club::ClubGame& latest) {
  const bool has_moved = latest.length != game_.length || latest.is_over() != game_.is_over();
  const bool was_asking = offer_ && offer_->verb == Verb::NewGame && offer_->by == seat();
  const club::ClubGame before = std::exchange(game_, latest);
  follow_company();
  revision_ = visit_.revision();
  if (was_asking && game_.next) return move_on_to(*game_.next);
  for (const Seat each : model::seats) match().rename(each, game_.player(each).name);
  if (has_moved) {
    unconfirmed_.reset();
    follow_moves();
  }
  follow_offer(before);
  if (game_.is_over() && !report_) sum_up();
}

void ClubOpponent::follow_moves() {
  const Game kept = game_.game();
  const int known = match().game().length();
  if (match().position().in_setup() && kept.length() > known + 2) {
    const Seat by = match().seat_to_move();
    match().replace(game_.record(visit_.me().id, visit_.now()));
    return match().tell({News::Kind::Filled, by});
  }
  for (int number = known; number < kept.length(); ++number) match().play(kept.moves()[number]);
  if (!game_.is_over() || match().is_over()) return;
  const std::optional<Seat> winner = game_.winner();
  match().end(winner ? std::optional(other(*winner)) : std::nullopt, game_.ending);
}

void ClubOpponent::follow_offer(const club::ClubGame& before) {
  const std::optional<Offer> old = std::exchange(offer_, std::nullopt);
  if (game_.draw_offer) offer_ = {Verb::OfferDraw, *game_.draw_offer};
  if (game_.adjourn_offer) offer_ = {Verb::Adjourn, *game_.adjourn_offer};
  if (const club::Challenge* rematch = rematch_asked())
    offer_ = {Verb::NewGame, *game_.seat_of(rematch->from.id)};
  if (offer_ && (!old || old->verb != offer_->verb || old->by != offer_->by))
    match().tell({News::Kind::Offered, offer_->by, {offer_->verb}});
  // A rematch is a challenge, and the club gives notice of its fate.
  if (!old || offer_ || old->verb == Verb::NewGame) return;
  if (game_.length != before.length || game_.is_over()) return;
  const bool is_agreed = old->verb == Verb::Adjourn && !game_.running_since;
  match().tell(
      {is_agreed ? News::Kind::Agreed : News::Kind::Declined, other(old->by), {old->verb}});
}

void ClubOpponent::follow_company() {
  if (!seat()) return;
  const Seat opponent = other(*seat());
  const bool is_here = game_.is_over() || visit_.is_here(game_.player(opponent).id);
  const bool has_changed = std::exchange(is_live_, is_here) != is_here;
  if (has_changed && revision_ && !game_.is_over())
    match().tell({is_here ? News::Kind::Returned : News::Kind::Left, opponent});
  const bool is_claimable = game_.wait_to_claim(*seat(), visit_.now()) == Duration();
  if (!std::exchange(is_claimable_, is_claimable) && is_claimable)
    match().tell({News::Kind::Claimable, opponent});
}

void ClubOpponent::sum_up() {
  report_.emplace();
  report_->head_to_head =
      visit_.read(club::score_between, game_.players[0].id, game_.players[1].id);
  if (!seat() || !game_.counts()) return;
  const double now = game_.player(*seat()).skill.rating;
  const auto rounded = [](double rating) { return Rating{static_cast<int>(std::lround(rating))}; };
  // Of an older game, the present rating would tell the wrong story.
  const std::vector<club::ClubGame> latest =
      visit_.read(club::games_played_by, game_.player(*seat()).id, 1);
  if (latest.back().id != game_.id) return;
  const bool is_provisional =
      std::ranges::any_of(visit_.read_own(club::ladder_for), [this](const auto& entry) {
        return entry.person.id == game_.player(*seat()).id && entry.is_provisional();
      });
  report_->rating = {rounded(now - game_.rating_change[index(*seat())]), rounded(now),
                     is_provisional};
}

}  // namespace connect4::play
