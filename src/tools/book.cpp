// Makes the opening books. `make book` runs it, and BOOKS=five makes that one alone.
//
// Each result is added to a file as a line of `GAME SCORE COLUMN NODES`, and a later run carries on
// from there.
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
#include "engine/coach/reasons.hpp"
#include "engine/solver/scorer.hpp"

namespace {

using namespace connect4;
using solver::Book;
using Path = std::filesystem::path;
using Records = std::vector<Book::Record>;

constexpr const char* usage =
    "usage: book NAME RESULTS BOOK THREADS MEGABYTES\n"
    "NAME is classic, five or eight. BOOK is written once RESULTS holds all that it needs.\n";

struct Result {
  std::string game;
  Book::Entry entry;
  std::uint64_t nodes = 0;
};

/// What has been found so far, in this run and those before. Games are given as their moves.
class Results {
 public:
  /// An interrupted run can leave a last line unfinished, so only whole lines count.
  Results(const Rules& rules, Path file) : rules_(rules), book_(rules), file_(std::move(file)) {
    std::ifstream in(file_);
    std::uintmax_t whole_bytes = 0;
    for (std::string line; std::getline(in, line) && !in.eof(); whole_bytes += line.size() + 1) {
      note(parsed(line));
    }
    if (in.is_open()) std::filesystem::resize_file(file_, whole_bytes);
    out_.open(file_, std::ios::app);
  }

  Position position(const std::string& game) const { return parse_game(game, rules_).position(); }
  std::uint64_t code(const std::string& game) const {
    return book_.code_of(solver::board_of(position(game)));
  }
  Book::Record record(const std::string& game, const Book::Entry& entry) const {
    return book_.record_for(solver::board_of(position(game)), entry);
  }

  bool has(const std::string& game) const { return all_.contains(code(game)); }
  /// It may be for the mirror image, or for the same position reached by other moves.
  const Result& of(const std::string& game) const { return all_.at(code(game)); }
  const std::map<std::uint64_t, Result>& all() const { return all_; }

  void note(const Result& found) { all_[code(found.game)] = found; }
  void save(const Result& found) {
    note(found);
    out_ << std::quoted(found.game) << ' ' << *found.entry.score << ' '
         << found.entry.column.value_or(-1) + 1 << ' ' << found.nodes << std::endl;
    if (!out_) throw Error("cannot write " + file_.string());
  }

 private:
  Result parsed(const std::string& line) const {
    Result found;
    int score = 0;
    int column = 0;
    std::istringstream words(line);
    if (!(words >> std::quoted(found.game) >> score >> column >> found.nodes)) {
      throw Error(file_.string() + " has a line that is not GAME SCORE COLUMN NODES");
    }
    found.entry.score = score;
    if (column != 0) found.entry.column = column - 1;
    return found;
  }

