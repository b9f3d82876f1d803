#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/coach/reasons.hpp"
#include "engine/rules/evaluation.hpp"
#include "engine/rules/referee.hpp"

namespace connect4::coach {
namespace {

enum Feature : std::uint8_t {
  // What is proved. An end counts for more the nearer it is.
  Won,
  WonSoon,
  WonAtOnce,
  Lost,
  LostSoon,
  LostAtOnce,
  // How the board looks, which decides most games whose end is far off.
  HasMoved,
  Shape,
  Parity,
  MustBlock,
  PoisonedSlots,
  Pitfalls,  ///< The share of the replies that allow a win in two.
  // Where nothing is proved.
  Lean,
  LeanHasMoved,
  FeatureCount,
};
static_assert(FeatureCount == feature_count);

/// With fewer free cells than this, the looks of a board count for less and less.
constexpr double open_board = 16;

/// The board after the player to move has dropped into the cell, as the other player sees it.
template <class Word>
Sides<Word> after_drop(const Lines<Word>& lines, const Sides<Word>& sides, Word cell) {
  const Word discs = sides.own | cell;
  return {sides.theirs, discs, sides.their_threats & ~cell,
          lines.completing_cells(discs) & ~(sides.theirs | discs)};
}

template <class Word>
Word safe_drops(const Lines<Word>& lines, const Sides<Word>& sides) {
  return safe_cells(lines.landing_cells(sides.occupied()), sides.their_threats);
}

/// The share of the safe drops after which this holds of the other player.
template <class Word, class Holds>
double share_of_drops(const Lines<Word>& lines, const Sides<Word>& sides, Holds holds) {
  const Word safe = safe_drops(lines, sides);
  double found = 0;
  for (Word rest = safe; rest != 0; rest &= rest - 1)
    found += holds(after_drop(lines, sides, rest & (~rest + 1))) ? 1 : 0;
  return found == 0 ? 0 : found / count(safe);
}

template <class Word>
void add_looks(Features& features, const Lines<Word>& lines, const State& state) {
  Sides<Word> sides = sides_of(lines, state);
  if (can_drop_to_win(lines, sides)) return;
  // The scores are for the player to move, who is at first the other one.
  double sign = -std::min(1.0, (lines.geometry().cells() - count(sides.occupied())) / open_board);
  // A three that is about to be blocked is no asset, so forced blocks are played out first.
  while ((safe_drops(lines, sides) & sides.their_threats) != 0) {
    features[MustBlock] -= sign;
    sides = after_drop(lines, sides, safe_drops(lines, sides));
    sign = -sign;
  }
  const Word landing = lines.landing_cells(sides.occupied());
  const auto is_trapped = [&](const Sides<Word>& next) { return safe_drops(lines, next) == 0; };
  const auto can_trap = [&](const Sides<Word>& next) {
    return share_of_drops(lines, next, is_trapped) > 0;
  };
  features[HasMoved] = -sign;
  features[Shape] = sign * shape_score(lines, sides) / 100;
  features[Parity] = sign * parity_score(lines, sides) / 100;
  features[PoisonedSlots] =
      sign * (count(landing & sides.own_threats >> 1) - count(landing & sides.their_threats >> 1));
  features[Pitfalls] = -sign * share_of_drops(lines, sides, can_trap);
}

}  // namespace

Features features_of(const Position& position, const Assessment& assessment) {
  Features features{};
  const Prospect& prospect = assessment.prospect;
  if (!prospect.exact) {
    features[Lean] = prospect.lean / 100.0;
    features[LeanHasMoved] = 1;
    return features;
  }
  if (prospect.standing != Standing::Draw) {
    const bool wins = prospect.standing == Standing::Win;
    // The winner's moves that are still to be found, beyond the last.
    const int to_find = std::max(0, prospect.moves - (wins ? 2 : 1));
    features[wins ? Won : Lost] = 1;
    features[wins ? WonSoon : LostSoon] = std::pow(0.85, to_find);
    features[wins ? WonAtOnce : LostAtOnce] = std::pow(0.4, to_find);
  }
  const Referee referee(position.rules());
  if (referee.rule_set().is_drop_only()) {
    const State next = referee.after(Referee::state_of(position), assessment.move);
    with_lines(referee.geometry(), [&](const auto& lines) { add_looks(features, lines, next); });
  }
  return features;
}

/// Between the two nearest rungs.
Features weights_at(const ChanceWeights& all, Rating rating) {
  const int above = std::clamp(rating, lowest_rating, highest_rating).value - lowest_rating.value;
  const int rung = std::min(above / chance_spacing, chance_rungs - 2);
  const double part = static_cast<double>(above) / chance_spacing - rung;
  Features weights{};
  for (std::size_t at = 0; at < weights.size(); ++at)
    weights[at] = std::lerp(all[rung][at], all[rung + 1][at], part);
  return weights;
}

double plausible_weight(std::size_t feature, double weight) {
  if (feature == HasMoved || feature == LeanHasMoved || feature == MustBlock) return weight;
  const bool is_bad = feature == Lost || feature == LostSoon || feature == LostAtOnce;
  return is_bad ? std::min(weight, 0.0) : std::max(weight, 0.0);
}

double expected_score(const Features& features, const Features& weights) {
  double sum = 0;
  for (std::size_t at = 0; at < feature_count; ++at) sum += features[at] * weights[at];
  return 1 / (1 + std::exp(-sum));
}

// The weights are fitted to equals. A proved win is carried through as often as it is among equals
// of the player who has it. Any other game stays open, and there the odds shift as Elo's do.
double expected_score(const Position& position, const Assessment& assessment,
                      const ChanceWeights& all, Rating mover, Rating other) {
  Features features = features_of(position, assessment);
  const bool is_won = features[Won] > 0;
  const bool is_lost = features[Lost] > 0;
  const int own = std::clamp(mover, lowest_rating, highest_rating).value;
  const int theirs = std::clamp(other, lowest_rating, highest_rating).value;
  const Features weights = weights_at(all, {is_won ? own : is_lost ? theirs : (own + theirs) / 2});
  const double even = expected_score(features, weights);
  if (own == theirs) return even;
  std::fill_n(features.begin(), HasMoved, 0);
  const double looks = expected_score(features, weights);
  const int free_cells = position.rules().width() * position.rules().height() -
                         count(occupied(Referee::state_of(position)));
  const double odds = std::pow(10, (own - theirs) / 400.0 * std::min(1.0, free_cells / open_board));
  const double open = looks * odds / (looks * odds + 1 - looks);
  return is_won ? 1 - (1 - open) * (1 - even) / (1 - looks) : open * even / looks;
}

}  // namespace connect4::coach

