// --column: reads a table a row at a time, and writes it again with more columns.
#pragma once

#include <deque>
#include <vector>

#include "cli/cell_columns.hpp"
#include "cli/input.hpp"

namespace connect4::cli {

/// The column of games, if the input has a header that needs no --column: one with a column for
/// each cell, or with games and a "score" for --check.
std::optional<std::string> evident_column(Input& input, const Arguments& arguments);

class Sheet {
 public:
  /// Reads as far as the header. Throws Error if the column is not there. With --check, each
  /// request is the game, a tab, and the column "score".
  Sheet(Input& input, const Arguments& arguments, const std::string& column,
        std::vector<std::string> added);

  std::optional<Request> next();
  /// The row of the output. Missing cells are left empty.
  std::string answered(const Request& request, std::vector<std::string> cells,
                       std::string_view error) const;

 private:
  using Fields = std::vector<std::string>;
  struct Row {
    text::Line line;
    Fields fields;
  };

  std::optional<Row> read_row();
  bool find_column(const Row& row);
  void take_first_row(const Row& row);
  std::string game_in(const Fields& fields) const;
  Request request_for(Row row) const;

  Input& input_;
  const Arguments& arguments_;
  std::vector<std::string> added_;
  std::string name_;  ///< In lower case; empty if the column was given by its number.
  std::size_t column_ = 0;
  CellColumns cells_;  ///< If the column is one of them, they all hold the game.
  std::optional<std::size_t> score_column_;  ///< With --check.
  std::size_t width_ = 0;                    ///< 0 until the header or the first row is found.
  char separator_ = ',';
  bool is_separator_given_ = false;
  std::deque<Request> ready_;
};

}  // namespace connect4::cli
