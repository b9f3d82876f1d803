// Positions drawn as text, for rules that a game would take many moves to reach.
#pragma once

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "connect4/notation.hpp"
#include "engine/rules/referee.hpp"

namespace connect4::testing {

/// The occupied rows, top first: X for the first player, O for the second, and dots.
using Diagram = std::vector<std::string>;

/// The start of a turn for the first player. `held` means what the rule set makes it mean.
inline Position drawn(const Rules& rules, const Diagram& rows,
                      std::array<std::uint8_t, 2> held = {}) {
  const Referee referee(rules);
  State state{.held = held};
  int y = static_cast<int>(rows.size());
  for (const std::string& row : rows) {
    --y;
    for (int x = 0; x < rules.width(); ++x) {
      if (row.at(x) != '.') state.discs[row[x] == 'X' ? 0 : 1] |= referee.geometry().bit({x, y});
    }
  }
  return referee.position(state);
}

inline Diagram diagram_of(const Position& position) {
  Diagram rows;
  for (int y = position.rules().height() - 1; y >= 0; --y) {
    std::string row;
    for (int x = 0; x < position.rules().width(); ++x) {
      const auto disc = position.at({x, y});
      row += !disc ? '.' : disc == Player::First ? 'X' : 'O';
    }
    if (row.find_first_not_of('.') != std::string::npos) rows.push_back(row);
  }
  return rows;
}

inline std::string legal(const Position& position) {
  return to_string(position.legal_moves());
}

/// The words with which a move is refused; empty if it is legal.
inline std::string refusal(const Position& position, Move move) {
  const auto objection = position.objection(move);
  return objection ? objection->what() : "";
}

/// The figures are for depths 1, 2, 3...
inline void check_perft(const Game& game, std::initializer_list<std::uint64_t> figures) {
  int depth = 0;
  for (const std::uint64_t expected : figures) CHECK(perft(game, ++depth) == expected);
}

}  // namespace connect4::testing
