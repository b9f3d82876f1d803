// solve: exact scores, in the lines of Pascal Pons's solver.
#include <algorithm>
#include <thread>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/solve_queue.hpp"
#include "connect4/notation.hpp"
#include "connect4/solver.hpp"
#include "store/values.hpp"

namespace connect4::cli {
namespace {

using Delivery = SolveQueue::Delivery;

constexpr int full_column = -1000;
constexpr int most_threads = 256;
constexpr int most_megabytes = 1 << 20;
/// A quicker answer than this needs no progress line.
constexpr std::uint64_t quiet_nodes = 2'000'000;

SolverOptions read_options(const Arguments& arguments) {
  const auto number = [&](const char* option, int most) {
    return arguments.get(option, [&](auto word) { return store::read_number(word, 1, most); });
  };
  const int cores = static_cast<int>(std::thread::hardware_concurrency());
  SolverOptions options{.use_book = !arguments.has("no-book")};
  options.threads = number("threads", most_threads).value_or(std::clamp(cores, 1, most_threads));
  options.table_megabytes = number("hash", most_megabytes).value_or(options.table_megabytes);
  return options;
}

std::string progress_text(const Request& request, const SolveProgress& progress) {
  return request.place + ": " + std::to_string(progress.nodes / 1'000'000) +
         " million positions searched, score from " + std::to_string(progress.lower) + " to " +
         std::to_string(progress.upper);
}

/// What may stand between a game and its score, as it may between moves.
constexpr std::string_view gaps = " \t,;";

/// Takes the score off the end of a line of --check.
int take_score(Request& request) {
  const std::string_view text = request.text;
  const std::size_t end = text.find_last_not_of(gaps) + 1;
  const std::size_t gap = text.substr(0, end).find_last_of(gaps);
  if (gap == std::string_view::npos) throw Error("expected a game, a space and a score");
  const std::string_view word = text.substr(gap + 1, end - gap - 1);
  const std::optional<int> score = text::parse_number<int>(word);
  if (!score) throw Error(text::quote(word) + " is not a score");
  request.text.resize(gap);
  return *score;
}

class SolveCommand {
 public:
  SolveCommand(const Arguments& arguments, const SolverOptions& options)
      : weak_(arguments.has("weak")),
        analysing_(arguments.has("all")),
        checking_(arguments.has("check")),
        batch_(arguments),
        solver_(arguments.rules(), options) {
    if (2 * solver_.table_megabytes() <= options.table_megabytes) {
      complain("memory is short, so the table has only " +
               std::to_string(solver_.table_megabytes()) + " MB");
    }
  }

  int run(int threads) {
    SolveQueue(batch_, std::bind_front(&SolveCommand::work, this)).run(threads);
    if (checking_) {
      print(std::to_string(checked_) + " checked, " + std::to_string(wrong_) + " wrong\n");
    }
    return wrong_ > 0 ? exit_failure : batch_.exit_status();
  }

 private:
  Delivery work(const Request& request, std::stop_token stop,
                const SolveQueue::ShowProgress& show) {
    const auto report = [&](const SolveProgress& progress) {
      if (progress.nodes >= quiet_nodes) show(progress_text(request, progress));
    };
    const SolveLimits limits{.stop = std::move(stop), .on_progress = report};
    try {
      return checking_ ? check(request, limits) : answer(request, limits);
    } catch (const Error& error) {
      return [this, request, why = std::string(error.what())] { batch_.refuse(request, why); };
    }
  }

  /// Whether the text is one run of moves and then a score, which would otherwise be played.
  bool ends_with_score(const Request& request, const SolveLimits& limits) {
    const std::string_view line = text::trim(request.text);
    const std::size_t gap = line.find_first_of(gaps);
    const std::string_view word =
        line.substr(std::min(line.find_first_not_of(gaps, gap), line.size()));
    const std::optional<int> number = text::parse_number<int>(word);
    if (!number || gap == 0) return false;
    if (word.starts_with('-') || (word.size() <= 2 && word.size() < gap)) return true;
    // "4 4" and "44 53" look like games. So does "1 2", but 2 is also the score of 1.
    if (gap != 1 || word.size() != 1) return false;
    return score_of(unfinished_game({request.place, std::string(line.substr(0, gap))}), limits) ==
           number;
  }

  Delivery answer(const Request& request, const SolveLimits& limits) {
    if (ends_with_score(request, limits)) {
      throw Error(
          "this looks like a game and a score; use --check to test it, or write the moves with no "
          "gap");
    }
    const Game game = unfinished_game(request);
    std::string line = to_string(game);
    if (analysing_) {
      const auto scores = weak_ ? solver_.column_signs(game.position(), limits)
                                : solver_.column_scores(game.position(), limits);
      for (const std::optional<int> score : unless_stopped(scores)) {
        line += " " + std::to_string(score.value_or(full_column));
      }
    } else {
      line += " " + std::to_string(score_of(game, limits));
    }
    return [line] { print(line + "\n"); };
  }

  Delivery check(Request request, const SolveLimits& limits) {
    if (!request.too_long && text::trim(request.text).empty()) return [] {};
    const int claimed = request.too_long ? 0 : take_score(request);
    const Game game = unfinished_game(request);
    const int score = score_of(game, limits);
    if (score == (weak_ ? std::clamp(claimed, -1, 1) : claimed)) return [this] { ++checked_; };
    const std::string name = game.length() == 0 ? "the start" : to_string(game);
    return [this, line = request.place + ": mismatch: " + name + " scores " +
                         std::to_string(score) + ", not " + std::to_string(claimed) + "\n"] {
      ++checked_;
      ++wrong_;
      print(line);
    };
  }

  Game unfinished_game(const Request& request) const {
    Game game = batch_.game_of(request);
    if (!game.position().is_over()) return game;
    throw Error("the game is over after move " + std::to_string(game.length()) + " (" +
                status_text(game.position()) + "), so there is nothing to solve");
  }

  int score_of(const Game& game, const SolveLimits& limits) {
    return unless_stopped(weak_ ? solver_.sign(game.position(), limits)
                                : solver_.score(game.position(), limits));
  }

  /// Searches are stopped only once the whole command has failed.
  template <class Value>
  static Value unless_stopped(const std::optional<Value>& value) {
    if (!value) throw Error("stopped");
    return *value;
  }

  bool weak_;
  bool analysing_;
  bool checking_;
  Batch batch_;
  Solver solver_;
  // Only deliveries touch these, one at a time.
  long long checked_ = 0;
  long long wrong_ = 0;
};

}  // namespace

int run_solve(const Arguments& arguments) {
  arguments.forbid_together("check", {"all"});
  const SolverOptions options = read_options(arguments);
  return SolveCommand(arguments, options).run(options.threads);
}

}  // namespace connect4::cli
