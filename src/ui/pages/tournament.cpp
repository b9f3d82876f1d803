// A tournament's standings, at this keyboard or in the club, and the choosing of who is in one.
#include "play/session.hpp"
#include "store/settings.hpp"
#include "store/values.hpp"
#include "text/text.hpp"
#include "ui/pages/pages.hpp"
#include "ui/view/scene.hpp"
#include "ui/words/club_words.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

using Names = std::vector<std::string>;

/// At the end, Tab turns from the trophy to the results and back.
Page standings(Face& face, const model::Tournament& tournament, TournamentPage shown,
               bool& shows_results, Actions actions) {
  const model::Format format = tournament.format();
  if (tournament.is_over()) {
    const char* results = tournament.bracket().empty() ? "results" : "bracket";
    actions.push_back(on_key("tab", shows_results ? "trophy" : results,
                             [&shows_results] { shows_results = !shows_results; }));
  }
  shown.shows_results = shows_results;
  const auto draw = [&face, tournament, shown](Canvas& canvas, int top) {
    TournamentPage scrolled = shown;
    scrolled.top = top;
    if (!face.remark.words.empty()) {
      scrolled.remark = face.remark.words;
      scrolled.remark_style = face.remark.style;
    }
    return draw_tournament(canvas, tournament, scrolled);
  };
  const char* ties =
      " Those who are level on points are parted by the games between them. In the "
      "table, + and - are forfeits.";
  return {.actions = std::move(actions),
          .draw = draw,
          .subject = format_words(format),
          .about = format_guide(format) + (format == model::Format::Knockout ? "" : ties),
          .telling = {stage_words(tournament) + ".\n" + final_words(tournament)}};
}

/// The viewer's game that has waited longest for them, or else any of theirs; null for none.
const club::ClubGame* own_game_in(const club::Visit& visit, club::TournamentId id) {
  const auto turn = [me = visit.me().id](const club::ClubGame& game) {
    return std::pair(!game.waits_for(me), game.moved);
  };
  const club::ClubGame* first = nullptr;
  for (const club::ClubGame& game : visit.snapshot().games) {
    if (game.tournament != id || game.is_over()) continue;
    if (first == nullptr || turn(game) < turn(*first)) first = &game;
  }
  return first;
}

bool is_in(const Names& names, const std::string& name) {
  return std::ranges::count(names, text::caseless(name), text::caseless) > 0;
}

/// A field for a name, and the people who have played here, each ticked if they are in.
struct Roll {
  // One character past the limit is enough to have a name refused as too long.
  TextField field{"", model::longest_name + 1};
  Names people;

  void list_first(const Names& names) {
    std::erase_if(people, [&names](const std::string& name) { return is_in(names, name); });
    people.insert(people.begin(), names.begin(), names.end());
  }

  /// `toggle` adds or takes out a person. Tab, or Enter on an empty field, is `finish`.
  Page page(Face& face, const Names& entrants, const std::function<void(const std::string&)>& add,
            const std::function<void(const std::string&)>& toggle, Action finish) {
    const auto add_typed = [this, add, entrants] {
      Names names = entrants;
      add(names.emplace_back(store::read_name(field.text())));
      field.handle(key::control_u);
      list_first(names);
    };
    Row typing{.cells = {"Add name"},
               .description = people.size() > entrants.size()
                                  ? "Type a name and Enter, or pick below."
                                  : "Type a name, and press Enter.",
               .is_field = true};
    typing.actions = {field.text().empty() ? on_key("enter", finish.button.label, finish.run)
                                           : on_key("enter", "add", add_typed)};
    Page page{.rows = {typing}, .width = 34, .columns = {8}, .start = "Add name", .field = &field};
    page.actions = {std::move(finish)};
    for (const std::string& name : people) {
      const bool is_entered = is_in(entrants, name);
      page.rows.push_back(
          {{(is_entered ? "[x] " : "[ ] ") + name},
           typing.description,
           {on_key("enter", is_entered ? "take out" : "add", [=] { toggle(name); })},
           "person " + name});
    }
    // Going down from the field is to pick someone, and not to take out the name just typed.
    const auto other = std::ranges::find_if_not(
        people, [&entrants](const std::string& name) { return is_in(entrants, name); });
    if (other != people.end() && picks_going_down)
      page.rows[0].actions.push_back(
          on_key("↓", "", [&face, other] { face.select("person " + *other); }));
    return page;
  }

