// Memory for a table, straight from the system: zeroed, and costing nothing until it is touched.
#pragma once

#include <cstddef>

namespace connect4::solver {

class Pages {
 public:
  /// One huge page; also the least that leaves a table's entries room for exact keys.
  static constexpr std::size_t min_bytes = std::size_t{2} << 20;

  /// Takes the largest power of two within `bytes` that the machine can give, and at least
  /// min_bytes. Throws Error if not even that is to be had.
  explicit Pages(std::size_t bytes);
  Pages(const Pages&) = delete;
  Pages& operator=(const Pages&) = delete;
  ~Pages();

  void* data() const { return data_; }
  std::size_t size() const { return size_; }

 private:
  void* mapping_ = nullptr;
  void* data_ = nullptr;
  std::size_t size_;
};

}  // namespace connect4::solver
