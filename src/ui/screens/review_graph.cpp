#include "ui/screens/review_graph.hpp"

#include <algorithm>

#include "ui/screens/game_scene.hpp"
#include "ui/words/coach_words.hpp"

namespace connect4::ui {
namespace {

/// For the player who moved. A proved win grows as it comes nearer, and a slight lean is level.
int lead_of(const Prospect& prospect) {
  if (prospect.standing == Standing::Draw) return 0;
  if (!prospect.exact) return prospect.lean / 2;
  return prospect.lean / 100 * std::max(41, 103 - 3 * prospect.moves);
}

}  // namespace

void show_review(Scene& scene, const Review& review, const model::Record& record, int shown) {
  scene.table = table_of(record.game.position_after(0), 0, record.game.moves(), record.lineup);
  scene.table->shown = shown;
  scene.graph = {.shown = shown};
  for (MoveTable::Entry& entry : scene.table->entries) {
    const ReviewedMove& reviewed = review.begin()[entry.number - 1];
    entry.note = verdict_word(reviewed.verdict);
    entry.tone = reviewed.verdict >= Verdict::Mistake ? Tone::Bad : Tone::Faint;
    const int lead = lead_of(prospect_of(reviewed.move, reviewed.analysis));
    scene.graph->leads.push_back(entry.seat == Seat::One ? lead : -lead);
  }
  for (const Player player : {Player::First, Player::Second}) {
    PlayerCard& card = scene.players[index(record.lineup.colour_of(player))];
    card.short_supply = accuracy_words(review, player);
    card.supply = card.short_supply + " accuracy";
  }
}

}  // namespace connect4::ui