  Rules rules_;
  Book book_;
  Path file_;
  std::ofstream out_;
  std::map<std::uint64_t, Result> all_;
};

/// What sets the book of Classic apart from that of Five-in-a-Row.
struct Plan {
  /// Whether it follows one best move for its own side, rather than every move.
  bool is_strategy;
  /// Past Book::full_depth and up to `depth`, it has what follows a position that took this long.
  std::uint64_t slow_nodes;
  int depth;
};

constexpr Plan classic_plan{.is_strategy = false, .slow_nodes = 600'000, .depth = 10};
constexpr Plan five_plan{.is_strategy = true, .slow_nodes = 1'000'000, .depth = 12};

struct Job {
  std::string game;
  int least = solver::any_score.lower;  ///< The score is known to be no less.
  bool is_reply = false;  ///< It lies beyond the strategy, and is searched as `perfect` would.
};
using Jobs = std::vector<Job>;

/// Finds exact scores. It works through the positions by the number of moves played.
///
/// Classic's book has every position of up to eight discs, and what follows the slow ones up to
/// ten. Five-in-a-Row's has one best move for each position that its own moves can lead to, for
/// either side, to eight discs, and after slow ones to twelve. Beyond those it has a move alone
/// wherever `perfect` would be slow to find one.
class Author {
 public:
  Author(solver::SharedState& shared, Results& results, int threads)
      : plan_(shared.rules == Rules() ? classic_plan : five_plan),
        shared_(shared),
        results_(results),
        threads_(threads) {
    for (const auto& [code, found] : results.all()) note_choice(found);
  }

  Records write() {
    std::vector<Jobs> levels(plan_.depth + 3);
    levels[0] = {Job{}};
    if (plan_.is_strategy) levels[1] = replies_to({});
    for (int depth = 0; depth <= plan_.depth; ++depth) {
      drop_repeats(levels[depth]);
      std::fprintf(stderr, "%d moves: %zu positions\n", depth, levels[depth].size());
      if (plan_.is_strategy || depth >= Book::full_depth) solve_all(levels[depth]);
      const int next = depth + (plan_.is_strategy ? 2 : 1);
      for (const Job& job : levels[depth]) {
        if (next > Book::full_depth && is_quick(job)) continue;
        std::ranges::copy(sequels(job), std::back_inserter(levels[next]));
      }
    }
    Records records;
    for (int depth = plan_.depth; depth >= 0; --depth) {
      for (const Job& job : levels[depth]) {
        if (!results_.has(job.game)) infer(job.game);
        const Result& known = results_.of(job.game);
        records.push_back(results_.record(known.game, known.entry));
      }
    }
    if (plan_.is_strategy) add_slow_replies(levels, records);
    return records;
  }

 private:
  bool is_quick(const Job& job) const { return results_.of(job.game).nodes < plan_.slow_nodes; }

  /// Tries every position that follows the book's moves, for as long as the searches stay slow.
  void add_slow_replies(const std::vector<Jobs>& levels, Records& records) {
    Jobs last;
    for (int depth = 0; depth <= plan_.depth; ++depth)
      std::ranges::copy(levels[depth], std::back_inserter(last));
    std::set<std::uint64_t> seen;
    for (const Job& job : last) seen.insert(results_.code(job.game));
    while (!last.empty()) {
      Jobs next;
      for (const Job& job : last) {
        for (const Job& sequel : sequels(job)) {
          if (sequel.game.size() > Book::max_depth) continue;
          if (seen.insert(results_.code(sequel.game)).second)
            next.push_back({.game = sequel.game, .is_reply = true});
        }
      }
      solve_all(next);
      std::erase_if(next, [&](const Job& job) { return is_quick(job); });
      for (const Job& job : next) {
        records.push_back(
            results_.record(job.game, {.column = results_.of(job.game).entry.column}));
      }
      last = std::move(next);
    }
  }

  void note_choice(const Result& found) {
    if (!found.entry.column) return;
    chosen_[results_.code(found.game + to_string(drop(*found.entry.column)))] = *found.entry.score;
  }

  /// The unfinished positions one move on.
  Jobs replies_to(const Job& job) const {
    Jobs found;
    const Position before = results_.position(job.game);
    for (const Move move : before.legal_moves()) {
      if (!before.after(move).is_over()) found.push_back({job.game + to_string(move), job.least});
    }
    return found;
  }

  /// No reply to a best move can lower its score.
  Jobs sequels(const Job& job) const {
    if (!plan_.is_strategy) return replies_to(job);
    const Book::Entry& entry = results_.of(job.game).entry;
    return replies_to({job.game + to_string(drop(*entry.column)), *entry.score});
  }

  /// Brothers stay together, since they share most of their work.
  void drop_repeats(Jobs& jobs) const {
    std::set<std::uint64_t> seen;
    std::erase_if(jobs,
                  [&](const Job& job) { return !seen.insert(results_.code(job.game)).second; });
  }

  void solve_all(Jobs jobs) {
    std::erase_if(jobs, [&](const Job& job) { return results_.has(job.game); });
    std::atomic<std::size_t> taken = 0;
    const auto work = [&] {
      for (std::size_t i = taken++; i < jobs.size(); i = taken++) {
        const Result found = jobs[i].is_reply ? search_reply(jobs[i]) : search(jobs[i]);
        const std::lock_guard lock(mutex_);
        results_.save(found);
        note_choice(found);
      }
    };
    std::vector<std::future<void>> threads(threads_);
    for (std::future<void>& thread : threads) thread = std::async(std::launch::async, work);
    for (std::future<void>& thread : threads) thread.get();
  }

  /// Of equal moves, it takes the one that leaves the most ways to go wrong.
  Result search_reply(const Job& job) const {
    const bot::Findings found = bot::find_best_moves(results_.position(job.game), {});
    const bot::BestMove best = std::ranges::max(found.moves, {}, &bot::BestMove::pitfalls);
    return {job.game, {found.score, best.column}, found.nodes};
  }

  Result search(const Job& job) {
    const Position here = results_.position(job.game);
    solver::Scorer scorer(shared_, {});
    Book::Entry entry{scorer.score(here, {job.least, solver::any_score.upper})};
    if (plan_.is_strategy) {
      entry.column = transposing_move(job.game, *entry.score);
      if (!entry.column) entry.column = scorer.move_scoring(here, *entry.score);
    }
    return {job.game, entry, scorer.nodes()};
  }

  /// A best move to a position that the strategy reaches anyway, which keeps the book small.
  std::optional<int> transposing_move(const std::string& game, int score) {
    const std::lock_guard lock(mutex_);
    for (const Move move : results_.position(game).legal_moves()) {
      const auto known = chosen_.find(results_.code(game + to_string(move)));
      if (known != chosen_.end() && known->second == score) return move.column;
    }
    return std::nullopt;
  }

  /// From the position's children, which must all have results.
  void infer(const std::string& game) {
    const Position here = results_.position(game);
    const int win = solver::win_score(shared_.geometry.cells() - static_cast<int>(game.size()));
    int best = solver::any_score.lower;
    for (const Move move : here.legal_moves()) {
      const bool wins = here.after(move).is_over();
      best = std::max(best, wins ? win : -*results_.of(game + to_string(move)).entry.score);
    }
    results_.note({game, {best}});
  }

  Plan plan_;
  solver::SharedState& shared_;
  Results& results_;
  int threads_;
  std::mutex mutex_;
  /// The positions that the strategy's moves make, with what each scores for the mover.
  std::map<std::uint64_t, int> chosen_;
};

/// Proves the first player's win on 8x7, where exact scores would take far too long. A result's
/// score is 1 for any win, and else 0.
///
/// A position that the solver does not settle quickly is split into its moves and their replies.
/// So the book goes deepest where the search is slowest, and no piece of the work is long.
class WinProver {
 public:
  WinProver(solver::SharedState& shared, Results& results)
      : rules_(shared.rules), present_(rules_), scorer_(shared, {}), results_(results) {}

  Records write() {
    gather("");
    return {records_.begin(), records_.end()};
  }

 private:
  static constexpr std::uint64_t quick_nodes = 200'000;
  static constexpr std::uint64_t cold_nodes = 1'000'000;
  /// With more, a position's code would not fit on eight columns.
  static constexpr std::size_t last_stored = 16;

  bool wins(const std::string& game) {
    if (!results_.has(game)) {
      const std::uint64_t start = scorer_.nodes();
      const std::optional<int> column = winning_column(game);
      results_.save({game, {column ? 1 : 0, column}, scorer_.nodes() - start});
    }
    return results_.of(game).entry.score == 1;
  }

  std::optional<int> winning_column(const std::string& game) {
    const Position here = results_.position(game);
    scorer_.allow(game.size() == last_stored ? SolveLimits().nodes : quick_nodes);
    if (scorer_.score(here, {0, 1})) {
      scorer_.allow(SolveLimits().nodes);
      return scorer_.move_scoring(here, 1);
    }
    for (const Move move : likeliest_first(game)) {
      if (wins_after_every_reply(game + to_string(move))) return move.column;
    }
    return std::nullopt;
  }

  bool wins_after_every_reply(const std::string& game) {
    return std::ranges::all_of(likeliest_first(game), [&](Move reply) {
      const std::string next = game + to_string(reply);
      return !results_.position(next).is_over() && wins(next);
    });
  }

  /// The bot's search guesses a winning move better than the solver does, and its proofs come out
  /// smaller. A wrong guess costs most near the start, so it thinks longest there. The present
  /// book's move comes first of all, so a run proves that book again with no wrong guess.
  std::vector<Move> likeliest_first(const std::string& game) {
    const std::uint64_t own_nodes = std::max(10'000'000 >> game.size(), 100'000);
    const std::uint64_t nodes = game.size() % 2 == 0 ? own_nodes : own_nodes / 8;
    std::vector<Move> moves;
    for (const Assessment& next : coach::estimate(parse_game(game, rules_), nodes, table_, {}))
      moves.push_back(next.move);
    if (const auto entry = present_.find(solver::board_of(results_.position(game))))
      std::stable_partition(moves.begin(), moves.end(),
                            [&](Move move) { return move.column == entry->column; });
    return moves;
  }

  /// What was quick with this run's full table may not be with an empty one.
  bool is_quick_for_perfect(const std::string& game) const {
    solver::SharedState cold(rules_, {.table_megabytes = 32});
    solver::Scorer scorer(cold, {.nodes = cold_nodes});
    return scorer.move_scoring(results_.position(game), 1).has_value();
  }

  /// Follows the winning moves, for as long as `perfect` would be slow to find them.
  void gather(const std::string& game) {
    if (!results_.has(game) && is_quick_for_perfect(game)) return;
    if (!wins(game)) throw Error("the first player does not win after " + game);
    const Result& found = results_.of(game);
    if (!records_.insert(results_.record(found.game, {.column = found.entry.column})).second)
      return;
    const std::string answered = found.game + to_string(drop(*found.entry.column));
    if (answered.size() > last_stored) return;
    for (const Move reply : results_.position(answered).legal_moves())
      gather(answered + to_string(reply));
  }

  Rules rules_;
  Book present_;
  solver::Scorer scorer_;
  Results& results_;
  bot::Table table_;
  std::set<Book::Record> records_;
};

Records book_named(const std::string& name, const Path& file, const SolverOptions& options) {
  const Rules rules = name == "eight" ? Rules("classic", Size{8, 7}) : Rules(name);
  solver::SharedState shared(rules, options);
  Results results(rules, file);
  if (name == "eight") return WinProver(shared, results).write();
  return Author(shared, results, options.threads).write();
}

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
    Records records = book_named(argv[1], argv[2], options);
    std::ranges::sort(records);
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
