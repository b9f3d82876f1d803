// What every rule set must do, checked along seeded random games.
#include <algorithm>
#include <cstdlib>

#include "engine/rules/diagram.hpp"
#include "engine/rules/random.hpp"

using namespace connect4;

namespace {

constexpr std::size_t status_width = 56;

/// The board as a viewer would have it from the effects alone, each column from the bottom up.
using Stacks = std::vector<std::vector<Player>>;

/// Fails if a disc floats.
Stacks stacks_of(const Position& position) {
  Stacks stacks(position.rules().width());
  bool floats = false;
  for (int x = 0; x < position.rules().width(); ++x) {
    for (int y = 0; y < position.rules().height(); ++y) {
      const auto disc = position.at({x, y});
      floats |= disc.has_value() != (y < position.height(x));
      if (disc) stacks[x].push_back(*disc);
    }
  }
  REQUIRE_FALSE(floats);
  return stacks;
}

void apply(const Effect& effect, Stacks& stacks) {
  std::vector<Player>& stack = stacks.at(effect.cell.column);
  if (effect.kind == Effect::Kind::Fell) {
    REQUIRE(effect.cell.row == std::ssize(stack));
    stack.push_back(effect.owner);
  } else {
    REQUIRE(stack.at(effect.cell.row) == effect.owner);
    stack.erase(stack.begin() + effect.cell.row);
  }
}

/// No disc comes or goes but by an effect, and each one kept is counted.
void check_discs_conserved(const Position& before, Move move) {
  const Position after = before.after(move);
  Stacks stacks = stacks_of(before);
  int kept = before.supply(before.to_move()).kept;
  for (const Effect& effect : before.effects(move)) {
    apply(effect, stacks);
    if (effect.kind == Effect::Kind::Kept) ++kept;
  }
  REQUIRE(stacks == stacks_of(after));
  REQUIRE(after.supply(before.to_move()).kept == kept);
}

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); });
}

/// A move is either listed as legal, or refused in a short lower-case phrase.
void check_move(const Position& position, Move move) {
  const std::string words = testing::refusal(position, move);
  REQUIRE(std::ranges::count(position.legal_moves(), move) == (words.empty() ? 1 : 0));
  if (words.empty()) return;
  REQUIRE(words.size() <= status_width);
  REQUIRE((words.front() >= 'a' && words.back() != '.' && is_ascii(words)));
}

void check_words(const Position& position, Random& random) {
  for (const MoveKind kind : position.rules().variant().move_kinds) {
    check_move(position, {kind, random.below(position.rules().width())});
  }
  const std::string_view instruction = position.instruction();
  REQUIRE(instruction.size() <= status_width);
  REQUIRE((instruction.empty() || instruction.ends_with('.')));
}

void check_finished(Game game) {
  const Position end = game.position();
  CHECK(end.legal_moves().empty());
  CHECK(end.ending() != Ending::None);
  CHECK(end.winning_cells().empty() == (end.ending() != Ending::Line));
  CHECK(parse_game(to_string(game), game.rules()).position() == end);
  while (game.undo()) continue;
  CHECK(game.position() == Position(game.rules()));
  while (game.redo()) continue;
  CHECK(game.position() == end);
}

void check_random_game(const Rules& rules, Random& random) {
  const Referee referee(rules);
  Game game(rules);
  while (!game.position().is_over()) {
    const Position position = game.position();
    REQUIRE_FALSE(position.legal_moves().empty());
    const Move move = random.pick(position.legal_moves());
    const int score = referee.rule_set().evaluate(referee.geometry(), Referee::state_of(position));
    REQUIRE(std::abs(score) <= max_evaluation);
    check_words(position, random);
    check_discs_conserved(position, move);
    game.play(move);
  }
  check_finished(game);
}

}  // namespace

TEST_CASE("every rule set keeps the contract in random games") {
  Random random(5);
  for (const RuleSet* set : rule_sets()) {
    const Variant& variant = set->variant();
    INFO(std::string(variant.name));
    for (int i = 0; i < 20; ++i) check_random_game(Rules(variant.name), random);
    for (int i = 0; variant.resizable && i < 20; ++i) {
      const Size size{min_side + random.below(7), min_side + random.below(7)};
      const int longest = std::min(max_connect, std::max(size.width, size.height));
      const int connect = min_connect + random.below(longest - min_connect + 1);
      check_random_game(Rules(variant.name, size, connect), random);
    }
  }
}

TEST_CASE("every rule set describes itself in words that fit the screens") {
  for (const RuleSet* set : rule_sets()) {
    const Variant& variant = set->variant();
    INFO(std::string(variant.name));
    CHECK(&Rules(variant.name).variant() == &variant);
    CHECK(variant.summary.size() <= status_width);
    for (const std::string_view text : {variant.summary, variant.text}) {
      CHECK(text.ends_with('.'));
      CHECK(is_ascii(text));
    }
  }
}
