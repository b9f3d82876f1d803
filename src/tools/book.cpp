// Makes the opening book. `make book` runs the steps in order; see src/README.md.
//
// Results are lines of `GAME SCORE NODES` in a folder. Solving skips whatever any file there
// holds, so a run can be resumed, and files from several machines can simply be copied together.
#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <future>
#include <map>
#include <set>
#include <sstream>

#include "connect4/notation.hpp"
#include "engine/solver/book.hpp"
#include "engine/solver/inquiry.hpp"

namespace {

using namespace connect4;
using solver::Book;
using Games = std::vector<std::string>;
using Path = std::filesystem::path;

constexpr const char* usage =
    "usage: book solve FOLDER DISCS SHARD SHARDS THREADS MEGABYTES\n"
    "       book pack FOLDER FILE\n"
    "With 8 DISCS, solve takes every position; with 9 and then 10, those that follow a slow one.\n"
    "SHARD counts from 1.\n";

/// A position that took this many nodes gets its children into the book too.
constexpr std::uint64_t slow_nodes = 1'000'000;

struct Result {
  std::string game;
  int score = 0;
  std::uint64_t nodes = 0;
};
using Results = std::map<std::uint32_t, Result>;

Position position_of(const std::string& game) {
  return parse_game(game).position();
}

std::uint32_t code_of(const Position& position) {
  return Book::code_of(solver::board_of(position));
}

/// An interrupted run can leave a last line unfinished, so only whole lines count.
Results read_results(const Path& folder) {
  Results results;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    std::ifstream in(file.path());
    for (std::string line; std::getline(in, line) && !in.eof();) {
      Result result;
      if (!(std::istringstream(line) >> result.game >> result.score >> result.nodes)) {
        throw Error(file.path().string() + " has a line that is not GAME SCORE NODES");
      }
      results[code_of(position_of(result.game))] = result;
    }
  }
  return results;
}

/// The unfinished positions one move on, each once. Brothers stay together, to share a table.
Games successors(const Games& games) {
  Games found;
  std::set<std::uint32_t> seen;
  for (const std::string& game : games) {
    const Position position = position_of(game);
    for (const Move move : position.legal_moves()) {
      const Position next = position.after(move);
      if (next.is_over() || !seen.insert(code_of(next)).second) continue;
      found.push_back(game + to_string(move));
    }
  }
  return found;
}

Games all_games(int discs) {
  return discs == 0 ? Games{""} : successors(all_games(discs - 1));
}

Games jobs(int discs, const Results& results) {
  if (discs == Book::full_depth) return all_games(discs);
  Games slow;
  for (const std::string& game : jobs(discs - 1, results)) {
    const auto result = results.find(code_of(position_of(game)));
    if (result == results.end()) throw Error(game + " is not solved yet: finish its step first");
    if (result->second.nodes >= slow_nodes) slow.push_back(game);
  }
  return successors(slow);
}

std::ofstream open_for_more(const Path& file) {
  if (std::filesystem::exists(file)) {
    std::ifstream in(file);
    const std::string text(std::istreambuf_iterator<char>(in), {});
    std::filesystem::resize_file(file, text.rfind('\n') + 1);
  }
  return {file, std::ios::app};
}

/// Where the threads of one shard record their results.
class Log {
 public:
  Log(Path file, std::size_t total)
      : file_(std::move(file)), out_(open_for_more(file_)), left_(total) {}

  void add(const Result& result) {
    const std::lock_guard lock(mutex_);
    out_ << result.game << ' ' << result.score << ' ' << result.nodes << std::endl;
    if (!out_) throw Error("cannot write " + file_.string());
    if (--left_ % 500 == 0) std::fprintf(stderr, "%s: %zu to go\n", file_.c_str(), left_);
  }

 private:
  Path file_;
  std::mutex mutex_;
  std::ofstream out_;
  std::size_t left_;
};

