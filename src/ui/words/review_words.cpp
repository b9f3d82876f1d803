// Reviews and studies in words.
#include <algorithm>

#include "connect4/notation.hpp"
#include "text/text.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

using model::ends_soon;

std::string uncapitalised(const std::string& words) {
  return text::lower(words.substr(0, 1)) + words.substr(1);
}

/// One move of a review.
class MoveTeller {
 public:
  MoveTeller(const play::Reviewer& reviewer, int number)
      : reviewer_(reviewer),
        reviewed_(reviewer.move(number)),
        chances_(reviewer.appraisal()->chances(number - 1)),
        better_(reviewer.appraisal()->better(number - 1)),
        comment_(reviewer.comment(number)),
        position_(reviewer.record().game.position_after(number - 1)),
        names_(names_of(reviewer.record().lineup)),
        played_(prospect_of(reviewed_.move, reviewed_.analysis)) {}

  /// Of a move that threw something away.
  std::string fault() const {
    const Prospect best = reviewed_.analysis.front().prospect;
    const bool has_reason = comment_ != nullptr && comment_->against.idea != Idea::None;
    std::string missed;
    if (ends_soon(best, Standing::Win)) {
      missed = text::capitalised(names_.who(reviewed_.player)) + " had a win " +
               (best.moves == 1 ? "at once." : "in " + std::to_string(best.moves) + ".");
    }
    std::string why;
    if (has_reason && (missed.empty() || ends_soon(played_, Standing::Loss))) {
      why = named_reason_words(position_, comment_->against, names_);
    } else if (missed.empty()) {
      why = ends_soon(played_, Standing::Loss)
                ? verdict(reviewed_.move)
                : about(reviewed_.move, "loses nothing at once, but gives ground");
    }
    // Against a far stronger bot, "from 1% to 0%" would explain nothing.
    if (chances_.thrown_away() < 3) return sentences({missed, why});
    return sentences({missed, why,
                      text::capitalised(names_.whose(reviewed_.player)) + " chances fell from " +
                          std::to_string(chances_.best) + "% to " +
                          std::to_string(chances_.played) + "%."});
  }

  /// The better move, with its reason.
  std::string better() const { return "Better: " + uncapitalised(instead(better_)); }

  /// Of a move that needs no better one.
  std::string merit() const {
    const std::string chance = "Chances: " + std::to_string(chances_.played) + "%.";
    if (position_.after(reviewed_.move).is_over()) return verdict(reviewed_.move);
    if (ends_soon(played_, Standing::Loss))
      return verdict(reviewed_.move) + " The game was as good as lost already.";
    const bool is_told = comment_ != nullptr && comment_->better.line.front() == reviewed_.move;
    const Reason reason = is_told ? comment_->better : plain_reason(position_, reviewed_.move);
    if (reason.idea != Idea::None)
      return named_reason_words(position_, reason, names_) + " " + chance;
    return (ends_soon(played_, Standing::Win)
                ? verdict(reviewed_.move)
                : about(reviewed_.move, aim_words(position_, reason, names_))) +
           " " + chance;
  }

  /// Of the move that the player has found in its place.
  std::string found(Move move) const {
    const Assessment found{move, prospect_of(move, reviewed_.analysis)};
    const int chance = reviewer_.appraisal()->ratings().chance_of(position_, found);
    return instead(move) + " Chances: " + std::to_string(chance) + "%.";
  }

 private:
  static std::string about(Move move, const std::string& words) {
    return text::sentence(choice_words(move) + " " + words);
  }
  static std::string win_words(const Prospect& win) {
    return " It wins in " + std::to_string(win.moves) + ".";
  }
  std::string verdict(Move move) const {
    return assessment_words({move, prospect_of(move, reviewed_.analysis)});
  }

  /// How a move meets the very danger that has just been told; empty if it does not.
  std::string defence(const Reason& reason, const Reason& against) const {
    if (against.idea == Idea::None) return {};
    if (reason.idea == Idea::KeepsOut) return "keeps out from under that slot";
    if (reason.idea == Idea::Block && against.idea == Idea::Block) return "blocks it";
    if (reason.idea != Idea::Guard) return {};
    if (against.line.size() > 1 && against.line[1] == reason.line[0])
      return "takes the slot that " + names_.who(against.owner) + " would need";
    return std::ranges::count(against.cells, reason.cells[0]) > 0 ? "fills one of those slots first"
                                                                  : "";
  }

