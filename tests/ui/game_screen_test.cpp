#include <doctest/doctest.h>

#include "connect4/notation.hpp"
#include "store/values.hpp"
#include "support/driver.hpp"
#include "support/games.hpp"
#include "support/wait.hpp"
#include "ui/activities/activity.hpp"
#include "ui/pages/pages.hpp"

using namespace connect4;
using namespace testing;
using namespace std::chrono_literals;
namespace key = ui::key;
using ui::Mouse;

namespace {

struct Table : Home, Driver {
  Table() : Driver(static_cast<const Home&>(*this)) {}
};

/// How many cells have this colour behind them.
int cells_on(ui::Ink ground, const ui::Canvas& canvas) {
  int count = 0;
  for (int y = 0; y < canvas.size().height; ++y) {
    for (int x = 0; x < canvas.size().width; ++x)
      count += canvas.at({x, y}).style.ground == ground ? 1 : 0;
  }
  return count;
}

}  // namespace

TEST_CASE_FIXTURE(Table, "the selection starts in the centre and every key of the table drops") {
  play_hotseat();
  CHECK(canvas().cursor == ui::Point{find(">4<").x + 1, find(">4<").y});
  for (const ui::Key pressed :
       {key::enter, key::left, U' ', U'h', key::down, U'L', key::right, U'j'})
    send(pressed);
  type("7l\r");
  CHECK(moves() == "432477");
}

TEST_CASE_FIXTURE(Table, "an AZERTY number row chooses columns without Shift") {
  play_hotseat({}, Rules("classic", Size{10, 6}));
  type("&\"(èçé'-_à");
  CHECK(moves() == "1357924680");
}

TEST_CASE_FIXTURE(Table, "other keyboard layouts do what the same keys do in English") {
  play_hotseat();
  type("ěšč５г");
  CHECK(moves() == "234");
  type("ｒ");
  CHECK(moves() == "2345");
  type("Й");
  CHECK(app.is_done());
}

TEST_CASE_FIXTURE(Table, "a full column is refused in words and costs no turn") {
  play_hotseat();
  type("1111111");
  CHECK(shows("Column 1 is full."));
  CHECK(shows("Player 1 to move."));
  type("9");
  CHECK(shows("There is no column 9"));
  CHECK(moves() == "111111");
}

TEST_CASE_FIXTURE(Table, "the last move and the winning line are plain without colour") {
  play_hotseat("11224455");
  CHECK(occurrences(screen(), "[o]") == 1);
  type("3");
  settle();
  CHECK(occurrences(screen(), "*x*") == 5);
  CHECK(shows("Player 1 wins!"));
  type("6");
  CHECK(moves() == "112244553");
}

TEST_CASE_FIXTURE(Table, "a rematch keeps the colours, swaps the start and carries the score") {
  play_hotseat();
  type("1212121n");
  CHECK(shows("Player 2 to move."));
  CHECK(shows("game 2"));
  type("1212121");
  settle();
  CHECK(occurrences(screen(), "*o*") == 4);
  CHECK(shows("Player 1             1"));
  CHECK(shows("Player 2             1"));
  type("u");
  CHECK(shows("Player 2             0"));
  type("rn");
  type(drawn_game);
  CHECK(shows("It's a draw."));
}

TEST_CASE_FIXTURE(Table, "a falling disc never delays a key, and nothing ticks once it lands") {
  play_hotseat();
  CHECK_FALSE(app.deadline());
  type("1");
  const int top = find("# x #").y;
  advance(120ms);
  CHECK_FALSE(shows("[x]"));
  REQUIRE(app.deadline());
  type("2");
  CHECK(moves() == "12");
  CHECK(shows("Player 1 to move."));
  advance(300ms);
  CHECK(find("[o]").y > top);
  CHECK_FALSE(app.deadline());
}

TEST_CASE_FIXTURE(Table, "against the bot your disc shows at once, and a double Enter plays once") {
  profile.settings.animation = false;
  play_bot(Level::Easy);
  type("\r");
  CHECK(shows("[x]"));
  CHECK(shows("Easy bot is thinking"));
  advance(150ms);
  type("\r1");
  await("Your move.");
  CHECK(moves().size() == 2);
  CHECK(shows(">4<"));
}

