// The solver confirms every puzzle, and every claim that a lesson makes.
#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "connect4/notation.hpp"
#include "connect4/solver.hpp"
#include "model/training/perfect.hpp"
#include "play/training.hpp"

using namespace connect4;
using model::Chapter;
using model::Course;
using model::Exercise;
using play::Drill;

namespace {

Exercise step(const std::string& id) {
  for (const Chapter& chapter : model::lessons().chapters) {
    const auto found = std::ranges::find(chapter.exercises, id, &Exercise::id);
    if (found != chapter.exercises.end()) return *found;
  }
  throw std::runtime_error("no lesson " + id);
}

std::string accepted_columns(const Drill& drill, Coach& coach) {
  const Analysis analysis = *coach.analyse(drill.game());
  std::string columns;
  for (const Move move : drill.game().position().legal_moves()) {
    if (drill.accepts(move, analysis)) columns += to_string(move);
  }
  return columns;
}

/// The final position of every way in which the learner can solve the drill.
void collect_endings(const Drill& drill, Coach& coach, std::vector<Game>& endings) {
  if (drill.is_solved()) return endings.push_back(drill.game());
  const Analysis analysis = *coach.analyse(drill.game());
  for (const Assessment& option : analysis) {
    Drill next = drill;
    if (!next.accepts(option.move, analysis)) continue;
    next.play(option.move);
    if (!next.is_solved()) next.defend(*coach.analyse(next.game()));
    collect_endings(next, coach, endings);
  }
}

std::vector<Game> endings_of(const std::string& id) {
  Coach coach;
  std::vector<Game> endings;
  collect_endings(Drill(step(id)), coach, endings);
  REQUIRE_FALSE(endings.empty());
  return endings;
}

int lines_through(Cell cell) {
  int lines = 0;
  for (const auto& [dx, dy] : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{1, -1}}) {
    const auto inside = [&, x = dx, y = dy](int i) {
      return std::clamp(cell.column + i * x, 0, 6) == cell.column + i * x &&
             std::clamp(cell.row + i * y, 0, 5) == cell.row + i * y;
    };
    for (int start = -3; start <= 0; ++start) lines += inside(start) && inside(start + 3) ? 1 : 0;
  }
  return lines;
}

}  // namespace

TEST_CASE("each step of a lesson accepts exactly the moves that it teaches") {
  const std::map<std::string, std::string> answers = {
      {"diagonals-1", "4"},      {"diagonals-2", "4"},     {"diagonals-3", "4"},
      {"slots-1", "23467"},      {"slots-2", "5"},         {"double-1", "36"},
      {"double-2", "36"},        {"double-3", "1"},        {"centre-1", "4"},
      {"centre-2", "4"},         {"centre-3", "2346"},     {"rows-1", "7"},
      {"rows-2", "37"},          {"forcing-1", "4"},       {"forcing-2", "3"},
      {"lower-1", "123567"},     {"lower-2", "6"},         {"opening-44", "4"},
      {"opening-43", "67"},      {"opening-45", "12"},     {"opening-42", "26"},
      {"opening-46", "26"},      {"opening-41", "34567"},  {"opening-47", "12345"},
      {"opening-4444", "4"},     {"opening-444444", "35"}, {"popout-1", "p5"},
      {"popout-2", "1234567p6"}, {"pop10-1", "p4"},        {"five-1", "3"},
      {"five-2", "3"},           {"powerup-1", "a3"},      {"powerup-2", "x1"},
      {"reply-4", "4"},          {"reply-3", "3456"},      {"reply-2", "3"},
      {"reply-441", "2346"},     {"reply-44445", "36"},    {"follow-1", "1"},
      {"follow-2", "1"},         {"unfollow-1", "25"},     {"unfollow-2", "5"},
      {"draw-1", "1"},           {"draw-2", "5"}};
  Coach coach;
  REQUIRE(model::lessons().chapters.size() == 15);
  for (const Chapter& chapter : model::lessons().chapters) {
    for (const Exercise& exercise : chapter.exercises) {
      CHECK_MESSAGE(accepted_columns(Drill(exercise), coach) == answers.at(exercise.id),
                    exercise.id);
    }
  }
}

TEST_CASE("the lessons' lines and threats are where they are said to be") {
  using Cells = std::vector<Cell>;
  const auto their_threats = [](const std::string& id) {
    const Position position = parse_game(step(id).moves).position();
    return threats(position, opponent(position.to_move()));
  };
  CHECK(endings_of("diagonals-1")[0].position().winning_cells() ==
        Cells{{0, 0}, {1, 1}, {2, 2}, {3, 3}});
  CHECK(endings_of("diagonals-2")[0].position().winning_cells() ==
        Cells{{3, 3}, {4, 2}, {5, 1}, {6, 0}});
  CHECK(their_threats("diagonals-3") == Cells{{3, 3}});
  CHECK(their_threats("slots-1") == Cells{{0, 1}, {4, 1}});
  for (const Game& game : endings_of("double-3")) {
    CHECK(game.moves().back() == game.moves()[game.moves().size() - 2]);
  }
}

