// A tournament at one keyboard, in both faces.
#include <doctest/doctest.h>

#include "play/session.hpp"
#include "support/driver.hpp"
#include "support/failing_disk.hpp"
#include "support/games.hpp"
#include "ui/conversation.hpp"
#include "ui/view/scene.hpp"
#include "ui/words/game_words.hpp"

using namespace connect4;
using namespace testing;

namespace {

constexpr std::string_view starter_wins = "1212121";

/// From the standings, through a game that the starter wins, and back to them.
void play_a_pairing(Driver& driver) {
  driver.type("n");
  driver.type(starter_wins);
  driver.settle();
  driver.type("n");
}

std::vector<std::string> crowd(int count) {
  std::vector<std::string> names = {"Ann", "Grandma Josephine Smiths", "山田太郎山田太郎山田太郎"};
  while (std::ssize(names) < count) names.push_back("P" + std::to_string(names.size()));
  return names;
}

}  // namespace

TEST_CASE("from the menu, a tournament is names and Enter, and the next one picks them") {
  const Home home;
  Driver driver(home);
  driver.choose({"Tournament"});
  driver.type("Ann\rBob\r\r");
  CHECK(driver.shows("A tournament needs at least 3 people."));
  driver.type("ANN\r");
  CHECK(driver.shows("Ann is already in the tournament"));
  driver.type("\x15 \r");
  CHECK(driver.shows("A name cannot be blank."));
  driver.type("\x15Quentin\r\r");
  CHECK(driver.shows("Round robin, game 1 of 3"));
  CHECK(driver.shows("Ann starts. Then"));

  play_a_pairing(driver);
  CHECK(driver.shows("game 2 of 3"));
  driver.type("\r");
  CHECK_MESSAGE(driver.shows("Points"), "a second Enter must not skip the standings");
  play_a_pairing(driver);
  play_a_pairing(driver);
  CHECK(driver.shows("Ann, Bob and Quentin share the tournament."));
  CHECK(home.saved_games().size() == 3);
  CHECK(contains(driver.app.farewell(), "1. Quentin: 1 point"));

  driver.type("t");
  driver.send(ui::key::right);
  driver.send(ui::key::down);
  driver.type("\r\r\r\r");
  CHECK(driver.shows("Knockout, semi-final"));
}

TEST_CASE("on the full screen, people come and go between games and during one") {
  const Home home;
  Driver driver(home);
  driver.choose({"Tournament"});
  driver.type("Ann\rBob\rCy\r\r\r44\x1b");
  CHECK(driver.shows("Their game is under way."));
  driver.type("pDee\r\r");
  CHECK(driver.shows("game 1 of 6"));
  driver.type("\r5\x1bp");
  CHECK(driver.moves() == "445");
  driver.send(ui::key::down);
  driver.type("\r");
  CHECK(driver.shows("Press Enter again if Ann is leaving."));
  driver.type("\r\r");
  CHECK(driver.shows("game 4 of 6"));
  CHECK(driver.profile.games.latest()->record.game.position().ending() == Ending::Forfeit);
}

TEST_CASE("line by line, a tournament asks for names, and is played to its winner") {
  Conversation talk;
  CHECK(talk.says("standings", "There is no tournament"));
  CHECK(talk.says("tournament Ann ann Bob", "Ann is already in the tournament"));
  CHECK(talk.says("tournament", "Name 1: "));
  CHECK(talk.says("", "A name cannot be blank"));
  CHECK(talk.says("Undo, Mary Jo", "Name 3: "));
  talk.type("Cy");
  CHECK(talk.says("", "Round robin, game 1 of 3: Undo v Mary Jo."));
  CHECK(talk.says("new", "Finish this game first"));
  talk.play("121212");
  CHECK(talk.says("1", "Next: Mary Jo v Cy."));
  CHECK(talk.says("undo", "The game is over."));
  talk.type("new");
  CHECK(talk.says("undo", "There is nothing to undo."));
  talk.play(drawn_game);
  CHECK(talk.says("standings", "2. Mary Jo: 0.5 points; won 0, drew 1, lost 1."));
  talk.type("new");
  CHECK(talk.says("resign", "\nUndo wins the tournament.\n"));
  CHECK(talk.says("new", "The tournament is over."));
  CHECK(talk.says("add Dee", "The tournament is over."));
  CHECK(talk.says("tournament knockout", "A number picks a name: 1 Undo, 2 Mary Jo, 3 Cy."));
  talk.type("3, 1, Dee");
  CHECK(talk.says("", "Knockout: Cy, Undo and Dee."));
}

