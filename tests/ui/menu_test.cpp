#include <doctest/doctest.h>

#include "support/driver.hpp"
#include "support/wait.hpp"
#include "text/text.hpp"
#include "ui/words/game_words.hpp"

using namespace connect4;
using namespace testing;
namespace key = ui::key;

TEST_CASE("Enter alone starts a game against the bot") {
  const Home home;
  Driver driver(home);
  driver.type("\r");
  CHECK(driver.shows("Your move."));
  CHECK(driver.shows("Medium bot"));
}

TEST_CASE("Enter alone continues a game with its names, score and undo history") {
  const Home home;
  {
    Driver first(home);
    first.profile.settings.names = {"Ann", "李"};
    first.play_hotseat();
    first.type("1212121n4453u");
  }
  Driver second(home);
  second.type("\r");
  CHECK(second.shows("Ann                  1"));
  CHECK(second.shows("李                   0"));
  CHECK(second.shows("Ann to move."));
  second.type("r");
  CHECK(second.moves() == "4453");
  second.type("uuuu");
  CHECK(second.moves().empty());
}

TEST_CASE("the whole menu fits at 40x15, and a hot-seat game takes three keys at most") {
  const Home home;
  Driver driver(home, {40, 15});
  driver.play_bot(Level::Easy, "44");
  driver.type("\x1b");
  for (const char* row : {"Continue", "Play the bot", "Friend, same keyboard",
                          "Friend, other terminal", "Train", "History", "Settings"})
    CHECK_MESSAGE(driver.shows(row), row);
  driver.type("jj\r");
  CHECK(driver.shows("Player 1 to move."));
}

TEST_CASE("people who have played are picked with an arrow, beside their head-to-head") {
  const Home home;
  Driver driver(home);
  driver.profile.settings.names = {"Ann", "Bob"};
  driver.play_hotseat();
  driver.type("1212121\x1b");
  driver.profile.settings.names = {};
  driver.type("ljljl");
  CHECK((driver.shows("All time: Ann 1, Bob 0.") || driver.shows("All time: Bob 0, Ann 1.")));
}

TEST_CASE("menu choices are remembered, and one run's options are not") {
  const Home home;
  Driver driver(home);
  driver.profile.settings.ascii = true;
  driver.send(key::right);
  for (const char* label : {"Level", "Starts"}) {
    driver.go_to(label);
    driver.send(key::right);
  }
  driver.type("\x1b");
  for (const char* label : {"Variants", "Size", "Width"}) {
    driver.go_to(label);
    driver.send(key::right);
  }
  driver.type("\r");
  CHECK(driver.shows("Size       8x6"));
  driver.type("\x1b");
  driver.choose({"Settings", "Theme"});
  driver.go_to("Name");
  driver.type("\rq?x\x7f\x01");
  driver.send(ui::Paste{"é\x1b\n"});
  driver.type("\r");
  const model::Settings settings = Driver(home).profile.settings;
  CHECK(settings.bot == model::Computer{Rating{1300}});
  CHECK(settings.choices().opponent_starts);
  CHECK(settings.rules() == Rules("classic", Size{8, 6}));
  CHECK(settings.theme == model::Theme::Light);
  CHECK(settings.own_name == "q?é");
  CHECK_FALSE(settings.ascii);
}

TEST_CASE("the menu works by mouse, and scrolls in a small window") {
  const Home home;
  Driver driver(home);
  driver.send(ui::Mouse{ui::Mouse::Kind::Click, driver.find("Friend, other terminal")});
  driver.send(ui::Mouse{ui::Mouse::Kind::Click, driver.find("Match")});
  CHECK(driver.shows("Best of 3"));
  driver.resize({30, 12});
  driver.type("\x1b");
  driver.resize({30, 10});
  CHECK_FALSE(driver.shows("Settings"));
  driver.go_to("Settings");
  driver.choose({"History"});
  CHECK(driver.shows("0 games"));
}

