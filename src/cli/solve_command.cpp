// solve: exact scores, in the lines of Pascal Pons's solver.
#include <algorithm>
#include <condition_variable>
#include <exception>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <system_error>
#include <thread>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "connect4/bot.hpp"
#include "connect4/coach.hpp"
#include "connect4/solver.hpp"
#include "os/process.hpp"
#include "text/text.hpp"

namespace connect4::cli {
namespace {

/// What may stand between a game and its score, or around either.
constexpr std::string_view claim_gaps = " \t,;|\"";

/// Without a comment, and with the spaces and minus signs of a word processor made plain.
std::string plain_claim(std::string_view line) {
  std::u32string characters = text::decode(line);
  for (char32_t& c : characters) {
    if (c == U'\u2212' || c == U'\u2013') c = '-';
    if (c == U'\u00a0' || c == U'\u202f' || c == U'\u3000') c = ' ';
  }
  const std::size_t comment =
      std::min({characters.find(U" #"), characters.find(U"\t#"), characters.find(U" //")});
  return text::encode(characters.substr(0, comment));
}

std::string_view without_last_gaps(std::string_view text) {
  return text.substr(0, text.find_last_not_of(claim_gaps) + 1);
}

/// "-2", "+2", "-2.0".
std::optional<int> claimed_score(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  const std::size_t last = word.find_last_not_of('0');
  if (last != std::string_view::npos && word[last] == '.') word = word.substr(0, last);
  return text::parse_number<int>(word);
}

/// A line of solve --check: a game, and the score that it is said to have.
struct Claim {
  std::string game;
  int score = 0;
};

/// The two may be the fields of a table's row. Throws Error.
Claim read_claim(std::string_view line) {
  std::string plain = plain_claim(line);
  plain.resize(without_last_gaps(plain).size());
  // Where semicolons or tabs part the fields, "2,0" is one number.
  const std::size_t field = plain.find_last_of(";\t");
  if (field != std::string::npos &&
      std::count(plain.begin() + static_cast<std::ptrdiff_t>(field), plain.end(), ',') == 1)
    plain[plain.rfind(',')] = '.';
  const std::string_view text = plain;
  const std::size_t gap = text.find_last_of(claim_gaps);
  if (gap == std::string_view::npos || (gap == 0 && text[0] == '"'))
    throw Error("expected a game, a space and a score");
  const std::string_view word = text.substr(gap + 1);
  const std::optional<int> score = claimed_score(word);
  if (!score) throw Error(text::quote(word) + " is not a score");
  return {std::string(without_last_gaps(text.substr(0, gap))), *score};
}

/// What is left to do for a request once its turn comes, such as printing.
using Delivery = std::function<void()>;
/// Shows a line on standard error until the next answer, if that is a terminal and the request is
/// the one being waited for.
using ShowProgress = std::function<void(const std::string&)>;
using Work = std::function<Delivery(const Request&, std::stop_token, const ShowProgress&)>;

/// Bounds the memory that answers take while an earlier, harder request holds them up.
constexpr std::size_t most_waiting = 10'000;

struct SolveQueue {
  void serve(const Work& work) try {
    std::size_t number = 0;
    const ShowProgress show = [&](const std::string& words) {
      const std::lock_guard lock(output_mutex);
      if (number == delivered) progress.show(words);
    };
    while (const std::optional<Request> request = take(number))
      finish(number, work(*request, stop.get_token(), show));
  } catch (...) {
    const std::lock_guard lock(output_mutex);
    if (!failure) failure = std::current_exception();
    stop.request_stop();
    batch.abandon();
    caught_up.notify_all();
  }

  std::optional<Request> take(std::size_t& number) {
    const std::lock_guard lock(input_mutex);
    // A terminal would be read again after its end of input, once for each thread.
    if (input_ended || stop.stop_requested()) return std::nullopt;
    std::optional<Request> request = batch.next();
    input_ended = !request;
    number = taken++;
    return request;
  }

  void finish(std::size_t number, Delivery delivery) {
    std::unique_lock lock(output_mutex);
    if (failure) return;
    waiting.emplace(number, std::move(delivery));
    while (const auto next = waiting.extract(delivered)) {
      progress.erase();
      next.mapped()();
      ++delivered;
    }
    caught_up.notify_all();
    caught_up.wait(lock, [&] { return number < delivered + most_waiting || failure; });
  }

  Batch& batch;
  std::stop_source stop;

  std::mutex input_mutex;
  std::size_t taken = 0;
  bool input_ended = false;