TEST_CASE_FIXTURE(Table, "undo and redo go between your own turns, also while the bot thinks") {
  play_bot(Level::Expert);
  type("1u");
  advance(5s);
  CHECK(shows("Your move."));
  CHECK(moves().empty());
  play_bot(Level::Easy);
  type("4");
  await("Your move.");
  const std::string both = moves();
  type("u");
  CHECK(moves().empty());
  type("r");
  CHECK(moves() == both);
  type("r");
  CHECK(shows("nothing to redo"));
}

TEST_CASE_FIXTURE(Table, "when the bot started, its first move cannot be undone") {
  profile.settings.choices().opponent_starts = true;
  play_bot(Level::Easy);
  type("u");
  await("Your move.");
  type("u");
  CHECK(shows("nothing to undo"));
  CHECK(moves().size() == 1);
}

TEST_CASE_FIXTURE(Table, "help, the menu and quit all work while the bot thinks") {
  play_bot(Level::Medium);
  type("4?");
  CHECK(shows("Help: Classic 7x6"));
  type("\x1b\x1b");
  CHECK(shows("Continue"));
  type("\r");
  await("Your move.");
  type("4q");
  CHECK(app.is_done());
  CHECK(contains(app.farewell(), "Moves: " + moves() + "\nSaved."));
}

TEST_CASE_FIXTURE(Table,
                  "the disc follows the pointer, a click drops it, and the footer has buttons") {
  for (const Size window : {Size{80, 24}, Size{40, 15}, Size{160, 50}}) {
    resize(window);
    play_hotseat();
    const ui::Point number = find("= 6 =");
    const ui::Point over{number.x + 2, number.y - 2};
    send(Mouse{Mouse::Kind::Move, over});
    CHECK(shows(">6<"));
    send(Mouse{Mouse::Kind::Click, {window.width - 1, 0}});
    send(Mouse{Mouse::Kind::Click, over});
    CHECK(moves() == "6");
    send(Mouse{Mouse::Kind::Click, find("undo")});
    CHECK(moves().empty());
  }
}

TEST_CASE_FIXTURE(Table, "pasted text neither moves nor quits") {
  play_hotseat();
  send(ui::Paste{"q4n"});
  CHECK_FALSE(app.is_done());
  CHECK(saved_games().empty());
}

TEST_CASE_FIXTURE(Table, "a window that is too small says so, and the game carries on") {
  play_hotseat();
  resize({30, 11});
  CHECK(shows("too small"));
  CHECK(shows("30x12"));
  type("4");
  resize({30, 12});
  settle();
  CHECK(shows("[x]"));
}

TEST_CASE_FIXTURE(Table, "y puts the game on the clipboard and on the screen") {
  play_hotseat("4453");
  type("y");
  CHECK(app.take_requests().clipboard == "4453");
  CHECK(shows("4453 was offered"));
  CHECK_FALSE(shows("Copied"));
}

TEST_CASE_FIXTURE(Table, "perfect says so when its move is not exact") {
  play_bot(Level::Perfect, {}, Rules("powerup"));
  type("4");
  await("Your move.");
  CHECK(shows("Not exact"));
}

TEST_CASE_FIXTURE(Table, "the winning discs light up in turn, and then all is still") {
  play_hotseat("445566");
  type("3");
  advance_to("*x*", 10ms);
  auto glowing = cells_on(ui::Ink::Bronze, canvas());
  for (std::size_t lit = 1; lit <= 4; ++lit) {
    CHECK(occurrences(screen(), "#*x*#") == lit);
    const auto before = std::exchange(glowing, cells_on(ui::Ink::Glow, canvas()));
    CHECK(glowing > before);
    REQUIRE(app.deadline());
    advance(160ms);
  }
  CHECK_FALSE(app.deadline());
  CHECK_FALSE(shows("| o |"));
  for (const Size window : {Size{30, 12}, Size{40, 15}, Size{60, 18}, Size{160, 50}}) {
    resize(window);
    // Among discs of one row the others shrink, and a larger one has the board lit behind it.
    CHECK((window.height < 24 ? occurrences(canvas().to_text(), "•") == 3
                              : cells_on(ui::Ink::Glow, canvas()) > 0));
    CHECK(shows("Player 1 wins!"));
    CHECK(shows("Four in a line."));
  }
}

