#include "support/line_driver.hpp"

#include "support/wait.hpp"

namespace connect4::testing {

LineDriver::LineDriver(const Home& home)
    : profile(home.folders(), 1),
      game(
          profile, [this](std::string_view words) { said_ += words; }, [] {}, {}) {}

std::string LineDriver::type(std::string_view line) {
  game.handle(line, now_);
  wait_until(
      [this] {
        game.update(now_);
        return game.is_done() || !game.is_busy();
      },
      [this] { return "a prompt after:\n" + said_; });
  return std::exchange(said_, {});
}

std::string LineDriver::advance(Duration time) {
  game.update(now_ += time);
  return std::exchange(said_, {});
}

}  // namespace connect4::testing
