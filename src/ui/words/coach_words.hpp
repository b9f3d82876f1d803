// The coach in plain words. An estimate always reads like one.
#pragma once

#include <array>
#include <string>

#include "connect4/coach.hpp"
#include "model/record.hpp"
#include "model/study.hpp"
#include "model/training/training.hpp"
#include "play/training.hpp"

namespace connect4::ui {

/// "column 4", "popping column 4", "the anvil in column 4".
std::string choice_words(Move move);
/// "Column 4 wins in 5.", "Column 4 looks good (an estimate)."
std::string assessment_words(const Assessment& assessment);
/// "55%": the chances of an average player who makes a move that is not proved.
std::string estimate_words(const Position& position, const Assessment& assessment);
/// The assessment, and for an estimate its chances, which tell it from the others.
std::string analysis_words(const Position& position, const Assessment& assessment);
/// "best", "good", "mistake", "blunder".
std::string verdict_word(Verdict verdict);
/// What the move led to, and if `with_better` is set and there was a better one, what that did.
std::string reviewed_words(const ReviewedMove& reviewed, bool with_better = true);
/// "87%"; "~87%" if any of it rests on estimates.
std::string accuracy_words(const Review& review, std::optional<int> percent);

// The coach's reasons, as a person would give them.

/// What the first and the second player are called. "You" is spoken to.
struct PlayerNames {
  std::string first;
  std::string second;

  std::string who(Player player) const {
    const std::string& name = player == Player::First ? first : second;
    return name == "You" ? "you" : name;
  }
  std::string whose(Player player) const {
    return who(player) == "you" ? "your" : who(player) + "'s";
  }
};

inline PlayerNames names_of(const model::Lineup& lineup) {
  return {lineup.name(lineup.seat_of(Player::First)), lineup.name(lineup.seat_of(Player::Second))};
}

/// The reason for this move of the position, to follow a sentence about the move: "It builds
/// Yellow's winning slot at column 5 row 2.", or of another move, "Column 3 would make two...".
std::string reason_words(const Position& position, Move move, const Reason& reason,
                         const PlayerNames& names);
/// The same on its own: "Column 3 makes two threats at once...". The idea must not be None.
std::string named_reason_words(const Position& position, const Reason& reason,
                               const PlayerNames& names);
/// What the first move of the line does, with or without an idea: "starts a line from...".
std::string aim_words(const Position& position, const Reason& reason, const PlayerNames& names);
/// "two threats at once"; empty for Idea::None.
std::string idea_words(Idea idea);

// Exercises and hints in words, for both faces.

/// What there is to do now, or the moral once it is done.
std::string task_words(const play::Drill& drill);
/// The nudge, or else the hint and its reason.
std::string advice_words(const play::Advice& advice, const Position& position,
                         const model::Lineup& lineup);
/// "Column 4 loses in 2. Try again.", and then why.
std::string wrong_move_words(const play::Training::Wrong& wrong, const play::Drill& drill);
inline constexpr const char* drill_prompt = "Type a move, hint, skip or stop: ";

// Beat Perfect in words, for both faces. The record is the game before the move.

/// The idea, or else the column and its reason. Either has the rule that wins, if it is time.
std::string plan_words(const model::Plan& plan, const model::Record& record, bool tells_column);
/// "Column 3 gives up the win.", and then why.
std::string slip_words(const model::Slip& slip, const model::Record& record);
/// "2 slips and 1 hint".
std::string aid_words(const play::Sparring& sparring);
/// "1 of 3", "done".
std::string stage_wins_words(const model::Road& road, int stage);
/// "2 positions wait".
std::string waiting_words(const model::Road& road);

// A review in words, for both faces. Moves are given by their number, from 1.

/// "Move 7 was the turning point."; empty for a move that the review does not pick out.
std::string moment_words(const play::Reviewer& reviewer, int number);
/// What the move did and why it matters, and if asked, what the better move would have done.
std::string comment_words(const play::Reviewer& reviewer, int number, bool with_better);
/// The better move, with its reason.
std::string better_words(const play::Reviewer& reviewer, int number);
/// "With perfect play: Column 7 loses in 1."
std::string exact_words(const play::Reviewer& reviewer, int number, bool with_better);
/// What was wrong with the move, and that there is a better one; or what the one found does.
std::string search_words(const play::Reviewer& reviewer);
/// "Move 5, you, column 3: a blunder.", and then the whole comment.
std::string spoken_verdict(const play::Reviewer& reviewer, int number);
/// "87%"; "~87%" if any of it rests on estimates.
std::string accuracy_words(const play::Reviewer& reviewer, Player player);

// What to work on, in words, for both faces.

/// "rarer", "steady" or "commoner"; empty if it is too early to say.
std::string trend_word(model::Trend trend);
/// A heading, a line for each habit, and advice on the commonest.
std::vector<std::string> habit_lines(const model::Habits& habits);
/// "You lost by missing a block."
std::string loss_words(model::Habit habit);
/// "practise blocking".
std::string practice_words(model::Habit habit);
/// "To practise blocking, type train missed-block."
std::string train_words(model::Habit habit);
/// Why this step, and which it is: "You lost 4 recent games by missing a block. Next: ...".
std::string next_step_words(const model::Habits& habits, const model::Solved& solved);

// Studies in words, for both faces, and the forms in which a game is shared.

/// "Main line", "Line 2 of 3, from move 5".
std::string line_words(const model::Study& study);
/// "Lines part here: 3 or 5."; empty unless they part here.
std::string fork_words(const model::Study& study);
/// "4453, 3 lines, Pop Out 7x6".
std::string study_words(const model::Study& study);

enum class ShareForm : std::uint8_t { Moves, Diagram, Emoji, Link };
inline constexpr std::array share_form_names = {"moves", "diagram", "emoji", "link"};

/// The game as far as it has been played, with its rules unless they are the usual ones. Each form
/// reads back. Throws Error for a link under other rules, which the site does not have.
std::string shared_text(const Game& game, ShareForm form);

}  // namespace connect4::ui
