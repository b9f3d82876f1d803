#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "store/game_store.hpp"
#include "store/values.hpp"

namespace connect4::cli {

int run_games(const Arguments& arguments) {
  arguments.expect_operands(0, 0);
  store::Warnings warnings;
  store::GameStore store(os::Folders::from_environment().state, warnings);
  for (const model::Summary& game : store.list()) {
    const Rules& rules = game.rules;
    const auto name = [&game](Player player) {
      return game.lineup.name(game.lineup.seat_of(player));
    };
    print(text::join(
              {game.id, std::string(rules.variant().name), store::size_text(rules.size()),
               status_text(game.outcome, game.to_move), game.moves, std::to_string(rules.connect()),
               name(Player::First), name(Player::Second), store::timestamp_text(game.saved)},
              "\t") +
          "\n");
  }
  for (const std::string& warning : warnings.all()) complain(warning);
  return exit_success;
}

}  // namespace connect4::cli
