// Parts a text into words of moves, without the numbers of a list, remarks and a result.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

class Splitter {
 public:
  /// Stops at the first thing that cannot be part of a game; fault() then says what it was.
  /// The text is plain and has no comments. The words point into it.
  Splitter(std::string_view text, bool has_column_zero);

  const std::vector<std::string_view>& words() const { return words_; }
  const std::string& fault() const { return fault_; }
  bool is_numbered() const { return numbers_ > 0; }
  /// Whether the fault is a number with a sign or a fraction, as a score may be.
  bool stopped_at_score() const { return stopped_at_score_; }

 private:
  bool nothing_follows(std::size_t at) const { return at >= text_.size(); }
  bool take_result();
  bool take_remark();
  void take_word();
  void take_sign();
  bool is_minus_sign() const;

  std::string_view text_;
  bool has_column_zero_;
  std::size_t at_ = 0;
  int open_brackets_ = 0;
  int numbers_ = 0;
  std::size_t words_at_number_ = 0;
  std::vector<std::string_view> words_;
  std::string fault_;
  bool stopped_at_score_ = false;
};

}  // namespace connect4
