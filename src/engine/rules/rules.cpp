#include "connect4/rules.hpp"

#include <algorithm>
#include <string>

#include "connect4/error.hpp"
#include "engine/rules/rule_set.hpp"

namespace connect4 {
namespace {

std::string size_text(Size size) {
  return std::to_string(size.width) + "x" + std::to_string(size.height);
}

const RuleSet* find_rule_set(std::string_view name) {
  std::string known;
  for (const RuleSet* set : rule_sets()) {
    if (set->variant().name == name) return set;
    known += (known.empty() ? "" : ", ") + std::string(set->variant().name);
  }
  throw BadRules("unknown variant '" + std::string(name) + "'; choose from " + known);
}

void check_fixed(const Variant& variant, Size size, int connect) {
  const std::string title(variant.title);
  if (size != variant.size) {
    throw BadRules(title + " is played on " + size_text(variant.size) + " only, not " +
                   size_text(size));
  }
  if (connect != variant.connect) {
    throw BadRules(title + " is played with lines of " + std::to_string(variant.connect) +
                   " only, not " + std::to_string(connect));
  }
}

void check_range(Size size, int connect) {
  const auto [shorter, longer] = std::minmax(size.width, size.height);
  if (shorter < min_side || longer > max_side) {
    throw BadRules("a board is 4 to 10 wide and 4 to 10 high, not " + size_text(size));
  }
  if (connect < min_connect || connect > max_connect) {
    throw BadRules("a line is 3 to 6 discs long, not " + std::to_string(connect));
  }
  if (connect > longer) {
    throw BadRules("a line of " + std::to_string(connect) + " does not fit on " + size_text(size));
  }
}

}  // namespace

Rules::Rules() : Rules(variants().front()->name) {}

Rules::Rules(std::string_view variant, std::optional<Size> size, std::optional<int> connect)
    : rule_set_(find_rule_set(variant)),
      size_(size.value_or(rule_set_->variant().size)),
      connect_(connect.value_or(rule_set_->variant().connect)) {
  if (!rule_set_->variant().resizable) check_fixed(rule_set_->variant(), size_, connect_);
  check_range(size_, connect_);
}

const Variant& Rules::variant() const {
  return rule_set_->variant();
}

bool Rules::allows(MoveKind kind) const {
  return std::ranges::count(variant().move_kinds, kind) > 0;
}

}  // namespace connect4
