#include "connect4/notation.hpp"

#include <doctest/doctest.h>

#include "engine/rules/random.hpp"

using namespace connect4;

namespace {

std::string reading(std::string_view text, const Rules& rules = {},
                    Numbering numbering = Numbering::FromOne) {
  try {
    return to_string(parse_game(text, rules, numbering));
  } catch (const BadGame& error) {
    return error.what();
  }
}

Game random_game(const Rules& rules, Random& random) {
  Game game(rules);
  for (int left = random.below(70); left > 0 && !game.position().is_over(); --left) {
    game.play(random.pick(game.position().legal_moves()));
  }
  return game;
}

/// Each move as `write` gives it, from its number and the position before it.
template <class Write>
std::string written(const Game& game, Write write) {
  std::string text;
  for (int i = 0; i < game.length(); ++i) text += write(i, game.moves()[i], game.position_after(i));
  return text;
}

}  // namespace

TEST_CASE("a game reads the same in every form that people write") {
  for (const char* text : {"4453",
                           " 4 4\t5 3\r\n",
                           "4,4,5,3",
                           "4; 4; 5; 3;",
                           "4-4-5-3",
                           "4 - 4 – 5 — 3",
                           "[4, 4, 5, 3]",
                           "(4)(4)(5)(3)",
                           "{44} {53}",
                           "\"4453\"",
                           "4453.",
                           "DDEC",
                           "d d E c",
                           "1. 4 4 2. 5 3",
                           "1.44 2.53",
                           "1: 4 2: 4 3: 5 4: 3",
                           "1) D1 d2 2) E1? c1!!",
                           "1. (4,4) 2. (5,3)",
                           "d1d2e1c1",
                           "https://connect4.gamesolver.org/?pos=4453",
                           "<connect4.gamesolver.org/en/?a=1&pos=4453&b=2>\n",
                           "\ufeff# 1. note 77\n44 # 1\n// 2\n53\n\n\n",
                           "44\u00a053",
                           "４４、５３",
                           "1) 4 4\r2) 5 3"}) {
    CHECK_MESSAGE(reading(text) == "4453", text);
  }
  CHECK(reading("").empty());
  CHECK(reading("1.") == "1");
  CHECK(reading("3342", {}, Numbering::FromZero) == "4453");
  CHECK(reading("0 6", {}, Numbering::FromZero) == "17");
  CHECK(reading("x?pos=4453", {}, Numbering::FromZero) == "4453");
}

TEST_CASE("what could be misread is refused, with the move and the reason") {
  CHECK(reading("440") == "move 3: there is no column 0");
  CHECK(reading("4444444") == "move 7: column 4 is full");
  CHECK(reading("12121211") == "move 8: the game is over");
  CHECK(reading("d1 d1") == "move 2: a disc in that column lands on d2, not 'd1'");
  CHECK(reading("dh") == "move 2: there is no column 8; the board has 7");
  CHECK(reading("44a1") == "move 3: columns are written both as letters and as digits");
  CHECK(reading("4453 -2") == "move 5: a negative number is not a move; is it a score?");
  CHECK(reading("44p4") == "move 3: there are no pops in Classic");
  for (const char* text :
       {"1. 4 4 3. 5 3", "2. 5 3", "1.2.3.4", "4.4.5", "44 1. 5", "x?pos=44 x?pos=5"}) {
    CHECK_THROWS_AS_MESSAGE(parse_game(text), BadGame, text);
  }
  CHECK(reading(std::string(max_game_text + 1, ' ')) == "the game is over 1 MB long");
}

TEST_CASE("letters are special discs where there are any, and columns only elsewhere") {
  CHECK(reading("A4 4", Rules("powerup")) == "a44");
  CHECK(reading("d", Rules("powerup")) == "move 1: 'd' is not a move");
  CHECK(reading("d", Rules("popout")) == "move 1: 'd' is not a move");
  CHECK(reading("b1 b2", Rules("five")) == "22");
}

TEST_CASE("a tenth column may be written 10 where that can mean nothing else") {
  const Rules wide("classic", Size{10, 10});
  CHECK(reading("10", wide) == "10");
  CHECK(reading("55 10 3", wide) == "55103");
  CHECK(reading("9 10 1", wide) == "901");
  CHECK(reading("j1 J2", wide) == "00");
  CHECK(reading("10 5", wide).starts_with("move 1: '10' could be one move or two"));
}

TEST_CASE("a tenth column may follow a letter, where the moves are written apart") {
  const Rules wide("powerup", Size{10, 10});
  CHECK(reading("\"10 5 a10\"", wide) == "05a0");
  CHECK(reading("a10", wide) == "a10");
  CHECK(reading("a10 5", wide).starts_with("move 1: '10' could be one move or two"));
}

TEST_CASE("a row of a table is never played as moves") {
  for (const char* text :
       {"1,4453",      "1\t4453",        "1 4453",  "0,4453",  "17,4453,2",    "1 4453 2",
        "1,44",        R"("4453","2")",  "4453,2,", "4453;2;", "4453 2 # win", "4453 (2)",
        "4453\u00a02", "3342 1",         "4453 12", "DDEC,2",  "1,d1d2e1",     "4453,win",
        "12345,4453",  "1,4453\n2,44\n", "4453|2"}) {
    CHECK_MESSAGE(reading(text).starts_with("this looks like a game and a score"), text);
    CHECK_THROWS_AS(parse_game(text), Lookalike);
  }
  for (const char* text : {"4453,2.0", R"("4453","-2")", "4453\t−2", "3 0"})
    CHECK_THROWS_AS(parse_game(text), Lookalike);
  for (const char* text : {",,", ";", "\t\t", R"("","")"})
    CHECK(reading(text).ends_with("an empty row of a table"));
  CHECK(reading("4545p4,2", Rules("popout")).starts_with("this looks like a game and a score"));
}

