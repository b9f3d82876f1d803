#include "cli/cell_columns.hpp"

#include <algorithm>
#include <map>

#include "connect4/error.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace connect4::cli {
namespace {

/// "1.0" and "1.00E+00" give "1". Throws Error for what is no cell.
std::string cell_symbol(std::string_view field) {
  const std::optional<double> number = text::parse_number<double>(field);
  for (const int value : {-1, 0, 1, 2}) {
    if (number == value) return std::to_string(value);
  }
  if (number || text::decode(field).size() > 1)
    throw Error(text::quote(field) + " is neither a disc nor a free slot");
  return std::string(field);
}

}  // namespace

CellColumns::CellColumns(const std::vector<std::string>& header, Size size)
    : width_(static_cast<std::size_t>(size.width)) {
  const std::size_t area = width_ * static_cast<std::size_t>(size.height);
  std::map<std::string, std::size_t> named;
  std::map<std::string, std::vector<std::size_t>> numbered;
  for (std::size_t place = 0; place < header.size(); ++place) {
    std::string name = text::lower(text::trim(header[place]));
    // A row of cells is no header, since it repeats itself.
    if (!named.emplace(name, place).second) continue;
    if (std::erase_if(name, [](char c) { return c >= '0' && c <= '9'; }) > 0)
      numbered[name].push_back(place);
  }
  for (int row = size.height; row > 0; --row) {
    for (int column = 0; column < size.width; ++column) {
      const auto cell = named.find(static_cast<char>('a' + column) + std::to_string(row));
      if (cell != named.end()) places_.push_back(cell->second);
    }
  }
  if (places_.size() == area) return;
  places_.clear();
  for (const auto& [stem, places] : numbered) {
    if (places.size() == area) places_ = places;
  }
  // By their numbers, so that pos_9 comes before pos_10.
  std::ranges::sort(places_, {}, [&header](std::size_t place) {
    const std::string_view name = text::trim(header[place]);
    return std::pair(name.size(), name);
  });
}

std::string CellColumns::board_in(const std::vector<std::string>& fields) const {
  std::string board = "[";
  std::size_t blanks = 0;
  for (std::size_t cell = 0; cell < places_.size(); ++cell) {
    if (cell % width_ == 0) board += cell == 0 ? "[" : "],[";
    const std::string symbol = cell_symbol(text::trim(fields[places_[cell]]));
    blanks += symbol.empty() ? 1 : 0;
    board.append("'").append(symbol).append("',");
  }
  // Among letters an empty field is a free slot, but among numbers it is a missing value.
  if (blanks == places_.size() || (blanks > 0 && board.find('0') != std::string::npos))
    throw Error("a cell of the board is missing from this row");
  return board + "]]";
}

}  // namespace connect4::cli