/// The n-th of `count` runs of nearly equal length, from 0.
Games part(const Games& games, int n, int count) {
  return {games.begin() + games.size() * n / count, games.begin() + games.size() * (n + 1) / count};
}

void solve_all(const Games& games, solver::Workshop& workshop, Log& log) {
  for (const std::string& game : games) {
    solver::Inquiry inquiry(workshop, {});
    const int score = *inquiry.score(position_of(game));
    log.add({game, score, inquiry.nodes()});
  }
}

void solve(const Path& folder, int discs, int shard, int shards, const SolverOptions& options) {
  std::filesystem::create_directories(folder);
  const Results done = read_results(folder);
  Games games = part(jobs(discs, done), shard - 1, shards);
  std::erase_if(games, [&](const auto& game) { return done.contains(code_of(position_of(game))); });
  const std::string name =
      std::to_string(discs) + "-discs-" + std::to_string(shard) + "-of-" + std::to_string(shards);
  Log log(folder / name, games.size());
  solver::Workshop workshop({}, options);
  std::vector<std::future<void>> threads(options.threads);
  for (int i = 0; i < options.threads; ++i) {
    threads[i] = std::async(std::launch::async, solve_all, part(games, i, options.threads),
                            std::ref(workshop), std::ref(log));
  }
  for (std::future<void>& thread : threads) thread.get();
}

/// The best of the moves, whose positions must all have results.
int score_from_children(const std::string& game, const Results& results) {
  const Position position = position_of(game);
  int best = solver::any_score.lower;
  for (const Move move : position.legal_moves()) {
    const Position next = position.after(move);
    if (next.is_over()) return solver::win_score(7 * 6 - static_cast<int>(game.size()));
    const auto result = results.find(code_of(next));
    if (result == results.end()) throw Error(game + to_string(move) + " is not solved yet");
    best = std::max(best, -result->second.score);
  }
  return best;
}

void pack(const Path& folder, const Path& file) {
  Results results = read_results(folder);
  for (int discs = Book::full_depth - 1; discs >= 0; --discs) {
    for (const std::string& game : all_games(discs)) {
      const int score = score_from_children(game, results);
      results[code_of(position_of(game))] = {game, score};
    }
  }
  for (const std::string& game : all_games(Book::full_depth)) {
    if (!results.contains(code_of(position_of(game)))) throw Error(game + " is not solved yet");
  }
  std::ofstream out(file, std::ios::binary);
  for (const auto& [code, result] : results) {
    const std::uint32_t entry = Book::entry_for(code, result.score);
    for (std::size_t i = 0; i < Book::entry_bytes; ++i) out.put(static_cast<char>(entry >> 8 * i));
  }
  if (!out.flush()) throw Error("cannot write " + file.string());
  std::fprintf(stderr, "%s: %zu positions\n", file.c_str(), results.size());
}

int number(const std::string& word, const std::string& name, int least, int most) {
  int value = 0;
  std::istringstream in(word);
  if (in >> value && in.eof() && value >= least && value <= most) return value;
  throw Error(name + " must be from " + std::to_string(least) + " to " + std::to_string(most));
}

}  // namespace

int main(int argc, char** argv) {
  try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() == 7 && words[0] == "solve") {
      const int shards = number(words[4], "SHARDS", 1, 100'000);
      const SolverOptions options{
          .threads = number(words[5], "THREADS", 1, 256),
          .table_megabytes = static_cast<std::size_t>(number(words[6], "MEGABYTES", 2, 1 << 20)),
          .use_book = false};
      solve(words[1], number(words[2], "DISCS", Book::full_depth, Book::max_depth),
            number(words[3], "SHARD", 1, shards), shards, options);
    } else if (words.size() == 3 && words[0] == "pack") {
      pack(words[1], words[2]);
    } else {
      std::fputs(usage, stderr);
      return 2;
    }
  } catch (const std::exception& error) {
    std::fprintf(stderr, "book: %s\n", error.what());
    return 1;
  }
}
