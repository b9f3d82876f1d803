// The club's screens that ask for something: a name, a member, the terms of a challenge.
#pragma once

#include "play/clubhouse.hpp"
#include "store/setting_table.hpp"
#include "ui/screens/list_cursor.hpp"
#include "ui/screens/question_screen.hpp"

namespace connect4::ui {

class NameScreen : public QuestionScreen {
 public:
  explicit NameScreen(Context& context);

 private:
  Transition accept(const std::string& text) override;
};

class FindScreen : public QuestionScreen {
 public:
  explicit FindScreen(Context& context);

 private:
  Transition accept(const std::string& text) override;
};

/// The terms are the player's own settings, as they are for hosting a friend.
class ChallengeScreen : public Screen {
 public:
  ChallengeScreen(Context& context, const std::optional<club::Person>& opponent);
  /// Opens a tournament on those terms.
  ChallengeScreen(Context& context, model::Format format) : Screen(context), format_(format) {}

  Transition handle(const Event& event) override;
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;

 private:
  struct Field {
    std::string label;
    std::string value;
    std::string description;
    std::function<void(ChallengeScreen&, int step)> step;
    std::function<Transition()> open;  ///< In place of stepping.
  };

  /// The opponent, or a tournament's format.
  Field first_field() const;
  std::vector<Field> fields() const;
  Rect list_area() const;

  std::vector<std::optional<club::Person>> rivals_;  ///< The chosen one is first.
  std::optional<model::Format> format_;
  ListCursor cursor_;
  std::string refusal_;
};

}  // namespace connect4::ui
