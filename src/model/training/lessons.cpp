// Every claim made here is confirmed with the solver in tests/ui/lessons_test.cpp.
#include "model/training/courses.hpp"

namespace connect4::model {
namespace {

Chapter diagonals() {
  return {
      "Diagonals",
      "They run both ways, and are the easiest lines to miss.",
      {{"diagonals-1", "1223433474", Goal::Win, 1, "Finish the diagonal that rises to the right.",
        "A diagonal's slots are often high up: count the discs under them."},
       {"diagonals-2", "7665455414", Goal::Win, 1, "Now one that falls to the right.",
        "Look along both diagonals, every move."},
       {"diagonals-3", "766545544", Goal::Survive, 1, "They have three on a diagonal. Block it.",
        "Any other column would have lost at once."}}};
}

Chapter poisoned_slots() {
  return {"Do not build their slot",
          "A disc of yours can be the step that they need.",
          {{"slots-1", "22337474", Goal::Survive, 1,
            "They have three in row 2. Play without letting them finish.",
            "A disc in column 1 or 5 would have lifted theirs into row 2."},
           {"slots-2", "223374745", Goal::Win, 1,
            "This time they have built the slot that you need. Win.",
            "Before you drop, look at the slot above yours."}}};
}

Chapter double_threats() {
  return {"The double threat",
          "They can block one line a turn. Offer two.",
          {{"double-1", "4455", Goal::Win, 2, "Make three with both ends open, and win in 2.",
            "They could block only one end."},
           {"double-2", "445", Goal::Survive, 2, "They plan the same. Stop it now.",
            "Close one end while it is still only two."},
           {"double-3", "3553554231322", Goal::Win, 2,
            "Two threats can stand one on the other. Win in 2.",
            "Blocking the lower threat builds the slot for the upper."}}};
}

Chapter centre() {
  return {"Why the centre matters",
          "More lines run through the middle than anywhere else.",
          {{"centre-1", "", Goal::Keep, 0, "Only one first move wins by force. Which?",
            "Its middle slots are in 13 lines each. A corner is in 3."},
           {"centre-2", "44", Goal::Keep, 0, "They took the centre too. Keep your win.",
            "Again only the centre wins. Every other move loses."},
           {"centre-3", "1", Goal::Keep, 0, "They began at the edge. Now you can win by force.",
            "Columns 2, 3, 4 and 6 all win. The edge cost them the game."}}};
}

Chapter odd_and_even() {
  return {"Odd and even rows",
          "When the board fills up, the row of a threat decides.",
          {{"rows-1", "35543766533555661633617771111722", Goal::Win, 4,
            "You went first, and column 4 row 3 wins for you. Wait for it.",
            "They ran out of other moves. Going first, aim for odd rows."},
           {"rows-2", "3532275644634456553747746665117", Goal::Win, 5,
            "You went second, and column 2 row 4 wins for you. Wait for it.",
            "They ran out of safe moves. Going second, aim for even rows."}}};
}

}  // namespace

Course lessons() {
  return {"Lessons", {diagonals(), poisoned_slots(), double_threats(), centre(), odd_and_even()}};
}

}  // namespace connect4::model
