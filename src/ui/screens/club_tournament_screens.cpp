#include "ui/screens/club_tournament_screens.hpp"

#include <algorithm>

#include "ui/words/club_tournament_words.hpp"
#include "ui/words/club_words.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/tournament_words.hpp"

namespace connect4::ui {

void ClubTournamentScreen::update() {
  context().attempt([this] {
    visit().look_at(club::in_lobby);
    if (std::exchange(revision_, visit().revision()) == visit().revision()) return;
    // A backup that has been restored may be from before the start.
    club::ClubTournament latest = visit().read(club::tournament_numbered, shown_.id);
    if (!latest.is_open()) shown_ = std::move(latest);
  });
}

const club::ClubGame* ClubTournamentScreen::own_game() const {
  const auto turn = [me = visit().me().id](const club::ClubGame& game) {
    return std::pair(!game.waits_for(me), game.moved);
  };
  const club::ClubGame* first = nullptr;
  for (const club::ClubGame& game : visit().snapshot().games) {
    if (game.tournament != shown_.id || game.is_over()) continue;
    if (first == nullptr || turn(game) < turn(*first)) first = &game;
  }
  return first;
}

bool ClubTournamentScreen::can_retire() const {
  return !shown_.finished && shown_.entrant(visit().me().id);
}

TournamentPage ClubTournamentScreen::page() const {
  TournamentPage page{.terms = terms_words(shown_.offer.rules, shown_.offer.terms),
                      .remark = winners_words(tournament()) + games_words(shown_)};
  if (const club::ClubGame* own = own_game()) {
    const auto game = std::ranges::find(shown_.games, own->id, &club::PairedGame::id);
    if (game != shown_.games.end())
      page.playing = model::Pairing{.sides = game->sides, .score = own->earlier};
    page.remark = state_words(*own, visit().me().id) + ". " + page.remark;
  }
  if (is_retiring_) {
    page.remark = "Press x again to retire, and forfeit the rest of your games.";
    page.remark_style = style::alert;
  }
  return page;
}

Transition ClubTournamentScreen::handle(const Event& event) {
  look_through(event);
  if (!std::holds_alternative<Key>(event)) return {};
  const bool was_retiring = std::exchange(is_retiring_, false);
  return context().attempt([&] {
    if (is_key(event, key::enter) && own_game() != nullptr) context().club().open(own_game()->id);
    if (!is_key(event, 'x') || !can_retire()) return;
    is_retiring_ = !was_retiring;
    if (was_retiring) visit().act(club::leave_tournament, shown_.id);
  });
}

std::vector<Prompt> ClubTournamentScreen::prompts() const {
  std::vector<Prompt> prompts;
  if (own_game() != nullptr) prompts.push_back({"enter", "play", key::enter, Need::Vital});
  if (can_retire()) prompts.push_back({"x", "retire", U'x', Need::Usual});
  return with_usual_prompts(std::move(prompts));
}

Transition standings_after_game(Context& context) {
  const club::ClubGame* game = context.club().game_on_table();
  if (game == nullptr) return {Transition::Kind::Back};
  Transition transition;
  context.attempt([&] {
    transition = {Transition::Kind::Replace,
                  std::make_unique<ClubTournamentScreen>(context, *game->tournament)};
  });
  return transition;
}

std::vector<ClubList::Row> WinnersScreen::read_rows() {
  constexpr int most = 100;
  std::vector<Row> rows;
  for (const club::ClubTournament& past : visit().read(club::list_tournaments, most)) {
    if (!past.finished) continue;
    rows.push_back(tournament_row(past));
    rows.back().cells = {names_words(past.winners()), day_words(past), stage_words(*past.state)};
  }
  return rows;
}

ClubList::Row ClubList::tournament_row(const club::ClubTournament& tournament) const {
  const club::TournamentId id = tournament.id;
  Row row{"tournament " + std::to_string(static_cast<std::int64_t>(id)),
          {title_words(tournament), state_words(tournament), club_offer_words(tournament.offer)},
          summary_words(tournament)};
  const auto doing = [this, id](auto act) {
    return [this, id, act] {
      visit().act(act, id);
      return Transition{};
    };
  };
  if (!tournament.is_open()) {
    row.choices = {
        {key::enter, "standings", [this, id] { return open<ClubTournamentScreen>(id); }}};
  } else if (!tournament.entrant(visit().me().id)) {
    row.choices = {as_member(key::enter, "take part", doing(club::enter_tournament))};
  } else {
    row.description += tournament.organiser().id == visit().me().id
                           ? " With three or more, you can start it."
                           : " " + tournament.organiser().name + " will start it.";
    // Not Enter, which pressed twice would enter and start it.
    row.choices = {{'s', "start", doing(club::start_tournament)},
                   {'x', "withdraw", doing(club::leave_tournament)}};
  }
  return row;
}

}  // namespace connect4::ui
