#include "engine/solver/table.hpp"

#include <doctest/doctest.h>

#include "engine/rules/random.hpp"
#include "engine/solver/pages.hpp"

using namespace connect4;
using namespace connect4::solver;

namespace {

template <class AnyTable>
bool has_entry(const AnyTable& table, typename AnyTable::Key key) {
  return table.find(key).upper < 30;
}

}  // namespace

TEST_CASE_TEMPLATE("no bit of a key is ignored, even in the smallest table", AnyTable,
                   Table<std::uint64_t, 1>, Table<std::uint64_t, 4>, Table<Bits, 1>,
                   Table<Bits, 4>) {
  using Key = typename AnyTable::Key;
  constexpr int key_bits = sizeof(Key) == 8 ? 64 : 110;
  const Pages pages(AnyTable::min_bytes);
  const AnyTable table(pages.data(), AnyTable::min_bytes);
  Random random(1);
  for (int round = 0; round < 50; ++round) {
    const auto key = static_cast<Key>(Bits{random.next()} << 46 ^ random.next());
    table.add(key, {-3, 5}, 100);
    CHECK(table.find(key) == Bounds{-3, 5});
    for (int bit = 0; bit < key_bits; ++bit) CHECK_FALSE(has_entry(table, key ^ Key{1} << bit));
  }
}

TEST_CASE_TEMPLATE("an entry gathers both bounds", AnyTable, Table<std::uint64_t, 4>,
                   Table<Bits, 4>) {
  const Pages pages(0);
  const AnyTable table(pages.data(), pages.size());
  CHECK_FALSE(has_entry(table, 0));
  table.add(7, {-28, any_score.upper}, 1);
  table.add(7, {any_score.lower, 28}, 1);
  CHECK(table.find(7) == Bounds{-28, 28});
  table.add(7, {2, any_score.upper}, 1);
  table.add(7, {1, any_score.upper}, 1);
  CHECK(table.find(7) == Bounds{2, 28});
}

TEST_CASE("a full bucket gives up its cheapest entry") {
  const Pages pages(0);
  const Table<std::uint64_t, 4> table(pages.data(), pages.size());
  // Small keys all fall in the first bucket.
  std::uint64_t key = 0;
  for (const std::uint64_t nodes : {1'000'000, 10, 1'000, 100'000, 1}) table.add(++key, {}, nodes);
  for (key = 1; key <= 5; ++key) CHECK(has_entry(table, key) == (key != 2));
}
