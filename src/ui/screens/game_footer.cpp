// Which of a game's keys the footer offers. It keeps still from turn to turn.
#include "play/clubhouse.hpp"
#include "text/text.hpp"
#include "ui/activities/activity.hpp"
#include "ui/screens/app.hpp"
#include "ui/words/club_words.hpp"

namespace connect4::ui {
namespace {

using play::Objection;
using play::Verb;

/// The key that follows a finished game.
Prompt next_game_prompt(const play::Table& table) {
  const model::Tournament* tournament = table.opponent().tournament();
  const bool goes_on =
      tournament != nullptr || table.match().record().series().is_unfinished_match();
  const char* label = goes_on ? "next game" : "rematch";
  if (table.opponent().leads_to_standings()) label = "standings";
  if (tournament != nullptr && tournament->is_over()) label = "see who won";
  return prompt_of({"n", label, Need::Vital});
}

class GameFooter {
 public:
  GameFooter(Face& face, const Hand& hand) : face_(face), table_(*face.table()) {
    const bool is_held_up = add_what_is_awaited();
    if (!is_held_up) match().is_over() ? add_next_steps() : add_moves(hand);
    if (!table_.must_answer() && !table_.is_paused()) add_usual_keys();
    add_if_listed({"s", "say"});
    add_if_listed({"b", face.profile.settings.bell ? "bell off" : "bell on", Need::Spare});
    const char* way_back = table_.opponent().tournament() != nullptr ? "back" : "menu";
    add({"esc", goes_on_unattended() ? "leave" : way_back, Need::Vital});
    add({"?", "help", Need::Main});
    add({"q", "quit", Need::Handy});
  }

  std::vector<Prompt> prompts;

 private:
  const play::Match& match() const { return table_.match(); }
  bool goes_on_unattended() const { return !table_.opponent().can_wait(); }
  void add(const Button& button) { prompts.push_back(prompt_of(button)); }

  void add_if_listed(const Button& button) {
    if (action_for(actions_, *prompt_of(button).press)->is_listed) add(button);
  }

  /// One that would only be refused for the moment stays, so that the row keeps still.
  void add_for(Verb verb, const Button& button) {
    using enum Objection;
    const auto refusal = table_.objection(verb);
    if (!refusal || refusal == NotYourTurn || refusal == NothingToUndo || refusal == NoAnswer)
      add(button);
  }

  /// Says whether the game waits for anything but a move.
  bool add_what_is_awaited() {
    if (table_.opponent().presence() == play::Presence::Invited) {
      add({"y", "copy"});
    } else if (table_.is_paused()) {
      add({"enter", "go on", Need::Vital});
    } else if (const club::ClubGame* next = game_to_go_on_to(face_)) {
      const std::string& name = next->opponent_of(face_.club().visit()->me().id).name;
      add({"n", "next: " + text::shorten(name, 12), Need::Vital});
    } else if (table_.must_answer()) {
      const Verb asked = table_.opponent().offer()->verb;
      const char* yes = asked == Verb::Undo ? "allow the undo" : "agree";
      add({"y", asked == Verb::Move ? "confirm" : yes, Need::Vital});
      add({"n", asked == Verb::Move ? "choose again" : "refuse", Need::Vital});
    }
    return !prompts.empty();
  }

  void add_moves(const Hand& hand) {
    if (table_.asks_to_fill()) {
      add({"y", "fill", Need::Vital});
      add({"n", "by hand", Need::Main});
    }
    const std::optional<Objection> refusal = table_.objection(Verb::Move);
    if (refusal == Objection::Away || refusal == Objection::Watching) return;
    // The keys of your last turn stay up while the other side thinks.
    const Seat seat = match().lineup().own_seat().value_or(match().seat_to_move());
    append(prompts, hand.prompts(match().last_turn_of(seat)));
  }

  void add_next_steps() {
    std::vector<Prompt> steps = keys_after_game(table_);
    // Enter takes the likeliest.
    if (!steps.empty())
      steps.front() = {"enter", steps.front().label, steps.front().press, Need::Vital};
    if (steps.empty() && table_.objection(Verb::NewGame) != Objection::NotHere)
      steps.push_back(next_game_prompt(table_));
    if (std::ranges::count(steps, std::optional(U'v'), &Prompt::press) == 0)
      steps.push_back(prompt_of({"v", "review", Need::Main}));
    append(prompts, std::move(steps));
    add_if_listed({"g", "practise", Need::Main});
    add({"y", "copy", Need::Handy});
  }

  void add_usual_keys() {
    if (match().position().in_setup() && !table_.asks_to_fill())
      add_for(Verb::Fill, {"f", "fill", Need::Vital});
    if (table_.lesson_to_offer()) add({"g", "lesson", Need::Main});
    add_for(Verb::Undo, {"u", "undo"});
    add_for(Verb::Redo, {"r", "redo", Need::Handy});
    face_.remark.reason ? add_for(Verb::ShowMe, {"w", "show me", Need::Main})
                        : add_for(Verb::Hint, {"i", "hint", Need::Handy});
    add_for(Verb::Analyse, {"a", "analysis", Need::Spare});
    if (match().lineup().terms.clock) add_for(Verb::Pause, {"z", "pause"});
    add_for(Verb::OfferDraw, {"d", "offer a draw", Need::Handy});
    if (table_.opponent().runs_clock()) add_for(Verb::Adjourn, {"o", "adjourn", Need::Handy});
    if (face_.club().may_claim()) add_for(Verb::Claim, {"m", "claim the win", Need::Vital});
    if (face_.club().may_abort()) return add({"x", "abort"});
    // Where the game goes on without you, the ways out of it matter more.
    if (match().lineup().own_seat())
      add_for(Verb::Resign, {"x", "resign", goes_on_unattended() ? Need::Usual : Need::Spare});
  }

  Face& face_;
  const play::Table& table_;
  Actions actions_ = table_actions(face_);
};

}  // namespace

std::vector<Prompt> keys_after_game(const play::Table& table) {
  // While an offer stands, n may be the answer to it.
  if (table.opponent().offer()) return {};
  std::vector<Prompt> keys;
  if (table.report() && table.report()->invites_review)
    keys.push_back(prompt_of({"v", "see why", Need::Main}));
  if (table.offers(play::Verb::StepUp)) {
    const std::string level(model::strength_text(*table.report()->next_level));
    keys.push_back(prompt_of({"t", "try " + level, Need::Main}));
  }
  if (table.offers(play::Verb::NewGame) || table.opponent().leads_to_standings())
    keys.push_back(next_game_prompt(table));
  if (table.outmatched()) keys.push_back(prompt_of({"e", "even it up", Need::Usual}));
  return keys;
}

std::vector<Prompt> game_footer(Face& face, const Hand& hand) {
  return GameFooter(face, hand).prompts;
}

}  // namespace connect4::ui
