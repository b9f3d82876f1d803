#pragma once

#include "model/training/habits.hpp"
#include "play/table.hpp"
#include "store/record.hpp"
#include "ui/view/scene.hpp"

namespace connect4::ui {

/// The picture of a game after `count` of its moves. Each screen adds its own touches.
Scene scene_of(const model::Record& record, int count);
/// The same for the game on a table, with its clocks and what its end means.
Scene scene_of(const play::Table& table);
/// Adds how the game was lost, and the key that practises that.
void show_loss(EndCard& card, model::Habit habit);

/// The key that follows a finished game.
Prompt next_game_prompt(const play::Table& table);
/// At most one step to learn from the game, and the next game. Enter takes the first.
std::vector<Prompt> keys_after_game(const play::Table& table);
/// Moves played from a position, which `before` moves have led to.
MoveTable table_of(Position position, int before, std::span<const Move> moves,
                   const model::Lineup& lineup);

}  // namespace connect4::ui
