// A part of a board has no line that the whole lacks. So once a winning disc is set aside, any
// order will do in which the players take turns, and all that is left is to interleave the columns.
#include "engine/rules/reading.hpp"

#include <algorithm>
#include <bit>
#include <unordered_set>

#include "engine/rules/random.hpp"
#include "engine/rules/referee.hpp"

namespace connect4 {
namespace {

constexpr std::size_t most_dead_ends = 400'000;

/// A bit a disc, 1 for the second player's, with the next to be taken lowest and a 1 above all.
class Stack {
 public:
  explicit Stack(unsigned bits = 1) : bits_(bits) {}

  int size() const { return static_cast<int>(std::bit_width(bits_)) - 1; }
  unsigned bits() const { return bits_; }
  bool offers(Player player) const {
    return bits_ > 1 && (bits_ & 1) == static_cast<unsigned>(player);
  }
  Stack rest() const { return Stack(bits_ >> 1); }
  /// Adds a disc that is taken after the others.
  void push(Player player) { bits_ += (1U + static_cast<unsigned>(player)) << size(); }
  Stack reversed() const {
    Stack result;
    for (int i = size() - 1; i >= 0; --i) result.push(static_cast<Player>((bits_ >> i) & 1));
    return result;
  }

 private:
  unsigned bits_;
};

using Stacks = std::vector<Stack>;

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

/// Takes the discs of several stacks, each in its order, so that the players alternate.
/// The problem is NP-hard, so the search has a limit, which the usual board never reaches.
class Interleaver {
 public:
  /// The stack of each disc in turn, the first player's first. All calls share one limit.
  std::optional<std::vector<int>> order_of(const Stacks& stacks) {
    // A board that is stuck near its top wastes a search from the bottom, and the other way round,
    // so the two take turns with ever more to spend. Both meet the same kind of dead end, and share
    // them.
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

  bool has_given_up() const { return has_given_up_; }

 private:
  enum class Found : std::uint8_t { Order, None, Unknown };

  Found search(Player player, int discs) {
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

  Stacks stacks_;
  std::vector<int> order_;
  std::unordered_set<std::uint64_t> dead_ends_;
  std::size_t allowance_ = 0;  ///< The search stops when it knows this many dead ends.
  bool has_given_up_ = false;
};

using Discs = std::array<Bits, 2>;

void check_discs(const Discs& discs, const Referee& referee, const State& start) {
  const Geometry& geometry = referee.geometry();
  const std::string_view title = referee.rules().variant().title;
  if (referee.rule_set().in_setup(start))
    refuse_text("a board alone does not tell the state of a game of " + std::string(title));
  const auto check = [&geometry](Bits wrong, const char* before, const char* after) {
    if (wrong != 0) refuse_text(before + cell_text(geometry.cells_of(wrong).front()) + after);
  };
  const Bits all = discs[0] | discs[1];
  check(discs[0] & discs[1], "both players have a disc in ", "");
  check(all & ~(all << 1) & ~geometry.bottom(), "the disc in ", " is floating");
  check((start.discs[0] & ~discs[0]) | (start.discs[1] & ~discs[1]), "",
        " lacks the disc that it starts with");
  const int first = count(discs[0]);
  const int second = count(discs[1]);
  if (first != second && first != second + 1) {
    refuse_text("the counts are impossible: " + std::to_string(first) + " discs against " +
                std::to_string(second) +
                (second == first + 1 ? ", though the first player starts"
                                     : ", though the players take turns") +
                (referee.rule_set().is_drop_only() ? "" : " (only plain drops are tried)"));
  }
  if (geometry.has_line(discs[0]) && geometry.has_line(discs[1]))
    refuse_text("both players have a line, but a game has one winner");
  if (geometry.has_line(discs[first > second ? 1 : 0]))
    refuse_text("no order of moves reaches this board: play went on after the winner's line");
}

/// The discs that were dropped, each column from the bottom.
Stacks stacks_of(const Discs& dropped, const Geometry& geometry) {
  Stacks stacks(static_cast<std::size_t>(geometry.width()));
  for (int x = 0; x < geometry.width(); ++x) {
    for (int y = 0; y < geometry.height(); ++y) {
      const Bits cell = geometry.bit({x, y});
      if (((dropped[0] | dropped[1]) & cell) != 0)
        stacks[x].push((dropped[0] & cell) != 0 ? Player::First : Player::Second);
    }
  }
  return stacks;
}

/// The discs that may have come last; a single empty entry where that does not matter.
std::vector<Bits> last_discs(Bits own, Bits dropped, const Geometry& geometry,
                             std::optional<int> marked) {
  if (!marked && !geometry.has_line(own)) return {0};
  std::vector<Bits> found;
  for (int x = 0; x < geometry.width(); ++x) {
    const Bits top = own & dropped & ~(dropped >> 1) & geometry.column(x);
    if (top != 0 && marked.value_or(x) == x && !geometry.has_line(own & ~top)) found.push_back(top);
  }
  if (found.empty()) {
    refuse_text(marked
                    ? "the disc that is marked cannot have been the last one played"
                    : "no order of moves reaches this board: play went on after the winner's line");
  }
  return found;
}

}  // namespace

std::string cell_text(Cell cell) {
  return "column " + std::to_string(cell.column + 1LL) + " row " + std::to_string(cell.row + 1LL);
}

Game game_with_discs(Discs discs, const Rules& rules, std::optional<int> last_column) {
  const Referee referee(rules);
  const Geometry& geometry = referee.geometry();
  const State start = referee.rule_set().start(geometry);
  check_discs(discs, referee, start);
  const Bits dropped = (discs[0] | discs[1]) & ~occupied(start);
  const Bits last_mover = discs[count(discs[0]) > count(discs[1]) ? 0 : 1];
  Interleaver interleaver;
  for (const Bits last : last_discs(last_mover, dropped, geometry, last_column)) {
    const Bits earlier = dropped & ~last;
    const auto columns =
        interleaver.order_of(stacks_of({discs[0] & earlier, discs[1] & earlier}, geometry));
    if (!columns) continue;
    Game game(rules);
    for (const int column : *columns) game.play(drop(column));
    if (last != 0) game.play(drop(geometry.cells_of(last).front().column));
    return game;
  }
  refuse_text(interleaver.has_given_up()
                  ? "no order of moves was found for this board within the limit of the search"
                  : "no order of moves reaches this board, since the players take turns");
}

Game game_reaching(std::span<const Cell> first, std::span<const Cell> second, const Rules& rules) {
  const Geometry geometry(rules.size(), rules.connect());
  const auto bits_of = [&geometry](std::span<const Cell> cells) {
    Bits bits = 0;
    for (const Cell cell : cells) {
      if (!geometry.contains(cell)) refuse_text(cell_text(cell) + " is not on the board");
      bits |= geometry.bit(cell);
    }
    return bits;
  };
  return game_with_discs({bits_of(first), bits_of(second)}, rules);
}

}  // namespace connect4
