// The table line by line, whoever the opponent is. With no table yet, it starts a game when needed.
#pragma once

#include "ui/lines/commentary.hpp"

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
  void update() override { commentary_.update(); }
  bool is_busy() const override;
  void interrupt() override { table()->interrupt(); }

 private:
  play::Table* table() const { return session().table(); }
  const play::Match& match() const { return table()->match(); }
  bool command(const play::Command& command);

  Commentary commentary_{session()};
};

}  // namespace connect4::ui
