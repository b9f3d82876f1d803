#include "ui/lines/club_talk.hpp"

#include <algorithm>

#include "text/words.hpp"
#include "ui/lines/club_tournaments.hpp"
#include "ui/words/club_words.hpp"

namespace connect4::ui {
namespace {

std::string advice_after(const club::Notice& notice) {
  using Kind = club::Notice::Kind;
  if (notice.kind == Kind::Challenged)
    return " Type accept " + notice.opponent + ", or decline " + notice.opponent + ".";
  const bool calls_for_a_move = notice.kind == Kind::Started || notice.kind == Kind::YourTurn ||
                                notice.kind == Kind::DrawOffered;
  return calls_for_a_move ? " Type play " + notice.opponent + "." : "";
}

}  // namespace

void tell_missed(LineSession& session) {
  const std::vector<club::Notice> missed = session.club().take_missed();
  if (missed.empty()) return;
  constexpr std::size_t most = 20;
  session.say(away_heading + std::string(":"));
  for (std::size_t at = 0; at < std::min(most, missed.size()); ++at)
    session.say("  " + missed_words(missed[at]));
  if (missed.size() > most) session.say("  And " + std::to_string(missed.size() - most) + " more.");
}

void tell_notices(LineSession& session, bool is_free) {
  tell_missed(session);
  for (const club::Notice& notice : session.club().take_notices(is_free)) {
    const club::Visit& visit = *session.club().visit();
    std::string words = notice_words(notice);
    for (const club::Challenge& challenge : visit.snapshot().challenges) {
      if (challenge.id == notice.challenge && !challenge.declined)
        words += " " + challenge_words(challenge, visit.me().id) + ".";
    }
    const bool is_open = notice.game != club::GameId{} && notice.game == visit.focus();
    session.say(words + (is_open ? "" : advice_after(notice)));
    if (is_worth_a_bell(notice) && session.profile.settings.bell) session.ring();
  }
}

void tell_talk(LineSession& session, club::GameId game) {
  const std::vector<club::Remark> talk = session.club().talk_in(game);
  if (!talk.empty()) session.say("Table talk:");
  for (const club::Remark& remark : talk) session.say("  " + remark_words(remark));
}

bool offer_club_name(LineSession& session, std::string_view name) {
  club::Visit* visit = session.club().visit();
  if (visit == nullptr || visit->has_name()) return false;
  visit->choose_name(name);
  session.say("Welcome to the club, " + visit->me().name + ".");
  return true;
}

LobbyTalk::LobbyTalk(LineSession& session) : Talk(session), visit_(session.club().enter()) {}

LobbyTalk::~LobbyTalk() {
  if (visit_.focus() == club::in_lobby) visit_.look_at(club::elsewhere);
}

std::string LobbyTalk::prompt() const {
  if (!visit_.has_name()) return "Type a name for yourself: ";
  return "Type who, seek, challenge, accept, play, watch, ladder or help: ";
}

std::string LobbyTalk::guide() const {
  return "The club's lobby. While you wait, type new to play the bot.";
}

void LobbyTalk::take(std::string_view line) {
  if (line.empty() || !offer_club_name(session(), line)) Talk::take(line);
}

void LobbyTalk::answer(const std::string& typed) {
  if (typed == "new") return session().club().play_bot();
  if (!typed.empty())
    throw Error(text::quote(typed) + " is not a command here; to move in a game, first type play");
  if (const club::ClubGame* game = session().club().next_waiting()) session().club().open(game->id);
}

void LobbyTalk::tell_of_tournaments(bool is_first) {
  const club::MemberId me = visit_.me().id;
  for (const club::ClubTournament& tournament : visit_.read(club::list_tournaments, 0)) {
    const std::size_t count = tournament.entrants.size();
    const std::size_t before = std::exchange(entrants_known_[tournament.id], count);
    const club::Person& latest = tournament.entrants.back().person;
    if (is_first || !tournament.is_open() || count <= before || latest.id == me) continue;
    if (before == 0) {
      say(tournament_line(tournament, me));
    } else if (tournament.entrant(me)) {
      say(latest.name + " has entered the tournament, which makes " + std::to_string(count) + ".");
    }
  }
}

void LobbyTalk::update() {
  visit_.look_at(club::in_lobby);
  const bool is_first = !revision_;
  if (std::exchange(revision_, visit_.revision()) == visit_.revision()) return;
  try {
    for (const club::Challenge& challenge : visit_.read_own(club::lobby_for).challenges) {
      if (!known_.insert(challenge.id).second || is_first || challenge.to) continue;
      say(person_words(challenge.from) +
          " seeks a game: " + challenge_words(challenge, visit_.me().id) + ". Type accept " +
          challenge.from.name + ".");
    }
    tell_of_tournaments(is_first);
  } catch (const club::Refused& refusal) {
    say(text::sentence(refusal.what()));
  }
}

}  // namespace connect4::ui
