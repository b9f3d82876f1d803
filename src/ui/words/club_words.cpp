#include "ui/words/club_words.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "club/acts.hpp"
#include "link/link.hpp"
#include "store/stores.hpp"
#include "store/values.hpp"
#include "text/text.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

std::string name_or_you(const club::Person& person, club::MemberId viewer) {
  return person.id == viewer ? "you" : person.name;
}

std::string absence_words(const club::ClubGame& game, model::Seat seat, Timestamp now) {
  const std::string& name = game.player(other(seat)).name;
  if (game.awaits_arrival_of(other(seat)))
    return name + " is away. If they have not come in " +
           text::counted(club::time_to_turn_up.count(), "minute") + ", you may claim the win.";
  if (!game.running_since) return name + " is away, and can answer later.";
  if (!game.both_moved && game.tournament) return name + " is away. The clock runs on.";
  if (!game.both_moved) return name + " is away. The clock runs on, and you may abort.";
  const Duration wait = game.wait_to_claim(seat, now).value_or(club::absence_to_claim);
  if (wait == Duration()) return name + " has left. You may claim the win.";
  return name + " is away. The clock runs on, and in " +
         text::counted(std::chrono::ceil<std::chrono::seconds>(wait).count(), "second") +
         " you may claim the win.";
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
    case Kind::UndoAsked: return notice.opponent + " asks to undo.";
    case Kind::Bye:
      return notice.opponent + "'s tournament has begun. Your first game comes later.";
    case Kind::Restored:
      return "The club was restored from a backup, so recent play may be missing.";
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

std::vector<std::string> missed_lines(const play::Notices& missed, std::size_t most) {
  const std::size_t shown = missed.size() > most ? most - 1 : missed.size();
  std::vector<std::string> lines;
  for (const club::Notice& notice : std::span(missed).first(shown))
    lines.push_back("  " + missed_words(notice));
  if (shown < missed.size())
    lines.push_back("  And " + std::to_string(missed.size() - shown) + " more.");
  return lines;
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

std::string key_words(const club::MemberKey& key) {
  constexpr std::size_t end_shown = 16;
  const auto parts = text::split(key.credential, ' ');
  if (parts.size() != 3 || parts[2].size() <= end_shown) return text::printable(key.credential);
  return text::printable(std::string(parts[1]) + " ..." +
                         std::string(parts[2].substr(parts[2].size() - end_shown)));
}

std::string link_advice() {
  return "Come in with your other key within " + text::counted(club::link_life.count(), "minute") +
         ", and type this line there. Show it to nobody: whoever types it becomes you.";
}

std::optional<std::string> link_code_in(std::string_view line) {
  constexpr std::string_view command = "link ";
  const std::string plain = text::lower(text::trim(line));
  if (!plain.starts_with(command)) return std::nullopt;
  const std::string_view typed = text::trim(std::string_view(plain).substr(command.size()));
  // With its hyphens, since "Link Hero of Hyrule" is a name.
  return link::read_code(typed) == typed ? std::optional(std::string(typed)) : std::nullopt;
}

std::string company_words(const play::Session& session) {
  const club::ClubGame* game = session.club().game_on_table();
  if (game == nullptr) return {};
  const club::Visit& visit = *session.club().visit();
  const std::optional<model::Seat> seat = game->seat_of(visit.me().id);
  if (!seat) return "You are watching.";
  if (game->is_over()) return {};
  if (session.table()->opponent().presence() == play::Presence::ByPost)
    return absence_words(*game, *seat, visit.now());
  if (game->adjourned[index(*seat)])
    return "Adjourned. The clocks wait until each of you has moved, or opened the game again.";
  if (game->tournament && game->length == game->given) return "This is a tournament game.";
  const bool is_held_up =
      game->offer.terms.clock && game->length > game->given && !game->running_since;
  return is_held_up ? "The clock waits for " + game->player(other(*seat)).name + "." : "";
}

bool is_counting_down_to_claim(const play::Session& session) {
  const club::ClubGame* game = session.club().game_on_table();
  if (game == nullptr || !game->both_moved) return false;
  const club::Visit& visit = *session.club().visit();
  const std::optional<model::Seat> seat = game->seat_of(visit.me().id);
  return seat && game->wait_to_claim(*seat, visit.now()) > Duration();
}

std::string deadline_words(const play::Session& session) {
  const club::ClubGame* game = session.club().game_on_table();
  if (game == nullptr || !game->last_day() || game->running_since) return {};
  return span_words(*game->last_day() - session.club().visit()->now()) + " left for this move.";
}

std::string watchers_words(const play::Session& session) {
  if (session.club().game_on_table() == nullptr) return {};
  std::vector<std::string> names = session.club().visit()->snapshot().watchers;
  if (names.empty()) return {};
  std::ranges::replace(names, std::string(), std::string("a visitor"));
  constexpr std::size_t most = 4;
  if (names.size() > most) {
    const std::string others = "and " + std::to_string(names.size() - most + 1) + " more";
    names.resize(most);
    names.back() = others;
  }
  return "Watching: " + text::join(names, ", ") + ".";
}

const club::ClubGame* game_to_go_on_to(const play::Session& session) {
  const club::ClubGame* game = session.club().game_on_table();
  if (game == nullptr || game->is_over() || game->running_since) return nullptr;
  const play::Table& table = *session.table();
  const bool has_moved = table.objection(play::Verb::Move) == play::Objection::NotYourTurn;
  return has_moved && !table.must_answer() ? session.club().next_waiting() : nullptr;
}

std::string quit_warning(const play::Session& session) {
  const std::optional<std::string> opponent = session.club().opponent_on_the_clock();
  if (!opponent) return {};
  return "If you quit, the clock runs on, and after a minute " + *opponent + " may claim the win.";
}

std::string title_words(const club::ClubTournament& tournament) {
  return tournament.organiser().name + "'s " + text::lower(format_words(tournament.format));
}

std::string state_words(const club::ClubTournament& tournament) {
  if (tournament.is_open()) return std::to_string(tournament.entrants.size()) + " entered";
  const model::Tournament& state = *tournament.state;
  if (state.is_over()) return list_words(tournament.winners()) + " won";
  return std::to_string(state.pairings().size() - state.to_play().size()) + " of " +
         std::to_string(state.length()) + " played";
}

std::string summary_words(const club::ClubTournament& tournament) {
  std::vector<std::string> parts;
  if (tournament.is_open()) {
    for (const club::ClubEntrant& entrant : tournament.entrants)
      parts.push_back(entrant.person.name);
    return "Entered: " + list_words(parts) + ".";
  }
  const model::Tournament& state = *tournament.state;
  const bool is_knockout = tournament.format == model::Format::Knockout;
  if (is_knockout && state.is_over()) return winners_words(state);
  for (const model::Placing& placing : standings_of(state)) {
    if (placing.is_out) continue;
    parts.push_back(state.name(placing.entrant) +
                    (is_knockout ? "" : " " + points_figures(placing.half_points())));
  }
  return (is_knockout ? "Still in: " : "Points: ") + text::join(parts, ", ") + ".";
}

std::string games_words(const club::ClubTournament& tournament) {
  constexpr std::size_t most_named = 4;
  if (tournament.games.size() > most_named)
    return std::to_string(tournament.games.size()) + " games are under way.";
  const auto games = words_for_each(tournament.games, [&](const club::PairedGame& game) {
    return sides_words(*tournament.state, {game.sides});
  });
  return games.empty() ? "" : "Now " + text::join(games, ", ") + ".";
}

std::string day_words(const club::ClubTournament& tournament) {
  const std::string time = store::timestamp_text(tournament.finished.value_or(tournament.opened));
  return time.substr(0, time.find('T'));
}

}  // namespace connect4::ui
