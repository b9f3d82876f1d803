// Takes the discs of several stacks, each in its order, so that the players alternate.
// The problem is NP-hard, so the search has a limit, which the usual board never reaches.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <unordered_set>
#include <vector>

#include "connect4/types.hpp"

namespace connect4 {

/// A bit a disc, 1 for the second player's, with the next to be taken lowest and a 1 above them
/// all.
class Stack {
 public:
  int size() const { return static_cast<int>(std::bit_width(bits_)) - 1; }
  unsigned bits() const { return bits_; }
  bool offers(Player player) const {
    return bits_ > 1 && (bits_ & 1) == static_cast<unsigned>(player);
  }
  Stack rest() const { return Stack(bits_ >> 1); }
  /// Adds a disc that is taken after the others.
  void push(Player player) { bits_ += (1U + static_cast<unsigned>(player)) << size(); }
  Stack reversed() const;

  explicit Stack(unsigned bits = 1) : bits_(bits) {}

 private:
  unsigned bits_;
};

using Stacks = std::vector<Stack>;

class Interleaver {
 public:
  /// The stack of each disc in turn, the first player's first. All calls share one limit.
  std::optional<std::vector<int>> order_of(const Stacks& stacks);
  bool has_given_up() const { return has_given_up_; }

 private:
  enum class Found : std::uint8_t { Order, None, Unknown };

  Found search(Player player, int discs);

  Stacks stacks_;
  std::vector<int> order_;
  std::unordered_set<std::uint64_t> dead_ends_;
  std::size_t allowance_ = 0;  ///< The search stops when it knows this many dead ends.
  bool has_given_up_ = false;
};

}  // namespace connect4
