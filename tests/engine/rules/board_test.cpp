// Boards in every form that people bring.
#include <doctest/doctest.h>

#include <set>

#include "connect4/notation.hpp"
#include "engine/rules/random.hpp"
#include "support/wait.hpp"
#include "text/text.hpp"

using namespace connect4;
using detail::DrawingSoFar;
using testing::contains;

namespace {

/// A free slot, the first player's disc, the second's.
using Marks = std::array<std::string, 3>;

struct Style {
  Marks marks;
  std::string left;
  std::string gap;
  std::string right;
  std::string between_rows = "\n";
  std::string top;
  std::string bottom;
};

std::string mark_at(const Position& position, Cell cell, const Marks& marks) {
  const auto owner = position.at(cell);
  return marks[!owner ? 0 : owner == Player::First ? 1 : 2];
}

std::string drawing(const Position& position, const Style& style) {
  std::vector<std::string> rows;
  for (int y = position.rules().height() - 1; y >= 0; --y) {
    std::vector<std::string> cells(position.rules().width());
    for (int x = 0; std::string & cell : cells) cell = mark_at(position, {x++, y}, style.marks);
    rows.push_back(style.left + text::join(cells, style.gap) + style.right);
  }
  return style.top + text::join(rows, style.between_rows) + style.bottom;
}

std::vector<Style> styles(int width) {
  const std::string numbers("1234567890", width);
  const std::string rule(4 * width + 1, '-');
  return {
      {{".", "X", "O"}},
      {{".", "X", "O"}, "", "", "", "\r\n", "", "\r\n" + numbers + "\r\n"},
      {{".", "X", "O"}, "| ", " | ", " |", "\n+" + rule + "+\n", numbers + "\n", "\n" + rule},
      {{"_", "r", "y"}, "|", "|", "|", "\n", " _ _ _ _ _ _ _\n"},
      {{"-", "R", "Y"}, "", " ", "", "\n\n", "My game:\n", "\nWhat now?"},
      {{"-", "x", "o"}, "", "", "", "\n", rule + "\n"},
      {{"*", "X", "O"}},
      {{" ", "X", "O"}, "│ ", " │ ", " │", "\n", "┌───┐\n", "\n└───┘"},
      {{".", "X", "O"}, "# ", " ", " #", "\n", "#######\n"},
      {{"⚪", "🔴", "🟡"}, "", "", "", "\n", "```\n", "\n1️⃣2️⃣3️⃣4️⃣\n```"},
      {{"⚫\ufe0f", "🔴", "🟡"}, "> ", " "},
      {{":white_circle:", ":red_circle:", ":yellow_circle:"},
       "",
       "",
       "",
       "\n",
       ":one::two::three::four:\n"},
      {{"0.", "1.", "2."}, "[", " ", "]", "\n ", "[", "]"},
      {{"0", "1", "-1"}, "[", ", ", "]", ",\n       ", "array([", "], dtype=int8)"},
      {{"0", "1", "2"}, "[", ", ", "]", ", ", "[", "]"},
      {{"'.'", "'X'", "'O'"}, "[", ", ", "]", ", ", "[", "]"},
  };
}

std::string fen(const Position& position) {
  std::string text = drawing(position, {{".", "r", "y"}, "", "", "", "/"});
  for (std::size_t at = 0; (at = text.find('.')) != std::string::npos;) {
    const std::size_t run = std::min(text.find_first_not_of('.', at), text.size()) - at;
    text.replace(at, run, std::to_string(run));
  }
  return text + (position.to_move() == Player::First ? " r 1" : " y 1");
}

std::string by_columns(const Position& position) {
  std::string text;
  const auto [width, height] = position.rules().size();
  for (int i = 0; i < width * height; ++i)
    text += mark_at(position, {i / height, i % height}, {"b,", "x,", "o,"});
  return text + "win";
}

/// It shuns a win until its last move, so that boards fill up.
Game random_drops(const Rules& rules, Random& random) {
  Game game(rules);
  for (int left = random.below(rules.width() * rules.height() + 1);
       left > 0 && !game.position().is_over(); --left) {
    const std::vector<Move> moves = game.position().legal_moves();
    Move move = random.pick(moves);
    for (int tries = 0; tries < 9 && left > 1 && game.position().after(move).is_over(); ++tries)
      move = random.pick(moves);
    game.play(move);
  }
  return game;
}

/// The text that a reader of lines would gather.
std::string gathered(const std::string& text) {
  std::string above;
  DrawingSoFar drawing;
  for (const std::string_view line : text::split(text, '\n')) {
    if (drawing.take(line) == DrawingSoFar::Fit::Outside) break;
    above.append(line) += '\n';
  }
  return above;
}

std::string refusal(const std::string& text, const Rules& rules = {}) {
  try {
    return "read as " + to_string(read_game(text, rules).game);
  } catch (const BadGame& error) {
    return error.what();
  }
}

std::string empty_rows(int count) {
  std::string rows;
  for (int i = 0; i < count; ++i) rows += ".......\n";
  return rows;
}

}  // namespace

