// What the searches share: scores, limits, the table, and iterative deepening at the root.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <span>
#include <stop_token>
#include <thread>
#include <tuple>
#include <utility>
#include <vector>

#include "connect4/types.hpp"
#include "engine/rules/random.hpp"
#include "engine/rules/referee.hpp"

namespace connect4::bot {

/// Scores are for the player to move. A win scores this less its distance in moves, so that the
/// winner hurries and the loser holds out.
inline constexpr int win_score = 30'000;
inline constexpr int infinite_score = win_score + 1;

constexpr int win_in(int moves) {
  return win_score - moves;
}

/// Whether the score is a win or loss that was seen to the end, rather than a judgement.
constexpr bool is_proved(int score) {
  return score > max_evaluation || score < -max_evaluation;
}

/// Where in a search a position is, and which scores matter there.
struct Window {
  int depth;  ///< Turns still to search.
  int ply;    ///< Moves from the root.
  int alpha;
  int beta;
};

/// Scores one more move, given the best so far. The first is likely to stay best, so the others
/// are only tested against it, in a window of no width, unless they pass.
template <class ScoreWithin>
int scout(const Window& window, int best, ScoreWithin score_within) {
  const int alpha = std::max(window.alpha, best);
  if (best != -infinite_score && alpha + 1 < window.beta) {
    const int bound = score_within(alpha, alpha + 1);
    if (bound <= alpha || bound >= window.beta) return bound;
  }
  return score_within(alpha, window.beta);
}

/// Counts nodes, and ends a search when they run out or a stop is requested.
class Budget {
 public:
  Budget(std::uint64_t limit, std::stop_token stop) : limit_(limit), stop_(std::move(stop)) {}

  void spend() {
    if (++spent_ % 1024 == 0 && stop_.stop_requested()) limit_ = 0;
  }
  bool is_exhausted() const { return spent_ >= limit_; }
  bool is_half_spent() const { return spent_ >= limit_ / 2; }
  std::uint64_t spent() const { return spent_; }

 private:
  std::uint64_t limit_;
  std::uint64_t spent_ = 0;
  std::stop_token stop_;
};

/// A search from one position.
class Search {
 public:
  /// The score of a legal move, looking `depth` turns ahead, this one included. Outside
  /// (alpha, beta) it is only a bound, and once the budget is exhausted it means nothing.
  virtual int score(Move move, int depth, int alpha, int beta) = 0;

 protected:
  ~Search() = default;
};

/// What a player knows about threats: only that they are good, or also which rows win an ending.
enum class Lore : std::uint8_t { Threats, OddAndEven };

/// How hard a level thinks.
struct Strength {
  int depth;            ///< In turns.
  std::uint64_t nodes;  ///< For one move.
  int whim;             ///< The most that the seed's liking for a move can add to its score.
  Lore lore = Lore::OddAndEven;
};

/// Searches the moves ever deeper, until the strength is used up or the choice is settled.
Move deepen(Search& search, std::span<const Move> moves, const Strength& strength,
            const Budget& budget, Random& random);

/// A position as a table key. No two positions of one game share a key.
struct Key {
  std::uint64_t low = 0;
  std::uint64_t high = 0;
  std::uint32_t rest = 0;

  friend constexpr bool operator==(const Key&, const Key&) = default;
  friend constexpr bool operator<(const Key& a, const Key& b) {
    return std::tie(a.low, a.high, a.rest) < std::tie(b.low, b.high, b.rest);
  }

  constexpr std::uint64_t hash() const {
    return scramble(low + 0x9e3779b97f4a7c15 * (high + rest));
  }
};

/// A stack of n discs is 2^n - 1, so adding one player's discs to it gives each filling of a
/// column a number of its own.
constexpr Key board_key(Bits own, Bits occupied) {
  const Bits sum = own + occupied;
  return {static_cast<std::uint64_t>(sum), static_cast<std::uint64_t>(sum >> 64)};
}

constexpr Key key_of(const State& state) {
  Key key = board_key(state.discs[0], occupied(state));
  // No board reaches the top bit.
  key.high |= std::uint64_t{index(state.to_move)} << 63;
  for (const std::uint8_t byte : {state.step, state.note, state.held[0], state.held[1]}) {
    key.rest = key.rest << 8 | byte;
  }
  return key;
}

/// The transposition table. It stores whole keys, so two positions are never confused.
class Table {
 public:
  static constexpr int no_move = 255;

