// A member of the club across the table, or two of them for someone who watches. The club keeps the
// game: a command goes to it, and the table only ever follows what it says.
#pragma once

#include "club/visit.hpp"
#include "play/opponent.hpp"

namespace connect4::play {

class ClubOpponent : public RemoteOpponent {
 public:
  ClubOpponent(Match& match, club::Visit& visit, club::ClubGame game,
               const model::Settings& settings)
      : RemoteOpponent(match), visit_(visit), settings_(settings), game_(std::move(game)) {}
  ~ClubOpponent() override { visit_.look_at(club::elsewhere); }

  std::optional<Objection> objection(Verb verb) const override;
  void obey(const Command& command) override;
  void update(bool held) override;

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
  const club::Challenge* rematch_asked() const;
  bool is_by_correspondence() const;
  void ask(const Command& command);
  void move_on_to(club::GameId next);
  void follow(const club::ClubGame& latest);
  void follow_moves();
  void follow_offer(const club::ClubGame& before);
  void follow_company();
  void sum_up();

  club::Visit& visit_;
  const model::Settings& settings_;
  club::ClubGame game_;
  std::optional<std::uint64_t> revision_;
  std::optional<Offer> offer_;
  std::optional<Offer> unconfirmed_;
  std::optional<GameReport> report_;
  bool is_live_ = true;
  bool is_claimable_ = false;
};

}  // namespace connect4::play