  std::mutex output_mutex;
  std::condition_variable caught_up;
  std::map<std::size_t, Delivery> waiting;
  std::size_t delivered = 0;
  ProgressLine progress;
  std::exception_ptr failure;
};

/// Answers a batch on several threads until the input ends, and delivers the answers in the order
/// of the requests. Rethrows the first exception of any thread.
void answer_in_order(Batch& batch, int threads, const Work& work) {
  SolveQueue queue{batch};
  std::vector<std::jthread> others;
  try {
    for (int i = 1; i < threads; ++i) others.emplace_back([&] { queue.serve(work); });
  } catch (const std::system_error&) {
    // Fewer threads give the same answers.
  }
  queue.serve(work);
  others.clear();
  if (queue.failure) std::rethrow_exception(queue.failure);
}

constexpr int full_column = -1000;
constexpr int most_threads = 256;
constexpr int most_megabytes = 1 << 20;
/// A quicker answer than this needs no progress line.
constexpr std::uint64_t quiet_nodes = 2'000'000;

SolverOptions read_options(const Arguments& arguments) {
  const int cores = os::usable_processors();
  SolverOptions options{.use_book = !arguments.has("no-book")};
  options.threads =
      arguments.number("threads", 1, most_threads).value_or(std::clamp(cores, 1, most_threads));
  options.table_megabytes =
      arguments.number("hash", 1, most_megabytes).value_or(options.table_megabytes);
  return options;
}

std::string progress_text(const Request& request, const SolveProgress& progress) {
  return request.place + ": " + std::to_string(progress.nodes / 1'000'000) +
         " million positions searched, score from " + std::to_string(progress.lower) + " to " +
         std::to_string(progress.upper);
}

std::vector<std::string> answer_columns(const Arguments& arguments) {
  if (arguments.has("line")) return {"score", "line"};
  if (!arguments.has("all")) return {"score"};
  std::vector<std::string> names(static_cast<std::size_t>(arguments.rules().width()));
  for (int column = 0; std::string & name : names) name = "score_" + std::to_string(++column);
  return names;
}

/// Searches are stopped only once the whole command has failed.
template <class Value>
Value unless_stopped(const std::optional<Value>& value) {
  if (!value) throw Error("stopped");
  return *value;
}

/// A board brings its own size. One other solver is kept, so that memory stays bounded.
class Solvers {
 public:
  Solvers(const Rules& rules, const SolverOptions& options)
      : options_(options), rules_(rules), usual_(make(rules)) {
    if (2 * usual_->table_megabytes() <= options.table_megabytes) {
      complain("memory is short, so the table has only " +
               std::to_string(usual_->table_megabytes()) + " MB");
    }
  }

  std::shared_ptr<Solver> of(const Rules& rules) {
    if (rules == rules_) return usual_;
    const std::lock_guard lock(mutex_);
    if (other_rules_ != rules) other_ = make(rules);
    other_rules_ = rules;
    return other_;
  }

 private:
  std::shared_ptr<Solver> make(const Rules& rules) const {
    SolverOptions options = options_;
    options.table_megabytes = os::affordable_megabytes(options.table_megabytes, options.threads);
    return std::make_shared<Solver>(rules, options);
  }

  SolverOptions options_;
  Rules rules_;
  std::shared_ptr<Solver> usual_;
  std::mutex mutex_;
  std::optional<Rules> other_rules_;
  std::shared_ptr<Solver> other_;
};

/// Pop Out is beyond the solver, but `perfect` proves the wins that are near enough.
std::optional<int> pop_out_sign(const Game& game, const std::stop_token& stop) {
  Bot bot(Level::Perfect);
  const auto is_won = [&](const Game& by) { return unless_stopped(bot.choose(by, 0, stop)).exact; };
  const auto loses = [&](Move move) {
    Game next = game;
    next.play(move);
    if (!next.position().is_over()) return is_won(next);
    return winner(next.position().outcome()) == opponent(game.position().to_move());
  };
  if (is_won(game)) return 1;
  if (std::ranges::all_of(game.position().legal_moves(), loses)) return -1;
  return std::nullopt;
}

class SolveCommand {
 public:
  SolveCommand(const Arguments& arguments, const SolverOptions& options)
      : arguments_(arguments),
        weak_(arguments.has("weak")),
        checking_(arguments.has("check")),
        batch_(arguments, answer_columns(arguments)),
        solvers_(asks_who_wins_pop_out(arguments.rules()) ? Rules() : arguments.rules(), options) {}

  int run(int threads) {
    answer_in_order(batch_, threads, std::bind_front(&SolveCommand::work, this));
    if (checking_ && !arguments_.has("json")) {
      print(std::to_string(checked_) + " checked, " + std::to_string(wrong_) + " wrong\n");
    }
    return wrong_ > 0 ? exit_failure : batch_.exit_status();
  }

