// The club line by line. Its commands can be typed at any prompt.
#include <algorithm>
#include <set>

#include "club/listings.hpp"
#include "store/values.hpp"
#include "text/text.hpp"
#include "ui/activities/activity.hpp"
#include "ui/lines/line_game.hpp"
#include "ui/pages/pages.hpp"
#include "ui/words/club_words.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

using club::ClubTournament;

std::string advice_after(const club::Notice& notice) {
  using Kind = club::Notice::Kind;
  if (notice.kind == Kind::Challenged)
    return " Type accept " + notice.opponent + ", or decline " + notice.opponent + ".";
  const bool calls_for_a_move = notice.kind == Kind::Started || notice.kind == Kind::YourTurn ||
                                notice.kind == Kind::DrawOffered || notice.kind == Kind::UndoAsked;
  return calls_for_a_move ? " Type play " + notice.opponent + "." : "";
}

void tell_missed(Face& face) {
  constexpr std::size_t most = 20;
  const std::vector<std::string> lines = missed_lines(face.club().take_missed(), most);
  if (!lines.empty()) face.say(away_heading + (":\n" + text::join(lines, "\n")));
}

/// Goes into the club if need be.
club::Visit& session_of(LineGame& game) {
  club::Visit& visit = game.club().enter();
  visit.update();
  tell_missed(game);
  return visit;
}

club::Visit& member_of(LineGame& game) {
  club::Visit& visit = session_of(game);
  if (!visit.has_name())
    throw Error("choose a name first, which the club will keep: type name NAME");
  return visit;
}

/// It tells of open challenges and tournaments as they come, as the screen's list shows them.
class LobbyTalk : public Talk {
 public:
  explicit LobbyTalk(Face& face) : Talk(face), visit_(face.club().enter()) {}
  ~LobbyTalk() override {
    if (visit_.focus() == club::in_lobby) visit_.look_at(club::elsewhere);
  }

  std::string prompt() const override {
    if (!visit_.has_name()) return "Type a name for yourself: ";
    return "Type who, seek, challenge, accept, play, watch, ladder or help: ";
  }
  std::string guide() const override {
    return "The club's lobby. While you wait, type new to play the bot.";
  }

  void answer(std::string_view line) override {
    if (!line.empty() && offer_club_name(face_, line)) return;
    if (text::lower(line) == "new" || text::lower(line) == "n") return face_.club().play_bot();
    if (!line.empty())
      throw Error(text::quote(line) + " is not a command here; to move in a game, first type play");
    if (const club::ClubGame* game = face_.club().next_waiting()) face_.club().open(game->id);
  }

  void update() override {
    visit_.look_at(club::in_lobby);
    const bool is_first = !revision_;
    if (std::exchange(revision_, visit_.revision()) == visit_.revision()) return;
    try {
      for (const club::Challenge& challenge : visit_.read_own(club::lobby_for).challenges) {
        if (!known_.insert(challenge.id).second || is_first || challenge.to) continue;
        face_.say(person_words(challenge.from) +
                  " seeks a game: " + challenge_words(challenge, visit_.me().id) +
                  ". Type accept " + challenge.from.name + ".");
      }
      tell_of_tournaments(is_first);
    } catch (const club::Refused& refusal) {
      face_.refuse(refusal);
    }
  }

  bool is_lobby() const override { return true; }

 private:
  void tell_of_tournaments(bool is_first) {
    const club::MemberId me = visit_.me().id;
    for (const club::ClubTournament& tournament : visit_.read(club::list_tournaments, 0)) {
      const std::size_t count = tournament.entrants.size();
      const std::size_t before = std::exchange(entrants_known_[tournament.id], count);
      const club::Person& latest = tournament.entrants.back().person;
      if (is_first || !tournament.is_open() || count <= before || latest.id == me) continue;
      if (before == 0) {
        face_.say(tournament_line(tournament, me));
      } else if (tournament.entrant(me)) {
        face_.say(latest.name + " has entered the tournament, which makes " +
                  std::to_string(count) + ".");
      }
    }
  }

  club::Visit& visit_;
  std::map<club::TournamentId, std::size_t> entrants_known_;
  std::optional<std::uint64_t> revision_;
  std::set<club::ChallengeId> known_;
};

void type_challenge(LineGame& game, Argument name) {
  club::Visit& visit = member_of(game);
  send_challenge(game, name.empty() ? Rival() : visit.read(club::member_named, name));
}

