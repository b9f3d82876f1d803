// --column: reads a table a row at a time, and writes it again with more columns.
#pragma once

#include <deque>
#include <vector>

#include "cli/cell_columns.hpp"
#include "cli/input.hpp"

namespace connect4::cli {

/// The column of games, if the line is a header that needs no --column: one with a column for each
/// cell, or with games and a "score" for --check.
std::optional<std::string> evident_column(std::string_view line, const Arguments& arguments);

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
  struct Row {
    long long number = 0;
    std::string text;
    std::vector<std::string> fields;
    bool too_long = false;
  };

  std::optional<Row> read_row();
  Row continue_row(const text::Line& first);
  bool take_first_row(const Row& row, const Arguments& arguments);
  void take_header(const Row& row, const Arguments& arguments);
  Request request_for(Row row) const;
  void take_game(const std::vector<std::string>& fields, Request& request) const;

  Input& input_;
  std::vector<std::string> added_;
  std::string name_;  ///< In lower case; empty if the column was given by its number.
  std::size_t column_ = 0;
  CellColumns cells_;  ///< If the column is one of them, they all hold the game.
  bool is_checked_;
  std::size_t score_column_ = 0;
  std::size_t width_ = 0;  ///< 0 until the header or the first row is found.
  char separator_ = ',';
  bool is_separator_given_ = false;
  std::deque<Request> ready_;
};

}  // namespace connect4::cli
