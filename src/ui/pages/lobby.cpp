// The club's lists: the lobby, the ladder, a member's games, and the past winners.
#include "text/text.hpp"
#include "ui/activities/activity.hpp"
#include "ui/pages/pages.hpp"
#include "ui/words/club_words.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

Action challenge_action(Face& face, const Rival& rival) {
  return as_member(
      face, on_key("n", "challenge", [&face, rival] { face.open(challenge_page(face, rival)); }));
}

Page club_list(Face& face, std::string title) {
  Page page = club_page(std::move(title));
  const int width = page_body(face.window).width - 2;
  page.columns = width >= 60 ? std::vector{24, 14} : std::vector{std::min(24, width - 14), 12};
  return page;
}

Actions finished_game_actions(Face& face, const club::ClubGame& game) {
  club::Visit& visit = face.club().enter();
  const auto saved = [&visit, id = game.id] {
    return store::SavedGame{visit.read(club::game_numbered, id).record(visit.me().id, {})};
  };
  const auto review = [&face, saved] {
    if (saved().record.game.length() == 0) throw Error("there are no moves to review");
    open_review(face, saved().record);
  };
  Actions actions = {on_key("enter", "replay", [&face, saved] { open_replay(face, saved()); }),
                     on_key("v", "review", review)};
  if (!game.seat_of(visit.me().id)) return actions;
  if (face.club().allows_talk())
    actions.push_back(on_key("s", "talk", [&face, game] { face.open(talk_page(face, game)); }));
  if (!game.next)
    actions.push_back(on_key("r", "rematch", [&face, id = game.id] { face.club().rematch(id); }));
  return actions;
}

Row club_game_row(Face& face, const club::ClubGame& game, const std::string& remark = {}) {
  const club::Visit& visit = face.club().enter();
  const club::MemberId me = visit.me().id;
  const bool is_own = game.seat_of(me).has_value();
  const std::string progress = progress_words(game, visit.now());
  const std::string terms = game_offer_words(game, me);
  Row row{.cells = {is_own ? person_words(game.opponent_of(me)) : pairing_words(game),
                    state_words(game, me), (remark.empty() ? "" : remark + ", ") + progress},
          .description = pairing_words(game) + ". " + terms + ". " + progress + ".",
          .id = "game " + id_text(game.id),
          .spoken = (is_own ? "With " + game.opponent_of(me).name : pairing_words(game)) + ": " +
                    state_words(game, me) + ". " + terms + ", " + progress +
                    (game.tournament ? ", in a tournament." : ".")};
  // The lobby is not woken by each move of each game, so it gives no count that would go stale.
  if (!is_own && !game.is_over()) {
    row.cells = {pairing_words(game), remark, terms};
    row.description =
        person_words(game.players[0]) + " v " + person_words(game.players[1]) + ". " + terms + ".";
    row.spoken = "To watch: " + pairing_words(game) + (remark == "Live" ? ", live." : ".");
  }
  if (game.tournament) row.description = "Tournament: " + row.description;
  row.actions = game.is_over() ? finished_game_actions(face, game)
                               : Actions{on_key("enter", is_own ? "play" : "watch",
                                                [&face, id = game.id] { face.club().open(id); })};
  return row;
}

Row challenge_row(Face& face, const club::Challenge& challenge, const club::Lobby& lobby) {
  club::Visit& visit = face.club().enter();
  const club::ChallengeId id = challenge.id;
  const std::string terms = challenge_words(challenge, visit.me().id);
  Row row{.id = "challenge " + id_text(id)};
  if (challenge.from.id == visit.me().id) {
    row.cells = {challenge.to ? person_words(*challenge.to) : "Anyone", "No answer", terms};
    row.description = terms + (visit.me().guest ? "." : ". It stands even if you leave.");
    row.actions = {on_key("x", "withdraw", [&visit, id] { visit.act(club::drop_challenge, id); })};
    row.spoken =
        "Your challenge to " + (challenge.to ? challenge.to->name : "anyone") + ": " + terms + ".";
    return row;
  }
  const bool is_here = lobby.is_here(challenge.from.id);
  const auto decline = [&face, &visit, id, name = challenge.from.name] {
    visit.act(club::drop_challenge, id);
    face.narrate("You declined the challenge from " + name + ".");
  };
  const char* state = is_here ? "Waiting" : "Away";
  row.cells = {person_words(challenge.from), challenge.to ? "Asks you" : state, terms};
  row.description = terms + (is_here ? "." : ". They are away, so it starts by correspondence.");
  row.actions = {
      as_member(face, {{"enter", "accept"}, {"accept"}, [&face, id] { face.club().accept(id); }}),
      {{"x", "decline"}, {"decline"}, decline, {}, challenge.to.has_value()}};
  row.spoken = person_words(challenge.from) + (is_here ? "" : ", who is away,") +
               (challenge.to ? " challenges you: " : " seeks a game: ") + terms + ".";
  row.handle = challenge.from.name;
  return row;
}

