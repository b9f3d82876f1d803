// What happens at a table, in words.
#include <cstdlib>

#include "connect4/notation.hpp"
#include "play/clubhouse.hpp"
#include "play/session.hpp"
#include "store/values.hpp"
#include "text/text.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

using model::Seat;
using play::News;
using play::Objection;
using play::Presence;
using play::Verb;

std::string opponents_name(const play::Table& table) {
  const model::Lineup& lineup = table.match().lineup();
  return lineup.name(other(lineup.own_seat().value_or(Seat::One)));
}

std::string not_here_words(Verb verb) {
  switch (verb) {
    case Verb::Agree:
    case Verb::Decline: return "That is for a game against a friend; type host to start one.";
    case Verb::Pause: return "A game against someone else cannot be paused.";
    case Verb::StepUp: return "No other level has been suggested.";
    case Verb::OfferDraw: return "A draw can be offered to someone at another terminal.";
    case Verb::Abort: return "That is for a game in the club.";
    case Verb::Claim:
    case Verb::Adjourn: return "That is for a game on the clock in the club.";
    default: return "That cannot be done in this game.";
  }
}

std::string refusal_words(const News& news, const play::Table& table) {
  const bool is_in_club = table.match().lineup().member() != nullptr;
  switch (news.refusal) {
    case Objection::Explained: return text::sentence(news.cause);
    case Objection::GameOver: return "The game is over.";
    case Objection::GameOn:
      return is_in_club ? "This game goes on. To start another as well, go to the club's lobby."
                        : "Finish this game first, or resign.";
    case Objection::TournamentOver: return "The tournament is over.";
    case Objection::NotYourTurn: return "It is not your turn.";
    case Objection::NoSetUp: return "There is no set-up to fill.";
    case Objection::NothingToUndo: return "There is nothing to undo.";
    case Objection::NothingToRedo: return "There is nothing to redo.";
    case Objection::NothingToReview: return "There are no moves to review.";
    case Objection::NothingAsked: return "Nothing has been asked.";
    case Objection::AlreadyAsked:
      return table.opponent().offer().value_or(play::Offer{news.command.verb}).verb == Verb::Undo
                 ? "An undo is already being asked for."
                 : "You have offered already.";
    case Objection::NotHere:
      if (!is_in_club || table.match().lineup().own_seat())
        return not_here_words(news.command.verb);
      [[fallthrough]];
    case Objection::Watching: return "You are only watching.";
    case Objection::CoachOff: return "The coach is off until the game ends.";
    case Objection::Paused: return "The game is paused.";
    case Objection::Away:
      if (table.opponent().presence() == Presence::Superseded || !table.opponent().outage().empty())
        return waiting_words(table);
      return "Wait for " + opponents_name(table) + ".";
    case Objection::NoAnswer: return opponents_name(table) + "'s terminal has not answered yet.";
  }
  return {};
}

std::string offered_thing(Verb verb) {
  if (verb == Verb::Adjourn) return "adjournment";
  return verb == Verb::Undo ? "undo" : verb == Verb::OfferDraw ? "draw" : "rematch";
}

std::string offer_words(const play::Offer& offer, const model::Lineup& lineup) {
  const bool is_own = offer.by == lineup.own_seat();
  if (offer.verb == Verb::Undo)
    return is_own ? "You have asked to undo." : lineup.name(offer.by) + " asks to undo.";
  if (offer.verb == Verb::Move) {
    const bool is_drop = offer.move.kind == MoveKind::Drop;
    return "Confirm your move: " +
           (is_drop ? "column " + std::to_string(offer.move.column + 1) : to_string(offer.move)) +
           "?";
  }
  if (offer.verb == Verb::Adjourn)
    return is_own ? "You have offered to adjourn." : lineup.name(offer.by) + " offers to adjourn.";
  return (is_own ? "You have offered a " : lineup.name(offer.by) + " offers a ") +
         offered_thing(offer.verb) + ".";
}

