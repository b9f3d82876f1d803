// Beat Perfect in words.

#include "connect4/chances.hpp"
#include "text/text.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

std::string routine_words(model::Routine routine) {
  static constexpr std::array steps = {
      "play any column", "play on top of Perfect's last disc, or failing that in row 2, 4 or 6",
      "play in row 2, 4 or 6, and for choice on top of Perfect's last disc. With no such row free, "
      "play on top of that disc"};
  return std::string("win or block if you can. If not, ") +
         steps[static_cast<std::size_t>(routine)] +
         (routine == model::Routine::Wait ? "" : ", or else anywhere") +
         ". Never drop just under a threat of either side.";
}

/// What to look for, with no column.
std::string plan_idea_words(const model::Plan& plan, const Game& game) {
  if (plan.win_in == 1) return "You can win now.";
  if (plan.win_in > 1) {
    const std::string idea = plan.reason.idea == Idea::OutOfMoves ? "leaving Perfect no safe move"
                                                                  : idea_words(plan.reason.idea);
    // "The lower threat" means nothing until both have been pointed at.
    const bool is_plain = !idea.empty() && plan.reason.idea != Idea::Undercut;
    return "You can win in " + std::to_string(plan.win_in) + (is_plain ? ", by " + idea : "") + ".";
  }
  if (plan.reason.idea == Idea::Block) return "Look at what Perfect threatens.";
  if (model::makes_odd_threat(plan.reason))
    return "Make a threat in row 3 or 5. As the board fills, those rows fall to the first player.";
  if (plan.reason.idea == Idea::Threat) return "Make three in a line, with the fourth slot free.";
  if (plan.reason.idea == Idea::Centre) return "Fight for the centre.";
  if (game.length() > 0 && game.moves().back() == plan.move())
    return "Play on top of the disc that Perfect has just dropped.";
  if (plan.reason.idea == Idea::Guard) return "Take a slot where Perfect could make a threat.";
  return "Nothing is urgent. Find a quiet move that gives nothing away.";
}

/// What Perfect's reply does, where no short tactic refutes the move.
std::string answer_words(const model::Slip& slip, const Position& after, const PlayerNames& names) {
  const Move reply = slip.reason.line[1];
  if (slip.takes_needed_slot)
    return "Its reply is " + choice_words(reply) + ", the slot that you needed.";
  return "Its reply is " + choice_words(reply) + ", which " +
         aim_words(after, plain_reason(after, reply), names) + ".";
}

/// How the best line ends, if that can be pointed at.
std::string fate_words(const model::Slip& slip, const Position& after) {
  if (slip.reason.idea == Idea::OutOfMoves || slip.reason.idea == Idea::Undercut) {
    return " In the best line you run out of safe moves, and must drop under " +
           cell_words(slip.reason.cells[0]) + ".";
  }
  const std::vector<Cell> own = threats(after, Player::First);
  if (slip.loses || own.empty()) return {};
  return " Your threat at " + cell_words(own.front()) + " is then not enough.";
}

}  // namespace

std::string plan_words(const model::Plan& plan, const model::Record& record, bool tells_column) {
  const std::string rule = plan.routine ? routine_words(*plan.routine) : "";
  if (!tells_column) {
    if (plan.is_routine_now) return "A rule wins from here: " + rule + " Ask again for the column.";
    return plan_idea_words(plan, record.game) +
           (plan.routine ? " After that, a simple rule wins." : "") + " Ask again for the column.";
  }
  const std::string column = text::capitalised(choice_words(plan.move()));
  if (plan.is_routine_now) return column + " follows the rule: " + rule;
  return column + " " + aim_words(record.game.position(), plan.reason, names_of(record.lineup)) +
         "." + (plan.routine ? " Then a rule wins: " + rule : "");
}

std::string slip_words(const model::Slip& slip, const model::Record& record) {
  const Position position = record.game.position();
  const Move move = slip.reason.line.front();
  const PlayerNames names = names_of(record.lineup);
  std::string words = text::capitalised(choice_words(move)) + " gives up the win";
  if (is_usable(slip.reason, highest_rating)) {
    words += ". " + reason_words(position, move, slip.reason, names);
  } else {
    const Position after = position.after(move);
    words += std::string(": Perfect can now ") + (slip.loses ? "win. " : "draw. ") +
             answer_words(slip, after, names) + fate_words(slip, after);
  }
  if (slip.missed_win_in > 0)
    words += " You have a win in " + std::to_string(slip.missed_win_in) + ".";
  return words + " Try again.";
}

std::string aid_words(const play::Sparring& sparring) {
  return text::counted(sparring.slips(), "slip") + " and " +
         text::counted(sparring.hints(), "hint");
}

std::string stage_wins_words(const model::Road& road, int stage) {
  const int wins = road.wins_at(stage);
  if (wins >= model::wins_for_a_stage) return "done";
  return std::to_string(wins) + " of " + std::to_string(model::wins_for_a_stage) + " wins";
}

std::string waiting_words(const model::Road& road) {
  const auto due = std::ssize(road.due());
  return text::counted(due, "position") + (due == 1 ? " waits" : " wait");
}

}  // namespace connect4::ui