/// The screen has room for so many, and a row that shows twice as many.
Rows challenge_rows(Face& face, const club::Lobby& lobby, std::size_t& most) {
  Rows rows;
  for (const club::Challenge& challenge : lobby.challenges) {
    rows.push_back(challenge_row(face, challenge, lobby));
    if (rows.size() <= most || face.speaks()) continue;
    // It has the id of the first that it hides, so the selection stays in its place.
    rows.back() = {.cells = {"And " + std::to_string(lobby.challenges.size() - most) + " more"},
                   .actions = {on_key("enter", "show more", [&most] { most *= 2; })},
                   .id = rows.back().id};
    break;
  }
  return rows;
}

Rows starting_rows(Face& face, const club::Lobby& lobby) {
  play::Clubhouse& club = face.club();
  Rows rows;
  const auto is_seeking = [&club](const club::Challenge& own) {
    return !own.to && own.offer == club.offer();
  };
  if (std::ranges::none_of(lobby.own_challenges, is_seeking)) {
    rows.push_back(rival_row(face, {}));
    rows.back().cells = {"Seek a game"};
  }
  rows.push_back({{lobby.own_challenges.empty() ? "Play the bot" : "Play the bot while you wait"},
                  "You will be told when someone has answered or moved.",
                  {on_key("enter", "play", [&club] { club.play_bot(); })},
                  "bot"});
  return rows;
}

Row tournament_row(Face& face, const club::ClubTournament& tournament) {
  club::Visit& visit = face.club().enter();
  const club::TournamentId id = tournament.id;
  const club::MemberId me = visit.me().id;
  Row row{.cells = {title_words(tournament), state_words(tournament),
                    club_offer_words(tournament.offer)},
          .description = summary_words(tournament),
          .id = "tournament " + id_text(id),
          .spoken = tournament.finished ? "" : tournament_line(tournament, me)};
  if (!tournament.is_open()) {
    row.actions = {
        on_key("enter", "standings", [&face, id] { face.open(club_standings_page(face, id)); })};
  } else if (!tournament.entrant(me)) {
    row.actions = {as_member(face, on_key("enter", "take part", [&visit, id] {
                               visit.act(club::enter_tournament, id);
                             }))};
  } else {
    row.description += tournament.organiser().id == me
                           ? " With three or more, you can start it."
                           : " " + tournament.organiser().name + " will start it.";
    // Not Enter, which pressed twice would enter and start it.
    row.actions = {
        on_key("s", "start", [&visit, id] { visit.act(club::start_tournament, id); }),
        on_key("x", "withdraw", [&visit, id] { visit.act(club::leave_tournament, id); })};
  }
  return row;
}

PageSource winners_page(Face& face) {
  return [&face] {
    constexpr int most = 100;
    Page page = club_list(face, "Past winners");
    for (const club::ClubTournament& past :
         face.club().enter().read(club::list_tournaments, most)) {
      if (!past.finished) continue;
      page.rows.push_back(tournament_row(face, past));
      page.rows.back().cells = {list_words(past.winners()), day_words(past),
                                stage_words(*past.state)};
    }
    return page;
  };
}

Rows tournament_rows(Face& face) {
  Rows rows;
  for (const club::ClubTournament& tournament :
       face.club().enter().read(club::list_tournaments, 1)) {
    rows.push_back(tournament_row(face, tournament));
    if (!tournament.finished) continue;
    rows.push_back(
        {.cells = {"Past winners"},
         .description = "Every tournament that has been played here.",
         .actions = {on_key("enter", "list", [&face] { face.open(winners_page(face)); })},
         .spoken = ""});
  }
  return rows;
}