/// How to come back to a tournament that has been played in this run; else empty.
std::string tournament_advice(play::Profile& profile) {
  if (!profile.tournaments.has_written() || profile.tournaments.current()->tournament.is_over())
    return {};
  const bool has_a_shell = profile.resume_advice.ends_with("--resume");
  return has_a_shell ? "Saved. To continue: " + profile.tournaments.resume_command() + "\n"
                     : profile.resume_advice + "\n";
}

}  // namespace

std::string idle_warning(const play::Limits& limits, const std::string& key) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(limits.idle_notice()).count();
  return "You seem to be idle. Press " + key + " within " + text::counted(seconds, "second") +
         ", or you will be cut off.";
}

std::string news_words(const News& news, const play::Table& table) {
  using Kind = News::Kind;
  const play::Match& match = table.match();
  const std::string who = match.lineup().name(news.by);
  const Verb verb = news.command.verb;
  switch (news.kind) {
    case Kind::Filled: return table.opponent().acts_unseen() ? who + " filled the board." : "";
    case Kind::Ended: return news.cause.empty() ? "" : text::sentence(who + " " + news.cause);
    case Kind::Returned:
    case Kind::Arrived: return who + " is here.";
    case Kind::SetAside: return "The other game is in History.";
    case Kind::CutOff: return "The other side broke the rules, and was cut off.";
    case Kind::OlderCaller: return "Your friend runs an older connect4, and must upgrade to join.";
    case Kind::NewerCaller: return "Your friend runs a newer connect4. Upgrade yours to play.";
    case Kind::Proved: return who + " has proved that it can force a win.";
    case Kind::Agreed:
      // The table says so for as long as it lasts.
      if (verb == Verb::Adjourn) return {};
      return verb == Verb::NewGame ? "A new game begins."
                                   : who + " agreed to the " + offered_thing(verb) + ".";
    case Kind::Declined: return who + " declined the " + offered_thing(verb) + ".";
    case Kind::Hinted: return advice_words(*news.advice, news.before, table.match().lineup());
    case Kind::Refused: return refusal_words(news, table);
    default: return {};
  }
}

std::string status_words(const play::Table& table) {
  const play::Match& match = table.match();
  std::string headline = headline_words(match.position(), match.lineup());
  if (table.is_paused()) return "Paused.";
  if (match.is_over()) return headline;
  switch (table.opponent().presence()) {
    case Presence::ByPost:
    case Presence::Here: return headline;
    case Presence::Thinking: return opponents_name(table) + " is thinking...";
    case Presence::Superseded: return "Moved elsewhere.";
    default: return "Waiting for " + opponents_name(table) + ".";
  }
}

std::string waiting_words(const play::Table& table) {
  const Presence presence = table.opponent().presence();
  if (presence == Presence::Superseded) return "You have taken this game to another terminal.";
  if (const std::string outage = table.opponent().outage(); !outage.empty())
    return "Reconnecting: " + outage + ".";
  if (presence == Presence::Away)
    return opponents_name(table) + " is away. Wait, or leave and resume later.";
  if (presence == Presence::Here && table.objection(Verb::Move) == Objection::NoAnswer)
    return "Sent. Waiting for an answer...";
  const std::optional<play::Offer> offer = table.opponent().offer();
  return offer ? offer_words(*offer, table.match().lineup()) : "";
}

bool is_worth_a_bell(const News& news, const play::Table& table) {
  if (!table.opponent().acts_unseen() || news.by == table.match().lineup().own_seat()) return false;
  const bool is_company = news.kind == News::Kind::Left || news.kind == News::Kind::Returned;
  if (is_company && table.match().lineup().member() != nullptr) return false;
  if (news.kind == News::Kind::Moved) return table.is_own_turn() || table.match().is_over();
  return !news.is_from_table() && !news.is_any_of({News::Kind::Began, News::Kind::Undone});
}

std::string lesson_offer(const Rules& rules, const std::string& how) {
  return "New to " + std::string(rules.variant().title) + "? " + how + " for a short lesson.";
}

