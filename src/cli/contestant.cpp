#include "cli/contestant.hpp"

#include "connect4/notation.hpp"
#include "model/record.hpp"
#include "store/values.hpp"
#include "text/unicode.hpp"

namespace connect4::cli {

Contestant::Contestant(model::Strength strength)
    : name_(model::strength_text(strength)),
      player_(std::visit([](auto chosen) { return Bot(chosen); }, strength)) {}

Contestant Contestant::named(const std::string& word, const std::string& subject,
                             const Arguments& arguments, Numbering numbering) {
  const Duration timeout = arguments.timeout();
  if (const auto command = program_command(word))
    return {text::printable(word), play::Program(*command, timeout, numbering)};
  return Contestant(Arguments::blame(subject, [&word] { return store::read_strength(word); }));
}

play::Program::Answer Contestant::answer(const Game& game, std::uint64_t seed) {
  if (Bot* bot = std::get_if<Bot>(&player_)) return bot->choose(game, seed)->move;
  return std::get<play::Program>(player_).await(game);
}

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
             text::quote(mover.name()) + " loses, as it " +
             std::get<play::Program::Fault>(answer).words);
    game.adjudicate(win_for(opponent(player)), Ending::Forfeit);
  }
  return lineup.winning_seat(game.position().outcome());
}

}  // namespace connect4::cli