TEST_CASE("one position reads the same from everywhere that people find it") {
  std::string zeros;
  for (int i = 0; i < 28; ++i) zeros += "0,";
  const std::string kaggle = zeros + "0,0,0,2,0,0,0,0,2,2,1,1,1,0";
  const std::string bare = "| .  .  .  .  .  .  . |\n";
  const std::string uci =
      "b,b,b,b,b,b,o,b,b,b,b,b,o,b,b,b,b,b,x,o,b,b,b,b,x,b,b,b,b,b,x,b,b,b,b,b,b,b,b,b,b,b";
  const std::vector<std::string> forms = {
      empty_rows(4) + "...O...\n.OOXXX.\n1234567\nfirst to move\n",
      "Connect Four, Classic 7x6, game 1. x: You. o: Easy bot. Type ? for help.\n" + bare + bare +
          bare + bare +
          "| .  .  .  o  .  .  . |\n| . [o] o  x  x  x  . |\n  1  2  3  4  5  6  7\nYour "
          "move. Column 1 to 7: ",
      "6 .......\n5 .......\n4 .......\n3 .......\n2 ...y...\n1 .yyrrr.\n  abcdefg",
      empty_rows(4) + "...X...\n.XXOOO.\nO to move",
      "Yellow's turn\n" + empty_rows(4) + "...R...\n.RRYYY.",
      kaggle,
      "[" + kaggle + "]",
      R"({"remainingOverageTime": 60, "step": 6, "mark": 1, "board": [)" + kaggle + "]}",
      "{'board': [" + zeros + "0,0,0,1,0,0,0,0,1,1,2,2,2,0], 'mark': 2}",
      uci + ",win",
      "7/7/7/7/3y3/1yyrrr1 r 1",
      "7/7/7/7/3r3/1rryyy1 y"};
  for (const std::string& text : forms) {
    INFO(text);
    const Reading reading = read_game(text);
    CHECK(reading.game.position() == parse_game("445362").position());
    CHECK(reading.is_order_invented());
  }
  CHECK_FALSE(read_game("445362").is_order_invented());
}

