#include "engine/solver/scorer.hpp"

#include <doctest/doctest.h>

#include <map>
#include <unordered_set>

#include "connect4/notation.hpp"
#include "engine/rules/referee.hpp"
#include "support/plain_solver.hpp"

using namespace connect4;
using namespace connect4::solver;

namespace {

const Book& classic_book() {
  static const Book book{Rules()};
  return book;
}

std::optional<int> classic_score(const Board& board) {
  const std::optional<Book::Entry> entry = classic_book().find(board);
  return entry ? entry->score : std::nullopt;
}

Board board_in(const State& state) {
  return {own_discs(state), occupied(state)};
}

/// The best score among the moves; empty if the book lacks one. Adds the children that the book
/// has to `next`, each once.
std::optional<int> best_child(const Referee& referee, const State& parent, std::vector<State>& next,
                              std::unordered_set<std::uint64_t>& seen) {
  int best = any_score.lower;
  bool complete = true;
  for (const Move move : referee.legal_moves(parent)) {
    const State child = referee.after(parent, move);
    if (child.outcome != Outcome::Ongoing) {
      best = win_score(referee.geometry().cells() - count(occupied(parent)));
    } else if (const std::optional<int> score = classic_score(board_in(child))) {
      best = std::max(best, -*score);
      if (seen.insert(classic_book().code_of(board_in(child))).second) next.push_back(child);
    } else {
      complete = false;
    }
  }
  return complete ? std::optional(best) : std::nullopt;
}

/// How many faults lie along the book's own moves from here: positions that it lacks, moves that
/// are not legal, and scores that fall below what an earlier entry promised.
int strategy_faults(const Book& book, const Position& position, int played, int promised) {
  const std::optional<Book::Entry> entry = book.find(board_of(position));
  if (!entry) return played <= Book::full_depth ? 1 : 0;
  if (!entry->column || !position.is_legal(drop(*entry->column))) return 1;
  if (!entry->score) return played <= Book::full_depth ? 1 : 0;
  int faults = entry->score < promised ? 1 : 0;
  const Position next = position.after(drop(*entry->column));
  for (const Move reply : next.legal_moves()) {
    const Position after = next.after(reply);
    faults += after.is_over() ? 1 : strategy_faults(book, after, played + 2, *entry->score);
  }
  return faults;
}

/// Adds the positions that the book of 8x7 holds along its own moves from here, each once.
void add_winning_lines(const Book& book, const Position& position,
                       std::map<std::uint64_t, Position>& found) {
  const std::optional<Book::Entry> entry = book.find(board_of(position));
  if (!entry || !found.emplace(book.code_of(board_of(position)), position).second) return;
  const Position next = position.after(drop(*entry->column));
  for (const Move reply : next.legal_moves()) add_winning_lines(book, next.after(reply), found);
}

}  // namespace

TEST_CASE("the book is whole to eight discs, and every parent agrees with its children") {
  const Referee referee{Rules()};
  std::vector<State> level = {Referee::state_of(Position())};
  std::vector<std::size_t> sizes;
  std::size_t entries = 0;
  int faults = 0;
  for (int discs = 0; !level.empty(); ++discs) {
    std::vector<State> next;
    std::unordered_set<std::uint64_t> seen;
    for (const State& parent : level) {
      const std::optional<int> best = best_child(referee, parent, next, seen);
      faults += (best ? best != classic_score(board_in(parent)) : discs < Book::full_depth) ? 1 : 0;
    }
    sizes.push_back(level.size());
    entries += level.size();
    level = std::move(next);
  }
  CHECK(faults == 0);
  CHECK(entries == classic_book().records().size());
  // OEIS A013582, up to where games begin to end.
  sizes.resize(7);
  CHECK(sizes == std::vector<std::size_t>{1, 4, 25, 121, 568, 2144, 8231});
}

TEST_CASE("a sample of the book solves to the same scores") {
  Solver solver({}, {.table_megabytes = 16, .use_book = false});
  for (int seed = 0; seed < 12; ++seed) {
    const Game game = testing::careful_game({}, seed);
    const Position position = game.position_after(std::min(game.length(), Book::full_depth));
    CHECK(classic_score(board_of(position)) == solver.score(position));
  }
}

TEST_CASE("the first moves score as published, without a search") {
  Solver solver;
  CHECK(solver.column_scores(Position()) == Solver::Columns{-2, -1, 0, 1, 0, -1, -2});
  CHECK(moves_to_end(Position(), *solver.score(Position())) == 41);
  CHECK(solver.nodes() == 0);
}

TEST_CASE("the book is not used for other rules on the same board") {
  const Position start(Rules("classic", Size{7, 6}, 3));
  CHECK(moves_to_end(start, *Solver(start.rules()).score(start)) < 10);
}

TEST_CASE("the book of Five-in-a-Row is a whole strategy for each side") {
  const Position start(Rules("five"));
  const Book book(start.rules());
  int faults = strategy_faults(book, start, 0, 0);
  for (const Move move : start.legal_moves()) {
    faults += strategy_faults(book, start.after(move), 1, 0);
  }
  // perfect sets no limit on what follows a book's moves, so part of a book would hang it.
  CHECK(faults == 0);
}

TEST_CASE("the book of 8x7 is one strategy from the first disc, and a sample of its moves wins") {
  const Position start(Rules("classic", Size{8, 7}));
  const Book book(start.rules());
  std::map<std::uint64_t, Position> positions;
  add_winning_lines(book, start, positions);
  CHECK(positions.size() == book.records().size());
  Solver solver(start.rules(), {.table_megabytes = 16});
  int tried = 0;
  for (const auto& [code, position] : positions) {
    if (count(board_of(position).occupied) < 14 || code % 101 != 0 || tried == 20) continue;
    const Position next = position.after(drop(*book.find(board_of(position))->column));
    CHECK((next.is_over() || solver.sign(next) == -1));
    ++tried;
  }
  CHECK(tried == 20);
}

TEST_CASE("the books stay under 2 MB together, and that of 8x7 under 1 MB") {
  const std::size_t eight = Book(Rules("classic", Size{8, 7})).records().size_bytes();
  CHECK(eight < 1'000'000);
  CHECK(classic_book().records().size_bytes() + Book(Rules("five")).records().size_bytes() + eight <
        2'000'000);
}

TEST_CASE("mirror images share a record only where the start is symmetrical") {
  const auto board = [](const char* game, const Rules& rules) {
    return board_of(parse_game(game, rules).position());
  };
  CHECK(classic_book().record_for(board("12", {}), {3, 2}) ==
        classic_book().record_for(board("76", {}), {3, 4}));
  const Rules five("five");
  CHECK(Book(five).code_of(board("23", five)) != Book(five).code_of(board("87", five)));
}
