// games and stats.
#include <doctest/doctest.h>

#include "connect4/notation.hpp"
#include "store/stores.hpp"
#include "support/process.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace testing;

namespace {

void save_games(const Home& home, const std::vector<model::Record>& records) {
  store::Disk disk;
  Timestamp now = calendar_time();
  store::GameStore store(home.folders().state, disk, [&now] { return now += Duration(1); });
  for (const model::Record& record : records) {
    store::SavedGame game{record};
    REQUIRE(store.save(game));
  }
}

}  // namespace

TEST_CASE("games shows each kind of opponent, and endings that the moves do not") {
  const Home home;
  Game forfeited = parse_game("4");
  forfeited.adjudicate(Outcome::FirstWins, Ending::Forfeit);
  save_games(
      home, {{parse_game("44"), {model::Computer{Rating{1250}}}}, {forfeited, {model::Program{}}}});
  const std::string lines = run_connect4({"games"}, "", &home).out;
  CHECK(contains(lines, "\tfirst wins\t4\t4\tYou\tThe program\t"));
  CHECK(contains(lines, "Z\tforfeit\n"));
  CHECK(contains(lines, "\tYou\tBot 1250\t"));
  CHECK(lines.ends_with("Z\n"));
  const std::string json = run_connect4({"games", "--json"}, "", &home).out;
  CHECK(contains(
      json,
      R"("ending":"forfeit","first":"You","second":"The program","you":"first","opponent":"program","level":null)"));
  CHECK(contains(json, R"("opponent":"bot","level":"1250")"));
}

TEST_CASE("stats gives the rating, the streaks, the record and head-to-head totals") {
  const Home home;
  CHECK(run_connect4({"stats"}, "", &home).out.starts_with("No rating yet."));
  const model::Record won{parse_game("1212121"), {model::Computer{Level::Easy}}};
  const model::Record lost{parse_game("71212121"), won.lineup};
  save_games(home, {won, won, lost, won, {won.game, {model::Hotseat{}, {"Ann \"A\"", "Bob"}}}});
  const std::string words = run_connect4({"stats"}, "", &home).out;
  CHECK(words.starts_with("Classic: your rating is "));
  CHECK(contains(words, "after 4 games.\n3 won, 1 lost. Winning streak: 1 now, 2 at best.\n"));
  CHECK(contains(words, " ::::"));  // The top of the graph's highest bar.
  CHECK(contains(words, "  Easy bot: 3 won, 1 lost.\n"));
  CHECK(contains(words, "  Ann \"A\" 1, Bob 0.\n"));
  const std::string json = run_connect4({"stats", "--json"}, "", &home).out;
  CHECK(contains(json, R"("wins":3,"draws":0,"losses":1,"streak":1,"best_streak":2,"history":[)"));
  CHECK(json.ends_with(
      R"({"type":"pair","name":"Ann \"A\"","opponent":"Bob","wins":1,"draws":0,"losses":0})"
      "\n"));
}

TEST_CASE("stats --habits gives the ways in which games were lost, the commonest first") {
  const Home home;
  CHECK(run_connect4({"stats", "--habits", "--json"}, "", &home).out.empty());
  const model::Lineup lineup{model::Computer{Level::Easy}};
  const model::Record unblocked{parse_game("12127272"), lineup};
  save_games(home, {unblocked, unblocked, {parse_game("14157376"), lineup}});
  CHECK(run_connect4({"stats", "--habits", "--json"}, "", &home).out ==
        R"({"type":"habit","habit":"missed-block","games":2,"trend":null})"
        "\n"
        R"({"type":"habit","habit":"allowed-two-threats","games":1,"trend":null})"
        "\n");
  CHECK(contains(run_connect4({"stats", "--habits"}, "", &home).out, "Missing a block: 2 games."));
}

TEST_CASE("a review gives chances and one turning point, and its lines gain them only on request") {
  const std::string json = run_connect4({"review", "--json", "14741474"}).out;
  CHECK(json.ends_with("\"chance\":100}\n"));
  CHECK(json.find("\"turning\":true") > json.find("\"number\":7"));
  CHECK(json.find("\"turning\":true") < json.find("\"number\":8"));
  CHECK_FALSE(contains(run_connect4({"review", "14741474"}).out, "%"));
  CHECK(contains(run_connect4({"review", "--rating", "800", "14741474"}).out,
                 "%. The turning point.\n8 4 best Column 4 wins in 1. Chance 100%.\n"));
  CHECK(contains(run_connect4({"review", "--rating", "9", "4"}).err, "400"));
}
