// The table line by line, whoever the opponent is. With no table yet, it starts a game when needed.
#pragma once

#include "ui/lines/talk.hpp"

namespace connect4::ui {

class TableTalk : public Talk {
 public:
  using Talk::Talk;
  static std::span<const Usage> all_usages();

  std::string prompt() const override;
  std::string guide() const override;
  std::span<const Usage> usages() const override { return all_usages(); }
  bool offers(const Usage& usage) const override;
  std::unique_ptr<Talk> obey(std::string_view name, std::string_view argument) override;
  void answer(const std::string& typed) override;
  const model::Record* record() const override;
  void update() override;
  bool is_busy() const override { return table() != nullptr && table()->is_busy(); }
  void interrupt() override { table()->interrupt(); }

 private:
  play::Table* table() const { return voice().table(); }
  const play::Match& match() const { return table()->match(); }
  bool command(const play::Command& command);
  void tell(const play::News& news);
  void introduce();
  void describe();
  void say_threats() const;
  void say_aftermath() const;

  int sitting_ = 0;
  std::vector<std::string> standing_;  ///< What was last said of the discs in hand and the step.
  bool is_introduced_ = false;
  bool owes_description_ = false;
};

}  // namespace connect4::ui
