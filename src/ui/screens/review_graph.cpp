#include "ui/screens/review_graph.hpp"

#include "ui/screens/game_scene.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/review_words.hpp"

namespace connect4::ui {

void show_review(Scene& scene, const play::Reviewer& reviewer) {
  const model::Record& record = reviewer.record();
  const int shown = reviewer.shown();
  scene.table = table_of(record.game.position_after(0), 0, record.game.moves(), record.lineup);
  scene.table->shown = shown;
  scene.graph = {.shown = shown};
  for (MoveTable::Entry& entry : scene.table->entries) {
    const Verdict grade = reviewer.shows_exact() ? (*reviewer.review())[entry.number - 1].verdict
                                                 : reviewer.grade(entry.number);
    entry.note = verdict_word(grade);
    entry.tone = model::is_error(grade) ? Tone::Bad : Tone::Faint;
    const int chance = reviewer.appraisal()->chances(entry.number - 1).played;
    scene.graph->chances.push_back(entry.seat == Seat::One ? chance : 100 - chance);
  }
  for (const Player player : {Player::First, Player::Second}) {
    if (record.lineup.is_bot(record.lineup.seat_of(player))) continue;
    PlayerCard& card = scene.players[index(record.lineup.colour_of(player))];
    card.short_supply = accuracy_words(reviewer, player);
    card.supply = card.short_supply + " accuracy";
  }
}

}  // namespace connect4::ui
