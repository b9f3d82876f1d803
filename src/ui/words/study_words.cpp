#include "ui/words/study_words.hpp"

#include "connect4/notation.hpp"
#include "text/width.hpp"
#include "text/words.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/reason_words.hpp"

namespace connect4::ui {
namespace {

/// A row a line, top first. The marks are of a free slot, and of each player's disc.
std::string grid(const Position& position, const std::array<const char*, 3>& marks,
                 const char* left, const char* right) {
  std::string text;
  for (int y = position.rules().height(); y-- > 0;) {
    text += left;
    for (int x = 0; x < position.rules().width(); ++x) {
      const std::optional<Player> disc = position.at({x, y});
      text += marks[!disc ? 0 : disc == Player::First ? 1 : 2];
    }
    text += right;
  }
  return text;
}

std::string picture(const Game& game, ShareForm form) {
  const Position position = game.position();
  std::string text = form == ShareForm::Emoji
                         ? grid(position, {"⚪", "🔴", "🟡"}, "", "\n")
                         : grid(position, {" .", " X", " O"}, "|", " |\n") + " ";
  for (int x = 1; form == ShareForm::Diagram && x <= game.rules().width(); ++x) {
    text += " " + std::to_string(x % 10);
  }
  if (text.ends_with('\n')) text.pop_back();
  // With pops or special discs, the board alone does not say how the game stands.
  const bool needs_moves = !is_solvable(game.rules()) && game.length() > 0;
  return needs_moves ? text + "\nMoves: " + to_string(game) : text;
}

}  // namespace

std::string line_words(const model::Study& study) {
  const std::string of = " of " + std::to_string(study.lines().size());
  if (study.line() == 0) return study.lines().size() == 1 ? "Main line" : "Main line, 1" + of;
  return "Line " + std::to_string(study.line() + 1) + of + ", from move " +
         std::to_string(study.fork_of(study.line()) + 1);
}

std::string fork_words(const model::Study& study) {
  std::vector<std::string> moves;
  for (const Move move : study.moves_after(study.game().length())) moves.push_back(to_string(move));
  return moves.size() < 2 ? "" : "Lines part here: " + text::join(moves, " or ") + ".";
}

std::string study_words(const model::Study& study) {
  const std::string moves = text::shorten(to_string(study.lines()[0]), 24);
  return (study.given() > 0 ? "A set-up of " + text::counted(study.given(), "disc")
          : moves.empty()   ? "The start"
                            : moves) +
         ", " + text::counted(std::ssize(study.lines()), "line") + ", " +
         rules_words(study.game().rules());
}

std::string promise_words(const play::Demonstration& shown) {
  Position end = shown.start();
  for (const Move move : shown.reason()->line) end = end.after(move);
  return end.is_over() ? "Best play to the end" : "Likely play (an estimate)";
}

std::string point_words(const play::Demonstration& shown) {
  if (!shown.tells_reason()) return {};
  return named_reason_words(shown.start(), *shown.reason(),
                            names_of(shown.cursor().whole().lineup));
}

std::string shared_text(const Game& game, ShareForm form) {
  const bool is_usual = game.rules() == Rules();
  if (form == ShareForm::Link) {
    if (!is_usual) throw Error("gamesolver has only " + rules_words(Rules()) + "; share the moves");
    return "https://connect4.gamesolver.org/?pos=" + to_string(game);
  }
  const std::string body = form == ShareForm::Moves ? to_string(game) : picture(game, form);
  return is_usual ? body
                  : rules_words(game.rules()) + (form == ShareForm::Moves ? ": " : ":\n") + body;
}

}  // namespace connect4::ui
