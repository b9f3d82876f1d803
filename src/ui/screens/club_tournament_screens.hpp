// One of the club's tournaments, and the list of those that are over.
#pragma once

#include "ui/screens/club_list.hpp"
#include "ui/screens/tournament_screen.hpp"

namespace connect4::ui {

/// Of one that has started.
class ClubTournamentScreen : public StandingsScreen {
 public:
  /// Throws std::runtime_error if it cannot be read.
  ClubTournamentScreen(Context& context, club::TournamentId id)
      : StandingsScreen(context), shown_(visit().read(club::tournament_numbered, id)) {}

  Transition handle(const Event& event) override;
  void update() override;
  std::vector<Prompt> prompts() const override;
  std::optional<Rules> rules() const override { return shown_.offer.rules; }
  bool waits_for_a_game() const override { return true; }

 private:
  club::Visit& visit() const { return context().club().enter(); }
  const model::Tournament& tournament() const override { return *shown_.state; }
  TournamentPage page() const override;
  /// The viewer's game that has waited longest for them, or else any of theirs; null for none.
  const club::ClubGame* own_game() const;
  bool can_retire() const;

  club::ClubTournament shown_;
  std::optional<std::uint64_t> revision_;
  bool is_retiring_ = false;
};

class WinnersScreen : public ClubList {
 public:
  using ClubList::ClubList;

 private:
  std::string title() const override { return "Past winners"; }
  std::vector<Row> read_rows() override;
};

/// From the table of a tournament's game, whether that is in the club or at this keyboard.
Transition standings_after_game(Context& context);

}  // namespace connect4::ui