TEST_CASE("each lesson has an example, which is none of its exercises and ends as it says") {
  for (const Chapter& chapter : model::lessons().chapters) {
    INFO(chapter.title);
    REQUIRE(chapter.example);
    const Rules& rules = chapter.exercises[0].rules;
    const Position start = parse_game(chapter.example->moves, rules).position();
    const Position end =
        parse_game(chapter.example->moves + chapter.example->line, rules).position();
    if (chapter.title == "The opening") continue;
    const bool is_warning =
        chapter.title == "Do not build their slot" || chapter.title == "When following fails";
    const Outcome won = win_for(is_warning ? opponent(start.to_move()) : start.to_move());
    CHECK(end.outcome() == (chapter.title == "Holding a draw" ? Outcome::Draw : won));
    if (!chapter.example->moves.empty())
      CHECK(std::ranges::count(chapter.exercises, chapter.example->moves, &Exercise::moves) == 0);
  }
}

TEST_CASE("the centre is worth what the lesson says") {
  Solver solver;
  CHECK(lines_through({3, 2}) == 13);
  CHECK(lines_through({3, 3}) == 13);
  CHECK(lines_through({0, 0}) == 3);
  CHECK(solver.column_signs(parse_game(step("centre-2").moves).position()) ==
        Solver::Columns{-1, -1, -1, 1, -1, -1, -1});
  CHECK(solver.sign(Position()) == 1);
  CHECK(solver.sign(parse_game(step("centre-3").moves).position()) == 1);
}

TEST_CASE("the lessons on rows are won on the slots that they name, by the player that they name") {
  for (const Game& game : endings_of("rows-1")) {
    CHECK(game.position().outcome() == Outcome::FirstWins);
    CHECK(game.position_after(game.length() - 1).effects(game.moves().back())[0].cell ==
          Cell{3, 2});
  }
  for (const Game& game : endings_of("rows-2")) {
    CHECK(game.position().outcome() == Outcome::SecondWins);
    CHECK(game.position_after(game.length() - 1).effects(game.moves().back())[0].cell ==
          Cell{1, 3});
  }
}

TEST_CASE("every puzzle is distinct, is won in the moves stated, and has one winning move") {
  Solver solver;
  std::set<std::string> boards;
  for (const Chapter& chapter : model::puzzles({}).chapters) {
    if (!chapter.title.starts_with("Win in")) continue;
    for (const Exercise& puzzle : chapter.exercises) {
      INFO(puzzle.moves);
      const Position position = parse_game(puzzle.moves).position();
      REQUIRE(chapter.title == "Win in " + std::to_string(puzzle.limit));
      REQUIRE(moves_to_end(position, *solver.score(position)) == 2 * puzzle.limit - 1);
      REQUIRE(std::ranges::count(*solver.column_signs(position), 1) == 1);
      std::string board;
      for (int i = 0; i < 42; ++i)
        board += position.at({i / 6, i % 6}) ? "xo"[static_cast<int>(*position.at({i / 6, i % 6}))]
                                             : '.';
      REQUIRE(boards.insert(board).second);
    }
  }
  CHECK(boards.size() >= 500);
}

TEST_CASE("the later lessons are won in the way that they say") {
  Coach coach;
  const auto reason_for = [&coach](const std::string& id, int column) {
    const Game game = parse_game(step(id).moves);
    return *coach.follow(game, drop(column - 1), *coach.analyse(game));
  };
  using Cells = std::vector<Cell>;
  CHECK(reason_for("forcing-1", 4).idea == Idea::ForcingMoves);
  CHECK(reason_for("forcing-2", 3).idea == Idea::ForcingMoves);
  CHECK(reason_for("lower-1", 4).idea == Idea::WastedThreat);
  CHECK(reason_for("lower-1", 4).cells == Cells{{3, 2}});
  CHECK(reason_for("lower-2", 6).idea == Idea::Undercut);
  CHECK(reason_for("lower-2", 6).cells == Cells{{2, 3}, {2, 4}});
  for (const char* edge : {"41", "47"})
    CHECK(coach.analyse(parse_game(edge))->at(0).move == drop(3));
  const auto after = [](const std::string& id, const std::string& moves) {
    return parse_game(step(id).moves + moves, step(id).rules).position();
  };
  CHECK(after("popout-2", "p4").outcome() == Outcome::SecondWins);
  CHECK(after("pop10-1", "").supply(Player::First).kept == 8);
  CHECK(after("five-1", "3").winning_cells().at(0).column == 0);
  CHECK(after("five-2", "83").winning_cells().at(0).column == 0);
}

