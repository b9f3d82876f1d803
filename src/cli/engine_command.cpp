// engine: the bot behind the Universal Game Interface. One thread reads, and another searches.
#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <thread>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "connect4/bot.hpp"
#include "connect4/notation.hpp"
#include "connect4/version.hpp"
#include "model/record.hpp"
#include "store/values.hpp"

namespace connect4::cli {
namespace {

/// Those after a command. Each reader of them throws Error or BadValue.
using Words = std::span<const std::string_view>;

std::string joined(Words::iterator begin, Words::iterator end) {
  return text::join({begin, end}, " ");
}

bool has_cells(const Rules& rules) {
  return rules.variant().move_kinds.size() == 1;
}

/// The landing cell, as in "f1", where every move is a drop. Elsewhere, the standard form.
std::string move_text(const Position& position, Move move) {
  if (!has_cells(position.rules())) return to_string(move);
  return static_cast<char>('a' + move.column) + std::to_string(position.height(move.column) + 1);
}

Move read_move(const Position& position, const std::string& word) {
  const bool is_cell = has_cells(position.rules()) && word[0] >= 'a' && word[0] < 'a' + max_side;
  const std::optional<Move> move = is_cell ? drop(word[0] - 'a') : parse_move(word);
  if (!move) throw Error(text::quote(word) + " is not a move");
  if (const auto objection = position.objection(*move))
    throw Error(text::quote(word) + ": " + objection->what());
  if (is_cell && word.size() > 1 && word != move_text(position, *move))
    throw Error("a disc in that column lands on " + move_text(position, *move) + ", not " +
                text::quote(word));
  return *move;
}

/// Some time is kept back for the pipes and for a busy machine.
Duration less_overhead(Duration time) {
  return time - std::min(time / 2, Duration(10) + time / 20);
}

/// What setoption may change.
struct Options {
  model::Strength strength;
  const Variant* variant;
  Size size;
  int connect;
  std::uint64_t seed;

  /// A variant with a board of its own ignores the size.
  Rules rules() const {
    return variant->resizable ? Rules(variant->name, size, connect) : Rules(variant->name);
  }

  /// The "option name ..." lines.
  std::string lines() const {
    const auto combo = [](const char* name, std::string_view usual,
                          const std::vector<std::string>& all) {
      return std::string("option name ") + name + " type combo default " + std::string(usual) +
             " var " + text::join(all, " var ") + "\n";
    };
    const auto spin = [](const char* name, int usual, int least, int most) {
      return std::string("option name ") + name + " type spin default " + std::to_string(usual) +
             " min " + std::to_string(least) + " max " + std::to_string(most) + "\n";
    };
    const auto* level = std::get_if<Level>(&strength);
    return combo("Level", to_string(level != nullptr ? *level : Level::Perfect),
                 store::level_names()) +
           spin("Rating", level != nullptr ? 0 : std::get<Rating>(strength).value, 0,
                highest_rating.value) +
           combo("Variant", variant->name, store::variant_names()) +
           spin("Width", size.width, min_side, max_side) +
           spin("Height", size.height, min_side, max_side) +
           spin("Connect", connect, min_connect, max_connect) +
           "option name Seed type string default " + std::to_string(seed) + "\n";
  }

