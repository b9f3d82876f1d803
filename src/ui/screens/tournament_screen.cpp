#include "ui/screens/tournament_screen.hpp"

#include <algorithm>

#include "play/handicaps.hpp"
#include "play/tournaments.hpp"
#include "ui/screens/entrants_screen.hpp"
#include "ui/screens/handicap_screen.hpp"
#include "ui/screens/list_cursor.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/tournament_words.hpp"

namespace connect4::ui {

int StandingsScreen::draw_page(Canvas& canvas) const {
  TournamentPage shown = page();
  shown.top = top_;
  shown.shows_results = shows_results_;
  return draw_tournament(canvas, tournament(), shown);
}

int StandingsScreen::last_top() const {
  Canvas scratch(context().window, Look().with(context().profile.settings));
  return draw_page(scratch);
}

Help StandingsScreen::help() const {
  const bool is_knockout = tournament().format() == model::Format::Knockout;
  return Screen::help().on(
      format_words(tournament().format()),
      format_guide(tournament().format()) +
          (is_knockout ? ""
                       : " Those who are level on points are parted by the games between them. In "
                         "the table, + and - are forfeits."));
}

void StandingsScreen::look_through(const Event& event) {
  if (is_key(event, key::tab) && tournament().is_over()) {
    shows_results_ = !shows_results_;
    top_ = 0;
  } else if (const std::optional<int> step = scroll_step(event, context().window.height / 2)) {
    const int last = last_top();
    top_ = std::clamp(std::min(top_, last) + *step, 0, last);
  }
}

std::vector<Prompt> StandingsScreen::with_usual_prompts(std::vector<Prompt> prompts) const {
  if (tournament().is_over()) {
    const char* results = tournament().bracket().empty() ? "results" : "bracket";
    prompts.push_back({"tab", shows_results_ ? "trophy" : results, key::tab, Need::Usual});
  }
  if (last_top() > 0) prompts.push_back({"↑↓", "scroll", key::page_down, Need::Handy});
  prompts.push_back(prompt_for(Action::Menu, Need::Main, "back"));
  prompts.push_back(prompt_for(Action::Help, Need::Handy));
  prompts.push_back(prompt_for(Action::Quit, Need::Handy));
  return prompts;
}

TournamentScreen::TournamentScreen(Context& context)
    : StandingsScreen(context),
      games_seen_(play::current_tournament(context.profile)->games_played()) {}

void TournamentScreen::update() {
  constexpr Duration double_press{400};
  if (std::exchange(games_seen_, tournament().games_played()) != tournament().games_played())
    settled_ = context().now + double_press;
}

TournamentPage TournamentScreen::page() const {
  TournamentPage page{.terms = terms_words(saved().rules, saved().terms),
                      .remark = winners_words(tournament())};
  if (tournament().is_over()) return page;
  page.playing = tournament().to_play().front();
  const model::Lineup lineup = play::due_lineup(context().profile);
  page.remark =
      saved().awaits_result ? "Their game is under way." : lineup.name(lineup.starter) + " starts.";
  page.remark += " " + then_words(tournament());
  return page;
}

Transition TournamentScreen::handle(const Event& event) {
  look_through(event);
  if (is_key(event, 't'))
    return {Transition::Kind::Replace, std::make_unique<NewTournamentScreen>(context())};
  if (tournament().is_over()) return {};
  if (action_for(event) == Action::Handicap)
    return open<HandicapScreen>(play::people_in(tournament()));
  if (is_key(event, 'p')) return open<LateEntrantsScreen>();
  const bool plays = is_key(event, 'n') || (is_key(event, key::enter) && context().now >= settled_);
  return plays ? context().attempt([this] { play::play_tournament(context()); }) : Transition{};
}

std::vector<Prompt> TournamentScreen::prompts() const {
  if (tournament().is_over()) return with_usual_prompts({{"t", "play another", U't', Need::Main}});
  return with_usual_prompts(
      {{"enter", saved().awaits_result ? "go on" : "play", key::enter, Need::Vital},
       {"p", "people", U'p', Need::Usual},
       prompt_for(Action::Handicap, Need::Handy),
       {"t", "new tournament", U't', Need::Spare}});
}

Transition open_tournament(Context& context) {
  const model::Tournament* tournament = play::current_tournament(context.profile);
  if (tournament != nullptr && !tournament->is_over()) return context.open<TournamentScreen>();
  return context.open<NewTournamentScreen>();
}

}  // namespace connect4::ui