TEST_CASE("the named levels lie among the ratings, on one scale") {
  const Home home;
  Driver driver(home);
  driver.send(key::right);
  driver.go_to("Level");
  for (const char* level : {"1100", "1000", "900", "Easy (800)", "700"}) {
    driver.send(key::left);
    CHECK_MESSAGE(driver.shows(std::string("< ") + level + " >"), level);
  }
}

TEST_CASE("an entry keeps its digit when Continue and the club appear") {
  const Home home;
  Driver driver(home);
  const auto check_digits = [&driver] {
    for (const char* entry :
         {"1 Play the bot", "4 Friend, other terminal", "8 Stats", "9 Settings"})
      CHECK_MESSAGE(driver.shows(entry), entry);
  };
  check_digits();
  driver.profile.club = {home.path()};
  driver.play_hotseat("44");
  driver.type("\x1b");
  check_digits();
  CHECK(driver.shows("c Club"));
  driver.type("05");
  CHECK(driver.moves() == "445");
}

TEST_CASE("the menu has a wordmark, and its picture grows with the window") {
  const Home home;
  Driver driver(home);
  int width = 0;
  for (const Size window : {Size{80, 24}, Size{120, 40}, Size{200, 50}}) {
    driver.resize(window);
    const std::vector<ui::Rect> pictures = driver.canvas().pictures;
    REQUIRE(pictures.size() == 2);
    CHECK(pictures[0].right() < pictures[1].x);
    CHECK(pictures[1].right() <= window.width);
    CHECK(pictures[1].width > width);
    width = pictures[1].width;
  }
}

TEST_CASE("the rating's graph keeps its first and last games, and fits its width") {
  using Rows = std::vector<std::string>;
  CHECK(ui::rating_graph(std::array{800, 900, 1000, 950}, {10, 2}) ==
        Rows{" 1000   :.", "  800 .:::"});
  CHECK(ui::rating_graph(std::array{800, 1200, 900, 1000}, {8, 2}) == Rows{" 1000  :", "  800 .:"});
  CHECK(ui::rating_graph(std::array{800, 800}, {40, 6}) == Rows{"  800 ........"});
  CHECK(ui::rating_graph(std::array{800}, {40, 6}).empty());
  CHECK(ui::rating_graph(std::array{800, 900}, {0, 6}).empty());
}

TEST_CASE("stats show the record, and history replays a game, and continues an unfinished one") {
  const Home home;
  Driver driver(home);
  driver.play_hotseat("77");
  driver.play_bot(Level::Hard, "121212");
  driver.type("1\x1b");
  driver.choose({"Stats"});
  for (const char* figure : {"Hard bot: With help: 1 won.", "Recent    W", "0 of 15", "0 of 650"})
    CHECK_MESSAGE(driver.shows(figure), figure);
  driver.type("\x1b");
  driver.choose({"History"});
  driver.type("\rll");
  CHECK(driver.shows("Move 2 of 7"));
  driver.send(key::end);
  CHECK(driver.shows("You win!"));
  driver.type("\x1bjc1");
  CHECK(driver.moves() == "771");
}

TEST_CASE("a warning is shown until the next key, which still does its job") {
  const Home home;
  home.write(".config/connect4/config", "colour = \x1b[2Jred\n");
  Driver driver(home, {200, 24});
  CHECK(driver.shows("line 1: unknown setting 'colour'"));
  driver.type("\r");
  CHECK_FALSE(driver.shows("Warning"));
  CHECK(driver.shows("Your move."));
}

TEST_CASE("the arrow keys go round the ends of the menu, and the wheel stops at them") {
  const Home home;
  Driver driver(home);
  driver.send(ui::Mouse{ui::Mouse::Kind::WheelUp});
  CHECK(driver.has_selected("Play the bot"));
  driver.send(key::up);
  CHECK(driver.has_selected("Settings"));
  driver.send(key::down);
  CHECK(driver.has_selected("Play the bot"));
}

