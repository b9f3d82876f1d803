// The table line by line, whoever the opponent is: its prompt, and what happens there in sentences.
#include <algorithm>

#include "connect4/notation.hpp"
#include "play/clubhouse.hpp"
#include "text/text.hpp"
#include "ui/activities/activity.hpp"
#include "ui/lines/line_game.hpp"
#include "ui/words/club_words.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

using play::News;
using play::Presence;
using play::Verb;

/// What may be typed now, where that is more than a column: "1 2 3 p2".
std::string move_choices(const Position& position) {
  std::vector<std::string> choices;
  bool plain = true;
  for (const Move move : position.legal_moves()) {
    plain = plain && move.kind == MoveKind::Drop;
    const bool special = !disc_name(move.kind).empty();
    std::string choice = to_string(move);
    if (special) choice = choice.substr(0, 1) + "N (" + disc_name(move.kind) + ")";
    if (keeps_disc(position, move)) choice += " (kept)";
    if (choices.empty() || choices.back() != choice) choices.push_back(choice);
  }
  if (position.in_setup()) choices.emplace_back("or fill");
  return plain && position.instruction().empty() ? "" : text::join(choices, " ");
}

std::string spoken_move(const News& news, const model::Lineup& lineup) {
  const Move move = news.command.move;
  std::string words = lineup.name(news.by) + " " + deed_words(news.before, move);
  if (news.kind == News::Kind::Moved && move.kind != MoveKind::Pop &&
      move.kind != MoveKind::TakeDraw)
    words += ", row " + std::to_string(news.before.after(move).height(move.column));
  return words + (news.inexact ? " (not exact)." : ".");
}

class TableTalk : public Talk {
 public:
  using Talk::Talk;

  Actions actions() override {
    Actions all = table_actions(face_);
    if (table() != nullptr) return all;
    for (Action& action : all) {
      action.is_listed = action.usage.name == "new";
      action.run = [this, run = action.run, is_new = action.is_listed](Argument argument) {
        need_a_game();
        if (!is_new) run(argument);
      };
    }
    return all;
  }

  void answer(std::string_view line) override {
    if (!line.empty()) {
      need_a_game();
      table()->obey({Verb::Move, typed_move(line, match().position())});
    } else if (table() != nullptr && table()->is_paused()) {
      table()->obey({Verb::Pause});
    } else if (const club::ClubGame* next = game_to_go_on_to(face_)) {
      face_.club().open(next->id);
    }
  }

  std::string prompt() const override {
    if (table() == nullptr) return "Type new, puzzle, learn, help or quit: ";
    if (table()->must_answer()) return "Type yes or no: ";
    if (table()->asks_to_fill()) return std::string(fill_question) + " Type yes or no: ";
    if (table()->is_paused()) return "Press Enter to go on: ";
    if (const model::Tournament* tournament = table()->opponent().tournament();
        tournament != nullptr && match().is_over())
      return tournament->is_over() ? "Type tournament for another, review, or quit: "
                                   : "Type new for the next game, standings, review, or quit: ";
    if (table()->opponent().leads_to_standings()) return "Type play, standings, review, or quit: ";
    if (match().is_over() && table()->objection(Verb::NewGame) == play::Objection::NotHere)
      return "Type review, club or quit: ";
    if (match().is_over() && table()->objection(Verb::NewGame) != play::Objection::Away) {
      const bool goes_on = match().record().series().is_unfinished_match();
      return std::string("Type new for ") + (goes_on ? "the next game" : "a rematch") +
             ", review, or quit: ";
    }
    const std::optional<Seat> own = match().lineup().own_seat();
    if (!table()->is_own_turn())
      return "Waiting for " + match().lineup().name(own ? other(*own) : match().seat_to_move()) +
             ": ";
    const Position position = match().position();
    const std::string choices = move_choices(position);
    const std::string left = time_words(match().time_left(match().seat_to_move()));
    return headline_words(position, match().lineup()) + " " +
           (match().lineup().terms.is_timed(match().seat_to_move()) ? left + " left. " : "") +
           (choices.empty() ? "Column 1 to " + std::to_string(position.rules().width())
                            : "Type " + choices) +
           ": ";
  }

  std::string guide() const override {
    if (table() == nullptr || match().is_over()) return {};
    const bool is_watching = table()->objection(Verb::Move) == play::Objection::Watching;
    const Rules& rules = match().game().rules();
    return rules_guide(rules) + (is_watching ? "" : moves_guide(rules));
  }

  const model::Record* record() const override {
    if (table() == nullptr) return nullptr;
    if (table()->is_paused() && match().lineup().terms.clock)
      throw Error("the board is hidden while the clock is paused");
    return &match().record();
  }

  bool is_busy() const override {
    if (table() == nullptr) return false;
    // Off the usual board a review takes seconds, so how a game was lost is told after the prompt.
    return table()->is_busy() || (face_.tutor.is_reviewing() && match().game().rules() == Rules());
  }

  void interrupt() override { table()->interrupt(); }

