#include <algorithm>

#include "club/listings.hpp"
#include "store/values.hpp"
#include "text/words.hpp"
#include "ui/lines/club_account.hpp"
#include "ui/lines/club_talk.hpp"
#include "ui/lines/club_tournaments.hpp"
#include "ui/lines/replay_talk.hpp"
#include "ui/words/club_words.hpp"

namespace connect4::ui {
namespace {

using Name = std::string_view;

/// Says a line for each, or for the first few of a crowd.
template <class Items, class Words>
void say_each(LineSession& session, const Items& items, Words words_of) {
  constexpr std::size_t most = 20;
  for (std::size_t at = 0; at < std::min(most, items.size()); ++at)
    session.say(words_of(items[at]));
  if (items.size() > most) session.say("And " + std::to_string(items.size() - most) + " more.");
}

std::string club_game_line(const club::ClubGame& game, const club::Visit& visit) {
  const club::MemberId me = visit.me().id;
  return (game.seat_of(me) ? "With " + game.opponent_of(me).name : pairing_words(game)) + ": " +
         state_words(game, me) + ". " + game_offer_words(game, me) + ", " +
         progress_words(game, visit.now()) + (game.tournament ? ", in a tournament." : ".");
}

void say_lobby(LineGame& game, Name /*none*/) {
  LineSession& session = game.session();
  club::Visit& visit = session_of(game);
  const club::Lobby lobby = visit.read_own(club::lobby_for);
  std::vector<std::string> names;
  names.reserve(lobby.here.size());
  for (const club::Person& person : lobby.here) names.push_back(person_words(person));
  session.say(names.empty() ? "Nobody is here." : "Here: " + text::join(names, ", ") + ".");
  say_each(session, lobby.own_games, [&](const auto& each) { return club_game_line(each, visit); });
  say_each(session, lobby.challenges, [&](const club::Challenge& challenge) {
    return person_words(challenge.from) +
           (lobby.is_here(challenge.from.id) ? "" : ", who is away,") +
           (challenge.to ? " challenges you: " : " seeks a game: ") +
           challenge_words(challenge, visit.me().id) + ".";
  });
  say_each(session, lobby.own_challenges, [&](const club::Challenge& challenge) {
    return "Your challenge to " + (challenge.to ? challenge.to->name : "anyone") + ": " +
           challenge_words(challenge, visit.me().id) + ".";
  });
  say_each(session, visit.read(club::list_tournaments, 0),
           [&visit](const auto& each) { return tournament_line(each, visit.me().id); });
  say_each(session, lobby.others, [&lobby](const club::ClubGame& each) {
    return "To watch: " + pairing_words(each) + (lobby.is_live(each) ? ", live." : ".");
  });
}

void send_challenge(LineGame& game, Name name) {
  club::Visit& visit = member_of(game);
  play::Clubhouse& club = game.session().club();
  const auto opponent =
      name.empty() ? std::nullopt : std::optional(visit.read(club::member_named, name));
  if (club.challenge(opponent ? std::optional(opponent->id) : std::nullopt)) return;
  game.session().say("Your challenge to " + (opponent ? opponent->name : "anyone") + " stands: " +
                     club_offer_words(club.offer()) + ". You will be told of an answer.");
}

/// The first of that member's, or with no name the first of all.
club::Challenge challenge_from(club::Visit& visit, Name name) {
  const auto sender =
      name.empty() ? std::nullopt : std::optional(visit.read(club::member_named, name));
  for (const club::Challenge& challenge : visit.read_own(club::lobby_for).challenges) {
    if (!sender || challenge.from.id == sender->id) return challenge;
  }
  throw Error(sender ? sender->name + " has no challenge open to you" : "no challenge is open");
}

void accept_challenge(LineGame& game, Name name) {
  game.session().club().accept(challenge_from(member_of(game), name).id);
}

void decline_challenge(LineGame& game, Name name) {
  club::Visit& visit = member_of(game);
  const club::Challenge challenge = challenge_from(visit, name);
  visit.act(club::drop_challenge, challenge.id);
  game.session().say("You declined the challenge from " + challenge.from.name + ".");
}

void withdraw_challenges(LineGame& game, Name name) {
  club::Visit& visit = member_of(game);
  const club::MemberId opponent =
      name.empty() ? club::MemberId{} : visit.read(club::member_named, name).id;
  int count = 0;
  for (const club::Challenge& challenge : visit.read_own(club::lobby_for).own_challenges) {
    if (!name.empty() && (!challenge.to || challenge.to->id != opponent)) continue;
    visit.act(club::drop_challenge, challenge.id);
    ++count;
  }
  game.session().say(text::counted(count, "challenge") + " withdrawn.");
}

/// Opens the first of the games; asked again, the one after it.
void open_in_turn(LineGame& game, std::vector<club::ClubGame> games, const std::string& if_none) {
  if (games.empty()) throw Error(if_none);
  const auto finished = std::ranges::find_if(games, &club::ClubGame::is_over);
  games.erase(std::max(finished, games.begin() + 1), games.end());
  const auto shown = std::ranges::find(games, session_of(game).focus(), &club::ClubGame::id);
  const bool goes_round = shown == games.end() || shown + 1 == games.end();
  game.session().club().open(goes_round ? games.front().id : (shown + 1)->id);
}

constexpr int most_recalled = 200;

void open_own_game(LineGame& game, Name name) {
  club::Visit& visit = member_of(game);
  const club::MemberId me = visit.me().id;
  std::vector<club::ClubGame> games =
      visit.read(club::games_played_by, me, name.empty() ? 0 : most_recalled);
  sort_by_wait(games, me);
  if (name.empty()) return open_in_turn(game, games, "you have no game going; type seek for one");
  const club::Person opponent = visit.read(club::member_named, name);
  std::erase_if(games,
                [&](const club::ClubGame& each) { return each.opponent_of(me).id != opponent.id; });
  open_in_turn(game, games,
               "you have no game with " + opponent.name + "; type challenge " + opponent.name);
}

void watch_game(LineGame& game, Name name) {
  club::Visit& visit = session_of(game);
  if (name.empty())
    return open_in_turn(game, visit.read_own(club::lobby_for).others, "nobody else is playing");
  const club::Person player = visit.read(club::member_named, name);
  open_in_turn(game, visit.read(club::games_played_by, player.id, 1), player.name + " has no game");
}

std::vector<club::ClubGame> results_in(club::Visit& visit, Name name) {
  if (name.empty()) return visit.read_own(club::lobby_for).finished;
  std::vector<club::ClubGame> games =
      visit.read(club::games_played_by, visit.read(club::member_named, name).id, most_recalled);
  std::erase_if(games, [](const club::ClubGame& each) { return !each.is_over(); });
  return games;
}

void say_results(LineGame& game, Name name) {
  club::Visit& visit = session_of(game);
  const std::vector<club::ClubGame> games = results_in(visit, name);
  game.session().say(games.empty() ? "No game has finished yet."
                                   : "To replay or review one, type recall and its number.");
  say_each(game.session(), games, [&visit](const club::ClubGame& each) {
    return std::to_string(static_cast<std::int64_t>(each.id)) + ". " + club_game_line(each, visit);
  });
}

void recall_game(LineGame& game, Name number) {
  club::Visit& visit = session_of(game);
  const club::ClubGame found =
      visit.read(club::game_numbered, club::GameId{store::read_number(number, 1, 2'000'000'000)});
  if (!found.is_over()) return game.session().club().open(found.id);
  tell_talk(game.session(), found.id);
  game.open(std::make_unique<ReplayTalk>(game.session(),
                                         store::SavedGame{found.record(visit.me().id, {})}));
}

void say_ladder(LineGame& game, Name page) {
  constexpr std::size_t a_page = 20;
  const std::size_t number = page.empty() ? 1 : store::read_number<std::size_t>(page, 1, 1'000'000);
  club::Visit& visit = session_of(game);
  const std::vector<club::LadderEntry> ladder = visit.read_own(club::ladder_for);
  game.session().say("The ladder has " + text::counted(std::ssize(ladder), "member") + ".");
  for (std::size_t at = 0; at < ladder.size(); ++at) {
    const auto& [person, rated, viewers] = ladder[at];
    if (at / a_page + 1 != number && person.id != visit.me().id) continue;
    std::string line = std::to_string(at + 1) + ". " + person.name + ", " + rating_words(person) +
                       ": " + results_words(rated) + ".";
    if (viewers.games() > 0) line += " Against them you have " + results_words(viewers) + ".";
    if (ladder[at].is_provisional()) line += " The rating is provisional.";
    game.session().say(line);
  }
  if (ladder.size() > number * a_page)
    game.session().say("For more, type ladder " + std::to_string(number + 1) + ".");
}

void set_days(LineGame& game, Name number) {
  play::Clubhouse& club = game.session().club();
  club.days = text::lower(number) == "off" ? 0 : store::read_number(number, 0, club::most_days);
  game.session().say("Your next challenge: " + club_offer_words(club.offer()) + ".");
}

void say_to_opponent(LineGame& game, Name words) {
  member_of(game);
  play::Clubhouse& club = game.session().club();
  const club::ClubGame* on_table = club.game_on_table();
  if (on_table == nullptr) throw Error("talk belongs to a game; first open one with play NAME");
  club.say(on_table->id, words);
  game.session().say("You say: " + text::printable(words));
}

void say_phrase(LineGame& game, Name number) {
  if (!number.empty())
    return say_to_opponent(
        game, ready_phrases[store::read_number<std::size_t>(number, 1, ready_phrases.size()) - 1]);
  for (std::size_t at = 0; at < ready_phrases.size(); ++at)
    game.session().say("phrase " + std::to_string(at + 1) + ": " + ready_phrases[at]);
}

void change_muting(LineGame& game, Name name, bool muted) {
  club::Visit& visit = member_of(game);
  const club::Person person = visit.read(club::member_named, name);
  visit.act(club::set_muted, person.id, muted);
  game.session().say(muting_words(person.name, muted));
}

constexpr auto club_table = std::to_array<GeneralCommand>({
    {{"club", "lobby", "", "Leave the game for the club's lobby"},
     [](LineGame& game, Name) { enter_lobby(game); }},
    {{"who", "", "", "Who is here, your games, the challenges, and games to watch"}, say_lobby},
    {{"seek", "", "", "Challenge anyone, by your settings: rules, clock, best-of, opening"},
     send_challenge},
    {{"challenge", "", "NAME", "Challenge one member"}, send_challenge},
    {{"days", "", "N|off", "Limit each move of your next challenge to so many days"}, set_days},
    {{"accept", "", "[NAME]", "Accept their challenge"}, accept_challenge},
    {{"decline", "", "[NAME]", "Decline their challenge"}, decline_challenge},
    {{"withdraw", "", "[NAME]", "Withdraw your challenges"}, withdraw_challenges},
    {{"play", "", "[NAME]", "Open your game with them; again for the next"}, open_own_game},
    {{"watch", "", "[NAME]", "Watch their game"}, watch_game},
    {{"say", "", "TEXT", "Say a line to your opponent"}, say_to_opponent},
    {{"phrase", "", "[N]", "List the ready phrases, or say one"}, say_phrase},
    {{"mute", "", "NAME", "Take no talk and no challenges from them"},
     [](LineGame& game, Name name) { change_muting(game, name, true); }},
    {{"unmute", "", "NAME", "Hear from them again"},
     [](LineGame& game, Name name) { change_muting(game, name, false); }},
    {{"results", "", "[NAME]", "List finished games"}, say_results},
    {{"recall", "", "N", "Replay or review one of the results"}, recall_game},
    {{"enter", "", "[N]", "Enter the open tournament; tournament opens one"},
     enter_club_tournament},
    {{"start", "", "[N]", "Start it; standings then shows how it stands"}, start_club_tournament},
    {{"retire", "", "[N]", "Leave it, and forfeit the rest of your games"}, leave_club_tournament},
    {{"ladder", "", "[PAGE]", "The ratings, and your record against each member"}, say_ladder},
    {{"rename", "", "NAME", "Change your name in the club"}, rename_self},
    {{"link", "", "[CODE]", "Make a code for your other key, or type one from it"}, link_keys},
    {{"keys", "", "", "List your keys"}, list_keys},
    {{"unlink", "", "N", "Drop one of your keys"}, unlink_key},
});

}  // namespace

/// Someone who has given a name with the `name` command need not give it again.
club::Visit& session_of(LineGame& game) {
  const bool is_arriving = game.session().club().visit() == nullptr;
  club::Visit& visit = game.session().club().enter();
  visit.update();
  tell_missed(game.session());
  const std::string& usual = game.session().profile.settings.own_name;
  try {
    if (is_arriving && !usual.empty()) offer_club_name(game.session(), usual);
  } catch (const club::Refused& refusal) {
    game.session().say(text::sentence(refusal.what()));
  }
  return visit;
}

club::Visit& member_of(LineGame& game) {
  club::Visit& visit = session_of(game);
  if (!visit.has_name())
    throw Error("choose a name first, which the club will keep: type name NAME");
  return visit;
}

std::span<const GeneralCommand> club_commands() {
  return club_table;
}

void enter_lobby(LineGame& game) {
  club::Visit& visit = session_of(game);
  game.session().leave_table();
  game.close_talks();
  game.open(std::make_unique<LobbyTalk>(game.session()));
  // So that the first look is no later than the list that is read out.
  game.top().update();
  game.session().say(visit.has_name() ? "The club. You are " + visit.me().name + "." : "The club.");
  say_lobby(game, {});
  if (const club::ClubGame* next = game.session().club().next_waiting())
    game.session().say("Press Enter for your game with " + next->opponent_of(visit.me().id).name +
                       ".");
  if (!visit.has_name())
    game.session().say("You need a name here. If you have one with another key, type link there.");
}

}  // namespace connect4::ui
