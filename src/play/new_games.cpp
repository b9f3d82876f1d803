#include "play/new_games.hpp"

#include <algorithm>

#include "store/values.hpp"
#include "text/words.hpp"

namespace connect4::play {
namespace {

using model::Lineup;
using model::Record;
using model::Seat;

Game start_of(const Game& game, int count) {
  Game start(game.rules());
  for (const Move move : game.moves().first(static_cast<std::size_t>(count))) start.play(move);
  return start;
}

Record with_full_clocks(const Game& game, const Lineup& lineup) {
  return {.game = game, .lineup = lineup, .time_left = model::Clocks::full(lineup.terms).left};
}

/// The starter's disc in the centre, the other's as far to the left as it goes, and the starter to
/// move again.
Game with_centre_disc(const Rules& rules) {
  Game game(rules);
  game.play(drop(rules.width() / 2));
  int column = 0;
  while (!game.position().is_legal(drop(column))) ++column;
  game.play(drop(column));
  return game;
}

}  // namespace

Record first_game(const Rules& rules, const Lineup& lineup) {
  const std::optional<Game> opening =
      lineup.terms.fair_opening ? fair_opening(rules, lineup.seed) : std::nullopt;
  const bool has_disc = lineup.terms.head_start == model::HeadStart::Disc;
  Record record =
      with_full_clocks(opening.value_or(has_disc ? with_centre_disc(rules) : Game(rules)), lineup);
  record.lineup.terms.fair_opening = opening.has_value();
  record.lineup.given = record.game.length();
  return record;
}

Record given_game(const Game& game, Lineup lineup) {
  if (game.length() == 0) return first_game(game.rules(), lineup);
  // Nobody here played a finished game, so nobody's name goes on it.
  if (game.position().is_over()) lineup = {.seed = lineup.seed};
  if (lineup.own_seat() && game.position().to_move() == Player::Second)
    lineup.starter = other(lineup.starter);
  lineup.terms.fair_opening = false;
  lineup.terms.head_start = model::HeadStart::None;
  lineup.given = game.length();
  lineup.helped = true;
  return with_full_clocks(game, lineup);
}

Record game_after(const Record& record) {
  const model::Series series = record.series().continued();
  Lineup next = record.lineup;
  next.earlier = series.score;
  next.starter = series.starter;
  next.seed += 1;
  next.helped = next.swaps_colours = false;
  return series.is_return_game() ? with_full_clocks(start_of(record.game, next.given), next)
                                 : first_game(record.game.rules(), next);
}

Rules rules_for(std::string_view written, const Rules& remembered, const Rules& asked) {
  return form_of(written) == TextForm::Link ? asked : remembered;
}

OtherRules::OtherRules(const BadGame& error, const Rules& others)
    : BadGame(error.move_number(),
              text::join({error.what(), "; to read it as ", std::string(others.variant().title),
                          ", put '", std::string(others.variant().title), " ",
                          store::size_text(others.size()), ":' before it"},
                         "")),
      cause(error.what()),
      rules(others) {}

Reading read_pasted(std::string_view written, const Rules& remembered) {
  const Rules rules = rules_for(written, remembered);
  // One game is pasted at a time, so lines of moves with spaces are one that was wrapped.
  const bool is_wrapped = written.find_first_not_of("0123456789 \n") == std::string_view::npos &&
                          written.find(' ') < written.size() && form_of(written) == TextForm::Moves;
  try {
    return read_game((is_wrapped ? "Moves: " : "") + std::string(written), rules);
  } catch (const BadGame& error) {
    const std::optional<Rules> others = other_rules_for(written, rules);
    if (!others) throw;
    throw OtherRules(error, *others);
  }
}

Record branch_of(const Record& record, int count) {
  Lineup lineup = record.lineup;
  if (lineup.bot() == nullptr) lineup.opponent = {};
  lineup.given = lineup.terms.has_opening() ? 0 : std::min(lineup.given, count);
  lineup.earlier = {};
  lineup.terms = {};
  lineup.helped = true;
  return {start_of(record.game, count), lineup};
}

}  // namespace connect4::play
