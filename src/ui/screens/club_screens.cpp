#include "ui/screens/club_screens.hpp"

#include "text/words.hpp"
#include "ui/screens/account_screen.hpp"
#include "ui/screens/club_forms.hpp"
#include "ui/screens/club_tournament_screens.hpp"
#include "ui/words/club_words.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/tournament_words.hpp"

namespace connect4::ui {
namespace {

std::string tally_text(const club::Results& results) {
  return tally_figures({{results.wins, results.losses}, results.draws});
}

}  // namespace

std::string LobbyScreen::title() const {
  return "The club: " + (visit().has_name() ? person_words(visit().me()) : "looking on");
}

ClubList::Row LobbyScreen::challenge_row(const club::Challenge& challenge,
                                         const club::Lobby& lobby) const {
  const club::ChallengeId id = challenge.id;
  const std::string terms = challenge_words(challenge, visit().me().id);
  const auto drop = [this, id] {
    visit().act(club::drop_challenge, id);
    return Transition{};
  };
  Row row{"challenge " + std::to_string(static_cast<std::int64_t>(id))};
  if (challenge.from.id == visit().me().id) {
    row.cells = {challenge.to ? person_words(*challenge.to) : "Anyone", "No answer", terms};
    row.description = terms + (visit().me().guest ? "." : ". It stands even if you leave.");
    row.choices = {{'x', "withdraw", drop}};
    return row;
  }
  const bool is_here = lobby.is_here(challenge.from.id);
  row.cells = {person_words(challenge.from),
               challenge.to ? "Asks you"
               : is_here    ? "Waiting"
                            : "Away",
               terms};
  row.description = terms + (is_here ? "." : ". They are away, so it starts by correspondence.");
  row.choices = {as_member(key::enter, "accept", [this, id] {
    context().club().accept(id);
    return Transition{};
  })};
  if (challenge.to) row.choices.push_back({'x', "decline", drop});
  return row;
}

std::vector<ClubList::Row> LobbyScreen::challenge_rows(const club::Lobby& lobby) {
  std::vector<Row> rows;
  for (const club::Challenge& challenge : lobby.challenges) {
    rows.push_back(challenge_row(challenge, lobby));
    if (rows.size() <= challenges_shown_) continue;
    // It has the identity of the first that it hides, so the selection stays in its place.
    const auto show_more = [this] {
      challenges_shown_ *= 2;
      read_again();
      return Transition{};
    };
    rows.back() = {rows.back().identity,
                   {"And " + std::to_string(lobby.challenges.size() - challenges_shown_) + " more"},
                   "",
                   {{key::enter, "show more", show_more}}};
    break;
  }
  return rows;
}

std::vector<ClubList::Row> LobbyScreen::starting_rows(const club::Lobby& lobby) const {
  play::Clubhouse& club = context().club();
  std::vector<Row> rows;
  const auto is_seeking = [&club](const club::Challenge& own) {
    return !own.to && own.offer == club.offer();
  };
  if (std::ranges::none_of(lobby.own_challenges, is_seeking)) {
    rows.push_back(
        {"seek",
         {"Seek a game"},
         "Challenge anyone to " + club_offer_words(club.offer()) + ". For other terms, press n.",
         {as_member(key::enter, "seek", [&club] {
           club.challenge({});
           return Transition{};
         })}});
  }
  rows.push_back({"bot",
                  {lobby.own_challenges.empty() ? "Play the bot" : "Play the bot while you wait"},
                  "You will be told when someone has answered or moved.",
                  {{key::enter, "play", [&club] {
                      club.play_bot();
                      return Transition{};
                    }}}});
  return rows;
}

std::vector<ClubList::Row> LobbyScreen::tournament_rows() const {
  std::vector<Row> rows;
  for (const club::ClubTournament& tournament : visit().read(club::list_tournaments, 1)) {
    rows.push_back(tournament_row(tournament));
    if (!tournament.finished) continue;
    rows.push_back({"winners",
                    {"Past winners"},
                    "Every tournament that has been played here.",
                    {{key::enter, "list", [this] { return open<WinnersScreen>(); }}}});
  }
  return rows;
}

std::vector<ClubList::Row> LobbyScreen::missed_rows() const {
  // The rows that can be chosen must stay in view.
  const std::size_t most = context().window.height / 3;
  std::vector<Row> rows;
  for (const club::Notice& notice : missed_) {
    const std::size_t left = missed_.size() - rows.size();
    const bool is_cut = rows.size() + 1 >= most && left > 1;
    const std::string words =
        is_cut ? "And " + std::to_string(left) + " more." : missed_words(notice);
    rows.push_back({.cells = {"  " + words}, .is_news = true});
    if (is_cut) break;
  }
  return rows;
}

std::vector<ClubList::Row> LobbyScreen::read_rows() {
  const club::Lobby lobby = visit().read_own(club::lobby_for);
  const club::MemberId me = visit().me().id;
  const auto each = [](const auto& items, auto row_of) {
    std::vector<Row> rows;
    rows.reserve(items.size());
    for (const auto& item : items) rows.push_back(row_of(item));
    return rows;
  };
  const auto challenge = [&](const club::Challenge& one) { return challenge_row(one, lobby); };
  std::array<std::vector<Row>, 2> own_games;
  for (const club::ClubGame& game : lobby.own_games)
    own_games[game.waits_for(me) ? 0 : 1].push_back(
        game_row(game, lobby.is_live(game) ? "Here" : "Away"));
  std::vector<Row> people;
  for (const club::Person& person : lobby.here) {
    if (person.id == me) continue;
    people.push_back({"person " + person.name,
                      {person_words(person)},
                      "",
                      {challenge_choice(key::enter, person),
                       {'g', "games", [this, person] { return open<MemberScreen>(person); }}}});
  }

  std::vector<Row> rows;
  add_section(rows, away_heading, missed_rows());
  add_section(rows, "Waiting for you", std::move(own_games[0]));
  add_section(rows, "Challenges", challenge_rows(lobby));
  add_section(rows, people.empty() ? "Nobody else is here" : "Start a game", starting_rows(lobby));
  add_section(rows, "Tournaments", tournament_rows());
  add_section(rows, "Your challenges", each(lobby.own_challenges, challenge));
  add_section(rows, "Your other games", std::move(own_games[1]));
  add_section(rows, "Here now", std::move(people));
  add_section(rows, "Games to watch", each(lobby.others, [&](const club::ClubGame& game) {
                return game_row(game, lobby.is_live(game) ? "Live" : "Not live");
              }));
  add_section(rows, "Finished",
              each(lobby.finished, [this](const club::ClubGame& game) { return game_row(game); }));
  return rows;
}

std::vector<ClubList::Choice> LobbyScreen::choices() const {
  play::Profile& profile = context().profile;
  return {challenge_choice('n', {}),
          as_member('t', "tournament",
                    [this] { return open<ChallengeScreen>(model::Format::RoundRobin); }),
          {'l', "ladder", [this] { return open<LadderScreen>(); }},
          {'/', "find", [this] { return open<FindScreen>(); }},
          as_member('y', "you", [this] { return open<AccountScreen>(); }),
          {'b', profile.settings.bell ? "bell off" : "bell on", [&profile] {
             profile.toggle(&model::Settings::bell);
             return Transition{};
           }}};
}

std::vector<ClubList::Row> LadderScreen::read_rows() {
  std::vector<Row> rows;
  for (const club::LadderEntry& standing : visit().read_own(club::ladder_for)) {
    const club::Person& person = standing.person;
    const bool is_rated = standing.rated.games() > 0;
    const bool is_me = person.id == visit().me().id;
    Row row{person.name,
            {is_rated ? std::to_string(rows.size() + 1) : "", person.name,
             !is_rated ? "new" : rating_words(person) + (standing.is_provisional() ? "?" : ""),
             is_me ? "(you)" : tally_text(standing.viewers), tally_text(standing.rated)},
            person.name + " has " + results_words(standing.rated) + ".",
            {{key::enter, "games", [this, person] { return open<MemberScreen>(person); }}}};
    if (standing.is_provisional())
      row.description += " Provisional until " + text::counted(club::games_to_settle, "game") + ".";
    if (standing.viewers.games() > 0)
      row.description += " Against them you have " + results_words(standing.viewers) + ".";
    if (!is_me) row.choices.push_back(challenge_choice('n', person));
    rows.push_back(std::move(row));
  }
  return rows;
}

std::vector<int> LadderScreen::columns(int width) const {
  return {4, std::clamp(width - 26, 8, 24), 6, 10};
}

std::vector<ClubList::Choice> LadderScreen::choices() const {
  return {{'/', "find", [this] { return open<FindScreen>(); }}};
}

std::string MemberScreen::title() const {
  return person_words(member_);
}

std::vector<ClubList::Row> MemberScreen::read_rows() {
  constexpr int most = 200;
  std::vector<Row> rows;
  if (member_.id != visit().me().id) {
    const model::Score score = visit().read(club::score_between, visit().me().id, member_.id);
    rows.push_back({"challenge",
                    {"Challenge " + member_.name},
                    "Against them you have " +
                        results_words({score.wins[0], score.draws, score.wins[1]}) + ".",
                    {challenge_choice(key::enter, member_)}});
  }
  std::array<std::vector<Row>, 2> games;
  for (const club::ClubGame& game : visit().read(club::games_played_by, member_.id, most))
    games[game.is_over() ? 1 : 0].push_back(game_row(game));
  add_section(rows, "Playing", std::move(games[0]));
  add_section(rows, "Finished", std::move(games[1]));
  if (member_.id != visit().me().id && visit().has_name()) {
    const bool is_muted = visit().read_own(club::has_muted, member_.id);
    const auto change = [this, is_muted] {
      visit().act(club::set_muted, member_.id, !is_muted);
      return Transition{};
    };
    add_section(rows, is_muted ? "Muted" : "Peace and quiet",
                {{"mute",
                  {(is_muted ? "Unmute " : "Mute ") + member_.name},
                  "A muted member can neither talk to you nor challenge you.",
                  {{key::enter, is_muted ? "unmute" : "mute", change}}}});
  }
  if (rows.empty()) rows.push_back({.cells = {"No games yet."}});
  return rows;
}

}  // namespace connect4::ui
