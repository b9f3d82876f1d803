// The picture of a game, and the coach's marks on it.
#pragma once

#include "connect4/coach.hpp"
#include "model/training/habits.hpp"
#include "play/table.hpp"
#include "store/record.hpp"
#include "ui/view/scene.hpp"

namespace connect4::ui {

/// The picture of a game as it stands. Each activity adds its own touches.
Scene scene_of(const model::Record& record);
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

/// Marks the slots that would win for each side, and those that give one away.
void mark_threats(BoardView& view, const Position& position, const model::Lineup& lineup);

/// Points at those of the reason's cells that are free.
void mark_reason(BoardView& view, const Reason& reason, const model::Lineup& lineup);

/// Adds to a scene what is known so far: a label over each column for moves of the chosen kind,
/// both players' threats, the slots that give one away, and the chosen column in words.
void show_analysis(Scene& scene, const Position& position, const model::Lineup& lineup,
                   const Analysis& analysis, Move chosen);

}  // namespace connect4::ui
