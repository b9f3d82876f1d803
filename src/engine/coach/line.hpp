// The solver's best line.
#pragma once

#include "connect4/coach.hpp"

namespace connect4::coach {

using Line = std::vector<Move>;

/// best_line(), for a position whose score is known.
std::optional<Line> line_scoring(int score, Solver& solver, Position position,
                                 const SolveLimits& limits);

}  // namespace connect4::coach