Rows missed_rows(const std::vector<club::Notice>& missed, Size window) {
  // The rows that can be chosen must stay in view.
  Rows rows;
  for (const std::string& line : missed_lines(missed, std::max(1, window.height / 3)))
    rows.push_back({.cells = {line}, .is_news = true});
  return rows;
}

PageSource member_page(Face& face, const club::Person& member) {
  return [&face, member] {
    constexpr int most = 200;
    club::Visit& visit = face.club().enter();
    Page page = club_list(face, person_words(member));
    const bool is_other = member.id != visit.me().id;
    if (is_other) {
      const auto [wins, draws] = visit.read(club::score_between, visit.me().id, member.id);
      Row& row = page.rows.emplace_back(rival_row(face, member, true));
      row.cells = {"Challenge " + member.name};
      row.description +=
          " Rated or not, you have " + results_words({wins[0], draws, wins[1]}) + ".";
    }
    std::array<Rows, 2> games;
    for (const club::ClubGame& game : visit.read(club::games_played_by, member.id, most))
      games[game.is_over() ? 1 : 0].push_back(club_game_row(face, game));
    add_section(page.rows, "Playing", std::move(games[0]));
    add_section(page.rows, "Finished", std::move(games[1]));
    if (is_other && visit.has_name()) {
      const bool is_muted = visit.read_own(club::has_muted, member.id);
      add_section(page.rows, is_muted ? "Muted" : "Peace and quiet",
                  {{{(is_muted ? "Unmute " : "Mute ") + member.name},
                    "A muted member can neither talk to you nor challenge you.",
                    {on_key("enter", is_muted ? "unmute" : "mute",
                            [&visit, id = member.id, is_muted] {
                              visit.act(club::set_muted, id, !is_muted);
                            })},
                    "mute"}});
    }
    if (page.rows.empty()) page.note = "No games yet.";
    return page;
  };
}

Action find_action(Face& face) {
  const Question question{
      "Find a member", "Type a name, to challenge them or see their games.",
      [&face](const std::string& name) {
        face.open(member_page(face, face.club().enter().read(club::member_named, name)));
      }};
  return {{"/", "find", Need::Spare}, {}, [&face, question] { face.ask(question); }};
}

Actions lobby_actions(Face& face) {
  return {challenge_action(face, {}),
          as_member(face,
                    on_key("t", "tournament", [&face] { face.open(club_tournament_form(face)); })),
          on_key("l", "ladder", [&face] { face.open(ladder_page(face)); }),
          find_action(face),
          as_member(face, on_key("y", "you", [&face] { face.open(account_page(face)); })),
          {{"b", face.profile.settings.bell ? "bell off" : "bell on", Need::Spare}, {}, [&face] {
             face.profile.toggle(&model::Settings::bell);
           }}};
}

/// Rows that have commands of their own, line by line.
Rows unspoken(Rows rows) {
  for (Row& row : rows) row.spoken = "";
  return rows;
}

Row ladder_row(Face& face, const club::LadderEntry& standing, std::size_t place) {
  const auto& [person, rated, viewers] = standing;
  const auto tally = [](const club::Results& results) {
    return tally_figures({{results.wins, results.losses}, results.draws});
  };
  const bool is_rated = rated.games() > 0;
  const bool is_me = person.id == face.club().enter().me().id;
  std::string more;
  if (viewers.games() > 0) more = " Against them you have " + results_words(viewers) + ".";
  if (standing.is_provisional())
    more += " Provisional until " + text::counted(club::games_to_settle, "game") + ".";
  Row row{
      .cells = {is_rated ? std::to_string(place) : "", person.name,
                !is_rated ? "new" : rating_words(person) + (standing.is_provisional() ? "?" : ""),
                is_me ? "(you)" : tally(viewers), tally(rated)},
      .description = person.name + " has " + results_words(rated) + "." + more,
      .actions = {on_key("enter", "games",
                         [&face, member = person] { face.open(member_page(face, member)); })},
      .id = person.name,
      .spoken = std::to_string(place) + ". " + person.name + ", " + rating_words(person) + ": " +
                results_words(rated) + "." + more};
  if (!is_me) row.actions.push_back(challenge_action(face, person));
  return row;
}

}  // namespace