/// The first of that member's challenges, or with no name the first of all.
void answer_challenge(LineGame& game, std::string_view word, Argument name) {
  club::Visit& visit = member_of(game);
  const std::string sender = name.empty() ? "" : visit.read(club::member_named, name).name;
  game.choose(lobby_page(game), word, sender,
              name.empty() ? "no challenge is open" : sender + " has no challenge open to you");
}

void withdraw_challenges(LineGame& game, Argument name) {
  club::Visit& visit = member_of(game);
  const club::MemberId opponent =
      name.empty() ? club::MemberId{} : visit.read(club::member_named, name).id;
  int count = 0;
  for (const club::Challenge& challenge : visit.read_own(club::lobby_for).own_challenges) {
    if (!name.empty() && (!challenge.to || challenge.to->id != opponent)) continue;
    visit.act(club::drop_challenge, challenge.id);
    ++count;
  }
  game.say(text::counted(count, "challenge") + " withdrawn.");
}

/// Opens the first of the games; asked again, the one after it.
void open_in_turn(LineGame& game, std::vector<club::ClubGame> games, const std::string& if_none) {
  if (games.empty()) throw Error(if_none);
  const auto finished = std::ranges::find_if(games, &club::ClubGame::is_over);
  games.erase(std::max(finished, games.begin() + 1), games.end());
  const auto shown = std::ranges::find(games, session_of(game).focus(), &club::ClubGame::id);
  const bool goes_round = shown == games.end() || shown + 1 == games.end();
  game.club().open(goes_round ? games.front().id : (shown + 1)->id);
}

constexpr int most_recalled = 200;

