// engine: the bot behind the Universal Game Interface. One thread reads, and another searches.
#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "cli/ugi_words.hpp"
#include "connect4/version.hpp"
#include "store/values.hpp"

namespace connect4::cli {
namespace {

class Engine {
 public:
  Engine(const ugi::Options& options, Input& input) : options_(options), input_(input) {}

  void run() {
    while (const std::optional<text::Line> line = input_.next()) {
      std::string spaced = line->text;
      std::ranges::replace(spaced, '\t', ' ');
      std::vector<std::string_view> words = text::split(spaced, ' ');
      std::erase(words, "");
      if (line->too_long) setup_ = Broken{};
      if (words.empty()) continue;
      if (words[0] == "quit") {
        search_.request_stop();
        break;
      }
      obey(words[0], std::span(words).subspan(1));
    }
    finish_search();
  }

 private:
  /// No position has been given, so it is the start under the rules of the moment.
  struct Start {};
  /// The last one could not be read. Any earlier one would only get a wrong move.
  struct Broken {};

  void obey(std::string_view command, ugi::Words words) {
    if (command == "isready") return say("readyok\n");
    if (command == "stop") search_.request_stop();
    // The others wait their turn, but for a question asked of a search that has no end.
    if (command != "query" || !is_infinite_) finish_search();
    try {
      obey_at_rest(command, words);
    } catch (const std::system_error&) {
      throw;
    } catch (const std::runtime_error& error) {
      say("info string " + text::printable(error.what()) + "\n");
      if (command == "go") say("bestmove 0000\n");
    }
  }

  void obey_at_rest(std::string_view command, ugi::Words words) {
    if (command == "ugi") {
      say("id name connect4 " + std::string(version) + "\nid author the connect4 project\n" +
          options_.lines() + "ugiok\n");
    } else if (command == "setoption") {
      options_.set(words);
    } else if (command == "uginewgame") {
      ++games_;
      setup_ = Start{};
    } else if (command == "position") {
      setup_ = Broken{};
      setup_ = ugi::read_position(words, options_.rules());
    } else if (command == "query") {
      say("response " + response(words.empty() ? "" : words[0]) + "\n");
    } else if (command == "go") {
      go(words);
    } else if (command != "stop") {
      throw Error("unknown command " + text::quote(command));
    }
  }

  ugi::Setup setup() const {
    if (std::holds_alternative<Broken>(setup_)) throw Error("the position could not be read");
    if (std::holds_alternative<Start>(setup_)) return {Game(options_.rules())};
    return std::get<ugi::Setup>(setup_);
  }

  std::string response(std::string_view question) const {
    if (question != "p1turn" && question != "gameover" && question != "result")
      throw Error("unknown query " + text::quote(question));
    // A runner waits for its answer, and this one makes it end the game without a result.
    if (std::holds_alternative<Broken>(setup_)) return question == "result" ? "none" : "true";
    const ugi::Setup now = setup();
    const Position position = now.game.position();
    if (question == "p1turn") return position.to_move() == now.player_one ? "true" : "false";
    if (question == "gameover") return position.is_over() ? "true" : "false";
    if (const auto player = winner(position.outcome()))
      return player == now.player_one ? "p1win" : "p2win";
    return position.is_over() ? "draw" : "none";
  }

  void go(ugi::Words words) {
    const ugi::Setup now = setup();
    if (now.game.position().is_over()) throw Error("the game is over");
    const ugi::Go go = ugi::read_go(words, now.game.position().to_move() == now.player_one);
    if (!bot_ || strength_ != options_.strength)
      bot_ = std::visit([](auto strength) { return Bot(strength); }, strength_ = options_.strength);
    is_infinite_ = go.is_infinite;
    search_ = std::jthread(
        [this, game = now.game, go, seed = options_.seed + games_](const std::stop_token& stop) {
          try {
            search(game, go, seed, stop);
          } catch (...) {
            failure_ = std::current_exception();
            input_.abandon();
          }
        });
  }

  void search(const Game& game, ugi::Go go, std::uint64_t seed, const std::stop_token& stop) {
    const Instant start = std::chrono::steady_clock::now();
    go.limits.hurry = stop;
    const Choice choice = bot_->choose_within(game, seed, go.limits);
    const auto taken =
        std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - start);
    const std::string move = ugi::move_text(game.position(), choice.move);
    say("info nodes " + std::to_string(choice.nodes) + " time " + std::to_string(taken.count()) +
        " pv " + move + "\n");
    if (go.is_infinite) {
      std::unique_lock lock(output_mutex_);
      std::condition_variable_any().wait(lock, stop, [] { return false; });
    }
    say("bestmove " + move + "\n");
  }

  void finish_search() {
    if (std::exchange(is_infinite_, false)) search_.request_stop();
    if (search_.joinable()) search_.join();
    if (failure_) std::rethrow_exception(failure_);
  }

  void say(const std::string& lines) {
    const std::lock_guard lock(output_mutex_);
    print(lines);
  }

  ugi::Options options_;
  Input& input_;
  std::variant<Start, Broken, ugi::Setup> setup_;
  std::uint64_t games_ = 0;
  model::Strength strength_;
  std::optional<Bot> bot_;
  bool is_infinite_ = false;
  std::exception_ptr failure_;
  std::mutex output_mutex_;
  std::jthread search_;  ///< Last, so that it ends before what it uses.
};

}  // namespace

int run_engine(const Arguments& arguments) {
  arguments.expect_operands(0, 0);
  const Rules rules = arguments.rules();
  const Rules sized = rules.variant().resizable ? rules : Rules();
  Input input(arguments);
  Engine({arguments.get("bot", store::read_strength).value_or(Level::Perfect), &rules.variant(),
          sized.size(), sized.connect(), arguments.seed()},
         input)
      .run();
  return exit_success;
}

}  // namespace connect4::cli
