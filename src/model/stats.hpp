// Ratings, streaks and records. They are counted from the saved games, so they cannot disagree
// with History.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/record.hpp"

namespace connect4::model {

/// How strong someone seems to be, on the scale of the bots, and how sure that is.
struct Skill {
  double rating = 800;
  double deviation = 350;

  friend bool operator==(const Skill&, const Skill&) = default;
};

/// By Mark Glickman's Glicko method. `points` is 1 for a win, a half for a draw and 0 for a loss.
Skill after_game(Skill own, Skill opponent, double points);

Rating rating_of(Strength strength);

/// Whether a game moves the rating: it is finished, unhelped, and against our own bot.
bool is_rated(const Summary& game);

/// The rated games of one variant, on boards of every size.
struct VariantRating {
  const Variant* variant = nullptr;
  Skill skill;
  std::vector<int> history;  ///< The rating after each game, oldest first.
  Score score;               ///< The player is in seat one.
  int streak = 0;            ///< Wins in a row, up to the last game.
  int losing_streak = 0;
  int best_streak = 0;

  Rating rating() const;
  /// Whether the rating is still moving fast, and so means little.
  bool is_provisional() const;
};

struct BotRecord {
  std::string opponent;  ///< "easy", "1200-1399" or "adaptive".
  Score unaided;
  Score helped;
};

struct HeadToHead {
  std::array<std::string, 2> names;  ///< As they were last written.
  Score score;
};

class Stats {
 public:
  Stats() = default;
  explicit Stats(const std::vector<Summary>& newest_first);

  /// Counts one more game, as the newest.
  void add(const Summary& game);

  VariantRating standing(const Rules& rules) const;
  /// Of the variants in which a game has been rated, Classic first.
  std::vector<VariantRating> standings() const;
  /// The levels, the bands of ratings and the adaptive bot, of those that have been played.
  std::vector<BotRecord> bot_records() const;

  /// Hot-seat games and those with friends, with `one` in seat one. Case does not matter.
  Score head_to_head(std::string_view one, std::string_view other) const;
  /// Every two people who have finished a game under their own names, the latest first.
  std::vector<HeadToHead> head_to_heads() const;
  /// The names used in hot-seat, the latest first.
  std::vector<std::string> recent_people() const;

  /// The rating that the coach suits its advice to. A provisional one falls too fast to go by.
  Rating coached_rating(const Rules& rules) const;
  /// The strength of the adaptive bot's next game.
  Rating adaptive_rating(const Rules& rules) const;
  /// A stronger bot to try after the game that was added last, if the player has earned one.
  std::optional<Strength> next_level(const Summary& game) const;

 private:
  /// A value, and the number of the last addition that touched it.
  template <class Value>
  struct Dated {
    Value value;
    long date = 0;
  };

  void add_people(const Summary& game);
  void add_bot_game(const Summary& game);
  void add_rated(const Summary& game);

  std::map<const Variant*, VariantRating> standings_;
  std::map<int, BotRecord> bots_;                                  ///< By place in the list.
  std::map<std::pair<const Variant*, Level>, int> level_streaks_;  ///< Only of levels once beaten.
  std::map<std::array<std::string, 2>, Dated<HeadToHead>> pairs_;  ///< By caseless names, in order.
  std::map<std::string, Dated<std::string>> people_;
  long date_ = 0;
};

}  // namespace connect4::model