TEST_CASE("the free slot and the discs are worked out from the symbols that are there") {
  const Position position = parse_game("4453").position();
  const auto flat = [&](const Marks& marks, const std::string& left, const std::string& right) {
    return drawing(position, {marks, "", ", ", "", ", ", left, right});
  };
  const std::string numbers = flat({"0", "1", "2"}, "[", "]");
  std::vector<std::string> forms = {
      drawing(position, {{"' '", "'X'", "'O'"}, "[", " ", "]", "\n ", "[", "]"}),
      drawing(position, {{"-0.", "1.", "-1."}, "[", " ", "]", "\n ", "[", "]"}),
      drawing(position, {{" ", "X", "O"}, "", " | "}),
      drawing(position, {{"0", "1", "2"}, "(", ", ", ")", ", ", "(", ")"}),
      drawing(position, {{"0", "1", "2"}, "", "", "", "/"}),
      flat({"0", "1", "2"}, "array([", "],\n      dtype=int8)"),
      flat({"np.int64(0)", "np.int64(1)", "np.int64(2)"}, "[", "]"),
      flat({"0", "1", "-1"}, "", ", draw"),
      "[np.int64(4), np.int64(4), np.int64(5), np.int64(3)]",
      R"({"step": 4, "mark": 2, "board": )" + numbers + "}",
      R"({"observation": {"mark": 1, "board": )" + numbers + R"(}, "configuration": {"rows": 6}})",
      ("   0  1  2  3  4  5  6\n0  0  0  0  0  0  0  0\n1  0  0  0  0  0  0  0\n"
       "2  0  0  0  0  0  0  0\n3  0  0  0  0  0  0  0\n4  0  0  0  2  0  0  0\n"
       "5  0  0  2  1  1  0  0\n")};
  for (const Marks& marks : std::vector<Marks>{{"0", "X", "O"},
                                               {"0", "R", "Y"},
                                               {"0", "X", "Y"},
                                               {".", "1", "2"},
                                               {".", "0", "1"},
                                               {"-1", "0", "1"},
                                               {"⚪", "🔴", "🔵"}})
    forms.push_back(drawing(position, {marks, "", " "}));
  for (const std::string& text : forms) {
    INFO(text);
    CHECK(read_game(text).game.position() == position);
    CHECK(read_game(text).doubt == Doubt::None);
  }
  CHECK(read_game(flat({"0", "1", "-1"}, "", ", -1")).game.position() == position);
  CHECK(read_game(flat({"0", "1", "-1"}, "", ", -1")).doubt == Doubt::Label);
  CHECK(contains(refusal(empty_rows(5) + ".BWBW.."), "the side to move could be W or B"));
  CHECK(read_game(empty_rows(5) + "..ZX...").doubt == Doubt::Symbols);
  const std::string codingame =
      drawing(parse_game("554", Rules("classic", Size{9, 7})).position(), {{".", "0", "1"}});
  CHECK(read_game(codingame).game.position() ==
        parse_game("554", Rules("classic", Size{9, 7})).position());
}

TEST_CASE("a caption that names one side settles the turn, or else the board is refused") {
  const std::string board = empty_rows(5) + "..OX...\n";
  for (const char* caption : {"TURN 3 (O)", "Current player: O", "O's turn", "Last move: X",
                              "# O to move", "Waiting for O", "Turn: Player 1 (O)"}) {
    CHECK_MESSAGE(refusal(board + caption) == "read as 34", caption);
    CHECK(read_game(caption + ("\n" + board)).doubt == Doubt::None);
  }
  CHECK(contains(refusal(board + "Well done, O"), "could be X or O"));
  CHECK(read_game(board + "X: Ann, O: Ben").doubt == Doubt::None);
  CHECK(read_game(empty_rows(5) + "..OXX..\nWell done, O").doubt == Doubt::None);
  CHECK(read_game(empty_rows(5) + "..OXX..\nTurn 3 (X)").doubt == Doubt::Turn);
}

