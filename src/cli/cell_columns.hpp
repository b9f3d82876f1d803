// A table with a column for each cell of the board, as data sets have.
#pragma once

#include <string>
#include <vector>

#include "connect4/rules.hpp"

namespace connect4::cli {

class CellColumns {
 public:
  CellColumns() = default;
  /// Finds them in a header: named a1 to g6, or numbered from the top left, as pos_01 to pos_42.
  CellColumns(const std::vector<std::string>& header, Size size);

  /// From the top left, row by row. Empty if the header has no such columns.
  const std::vector<std::size_t>& places() const { return places_; }
  /// The board in a row of the table, as the library reads boards. Throws Error.
  std::string board_in(const std::vector<std::string>& fields) const;

 private:
  std::vector<std::size_t> places_;
  std::size_t width_ = 0;
};

}  // namespace connect4::cli
