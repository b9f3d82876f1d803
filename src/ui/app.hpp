// The whole interface, without a terminal: events and the time go in, pictures come out.
#pragma once

#include <memory>
#include <vector>

#include "model/training/courses.hpp"
#include "ui/screens/club_banner.hpp"
#include "ui/screens/screen.hpp"

namespace connect4::ui {

using play::Profile;

class App {
 public:
  /// Opens on the menu.
  App(Profile& profile, std::function<void()> wake, Size window, Instant now);

  /// Whatever sits down at a table here has the game open by itself.
  play::Session& session() { return context_; }
  /// Throws std::runtime_error, or has update() throw it, if the friend cannot be reached.
  void join(std::string_view code);
  /// Goes straight to the first exercise not yet solved.
  void train(model::Subject subject);
  void study(model::SavedStudy study);
  template <class Next, class... Arguments>
  void open(Arguments... arguments) {
    follow(context_.open<Next>(std::move(arguments)...));
  }

  /// Leaves whatever is open for the lobby. Throws std::runtime_error if there is no way in.
  void enter_club();

  void note_lag(Duration round_trip) { context_.lag = std::min(round_trip, Duration(2000)); }
  void resize(Size window) { context_.window = window; }
  /// Moves the clock on, and lets the screen pick up whatever has finished.
  void update(Instant now);
  void handle(const Event& event, Instant now);
  /// When update() is next due; empty if nothing moves.
  std::optional<Instant> deadline() const;
  /// update() is also due when one of these is readable.
  std::vector<int> descriptors() const;
  /// `able` is what the terminal can show.
  Canvas draw(const Look& able) const;
  /// For the window; empty to leave it as it was.
  std::string title() const;
  Requests take_requests() { return std::exchange(context_.requests, {}); }
  bool is_done() const { return done_; }
  /// Saves whatever is unsaved, and gives the last game's board and moves, to leave in the
  /// scrollback; empty if none was played.
  std::string farewell();

 private:
  Screen& top() const { return *screens_.back(); }
  Transition dispatch(const Event& event);
  Transition ask_to_quit();
  void follow(Transition transition);
  void follow_session();
  void leave_game();
  bool takes_club_key() const;
  void go_to_club();
  std::vector<Prompt> prompts() const;
  std::optional<Instant> idle_warning_time() const;
  bool is_ambushed(const Event& event) const;
  bool is_second_press(const Event& event);
  void draw_warnings(Canvas& canvas) const;

  Context context_;
  std::vector<std::unique_ptr<Screen>> screens_;
  const Screen* game_screen_ = nullptr;
  int sittings_ = 0;
  std::vector<std::string> warnings_;
  ClubBanner banner_;
  Instant last_event_;
  Instant
      ambush_ends_;  ///< Until then, keys were meant for the screen that a game has opened over.
  bool was_warned_ = false;  ///< Against quitting, in answer to the last key.
  bool done_ = false;
  bool has_light_background_ = false;
  bool is_warned_of_idling_ = false;
  bool idled_ = false;
};

}  // namespace connect4::ui
