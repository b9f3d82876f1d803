#include "cli/cell_columns.hpp"

#include <algorithm>
#include <map>

#include "text/words.hpp"

namespace connect4::cli {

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
}

std::string CellColumns::board_in(const std::vector<std::string>& fields) const {
  std::string board = "[";
  for (std::size_t cell = 0; cell < places_.size(); ++cell) {
    if (cell % width_ == 0) board += cell == 0 ? "[" : "],[";
    board.append("'").append(text::trim(fields[places_[cell]])).append("',");
  }
  return board + "]]";
}

}  // namespace connect4::cli