TEST_CASE("an unplayed game does not hide the one to continue") {
  const Home home;
  Driver driver(home);
  driver.play_hotseat();
  driver.type("445n\x1b");
  CHECK(driver.shows("3 moves"));
}

TEST_CASE("reviewing an old game leaves the latest one to be continued") {
  const Home home;
  Driver driver(home);
  driver.play_hotseat();
  driver.type("4455n123\x1b");
  driver.go_to("History");
  driver.type("\rjv");
  driver.await("Review");
  CHECK(driver.profile.games.list()[1].lineup.helped);
  CHECK(driver.moves() == "123");
  CHECK(driver.profile.games.latest_unfinished()->record.game.length() == 3);
}

TEST_CASE("a pasted game of other rules is offered under them") {
  const Home home;
  Driver driver(home, {120, 24});
  driver.choose({"Train", "Load a game"});
  driver.type("4545p44\r");
  CHECK(driver.shows("Pop Out 7x6."));
  driver.type("\r");
  CHECK(driver.shows("Study"));
  CHECK(driver.shows("Pop Out"));
}

TEST_CASE("the menu joins by a code, and says what is wrong with one") {
  const Home home;
  Driver driver(home);
  driver.choose({"Friend, other terminal"});
  driver.go_to("Join a friend");
  driver.type("\rconnect4 join aaaa-2222-2222\r");
  CHECK(driver.shows("obody is hosting"));
}

TEST_CASE("a digit picks the item that bears it") {
  const Home home;
  Driver driver(home);
  CHECK(driver.shows("2 Friend, same keyboard"));
  driver.type("02");
  CHECK(driver.shows("Player 1 to move."));
}

TEST_CASE("the page of variants pictures and explains each, and starts one that does not stick") {
  const Home home;
  Driver driver(home);
  driver.choose({"Variants"});
  std::set<std::string> pictures;
  for (const Variant* variant : variants()) {
    driver.go_to(std::string(variant->title));
    CHECK(driver.shows(text::wrap(variant->summary, 30).front()));
    std::string picture;
    const std::string screen = driver.screen();
    for (const std::string_view row : text::split(screen, '\n'))
      picture += row.substr(std::min<std::size_t>(row.size(), 32));
    pictures.insert(picture);
  }
  CHECK(pictures.size() == variants().size());
  driver.type("2");
  CHECK(driver.shows("Your move."));
  CHECK(driver.shows("Pop Out 7x6"));
  driver.type("\x1b");
  driver.choose({"Play the bot"});
  CHECK(driver.shows("Classic 7x6"));
  driver.type("\x1b");
  driver.choose({"Variants"});
  driver.go_to("Against");
  driver.type("l5");
  CHECK(driver.shows("Player 1 to move."));
  CHECK(driver.shows("Power Up"));
  CHECK(Driver(home).profile.settings.rules() == Rules());
}

TEST_CASE("choosing Classic undoes a variant that the config file names") {
  const Home home;
  home.write(".config/connect4/config", "variant = popout\n");
  Driver driver(home);
  CHECK(driver.profile.settings.rules() == Rules("popout"));
  driver.choose({"Variants", "Classic"});
  CHECK(Driver(home).profile.settings.rules() == Rules());
}

TEST_CASE("typing in a name's field replaces the name, unless it is taken up to be edited") {
  const Home home;
  Driver driver(home);
  driver.choose({"Settings"});
  for (const auto& [keys, name] :
       {std::pair{"Mum", "Mum"}, {"", "Mum"}, {"Ann", "Ann"}, {"\x7fy", "Any"}}) {
    driver.type("\r" + std::string(keys) + "\r");
    CHECK(driver.profile.settings.own_name == name);
  }
  driver.type("\r");
  driver.send(key::right);
  driver.type("a\r");
  CHECK(driver.profile.settings.own_name == "Anya");
}
