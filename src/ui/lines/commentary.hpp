// What happens at the table, told in sentences.
#pragma once

#include "ui/lines/talk.hpp"

namespace connect4::ui {

/// Empty without a clock.
std::string clocks_words(const play::Match& match);

class Commentary {
 public:
  explicit Commentary(LineSession& session) : session_(session) {}

  /// Takes the table's news, if there is a table, and says it.
  void update();

 private:
  play::Table* table() const { return session_.table(); }
  const play::Match& match() const { return table()->match(); }
  void say(const std::string& words) const { session_.say(words); }
  void tell(const play::News& news);
  void introduce();
  void tell_of_club();
  void describe();
  void say_report() const;

  LineSession& session_;
  int sitting_ = 0;
  std::vector<std::string> standing_;  ///< What was last said of the discs in hand and the step.
  std::string watchers_;
  bool is_introduced_ = false;
  bool has_told_loss_ = false;
  bool owes_description_ = false;
};

}  // namespace connect4::ui
