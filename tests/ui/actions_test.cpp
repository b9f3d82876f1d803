// What holds of every table of actions, and that one page or one action serves both faces.
#include <doctest/doctest.h>

#include <set>

#include "connect4/notation.hpp"
#include "model/record.hpp"
#include "support/driver.hpp"
#include "ui/conversation.hpp"

using namespace connect4;
using namespace testing;

namespace {

using Lines = std::vector<std::string>;

/// The labels of the keys that are not on offer, once these lines have been typed.
std::string refused_after(const Lines& lines) {
  Conversation talk;
  for (const std::string& line : lines) talk.type(line);
  Lines labels;
  for (const ui::Action& action : talk.game.top().actions()) {
    if (!action.objection.empty()) labels.push_back(action.button.label);
  }
  return text::join(labels, ", ");
}

ui::PageSource fruit_page(ui::Face& face, Lines& fruits) {
  return [&face, &fruits] {
    ui::Page page{.title = "Fruit", .telling = {.noun = "fruit"}};
    for (const std::string& fruit : fruits) {
      const auto eat = [&face, &fruits, fruit] {
        std::erase(fruits, fruit);
        face.say("You ate the " + fruit + ".");
      };
      page.rows.push_back({{fruit}, "It is ripe.", {{{"enter", "eat"}, {"eat"}, eat}}});
    }
    return page;
  };
}

}  // namespace

TEST_CASE("every action has help and a way to ask for it, and no word means two things") {
  for (const Lines& lines : {Lines{},
                             {"puzzle"},
                             {"load 4455667", "review"},
                             {"show"},
                             {"4", "replay"},
                             {"study"},
                             {"study", "setup"}}) {
    Conversation talk;
    for (const std::string& line : lines) talk.type(line);
    std::set<std::string_view> words;
    for (const auto& [button, usage, run, objection, is_listed] : talk.game.top().actions()) {
      CHECK_FALSE((usage.name.empty() && button.keys.empty()));
      CHECK((!usage.meaning.empty() || (usage.name.empty() && button.label.empty())));
      for (const std::string_view word : {usage.name, usage.letter})
        CHECK((word.empty() || words.insert(word).second));
    }
  }
}

TEST_CASE("what a study and a replay refuse, in each state") {
  CHECK(refused_after({"study"}) == "fill, forward, next line, main line, make main, delete line");
  CHECK(refused_after({"study 4453", "move 2", "2", "line 1"}) ==
        "fill, main line, make main, delete line");
  CHECK(refused_after({"study 4453", "move 2", "2"}) == "fill, forward");
  CHECK(refused_after({"rules pop10", "no", "study"}).starts_with("forward"));
  CHECK(refused_after({"study 1212121"}).ends_with("delete line, hint, show me, play on"));
  CHECK(refused_after({"load 121212", "1", "replay"}) == "continue");
  CHECK(refused_after({"1", "2", "replay"}).empty());
}

TEST_CASE("a cursor stays within its moves") {
  model::Cursor cursor({parse_game("1212121")}, 2);
  CHECK(to_string(cursor.record().game) == "12");
  cursor.show(99);
  CHECK(cursor.shown() == 5);
  cursor.show(-1);
  CHECK(cursor.shown() == 0);
}

TEST_CASE("one function makes a page that is drawn and worked by keys") {
  Lines fruits = {"apple", "pear", "plum"};
  const Home home;
  Driver driver(home);
  driver.app.open(fruit_page(driver.app, fruits));
  CHECK(driver.shows("enter eat"));
  driver.choose({"pear"});
  CHECK(driver.shows("You ate the pear."));
  CHECK(driver.has_selected("plum"));
}

TEST_CASE("the same page is read out and worked by words, and a number keeps its meaning") {
  Lines fruits = {"apple", "pear", "plum"};
  Conversation talk;
  talk.game.open(fruit_page(talk.game, fruits));
  CHECK(contains(talk.advance({}), "Fruit.\n1: apple.\n2: pear.\n3: plum.\n"));
  CHECK(talk.says("eat 1", "You ate the apple."));
  CHECK(talk.says("eat 2", "You ate the pear."));
  CHECK(talk.says("eat 2", "There is no fruit '2'"));
}
