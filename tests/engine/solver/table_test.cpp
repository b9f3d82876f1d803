#include "engine/solver/table.hpp"

#include <doctest/doctest.h>

#include <map>

#include "engine/rules/random.hpp"
#include "engine/solver/search.hpp"

using namespace connect4;
using namespace connect4::solver;

namespace {

/// These keep the bits as they are, so that keys which differ in one bit can share a bucket.
std::uint64_t raw_key(Bits bits, std::uint64_t /*kind*/) {
  return static_cast<std::uint64_t>(bits);
}
WideKey raw_key(Bits bits, WideKey /*kind*/) {
  return {static_cast<std::uint64_t>(bits), Table<Bits, 1>::key(bits).tag};
}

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
    const Bits bits = Bits{random.next()} << 46 ^ random.next();
    const Key key = raw_key(bits, Key{});
    table.add(key, {-3, 5}, 100);
    CHECK(table.find(key) == Bounds{-3, 5});
    for (int bit = 0; bit < key_bits; ++bit) {
      CHECK_FALSE(has_entry(table, raw_key(bits ^ Bits{1} << bit, Key{})));
    }
  }
}

TEST_CASE_TEMPLATE("an entry gathers both bounds", AnyTable, Table<std::uint64_t, 4>,
                   Table<Bits, 4>) {
  const Pages pages(0);
  const AnyTable table(pages.data(), pages.size());
  CHECK_FALSE(has_entry(table, AnyTable::key(0)));
  const auto key = AnyTable::key(7);
  table.add(key, {-28, any_score.upper}, 1);
  table.add(key, {any_score.lower, 28}, 1);
  CHECK(table.find(key) == Bounds{-28, 28});
  table.add(key, {2, any_score.upper}, 1);
  table.add(key, {1, any_score.upper}, 1);
  CHECK(table.find(key) == Bounds{2, 28});
}

TEST_CASE("a full bucket gives up its cheapest entry") {
  const Pages pages(0);
  const Table<std::uint64_t, 4> table(pages.data(), pages.size());
  // Small keys all fall in the first bucket.
  std::uint64_t key = 0;
  for (const std::uint64_t nodes : {1'000'000, 10, 1'000, 100'000, 1}) table.add(++key, {}, nodes);
  for (key = 1; key <= 5; ++key) CHECK(has_entry(table, key) == (key != 2));
}

TEST_CASE("without a spare row, a key still names one position and its mirror image") {
  for (const Size size : {Size{8, 8}, Size{9, 7}, Size{10, 6}, Size{7, 9}, Size{6, 10}}) {
    const PackedShape shape(Geometry(size, 4));
    const Pages pages(0);
    Memory<PackedShape> memory;
    memory.begin(shape, pages, {});
    using Pair = std::pair<std::uint64_t, std::uint64_t>;
    std::map<Pair, Pair> named;
    // A full column whose top disc is the mover's looks most like one with a cell left.
    for (unsigned full = 0; full < 1U << size.width; ++full) {
      std::uint64_t occupied = shape.board ^ shape.top;
      for (int x = 0; x < size.width; ++x) {
        occupied |= std::uint64_t{full >> x & 1} << ((x + 1) * size.height - 1);
      }
      const Pair position{occupied & shape.top, occupied};
      const Pair image{mirrored(shape, position.first), mirrored(shape, occupied)};
      const WideKey key = memory.key(shape, position.first, occupied);
      REQUIRE(key.mixed == memory.key(shape, image.first, image.second).mixed);
      const Pair either = std::min(position, image);
      REQUIRE(named.try_emplace({key.mixed, key.tag}, either).first->second == either);
    }
  }
}