  void update() override {
    if (table() == nullptr) return;
    if (std::exchange(sitting_, face_.sittings()) != face_.sittings()) {
      is_introduced_ = owes_description_ = false;
      watchers_.clear();
      const std::vector<play::Invitation> ways = invitations(face_);
      if (!ways.empty()) say("Waiting for a friend. Ask them to type one of these.");
      for (const play::Invitation& way : ways) say(way.heading + ": " + way.command);
      if (ways.empty() && match().lineup().link() != nullptr &&
          table()->opponent().presence() == Presence::Away) {
        say(continue_words(match().record()));
        say("Calling the host. If they are not coming back, resign closes the game.");
      }
    }
    const std::vector<News> all = table()->take_news();
    const auto has = [&all](News::Kind kind) {
      return std::ranges::count(all, kind, &News::kind) > 0;
    };
    bool changes_wait = false;
    bool rings = false;
    for (const News& news : all) {
      tell(news);
      owes_description_ |= news.changes_board();
      changes_wait |= news.changes_wait();
      rings |= is_worth_a_bell(news, *table());
    }
    if (table()->opponent().presence() != Presence::Thinking &&
        std::exchange(owes_description_, false))
      describe();
    if (has(News::Kind::Moved)) tell_of_club();
    if (const std::string watchers = watchers_words(face_);
        std::exchange(watchers_, watchers) != watchers)
      say(watchers.empty() ? "Nobody is watching now." : watchers);
    if (has(News::Kind::Judged)) say_report();
    const std::optional<model::Habit> loss = face_.tutor.last_loss();
    if (!std::exchange(has_told_loss_, loss.has_value()) && loss)
      say(loss_words(*loss) + " To " + practice_words(*loss) + ", type train.");
    if (changes_wait) say(waiting_words(*table()));
    if (rings) face_.ring();
  }

 private:
  play::Table* table() const { return face_.table(); }
  const play::Match& match() const { return table()->match(); }
  void say(const std::string& words) const { face_.say(words); }

  void need_a_game() {
    if (table() != nullptr) return;
    face_.start(face_.profile.new_game());
    update();
  }

  void tell(const News& news) {
    using Kind = News::Kind;
    if (news.kind != Kind::SetAside) say(news_words(news, *table()));
    switch (news.kind) {
      case Kind::Arrived:
        if (std::exchange(is_introduced_, true)) return;
        [[fallthrough]];
      case Kind::Began: return introduce();
      case Kind::Moved:
      case Kind::Redone: return say(spoken_move(news, match().lineup()));
      case Kind::Filled:
        return say(table()->opponent().acts_unseen() ? "" : "The board is filled.");
      case Kind::Undone:
        return say("Back to move " + std::to_string(match().game().length() + 1) + ".");
      case Kind::Left: return say(company_words(face_));
      case Kind::Claimable: return say(company_words(face_) + " Type claim.");
      case Kind::Agreed: return say(news.command.verb == Verb::Adjourn ? company_words(face_) : "");
      case Kind::Paused: return say("Paused.");
      case Kind::TimeLow: return say(time_words(match().time_left(news.by)) + " left.");
      case Kind::Analysed:
        for (const Assessment& assessment : *table()->analysis())
          say(analysis_words(match().position(), assessment));
        table()->obey({Verb::Analyse});
        return say(threats_words(match().record()));
      default: return;
    }
  }

  void introduce() {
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
    say(company_words(face_));
    say(deadline_words(face_));
    if (const club::ClubGame* game = face_.club().game_on_table()) tell_talk(face_, game->id);
    if (table()->takes_handicaps() && !match().record().is_begun())
      say(sentences(handicap_sentences(lineup.both_names(), face_.profile.settings.handicaps)));
    if (match().is_rated()) say("The game is rated, unless you take a hint or other help.");
    say(clocks_words(match()));
    if (const std::optional<std::size_t> lesson = table()->lesson_to_offer())
      say(lesson_offer(match().game().rules(), "Type learn " + std::to_string(*lesson + 1)));
    if (match().game().length() == 0) return say(start_words(match().game().rules()));
    if (face_.profile.settings.quiet && !match().is_over())
      face_.narrate_board(match().record(), true);
  }

  void tell_of_club() {
    if (table()->opponent().presence() == Presence::ByPost) say(deadline_words(face_));
    if (const club::ClubGame* next = game_to_go_on_to(face_)) {
      say("Your game with " + next->opponent_of(face_.club().visit()->me().id).name +
          " waits for you. Press Enter to go to it.");
    }
  }

  void describe() {
    const model::Lineup& lineup = match().lineup();
    const Position position = match().position();
    face_.narrate_board(match().record());
    if (position.is_over()) {
      say(sentences(
          {headline_words(position, lineup), ending_words(position), winning_words(position)}));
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

  void say_report() const {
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

  int sitting_ = 0;
  std::vector<std::string> standing_;  ///< What was last said of the discs in hand and the step.
  std::string watchers_;
  bool is_introduced_ = false;
  bool has_told_loss_ = false;
  bool owes_description_ = false;
};

}  // namespace

std::unique_ptr<Talk> table_talk(Face& face) {
  return std::make_unique<TableTalk>(face);
}

}  // namespace connect4::ui
