#include "ui/words/club_words.hpp"

#include <cmath>

#include "store/values.hpp"
#include "text/words.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/tournament_words.hpp"

namespace connect4::ui {
namespace {

std::string name_or_you(const club::Person& person, club::MemberId viewer) {
  return person.id == viewer ? "you" : person.name;
}

}  // namespace

std::string span_words(Duration span) {
  using namespace std::chrono;
  if (span >= hours(36)) return text::counted(round<days>(span).count(), "day");
  if (span >= hours(1)) return text::counted(round<hours>(span).count(), "hour");
  return std::to_string(std::max<long long>(0, floor<minutes>(span).count())) + " min";
}

std::string rating_words(const club::Person& person) {
  return person.guest ? "guest" : std::to_string(std::lround(person.skill.rating));
}

std::string person_words(const club::Person& person) {
  return person.guest ? person.name : person.name + " (" + rating_words(person) + ")";
}

std::string club_offer_words(const club::ChallengeTerms& offer,
                             const std::array<std::string, 2>& owners) {
  const model::TimeControls controls = offer.terms.controls();
  model::Terms others = offer.terms;
  std::string odds;
  if (controls[0] != controls[1]) {
    others.clock.reset();
    const auto own = [&](std::size_t seat) {
      const model::TimeControl control = controls[seat];
      const std::string clock = store::clock_text(model::TimeControls{control, control});
      return (control.is_off() ? "no clock" : "clock " + clock) + " for " + owners[seat];
    };
    odds = ", " + own(0) + " and " + own(1);
  }
  return terms_words(offer.rules, others) + odds +
         (offer.days > 0 ? ", " + text::counted(offer.days, "day") + " a move" : "") +
         (offer.rated ? "" : ", unrated");
}

std::string game_offer_words(const club::ClubGame& game, club::MemberId viewer) {
  return club_offer_words(
      game.offer, {name_or_you(game.players[0], viewer), name_or_you(game.players[1], viewer)});
}

std::string challenge_words(const club::Challenge& challenge, club::MemberId viewer) {
  const std::string anyone = challenge.from.id == viewer ? "your opponent" : "you";
  std::array owners = {name_or_you(challenge.from, viewer),
                       challenge.to ? name_or_you(*challenge.to, viewer) : anyone};
  if (challenge.senders_seat == model::Seat::Two) std::swap(owners[0], owners[1]);
  return (challenge.rematch_of ? "Rematch, " : "") + club_offer_words(challenge.offer, owners);
}

std::string pairing_words(const club::ClubGame& game) {
  return game.players[0].name + " v " + game.players[1].name;
}

std::string state_words(const club::ClubGame& game, club::MemberId viewer) {
  if (game.waits_for(viewer)) return "Your turn";
  const std::optional<model::Seat> own = game.seat_of(viewer);
  if (!game.is_over()) return own ? "Their turn" : game.player(game.to_move).name + " to move";
  if (!game.winner()) return game.is_aborted() ? "Aborted" : "Drawn";
  if (own) return own == game.winner() ? "You won" : "You lost";
  return game.player(*game.winner()).name + " won";
}

std::string progress_words(const club::ClubGame& game, Timestamp now) {
  std::string moves = text::counted(game.length, "move");
  if (game.running_since) return moves + ", clock running";
  if (game.last_day()) return moves + ", " + span_words(*game.last_day() - now) + " left";
  // Nothing redraws a list as time passes, so the last hour goes unsaid.
  if (now - game.moved < std::chrono::hours(1)) return moves;
  return moves + ", " + span_words(now - game.moved) + " ago";
}

std::string results_words(const club::Results& results) {
  return "won " + std::to_string(results.wins) + ", drawn " + std::to_string(results.draws) +
         ", lost " + std::to_string(results.losses);
}

std::string notice_words(const club::Notice& notice) {
  using Kind = club::Notice::Kind;
  switch (notice.kind) {
    case Kind::Challenged: return notice.opponent + " challenges you.";
    case Kind::Declined: return notice.opponent + " declined your challenge.";
    case Kind::Started: return "Your game with " + notice.opponent + " has begun.";
    case Kind::YourTurn: return "Your turn against " + notice.opponent + ".";
    case Kind::DrawOffered: return notice.opponent + " offers a draw.";
    case Kind::AdjournmentOffered: return notice.opponent + " offers to adjourn.";
    case Kind::Won: return "You won against " + notice.opponent + ".";
    case Kind::Lost: return "You lost against " + notice.opponent + ".";
    case Kind::Drawn: return "You drew with " + notice.opponent + ".";
    case Kind::TournamentWon: return winners_words(notice.winners);
    case Kind::Aborted: return "Your game with " + notice.opponent + " was aborted.";
    case Kind::Said: return notice.opponent + " says: " + notice.words;
  }
  return {};
}

std::string missed_words(const club::Notice& notice) {
  const std::string words = notice_words(notice);
  const std::string how = notice.ending == Ending::OutOfTime     ? " on time."
                          : notice.ending == Ending::Resignation ? " by resignation."
                          : notice.ending == Ending::Forfeit     ? " by forfeit."
                                                                 : "";
  return how.empty() ? words : words.substr(0, words.size() - 1) + how;
}

std::string remark_words(const club::Remark& remark) {
  return remark.name + ": " + remark.words;
}

std::string muting_words(const std::string& name, bool muted) {
  return name + (muted ? " is muted, and can neither talk to you nor challenge you."
                       : " is no longer muted.");
}

bool is_worth_a_bell(const club::Notice& notice) {
  return notice.kind != club::Notice::Kind::Declined;
}

}  // namespace connect4::ui
