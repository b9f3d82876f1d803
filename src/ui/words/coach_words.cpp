#include "ui/words/coach_words.hpp"

#include <algorithm>
#include <array>

#include "connect4/notation.hpp"
#include "text/words.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {
namespace {

std::string prospect_words(const Prospect& prospect) {
  if (!prospect.exact) {
    static constexpr std::array looks = {"looks bad", "looks even", "looks good"};
    return looks[static_cast<std::size_t>(prospect.standing)] + std::string(" (an estimate)");
  }
  if (prospect.standing == Standing::Draw) return "draws";
  return (prospect.standing == Standing::Win ? "wins in " : "loses in ") +
         std::to_string(prospect.moves);
}

std::string merit_words(const Prospect& prospect) {
  if (!prospect.exact) return "looks best (an estimate)";
  if (prospect.standing == Standing::Draw) return "holds the draw";
  return (prospect.standing == Standing::Loss ? "lasts longest: it " : "") +
         prospect_words(prospect);
}

}  // namespace

std::string choice_words(Move move) {
  if (move.kind == MoveKind::TakeDraw) return "taking the draw";
  const std::string column = "column " + std::to_string(move.column + 1);
  if (move.kind == MoveKind::Pop) return "popping " + column;
  return move.kind == MoveKind::Drop ? column : "the " + disc_name(move.kind) + " in " + column;
}

std::string assessment_words(const Assessment& assessment) {
  return text::sentence(choice_words(assessment.move) + " " + prospect_words(assessment.prospect));
}

std::string lean_words(const Prospect& prospect) {
  return (prospect.lean > 0 ? "+" : "") + std::to_string(prospect.lean);
}

std::string analysis_words(const Assessment& assessment) {
  const Prospect& prospect = assessment.prospect;
  return assessment_words(assessment) +
         (prospect.exact ? "" : " It rates " + lean_words(prospect) + ".");
}

std::string hint_words(const Hint& hint) {
  const auto words = [&hint](const std::string& why) {
    return text::sentence(choice_words(hint.best.move) + " " + why);
  };
  const std::string merit = merit_words(hint.best.prospect);
  switch (hint.reason) {
    case Hint::Reason::WinsNow: return words("wins now");
    case Hint::Reason::Blocks: return words("blocks their line, and " + merit);
    case Hint::Reason::TwoThreats: return words("makes two threats at once, and " + merit);
    case Hint::Reason::StaysOut:
      return words("stays out from under their winning slot, and " + merit);
    case Hint::Reason::Prospect: break;
  }
  return words(merit);
}

std::string verdict_word(Verdict verdict) {
  static constexpr std::array words = {"best", "good", "mistake", "blunder"};
  return words[static_cast<std::size_t>(verdict)];
}

std::string reviewed_words(const ReviewedMove& reviewed, bool with_better) {
  std::string words =
      assessment_words({reviewed.move, prospect_of(reviewed.move, reviewed.analysis)});
  const Assessment& best = reviewed.analysis.front();
  if (!with_better || reviewed.verdict == Verdict::Best) return words;
  if (best.prospect.exact) return words + " " + assessment_words(best);
  return words + " " + text::sentence(choice_words(best.move) + " looks better");
}

std::string accuracy_words(const Review& review, std::optional<int> percent) {
  if (!percent) return "-";
  const bool exact = std::ranges::all_of(review, [](const ReviewedMove& move) {
    return std::ranges::all_of(move.analysis, &Prospect::exact, &Assessment::prospect);
  });
  return (exact ? "" : "~") + std::to_string(*percent) + "%";
}

}  // namespace connect4::ui
