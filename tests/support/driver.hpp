// The screens without a terminal, on a clock that moves only when told to.
#pragma once

#include "support/home.hpp"
#include "ui/screens/app.hpp"

namespace connect4::testing {

class Driver {
 public:
  /// Opens on the menu, with settings read from `home`.
  explicit Driver(const Home& home, Size window = {80, 24});

  /// For every way of playing.
  void set_terms(const model::Terms& terms) {
    for (const model::Way way : model::ways) profile.settings.terms_of(way) = terms;
  }
  /// These go straight into a game, from the end of `moves`.
  void play_hotseat(std::string_view moves = {}, const Rules& rules = {});
  void play_bot(Level level, std::string_view moves = {}, const Rules& rules = {});

  void send(const ui::Event& event);
  /// Each character as a key.
  void type(std::string_view keys);
  /// Moves down a list to the row with this label. Throws if there is none.
  void go_to(const std::string& label);
  /// Goes to each row in turn, and presses Enter on it.
  void choose(const std::vector<std::string>& labels);
  void resize(Size window) { app.resize(window); }
  void advance(Duration time);
  /// Lets time pass and background work finish, until the screen shows the text.
  void await(const std::string& text);
  /// Lets time pass in small steps, and stops as soon as the screen shows the text.
  void advance_to(const std::string& text, Duration step);
  /// Lets every animation end.
  void settle();

  ui::Canvas canvas(const ui::Look& look = {}) const { return app.draw(look); }
  /// The screen in monochrome ASCII, where every fact must still be plain.
  std::string screen() const;
  bool shows(std::string_view text) const;
  /// Whether the chosen row of a list has this label, after its digit if it has one.
  bool has_selected(const std::string& label) const;
  /// Where the text starts on the screen. Throws if it is not there.
  ui::Point find(std::string_view text) const;
  /// The moves of the newest saved game.
  std::string moves() const;

  play::Profile profile;
  ui::App app;

 private:
  void play(std::string_view moves, const Rules& rules);

  const Home& home_;
  Instant now_;
};

}  // namespace connect4::testing
