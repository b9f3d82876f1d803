#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "ui/words/coach_words.hpp"

namespace connect4::cli {

int run_review(const Arguments& arguments) {
  arguments.expect_operands(arguments.has("file") ? 0 : 1, 1);
  const Game game = read_one_game(arguments, arguments.operand(), arguments.rules());
  // Standard output holds a line a move and nothing else; the rest is for a person watching.
  const auto tell = [watched = isatty(STDERR_FILENO) != 0](const std::string& words) {
    if (watched) os::write_all(STDERR_FILENO, words);
  };
  const Review review = *Coach().review(game, {}, [&](int done) {
    tell("\rReviewing: " + std::to_string(done) + " of " + std::to_string(game.length()));
  });
  tell("\r" + std::string(30, ' ') + "\r");
  print(ui::review_lines(review));
  tell("Accuracy: first " + ui::accuracy_words(review, Player::First) + ", second " +
       ui::accuracy_words(review, Player::Second) + ".\n");
  return exit_success;
}

}  // namespace connect4::cli