TEST_CASE("brackets and JSON keep their structure") {
  const auto cells = [](const char* game) {
    return drawing(parse_game(game).position(), {{"0", "1", "2"}, "", ",", "", ",", "[", "]"});
  };
  CHECK(contains(refusal("[[4,4,5,3],[4,4,5]]"), "list of several games"));
  CHECK(games_in("[[4,4,5,3],[4,4,5]]") == std::vector<std::string_view>{"[4,4,5,3]", "[4,4,5]"});
  CHECK(games_in("[" + cells("4") + "," + cells("44") + "]").size() == 2);
  CHECK(refusal("[[4,4],[5,3]]") == "read as 4453");
  CHECK(contains(refusal("["), "no partner"));
  CHECK(read_game(R"(["......","......","......","......","......","...O..","..OXX."])")
            .game.rules()
            .size() == Size{6, 7});
  CHECK(read_game(R"({"variant":"popout","board":)" + cells("4453") + "}").game.rules() ==
        Rules("popout"));
  CHECK(refusal(R"({"game":"4453p4","variant":"popout","columns":7,"rows":6})") ==
        "read as 4453p4");
  CHECK(contains(refusal(R"({"game":"4452","board":)" + cells("4453") + "}"), "do not lead"));
  CHECK(read_game(R"({"mark":1,"board":)" + cells("445") + "}").game.position() ==
        parse_game("445").position());
  CHECK(read_game(R"({"mark":2,"board":)" + cells("4453") + "}").doubt == Doubt::Mark);

  std::string episode =
      R"({"specification":{"board":{"default":[]},"rows":{"minimum":1}},"steps":[)";
  for (const char* game : {"", "5", "53", "534", "5344", "5344"})
    episode += R"([{"action":0,"observation":{"board":)" + cells(game) +
               R"(,"mark":1}},{"observation":{"mark":2}}],)";
  episode.back() = ']';
  CHECK(refusal(episode + "}") == "read as 5344");
  CHECK_FALSE(read_game(episode + "}").is_order_invented());
}

TEST_CASE("the marks of the line-by-line game say which disc came last") {
  CHECK(refusal(empty_rows(4) + "...o...\n.oo[x]xx.\n").starts_with("the disc that is marked"));
  CHECK(refusal(empty_rows(4) + "...o...\n.o[o]xxx.\n").ends_with("3"));
  CHECK(read_game(empty_rows(5) + "..[x]o...\n").game.moves().front() == drop(3));
  const Game won = parse_game(empty_rows(4) + ".oo....\n*x**x**x**x*.oo\nYou win! Four in a line.");
  CHECK(won.position().outcome() == Outcome::SecondWins);
}

TEST_CASE("random positions come back from every form") {
  Random random(14);
  for (int round = 0; round < 120; ++round) {
    const Rules rules = round % 10 == 0 ? Rules("five")
                        : round % 2 == 0
                            ? Rules()
                            : Rules("classic", Size{4 + random.below(7), 4 + random.below(7)});
    const Position position = random_drops(rules, random).position();
    const Rules unsized(rules.variant().name);
    std::vector<std::string> texts = {fen(position)};
    for (const Style& style : styles(rules.width())) texts.push_back(drawing(position, style));
    for (const std::string& text : texts) {
      INFO(text);
      REQUIRE(read_game(text, unsized).game.position() == position);
    }
    for (const std::string& text :
         {by_columns(position), drawing(position, {{"0", "1", "2"}, "", ",", "", ","})}) {
      INFO(text);
      REQUIRE(parse_game(text, rules).position() == position);
      REQUIRE(DrawingSoFar().take(text) == DrawingSoFar::Fit::Outside);
    }
    for (const int style : {1, 2, 3, 5, 7, 9, 12, 13}) {
      const std::string& text = texts[style + 1];
      INFO(text);
      if (rules.width() >= 7) REQUIRE(gathered(text + "\n4453").starts_with(text));
    }
  }
}

