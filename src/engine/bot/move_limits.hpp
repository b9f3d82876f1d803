// What a caller allows for one move, whatever the bot's own strength would take.
#pragma once

#include <algorithm>
#include <optional>

#include "engine/bot/search.hpp"

namespace connect4::bot {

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

}  // namespace connect4::bot
