// However a board is drawn, it is read as itself, refused or warned of: never as another board.
#include <doctest/doctest.h>

#include <cstdlib>

#include "connect4/notation.hpp"
#include "engine/rules/artist.hpp"

using namespace connect4;
using testing::Artist;
using testing::Drawing;

TEST_CASE("a drawing is read as its position, or is refused or warned of") {
  const char* asked = std::getenv("DRAWINGS");
  const int drawings = asked != nullptr ? std::atoi(asked) : 1500;
  Artist artist(27);
  for (int round = 0; round < drawings; ++round) {
    const Position position = artist.position();
    Drawing drawing = artist.draw(position);
    const bool is_damaged = round % 3 == 0;
    if (is_damaged) artist.damage(drawing);
    const std::string text = drawing.text();
    INFO(text);
    try {
      const Reading reading = read_game(text);
      // Every unusual size is warned of, which excuses no other fault.
      const bool is_warned_of = reading.doubt != Doubt::None && reading.doubt != Doubt::OwnSize;
      CHECK((is_warned_of || reading.game.position() == position));
    } catch (const BadGame& error) {
      const std::string why = error.what();
      CHECK_MESSAGE((is_damaged || why.find(" could be ") < why.size()), why);
    }
  }
}
