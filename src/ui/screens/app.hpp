// The full screen, without a terminal: events and the time go in, pictures come out.
#pragma once

#include <memory>
#include <vector>

#include "play/clubhouse.hpp"
#include "ui/activities/activity.hpp"
#include "ui/face.hpp"
#include "ui/view/board.hpp"

namespace connect4::ui {

// The club's notices on the full screen: the latest, at the top of whatever is shown.

class ClubBanner {
 public:
  /// While `is_talking`, what is said is on the screen already.
  void update(Face& face, bool is_free, bool is_talking);

  /// A key puts it away, unless it has come too lately to have been read.
  void note_key(Instant now) {
    if (now - shown_ > std::chrono::seconds(3)) clear();
  }
  void clear() { latest_ = {}; }
  bool is_shown() const { return !latest_.words.empty(); }
  /// The game that it speaks of; 0 for none, or for the one on the table.
  club::GameId game() const { return latest_.game; }

  void draw(Canvas& canvas, bool offers_key, bool is_at_table) const;

 private:
  struct Words {
    std::string words;
    club::GameId game{};
    bool is_said_at_table = false;
  };

  Words latest_;
  Instant shown_;
  bool has_told_missed_ = false;
};

/// What the screens ask of the terminal, besides a picture.
struct Requests {
  bool repaint = false;
  bool bell = false;
  std::optional<std::string> clipboard;
};

/// What a screen has to say for itself, when help is asked for.
struct Help {
  Rules rules;
  std::vector<HelpEntry> keys;
  BoardView board;      ///< Its marks are explained.
  std::string subject;  ///< Of a screen that is not about a game...
  std::string about;    ///< ...and what it has to say in place of the rules.
};

/// There are three kinds: a page, an activity, and the game. They form a stack, with the menu at
/// the bottom.
class Screen {
 public:
  virtual ~Screen() = default;

  /// Help, quit, repaint and Esc are dealt with before an event comes here. It throws
  /// std::runtime_error to refuse.
  virtual void handle(const Event& event) = 0;
  /// Called after an event, when time has passed, and when background work has finished.
  virtual void update() = 0;
  /// When update() is next due; empty if nothing moves.
  virtual std::optional<Instant> deadline() const { return std::nullopt; }
  virtual void draw(Canvas& canvas) const = 0;
  virtual std::vector<Prompt> prompts() const = 0;
  /// Empty on the page of help itself.
  virtual std::optional<Help> help() const = 0;
  /// While text is being typed, every key but Esc and repaint comes to handle().
  virtual bool is_typing() const { return false; }
  /// Whether the remark stays up through this event.
  virtual bool keeps_remark(const Event& event) const { return is_pointer_move(event); }
  virtual bool is_done() const { return false; }
  /// Whether a game that begins here leads back here, and not to the menu.
  virtual bool outlasts_games() const { return false; }
  /// Whether a game that begins in the club may open over it unasked.
  virtual bool waits_for_a_game() const { return false; }
  /// In a smaller window the screen still takes keys, but is not drawn.
  virtual Size smallest_size() const { return smallest_window; }
  virtual void select(const std::string& /*row*/) {}
};

/// It opens on the menu. Whatever sits down at a table has the game open by itself.
class App : public Face {
 public:
  App(play::Profile& player, std::function<void()> wake, Size size, Instant time);

  bool speaks() const override { return false; }
  void tell(Remark told) override { remark = std::move(told); }
  void copy(const std::string& text) override;
  void ring() override { requests_.bell = requests_.bell || profile.settings.bell; }
  void open(PageSource page) override;
  void open(std::unique_ptr<Activity> activity) override;
  void ask(const Question& question) override;
  void back() override { close_screen(acting_); }
  void select(const std::string& row) override { top().select(row); }
  void enter_lobby() override;
  void ask_for_entrants(model::Format format, const model::Settings& settings) override;

  void note_lag(Duration round_trip) { lag = std::min(round_trip, Duration(2000)); }
  void resize(Size size);
  /// Moves the clock on, and lets the screen pick up whatever has finished.
  void update(Instant time) override;
  void handle(const Event& event, Instant time);
  std::optional<Instant> deadline() const override;
  /// `able` is what the terminal can show.
  Canvas draw(const Look& able) const;
  /// For the window; empty to leave it as it was.
  std::string title() const;
  std::vector<Prompt> prompts() const;
  Requests take_requests() { return std::exchange(requests_, {}); }
  /// Saves whatever is unsaved, and gives the last game's board and moves, to leave in the
  /// scrollback; empty if none was played.
  std::string farewell();

  /// The move of this number as it happens from now, if the player likes to see that.
  Animation animate(const model::Record& record, int number) const {
    return profile.settings.animation ? Animation(record, number, now) : Animation();
  }

  Duration lag{};  ///< How long a picture takes to reach the player, and a key to come back.
  /// Until then, Enter is taken for the second of a double press. Any other key ends the wait.
  Instant ignores_enter_until;

 private:
  Screen& top() const { return *screens_.back(); }
  bool is_at_game() const { return &top() == game_screen_; }
  void close_screen(const Screen* screen);
  void follow_session();
  void settle();
  void dispatch(const Event& event);
  void ask_to_quit();
  bool takes_club_key() const;
  void go_to_club();
  std::optional<Instant> idle_warning_time() const;
  bool is_ambushed(const Event& event) const;
  bool is_second_press(const Event& event);
  void draw_warnings(Canvas& canvas) const;

  std::vector<std::unique_ptr<Screen>> screens_;
  /// A screen may be closed by its own action, and so is kept until that has returned.
  std::vector<std::unique_ptr<Screen>> closed_;
  const Screen* acting_ = nullptr;  ///< The one that has the event.
  const Screen* game_screen_ = nullptr;
  Requests requests_;
  std::vector<std::string> warnings_;
  ClubBanner banner_;
  Instant last_event_;
  /// Until then, keys were meant for the screen that a game has opened over.
  Instant ambush_ends_;
  bool was_warned_ = false;  ///< Against quitting, in answer to the last key.
  bool has_light_background_ = false;
  bool is_warned_of_idling_ = false;
  bool idled_ = false;
};

std::unique_ptr<Screen> page_screen(App& app, PageSource page);
/// Of the table, which there must be.
std::unique_ptr<Screen> game_screen(App& app);

std::vector<Prompt> game_footer(Face& face, const Hand& hand);
/// At most one step to learn from the game, and the next game. Enter takes the first.
std::vector<Prompt> keys_after_game(const play::Table& table);
/// `status` is the whole of one that the screen had to cut short.
PageSource help_page(Face& face, Help help, std::string status);
std::vector<HelpEntry> key_help(const std::vector<Prompt>& prompts);
/// The keys of a game that these rules have a use for.
std::vector<HelpEntry> game_key_help(Face& face, const Rules& rules);

}  // namespace connect4::ui
