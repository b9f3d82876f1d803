// A member of the club across the table, or two of them for someone who watches. The club keeps the
// game: a command goes to it, and the table only ever follows what it says.
#include <algorithm>
#include <cmath>

#include "play/clubhouse.hpp"

namespace connect4::play {
namespace {

class ClubOpponent : public RemoteOpponent {
 public:
  ClubOpponent(Match& match, club::Visit& visit, club::ClubGame game,
               const model::Settings& settings)
      : RemoteOpponent(match), visit_(visit), settings_(settings), game_(std::move(game)) {}
  ~ClubOpponent() override { visit_.look_at(club::elsewhere); }

  std::optional<Objection> objection(Verb verb) const override {
    if (verb == Verb::NewGame && game_.next) return std::nullopt;
    if (!seat()) return verb == Verb::Move ? Objection::Watching : Objection::NotHere;
    if (unconfirmed_ && (verb == Verb::Agree || verb == Verb::Decline)) return std::nullopt;
    switch (verb) {
        // The club gives the reason if it is too late for the one, or too soon for the others.
      case Verb::Abort: return turn_objection(Verb::Resign, *seat());
      case Verb::Claim:
      case Verb::Adjourn:
        return game_.offer.terms.clock ? turn_objection(Verb::Resign, *seat()) : Objection::NotHere;
      default: return seat_objection(verb, *seat(), offer_);
    }
  }

  void obey(const Command& command) override {
    try {
      ask(command);
    } catch (const club::Refused& refusal) {
      update(false);
      match().tell({.kind = News::Kind::Refused, .command = command, .cause = refusal.what()});
    }
  }

