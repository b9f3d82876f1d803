#include "ui/screens/game_scene.hpp"

#include "ui/words/narration.hpp"
#include "ui/words/table_words.hpp"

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
      .subtitle = rules_words(game.rules()) + ", " + game_number_words(lineup),
      .headline = headline_words(position, lineup),
      .message = ending_words(position),
      .detail = count == 0 ? start_words(game.rules()) : turn_words(record, count),
      .moves = rounds(game, count),
  };
  const model::Score score = position.is_over() ? record.score() : lineup.earlier;
  for (const Seat seat : model::seats) {
    const Supply supply = position.supply(lineup.player_in(seat));
    scene.players[index(lineup.colour_of(seat))] = {
        .name = lineup.name(seat),
        .score = std::to_string(score.wins[index(seat)]),
        .supply = supply_words(supply),
        .short_supply = short_supply(supply),
        .to_move = !position.is_over() && position.to_move() == lineup.player_in(seat),
    };
  }
  return scene;
}

Scene scene_of(const play::Table& table) {
  const play::Match& match = table.match();
  const model::Lineup& lineup = match.lineup();
  Scene scene = scene_of(match.record(), table.is_paused() ? 0 : match.game().length());
  scene.headline = status_words(table);
  for (const Seat seat : model::seats) {
    PlayerCard& card = scene.players[index(lineup.colour_of(seat))];
    if (lineup.terms.clock) card.clock = clock_face(match.time_left(seat));
    card.is_short_of_time = table.is_short_of_time(seat) && card.to_move;
    if (table.is_paused()) card = {.name = card.name, .score = card.score, .clock = card.clock};
  }
  const auto add = [&scene](const std::string& words) {
    if (!words.empty()) scene.message += "\n" + words;
  };
  add(match_words(match.record()));
  if (const auto& aftermath = table.aftermath()) {
    add(aftermath_words(*aftermath, lineup));
    if (aftermath->invites_review) add("Press v to see why.");
  }
  return scene;
}

MoveTable table_of(Position position, int before, std::span<const Move> moves,
                   const model::Lineup& lineup) {
  MoveTable table;
  for (const Move move : moves) {
    table.entries.push_back({++before, lineup.colour_of(position.to_move()), to_string(move)});
    position = position.after(move);
  }
  return table;
}

}  // namespace connect4::ui
