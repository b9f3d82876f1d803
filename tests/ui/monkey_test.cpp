// Any key at any moment, in any window, leaves a consistent game. This earns its keep under the
// sanitizers, ThreadSanitizer included, since the bot is often thinking.
#include <doctest/doctest.h>

#include "engine/rules/random.hpp"
#include "support/driver.hpp"
#include "text/width.hpp"

using namespace connect4;
using namespace testing;

namespace {

ui::Event random_event(Random& random, Size window) {
  namespace key = ui::key;
  static const std::u32string keys =
      std::u32string(U"12345678901234567\r\r\r hjklpuurnfycivas=?\t\x1b漢\u0301") + key::left +
      key::right + key::up + key::down + key::home + key::end + key::page_down + key::backspace;
  if (random.below(40) == 0) return ui::Paste{"44\x1b漢q"};
  if (random.below(8) != 0) return random.pick(keys);
  return ui::Mouse{static_cast<ui::Mouse::Kind>(random.below(5)),
                   {random.below(window.width + 2) - 1, random.below(window.height + 2) - 1}};
}

void check_picture(const Driver& driver, Size window, Random& random) {
  const ui::Look look{static_cast<ui::Depth>(random.below(5)),
                      static_cast<ui::Shapes>(random.below(3))};
  const std::string picture = driver.canvas(look).to_text();
  for (const std::string_view row : text::split(picture, '\n')) {
    REQUIRE(text::width(row) <= window.width);
    REQUIRE(text::printable(row) == row);
  }
}

void run_monkey(const Variant& variant, Random& random) {
  const Home home;
  Size window{80, 24};
  Driver driver(home, window);
  driver.play_bot(random.pick(levels), {}, Rules(variant.name));
  for (int step = 0; step < 400; ++step) {
    driver.send(random_event(random, window));
    if (random.below(3) == 0) driver.advance(Duration(random.below(400)));
    if (random.below(10) == 0)
      driver.resize(window = {1 + random.below(110), 1 + random.below(36)});
    if (random.below(4) == 0) check_picture(driver, window, random);
  }
  driver.profile.games.list();
  CHECK(driver.profile.warnings.all().empty());
}

}  // namespace

TEST_CASE("threads: random keys, clicks and resizes break nothing") {
  Random random(2026);
  for (const Variant* variant : variants()) {
    for (int round = 0; round < 2; ++round) run_monkey(*variant, random);
  }
}