  /// Why a move is better than the one that was played.
  std::string instead(Move move) const {
    const Reason against = comment_ != nullptr ? comment_->against : Reason{};
    const Reason reason = comment_ != nullptr && move == better_
                              ? comment_->better
                              : plain_reason(position_, move, against);
    const Prospect prospect = prospect_of(move, reviewed_.analysis);
    const bool wins = prospect.exact && prospect.standing == Standing::Win && prospect.moves <= 6;
    const std::string how = defence(reason, against);
    if (!how.empty()) return about(move, how) + (wins ? win_words(prospect) : "");
    if (reason.idea != Idea::None) {
      // A reason with a line of its own already tells the win.
      const bool tells_win = reason.line.size() > 1 || reason.idea == Idea::Win;
      return named_reason_words(position_, reason, names_) +
             (wins && !tells_win ? win_words(prospect) : "");
    }
    if (wins) return verdict(move);
    return about(move, against.idea != Idea::None ? "avoids that" : "keeps more chances");
  }

  const play::Reviewer& reviewer_;
  const ReviewedMove& reviewed_;
  Chances chances_;
  Move better_;
  const model::Comment* comment_;
  Position position_;
  PlayerNames names_;
  Prospect played_;
};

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

std::string moment_words(const play::Reviewer& reviewer, int number) {
  const std::string move = "Move " + std::to_string(number);
  if (reviewer.moments().turning == number) return move + " was the turning point.";
  if (reviewer.moments().let_go == number) return move + " let a chance go.";
  if (reviewer.moments().best != number) return {};
  const model::Lineup& lineup = reviewer.record().lineup;
  const model::Seat seat = reviewer.mover(number);
  return move + " was " + (is_you(lineup, seat) ? "your" : lineup.name(seat) + "'s") +
         " best moment.";
}

std::string comment_words(const play::Reviewer& reviewer, int number, bool with_better) {
  const MoveTeller teller(reviewer, number);
  const bool is_turning = reviewer.moments().turning == number;
  const bool has_better = reviewer.appraisal()->cost(number - 1) > 0;
  const bool is_error = model::is_error(reviewer.grade(number));
  if (is_turning && !has_better && !is_error)
    return "There was nothing better, but here the chances fell. " + teller.merit();
  if (!is_turning && !is_error) return teller.merit();
  return sentences({teller.fault(), with_better ? teller.better() : ""});
}

std::string better_words(const play::Reviewer& reviewer, int number) {
  return MoveTeller(reviewer, number).better();
}

std::string exact_words(const play::Reviewer& reviewer, int number, bool with_better) {
  return "With perfect play: " + reviewed_words(reviewer.move(number), with_better);
}

std::string search_words(const play::Reviewer& reviewer) {
  const play::Drill& drill = reviewer.search()->drill();
  if (!drill.is_solved())
    return comment_words(reviewer, reviewer.shown(), false) + " Find a better move.";
  const Move move = drill.game().moves().back();
  return MoveTeller(reviewer, reviewer.shown()).found(move);
}

std::string spoken_verdict(const play::Reviewer& reviewer, int number) {
  static constexpr std::array verdicts = {"the best", "a good move", "a mistake", "a blunder"};
  const ReviewedMove& reviewed = reviewer.move(number);
  const model::Lineup& lineup = reviewer.record().lineup;
  const model::Seat seat = reviewer.mover(number);
  std::string comment = comment_words(reviewer, number, true);
  // The move has just been named.
  const std::string named = text::capitalised(choice_words(reviewed.move)) + " ";
  if (comment.starts_with(named)) comment.replace(0, named.size(), "It ");
  return "Move " + std::to_string(number) + ", " +
         (is_you(lineup, seat) ? "you" : lineup.name(seat)) + ", " + choice_words(reviewed.move) +
         ": " + verdicts[static_cast<std::size_t>(reviewer.grade(number))] + ". " + comment;
}

std::string accuracy_words(const play::Reviewer& reviewer, Player player) {
  const Review& review = *reviewer.review();
  return accuracy_words(review, reviewer.shows_exact() ? accuracy(review, player)
                                                       : reviewer.appraisal()->accuracy(player));
}

std::string line_words(const model::Study& study) {
  const std::string of = " of " + std::to_string(study.lines().size());
  if (study.line() == 0) return study.lines().size() == 1 ? "Main line" : "Main line, 1" + of;
  return "Line " + std::to_string(study.line() + 1) + of + ", from move " +
         std::to_string(study.fork_of(study.line()) + 1);
}

std::string fork_words(const model::Study& study) {
  const std::vector<Move> moves = study.moves_after(study.game().length());
  return moves.size() < 2 ? "" : "Lines part here: " + spaced_moves(moves, " or ") + ".";
}

std::string study_words(const model::Study& study) {
  const std::string moves = text::shorten(to_string(study.lines()[0]), 24);
  return (study.given() > 0 ? "A set-up of " + text::counted(study.given(), "disc")
          : moves.empty()   ? "The start"
                            : moves) +
         ", " + text::counted(std::ssize(study.lines()), "line") + ", " +
         rules_words(study.game().rules());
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