 private:
  bool asks_who_wins_pop_out(const Rules& rules) const {
    return rules.variant().name == "popout" && weak_ && !checking_ && !arguments_.has("all");
  }

  Delivery work(const Request& request, std::stop_token stop, const ShowProgress& show) {
    if (request.is_copied) return [this, request] { batch_.pass_on(request); };
    const auto report = [&](const SolveProgress& progress) {
      if (progress.nodes >= quiet_nodes) show(progress_text(request, progress));
    };
    const SolveLimits limits{.stop = std::move(stop), .on_progress = report};
    try {
      if (checking_) return check(request, limits);
      return [this, request, reply = answer(request, limits)] { batch_.deliver(request, reply); };
    } catch (const Error& error) {
      return [this, request, why = std::string(error.what())] { batch_.refuse(request, why); };
    }
  }

  Reply answer(const Request& request, const SolveLimits& limits) {
    const Reading reading = unfinished_game(request);
    const Position position = reading.game.position();
    Reply reply(reading);
    if (asks_who_wins_pop_out(position.rules())) {
      const std::optional<int> sign = pop_out_sign(reading.game, limits.stop);
      return reply.add("score", sign, sign ? std::to_string(*sign) : "unknown");
    }
    if (arguments_.has("all")) return add_columns(reply, position, limits);
    reply.add("score", score_of(position, limits));
    if (!arguments_.has("line")) return reply;
    const auto line = best_line(*solvers_.of(position.rules()), position, limits);
    return reply.add("line", to_string(unless_stopped(line)));
  }

  Reply& add_columns(Reply& reply, const Position& position, const SolveLimits& limits) {
    if (arguments_.has("column") && position.rules().width() > arguments_.rules().width())
      throw Error("this board is wider than the table's columns of scores; give its --size");
    const std::shared_ptr<Solver> solver = solvers_.of(position.rules());
    const Solver::Columns scores = unless_stopped(weak_ ? solver->column_signs(position, limits)
                                                        : solver->column_scores(position, limits));
    for (const std::optional<int> score : scores)
      reply.cells.push_back(std::to_string(score.value_or(full_column)));
    reply.json.add("score", std::ranges::max(scores)).add("scores", scores);
    return reply;
  }

  Delivery check(const Request& request, const SolveLimits& limits) {
    if (!request.fault.empty()) throw Error(request.fault);
    const Claim claim = read_claim(request.text);
    const Reading reading = unfinished_game({request.place, claim.game});
    const int score = score_of(reading.game.position(), limits);
    const bool is_right = score == (weak_ ? std::clamp(claim.score, -1, 1) : claim.score);
    Reply reply(reading);
    reply.add("score", score).add("claimed", claim.score).json.add("right", is_right);
    return [this, request, reply, is_right] {
      ++checked_;
      if (!is_right) ++wrong_;
      if (arguments_.has("json")) return batch_.deliver(request, reply);
      if (is_right) return;
      print(request.place + ": mismatch: " + (reply.game.empty() ? "the start" : reply.game) +
            " scores " + reply.cells[0] + ", not " + reply.cells[1] + "\n");
    };
  }

  Reading unfinished_game(const Request& request) const {
    Reading reading = batch_.read(request);
    const Game& game = reading.game;
    if (!game.position().is_over()) return reading;
    throw Error("the game is over after move " + std::to_string(game.length()) + " (" +
                status_text(game.position()) + "), so there is nothing to solve");
  }

  int score_of(const Position& position, const SolveLimits& limits) {
    const std::shared_ptr<Solver> solver = solvers_.of(position.rules());
    return unless_stopped(weak_ ? solver->sign(position, limits) : solver->score(position, limits));
  }

  const Arguments& arguments_;
  bool weak_;
  bool checking_;
  Batch batch_;
  Solvers solvers_;
  // Only deliveries touch these, one at a time.
  long long checked_ = 0;
  long long wrong_ = 0;
};

}  // namespace

bool is_claim_header(std::string_view line, const Arguments& arguments) {
  if (line.find_first_of("0123456789") != std::string_view::npos) return false;
  line.remove_prefix(std::min(line.find_first_not_of(claim_gaps), line.size()));
  // "DDEC,win" has no digit either, but it starts with a game.
  return !moves_in(line.substr(0, line.find_first_of(claim_gaps)), arguments);
}

int run_solve(const Arguments& arguments) {
  arguments.forbid_together("check", {"all"});
  arguments.forbid_together("line", {"all", "weak", "check"});
  const SolverOptions options = read_options(arguments);
  if (arguments.has("book")) complain("-b is ignored, since the opening book is built in");
  return SolveCommand(arguments, options).run(options.threads);
}

}  // namespace connect4::cli
