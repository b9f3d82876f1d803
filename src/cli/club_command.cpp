#include "cli/club_admin.hpp"
#include "cli/commands.hpp"

namespace connect4::cli {

int run_club(const Arguments& arguments) {
  club::Database::require();
  arguments.expect_operands(1, 3);
  return run_club_task(arguments);
}

}  // namespace connect4::cli
