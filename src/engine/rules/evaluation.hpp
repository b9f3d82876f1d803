// The parts from which each rule set builds its judgement of a position. Every score is for the
// player to move, and is that player's assets less the opponent's.
#pragma once

#include "engine/rules/geometry.hpp"
#include "engine/rules/referee.hpp"

namespace connect4 {

/// The score of a position that looks won, though no search has proved it.
inline constexpr int winning_edge = 5000;

/// Both players' discs, and their threats: the free cells that would complete a line.
template <class Word>
struct Sides {
  Word own;
  Word theirs;
  Word own_threats;
  Word their_threats;

  constexpr Word occupied() const { return own | theirs; }
};

template <class Word>
constexpr Sides<Word> sides_of(const Lines<Word>& lines, const State& state) {
  const auto own = static_cast<Word>(own_discs(state));
  const auto theirs = static_cast<Word>(their_discs(state));
  const Word free = ~(own | theirs);
  return {own, theirs, lines.completing_cells(own) & free, lines.completing_cells(theirs) & free};
}

template <class Word>
constexpr bool several(Word cells) {
  return (cells & (cells - 1)) != 0;
}

template <class Word>
constexpr bool can_drop_to_win(const Lines<Word>& lines, const Sides<Word>& sides) {
  return (sides.own_threats & lines.landing_cells(sides.occupied())) != 0;
}

/// The landing cells where a drop does not let the opponent win with the next drop.
template <class Word>
constexpr Word safe_cells(Word landing, Word their_threats) {
  const Word forced = landing & their_threats;
  if (several(forced)) return 0;
  return (forced != 0 ? forced : landing) & ~(their_threats >> 1);
}

/// The cells that would complete a line, and that a pop of the player's own would fill from above.
template <class Word>
constexpr Word sinking_threats(const Lines<Word>& lines, Word discs, Word completing) {
  return completing & ~discs & (discs >> 1) & lines.and_above(discs & lines.bottom());
}

/// Open lines, and discs near the centre, where most lines pass.
template <class Word>
constexpr int shape_score(const Lines<Word>& lines, const Sides<Word>& sides) {
  const auto lead_in = [&](Word area) {
    return count(sides.own & area) - count(sides.theirs & area);
  };
  const int open =
      lines.open_lines(sides.own, sides.theirs) - lines.open_lines(sides.theirs, sides.own);
  return 10 * open + 14 * lead_in(lines.centre(0)) + 8 * lead_in(lines.centre(1));
}

/// Threats wherever they are. One right above another wins once the column is filled up to them.
template <class Word>
constexpr int threat_score(const Sides<Word>& sides) {
  const auto worth = [](Word threats) {
    return threats == 0 ? 0 : 20 * count(threats) + ((threats & (threats >> 1)) != 0 ? 80 : 0);
  };
  return worth(sides.own_threats) - worth(sides.their_threats);
}

/// Odd and even threats. When the rest of the board has filled up, someone must play under a
/// threat, and its row decides who: on 7x6, odd rows fall to the first player and even rows to
/// the second.
template <class Word>
constexpr int parity_score(const Lines<Word>& lines, const Sides<Word>& sides) {
  if ((sides.own_threats | sides.their_threats) == 0) return 0;
  const Geometry& geometry = lines.geometry();
  const int free_cells = geometry.cells() - count(sides.occupied());
  const bool odd_is_own = (free_cells + geometry.height()) % 2 == 0;
  const Word own_rows = odd_is_own ? lines.odd_rows() : ~lines.odd_rows();
  // A threat counts only if no good threat of the opponent's comes first in its column.
  const Word own = sides.own_threats & own_rows;
  const Word theirs = sides.their_threats & ~own_rows;
  const bool own_stands = (own & ~lines.and_above(theirs)) != 0;
  const bool theirs_stands = (theirs & ~lines.and_above(own)) != 0;
  // Where both stand, the player who would fill the last cell runs out of moves first.
  if (own_stands && theirs_stands) return free_cells % 2 == 0 ? 90 : -90;
  return own_stands ? 120 : theirs_stands ? -120 : 0;
}

/// The whole judgement, where discs are only ever dropped.
template <class Word>
constexpr int drop_only_score(const Lines<Word>& lines, const Sides<Word>& sides) {
  return shape_score(lines, sides) + threat_score(sides) + parity_score(lines, sides);
}

}  // namespace connect4
