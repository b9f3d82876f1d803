#include "model/stats.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "text/text.hpp"

namespace connect4::model {
namespace {

/// How well a bot's rating is known.
constexpr double bot_deviation = 50;
constexpr double settled_deviation = 110;
constexpr int placement_games = 12;
/// Against someone this much stronger, a player still scores one game in five.
constexpr int within_reach = 250;
constexpr int band_width = 200;

template <class Map>
auto latest_first(const Map& map) {
  std::map<long, decltype(Map::mapped_type::value), std::greater<>> by_date;
  for (const auto& [key, dated] : map) by_date.emplace(dated.date, dated.value);
  std::vector<decltype(Map::mapped_type::value)> values;
  values.reserve(by_date.size());
  for (auto& [date, value] : by_date) values.push_back(std::move(value));
  return values;
}

/// Levels come first, then bands of ratings, then the adaptive bot.
int place_of(const Computer& bot) {
  if (bot.adaptive) return std::numeric_limits<int>::max();
  if (const auto* level = std::get_if<Level>(&bot.strength)) return static_cast<int>(*level);
  return rating_of(bot.strength).value / band_width * band_width;
}

std::string label_of(const Computer& bot) {
  if (bot.adaptive) return "adaptive";
  if (std::holds_alternative<Level>(bot.strength)) return strength_text(bot.strength);
  const int low = place_of(bot);
  const int high = std::min(low + band_width - 1, highest_rating.value);
  return std::to_string(low) + (high > low ? "-" + std::to_string(high) : "");
}

/// Glicko alone grows sure too soon of a newcomer who is far from the start. An early run of wins
/// or of losses, in games that should have been close, says that the rating has yet to arrive.
bool is_still_travelling(const VariantRating& standing, Rating opponent) {
  const int games = standing.score.games();
  const int run = std::max(standing.streak, standing.losing_streak);
  const double lead = (standing.skill.rating - opponent.value) * (standing.streak > 0 ? 1 : -1);
  return games <= placement_games && run >= std::min(games, 2) && lead < within_reach;
}

}  // namespace

Skill after_game(Skill own, Skill opponent, double points) {
  // People go on improving, so a rating never sets altogether.
  constexpr double least_deviation = 60;
  constexpr double scale = std::numbers::ln10 / 400;
  const double doubt = scale * opponent.deviation / std::numbers::pi;
  const double slope = scale / std::sqrt(1 + 3 * doubt * doubt);
  const double expected = 1 / (1 + std::exp(slope * (opponent.rating - own.rating)));
  const double precision =
      1 / (own.deviation * own.deviation) + slope * slope * expected * (1 - expected);
  return {own.rating + slope * (points - expected) / precision,
          std::max(least_deviation, 1 / std::sqrt(precision))};
}

Rating rating_of(Strength strength) {
  const auto* level = std::get_if<Level>(&strength);
  return level != nullptr ? connect4::rating_of(*level) : std::get<Rating>(strength);
}

bool is_rated(const Summary& game) {
  return game.is_over() && game.lineup.bot() != nullptr && !game.lineup.helped;
}

Rating VariantRating::rating() const {
  return {static_cast<int>(std::lround(skill.rating))};
}

bool VariantRating::is_provisional() const {
  return skill.deviation > settled_deviation;
}

Stats::Stats(const std::vector<Summary>& newest_first) {
  for (std::size_t at = newest_first.size(); at-- > 0;) add(newest_first[at]);
}

void Stats::add(const Summary& game) {
  const Lineup& lineup = game.lineup;
  if (std::holds_alternative<Hotseat>(lineup.opponent) || lineup.link() != nullptr)
    add_people(game);
  if (game.is_over() && lineup.bot() != nullptr) add_bot_game(game);
  if (is_rated(game)) add_rated(game);
}

void Stats::add_people(const Summary& game) {
  const auto& names = game.lineup.names;
  std::array keys = {text::caseless(names[0]), text::caseless(names[1])};
  if (std::holds_alternative<Hotseat>(game.lineup.opponent)) {
    for (const std::size_t seat : {1, 0}) {
      if (!names[seat].empty()) people_[keys[seat]] = {names[seat], ++date_};
    }
  }
  if (!game.is_over() || keys[0].empty() || keys[1].empty() || keys[0] == keys[1]) return;
  // Playing on from a finished game saves a copy, "ID-2". The result that counts is the first.
  if (game.lineup.helped && game.id.find('-') != std::string::npos) return;
  const bool in_order = keys[0] < keys[1];
  if (!in_order) std::swap(keys[0], keys[1]);
  auto& [pair, date] = pairs_[keys];
  date = ++date_;
  pair.names = in_order ? names : std::array{names[1], names[0]};
  const std::optional<Seat> winner = game.lineup.winning_seat(game.outcome);
  pair.score.add(winner && !in_order ? other(*winner) : winner);
}

void Stats::add_bot_game(const Summary& game) {
  BotRecord& record = bots_[place_of(*game.lineup.bot())];
  if (record.opponent.empty()) record.opponent = label_of(*game.lineup.bot());
  (game.lineup.helped ? record.helped : record.unaided).add(game.lineup.winning_seat(game.outcome));
}

void Stats::add_rated(const Summary& game) {
  const Variant* variant = &game.rules.variant();
  VariantRating& standing = standings_[variant];
  standing.variant = variant;
  const std::optional<Seat> winner = game.lineup.winning_seat(game.outcome);
  const bool won = winner == Seat::One;
  standing.score.add(winner);
  standing.streak = won ? standing.streak + 1 : 0;
  standing.losing_streak = winner == Seat::Two ? standing.losing_streak + 1 : 0;
  standing.best_streak = std::max(standing.best_streak, standing.streak);

  const Strength strength = game.lineup.bot()->strength;
  const Rating opponent = rating_of(strength);
  const double points = won ? 1 : winner ? 0 : 0.5;
  Skill skill =
      after_game(standing.skill, {static_cast<double>(opponent.value), bot_deviation}, points);
  if (is_still_travelling(standing, opponent)) skill.deviation = standing.skill.deviation;
  standing.skill = skill;
  standing.history.push_back(standing.rating().value);

  if (const auto* level = std::get_if<Level>(&strength)) {
    const std::pair key(variant, *level);
    if (won || level_streaks_.contains(key))
      level_streaks_[key] = won ? level_streaks_[key] + 1 : 0;
  }
}

VariantRating Stats::standing(const Rules& rules) const {
  const auto found = standings_.find(&rules.variant());
  return found != standings_.end() ? found->second : VariantRating{.variant = &rules.variant()};
}

Rating Stats::coached_rating(const Rules& rules) const {
  const VariantRating own = standing(rules);
  return own.is_provisional() ? std::max(own.rating(), VariantRating().rating()) : own.rating();
}

std::vector<VariantRating> Stats::standings() const {
  std::vector<VariantRating> played;
  for (const Variant* variant : variants()) {
    if (standings_.contains(variant)) played.push_back(standings_.at(variant));
  }
  return played;
}

std::vector<BotRecord> Stats::bot_records() const {
  std::vector<BotRecord> records;
  records.reserve(bots_.size());
  for (const auto& [place, record] : bots_) records.push_back(record);
  return records;
}

Score Stats::head_to_head(std::string_view one, std::string_view other) const {
  const std::array keys = {text::caseless(one), text::caseless(other)};
  const auto found = pairs_.find({std::min(keys[0], keys[1]), std::max(keys[0], keys[1])});
  if (found == pairs_.end()) return {};
  const Score& score = found->second.value.score;
  return keys[0] < keys[1] ? score : Score{{score.wins[1], score.wins[0]}, score.draws};
}

std::vector<HeadToHead> Stats::head_to_heads() const {
  return latest_first(pairs_);
}

std::vector<std::string> Stats::recent_people() const {
  return latest_first(people_);
}

Rating Stats::adaptive_rating(const Rules& rules) const {
  constexpr int first_kindness = 200;
  constexpr Skill start;
  const VariantRating own = standing(rules);
  double aim = own.skill.rating - (first_kindness >> std::min(own.score.games(), placement_games));
  // A young rating lags behind its owner, so the bot waits a little further along the way.
  if (own.is_provisional()) {
    aim += (own.skill.rating - start.rating) * own.skill.deviation / start.deviation / 8;
  }
  return std::clamp(Rating{10 * static_cast<int>(std::lround(aim / 10))}, lowest_rating,
                    highest_rating);
}

std::optional<Strength> Stats::next_level(const Summary& game) const {
  constexpr int wins_to_move_up = 3;
  if (!is_rated(game) || game.lineup.winning_seat(game.outcome) != Seat::One) return std::nullopt;
  const Variant* variant = &game.rules.variant();
  const Computer& bot = *game.lineup.bot();
  const int own = standing(game.rules).rating().value;
  const int beaten = rating_of(bot.strength).value;
  if (!bot.adaptive && std::holds_alternative<Rating>(bot.strength)) {
    const Rating nearest = std::min(Rating{(own + 50) / 100 * 100}, highest_rating);
    if (nearest.value >= beaten + 100) return nearest;
  }
  // Of the levels above the bot that was beaten, the nearest to the player.
  const auto above = [own](Level level) { return connect4::rating_of(level).value - own; };
  std::optional<Level> next;
  for (const Level level : levels) {
    if (own + above(level) > beaten && (!next || std::abs(above(level)) < std::abs(above(*next))))
      next = level;
  }
  if (!next) return std::nullopt;
  const int gap = above(*next);
  if (const auto* level = std::get_if<Level>(&bot.strength)) {
    const auto streak = level_streaks_.find({variant, *level});
    const bool is_outgrown = streak != level_streaks_.end() && streak->second >= wins_to_move_up;
    return is_outgrown || gap <= within_reach ? std::optional<Strength>(*next) : std::nullopt;
  }
  // Someone who has an even opponent needs a new one only as a milestone, and not one behind them.
  const bool is_milestone =
      !level_streaks_.contains({variant, *next}) && gap <= within_reach / 2 && gap >= -50;
  return is_milestone ? std::optional<Strength>(*next) : std::nullopt;
}

}  // namespace connect4::model