TEST_CASE("a board that cannot be is refused with the cell or the reason") {
  const auto check = [](const std::string& text, const std::string& cause) {
    CHECK_MESSAGE(contains(refusal(text), cause), text, refusal(text));
  };
  check(empty_rows(4) + "..O....\n...X...", "the disc in column 3 row 2 is floating");
  check(empty_rows(5) + "XX.X..O", "the counts are impossible: 3 discs against 1");
  check(empty_rows(4) + "OOOO...\nXXXX...", "both players have a line");
  check(empty_rows(4) + "OO.....\nXXXX.OO", "play went on after");
  check(empty_rows(4) + "X......\nO......", "no order of moves reaches");
  check(".OOXXX.\n...O...\n" + empty_rows(4), "upside down");
  check(empty_rows(5) + "...X...\nX to move", "has just moved");
  check(empty_rows(5) + "..OX..", "row 6 from the top has 6");
  check(empty_rows(5) + "OOZXX..", "'z' in column 3 row 1 is neither");
  check(empty_rows(5) + "OOYXX..", "'y' in column 3 row 1 is neither");
  check(empty_rows(6) + "1234567\n" + empty_rows(6), "more than one board");
  check("6 .......\n5 .......\n4 .......\n3 .......\n2 ...x...", "is a row missing?");
  check("Board: .......\n" + empty_rows(5), "top row has 12 cells");
  check(empty_rows(3), "4 to 10 high");
  check(std::string(41, '0'), "41 cells, but the board has 42");
  check("7/7/7/7/7/7 z", "who is to move");
  check("999/7/7/7/7/7", "row 2 from the top");
  CHECK(contains(refusal(empty_rows(6), Rules("five")), "9x6 only"));
  CHECK(contains(refusal(empty_rows(6), Rules("pop10")), "does not tell the state"));
  CHECK(other_rules_for(empty_rows(6), Rules("five")) == Rules());
  CHECK_THROWS_AS(parse_game(empty_rows(5)), BadGame);
}

TEST_CASE("exactly the boards that some game reaches are given one") {
  const Rules rules("classic", Size{4, 4}, 3);
  const auto name = [](const Position& position) { return drawing(position, {{".", "x", "o"}}); };
  std::set<std::string> reached;
  for (std::vector<Position> open = {Position(rules)}; !open.empty();) {
    const Position position = open.back();
    open.pop_back();
    if (!reached.insert(name(position)).second) continue;
    for (const Move move : position.legal_moves()) {
      if (move.column < 3) open.push_back(position.after(move));
    }
  }
  std::size_t read = 0;
  // Each of three columns is one of 31 stacks: its discs in binary, under a leading 1.
  for (int code = 0; code < 31 * 31 * 31; ++code) {
    std::array<std::vector<Cell>, 2> cells;
    for (int x = 0, rest = code; x < 3; ++x, rest /= 31) {
      for (int y = 0, stack = rest % 31 + 1; stack > 1; ++y, stack /= 2)
        cells[stack % 2].push_back({x, y});
    }
    if (cells[0].size() - cells[1].size() > 1) continue;
    try {
      read += reached.count(name(game_reaching(cells[0], cells[1], rules).position()));
    } catch (const BadGame&) {
      continue;
    }
  }
  CHECK(read == reached.size());
  CHECK_THROWS_WITH(game_reaching(std::array{Cell{7, 0}}, {}),
                    "column 8 row 1 is not on the board");
}

TEST_CASE(
    "a stray symbol on a full board, and a row cut short at its bars, do not pass in silence") {
  const Position full = parse_game("754561567642225465617713563432271373423411").position();
  std::string text = drawing(full, {{".", "X", "O"}});
  CHECK(read_game(" _ _ _ _ _ _ _\n" + text).game.position() == full);
  text[0] = '?';
  CHECK(read_game(text).doubt == Doubt::Symbols);
  text[0] = '.';
  CHECK(read_game(text).doubt == Doubt::None);

  const std::string rows =
      drawing(parse_game("4453").position(), {{" ", "X", "O"}, "| ", " | ", " |"});
  CHECK_THROWS_AS(read_game("|   |" + rows.substr(rows.find('\n'))), BadGame);
}

TEST_CASE("a row of dashes that has lost a space or its end is not taken for a frame") {
  const std::string below = "\n- - - -\n- - - -\nX O - -";
  CHECK(read_game("- -- -" + below).game.position() ==
        read_game("- - - -" + below).game.position());
  const std::string row = "# - | - | - | - #\n";
  CHECK_THROWS_AS(read_game(row + "# -\n" + row + row + "# X | O | - | - #"), BadGame);
}
