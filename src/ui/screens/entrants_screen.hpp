// Choosing who is in a tournament: names are typed, or picked from those used before.
#pragma once

#include "model/tournament.hpp"
#include "ui/screens/list_cursor.hpp"
#include "ui/screens/screen.hpp"
#include "ui/screens/text_field.hpp"

namespace connect4::ui {

/// A list of options, a field for a name, and the people. A letter always goes to the field.
class EntrantsScreen : public Screen {
 public:
  Transition handle(const Event& event) override;
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;
  bool is_typing() const override { return true; }

 protected:
  struct Option {
    std::string label;
    std::string value;
    std::string description;
  };

  /// The selection starts on the field, which is under this many options.
  EntrantsScreen(Context& context, int options);

  bool is_in(const std::string& name) const;
  /// Puts these at the top of the list.
  void list_first(const std::vector<std::string>& names);

 private:
  virtual std::string title() const = 0;
  virtual std::vector<std::string> entrants() const = 0;
  virtual std::vector<Option> options() const { return {}; }
  virtual void step(int /*option*/, int /*direction*/) {}
  /// What leaving would cost an entrant, who is then asked to confirm it; empty for nothing.
  virtual std::string cost_of_leaving() const { return {}; }
  virtual std::optional<model::Tournament> preview() const = 0;
  /// The footer's word for finish().
  virtual std::string last_step() const = 0;
  // These throw std::runtime_error to refuse.
  virtual void add(const std::string& name) = 0;
  virtual void remove(const std::string& name) = 0;
  virtual Transition finish() = 0;

  int count() const { return field_row_ + 1 + static_cast<int>(people_.size()); }
  const std::string& person_at(int row) const {
    return people_[static_cast<std::size_t>(row - field_row_ - 1)];
  }
  Rect list_area() const;
  std::string row_words(int row, int width) const;
  std::string description() const;
  Transition obey(const Event& event);
  void add_typed();
  void toggle(const std::string& name);

  int field_row_;
  std::vector<std::string> people_;
  TextField field_;
  ListCursor cursor_;
  std::string leaving_;  ///< Who has been asked to confirm.
  std::string refusal_;
};

class NewTournamentScreen : public EntrantsScreen {
 public:
  explicit NewTournamentScreen(Context& context);
  NewTournamentScreen(Context& context, model::Format format, model::Settings settings);

 private:
  std::string title() const override;
  std::vector<std::string> entrants() const override { return names_; }
  std::vector<Option> options() const override;
  void step(int option, int direction) override;
  std::optional<model::Tournament> preview() const override;
  std::string last_step() const override { return "start"; }
  void add(const std::string& name) override;
  void remove(const std::string& name) override { std::erase(names_, name); }
  Transition finish() override;

  std::vector<std::string> names_;
  model::Format format_;
  model::Settings settings_;  ///< For this tournament alone.
};

/// Of the current tournament, for those who arrive late or leave early.
class LateEntrantsScreen : public EntrantsScreen {
 public:
  explicit LateEntrantsScreen(Context& context);

 private:
  const model::Tournament& tournament() const {
    return context().profile.tournaments.current()->tournament;
  }
  std::string title() const override { return "Who is playing"; }
  std::vector<std::string> entrants() const override;
  std::string cost_of_leaving() const override {
    return "Their results stay, and the rest is forfeit.";
  }
  std::optional<model::Tournament> preview() const override { return tournament(); }
  std::string last_step() const override { return "done"; }
  void add(const std::string& name) override;
  void remove(const std::string& name) override;
  Transition finish() override { return {Transition::Kind::Back}; }
};

}  // namespace connect4::ui
