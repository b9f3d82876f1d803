#include "ui/lines/line_drill.hpp"

#include "ui/play/hand.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {

LineDrill::LineDrill(Chapter chapter, Profile& profile, Coach& coach, Say say, Show show,
                     std::optional<model::Lineup> lineup)
    : chapter_(std::move(chapter)),
      profile_(profile),
      coach_(coach),
      say_(std::move(say)),
      show_(std::move(show)),
      lineup_(std::move(lineup)) {
  begin(chapter_.first_open(profile_.progress.solved()).value_or(0));
}

void LineDrill::begin(std::size_t number) {
  number_ = number;
  drill_.reset();
  analysis_.reset();
  if (number >= chapter_.exercises.size()) return;
  drill_.emplace(chapter_.exercises[number], lineup_);
  const std::string place =
      ", " + std::to_string(number + 1) + " of " + std::to_string(chapter_.exercises.size());
  const Seat seat = drill_->record().lineup.seat_of(drill_->game().position().to_move());
  say_(chapter_.title + (chapter_.exercises.size() > 1 ? place : "") + ". You play " +
       mark_of(seat) + ".");
  show_(drill_->record());
  say_(drill_->task());
}

const Analysis& LineDrill::analysis() {
  if (!analysis_) analysis_ = coach_.analyse(drill_->game());
  return *analysis_;
}

void LineDrill::say_last_move() const {
  say_(move_words(drill_->game(), drill_->game().length(), drill_->record().lineup) + ".");
}

void LineDrill::attempt(Move move) {
  if (const auto objection = drill_->game().position().objection(move))
    throw IllegalMove(*objection);
  if (const auto wrong = drill_->attempt(move, analysis())) return say_(*wrong);
  say_last_move();
  if (drill_->is_solved()) {
    if (drill_->earns_credit() && !drill_->exercise().id.empty())
      profile_.progress.add(drill_->exercise().id);
    say_(std::string(text::trim("Solved! " + drill_->task())));
    return begin(number_ + 1);
  }
  drill_->defend(*coach_.analyse(drill_->game()));
  analysis_.reset();
  say_last_move();
  show_(drill_->record());
  say_(drill_->task());
}

void LineDrill::handle(const std::string& typed) {
  if (typed == "hint" || typed == "i") return say_(hint_words(drill_->hint(analysis())));
  if (typed == "skip" || typed == "n") return begin(number_ + 1);
  if (typed == "stop") return drill_.reset();
  attempt(typed_move(typed, drill_->game().position()));
}

}  // namespace connect4::ui
