// Whole screens, compared as text with the files beside this one. After a deliberate change, run
// the tests with UPDATE_SCREENS=1 and read the diff.
#include <doctest/doctest.h>

#include <cstdlib>

#include "support/driver.hpp"
#include "support/games.hpp"

using namespace connect4;
using namespace testing;

namespace {

void compare(const std::string& name, const std::string& shown) {
  const std::string path = "tests/screens/" + name + ".txt";
  if (std::getenv("UPDATE_SCREENS") != nullptr) os::write_file(path, shown);
  INFO(path);
  CHECK("\n" + shown == "\n" + contents_of(path));
}

}  // namespace

TEST_CASE("the game at each size") {
  const Home home;
  Driver driver(home);
  driver.play_bot(Level::Hard, "444335542153");
  compare("game-80x24-colour", driver.canvas().to_text());
  compare("game-80x24-monochrome", driver.canvas({.depth = ui::Depth::None}).to_text());
  for (const Size window : {Size{80, 24}, Size{30, 12}, Size{40, 15}, Size{160, 50}, Size{20, 5}}) {
    driver.resize(window);
    compare("game-" + store::size_text(window), driver.screen());
  }
}

TEST_CASE("the menu, help and history") {
  const Home home;
  Driver driver(home);
  compare("menu", driver.screen());
  driver.type("?");
  compare("help", driver.screen());
  driver.play_hotseat("44");
  driver.play_bot(Level::Easy, "121212");
  driver.type("1");
  driver.settle();
  compare("won", driver.screen());
  driver.type("\x1b");
  driver.send(ui::Mouse{ui::Mouse::Kind::Click, driver.find("History")});
  compare("history", driver.screen());
}

TEST_CASE("a tournament") {
  const Home home;
  Driver driver(home);
  driver.choose({"Tournament"});
  driver.type("Ann\rBob\rCy\rGrandma\rDad\r");
  compare("tournament-names", driver.screen());
  driver.type("\r");
  for (int game = 1; game <= 10; ++game) {
    driver.type(game % 3 == 0 ? "nxxn" : "n4xxn");
    if (game == 6) compare("tournament-table", driver.screen());
  }
  compare("tournament-end", driver.screen());
}

TEST_CASE("the variants") {
  const Home home;
  Driver driver(home);
  driver.play_hotseat("456", Rules("five"));
  compare("five", driver.screen());
  driver.play_hotseat(std::string(pop_ten_setup) + "p1", Rules("pop10"));
  compare("pop10", driver.screen());
  driver.play_hotseat("4a43", Rules("powerup"));
  driver.type("\t");
  compare("powerup", driver.screen());
  driver.resize({30, 12});
  compare("powerup-30x12", driver.screen());
}
