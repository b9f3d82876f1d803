// A screen whose keys, footer and help are the rows of an activity's table.
#pragma once

#include "ui/screens/screen.hpp"

namespace connect4::ui {

class ActivityScreen : public BoardScreen {
 public:
  using BoardScreen::BoardScreen;

  Transition handle(const Event& event) override;
  std::vector<Prompt> prompts() const override;
  Help help() const override;

 protected:
  /// What the last key came to. It stays up while a column is being chosen.
  struct Remark {
    std::string words;
    Style style = style::alert;
    std::optional<Reason> reason;  ///< To mark on the board.
  };

  /// Puts the remark, if there is one, in place of the scene's message.
  void show_remark(Scene& scene, const model::Lineup& lineup) const;

  Remark remark_;

 private:
  virtual const play::Activity& activity() const = 0;
  // These two throw std::runtime_error to refuse, and its words become the remark.
  /// There is no objection to the request.
  virtual Transition perform(play::Request request) = 0;
  /// Takes an event that is no key of the table, such as a move.
  virtual void take(const Event& event) = 0;
  /// The footer's entries for what take() does.
  virtual std::vector<Prompt> move_prompts() const { return {}; }

  Transition dispatch(const Event& event);
};

}  // namespace connect4::ui
