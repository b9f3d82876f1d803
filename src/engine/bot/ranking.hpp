// A few items kept in order of merit, without a heap allocation.
#pragma once

#include <array>
#include <cstddef>

namespace connect4::bot {

template <class Item, std::size_t capacity>
class Ranking {
 public:
  struct Ranked {
    Item item;
    int merit;
  };

  /// Of items with equal merit, the one added first stays first.
  void add(const Item& item, int merit) {
    std::size_t place = size_++;
    for (; place > 0 && items_[place - 1].merit < merit; --place) items_[place] = items_[place - 1];
    items_[place] = {item, merit};
  }

  const Ranked* begin() const { return items_.data(); }
  const Ranked* end() const { return begin() + size_; }

 private:
  std::array<Ranked, capacity> items_;
  std::size_t size_ = 0;
};

}  // namespace connect4::bot