Page club_page(std::string title) {
  return {.title = std::move(title),
          .kind = Page::Kind::Club,
          .subject = "The club",
          .about =
              "Whatever waits for you is at the top of the lobby. A game is live while both "
              "players are here, and goes on by correspondence if not.",
          .outlasts_games = true};
}

PageSource lobby_page(Face& face) {
  return [&face, missed = face.club().take_missed(), challenges = std::size_t{100}]() mutable {
    club::Visit& visit = face.club().enter();
    const club::Lobby lobby = visit.read_own(club::lobby_for);
    Page page = club_list(
        face, "The club: " + (visit.has_name() ? person_words(visit.me()) : "looking on"));
    page.actions = lobby_actions(face);
    Rows waiting, own_games, own_challenges, people, others, finished;
    for (const club::ClubGame& game : lobby.own_games) {
      (game.waits_for(visit.me().id) ? waiting : own_games)
          .push_back(club_game_row(face, game, lobby.is_live(game) ? "Here" : "Away"));
    }
    for (const club::Challenge& own : lobby.own_challenges)
      own_challenges.push_back(challenge_row(face, own, lobby));
    std::vector<std::string> names;
    for (const club::Person& person : lobby.here) {
      names.push_back(person_words(person));
      if (person.id == visit.me().id) continue;
      people.push_back(rival_row(face, person));
      people.back().actions.push_back(
          on_key("g", "games", [&face, person] { face.open(member_page(face, person)); }));
    }
    for (const club::ClubGame& game : lobby.others)
      others.push_back(club_game_row(face, game, lobby.is_live(game) ? "Live" : "Not live"));
    for (const club::ClubGame& game : lobby.finished) finished.push_back(club_game_row(face, game));

    page.telling.opening =
        names.empty() ? "Nobody is here." : "Here: " + text::join(names, ", ") + ".";
    add_section(page.rows, away_heading, missed_rows(face.club().current(missed), face.window));
    add_section(page.rows, "Waiting for you", std::move(waiting));
    add_section(page.rows, "Challenges", challenge_rows(face, lobby, challenges));
    add_section(page.rows, people.empty() ? "Nobody else is here" : "Start a game",
                unspoken(starting_rows(face, lobby)));
    add_section(page.rows, "Tournaments", tournament_rows(face));
    add_section(page.rows, "Your challenges", std::move(own_challenges));
    add_section(page.rows, "Your other games", std::move(own_games));
    add_section(page.rows, "Here now", unspoken(std::move(people)));
    add_section(page.rows, "Games to watch", std::move(others));
    add_section(page.rows, "Finished", unspoken(std::move(finished)));
    return page;
  };
}

PageSource ladder_page(Face& face) {
  return [&face] {
    club::Visit& visit = face.club().enter();
    Page page = club_page("The ladder");
    for (const club::LadderEntry& standing : visit.read_own(club::ladder_for))
      page.rows.push_back(ladder_row(face, standing, page.rows.size() + 1));
    page.actions = {find_action(face)};
    page.columns = {4, std::clamp(page_body(face.window).width - 28, 8, 24), 6, 10};
    page.header = {"", "Name", "Rating", "You v them", "Won-drawn-lost"};
    page.start = visit.me().name;
    page.telling = {
        .opening = "The ladder has " + text::counted(std::ssize(page.rows), "member") + ".",
        .command = "ladder",
        .has_pages = true};
    return page;
  };
}

PageSource results_page(Face& face, std::vector<club::ClubGame> games) {
  return [&face, games = std::move(games)] {
    Page page =
        club_list(face, games.empty() ? "No game has finished yet"
                                      : "To replay or review one, type recall and its number");
    for (const club::ClubGame& game : games) {
      Row& row = page.rows.emplace_back(club_game_row(face, game));
      row.spoken = id_text(game.id) + ". " + *row.spoken;
    }
    return page;
  };
}

std::string tournament_line(const club::ClubTournament& tournament, club::MemberId viewer) {
  std::string line = "Tournament " + id_text(tournament.id) + ", " + title_words(tournament) +
                     ": " + club_offer_words(tournament.offer) + ". " + summary_words(tournament);
  if (!tournament.is_open()) return line;
  if (!tournament.entrant(viewer)) return line + " To play in it, type enter.";
  return line + (tournament.organiser().id == viewer
                     ? " When three or more have entered, type start."
                     : " " + tournament.organiser().name + " will start it.");
}

}  // namespace connect4::ui
