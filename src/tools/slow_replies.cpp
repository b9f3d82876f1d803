// Makes the list of Five-in-a-Row's slow replies: see engine/solver/book.hpp. `make slow-replies`
// runs it.
//
// It searches, just as `perfect` does, the positions that end the book's strategy and those that
// follow. The replies to one move take similar times, so if the first are quick it leaves the rest.
// Each result is added to a file as a line of `GAME NODES COLUMN PITFALLS...`, and a later run
// carries on from there.
#include <algorithm>
#include <cstdio>
#include <fstream>
#include <future>
#include <map>
#include <mutex>
#include <queue>
#include <set>
#include <sstream>
#include <tuple>

#include "connect4/notation.hpp"
#include "engine/bot/perfect.hpp"
#include "engine/solver/scorer.hpp"

namespace {

using namespace connect4;
using bot::Findings;
using solver::Book;

constexpr const char* usage =
    "usage: slow_replies RESULTS LIST THREADS NODES\n"
    "It leaves out the searches that are expected to take fewer than NODES.\n";

/// A search of this many nodes is listed.
constexpr std::uint64_t slow_nodes = 1'000'000;
/// A reply that is refuted this quickly says nothing about the others.
constexpr std::uint64_t trivial_nodes = 50'000;
/// What is expected after a move of the book's, which keeps no counts of nodes.
constexpr std::uint64_t unknown_nodes = 3'500'000;

/// The replies to one of `perfect`'s moves.
struct Family {
  std::string game;
  std::uint64_t expected = 0;  ///< The most that a reply which is still untried is likely to take.
  std::string untried = "2837465";  ///< From the back, so that the centre comes first.
  std::uint64_t slowest = 0;
  int samples = 0;

  void note(std::uint64_t nodes) {
    if (nodes < trivial_nodes) return;
    slowest = std::max(slowest, nodes);
    expected = slowest + 2 * slowest / ++samples;
  }

  /// Shorter games are met more often, so they come first, and a run cut short has done most good.
  bool operator<(const Family& other) const {
    return std::tuple(other.game.size(), expected, game) <
           std::tuple(game.size(), other.expected, other.game);
  }
};

class Explorer {
 public:
  explicit Explorer(const char* results) {
    std::ifstream in(results);
    for (std::string line; std::getline(in, line) && !in.eof();) remember(line);
    out_.open(results, std::ios::app);
  }

  std::vector<Book::ShortlistRecord> explore(int thread_count, std::uint64_t least_nodes) {
    visit("");
    // Every thread must find work at the start, so the openings are queued one by one.
    for (const Move first : Position(rules_).legal_moves()) visit(to_string(first));
    std::vector<std::future<void>> threads(thread_count);
    for (auto& thread : threads)
      thread = std::async(std::launch::async, [&] { work(least_nodes); });
    for (auto& thread : threads) thread.get();
    std::vector<Book::ShortlistRecord> records;
    for (const auto& [code, result] : results_) {
      if (result.found.nodes < slow_nodes) continue;
      records.push_back(book_.record_for(board(result.game), result.found.moves));
    }
    return records;
  }

 private:
  struct Result {
    std::string game;
    Findings found;
  };

  Position position(const std::string& game) const { return parse_game(game, rules_).position(); }
  solver::Board board(const std::string& game) const { return solver::board_of(position(game)); }

  /// Holds the lock except while it searches.
  void work(std::uint64_t least_nodes) {
    const std::lock_guard lock(mutex_);
    while (!waiting_.empty()) {
      Family family = waiting_.top();
      waiting_.pop();
      if (family.expected < least_nodes) continue;
      const Move reply = drop(family.untried.back() - '1');
      family.untried.pop_back();
      if (position(family.game).is_legal(reply)) family.note(visit(family.game + to_string(reply)));
      if (!family.untried.empty()) waiting_.push(family);
    }
  }

  /// Queues what follows a position, and gives the nodes that `perfect` spends on it.
  std::uint64_t visit(const std::string& game) {
    if (position(game).is_over() || game.size() > Book::max_depth) return 0;
    const bool is_new = seen_.insert(book_.code_of(board(game))).second;
    if (const auto entry = book_.find(board(game))) {
      if (is_new) waiting_.push({game + to_string(drop(*entry->column)), unknown_nodes});
      return 0;
    }
    const Findings& found = search(game);
    for (const solver::Candidate& move : found.moves) {
      if (is_new) waiting_.push({game + to_string(drop(move.column)), found.nodes * 3 / 2});
    }
    return found.nodes;
  }

  const Findings& search(const std::string& game) {
    const auto [place, is_new] = results_.try_emplace(book_.code_of(board(game)), Result{game});
    Findings& found = place->second.found;
    if (!is_new) return found;
    mutex_.unlock();
    const Findings searched = bot::find_best_moves(position(game), {});
    mutex_.lock();
    found = searched;
    out_ << game << ' ' << found.nodes;
    for (const auto& [column, pitfalls] : found.moves) out_ << ' ' << column << ' ' << pitfalls;
    if (!(out_ << std::endl)) throw Error("cannot write the results");
    return found;
  }

  void remember(const std::string& line) {
    std::istringstream words(line);
    std::string game;
    Findings found;
    words >> game >> found.nodes;
    for (solver::Candidate move; words >> move.column >> move.pitfalls;)
      found.moves.push_back(move);
    if (found.moves.empty()) throw Error("not a result: " + line);
    results_[book_.code_of(board(game))] = {game, found};
  }

  Rules rules_{"five"};
  Book book_{rules_};
  std::mutex mutex_;
  std::ofstream out_;
  std::map<std::uint64_t, Result> results_;
  std::set<std::uint64_t> seen_;
  std::priority_queue<Family> waiting_;
};

}  // namespace

int main(int argc, char** argv) {
  if (argc != 5) {
    std::fputs(usage, stderr);
    return 2;
  }
  try {
    const std::vector<Book::ShortlistRecord> records =
        Explorer(argv[1]).explore(std::stoi(argv[3]), std::stoull(argv[4]));
    std::ofstream out(argv[2], std::ios::binary);
    for (const auto& record : records) std::ranges::copy(record, std::ostreambuf_iterator(out));
    if (!out.flush()) throw Error(std::string("cannot write ") + argv[2]);
    std::fprintf(stderr, "%s: %zu positions\n", argv[2], records.size());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "slow_replies: %s\n", error.what());
    return 1;
  }
}
