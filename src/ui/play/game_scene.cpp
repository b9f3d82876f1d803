#include "ui/play/game_scene.hpp"

#include "ui/words/narration.hpp"

namespace connect4::ui {
namespace {

std::string short_supply(const Supply& supply) {
  if (supply.kept_goal > 0)
    return std::to_string(supply.kept) + "/" + std::to_string(supply.kept_goal);
  std::string letters;
  for (const MoveKind kind : supply.specials) letters += disc_letter(kind);
  return letters;
}

}  // namespace

Scene scene_of(const model::Record& record, int count) {
  const auto& [game, lineup, saved, time_left] = record;
  const Position position = game.position_after(count);
  Scene scene{
      .board = view_of(game, count, lineup),
      .title = "Connect Four",
      .subtitle =
          rules_words(game.rules()) + ", game " + std::to_string(lineup.earlier.games() + 1),
      .headline = headline_words(position, lineup),
      .message = ending_words(position),
      .detail = count > 0 ? move_words(game, count, lineup) + "." : "",
      .moves = rounds(game, count),
  };
  const model::Score score = lineup.score_with(position.outcome());
  for (const Seat seat : model::seats) {
    const Supply supply = position.supply(lineup.player_in(seat));
    scene.players[index(seat)] = {
        .name = lineup.name(seat),
        .score = std::to_string(score.wins[index(seat)]),
        .supply = supply_words(supply),
        .short_supply = short_supply(supply),
        .to_move = !position.is_over() && position.to_move() == lineup.player_in(seat),
    };
  }
  return scene;
}

}  // namespace connect4::ui