namespace connect4 {
namespace {

constexpr coach::ChanceWeights chance_weights = {{
#include "engine/coach/chance_weights.inc"
}};

/// A win or a loss within this many of the winner's moves is there to be seen.
constexpr int slip_depth = 4;
/// What a slip throws away counts so many times over, in the choice of a turning point.
constexpr int slip_weight = 3;

bool ends_soon(const Prospect& prospect, Standing standing, int moves = slip_depth) {
  return prospect.exact && prospect.standing == standing && prospect.moves <= moves;
}

/// Whether the move misses a win within so many moves, or allows such a loss without need.
bool errs_within(int moves, Move move, const Analysis& analysis) {
  const Prospect played = prospect_of(move, analysis);
  const Prospect best = analysis.front().prospect;
  return (ends_soon(best, Standing::Win, moves) && !ends_soon(played, Standing::Win, moves)) ||
         (ends_soon(played, Standing::Loss, moves) && !ends_soon(best, Standing::Loss, moves));
}

}  // namespace

int chance_of(const Position& position, const Assessment& assessment, Rating rating,
              std::optional<Rating> against) {
  if (const Position after = position.after(assessment.move); after.is_over()) {
    const std::optional<Player> won = winner(after.outcome());
    return !won ? 50 : won == position.to_move() ? 100 : 0;
  }
  const double score =
      coach::expected_score(position, assessment, chance_weights, rating, against.value_or(rating));
  // Nothing is certain until the end is in sight.
  return std::clamp(static_cast<int>(std::lround(100 * score)),
                    ends_soon(assessment.prospect, Standing::Loss) ? 0 : 1,
                    ends_soon(assessment.prospect, Standing::Win) ? 100 : 99);
}

Chances chances_of(const Position& position, Move move, const Analysis& analysis, Rating rating,
                   std::optional<Rating> against) {
  const Prospect prospect = prospect_of(move, analysis);
  const int played = chance_of(position, {move, prospect}, rating, against);
  Chances chances{played, move, played};
  for (const Assessment& other : analysis) {
    if (!is_better(other.prospect, prospect)) continue;
    const int chance = chance_of(position, other, rating, against);
    if (chance > chances.best) chances = {played, other.move, chance};
  }
  if (chances.better == move && is_oversight(move, analysis))
    chances.better = analysis.front().move;
  // A quick win is the move to show, even where a slow one is safer for such a player.
  if (chances.better != move && ends_soon(analysis.front().prospect, Standing::Win) &&
      is_better(analysis.front().prospect, prospect_of(chances.better, analysis)))
    chances.better = analysis.front().move;
  return chances;
}

std::vector<Chances> chances_of(const Game& game, const Review& review, Rating rating) {
  std::vector<Chances> all;
  all.reserve(review.size());
  for (const ReviewedMove& reviewed : review) {
    const Position position = game.position_after(static_cast<int>(all.size()));
    all.push_back(chances_of(position, reviewed.move, reviewed.analysis, rating));
  }
  return all;
}

bool is_slip(Move move, const Analysis& analysis) {
  return errs_within(slip_depth, move, analysis);
}

bool is_oversight(Move move, const Analysis& analysis) {
  return errs_within(1, move, analysis);
}

std::optional<std::size_t> turning_point(const Review& review, const std::vector<Chances>& chances,
                                         Player player, std::size_t from) {
  std::optional<std::size_t> turning;
  std::pair<int, int> most;
  int before = 50;
  for (std::size_t at = from; at < review.size(); ++at) {
    if (review[at].player != player) continue;
    const int weight = is_slip(review[at].move, review[at].analysis) ? slip_weight : 1;
    // Someone who threw nothing away is shown where their chances fell the furthest.
    const std::pair lost(weight * chances.at(at).thrown_away(), before - chances[at].played);
    if (!turning || lost >= most) {
      turning = at;
      most = lost;
    }
    before = chances[at].played;
  }
  return turning;
}

}  // namespace connect4