  bool picks_going_down = true;
};

Picture chart_picture(model::Tournament tournament) {
  return [tournament = std::move(tournament)](Canvas& canvas, Rect area) {
    if (area.width < 30) return;
    draw_chart(canvas, area, standings_chart(tournament, {area.width, area.height}, canvas.look()));
  };
}

Rows tournament_options(model::Format& format, model::Settings& settings) {
  const auto step_format = [&format](int direction) {
    const int formats = static_cast<int>(store::format_names().size());
    format = static_cast<model::Format>((static_cast<int>(format) + direction + formats) % formats);
  };
  Rows rows = {{.cells = {"Format", format_words(format)},
                .description = format_guide(format),
                .step = step_format}};
  for (const std::string_view name : {"best-of", "clock", "rules"}) {
    const store::Setting& setting = store::menu_setting(name);
    rows.push_back({.cells = {std::string(setting.label), setting.value(settings)},
                    .description = setting.description(settings),
                    .step = [&](int direction) { setting.step(settings, direction); }});
  }
  if (settings.terms().best_of > 0) return rows;
  rows[1].cells[1] = "One game";
  rows[1].description = "Each pairing is one game.";
  return rows;
}

/// For those who arrive late or leave early.
PageSource late_entrants_page(Face& face) {
  Roll roll{.people = play::known_people(face.profile), .picks_going_down = false};
  roll.list_first(play::people_in(*play::current_tournament(face.profile)));
  return [&face, roll]() mutable {
    const model::Tournament& tournament = face.profile.tournaments.current()->tournament;
    const Names entrants = play::people_in(tournament);
    const auto add = [&face](const std::string& name) { play::add_entrant(face, name); };
    const auto toggle = [&face, add, entrants](const std::string& name) {
      if (!is_in(entrants, name)) {
        add(name);
      } else if (face.is_confirmed("Press Enter again if " + name + " is leaving. " +
                                   leaving_words(play::ends_without(face.profile, name)))) {
        play::remove_entrant(face, name);
      } else {
        return;
      }
      face.select("Add name");
    };
    Page page = roll.page(face, entrants, add, toggle,
                          {{"tab", "done", Need::Main}, {}, [&face] { face.back(); }});
    page.title = "Who is playing";
    page.picture = chart_picture(tournament);
    for (Row& row : page.rows) row.description += " If someone is leaving, choose their name.";
    return page;
  };
}

void ask_for_new_tournament(Face& face) {
  face.ask_for_entrants(model::Format::RoundRobin, play::tournament_settings(face.profile));
}

}  // namespace

PageSource standings_page(Face& face) {
  return [&face, shows_results = false]() mutable {
    const model::Tournament& tournament = *play::current_tournament(face.profile);
    const store::SavedTournament& saved = *face.profile.tournaments.current();
    TournamentPage shown{.terms = terms_words(saved.rules, saved.terms),
                         .remark = winners_words(tournament)};
    const auto begin_another = [&face] {
      face.back();
      ask_for_new_tournament(face);
    };
    if (tournament.is_over()) {
      return standings(face, tournament, shown, shows_results,
                       {{{"t", "play another", Need::Main}, {}, begin_another}});
    }
    const model::Lineup lineup = play::due_lineup(face.profile);
    shown.playing = tournament.to_play().front();
    shown.remark = (saved.awaits_result ? "Their game is under way. "
                                        : lineup.name(lineup.starter) + " starts. ") +
                   then_words(tournament);
    Page page = standings(
        face, tournament, shown, shows_results,
        {on_key("enter n", saved.awaits_result ? "go on" : "play",
                [&face] { play::play_tournament(face); }),
         on_key("p", "people", [&face] { face.open(late_entrants_page(face)); }),
         {{"e", "handicaps", Need::Handy},
          {},
          [&face, &tournament] { face.open(handicap_page(face, play::people_in(tournament))); }},
         {{"t", "new tournament", Need::Spare}, {}, begin_another}});
    page.telling.closing =
        sentences({"Now " + sides_words(tournament, *shown.playing) + ".", then_words(tournament)});
    return page;
  };
}