std::string report_words(const play::GameReport& report, const model::Lineup& lineup) {
  std::string record =
      report.head_to_head ? "All time: " + score_words(*report.head_to_head, lineup) + "." : "";
  if (!report.rating) return record;
  const int change = report.rating->after.value - report.rating->before.value;
  const std::string way = change > 0 ? "up " : "down ";
  // A young rating swings by hundreds, which says nothing of how the game was played.
  const std::string trend = report.rating->is_provisional ? " (provisional)"
                            : change == 0                 ? ", as before"
                                          : ", " + way + std::to_string(std::abs(change));
  return sentences(
      {"Your rating: " + std::to_string(report.rating->after.value) + trend + ".", record});
}

std::string continue_words(play::Profile& profile, const store::SavedGame& game) {
  if (!play::is_tournament_game(profile, game)) return continue_words(game.record);
  const model::Tournament& tournament = profile.tournaments.current()->tournament;
  return stage_words(tournament) + ": " + sides_words(tournament, tournament.to_play().front()) +
         ".";
}

std::vector<play::Invitation> invitations(const play::Session& session) {
  const std::string code = session.table()->opponent().invitation();
  if (code.empty()) return {};
  const bool has_keys = !session.table()->match().lineup().link()->invited.empty();
  std::vector<play::Invitation> all = session.profile.friends.invitations(has_keys);
  for (play::Invitation& invitation : all) invitation.command += " " + code;
  return all;
}

std::string bell_words(const model::Settings& settings) {
  return settings.bell ? "The bell will ring on your turn." : "The bell is off.";
}

std::string parting_words(const play::Session& session) {
  const store::GameStore& games = session.profile.games;
  const store::SavedGame* last = session.last_game();
  const std::string resumption = tournament_advice(session.profile);
  std::string words;
  if (last != nullptr && last->record.is_begun()) {
    words = "Moves: " + to_string(last->record.game) + "\n";
    const bool is_resumable = games.is_saved(*last) && !last->record.game.position().is_over();
    if (is_resumable && resumption.empty()) words += session.profile.resume_advice + "\n";
    const model::Lineup& lineup = last->record.lineup;
    const club::Visit* visit = session.club().visit();
    if (lineup.member() != nullptr && lineup.own_seat() && !last->record.game.position().is_over())
      words += visit->me().guest ? "A guest's game ends with the visit.\n"
                                 : "The club keeps the game for you.\n";
  }
  const store::Disk& disk = session.profile.disk;
  return words +
         (disk.has_unsaved_play() ? "Not saved: " + disk.unsaved_words() + ".\n" : resumption);
}

std::string clocks_words(const play::Match& match) {
  if (!match.lineup().terms.clock) return {};
  const auto one = [&match](Seat seat) {
    const bool is_timed = match.lineup().terms.is_timed(seat);
    return match.lineup().name(seat) + " " +
           (is_timed ? time_words(match.time_left(seat)) : "no limit");
  };
  return "Time left: " + one(Seat::One) + ", " + one(Seat::Two) + ".";
}

std::string handicap_words(const std::string& name, const model::Handicap& handicap) {
  std::vector<std::string> parts;
  if (handicap.clock) {
    parts.push_back(handicap.clock->is_off()
                        ? "has no clock"
                        : "has a clock of " + store::control_text(*handicap.clock));
  }
  if (handicap.threats) parts.emplace_back("is shown the threats");
  if (handicap.head_start == model::HeadStart::Starts) parts.emplace_back("starts every game");
  if (handicap.head_start == model::HeadStart::Disc)
    parts.emplace_back("starts with a disc placed");
  if (parts.empty()) return name + " has no handicap.";
  return name + " " + list_words(parts) + ".";
}

std::vector<std::string> handicap_sentences(const std::vector<std::string>& people,
                                            const model::Handicaps& handicaps) {
  std::vector<std::string> given;
  for (const std::string& name : people) {
    if (handicaps.of(name) != model::Handicap())
      given.push_back(handicap_words(name, handicaps.of(name)));
  }
  return given;
}

std::string outmatched_words(const std::string& name) {
  return "A head start would give " + name + " a chance.";
}

}  // namespace connect4::ui
