#include "ui/lines/commentary.hpp"

#include <algorithm>

#include "connect4/notation.hpp"
#include "ui/lines/club_talk.hpp"
#include "ui/words/board_words.hpp"
#include "ui/words/club_table_words.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/habit_words.hpp"
#include "ui/words/handicap_words.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/table_words.hpp"
#include "ui/words/tournament_words.hpp"

namespace connect4::ui {
namespace {

using play::News;
using play::Presence;
using play::Verb;

std::string spoken_move(const News& news, const model::Lineup& lineup) {
  const Move move = news.command.move;
  std::string words = lineup.name(news.by) + " " + deed_words(news.before, move);
  if (news.kind == News::Kind::Moved && move.kind != MoveKind::Pop &&
      move.kind != MoveKind::TakeDraw)
    words += ", row " + std::to_string(news.before.after(move).height(move.column));
  return words + (news.inexact ? " (not exact)." : ".");
}

}  // namespace

std::string clocks_words(const play::Match& match) {
  if (!match.lineup().terms.clock) return {};
  const auto one = [&match](Seat seat) {
    const bool is_timed = match.lineup().terms.is_timed(seat);
    return match.lineup().name(seat) + " " +
           (is_timed ? time_words(match.time_left(seat)) : "no limit");
  };
  return "Time left: " + one(Seat::One) + ", " + one(Seat::Two) + ".";
}

void Commentary::introduce() {
  standing_.clear();
  const model::Lineup& lineup = match().lineup();
  const model::Tournament* tournament = table()->opponent().tournament();
  if (tournament != nullptr && !tournament->is_over())
    say(stage_words(*tournament) + ": " + lineup_words(lineup) + ".");
  say("Connect Four, " + rules_words(match().game().rules()) + ", " + game_number_words(lineup) +
      ". " + marks_words(lineup) + " Type ? for help.");
  if (const int length = match().record().opening_length(); length > 0)
    say((lineup.terms.fair_opening ? "The fair opening is " : "The head start is ") +
        spaced_moves(match().game().moves().first(length)) + ".");
  if (lineup.member() != nullptr) say(turn_words(match().record(), match().game().length()));
  say(company_words(session_));
  say(deadline_words(session_));
  if (const club::ClubGame* game = session_.club().game_on_table()) tell_talk(session_, game->id);
  if (table()->takes_handicaps() && !match().record().is_begun()) {
    const std::vector<std::string> people = {lineup.name(Seat::One), lineup.name(Seat::Two)};
    session_.say(text::join(handicap_sentences(people, session_.profile.settings.handicaps), " "));
  }
  say(clocks_words(match()));
  if (const std::optional<std::size_t> lesson = table()->lesson_to_offer())
    say(lesson_offer(match().game().rules(), "Type learn " + std::to_string(*lesson + 1)));
  if (match().game().length() == 0) return session_.say(start_words(match().game().rules()));
  if (session_.profile.settings.quiet && !match().is_over())
    session_.present_board(match().record());
}

void Commentary::describe() {
  const model::Lineup& lineup = match().lineup();
  const Position position = match().position();
  session_.show_board(match().record());
  if (position.is_over()) {
    say(std::string(text::trim(headline_words(position, lineup) + " " + ending_words(position) +
                               " " + winning_words(position))));
    if (match().record().is_scored())
      say("Score: " + score_words(match().record().score(), lineup) + ".");
    say(match_words(match().record()));
    if (const model::Tournament* tournament = table()->opponent().tournament())
      say(tournament->is_over() ? final_words(*tournament) : sequel_words(*tournament));
    return;
  }
  std::vector<std::string> standing;
  for (const Seat seat : model::seats) {
    const Supply supply = position.supply(lineup.player_in(seat));
    const std::string words = supply.discs_left ? "" : supply_words(supply);
    if (!words.empty()) standing.push_back(lineup.name(seat) + ": " + words + ".");
  }
  standing.emplace_back(position.instruction());
  for (const std::string& words : standing) {
    if (std::ranges::count(standing_, words) == 0) say(words);
  }
  standing_ = standing;
  if (lineup.marked[index(match().seat_to_move())]) say(threats_words(match().record()));
}

void Commentary::say_report() const {
  const std::optional<play::GameReport>& report = table()->report();
  // The last word is the tournament's.
  if (!report || table()->opponent().tournament() != nullptr) return;
  say(report_words(*report, match().lineup()));
  if (const std::optional<Seat> seat = table()->outmatched()) {
    const std::string name = match().lineup().name(*seat);
    say(outmatched_words(name) + " Type handicap " + name + " starts, or handicap for more.");
  }
  if (report->next_level)
    say("You are ready for " + model::strength_text(*report->next_level) + ": type try.");
}

void Commentary::tell(const News& news) {
  using Kind = News::Kind;
  if (news.kind != Kind::SetAside) say(news_words(news, *table()));
  switch (news.kind) {
    case Kind::Arrived:
      if (std::exchange(is_introduced_, true)) return;
      [[fallthrough]];
    case Kind::Began: return introduce();
    case Kind::Moved:
    case Kind::Redone: return say(spoken_move(news, match().lineup()));
    case Kind::Filled: return say(table()->opponent().acts_unseen() ? "" : "The board is filled.");
    case Kind::Undone:
      return say("Back to move " + std::to_string(match().game().length() + 1) + ".");
    case Kind::Left: return say(company_words(session_));
    case Kind::Claimable: return say(company_words(session_) + " Type claim.");
    case Kind::Agreed:
      return say(news.command.verb == Verb::Adjourn ? company_words(session_) : "");
    case Kind::Paused: return say("Paused.");
    case Kind::TimeLow: return say(time_words(match().time_left(news.by)) + " left.");
    case Kind::Analysed:
      for (const Assessment& assessment : *table()->analysis()) say(analysis_words(assessment));
      table()->obey({Verb::Analyse});
      return say(threats_words(match().record()));
    default: return;
  }
}

void Commentary::tell_of_club() {
  if (table()->opponent().presence() == Presence::ByPost) say(deadline_words(session_));
  if (const club::ClubGame* next = game_to_go_on_to(session_)) {
    say("Your game with " + next->opponent_of(session_.club().visit()->me().id).name +
        " waits for you. Press Enter to go to it.");
  }
}

void Commentary::update() {
  if (table() == nullptr) return;
  if (std::exchange(sitting_, session_.sittings()) != session_.sittings()) {
    is_introduced_ = owes_description_ = false;
    watchers_.clear();
    const std::string invitation = invitation_words(session_);
    if (!invitation.empty()) say("Waiting for a friend. Ask them to type: " + invitation);
    if (const std::string remote = remote_invitation_words(session_); !remote.empty())
      say("From another machine: " + remote);
    if (invitation.empty() && match().lineup().link() != nullptr &&
        table()->opponent().presence() == Presence::Away) {
      say(continue_words(match().record()));
      say("Calling the host. If they are not coming back, resign closes the game.");
    }
  }
  const std::vector<News> all = table()->take_news();
  const auto any = [&all](auto holds) { return std::ranges::any_of(all, holds); };
  for (const News& news : all) tell(news);
  owes_description_ = owes_description_ || any(std::mem_fn(&News::changes_board));
  if (table()->opponent().presence() != Presence::Thinking &&
      std::exchange(owes_description_, false))
    describe();
  if (any([](const News& news) { return news.kind == News::Kind::Moved; })) tell_of_club();
  if (const std::string watchers = watchers_words(session_);
      std::exchange(watchers_, watchers) != watchers)
    say(watchers.empty() ? "Nobody is watching now." : watchers);
  if (any([](const News& news) { return news.kind == News::Kind::Judged; })) say_report();
  const std::optional<model::Habit> loss = session_.tutor.last_loss();
  if (!std::exchange(has_told_loss_, loss.has_value()) && loss)
    say(loss_words(*loss) + " To " + practice_words(*loss) + ", type train.");
  if (any(std::mem_fn(&News::changes_wait))) say(waiting_words(*table()));
  if (any([this](const News& news) { return is_worth_a_bell(news, *table()); }) &&
      session_.profile.settings.bell) {
    session_.ring();
  }
}

}  // namespace connect4::ui