TEST_CASE("a drawn knockout game is replayed with the other starting") {
  Conversation talk;
  talk.type("tournament knockout Ann Bob Cy");
  const model::Lineup first = talk.game.table()->match().lineup();
  talk.play(drawn_game.substr(0, drawn_game.size() - 1));
  CHECK(talk.says(drawn_game.substr(drawn_game.size() - 1),
                  "They play again, and " + first.names[1] + " starts."));
  CHECK(talk.says("new", first.names[1] + " to move."));
  CHECK(talk.says("resign", "Next: "));
  CHECK(talk.says("standings", "3. " + first.names[1] + ": out in the semi-final."));
}

TEST_CASE("a pairing of several games is a match, whose fair opening is played from each side") {
  Conversation talk;
  play::open_tournament(talk.game, model::Format::RoundRobin, {"Ann", "Bob", "Cy"}, {},
                        {.best_of = 3, .fair_opening = true});
  CHECK(talk.says("tournament", "match 1 of 3"));
  talk.type("resign");
  CHECK(talk.says("new", "game 2 of 3"));
  CHECK(talk.saved_games().at(0) == talk.saved_games().at(1));
  talk.type("resign");
  talk.type("new");
  CHECK(talk.says("resign", "Bob wins the match, 2-1.\nNext: Bob v Cy."));
}

TEST_CASE("taking out someone who is at the board moves on to the next game") {
  Conversation talk;
  talk.type("tournament winner-stays Ann Bob Cy Dee");
  CHECK(talk.says("remove Zed", "'Zed' is not in the tournament."));
  CHECK(talk.says("remove ann", "game 1 of 6: Bob v Cy."));
  CHECK(talk.saved_games().empty());
  CHECK(talk.says("add bob", "Bob is already in the tournament"));
  talk.type("4");
  talk.type("remove Bob");
  CHECK(talk.says("remove Dee", "That ends the tournament."));
  CHECK(talk.says("remove Dee", "Cy wins the tournament."));
}

TEST_CASE("a tournament is taken up where it was left, whichever write was the last") {
  for (int writes = 0;; ++writes) {
    const Home home;
    {
      LineDriver before(home);
      before.type("tournament Ann Bob Cy");
      for (const char* column : {"1", "2", "1", "2", "1", "2"}) before.type(column);
      const FailingDisk killed(writes);
      before.type("1");
      if (!killed.has_failed()) break;
    }
    const bool was_saved = home.saved_games().at(0) == starter_wins;
    LineDriver after(home);
    CHECK(contains(after.type("resume"), was_saved ? "game 2 of 3" : "game 1 of 3"));
    if (!was_saved) after.type("1");
    CHECK(contains(after.type("standings"), "1. Ann: 1 point; won 1, drew 0, lost 0."));
    CHECK(home.saved_games().size() == 1);
  }
}

TEST_CASE("whatever is typed during a tournament, its file tells the same story") {
  const std::vector<std::string> lines = {
      "1",          "4",         "4",          "resign",     "resign",   "new",        "new",
      "undo",       "redo",      "add Eve",    "add Ann",    "add Flo",  "remove Ann", "remove Bob",
      "remove Eve", "standings", "tournament", "tournament", "hotseat",  "resume",     "resume 1",
      "resume 2",   "from 0",    "pause",      "name Zed",   "clock 1+0"};
  std::uint32_t state = 1;
  for (const std::string& format : store::format_names()) {
    Conversation talk;
    talk.type("tournament " + format + " Ann Bob Cy Dee");
    const store::SavedTournament& saved = *talk.profile.tournaments.current();
    for (int count = 0; count < 150 && !saved.tournament.is_over(); ++count) {
      state = state * 1664525 + 1013904223;
      talk.type(lines[(state >> 16) % lines.size()]);
      if (!play::is_at_tournament(talk.game)) continue;
      const play::Match& match = talk.game.table()->match();
      if (!match.is_over()) REQUIRE(match.lineup().names == play::due_lineup(talk.profile).names);
    }
    store::TournamentStore again(talk.folders().state, talk.profile.disk);
    CHECK(ui::final_words(again.current()->tournament) == ui::final_words(saved.tournament));
    CHECK(saved.tournament.games_played() > 0);
  }
}