PageSource club_standings_page(Face& face, club::TournamentId id) {
  club::Visit& visit = face.club().enter();
  return [&face, &visit, id, known = visit.read(club::tournament_numbered, id),
          shows_results = false]() mutable {
    // A backup that has been restored may be from before the start.
    if (club::ClubTournament latest = visit.read(club::tournament_numbered, id); !latest.is_open())
      known = latest;
    TournamentPage shown{.terms = terms_words(known.offer.rules, known.offer.terms),
                         .remark = winners_words(*known.state) + games_words(known)};
    Actions actions;
    if (const club::ClubGame* own = own_game_in(visit, id)) {
      const auto game = std::ranges::find(known.games, own->id, &club::PairedGame::id);
      if (game != known.games.end())
        shown.playing = model::Pairing{.sides = game->sides, .score = own->earlier};
      shown.remark = state_words(*own, visit.me().id) + ". " + shown.remark;
      actions.push_back(
          on_key("enter", "play", [&face, next = own->id] { face.club().open(next); }));
    }
    if (!known.finished && known.entrant(visit.me().id)) {
      actions.push_back(on_key("x", "retire", [&face, &visit, id] {
        if (face.is_confirmed("Press x again to retire, and forfeit the rest of your games."))
          visit.act(club::leave_tournament, id);
      }));
    }
    Page page = standings(face, *known.state, shown, shows_results, std::move(actions));
    page.kind = Page::Kind::Club;
    page.telling.opening = "Tournament " + id_text(id) + ". " + *page.telling.opening;
    page.telling.closing = games_words(known);
    return page;
  };
}

PageSource entrants_page(Face& face, model::Format format, model::Settings settings) {
  // The settings are for this tournament alone.
  return [&face, format, settings = std::move(settings), names = Names(),
          roll = Roll{.people = play::known_people(face.profile)}]() mutable {
    const auto add = [&names](const std::string& name) {
      model::check_entrant(name, names);
      names.push_back(name);
    };
    const auto toggle = [&, add](const std::string& name) {
      is_in(names, name) ? void(std::erase(names, name)) : add(name);
      // So that Enter after Enter picks one after another, and then goes on.
      const auto next = std::ranges::find(roll.people, name) + 1;
      face.select(next != roll.people.end() ? "person " + *next : "Add name");
    };
    const auto start = [&] {
      play::open_tournament(face, format, names, settings.rules(), settings.terms());
      face.back();
      face.open(standings_page(face));
    };
    Page page = roll.page(face, names, add, toggle, {{"tab", "start", Need::Main}, {}, start});
    const bool is_enough = std::ssize(names) >= model::fewest_entrants;
    for (Row& row : page.rows)
      row.description =
          is_enough ? format_guide(format) : row.description + " It takes 3 to 16 people.";
    const Rows options = tournament_options(format, settings);
    page.rows.insert(page.rows.begin(), options.begin(), options.end());
    page.step = options.front().step;
    page.actions.push_back(on_key("enter", "start", start));
    page.title = "New tournament";
    if (names.size() > 1) page.title += ": " + std::to_string(names.size()) + " people";
    // The lots of a knockout are not to be seen before everyone has entered.
    if (is_enough && format != model::Format::Knockout)
      page.picture = chart_picture({format, names});
    return page;
  };
}

void open_tournament(Face& face) {
  const model::Tournament* tournament = play::current_tournament(face.profile);
  if (tournament == nullptr || tournament->is_over()) return ask_for_new_tournament(face);
  face.speaks() ? resume_tournament(face) : face.open(standings_page(face));
}

void resume_tournament(Face& face) {
  face.open(standings_page(face));
  const store::SavedTournament& saved = *face.profile.tournaments.current();
  if (!saved.tournament.is_over() && (face.speaks() || saved.awaits_result))
    play::play_tournament(face);
}

void start_tournament(Face& face, model::Format format, const Names& names,
                      const model::Settings& settings) {
  if (names.empty()) return face.ask_for_entrants(format, settings);
  play::open_tournament(face, format, names, settings.rules(), settings.terms());
  face.narrate(format_words(format) + ": " + list_words(names) + ". " + format_guide(format));
  play::play_tournament(face);
}

}  // namespace connect4::ui