TEST_CASE("every idea leads to a lesson and to something to drill") {
  CHECK(model::practice_on(Idea::None).chapters.empty());
  for (int idea = 1; idea <= static_cast<int>(Idea::Centre); ++idea) {
    const Course course = model::practice_on(static_cast<Idea>(idea));
    REQUIRE(course.chapters.size() == 2);
    CHECK(course.chapters[1].exercises.size() >= 9);
    for (const Exercise& drill : course.chapters[1].exercises) {
      for (const Exercise& taught : course.chapters[0].exercises)
        CHECK(model::board_key(drill.moves) != model::board_key(taught.moves));
    }
  }
}

TEST_CASE("the puzzles begin on sparse boards, are tagged truly, and keep the released ones") {
  Coach coach;
  int seen = 0;
  int released = 0;
  std::uint64_t sum = 0;
  for (const Chapter& chapter : model::puzzles({}).chapters) {
    if (!chapter.title.starts_with("Win in")) continue;
    for (const Exercise& puzzle : chapter.exercises) {
      if (++seen <= 15) CHECK(puzzle.moves.size() <= 10);
      if (seen % 10 == 0) {
        const Game game = parse_game(puzzle.moves);
        const Analysis analysis = *coach.analyse(game);
        CHECK(coach.follow(game, analysis[0].move, analysis)->idea == puzzle.idea);
      }
      if (puzzle.id.size() < 10) continue;
      ++released;
      sum += std::accumulate(puzzle.id.begin(), puzzle.id.end(), std::uint64_t{0},
                             [](std::uint64_t hash, char move) { return hash * 31 + move; });
    }
  }
  // Saved progress names each of the first release's puzzles by its moves.
  CHECK(released == 560);
  CHECK(sum == 4851915286812278763U);
}

TEST_CASE("the puzzle of the day does not repeat within a year") {
  std::set<std::string> seen;
  for (int day = 0; day < 366; day += 3) {
    const Course course = model::puzzles(Timestamp(std::chrono::days(20000 + day)));
    REQUIRE(seen.insert(course.chapters[course.chapters.size() - 3].exercises.at(0).id).second);
  }
}

TEST_CASE("the lessons on going second say what is on the board") {
  using Cells = std::vector<Cell>;
  const auto threats_in = [](const std::string& id, Player player) {
    const Position position = parse_game(step(id).moves).position();
    CHECK(position.to_move() == Player::Second);
    return threats(position, player);
  };
  CHECK(threats_in("follow-1", Player::Second) == Cells{{1, 3}});
  CHECK(threats_in("follow-2", Player::Second) == Cells{{6, 1}});
  CHECK(threats_in("follow-2", Player::First) == Cells{{1, 5}, {5, 3}});
  CHECK(threats_in("unfollow-2", Player::First) == Cells{{4, 4}});
  CHECK(threats_in("draw-1", Player::First) == Cells{{5, 5}});
  CHECK(threats_in("draw-2", Player::First) == Cells{{1, 3}});
  CHECK(threats_in("draw-2", Player::Second) == Cells{{4, 3}});
  CHECK(parse_game(step("unfollow-2").moves).position().height(4) == 2);
  for (const char* id : {"follow-1", "follow-2"}) {
    CHECK(model::wins_by(model::Routine::SameColumn, parse_game(step(id).moves)));
    // Whoever follows is never told that they are too slow.
    Coach coach;
    for (Drill drill(step(id)); !drill.is_solved();) {
      const Move move = model::moves_by(model::Routine::SameColumn, drill.game()).at(0);
      REQUIRE(drill.accepts(move, *coach.analyse(drill.game())));
      drill.play(move);
      if (!drill.is_solved()) drill.defend(*coach.analyse(drill.game()));
    }
  }
}

TEST_CASE("in each puzzle of defence one move draws, and the rest lose as soon as it says") {
  Coach coach;
  const Chapter chapter = model::puzzles({}).chapters.back();
  CHECK(chapter.exercises.size() == 60);
  for (const Exercise& puzzle : chapter.exercises) {
    INFO(puzzle.moves);
    const Analysis analysis = *coach.analyse(parse_game(puzzle.moves));
    CHECK(analysis[0].prospect.standing == Standing::Draw);
    CHECK(analysis[1].prospect.standing == Standing::Loss);
    CHECK(puzzle.moral.find(" " + std::to_string(analysis[1].prospect.moves) + " ") !=
          std::string::npos);
    CHECK(accepted_columns(Drill(puzzle), coach) == to_string(analysis[0].move));
  }
}

TEST_CASE("the next step never sets a board that a lesson has shown") {
  model::Solved solved;
  for (const Chapter& chapter : model::lessons().chapters) {
    for (const Exercise& exercise : chapter.exercises) solved.insert(exercise.id);
  }
  CHECK(model::is_in_a_lesson("4433"));
  for (int habit = 0; habit <= static_cast<int>(model::Habit::Outplayed); ++habit) {
    const Chapter next = model::next_step(static_cast<model::Habit>(habit), Rating{800}, solved);
    for (const Exercise& exercise : next.exercises)
      CHECK_FALSE(model::is_in_a_lesson(exercise.moves));
  }
}
