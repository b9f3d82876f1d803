// The one table of rule sets. Menus, options, help and tests are all fed from it.
#include <algorithm>
#include <array>

#include "engine/rules/classic.hpp"

namespace connect4 {
namespace {

constexpr auto table = std::to_array<const RuleSet*>({
    &classic,
});

constexpr auto descriptions = [] {
  std::array<const Variant*, table.size()> result{};
  std::ranges::transform(table, result.begin(), [](const RuleSet* set) { return &set->variant(); });
  return result;
}();

}  // namespace

std::span<const RuleSet* const> rule_sets() {
  return table;
}

std::span<const Variant* const> variants() {
  return descriptions;
}

}  // namespace connect4