TEST_CASE_FIXTURE(Table, "a win is cheered in gold, a loss is not, and the keys are said once") {
  play_hotseat("121212");
  type("1");
  await("wins!");
  const auto band = [this](const char* words) { return canvas().at(find(words)).style.ground; };
  CHECK(band("wins!") == ui::Ink::DiscTwo);
  CHECK(occurrences(screen(), "rematch") == 1);
  play_bot(Level::Hard, "141424");
  type("7");
  await("Hard bot wins");
  CHECK(band("bot wins") == ui::Ink::Board);
}

TEST_CASE_FIXTURE(Table, "a hint is not given in a rated game before the player has been told") {
  play_bot(Level::Easy);
  for (const char* key : {"i", "a", "w"}) {
    type(key);
    CHECK(shows("With help, this game"));
    CHECK(app.table()->match().is_rated());
    send(ui::key::left);
  }
  type("ii");
  await("Nothing is urgent");
  CHECK_FALSE(app.table()->match().is_rated());
}

TEST_CASE_FIXTURE(Table, "resigning before any move counts for nothing in hot-seat") {
  play_hotseat();
  type("xx");
  CHECK(app.table()->match().is_aborted());
  CHECK(app.table()->match().record().score().games() == 0);
  CHECK(profile.games.count() == 0);
}

TEST_CASE_FIXTURE(Table, "a handicap is shown beside the player who has it") {
  profile.settings.names = {"Mum", "Ivy"};
  profile.settings.handicaps.set("Ivy", {.threats = true, .head_start = model::HeadStart::Starts});
  play_hotseat();
  CHECK(find("head start, sees threats").y == find("Ivy").y + 1);
}

TEST_CASE_FIXTURE(Table, "a full end card leaves room for the last moves") {
  profile.settings.names = {"Ann", "Bob"};
  set_terms({store::read_clock("2+3"), 3});
  play_hotseat();
  type("1212121");
  await("All time");
  CHECK(shows("Ann leads 1-0."));
  CHECK(shows("7. x 1"));
}

TEST_CASE_FIXTURE(Table, "marks are drawn on the discs, and spelt out only in ASCII") {
  play_hotseat("4455");
  type("i");
  await("Ask again");
  type("i");
  await("two threats");
  for (const Size window : {Size{80, 24}, Size{40, 15}}) {
    resize(window);
    const std::string picture = canvas({.depth = ui::Depth::None}).to_text();
    CHECK(occurrences(picture, "●") == 1);
    CHECK(occurrences(picture, window.width == 80 ? "· x ·" : "·x·") == 2);
    CHECK(picture.find_first_of("[]") == std::string::npos);
    CHECK(shows("[o]"));
    CHECK(occurrences(screen(), "<x>") == 2);
  }
}

TEST_CASE_FIXTURE(Table, "discs of one row do not run together") {
  play_hotseat("414147");
  resize({40, 15});
  CHECK(cells_on(ui::Ink::DiscOne, canvas()) == 0);
  CHECK(cells_on(ui::Ink::DiscTwo, canvas()) == 1);
}

TEST_CASE_FIXTURE(Table, "a key in the middle of a celebration is obeyed at once") {
  play_hotseat("445566");
  type("3");
  advance_to("*x*", 10ms);
  type("n");
  CHECK(shows("Player 2 to move."));
  CHECK_FALSE(shows("*x*"));
  CHECK_FALSE(app.deadline());
}

TEST_CASE_FIXTURE(Table,
                  "the end card tells of the match and the next key, in a small window too") {
  set_terms({.best_of = 3});
  play_hotseat();
  type("1212121");
  for (const Size window : {Size{80, 24}, Size{40, 15}}) {
    resize(window);
    CHECK(shows("Player 1 leads 1-0."));
    CHECK(shows("enter next game"));
  }
  type("n1212121");
  CHECK(shows("Level at 1-1."));
}

TEST_CASE_FIXTURE(Table, "in colour a mark is part of the disc, and the hand stays whole") {
  play_hotseat("22337474");
  type("ahhh");
  await("Column 1 loses in 1.");
  CHECK(shows("#L1 #"));
  CHECK(occurrences(screen(), ".###.") == 5);
  const std::string picture = canvas().to_text();
  CHECK(occurrences(picture, "★") == 2);
  CHECK(picture.find_first_of("[<") == std::string::npos);
}