void open_own_game(LineGame& game, Argument name) {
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

void watch_game(LineGame& game, Argument name) {
  club::Visit& visit = session_of(game);
  if (name.empty())
    return open_in_turn(game, visit.read_own(club::lobby_for).others, "nobody else is playing");
  const club::Person player = visit.read(club::member_named, name);
  open_in_turn(game, visit.read(club::games_played_by, player.id, 1), player.name + " has no game");
}

void list_results(LineGame& game, Argument name) {
  club::Visit& visit = session_of(game);
  if (name.empty()) return game.open(results_page(game, visit.read_own(club::lobby_for).finished));
  const club::MemberId member = visit.read(club::member_named, name).id;
  game.open(results_page(game, visit.read(club::finished_games, member, most_recalled)));
}

void recall_game(LineGame& game, Argument number) {
  club::Visit& visit = session_of(game);
  const club::ClubGame found =
      visit.read(club::game_numbered, club::GameId{store::read_number(number, 1, 2'000'000'000)});
  if (!found.is_over()) return game.club().open(found.id);
  tell_talk(game, found.id);
  open_replay(game, {found.record(visit.me().id, {})});
}

void set_days(LineGame& game, Argument number) {
  play::Clubhouse& club = game.club();
  club.days = text::lower(number) == "off" ? 0 : store::read_number(number, 0, club::most_days);
  game.say("Your next challenge: " + club_offer_words(club.offer()) + ".");
}

void say_to_opponent(LineGame& game, Argument words) {
  if (play::Friend* them = play::friend_at(game)) {
    them->say(words);
  } else {
    member_of(game);
    const club::ClubGame* on_table = game.club().game_on_table();
    if (on_table == nullptr) throw Error("talk belongs to a game; first open one with play NAME");
    game.club().say(on_table->id, words);
  }
  game.say("You say: " + text::printable(words));
}

void say_phrase(LineGame& game, Argument number) {
  if (!number.empty())
    return say_to_opponent(
        game, ready_phrases[store::read_number<std::size_t>(number, 1, ready_phrases.size()) - 1]);
  for (std::size_t at = 0; at < ready_phrases.size(); ++at)
    game.say("phrase " + std::to_string(at + 1) + ": " + ready_phrases[at]);
}

void change_muting(LineGame& game, Argument name, bool muted) {
  play::Friend* them = play::friend_at(game);
  if (them != nullptr && text::caseless(them->name()) == text::caseless(name)) {
    them->is_muted = muted;
    return game.say(muting_words(them->name(), muted));
  }
  club::Visit& visit = member_of(game);
  const club::Person person = visit.read(club::member_named, name);
  visit.act(club::set_muted, person.id, muted);
  game.say(muting_words(person.name, muted));
}

void type_link(LineGame& game, Argument code) {
  club::Visit& visit = session_of(game);
  if (!code.empty()) return link_key(game, code);
  game.say(link_advice() + "\nlink " + visit.act(club::make_link_code));
}

void rename_self(LineGame& game, Argument name) {
  club::Visit& visit = session_of(game);
  game.club().rename(name);
  game.say("You are now " + visit.me().name + ".");
}

/// A command that reads out one of the club's pages.
template <PageSource (*Source)(Face&)>
void read_club_page(LineGame& game, Argument part) {
  session_of(game);
  game.read_out(Source(game), part);
}

using Suitability = int (*)(const ClubTournament& tournament, club::MemberId me);

/// The one with this number, or else the newest of those that `suits` rates highest, above 0.
ClubTournament chosen_tournament(club::Visit& visit, Argument number, Suitability suits,
                                 const char* if_none) {
  if (!number.empty())
    return visit.read(club::tournament_numbered,
                      club::TournamentId{store::read_number(number, 1, 2'000'000'000)});
  std::optional<ClubTournament> best;
  for (const ClubTournament& each : visit.read(club::list_tournaments, 1)) {
    if (suits(each, visit.me().id) > (best ? suits(*best, visit.me().id) : 0)) best = each;
  }
  if (!best) throw Error(if_none);
  return *best;
}

void say_past_winners(LineGame& game, club::Visit& visit) {
  constexpr int most = 10;
  std::vector<std::string> lines;
  for (const ClubTournament& past : visit.read(club::list_tournaments, most)) {
    if (past.finished)
      lines.push_back(list_words(past.winners()) + " (tournament " + id_text(past.id) + ", " +
                      day_words(past) + ")");
  }
  if (!lines.empty()) game.say("Past winners: " + text::join(lines, "; ") + ".");
}

void enter_club_tournament(LineGame& game, Argument number) {
  club::Visit& visit = member_of(game);
  const auto suits = [](const ClubTournament& each, club::MemberId me) {
    return !each.is_open() ? 0 : each.entrant(me) ? 1 : 2;
  };
  const char* if_none = "no tournament is open; type tournament to open one";
  const club::TournamentId id = chosen_tournament(visit, number, suits, if_none).id;
  visit.act(club::enter_tournament, id);
  game.say("You have entered. " +
           tournament_line(visit.read(club::tournament_numbered, id), visit.me().id));
}

void start_club_tournament(LineGame& game, Argument number) {
  club::Visit& visit = member_of(game);
  const auto suits = [](const ClubTournament& each, club::MemberId me) {
    return !each.is_open() || !each.entrant(me) ? 0 : each.organiser().id == me ? 2 : 1;
  };
  const char* if_none = "you have entered no tournament that is yet to start";
  const club::TournamentId id = chosen_tournament(visit, number, suits, if_none).id;
  visit.act(club::start_tournament, id);
  game.say("The tournament has started. " + games_words(visit.read(club::tournament_numbered, id)));
}

void leave_club_tournament(LineGame& game, std::string_view number) {
  club::Visit& visit = member_of(game);
  const auto is_own = [](const ClubTournament& each, club::MemberId me) {
    return !each.finished && each.entrant(me) ? 1 : 0;
  };
  int entered = 0;
  for (const auto& each : visit.read(club::list_tournaments, 0))
    entered += is_own(each, visit.me().id);
  if (number.empty() && entered > 1)
    throw Error("you are in several tournaments; who lists them, and retire takes a number");
  const ClubTournament left = chosen_tournament(visit, number, is_own, "you are in no tournament");
  visit.act(club::leave_tournament, left.id);
  game.say("You have left " + title_words(left) + ".");
}

}  // namespace

const GeneralCommands club_commands = {
    {{"club", "lobby", "", "Leave the game for the club's lobby"},
     [](LineGame& game, Argument) { game.enter_lobby(); }},
    {{"who", "", "", "Who is here, your games, the challenges, and games to watch"},
     read_club_page<lobby_page>},
    {{"seek", "", "", "Challenge anyone, by your settings: rules, clock, best-of, opening"},
     type_challenge},
    {{"challenge", "", "NAME", "Challenge one member"}, type_challenge},
    {{"days", "", "N|off", "Limit each move of your next challenge to so many days"}, set_days},
    {{"accept", "", "[NAME]", "Accept their challenge"},
     [](LineGame& game, Argument name) { answer_challenge(game, "accept", name); }},
    {{"decline", "", "[NAME]", "Decline their challenge"},
     [](LineGame& game, Argument name) { answer_challenge(game, "decline", name); }},
    {{"withdraw", "", "[NAME]", "Withdraw your challenges"}, withdraw_challenges},
    {{"play", "", "[NAME]", "Open your game with them; again for the next"}, open_own_game},
    {{"watch", "", "[NAME]", "Watch their game"}, watch_game},
    {{"say", "", "TEXT", "Say a line to your opponent"}, say_to_opponent},
    {{"phrase", "", "[N]", "List the ready phrases, or say one"}, say_phrase},
    {{"mute", "", "NAME", "Take no talk and no challenges from them"},
     [](LineGame& game, Argument name) { change_muting(game, name, true); }},
    {{"unmute", "", "NAME", "Hear from them again"},
     [](LineGame& game, Argument name) { change_muting(game, name, false); }},
    {{"results", "", "[NAME]", "List finished games"}, list_results},
    {{"recall", "", "N", "Replay or review one of the results"}, recall_game},
    {{"enter", "", "[N]", "Enter the open tournament; tournament opens one"},
     enter_club_tournament},
    {{"start", "", "[N]", "Start it; standings then shows how it stands"}, start_club_tournament},
    {{"retire", "", "[N]", "Leave it, and forfeit the rest of your games"}, leave_club_tournament},
    {{"ladder", "", "[PAGE]", "The ratings, and your record against each member"},
     read_club_page<ladder_page>},
    {{"rename", "", "NAME", "Change your name in the club"}, rename_self},
    {{"link", "", "[CODE]", "Make a code for your other key, or type one from it"}, type_link},
    {{"keys", "", "", "List your keys"}, read_club_page<account_page>},
    {{"unlink", "", "N", "Drop one of your keys"},
     [](LineGame& game, Argument number) {
       session_of(game);
       game.choose(account_page(game), "unlink", number, "that is none of your keys");
     }},
};

void LineGame::enter_lobby() {
  const club::Visit& visit = session_of(*this);
  leave_table();
  talks_.resize(1);
  open_talk(std::make_unique<LobbyTalk>(*this));
  // So that the first look is no later than the list that is read out.
  top().update();
  say(visit.has_name() ? "The club. You are " + visit.me().name + "." : "The club.");
  open(lobby_page(*this));
  if (const club::ClubGame* next = club().next_waiting())
    say("Press Enter for your game with " + next->opponent_of(visit.me().id).name + ".");
  if (!visit.has_name())
    say("You need a name here. If you have one with another key, type link there.");
}

void tell_notices(Face& face, bool is_free) {
  tell_missed(face);
  for (const std::string& words : hear_friend(face)) face.say(words);
  for (const club::Notice& notice : face.club().take_notices(is_free)) {
    const club::Visit& visit = *face.club().visit();
    std::string words = notice_words(notice);
    for (const club::Challenge& challenge : visit.snapshot().challenges) {
      if (challenge.id == notice.challenge && !challenge.declined)
        words += " " + challenge_words(challenge, visit.me().id) + ".";
    }
    const bool is_open = notice.game != club::GameId{} && notice.game == visit.focus();
    face.say(words + (is_open ? "" : advice_after(notice)));
    if (is_worth_a_bell(notice)) face.ring();
  }
}

void tell_talk(Face& face, club::GameId game) {
  const std::vector<club::Remark> talk = face.club().talk_in(game);
  if (!talk.empty()) face.say("Table talk:");
  for (const club::Remark& remark : talk) face.say("  " + remark_words(remark));
}

bool offer_club_name(Face& face, std::string_view name) {
  club::Visit* visit = face.club().visit();
  if (visit == nullptr || visit->has_name()) return false;
  visit->choose_name(name);
  face.say("Welcome to the club, " + visit->me().name + ".");
  return true;
}

void open_club_tournament(LineGame& game, model::Format format) {
  club::Visit& visit = member_of(game);
  const club::TournamentId id = visit.act(club::open_tournament, format, game.club().offer());
  game.say(tournament_line(visit.read(club::tournament_numbered, id), visit.me().id));
}

void say_club_standings(LineGame& game, std::string_view number) {
  club::Visit& visit = session_of(game);
  const auto suits = [](const ClubTournament& each, club::MemberId me) {
    if (each.finished) return 1;
    return 2 + (each.entrant(me) ? 2 : 0) + (each.is_open() ? 0 : 1);
  };
  const ClubTournament shown = chosen_tournament(
      visit, number, suits, "the club has had no tournament; type tournament to open one");
  shown.is_open() ? game.say(tournament_line(shown, visit.me().id))
                  : game.open(club_standings_page(game, shown.id));
  if (number.empty()) say_past_winners(game, visit);
}

}  // namespace connect4::ui
