#include "store/stores.hpp"

#include <doctest/doctest.h>

#include <random>

#include "connect4/notation.hpp"
#include "store/saves.hpp"
#include "store/values.hpp"
#include "support/home.hpp"

using namespace connect4;
using namespace store;
using namespace testing;
using namespace std::chrono_literals;

namespace {

model::Record random_record(std::mt19937& random) {
  const auto pick = [&random](const auto& choices) { return choices[random() % choices.size()]; };
  const auto rarely = [&random] { return random() % 6 == 0; };
  model::Record record{Game(Rules(pick(variants())->name))};
  for (auto moves = random() % 12; moves > 0 && !record.game.position().is_over(); --moves)
    record.game.play(pick(record.game.position().legal_moves()));
  if (rarely()) record.game.undo();
  if (random() % 2 == 0 && !record.game.position().is_over()) {
    record.game.adjudicate(pick(std::array{Outcome::FirstWins, Outcome::SecondWins, Outcome::Draw}),
                           pick(std::array{Ending::Resignation, Ending::OutOfTime,
                                           Ending::Agreement, Ending::Forfeit}));
  }
  record.lineup = {
      .opponent = pick(std::vector<model::OpponentKind>{
          model::Hotseat{}, model::Program{}, model::Member{}, model::Member{model::Seat::Two},
          model::Computer{Level::Hard, rarely()}, model::Computer{Rating{1250}, rarely()},
          model::Link{rarely(), "abc", 1000}, model::Link{true, "abc", {}, "a # b"}}),
      .names = {"Zoë", rarely() ? "" : "; x"},
      .starter = pick(model::seats),
      .earlier = {{1, 2}, 3},
      .seed = random(),
      .helped = rarely(),
      .terms = {read_clock(rarely() ? "15s,20s+0.5" : "off"), rarely() ? 3 : 0, rarely()},
      .given = rarely() ? std::min(2, record.game.length()) : 0,
      .marked = {rarely(), rarely()}};
  if (record.lineup.terms.clock) record.time_left = {Duration(random() % 99'999), 1ms};
  record.saved = Timestamp(Duration(random()) * 999);
  return record;
}

}  // namespace

TEST_CASE("a fair opening is never longer than its game") {
  const std::string sample = contents_of("tests/store/samples/version2.game");
  CHECK(parse_record(with_value(sample, "given", "900")).opening_length() == 6);
}

TEST_CASE("a game of format 2 reads whole") {
  const std::string sample = contents_of("tests/store/samples/version2.game");
  const model::Record record = parse_record(sample);
  CHECK(to_string(record.game) == "235644");
  CHECK(record.game.position().outcome() == Outcome::FirstWins);
  CHECK(record.game.position().ending() == Ending::OutOfTime);
  CHECK(record.lineup == model::Lineup{.opponent = model::Computer{Rating{1250}, true},
                                       .names = {"Ann", ""},
                                       .starter = model::Seat::Two,
                                       .earlier = {{1, 0}, 2},
                                       .seed = 7,
                                       .terms = {{{{{2min, 3s}, {15s, 0s, true}}}}, 5, true},
                                       .given = 4,
                                       .marked = {true, false}});
  CHECK(record.time_left == std::array{0ms, 14'250ms});
  CHECK(format_record(record) == with_todays_comment(with_value(sample, "version", "3")));
  for (std::size_t length = 0; length + 1 < sample.size(); ++length)
    REQUIRE_THROWS_AS(parse_record(sample.substr(0, length)), os::FileError);
}

TEST_CASE("a bad value in a game of format 2 is refused with its line") {
  const std::string sample = contents_of("tests/store/samples/version2.game");
  for (const auto& [key, value] : {std::pair{"opponent", "run:rm"},
                                   {"opponent", "99999"},
                                   {"clock", "0+0"},
                                   {"left1", "-1"},
                                   {"best-of", "100"},
                                   {"given", "1001"},
                                   {"ending", "line"},
                                   {"winner", "none"},
                                   {"moves", "1212121"},
                                   {"saved", "2026-02-30T12:00:00.250Z"}}) {
    const std::string text = with_value(sample, key, value);
    CHECK_THROWS_WITH_AS(parse_record(text), doctest::Contains("line "), os::FileError);
  }
}

TEST_CASE("any game reads back from its file") {
  std::mt19937 random(1);
  for (int i = 0; i < 500; ++i) {
    const model::Record record = random_record(random);
    const std::string text = format_record(record);
    CAPTURE(text);
    const model::Record read = parse_record(text);
    REQUIRE(read.lineup == record.lineup);
    REQUIRE(read.game.position() == record.game.position());
    REQUIRE(read.game.position().ending() == record.game.position().ending());
    REQUIRE(read.time_left == record.time_left);
    REQUIRE(read.saved == record.saved);
    REQUIRE(format_record(read) == text);
  }
}

TEST_CASE("clocks read as people write them") {
  CHECK(read_clock("2+3") == model::TimeControls{{{2min, 3s}, {2min, 3s}}});
  CHECK(read_clock("0.5+1,15s") == model::TimeControls{{{30s, 1s}, {15s, 0s, true}}});
  for (const auto& [typed, standard] : {std::pair{" 2 + 3 ", "2+3"},
                                        {"5", "5+0"},
                                        {"5 MIN", "5+0"},
                                        {"15 S", "15s"},
                                        {".5+0.25", "0.5+0.25"},
                                        {"90s+1s", "1.5+1"},
                                        {"20s+0", "20s+0"},
                                        {"0.1s", "0.1s"},
                                        {"5+0, 1+0", "5+0,1+0"},
                                        {"1+1,1+1", "1+1"},
                                        {"600+600", "600+600"},
                                        {"None", "off"}}) {
    CHECK(clock_text(read_clock(typed)) == standard);
    CHECK(read_clock(standard) == read_clock(typed));
  }
  for (const char* bad : {"", "+", "2+", "1+2+3", "1,2,3", "1,", "-1+0", "nan", "1e3", "2h", "s"})
    CHECK_THROWS_WITH_AS(read_clock(bad), doctest::Contains("such as 2+3"), BadValue);
  for (const char* bad : {"0+3", "0s", "601+0", "1+601", "1+0,0+0"})
    CHECK_THROWS_WITH_AS(read_clock(bad), doctest::Contains("600 minutes"), BadValue);
}

TEST_CASE("strengths and the terms of a match read as people write them") {
  CHECK(read_strength(" Hard") == model::Strength(Level::Hard));
  CHECK(read_computer("1250 ") == model::Computer{Rating{1250}});
  CHECK(read_computer("Adaptive").adaptive);
  CHECK_THROWS_AS(read_strength("adaptive"), BadValue);
  for (const int beyond : {lowest_rating.value - 1, highest_rating.value + 1})
    CHECK_THROWS_WITH(read_computer(std::to_string(beyond)), doctest::Contains("a rating from"));
  CHECK(read_best_of("99") == 99);
  CHECK(read_best_of("Off") == 0);
  CHECK_THROWS_WITH(read_best_of("100"), doctest::Contains("from 1 to 99"));
  CHECK(read_opening("Fair"));
  CHECK_FALSE(read_opening("empty"));
}

TEST_CASE("a game by SSH keeps its destination, or its invited keys") {
  const std::string joined = contents_of("tests/store/samples/version3-joined.game");
  const std::string hosted = contents_of("tests/store/samples/version3-invited.game");
  CHECK(parse_record(joined).lineup.link()->destination == "ssh://ann@example.org:2222");
  const std::vector<std::string> keys = parse_record(hosted).lineup.link()->invited;
  REQUIRE(keys.size() == 2);
  CHECK(keys[1].starts_with("from=\"10.*\" ssh-ed25519 AAAA"));
  for (const std::string& sample : {joined, hosted})
    CHECK(format_record(parse_record(sample)) == with_todays_comment(sample));
}

TEST_CASE("a game of format 3 reads whole, and is written the same") {
  const std::string sample = contents_of("tests/store/samples/version3.game");
  const model::Record record = parse_record(sample);
  CHECK(record.lineup.terms ==
        model::Terms{read_clock("1+1,off"), 3, false, model::HeadStart::Disc});
  CHECK(record.opening_length() == 2);
  CHECK(record.lineup.swaps_colours);
  CHECK(record.series().starter == model::Seat::Two);
  CHECK(format_record(record) == with_todays_comment(sample));
}
