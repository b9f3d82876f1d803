// The bots and the rules without a screen: move, bench, match, rate, show and perft.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <numbers>
#include <variant>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "connect4/notation.hpp"
#include "model/record.hpp"
#include "play/opponent.hpp"
#include "store/values.hpp"
#include "text/text.hpp"

namespace connect4::cli {
namespace {

/// Whoever a LEVEL on the command line names: a level, a rating or an outside program.
struct Contestant {
  std::string name;  ///< Safe to print.
  std::variant<Bot, play::Program> player;

  /// Waits for its move. Only a program can answer with a fault.
  play::Program::Answer answer(const Game& game, std::uint64_t seed) {
    if (Bot* bot = std::get_if<Bot>(&player)) return bot->choose(game, seed)->move;
    return std::get<play::Program>(player).await(game);
  }
};

Contestant own_bot(model::Strength strength) {
  return {model::strength_text(strength),
          std::visit([](auto each) { return Bot(each); }, strength)};
}

/// `numbering` is how a program counts columns. Throws a UsageError about `subject`.
Contestant contestant(const std::string& word, const std::string& subject,
                      const Arguments& arguments, Numbering numbering) {
  const Duration timeout = arguments.timeout();
  if (const auto command = program_command(word))
    return {text::printable(word), play::Program(*command, timeout, numbering)};
  return own_bot(Arguments::blame(subject, [&word] { return store::read_strength(word); }));
}

/// Plays a game of a match to its end, and gives the winner's seat. Seat one starts the games with
/// odd numbers. A fault loses the game, and is reported on standard error.
std::optional<model::Seat> play_out(Game& game, int number, std::array<Contestant*, 2> seated,
                                    std::uint64_t seed, ProgressLine& progress) {
  const model::Lineup lineup{.starter = number % 2 == 1 ? model::Seat::One : model::Seat::Two};
  game.finish_setup(seed);
  while (!game.position().is_over()) {
    const Player player = game.position().to_move();
    Contestant& mover = *seated[index(lineup.seat_of(player))];
    const play::Program::Answer answer = mover.answer(game, seed);
    if (const Move* move = std::get_if<Move>(&answer)) {
      game.play(*move);
      continue;
    }
    progress.erase();
    complain("game " + std::to_string(number) + ", " +
             (game.length() == 0 ? "at the start" : "after " + to_string(game)) + ": " +
             text::quote(mover.name) + " loses, as it " +
             std::get<play::Program::Fault>(answer).words);
    game.adjudicate(win_for(opponent(player)), Ending::Forfeit);
  }
  return lineup.winning_seat(game.position().outcome());
}

constexpr double elo_slope = std::numbers::ln10 / 400;
/// A belief that weighs less than a game, and keeps the rating finite when every game goes one way.
constexpr double prior_rating = 1200;
constexpr double prior_deviation = 1000;

double expected_points(double rating, Rating opponent) {
  return 1 / (1 + std::exp(elo_slope * (opponent.value - rating)));
}

constexpr int most_games = 1'000'000;

std::string results_text(const model::Score& score) {
  return std::to_string(score.wins[0]) + " wins, " + std::to_string(score.draws) + " draws, " +
         std::to_string(score.wins[1]) + " losses";
}

std::string game_count_text(int number, int games) {
  return "Game " + std::to_string(number) + " of " + std::to_string(games) + ": ";
}

std::string rating_text(const Performance& performance) {
  return std::to_string(performance.rating().value) + " +/- " +
         std::to_string(performance.margin());
}

/// Top first.
std::vector<std::string> board_rows(const Position& position) {
  std::vector<std::string> rows;
  for (int y = position.rules().height() - 1; y >= 0; --y) {
    std::string& row = rows.emplace_back();
    for (int x = 0; x < position.rules().width(); ++x) {
      const std::optional<Player> owner = position.at({x, y});
      row += !owner ? '.' : owner == Player::First ? 'X' : 'O';
    }
  }
  return rows;
}

text::Json shown_json(const Reading& reading) {
  const Position position = reading.game.position();
  std::vector<std::string> legal;
  for (const Move move : position.legal_moves()) legal.push_back(to_string(move));
  return text::Json::object()
      .add("game", to_string(reading.game))
      .add("invented", reading.is_order_invented())
      .merge(rules_json(position.rules()))
      .add("board", board_rows(position))
      .add("status", status_text(position))
      .add("legal", legal);
}

}  // namespace

Rating Performance::rating() const {
  double low = -10'000;
  double high = 10'000;
  while (high - low > 0.1) {
    const double middle = (low + high) / 2;
    double rise = (prior_rating - middle) / (prior_deviation * prior_deviation);
    for (const auto& [opponent, score] : scores_)
      rise += elo_slope * (score.wins[0] + score.draws / 2.0 -
                           score.games() * expected_points(middle, opponent));
    (rise > 0 ? low : high) = middle;
  }
  return {static_cast<int>(std::lround(low))};
}

int Performance::margin() const {
  const int found = rating().value;
  double information = 1 / (prior_deviation * prior_deviation);
  for (const auto& [opponent, score] : scores_) {
    const double expected = expected_points(found, opponent);
    information += elo_slope * elo_slope * score.games() * expected * (1 - expected);
  }
  return static_cast<int>(std::lround(1.96 / std::sqrt(information)));
}

int run_move(const Arguments& arguments) {
  if (!arguments.has("bot")) throw UsageError("move needs --bot LEVEL");
  Contestant bot = contestant(arguments.given.at("bot"), "--bot", arguments, Numbering::FromOne);
  const std::uint64_t seed = arguments.seed();
  Batch batch(arguments, {"move"}, Pace::Conversation);
  return batch.answer_each([&](const Request& request, const Reading& reading) {
    if (reading.game.position().is_over()) throw Error("the game is over");
    const play::Program::Answer answer = bot.answer(reading.game, seed);
    if (const auto* fault = std::get_if<play::Program::Fault>(&answer))
      throw Error("the program " + fault->words);
    batch.deliver(request, Reply(reading).add("move", to_string(std::get<Move>(answer))));
  });
}

int run_bench(const Arguments& arguments) {
  arguments.expect_operands(0, 0);
  const auto start = std::chrono::steady_clock::now();
  Bot bot(Level::Expert);
  std::uint64_t nodes = 0;
  const auto search = [&](const Game& game) { nodes += bot.choose(game, 1)->nodes; };
  for (const char* game : {"", "4453", "44443552", "3254617734"}) search(parse_game(game));
  search(parse_game("5566", Rules("classic", Size{10, 10})));
  const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
  const auto speed = static_cast<std::uint64_t>(static_cast<double>(nodes) / seconds.count());
  print(std::to_string(nodes) + " nodes, " + std::to_string(speed) + " nodes/s\n");
  return exit_success;
}

int run_match(const Arguments& arguments) {
  arguments.expect_operands(2, 2);
  Contestant one = contestant(arguments.operands[0], "match", arguments, arguments.numbering());
  Contestant two = contestant(arguments.operands[1], "match", arguments, arguments.numbering());
  const Rules rules = arguments.rules();
  const int games = arguments.number("games", 1, most_games).value_or(100);
  const bool is_fair = arguments.get("opening", store::read_opening).value_or(false);
  std::uint64_t seed = arguments.seed();
  Game opening(rules);
  model::Score score;
  ProgressLine progress;
  for (int number = 1; number <= games; ++number, ++seed) {
    if (is_fair && number % 2 == 1) {
      const std::optional<Game> fair = fair_opening(rules, seed);
      if (!fair) throw UsageError("--opening: these rules have no fair openings");
      opening = *fair;
    }
    progress.show(game_count_text(number, games) + results_text(score));
    Game game = opening;
    score.add(play_out(game, number, {&one, &two}, seed, progress));
  }
  progress.erase();
  print(one.name + " against " + two.name + ": " + results_text(score) + "\n");
  return exit_success;
}

// An even game says the most, so each pair of games is against a bot of the rating found so far.
int run_rate(const Arguments& arguments) {
  constexpr int forfeits_to_give_up = 6;
  arguments.expect_operands(1, 1);
  Contestant rated = contestant(arguments.operands[0], "rate", arguments, arguments.numbering());
  const int games = arguments.number("games", 1, most_games).value_or(300);
  std::uint64_t seed = arguments.seed();
  Performance performance;
  model::Score score;
  int forfeits = 0;
  ProgressLine progress;
  for (int number = 1; number <= games;) {
    const Rating strength = std::clamp(performance.rating(), lowest_rating, highest_rating);
    Contestant opponent = own_bot(strength);
    for (const int last = std::min(number + 1, games); number <= last; ++number, ++seed) {
      progress.show(game_count_text(number, games) + rating_text(performance));
      Game game;
      const std::optional<model::Seat> winner =
          play_out(game, number, {&rated, &opponent}, seed, progress);
      performance.add(strength, winner);
      score.add(winner);
      forfeits += game.position().ending() == Ending::Forfeit ? 1 : 0;
    }
    if (forfeits == forfeits_to_give_up && forfeits == score.games() && !arguments.has("games"))
      throw Error("it has forfeited every game, so it cannot be rated");
  }
  progress.erase();
  print(rated.name + ": " + rating_text(performance) + " (" + results_text(score) + ")\n");
  if (performance.rating() < lowest_rating || performance.rating() > highest_rating)
    complain(
        "that is beyond the bots that it could be measured against, so it is only a rough guide");
  return exit_success;
}

int run_show(const Arguments& arguments) {
  arguments.expect_operands(0, 1);
  if (!arguments.operand() && !arguments.has("file") && has_piped_input())
    complain("no game was given, so this is the start; --file - reads one from the input");
  const Reading reading = read_one(arguments, arguments.operand(), arguments.rules());
  const Position position = reading.game.position();
  const std::string numbers("1234567890", static_cast<std::size_t>(position.rules().width()));
  print(arguments.has("json") ? shown_json(reading).line()
                              : text::join(board_rows(position), "\n") + "\n" + numbers + "\n" +
                                    status_text(position) + "\n");
  return exit_success;
}

int run_perft(const Arguments& arguments) {
  arguments.expect_operands(1, 1);
  const int depth = Arguments::blame(
      "DEPTH", [&] { return store::read_number(arguments.operands[0], 0, max_moves); });
  const Game game = read_one(arguments, arguments.text("moves"), arguments.rules()).game;
  print(std::to_string(perft(game, depth)) + "\n");
  return exit_success;
}

}  // namespace connect4::cli
