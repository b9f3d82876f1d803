// A tournament between its games, and at its end.
#pragma once

#include "ui/screens/screen.hpp"
#include "ui/view/tournament_page.hpp"

namespace connect4::ui {

/// What a tournament at this keyboard and one in the club share.
class StandingsScreen : public Screen {
 public:
  using Screen::Screen;

  void draw(Canvas& canvas) const override { draw_page(canvas); }
  Help help() const override;

 protected:
  /// Scrolls the standings, or turns from the trophy to the results and back.
  void look_through(const Event& event);
  /// Adds the keys for that, and those of every screen.
  std::vector<Prompt> with_usual_prompts(std::vector<Prompt> prompts) const;

 private:
  virtual const model::Tournament& tournament() const = 0;
  virtual TournamentPage page() const = 0;
  int draw_page(Canvas& canvas) const;
  int last_top() const;

  int top_ = 0;
  bool shows_results_ = false;
};

/// Of the profile's current tournament, which there must be.
class TournamentScreen : public StandingsScreen {
 public:
  explicit TournamentScreen(Context& context);

  Transition handle(const Event& event) override;
  void update() override;
  std::vector<Prompt> prompts() const override;
  std::optional<Rules> rules() const override { return saved().rules; }

 private:
  const store::SavedTournament& saved() const { return *context().profile.tournaments.current(); }
  const model::Tournament& tournament() const override { return saved().tournament; }
  TournamentPage page() const override;

  int games_seen_ = 0;
  Instant settled_;  ///< Until then, Enter is the second press of the one that led here.
};

/// The tournament that is under way, or else the form for a new one.
Transition open_tournament(Context& context);

}  // namespace connect4::ui