  struct Advice {
    std::optional<int> score;  ///< Set if it settles the window.
    int move = no_move;        ///< The best move last time, in the search's own numbering.
  };

  /// Forgets everything, and makes room for a search of so many nodes.
  void reset(std::uint64_t nodes);

  Advice probe(const Key& key, const Window& window) const;
  void store(const Key& key, const Window& window, int score, int move);

 private:
  struct Entry {
    Key key;
    std::int16_t lower = 0;
    std::int16_t upper = 0;
    std::uint8_t depth = 0;
    std::uint8_t move = no_move;
    std::uint8_t generation = 0;
  };
  /// The deepest result to land here, and the newest.
  struct alignas(64) Bucket {
    std::array<Entry, 2> entries;
  };

  std::size_t slot(const Key& key) const { return key.hash() & (buckets_.size() - 1); }

  std::vector<Bucket> buckets_;
  /// Entries of other generations count as empty, which saves clearing the table for each move.
  std::uint8_t generation_ = 0;
};

/// A few items kept in order of merit, without a heap allocation.
template <class Item, std::size_t capacity>
class Ranking {
 public:
  struct Ranked {
    Item item;
    int merit;
  };

  /// Of items with equal merit, the one added first stays first.
  void add(const Item& item, int merit) {
    std::size_t place = size_++;
    for (; place > 0 && items_[place - 1].merit < merit; --place) items_[place] = items_[place - 1];
    items_[place] = {item, merit};
  }

  const Ranked* begin() const { return items_.data(); }
  const Ranked* end() const { return begin() + size_; }

 private:
  std::array<Ranked, capacity> items_;
  std::size_t size_ = 0;
};

/// What a caller allows for one move, whatever the bot's own strength would take.
/// An unfinished proof is worth nothing, while a search always has a best move so far. So proofs
/// are stopped first, and leave time and nodes for a search.
struct MoveLimits {
  std::stop_token stop;
  std::stop_token stop_proving = stop;
  std::optional<std::uint64_t> nodes;
  std::optional<int> depth;

  bool is_counted() const { return nodes || depth; }

  /// A proof cannot be held to a depth, so with one it gets nothing.
  std::uint64_t for_proof(std::uint64_t wanted) const {
    if (depth) return 0;
    return nodes ? std::min(wanted, *nodes / 2) : wanted;
  }

  Strength held(Strength strength, std::uint64_t spent) const {
    if (nodes) strength.nodes = std::min(strength.nodes, *nodes - std::min(*nodes, spent));
    if (depth) strength.depth = std::clamp(*depth, 1, strength.depth);
    return strength;
  }
};

/// A stop token that a time limit also trips. The searches count nodes and know no clock.
class TimeLimit {
 public:
  TimeLimit(std::chrono::milliseconds limit, const std::stop_token& stop)
      : relay_(stop, Stop{source_}) {
    if (limit.count() <= 0) {
      source_.request_stop();
    } else if (limit < never) {
      const auto deadline = std::chrono::steady_clock::now() + limit;
      waiter_ = std::jthread([this, deadline](const std::stop_token& cancel) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_until(lock, cancel, deadline, [] { return false; });
        source_.request_stop();
      });
    }
  }

  std::stop_token token() const { return source_.get_token(); }

 private:
  /// No move takes this long, and a far longer limit would overflow the clock.
  static constexpr std::chrono::hours never{1};

  struct Stop {
    std::stop_source& source;
    void operator()() const { source.request_stop(); }
  };

  std::stop_source source_;
  std::stop_callback<Stop> relay_;
  std::jthread waiter_;
};

}  // namespace connect4::bot