TEST_CASE("Continue goes on with a tournament") {
  const Home home;
  {
    LineDriver before(home);
    before.type("tournament Ann Bob Cy");
    before.type("resign");
    CHECK(contains(before.type("quit"), "connect4 tournament --resume"));
  }
  Driver driver(home);
  CHECK(driver.shows("game 2 of 3"));
  driver.type("\r");
  CHECK(driver.shows("Bob to move."));
  CHECK(play::is_at_tournament(driver.app));
}

TEST_CASE("at every size, the page names who plays, and at the end who has won") {
  for (const auto format : {model::Format::RoundRobin, model::Format::Knockout}) {
    for (const int count : {3, 5, 16}) {
      model::Tournament tournament(format, crowd(count));
      const auto page = [&tournament](Size window, const ui::TournamentPage& shown) {
        ui::Canvas canvas(window, {.shapes = ui::Shapes::Ascii, .unicode_text = false});
        ui::draw_tournament(canvas, tournament, shown);
        std::string text = canvas.to_text();
        CHECK(std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; }));
        CHECK_MESSAGE(text.ends_with("\n\n"), "the last row is the footer's");
        return text;
      };
      const std::array windows = {Size{30, 12}, Size{40, 15}, Size{80, 24}, Size{120, 36}};
      for (const Size window : windows)
        CHECK(contains(page(window, {.playing = model::Pairing{{0, 1}}}), " Grandma "));
      while (!tournament.is_over()) {
        const auto [one, two] = tournament.to_play().front().sides;
        tournament.apply(
            {model::TournamentEvent::Kind::Win, std::min(one, two), std::max(one, two)});
      }
      for (const Size window : windows) {
        CHECK(contains(page(window, {}), "Ann wins the tournament."));
        CHECK(contains(page(window, {.shows_results = true}), "Ann"));
      }
    }
  }
}

TEST_CASE("a second copy with a stale tournament never rolls it back") {
  const Home home;
  LineDriver first(home);
  LineDriver second(home);
  const auto win = [](LineDriver& copy) {
    std::string said;
    for (const char* column : {"1", "2", "1", "2", "1", "2", "1"}) said += copy.type(column);
    return said;
  };
  const auto stored = [&home] {
    store::Disk disk;
    return *store::TournamentStore(home.folders().state, disk).current();
  };
  first.type("tournament Ann Bob Cy Dee");
  second.type("tournament");
  win(first);
  first.type("new");
  win(first);

  SUBCASE("when it plays the game that the first has settled") {
    win(second);
    CHECK(contains(second.profile.warnings.all().at(0), "has gone on in another window"));
    CHECK(home.saved_games().size() == 3);
  }
  SUBCASE("when it adds someone") {
    second.type("add Eve");
    CHECK(stored().tournament.find("Eve"));
  }
  CHECK(stored().number == 1);
  CHECK(stored().tournament.games_played() == 2);
  first.type("new");
  win(first);
  CHECK(stored().number == 1);
  CHECK(stored().tournament.games_played() == 3);
}

TEST_CASE("taking someone out does not end a tournament without asking, in either face") {
  const Home home;
  {
    LineDriver lines(home);
    for (const char* line : {"tournament knockout Ann Bob Cy", "4", "resign", "new", "4"})
      lines.type(line);
    const std::string finalist = lines.game.table()->match().lineup().names[0];
    CHECK(contains(lines.type("remove " + finalist), "That ends the tournament."));
    lines.type("moves");
    CHECK(contains(lines.type("remove " + finalist), "That ends the tournament."));
    CHECK_FALSE(play::current_tournament(lines.profile)->is_over());

    Driver driver(home);
    driver.choose({"Tournament"});
    driver.type("p");
    driver.choose({"[x] " + finalist});
    CHECK(driver.shows("That ends the tournament."));
    CHECK(contains(lines.type("remove " + finalist), "wins the tournament."));
  }
}