  void update(bool /*held*/) override {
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

  void note_delay(Duration delay) override { delay_ = delay; }

  Presence presence() const override { return is_live_ ? Presence::Here : Presence::ByPost; }
  /// A watcher could pass its advice on to a player.
  bool allows_coach() const override {
    return match().is_over() || (!seat() && !game_.offer.rated);
  }
  bool runs_clock() const override { return game_.running_since.has_value(); }
  std::optional<Offer> offer() const override { return unconfirmed_ ? unconfirmed_ : offer_; }
  std::optional<GameReport> report() const override { return report_; }
  bool leads_to_standings() const override {
    return game_.tournament && game_.is_over() && !game_.next && !offer_;
  }

 private:
  std::optional<Seat> seat() const { return match().lineup().own_seat(); }

  void ask(const Command& command) {
    if (const std::optional<Offer> chosen = std::exchange(unconfirmed_, std::nullopt)) {
      if (command.verb == Verb::Agree) return play(chosen->move);
      if (command.verb == Verb::Decline) return;
    }
    switch (command.verb) {
      case Verb::Move:
        // Only a move by correspondence is confirmed.
        if (!settings_.confirm || game_.running_since ||
            visit_.has_open(game_.player(other(*seat())).id, game_.id))
          return play(command.move);
        unconfirmed_ = {Verb::Move, *seat(), command.move};
        return match().tell({News::Kind::Offered, *seat(), command});
      case Verb::Fill: return visit_.act_in(game_.id, club::fill_setup, game_.length);
      case Verb::Resign: return visit_.act_in(game_.id, club::resign);
      case Verb::Abort: return visit_.act_in(game_.id, club::abort_game);
      case Verb::Claim: return visit_.act_in(game_.id, club::claim_win);
      case Verb::Undo: return visit_.act_in(game_.id, club::ask_to_undo);
      case Verb::Agree:
        return offer_->verb == Verb::Undo ? visit_.act_in(game_.id, club::allow_undo)
                                          : ask({offer_->verb});
      case Verb::OfferDraw: return visit_.act_in(game_.id, club::offer_draw);
      case Verb::Adjourn: return visit_.act_in(game_.id, club::offer_adjournment);
      case Verb::NewGame:
        if (const auto next = game_.next ? game_.next : visit_.act(club::ask_for_rematch, game_.id))
          move_on_to(*next);
        return;
      default: return visit_.act_in(game_.id, club::decline_offer);
    }
  }

  void play(Move move) {
    visit_.act_in(game_.id, [&](club::Act& act, club::ClubGame& game, Seat by) {
      refund_delay(game, act.now, delay_);
      play_move(act, game, by, game_.length, move);
    });
  }

  void set_board() { match().replace(game_.record(visit_.me().id, visit_.now())); }

  void move_on_to(club::GameId next) {
    game_ = visit_.read(club::game_numbered, next);
    offer_.reset();
    report_.reset();
    revision_.reset();
    set_board();
    match().tell({News::Kind::Began});
  }

  void follow(const club::ClubGame& latest) {
    const bool has_moved = latest.moves != game_.moves || latest.is_over() != game_.is_over();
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

  void follow_moves() {
    const Game kept = game_.game();
    const int known = match().game().length();
    if (std::ranges::mismatch(match().game().moves(), kept.moves()).in1 !=
        match().game().moves().end()) {
      set_board();
      return match().tell({News::Kind::Undone, game_.to_move});
    }
    if (match().position().in_setup() && kept.length() > known + 2) {
      const Seat by = match().seat_to_move();
      set_board();
      return match().tell({News::Kind::Filled, by});
    }
    for (int number = known; number < kept.length(); ++number) match().play(kept.moves()[number]);
    if (!game_.is_over() || match().is_over()) return;
    const std::optional<Seat> winner = game_.winner();
    match().end(winner ? std::optional(other(*winner)) : std::nullopt, game_.ending);
  }

  void follow_offer(const club::ClubGame& before) {
    const std::optional<Offer> old = std::exchange(offer_, std::nullopt);
    // In the order of club::Request.
    constexpr std::array verbs = {Verb::Move, Verb::OfferDraw, Verb::Adjourn, Verb::Undo};
    if (game_.request != club::Request::None)
      offer_ = {verbs[static_cast<std::size_t>(game_.request)], game_.asker};
    for (const club::Challenge& challenge : visit_.snapshot().challenges) {
      if (challenge.rematch_of == game_.id && !challenge.declined)
        offer_ = {Verb::NewGame, *game_.seat_of(challenge.from.id)};
    }
    if (offer_ && (!old || old->verb != offer_->verb || old->by != offer_->by))
      match().tell({News::Kind::Offered, offer_->by, {offer_->verb}});
    // A rematch is a challenge, and the club gives notice of its fate.
    if (!old || offer_ || old->verb == Verb::NewGame) return;
    if (game_.length > before.length || game_.is_over()) return;
    const bool is_agreed =
        game_.length < before.length || (old->verb == Verb::Adjourn && !game_.running_since);
    match().tell(
        {is_agreed ? News::Kind::Agreed : News::Kind::Declined, other(old->by), {old->verb}});
  }

  void follow_company() {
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

  void sum_up() {
    report_.emplace();
    report_->head_to_head =
        visit_.read(club::score_between, game_.players[0].id, game_.players[1].id);
    if (!seat() || !game_.counts()) return;
    const double now = game_.player(*seat()).skill.rating;
    const auto rounded = [](double rating) {
      return Rating{static_cast<int>(std::lround(rating))};
    };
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

  club::Visit& visit_;
  const model::Settings& settings_;
  club::ClubGame game_;
  std::optional<std::uint64_t> revision_;
  std::optional<Offer> offer_;
  std::optional<Offer> unconfirmed_;
  std::optional<GameReport> report_;
  Duration delay_{};
  bool is_live_ = true;
  bool is_claimable_ = false;
};

}  // namespace

void Clubhouse::open(club::GameId game) {
  club::Visit& visit = enter();
  const club::ClubGame club_game = visit.read(club::game_numbered, game);
  session_.sit_down({club_game.record(visit.me().id, visit.now())}, [&](Match& match) {
    return std::make_unique<ClubOpponent>(match, visit, club_game, session_.profile.settings);
  });
}

}  // namespace connect4::play
