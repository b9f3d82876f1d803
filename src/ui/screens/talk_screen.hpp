// A club game's table talk: what has been said, and a line to type. It stays open until Esc, so
// that no key meant for it can reach the board.
#pragma once

#include "play/clubhouse.hpp"
#include "ui/screens/screen.hpp"
#include "ui/screens/text_field.hpp"

namespace connect4::ui {

class TalkScreen : public Screen {
 public:
  TalkScreen(Context& context, const club::ClubGame& game);

  Transition handle(const Event& event) override;
  void update() override;
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;
  bool is_typing() const override { return true; }

 private:
  club::Visit& visit() const { return context().club().enter(); }
  void obey(const Event& event);
  Rect talk_area() const;
  std::vector<std::string> talk_lines() const;
  std::string status() const;

  club::GameId game_;
  club::Person opponent_;
  std::optional<std::uint64_t> revision_;
  std::vector<club::Remark> talk_;
  bool is_muted_ = false;
  TextField field_;
  std::size_t next_phrase_ = 0;
  int scrolled_back_ = 0;
  std::string refusal_;
};

}  // namespace connect4::ui