TEST_CASE_FIXTURE(Table, "the last seconds are on red and on the disc in hand, at every size") {
  set_terms({.clock = store::read_clock("30s")});
  profile.settings.animation = false;
  play_hotseat();
  type("4");
  CHECK(cells_on(ui::Ink::Warning, canvas()) == 0);
  advance(21s);
  for (const Size window : {Size{30, 12}, Size{40, 15}, Size{80, 24}, Size{160, 50}}) {
    resize(window);
    CHECK(shows("0:09"));
    CHECK(contains(canvas().to_text(), "9s"));
    if (window.width < 160) CHECK(cells_on(ui::Ink::Warning, canvas()) == 6);
    if (window.width > 30) CHECK(shows("Player 1"));
  }
}

TEST_CASE_FIXTURE(Table, "help fits one page, and explains only the marks that are on show") {
  play_hotseat("22337474");
  type("?");
  CHECK(shows("The last move"));
  CHECK(shows("4 discs long."));
  CHECK_FALSE(shows("A slot that wins"));
  type("?a?");
  CHECK(shows("<o>    A slot that wins for o"));
  CHECK_FALSE(shows("wins for x"));
}

TEST_CASE_FIXTURE(Table, "a terminal that says it is light keeps its own background") {
  send(ui::Background{true});
  CHECK(canvas().look().theme == model::Theme::Light);
  CHECK(colour_of(ui::Ink::Paper, canvas().look()) == ui::default_colour);
  CHECK(colour_of(ui::Ink::Paper, {.theme = model::Theme::Light}) != ui::default_colour);
}

TEST_CASE_FIXTURE(Table,
                  "Enter takes the card's step after a moment, and a double press skips nothing") {
  play_hotseat("121212");
  type("hhh\r\r");
  // As a key repeats while it is held down.
  for (int repeat = 0; repeat < 50; ++repeat) {
    advance(40ms);
    type("\r");
  }
  CHECK(shows("Player 1 wins!"));
  CHECK(shows("enter rematch"));
  advance(1s);
  type("\r\r");
  CHECK(shows("game 2"));
  CHECK(app.table()->match().game().length() == 0);
}

TEST_CASE_FIXTURE(Table, "after a loss to the bot, Enter opens the review") {
  play_bot(Level::Easy);
  type("4");
  await("Your move.");
  type("xx");
  await("enter see why");
  type("\r");
  CHECK(shows("Review"));
}

TEST_CASE_FIXTURE(Table, "a move made while the bot thinks is acknowledged, until the next key") {
  play_bot(Level::Easy);
  type("45");
  CHECK(shows("That key came too early."));
  await("Your move.");
  CHECK(shows("That key came too early."));
  type("h");
  CHECK_FALSE(shows("too early"));
}

TEST_CASE_FIXTURE(Table, "on a phone the footer keeps the digits and the way back") {
  const auto check_footer = [this](const std::string& digits) {
    for (const Size window : {Size{40, 15}, Size{30, 12}}) {
      resize(window);
      CHECK(find(digits).y == window.height - 1);
      CHECK(find("esc ").y == window.height - 1);
    }
  };
  for (const Variant* variant : variants()) {
    INFO(variant->name);
    const Rules rules(variant->name);
    play_hotseat({}, rules);
    check_footer(ui::column_keys(rules));
    ui::open_study(app, {.study = model::Study(Game(rules))});
    check_footer(ui::column_keys(rules));
  }
  play_hotseat("4455667");
  type("v");
  await("answer");
  check_footer("1-7");
  ui::train(app, model::Subject::Puzzles);
  check_footer("1-7");
}

TEST_CASE_FIXTURE(Table, "the footer has margins, and the study's panel lines up with the game's") {
  for (const Size window : {Size{80, 24}, Size{120, 36}}) {
    resize(window);
    play_hotseat("44");
    CHECK(find("1-7").x >= 4);
    const std::array game = {find("Connect Four"), find("Player 2"), find("Player 1 to move")};
    ui::open_study(app, {.study = model::Study(parse_game("44"))});
    CHECK(game == std::array{find("Study"), find("Player 2"), find("Player 1 to move")});
  }
}
