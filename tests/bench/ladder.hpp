// Seeded matches between the bot's levels, its ratings, and players of other styles.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "bench/yardsticks.hpp"
#include "connect4/bot.hpp"
#include "connect4/notation.hpp"
#include "engine/rules/random.hpp"
#include "engine/rules/referee.hpp"
#include "text/text.hpp"

namespace connect4::ladder {

using Contestant = std::function<Move(const Game&, std::uint64_t seed)>;

inline Move random_move(const Game& game, std::uint64_t seed) {
  return Random(scramble(seed) + game.moves().size()).pick(game.position().legal_moves());
}

/// Wins if it can, else drops where the opponent would win, else plays at random.
inline Move reflex_move(const Game& game, std::uint64_t seed) {
  const Referee referee(game.rules());
  State state = Referee::history_of(game).back();
  for (int side = 0; side < 2; ++side, end_turn(state)) {
    for (const Move move : referee.legal_moves(state)) {
      const bool wins = referee.after(state, move).outcome == win_for(state.to_move);
      if (wins && game.position().is_legal(move)) return move;
    }
  }
  return random_move(game, seed);
}

inline Contestant seated(Bot bot) {
  return [shared = std::make_shared<Bot>(std::move(bot))](const Game& game, std::uint64_t seed) {
    return shared->choose(game, seed)->move;
  };
}

template <class Yardstick>
Contestant measuring(Yardstick yardstick) {
  return [yardstick](const Game& game, std::uint64_t seed) mutable {
    Random random(scramble(scramble(seed) + game.moves().size()));
    return drop(yardstick(Grid::of(game), random));
  };
}

/// Plays so many moves in a hundred by reflex, and the rest as the other does.
inline Contestant slipping(int percent, const Contestant& other) {
  return [percent, other](const Game& game, std::uint64_t seed) {
    const bool slips = Random(scramble(~seed) + game.moves().size()).below(100) < percent;
    return slips ? reflex_move(game, seed) : other(game, seed);
  };
}

/// The number in "1250", or with the prefix "depth:", that in "depth:4".
inline std::optional<int> number_in(std::string_view name, std::string_view prefix = "") {
  if (!name.starts_with(prefix)) return std::nullopt;
  const std::optional<int> number = text::parse_number<int>(name.substr(prefix.size()));
  return number > 0 ? number : std::nullopt;
}

/// A level, a rating, "random", "reflex", or a yardstick such as "depth:4". Throws Error.
inline Contestant contestant(std::string_view name) {
  if (name == "random") return random_move;
  if (name == "reflex") return reflex_move;
  if (const auto level = parse_level(name)) return seated(Bot(*level));
  if (const auto rating = number_in(name)) return seated(Bot(Rating{*rating}));
  if (const auto plies = number_in(name, "depth:")) return measuring(FixedDepth{*plies, false});
  if (const auto plies = number_in(name, "judge:")) return measuring(FixedDepth{*plies, true});
  if (const auto games = number_in(name, "flat:")) return measuring(FlatMonteCarlo{*games});
  if (const auto games = number_in(name, "tree:")) return measuring(TreeSearch(*games));
  if (const auto slips = number_in(name, "slip:")) return slipping(*slips, contestant("perfect"));
  throw Error("unknown player '" + std::string(name) + "'");
}

/// Plays on to the end. A set-up is filled at random, as the game offers to do.
inline Game play_out(Game game, const Contestant& first, const Contestant& second,
                     std::uint64_t seed) {
  game.finish_setup(seed);
  while (!game.position().is_over()) {
    game.play((game.position().to_move() == Player::First ? first : second)(game, seed));
  }
  return game;
}

struct Match {
  Rules rules;
  int games = 100;
  std::uint64_t seed = 1;
  bool alternates = true;  ///< Otherwise the challenger starts every game.
};

/// For the challenger.
struct Tally {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  int moves = 0;
  std::set<std::string> distinct_games;

  double percent() const { return 100 * (wins + draws / 2.0) / (wins + draws + losses); }
};

inline Tally play(const Match& match, const Contestant& challenger, const Contestant& holder) {
  Tally tally;
  Random seeds(match.seed);
  for (int round = 0; round < match.games; ++round) {
    const bool starts = !match.alternates || round % 2 == 0;
    const Game game = play_out(Game(match.rules), starts ? challenger : holder,
                               starts ? holder : challenger, seeds.next());
    const auto victor = winner(game.position().outcome());
    ++(!victor ? tally.draws : (victor == Player::First) == starts ? tally.wins : tally.losses);
    tally.moves += game.length();
    tally.distinct_games.insert(to_string(game));
  }
  return tally;
}

}  // namespace connect4::ladder
