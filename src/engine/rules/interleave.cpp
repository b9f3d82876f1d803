#include "engine/rules/interleave.hpp"

#include <algorithm>
#include <array>

#include "connect4/rules.hpp"
#include "engine/rules/random.hpp"

namespace connect4 {
namespace {

constexpr std::size_t most_dead_ends = 400'000;

/// Neighbours of one colour need a disc from another stack between them, so those stacks go first.
int urgency(Stack stack) {
  const unsigned changes = (stack.bits() ^ (stack.bits() >> 1)) & ((1U << (stack.size() - 1)) - 1);
  return 3 * (stack.size() - 1 - std::popcount(changes)) + stack.size();
}

/// The same for any order of the stacks, since which is which does not matter.
std::uint64_t key_of(const Stacks& stacks, Player player) {
  auto key = static_cast<std::uint64_t>(player);
  for (const Stack stack : stacks) key += scramble(stack.bits());
  return key;
}

}  // namespace

Stack Stack::reversed() const {
  Stack result;
  for (int i = size() - 1; i >= 0; --i) result.push(static_cast<Player>((bits_ >> i) & 1));
  return result;
}

Interleaver::Found Interleaver::search(Player player, int discs) {
  if (discs == 0) return Found::Order;
  const std::uint64_t key = key_of(stacks_, player);
  if (dead_ends_.contains(key)) return Found::None;
  if (dead_ends_.size() >= allowance_) return Found::Unknown;
  std::array<int, max_side> urgencies{};
  for (std::size_t i = 0; i < stacks_.size(); ++i)
    urgencies[i] = stacks_[i].offers(player) ? urgency(stacks_[i]) : 0;
  for (auto next = urgencies.begin(); *(next = std::ranges::max_element(urgencies)) > 0;
       *next = 0) {
    const auto chosen = next - urgencies.begin();
    const Stack whole = stacks_[chosen];
    stacks_[chosen] = whole.rest();
    const Found found = search(opponent(player), discs - 1);
    stacks_[chosen] = whole;
    if (found == Found::Order) order_.push_back(static_cast<int>(chosen));
    if (found != Found::None) return found;
  }
  dead_ends_.insert(key);
  return Found::None;
}

// A board that is stuck near its top wastes a search from the bottom, and the other way round, so
// the two take turns with ever more to spend. Both meet the same kind of dead end, and share them.
std::optional<std::vector<int>> Interleaver::order_of(const Stacks& stacks) {
  int discs = 0;
  for (const Stack stack : stacks) discs += stack.size();
  stacks_ = stacks;
  order_.clear();
  bool is_backwards = false;
  for (std::size_t step = 200; dead_ends_.size() < most_dead_ends; step += step / 2) {
    allowance_ = std::min(dead_ends_.size() + step, most_dead_ends);
    const Found found =
        search(is_backwards && discs % 2 == 0 ? Player::Second : Player::First, discs);
    if (found == Found::None) return std::nullopt;
    if (found == Found::Order) {
      // The search notes its choices on the way back.
      if (!is_backwards) std::ranges::reverse(order_);
      return order_;
    }
    for (Stack& stack : stacks_) stack = stack.reversed();
    is_backwards = !is_backwards;
  }
  has_given_up_ = true;
  return std::nullopt;
}

}  // namespace connect4
