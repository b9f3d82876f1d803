// The chance of a move is a logistic function of what it leads to and of how the board then looks.
// Each rung of the ratings has weights of its own, which src/tools/chances.cpp fits.
#pragma once

#include <array>

#include "connect4/chances.hpp"

namespace connect4::coach {

inline constexpr std::size_t feature_count = 14;
/// One number for each feature: its value, or its weight.
using Features = std::array<double, feature_count>;

inline constexpr int chance_spacing = 400;
inline constexpr int chance_rungs =
    (highest_rating.value - lowest_rating.value) / chance_spacing + 1;
using ChanceWeights = std::array<Features, chance_rungs>;

/// For the player who makes the move, which must not end the game.
Features features_of(const Position& position, const Assessment& assessment);
/// Between the two nearest rungs.
Features weights_at(const ChanceWeights& all, Rating rating);
/// The weight, or 0 if its sign would make a nearer win, or one more threat, count against a
/// player.
double plausible_weight(std::size_t feature, double weight);
/// From 0 to 1.
double expected_score(const Features& features, const Features& weights);
/// The same for a mover and an opponent who may differ in strength.
double expected_score(const Position& position, const Assessment& assessment,
                      const ChanceWeights& all, Rating mover, Rating other);

}  // namespace connect4::coach