TEST_CASE("moves in even groups are a game, and what could be two things is refused as both") {
  for (const char* text :
       {"4 4 5", "4,4,5", "1 2", "44 53 6", "44,53,62", "445 362", "4 45 36 2", "44\n53", "4453,,",
        "4,4;5,3", "[4,4,5,\n3,6,2]", "Moves: 445\n362", "1. 1 4\n2. 2 4"})
    CHECK_NOTHROW_MESSAGE(parse_game(text), text);
  CHECK(reading("44 x453 62", Rules("powerup")) == "44x45362");
  for (const char* text : {"44 1", "4453 6 2", "123,445"})
    CHECK_MESSAGE(
        reading(text).ends_with("row of a table, though without its gaps it could be moves"), text);
  for (const char* text : {"4453\n1122\n776\n", "1. 4453\n2. 1122"})
    CHECK_MESSAGE(reading(text).starts_with("these lines could be one game, or a game each"), text);
  for (const char* text :
       {"6,4;5,4;6,5;6,3", "[(5, 3), (4, 3), (5, 4)]", "4 1\n4 2\n5 1", "[[0,3],[1,3]]"})
    CHECK_MESSAGE(reading(text).starts_with("these pairs could be the row and column"), text);
}

TEST_CASE("a form that is not known is called so, with the place and a form that works") {
  for (const auto& [text, place] : std::vector<std::pair<std::string, std::string>>{
           {"Hello there", "'Hello there'"},
           {"44 moves", "'moves'"},
           {"12:30", "'12:30'"},
           {"4.4.5", "'4.4.5'"},
           {"4\xff", "a special character"},
           {"<game>4453</game>", "'<game>4453</game>'"},
           {R"(["left","right"])", R"('["left","right"]')"},
           {R"([{"col":4},{"col":4}])", R"('[{"col":4},)"},
           {"[FEN \"7/7/7/7/7/3r3 y\"]\n1. 4 *", "'[FEN "},
           {"[Event \"Club night\"]", "'[Event "}}) {
    const std::string refusal = reading(text);
    INFO(refusal);
    CHECK(refusal.find("no known form of game or board; reading stopped at " + place) <
          refusal.size());
    CHECK(refusal.ends_with("as in 4453"));
  }
  CHECK(reading("44 moves").starts_with("move 3: "));
  CHECK(reading(R"(["D_Red","D_Red"])") == "move 2: the colours do not take turns");
}

TEST_CASE("remarks and results are passed over where they cannot be moves") {
  for (const char* text :
       {"1. d1 d2 2. e1 {a comment} c1 1-0", "d1 d2 {bad} e1 c1 0-1", "44 {a bad idea} 53 1/2-1/2",
        "{best first} 44 {+0.3/12} 53 *", "d1 d2 {e1 c1}", "Moves: 4453\nSaved."})
    CHECK_MESSAGE(reading(text) == "4453", text);
  CHECK(reading("d1 d2 1-0", Rules("classic", Size{10, 6})) == "44");
}

TEST_CASE("OpenSpiel's moves name the player and count from 0") {
  CHECK(reading("x3 o3 x4", {}, Numbering::FromZero) == "445");
  CHECK_THROWS_AS(parse_game("x3 o3 x4"), Lookalike);
  CHECK(reading("x3", Rules("powerup"), Numbering::FromZero) == "x4");
}

TEST_CASE("a link is known by its syntax") {
  CHECK(form_of("?POS=4453") == TextForm::Link);
  CHECK(form_of("4453 # pos=good") == TextForm::Moves);
  CHECK(form_of("4453 # ?pos=44") == TextForm::Moves);
}

TEST_CASE("a text may name its rules, or have moves that suggest others") {
  CHECK(read_game("Pop Out 7x6: 4545p44").game.rules() == Rules("popout"));
  CHECK(read_game("Classic 8x8, line of 5: 4458").game.rules() == Rules("classic", Size{8, 8}, 5));
  CHECK(read_game("Pop 10: 12").game.rules() == Rules("pop10"));
  CHECK(reading("Pop Out: 44") == "this game is for another board or other rules");
  CHECK(other_rules_for("4545p44", {}) == Rules("popout"));
  CHECK(other_rules_for("44w53", {}) == Rules("powerup"));
  CHECK_FALSE(other_rules_for("4453", {}));
  CHECK_FALSE(other_rules_for("448", {}));
}

TEST_CASE("random games come back from every way of writing them") {
  Random random(6);
  for (int round = 0; round < 150; ++round) {
    const Variant& variant = *random.pick(variants());
    const Size size =
        variant.resizable ? Size{4 + random.below(7), 4 + random.below(7)} : variant.size;
    const Rules rules(variant.name, size);
    const Game game = random_game(rules, random);
    const std::string standard = to_string(game);
    REQUIRE(reading(standard, rules) == standard);
    const auto numbered = [](int i, Move move, const Position&) {
      return (i % 2 == 0 ? std::to_string(i / 2 + 1) + ". " : "") + to_string(move) + " ";
    };
    REQUIRE(reading(written(game, numbered), rules) == standard);
    if (variant.move_kinds.size() > 1) continue;
    const auto cells = [](int, Move move, const Position& before) {
      return static_cast<char>('A' + move.column) + std::to_string(before.height(move.column) + 1) +
             ",";
    };
    const auto from_zero = [](int, Move move, const Position&) {
      return std::to_string(move.column);
    };
    REQUIRE(reading(written(game, cells), rules) == standard);
    REQUIRE(reading(written(game, from_zero), rules, Numbering::FromZero) == standard);
  }
}
