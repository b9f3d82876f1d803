// Every claim made here is confirmed by search in tests/ui/lessons_test.cpp.
#include "model/training/training.hpp"

namespace connect4::model {
namespace {

Chapter diagonals() {
  return {
      .title = "Diagonals",
      .description = "They run both ways, and are the easiest lines to miss.",
      .exercises = {{"diagonals-1", "1223433474", Goal::Win, 1,
                     "Finish the diagonal that rises to the right.",
                     "A diagonal's slots are often high up: count the discs under them."},
                    {"diagonals-2", "7665455414", Goal::Win, 1, "Now one that falls to the right.",
                     "Look along both diagonals, every move."},
                    {"diagonals-3", "766545544", Goal::Survive, 1,
                     "They have three on a diagonal. Block it.",
                     "Any other column would have lost at once."}},
      .example = Example{"233454", "45155",
                         "Your discs climb from column 2, each a row higher than the last. Four "
                         "make a diagonal. A free slot that would make four is called a threat."}};
}

Chapter poisoned_slots() {
  return {.title = "Do not build their slot",
          .description = "A disc of yours can be the step that they need.",
          .exercises = {{"slots-1", "22337474", Goal::Survive, 1,
                         "They have three in row 2. Play without letting them finish.",
                         "A disc in column 1 or 5 would have lifted theirs into row 2."},
                        {"slots-2", "223374745", Goal::Win, 1,
                         "This time they have built the slot that you need. Win.",
                         "Before you drop, look at the slot above yours."}},
          .example = Example{
              "66551414", "77",
              "They need column 7 row 2, but cannot reach it. Then your disc lands under it."}};
}

Chapter double_threats() {
  return {.title = "The double threat",
          .description = "They can block one line a turn. Offer two.",
          .exercises = {{"double-1", "4455", Goal::Win, 2,
                         "Make three with both ends open, and win in 2.",
                         "They could block only one end."},
                        {"double-2", "445", Goal::Survive, 2, "They plan the same. Stop it now.",
                         "Close one end while it is still only two."},
                        {"double-3", "3553554231322", Goal::Win, 2,
                         "Two threats can stand one on the other. Win in 2.",
                         "Blocking the lower threat builds the slot for the upper."}},
          .example = Example{
              "3344", "526",
              "Your third disc leaves both ends open. They block one, and you take the other."}};
}

Chapter centre() {
  return {
      .title = "Why the centre matters",
      .description = "More lines run through the middle than anywhere else.",
      .exercises = {{"centre-1", "", Goal::Keep, 0, "Only one first move wins by force. Which?",
                     "Its middle slots are in 13 lines each. A corner is in 3."},
                    {"centre-2", "44", Goal::Keep, 0, "They took the centre too. Keep your win.",
                     "Again only the centre wins. Every other move loses."},
                    {"centre-3", "1", Goal::Keep, 0,
                     "They began at the edge. Now you can win by force.",
                     "Columns 2, 3, 4 and 6 all win. The edge cost them the game."}},
      .example = Example{
          "", "4142434",
          "Every line across or diagonal needs column 4. You hold it, so their three is useless."}};
}

Chapter odd_and_even() {
  return {.title = "Odd and even rows",
          .description = "When the board fills up, the row of a threat decides.",
          .exercises = {{"rows-1", "35543766533555661633617771111722", Goal::Win, 4,
                         "You went first, and column 4 row 3 wins for you. Wait for it.",
                         "They ran out of other moves. Going first, aim for odd rows."},
                        {"rows-2", "3532275644634456553747746665117", Goal::Win, 5,
                         "You went second, and column 2 row 4 wins for you. Wait for it.",
                         "They ran out of safe moves. Going second, aim for even rows."}},
          .example = Example{
              "53345122355333227255271117777166", "1666644",
              "Rows count from the bottom: 1, 3 and 5 are odd, and 2, 4 and 6 are even. You need "
              "column 4 row 3, an odd one. You play elsewhere until they must drop under it."}};
}

Chapter forcing_moves() {
  return {
      .title = "A run of threats",
      .description = "While they must block, you choose where they play.",
      .exercises = {{"forcing-1", "62625355", Goal::Win, 3,
                     "Make them block, then make two threats. Win in 3.",
                     "Their block was forced, so they had no time to defend."},
                    {"forcing-2", "34443244", Goal::Win, 3, "Again: every move a threat. Win in 3.",
                     "Before a quiet move, count out your forcing ones."}},
      .example = Example{"26263533", "41451",
                         "Your first move forces a block. Your second makes two threats at once."}};
}

Chapter lower_threat() {
  return {.title = "The lower threat",
          .description = "A column fills from below, so its lowest threat comes first.",
          .exercises = {{"lower-1", "451363375535", Goal::Keep, 0,
                         "Column 4 row 3 wins for you. Play a move that keeps the win.",
                         "Only column 4 loses: under your own threat, you let them block it."},
                        {"lower-2", "56243554344645546225112122166", Goal::Win, 3,
                         "They threaten column 3 row 5, but you have the slot below it. Win in 3.",
                         "Their threat was useless: the game ended beneath it."}},
          .example = Example{
              "32645334544243342663776766722", "27755",
              "You both have a threat in column 5. Yours is the lower, so it comes first."}};
}

Exercise opening_step(const std::string& moves, const std::string& task, const std::string& moral) {
  return {"opening-" + moves, moves, Goal::Keep, 0, task + " Keep your win.", moral};
}

Exercise reply_step(const std::string& moves, const std::string& task, const std::string& moral) {
  return {"reply-" + moves, moves, Goal::Keep, 0, "You are second. " + task, moral};
}

Chapter opening() {
  return {
      .title = "The opening",
      .description = "How to keep the first player's win, and how to answer as the second.",
      .exercises =
          {opening_step("44", "They play on top of you.", "Only column 4 wins."),
           opening_step("43", "They play beside you.", "Columns 6 and 7 win: go to the far side."),
           opening_step("45", "Now on your other side.",
                        "Columns 1 and 2 win: the far side again."),
           opening_step("42", "They leave a gap.", "Columns 2 and 6 win: on top, or opposite."),
           opening_step("46", "The same on the right.", "Columns 2 and 6 win again."),
           opening_step("41", "They play at the edge.", "Columns 3 to 7 win, and 4 is quickest."),
           opening_step("47", "The other edge.", "Columns 1 to 5 win, and 4 is quickest."),
           opening_step("4444", "They follow you up the centre.",
                        "Only column 4 wins: stay there."),
           opening_step("444444", "The centre is full.", "Columns 3 and 5 win: stay beside it."),
           {"reply-4", "4", Goal::Survive, 19,
            "You are second, and they take the centre. Hold out longest.",
            "Play on top. They can still win, but only by finding the one right move."},
           reply_step("3", "They begin beside the centre. Hold the draw.",
                      "Columns 3 to 6 draw: stay near the middle."),
           reply_step("2", "They begin in column 2. One move wins.",
                      "Only column 3 wins: beside them, toward the centre."),
           reply_step("441", "They have left the centre. Now you can win.",
                      "Columns 2, 3, 4 and 6 win. One slip of theirs was enough."),
           reply_step("44445", "They step aside, and plan three in a row. Win.",
                      "Columns 3 and 6 win: close one end at once.")},
      .example = Example{"", "44444",
                         "Going first, take the centre and stay there. Going second, follow, and "
                         "wait for a slip."}};
}

Chapter following() {
  return {.title = "Going second: follow them",
          .description = "Answer in the same column, and the even rows are yours.",
          .exercises = {{"follow-1", "254441433336244675733766555561761", Goal::Win, 4,
                         "You need column 2 row 4. Follow them, and win in 4.",
                         "Each odd slot that they filled gave you the even one above it."},
                        {"follow-2", "51253454244266345553323341111", Goal::Win, 5,
                         "You need column 7 row 2. Their threats are in even rows too. Win in 5.",
                         "While you follow, their threats in even rows are harmless."}},
          .example = Example{"545344553534332245114366772266662", "2111177",
                             "You drop on top of each disc of theirs. So you get the even rows, "
                             "2, 4 and 6, and you need column 7 row 4."}};
}

Chapter when_following_fails() {
  return {.title = "When following fails",
          .description = "Following gives them the odd rows. Look at what those would make.",
          .exercises = {{"unfollow-1", "334", Goal::Survive, 2,
                         "Following would leave them all of row 1. Defend.",
                         "Row 1 is odd too. Break a line there before you follow."},
                        {"unfollow-2", "34643444332123222346611125567", Goal::Keep, 0,
                         "They need column 5 row 5, which is odd. Hold the draw.",
                         "You took row 3 yourself. Now they must fill row 4, and you block."}},
          .example = Example{"4453674535527466662247452757763", "33322111",
                             "You follow, but they make a threat at column 1 row 3. That row is "
                             "odd, so following hands it to them."}};
}

Chapter holding_a_draw() {
  return {.title = "Holding a draw",
          .description = "When you cannot win, count who will have to drop under each threat.",
          .exercises = {{"draw-1", "34344344555547775733666773516211211", Goal::Keep, 0,
                         "They need column 6 row 6, which is even. Hold the draw.",
                         "Keep following, and the even slot is yours."},
                        {"draw-2", "4343443367343247655776171116621", Goal::Keep, 0,
                         "You need column 5 row 4, and they need column 2 row 4. Hold the draw.",
                         "You gave up your own threat, since every other move loses."}},
          .example = Example{"424336243433464311661655515611777", "755222277",
                             "They need column 2 row 4. You follow them, so that even slot is "
                             "yours, and the board fills."}};
}

/// A lesson that is named after its variant, and played by its rules.
Chapter variant_lesson(std::string_view variant, const std::string& description,
                       std::vector<Exercise> exercises, Example example) {
  const Rules rules(variant);
  for (Exercise& exercise : exercises) exercise.rules = rules;
  return {.title = std::string(rules.variant().title),
          .description = description,
          .exercises = std::move(exercises),
          .example = std::move(example)};
}

Chapter pop_out() {
  return variant_lesson(
      "popout", "Pop one of your bottom discs, and its column sinks.",
      {{"popout-1", "5443355226", Goal::Win, 1, "No drop wins, but a pop does. Find it.",
        "Your top disc sank into the line."},
       {"popout-2", "43356452", Goal::Survive, 1,
        "One of your pops would lose. Play anything else.",
        "Popping column 4 would have sunk their disc into a line."}},
      Example{
          "322447375557", "p5",
          "You pop your disc from column 5. The column sinks, and your top disc makes a line."});
}

Chapter pop_ten() {
  return variant_lesson(
      "pop10", "The board starts full. Pop discs out of your lines to keep them.",
      {{"pop10-1", "637142536152477361425367415221763545674123p6p5p6p6p7p4p4p4", Goal::Win, 2,
        "You have kept eight. Pop discs that are in a line of yours, and win in 2.",
        "A disc that you keep earns another move. Ten win."}},
      Example{"251746352736411527463521473667125343214765p2p3p2p2p1p4p4p4", "p4p4",
              "You pop a disc that is in a line of yours, so you keep it and pop again. Ten win."});
}

Chapter five_in_a_row() {
  return variant_lesson(
      "five", "The side columns start full, and their discs count in lines.",
      {{"five-1", "22554545", Goal::Win, 1, "Make five, with a disc of the side column.",
        "Beside a side disc of your own, four more are enough."},
       {"five-2", "42322322425", Goal::Survive, 1, "Their diagonal starts in column 1. Block it.",
        "The side discs count for them too."}},
      Example{"223344", "5", "The disc in the side column is yours, so four beside it make five."});
}

Chapter power_up() {
  return variant_lesson(
      "powerup", "Four special discs, each played once.",
      {{"powerup-1", "43251453", Goal::Win, 1, "The anvil clears a column. Use it to win in 1.",
        "It landed on the bottom row, in the gap of your line."},
       {"powerup-2", "1212", Goal::Win, 2, "The double gives you a second drop. Use it to win.",
        "While they hold the double, two in a line is already a threat."}},
      Example{"45637435", "a5", "Your anvil clears column 5, and lands in the gap of your line."});
}

}  // namespace

Course lessons() {
  return {"Lessons",
          {diagonals(), poisoned_slots(), double_threats(), centre(), odd_and_even(),
           forcing_moves(), lower_threat(), opening(), pop_out(), pop_ten(), five_in_a_row(),
           power_up(), following(), when_following_fails(), holding_a_draw()}};
}

bool is_in_a_lesson(std::string_view moves) {
  static const std::set<std::string> boards = [] {
    std::set<std::string> keys;
    for (const Chapter& chapter : lessons().chapters) {
      if (chapter.exercises[0].rules != Rules()) continue;
      keys.insert(board_key(chapter.example->moves));
      for (const Exercise& exercise : chapter.exercises) keys.insert(board_key(exercise.moves));
    }
    return keys;
  }();
  return boards.contains(board_key(moves));
}

std::optional<std::size_t> lesson_for(const Variant& variant) {
  const std::vector<Chapter> chapters = lessons().chapters;
  for (std::size_t at = 0; at < chapters.size(); ++at) {
    if (chapters[at].title == variant.title) return at;
  }
  return std::nullopt;
}

Course practice_on(Idea idea) {
  const auto course = [](const Chapter& lesson, const Chapter& drill) {
    return Course{"Practice", {lesson, drill}};
  };
  switch (idea) {
    default: break;
    case Idea::Win:
    case Idea::Block: return course(diagonals(), puzzles_on(Idea::Win));
    // Stacked threats win by making the other player build the slot.
    case Idea::BuiltSlot: return course(poisoned_slots(), puzzles_on(Idea::StackedThreats));
    case Idea::TwoThreats:
    case Idea::StackedThreats: return course(double_threats(), puzzles_on(idea));
    case Idea::ForcingMoves: return course(forcing_moves(), puzzles_on(idea));
    case Idea::OutOfMoves: return course(odd_and_even(), puzzles_on(idea));
    case Idea::Undercut: return course(lower_threat(), puzzles_on(idea));
    case Idea::WastedThreat: return course(lower_threat(), puzzles_on(Idea::OutOfMoves));
    case Idea::Centre: {
      // Its first step is one of the lesson's own.
      Chapter drill = opening();
      drill.exercises.erase(drill.exercises.begin());
      return course(centre(), drill);
    }
  }
  return {};
}

}  // namespace connect4::model
