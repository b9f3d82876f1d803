// The coach's marks on a board.
#include "ui/activities/scenes.hpp"

#include <algorithm>
#include <array>

#include "text/words.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {
namespace {

ColumnLabel label_of(const Prospect& prospect) {
  const auto which = static_cast<std::size_t>(prospect.standing);
  if (!prospect.exact) {
    static constexpr std::array words = {"bad?", "even?", "good?"};
    const std::string lean = lean_words(prospect);
    return {words[which], lean, lean.size() < 3 ? lean + "?" : lean, Tone::Faint};
  }
  if (prospect.standing == Standing::Draw) return {"", "draw", "D", Tone::Neutral};
  const std::string moves = std::to_string(prospect.moves);
  if (prospect.standing == Standing::Win) return {"win", moves, "W" + moves, Tone::Good};
  return {"loss", moves, "L" + moves, Tone::Bad};
}

}  // namespace

void mark_threats(BoardView& view, const Position& position, const model::Lineup& lineup) {
  for (const Seat seat : model::seats) {
    for (const Cell cell : threats(position, lineup.player_in(seat))) {
      view.at(cell).wins_for[index(lineup.colour_of(seat))] = true;
      if (is_one_above_next(position, cell)) view.at({cell.column, cell.row - 1}).gives_away = true;
    }
  }
}

void mark_reason(BoardView& view, const Reason& reason, const model::Lineup& lineup) {
  const Seat owner = lineup.colour_of(reason.owner);
  const std::size_t last = reason.cells.size() - 1;
  for (std::size_t at = 0; at < reason.cells.size(); ++at) {
    char& pointer = view.at(reason.cells[at]).pointer;
    pointer = mark_of(reason.idea == Idea::Undercut && at == last ? other(owner) : owner);
    if (reason.idea == Idea::Centre || reason.idea == Idea::Room || reason.idea == Idea::Guard)
      pointer = '+';
    if (reason.idea == Idea::ForcingMoves && at < last)
      pointer = static_cast<char>('0' + (at + 1) % 10);
  }
}

void show_analysis(Scene& scene, const Position& position, const model::Lineup& lineup,
                   const Analysis& analysis, Move chosen) {
  mark_threats(scene.board, position, lineup);
  for (int column = 0; column < position.rules().width(); ++column) {
    const Move move{chosen.kind, column};
    const auto known = std::ranges::find(analysis, move, &Assessment::move);
    const std::string waiting = position.is_legal(move) ? "..." : "";
    scene.board.labels.push_back(known != analysis.end()
                                     ? label_of(known->prospect)
                                     : ColumnLabel{"", waiting, waiting, Tone::Faint});
  }
  std::vector<std::string> sentences;
  for (const Assessment& known : analysis) {
    const bool is_pop_here = known.move == pop(chosen.column);
    if (known.move == chosen || is_pop_here) sentences.push_back(analysis_words(known));
  }
  scene.detail = text::join(sentences, " ");
}

}  // namespace connect4::ui
