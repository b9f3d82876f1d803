// The one table of rule sets. Menus, options, help and tests are all fed from it.
#include <algorithm>
#include <array>

#include "engine/rules/classic.hpp"
#include "engine/rules/five.hpp"
#include "engine/rules/pop_out.hpp"
#include "engine/rules/pop_ten.hpp"
#include "engine/rules/power_up.hpp"

namespace connect4 {
namespace {

constexpr auto table = std::to_array<const RuleSet*>({
    &classic,
    &pop_out,
    &pop_ten,
    &five_in_a_row,
    &power_up,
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
