// The whole interface, without a terminal: events and the time go in, pictures come out.
#pragma once

#include <memory>
#include <vector>

#include "ui/coach/drill.hpp"
#include "ui/screens/screen.hpp"

namespace connect4::ui {

class App {
 public:
  /// Opens on the menu.
  App(Profile& profile, std::function<void()> wake, Size window, Instant now);

  /// Goes straight into a game.
  void play(store::SavedGame game);

  /// These two and play() throw std::runtime_error if the friend cannot be hosted or reached.
  void host();
  void join(std::string_view code);
  /// Goes straight to the first exercise not yet solved.
  void study(Subject subject);

  void resize(Size window) { context_.window = window; }
  /// Moves the clock on, and lets the screen pick up whatever has finished.
  void update(Instant now);
  void handle(const Event& event, Instant now);
  /// When update() is next due; empty if nothing moves.
  std::optional<Instant> deadline() const;
  /// One that is readable when update() has news of a friend; -1 if there is none.
  int descriptor() const { return context_.link ? context_.link->descriptor() : -1; }

  /// `able` is what the terminal can show.
  Canvas draw(const Look& able) const;
  Requests take_requests() { return std::exchange(context_.requests, {}); }
  bool is_done() const { return done_; }
  /// The last game's board and moves, to leave in the scrollback; empty if none was played.
  std::string farewell() const;

 private:
  Screen& top() const { return *screens_.back(); }
  Transition dispatch(const Event& event);
  void follow(Transition transition);
  void draw_warnings(Canvas& canvas) const;

  Context context_;
  std::vector<std::unique_ptr<Screen>> screens_;
  std::vector<std::string> warnings_;
  Instant last_event_;
  bool done_ = false;
  bool idled_ = false;
};

}  // namespace connect4::ui
