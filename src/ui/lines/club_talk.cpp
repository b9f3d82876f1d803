#include "ui/lines/club_talk.hpp"

#include "text/words.hpp"
#include "ui/words/club_words.hpp"

namespace connect4::ui {
namespace {

std::string advice_after(const club::Notice& notice) {
  using Kind = club::Notice::Kind;
  if (notice.kind == Kind::Challenged)
    return " Type accept " + notice.rival + ", or decline " + notice.rival + ".";
  const bool calls_for_a_move = notice.kind == Kind::Started || notice.kind == Kind::YourTurn ||
                                notice.kind == Kind::DrawOffered;
  return calls_for_a_move ? " Type play " + notice.rival + "." : "";
}

}  // namespace

void tell_notices(Voice& voice, bool is_free) {
  for (const club::Notice& notice : voice.club().take_notices(is_free)) {
    const club::Session& session = *voice.club().session();
    std::string words = notice_words(notice);
    for (const club::Challenge& challenge : session.affairs().challenges) {
      if (challenge.id == notice.challenge && !challenge.declined)
        words += " " + challenge_words(challenge) + ".";
    }
    const bool is_open = notice.game != club::GameId{} && notice.game == session.focus();
    voice.say(words + (is_open ? "" : advice_after(notice)));
    if (is_worth_a_bell(notice) && voice.profile.settings.bell) voice.ring();
  }
}

bool offer_club_name(Voice& voice, std::string_view name) {
  club::Session* session = voice.club().session();
  if (session == nullptr || session->has_name()) return false;
  session->choose_name(name);
  voice.say("Welcome to the club, " + session->me().name + ".");
  return true;
}

LobbyTalk::LobbyTalk(Voice& voice) : Talk(voice), session_(voice.club().enter()) {}

LobbyTalk::~LobbyTalk() {
  if (session_.focus() == club::in_lobby) session_.look_at(club::elsewhere);
}

std::string LobbyTalk::prompt() const {
  if (!session_.has_name()) return "Type a name for yourself: ";
  return "Type who, seek, challenge, accept, play, watch, ladder or help: ";
}

std::string LobbyTalk::guide() const {
  return "The club's lobby. While you wait, type new to play the bot.";
}

void LobbyTalk::take(std::string_view line) {
  if (line.empty() || !offer_club_name(voice(), line)) Talk::take(line);
}

void LobbyTalk::answer(const std::string& typed) {
  if (typed == "new") return voice().club().play_bot();
  if (!typed.empty())
    throw Error(text::quote(typed) + " is not a command here; to move in a game, first type play");
}

void LobbyTalk::update() {
  session_.look_at(club::in_lobby);
  const bool is_first = !revision_;
  if (std::exchange(revision_, session_.revision()) == session_.revision()) return;
  try {
    for (const club::Challenge& challenge : session_.lobby().challenges) {
      if (!known_.insert(challenge.id).second || is_first || challenge.to) continue;
      say(person_words(challenge.from) + " seeks a game: " + challenge_words(challenge) +
          ". Type accept " + challenge.from.name + ".");
    }
  } catch (const club::Refusal& refusal) {
    say(text::sentence(refusal.what()));
  }
}

}  // namespace connect4::ui
