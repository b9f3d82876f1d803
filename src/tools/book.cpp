// Makes the opening books. `make book` runs it, and BOOKS=five makes that one alone.
//
// Classic's book has every position of up to eight discs, and what follows the slow ones up to ten.
// Five-in-a-Row's has one best move for each position that its own moves can lead to, for either
// side, to eight discs, and after slow ones to twelve. Beyond those it has a move alone wherever
// `perfect` would be slow to find one. The second player wins on 8x7, and that board's has one
// winning move for each position that those moves can lead to, to eleven discs.
//
// It works through the positions by the number of moves played, all with one table. Each result is
// added to a file as a line of `GAME SCORE COLUMN NODES`, and a later run carries on from there.
#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <future>
#include <iomanip>
#include <map>
#include <set>
#include <sstream>

#include "connect4/notation.hpp"
#include "engine/bot/levels.hpp"
#include "engine/solver/scorer.hpp"

namespace {

using namespace connect4;
using solver::Book;
using Path = std::filesystem::path;

constexpr const char* usage =
    "usage: book VARIANT RESULTS BOOK THREADS MEGABYTES\n"
    "VARIANT is classic, five or 8x7. BOOK is written once RESULTS holds all that it needs.\n";

/// What sets one book apart from another.
struct Plan {
  /// Whether it follows one best move for its own side, rather than every move.
  bool is_strategy;
  /// Past Book::full_depth and up to `depth`, it has what follows a position that took this long.
  std::uint64_t slow_nodes;
  int depth;
  /// Whether it is for the second player alone, and takes any win. Its scores are then all 1,
  /// which is the least that a win can score.
  bool is_second_win = false;
};

constexpr Plan classic_plan{.is_strategy = false, .slow_nodes = 600'000, .depth = 10};
constexpr Plan five_plan{.is_strategy = true, .slow_nodes = 1'000'000, .depth = 12};
constexpr Plan wide_plan{.is_strategy = true, .slow_nodes = 0, .depth = 11, .is_second_win = true};

Rules rules_named(const std::string& name) {
  return name == "8x7" ? Rules("classic", Size{8, 7}) : Rules(name);
}

Plan plan_for(const Rules& rules) {
  if (rules == Rules()) return classic_plan;
  return rules == rules_named("8x7") ? wide_plan : five_plan;
}

struct Job {
  std::string game;
  int least = solver::any_score.lower;  ///< The score is known to be no less.
  bool is_reply = false;  ///< It lies beyond the strategy, and is searched as `perfect` would.
};
using Jobs = std::vector<Job>;

struct Result {
  std::string game;
  Book::Entry entry;
  std::uint64_t nodes = 0;
};

class Author {
 public:
  Author(const Rules& rules, Path results, const SolverOptions& options)
      : plan_(plan_for(rules)),
        book_(rules),
        shared_(rules, options),
        threads_(options.threads),
        file_(std::move(results)) {
    resume();
  }

  /// Every record of the book, in order.
  std::vector<Book::Record> write() {
    std::vector<Jobs> levels(plan_.depth + 3);
    if (!plan_.is_second_win) levels[0] = {Job{}};
    if (plan_.is_strategy) levels[1] = replies_to({});
    for (int depth = 0; depth <= plan_.depth; ++depth) {
      drop_repeats(levels[depth]);
      std::fprintf(stderr, "%d moves: %zu positions\n", depth, levels[depth].size());
      if (plan_.is_strategy || depth >= Book::full_depth) solve_all(levels[depth]);
      const int next = depth + (plan_.is_strategy ? 2 : 1);
      for (const Job& job : levels[depth]) {
        if (next > Book::full_depth && result(job.game).nodes < plan_.slow_nodes) continue;
        std::ranges::copy(sequels(job), std::back_inserter(levels[next]));
      }
    }
    std::vector<Book::Record> records;
    for (int depth = plan_.depth; depth >= 0; --depth) {
      for (const Job& job : levels[depth]) {
        if (!results_.contains(code(job.game))) infer(job.game);
        const Result& known = result(job.game);
        records.push_back(book_.record_for(solver::board_of(position(known.game)), known.entry));
      }
    }
    if (plan_.is_strategy && !plan_.is_second_win) add_slow_replies(levels, records);
    std::ranges::sort(records);
    return records;
  }

 private:
  Position position(const std::string& game) const {
    return parse_game(game, shared_.rules).position();
  }
  std::uint64_t code(const std::string& game) const {
    return book_.code_of(solver::board_of(position(game)));
  }
  const Result& result(const std::string& game) const { return results_.at(code(game)); }

  /// Tries every position that follows the book's moves, for as long as the searches stay slow.
  void add_slow_replies(const std::vector<Jobs>& levels, std::vector<Book::Record>& records) {
    Jobs last;
    for (int depth = 0; depth <= plan_.depth; ++depth)
      std::ranges::copy(levels[depth], std::back_inserter(last));
    std::set<std::uint64_t> seen;
    for (const Job& job : last) seen.insert(code(job.game));
    while (!last.empty()) {
      Jobs next;
      for (const Job& job : last) {
        for (const Job& sequel : sequels(job)) {
          if (sequel.game.size() <= Book::max_depth && seen.insert(code(sequel.game)).second)
            next.push_back({.game = sequel.game, .is_reply = true});
        }
      }
      solve_all(next);
      std::erase_if(next,
                    [&](const Job& job) { return result(job.game).nodes < plan_.slow_nodes; });
      for (const Job& job : next) {
        records.push_back(book_.record_for(solver::board_of(position(job.game)),
                                           {.column = result(job.game).entry.column}));
      }
      last = std::move(next);
    }
  }

  /// An interrupted run can leave a last line unfinished, so only whole lines count.
  void resume() {
    std::ifstream in(file_);
    std::uintmax_t whole_bytes = 0;
    for (std::string line; std::getline(in, line) && !in.eof(); whole_bytes += line.size() + 1) {
      Result found;
      int score = 0;
      int column = 0;
      std::istringstream words(line);
      if (!(words >> std::quoted(found.game) >> score >> column >> found.nodes)) {
        throw Error(file_.string() + " has a line that is not GAME SCORE COLUMN NODES");
      }
      found.entry.score = score;
      if (column != 0) found.entry.column = column - 1;
      note(found);
    }
    if (in.is_open()) std::filesystem::resize_file(file_, whole_bytes);
    out_.open(file_, std::ios::app);
  }

  void note(const Result& found) {
    results_[code(found.game)] = found;
    if (!found.entry.column) return;
    const Position next = position(found.game).after(drop(*found.entry.column));
    chosen_[book_.code_of(solver::board_of(next))] = *found.entry.score;
  }

  /// The unfinished positions one move on.
  Jobs replies_to(const Job& job) const {
    Jobs found;
    const Position before = position(job.game);
    for (const Move move : before.legal_moves()) {
      if (!before.after(move).is_over()) found.push_back({job.game + to_string(move), job.least});
    }
    return found;
  }

  /// No reply to a best move can lower its score.
  Jobs sequels(const Job& job) const {
    if (!plan_.is_strategy) return replies_to(job);
    const Book::Entry& entry = result(job.game).entry;
    return replies_to({job.game + to_string(drop(*entry.column)), *entry.score});
  }

  /// Brothers stay together, since they share most of their work.
  void drop_repeats(Jobs& jobs) const {
    std::set<std::uint64_t> seen;
    std::erase_if(jobs, [&](const Job& job) { return !seen.insert(code(job.game)).second; });
  }

  void solve_all(Jobs jobs) {
    std::erase_if(jobs, [&](const Job& job) { return results_.contains(code(job.game)); });
    std::atomic<std::size_t> taken = 0;
    const auto work = [&] {
      for (std::size_t i = taken++; i < jobs.size(); i = taken++) solve(jobs[i]);
    };
    std::vector<std::future<void>> threads(threads_);
    for (std::future<void>& thread : threads) thread = std::async(std::launch::async, work);
    for (std::future<void>& thread : threads) thread.get();
  }

  /// Of equal moves, it takes the one that leaves the most ways to go wrong.
  Result search_reply(const Job& job) const {
    const bot::Findings found = bot::find_best_moves(position(job.game), {});
    const bot::BestMove best = std::ranges::max(found.moves, {}, &bot::BestMove::pitfalls);
    return {job.game, {found.score, best.column}, found.nodes};
  }

  Result search(const Job& job) {
    const Position here = position(job.game);
    solver::Scorer scorer(shared_, {});
    Book::Entry entry{1};
    if (!plan_.is_second_win)
      entry.score = scorer.score(here, {job.least, solver::any_score.upper});
    if (plan_.is_strategy) {
      entry.column = transposing_move(here, *entry.score);
      if (!entry.column) entry.column = scorer.move_scoring(here, *entry.score);
    }
    return {job.game, entry, scorer.nodes()};
  }

  void solve(const Job& job) {
    const Result found = job.is_reply ? search_reply(job) : search(job);
    const std::lock_guard lock(mutex_);
    note(found);
    out_ << std::quoted(job.game) << ' ' << *found.entry.score << ' '
         << found.entry.column.value_or(-1) + 1 << ' ' << found.nodes << std::endl;
    if (!out_) throw Error("cannot write " + file_.string());
  }

  /// A best move to a position that the strategy reaches anyway, which keeps the book small.
  std::optional<int> transposing_move(const Position& here, int score) {
    const std::lock_guard lock(mutex_);
    for (const Move move : here.legal_moves()) {
      const auto known = chosen_.find(book_.code_of(solver::board_of(here.after(move))));
      if (known != chosen_.end() && known->second == score) return move.column;
    }
    return std::nullopt;
  }

  /// From the position's children, which must all have results.
  void infer(const std::string& game) {
    const Position here = position(game);
    const int win = solver::win_score(shared_.geometry.cells() - static_cast<int>(game.size()));
    int best = solver::any_score.lower;
    for (const Move move : here.legal_moves()) {
      const bool wins = here.after(move).is_over();
      best = std::max(best, wins ? win : -*result(game + to_string(move)).entry.score);
    }
    note({game, {best}});
  }

  Plan plan_;
  Book book_;
  solver::SharedState shared_;
  int threads_;
  Path file_;
  std::ofstream out_;
  std::mutex mutex_;
  std::map<std::uint64_t, Result> results_;
  /// The positions that the strategy's moves make, with what each scores for the mover.
  std::map<std::uint64_t, int> chosen_;
};

int number(const std::string& word, const std::string& name, int least, int most) {
  int value = 0;
  std::istringstream in(word);
  if (in >> value && in.eof() && value >= least && value <= most) return value;
  throw Error(name + " must be from " + std::to_string(least) + " to " + std::to_string(most));
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 6) {
    std::fputs(usage, stderr);
    return 2;
  }
  try {
    const SolverOptions options{
        .threads = number(argv[4], "THREADS", 1, 256),
        .table_megabytes = static_cast<std::size_t>(number(argv[5], "MEGABYTES", 2, 1 << 20)),
        .use_book = false};
    const std::vector<Book::Record> records =
        Author(rules_named(argv[1]), argv[2], options).write();
    std::ofstream out(argv[3], std::ios::binary);
    for (const Book::Record& record : records)
      std::ranges::copy(record, std::ostreambuf_iterator(out));
    if (!out.flush()) throw Error(std::string("cannot write ") + argv[3]);
    std::fprintf(stderr, "%s: %zu positions\n", argv[3], records.size());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "book: %s\n", error.what());
    return 1;
  }
}