  /// From "name NAME value VALUE".
  void set(Words words) {
    const auto mark = std::ranges::find(words, "value");
    if (words.size() < 2 || words[0] != "name" || mark == words.end())
      throw Error("expected setoption name NAME value VALUE");
    const std::string name = text::lower(joined(words.begin() + 1, mark));
    const std::string value = joined(mark + 1, words.end());
    if (name == "level" || name == "rating") {
      // A runner may send each default back, and a rating of 0 leaves it to the level.
      if (value != "0") strength = store::read_strength(value);
    } else if (name == "variant") {
      variant = &store::read_variant(value);
    } else if (name == "width" || name == "height") {
      (name == "width" ? size.width : size.height) = store::read_number(value, min_side, max_side);
    } else if (name == "connect") {
      connect = store::read_number(value, min_connect, max_connect);
    } else if (name == "seed") {
      seed = store::read_seed(value);
    } else {
      throw Error("there is no option " + text::quote(name));
    }
  }
};

struct Setup {
  Game game;
  Player player_one = Player::First;  ///< Player 1 is red, who in a FEN need not have started.
};

/// From "startpos" or "fen FEN", and then "moves ...".
Setup read_position(Words words, const Rules& rules) {
  const auto moves = std::ranges::find(words, "moves");
  Setup setup{Game(rules)};
  if (moves - words.begin() > 1 && words[0] == "fen") {
    if (words[1] != "startpos")
      setup.game = read_game(joined(words.begin() + 1, moves), rules).game;
    const std::string side = moves - words.begin() > 2 ? text::lower(words[2]) : "";
    const Player mover = setup.game.position().to_move();
    if (!side.empty() && words[1].find('/') != std::string_view::npos)
      setup.player_one = side == "y" || side == "o" || side == "2" ? opponent(mover) : mover;
  } else if (moves - words.begin() != 1 || words[0] != "startpos") {
    throw Error("expected startpos, or fen and a board");
  }
  if (moves == words.end()) return setup;
  for (auto word = moves + 1; word != words.end(); ++word)
    setup.game.play(read_move(setup.game.position(), text::lower(*word)));
  return setup;
}

struct Go {
  SearchLimits limits;
  bool is_infinite = false;
};

Go read_go(Words words, bool is_player_one) {
  // A week of milliseconds keeps the sums below from overflowing.
  constexpr long long longest = 604'800'000;
  const auto number = [words](std::string_view name) -> std::optional<long long> {
    const auto word = std::ranges::find(words, name);
    if (word == words.end()) return std::nullopt;
    const auto value =
        word + 1 == words.end() ? std::nullopt : text::parse_number<long long>(word[1]);
    if (!value) throw Error(std::string(name) + " needs a number");
    return std::max(*value, 0LL);
  };
  const auto time = [&](std::string_view name) {
    const std::optional<long long> value = number(name);
    return value ? std::optional(Duration(std::min(*value, longest))) : std::nullopt;
  };
  Go go{.is_infinite = std::ranges::count(words, "infinite") > 0};
  if (const auto depth = number("depth"))
    go.limits.depth = static_cast<int>(std::clamp<long long>(*depth, 1, max_moves));
  if (const auto nodes = number("nodes")) go.limits.nodes = static_cast<std::uint64_t>(*nodes);
  if (const auto fixed = time("movetime")) go.limits.time = less_overhead(*fixed);
  if (const auto left = time(is_player_one ? "p1time" : "p2time")) {
    const Duration increment = time(is_player_one ? "p1inc" : "p2inc").value_or(Duration());
    const Duration share = less_overhead(std::min(*left / 10 + increment, *left / 2));
    go.limits.time = std::min(share, go.limits.time.value_or(share));
  }
  return go;
}

class Engine {
 public:
  Engine(const Options& options, Input& input) : options_(options), input_(input) {}

  void run() {
    while (const std::optional<text::Line> line = input_.next()) {
      const std::string spaced = text::replaced(line->text, "\t", " ");
      std::vector<std::string_view> words = text::split(spaced, ' ');
      std::erase(words, "");
      if (line->too_long) is_broken_ = true;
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
  void obey(std::string_view command, Words words) {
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

  void obey_at_rest(std::string_view command, Words words) {
    if (command == "ugi") {
      say("id name connect4 " + std::string(version) + "\nid author the connect4 project\n" +
          options_.lines() + "ugiok\n");
    } else if (command == "setoption") {
      options_.set(words);
    } else if (command == "uginewgame") {
      ++games_;
      setup_.reset();
      is_broken_ = false;
    } else if (command == "position") {
      is_broken_ = true;
      setup_ = read_position(words, options_.rules());
      is_broken_ = false;
    } else if (command == "query") {
      say("response " + response(words.empty() ? "" : words[0]) + "\n");
    } else if (command == "go") {
      go(words);
    } else if (command != "stop") {
      throw Error("unknown command " + text::quote(command));
    }
  }

  Setup setup() const {
    if (is_broken_) throw Error("the position could not be read");
    return setup_ ? *setup_ : Setup{Game(options_.rules())};
  }

  std::string response(std::string_view question) const {
    if (question != "p1turn" && question != "gameover" && question != "result")
      throw Error("unknown query " + text::quote(question));
    // A runner waits for its answer, and this one makes it end the game without a result.
    if (is_broken_) return question == "result" ? "none" : "true";
    const Setup now = setup();
    const Position position = now.game.position();
    if (question == "p1turn") return position.to_move() == now.player_one ? "true" : "false";
    if (question == "gameover") return position.is_over() ? "true" : "false";
    if (const auto player = winner(position.outcome()))
      return player == now.player_one ? "p1win" : "p2win";
    return position.is_over() ? "draw" : "none";
  }

  void go(Words words) {
    const Setup now = setup();
    if (now.game.position().is_over()) throw Error("the game is over");
    const Go go = read_go(words, now.game.position().to_move() == now.player_one);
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

  void search(const Game& game, Go go, std::uint64_t seed, const std::stop_token& stop) {
    const Instant start = std::chrono::steady_clock::now();
    go.limits.hurry = stop;
    const Choice choice = bot_->choose_within(game, seed, go.limits);
    const auto taken =
        std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - start);
    const std::string move = move_text(game.position(), choice.move);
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

  Options options_;
  Input& input_;
  std::optional<Setup> setup_;  ///< Without one, it is the start under the rules of the moment.
  bool is_broken_ = false;  ///< The last could not be read. An earlier one would get a wrong move.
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
