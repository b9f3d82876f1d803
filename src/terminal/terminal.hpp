// The real terminal: its bytes in, its picture out, its signals, and the loop of each face.
#pragma once

#include <termios.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "os/process.hpp"
#include "ui/action.hpp"
#include "ui/lines/line_game.hpp"
#include "ui/screens/app.hpp"
#include "ui/view/canvas.hpp"

struct screen;

namespace connect4::terminal {

// Turns the bytes from a terminal into events. It follows the grammar of escape sequences instead
// of a list of known ones, so that no part of an unknown or a split sequence is taken for a key.

class InputDecoder {
 public:
  using Sequences = std::vector<std::pair<std::string, ui::Key>>;

  /// `own_keys` are the sequences that the terminal's description gives for its keys.
  explicit InputDecoder(Sequences own_keys = {}) : own_keys_(std::move(own_keys)) {}

  /// Takes the bytes that have arrived, or none if only time has passed.
  std::vector<ui::Event> feed(std::string_view bytes, Instant now);
  /// When to give up waiting for the rest of a sequence; empty if none is open.
  std::optional<Instant> deadline() const;
  /// How many status requests the terminal has answered since the last call.
  int take_status_reports() { return std::exchange(status_reports_, 0); }

  /// The rest of a longer paste is dropped.
  static constexpr std::size_t longest_paste = 1 << 20;

 private:
  enum class State {
    Ground,
    Character,
    Escape,
    Control,
    Shift,
    OneMore,
    OldMouse,
    String,
    StringEnd,
    Paste
  };

  void take(char byte);
  void take_plain(char byte);
  void take_after_escape(char byte);
  void take_in_sequence(char byte);
  void take_in_string(char byte);
  void take_in_paste(char byte);
  void finish_sequence();
  void finish_mouse(int code, ui::Point at);
  void end_paste();
  void give_up();
  bool emit_own_key();
  void enter(State state);
  void emit(ui::Event event);

  Sequences own_keys_;
  State state_ = State::Ground;
  std::string open_;  ///< The bytes of the open character or sequence.
  std::string paste_;
  std::vector<ui::Event> events_;
  Instant last_byte_;
  bool after_return_ = false;
  bool after_lone_escape_ = false;
  int status_reports_ = 0;
};

// The terminal in full-screen use. Destroying this leaves the terminal as it was found.

struct Charset {
  bool utf8 = false;
  /// Blocks, circles and box lines are two cells wide in many Chinese, Japanese and Korean set-ups.
  bool wide_shapes = false;
};

/// Adopts the character set of the user's locale, and nothing else of it: a single uninstalled
/// LC_ value, such as SSH forwards, would make adopting all of it fail.
Charset adopt_locale();

// Paints a canvas with curses, which sends only what has changed.

/// Curses must be running for as long as this lives.
class Painter {
 public:
  Painter();

  ui::Depth depth() const { return depth_; }
  /// The areas that are left out stay as they were.
  void paint(const ui::Canvas& canvas, std::span<const ui::Rect> left_out);

 private:
  int pair_for(ui::Style style, const ui::Look& look);
  void paint_glyph(ui::Point point, const ui::Glyph& glyph, const ui::Look& look);

  ui::Depth depth_ = ui::Depth::None;
  bool has_default_colours_ = false;
  std::map<std::pair<int, int>, int> pairs_;
};

class Display {
 public:
  /// `description` is a terminfo name. Throws std::runtime_error if curses cannot start.
  Display(const std::string& description, Charset charset, bool use_mouse);
  Display(const Display&) = delete;
  Display& operator=(const Display&) = delete;
  ~Display();

  const ui::Look& abilities() const { return abilities_; }
  /// Asks the terminal for its size, and adopts it.
  Size measure();
  /// Says whether anything had changed.
  bool paint(const ui::Canvas& canvas);
  /// Makes the next paint start from a blank screen.
  void forget_contents();
  void copy_to_clipboard(std::string_view text) const;
  /// An empty one puts back the window's own.
  void set_title(const std::string& title);
  static void ring();
  void request_status() const;
  void request_background() const;
  /// The key that asks for the program to be stopped: Ctrl-Z, unless stty has changed it.
  std::optional<ui::Key> suspend_key() const { return suspend_key_; }

  /// Turns off the reports of mouse and paste. Says whether the terminal can still be asked for its
  /// status: not if the answer would go to the shell.
  bool stop_reports();
  /// Hand the terminal back to the shell, and take it again.
  void leave();
  void enter();
  bool is_entered() const { return entered_; }

 private:
  void prepare_rescue() const;
  void send(std::string_view sequence) const;

  screen* screen_ = nullptr;
  termios shells_modes_{};
  std::optional<Painter> painter_;
  std::optional<ui::Canvas> shown_;
  ui::Look abilities_;
  std::optional<ui::Key> suspend_key_;
  bool ansi_ = false;
  bool has_window_ = false;
  std::string title_;
  bool entered_ = true;
  bool reporting_ = true;
  std::string modes_on_;
  std::string modes_off_;
};

// What the terminal's description says. Each call is about the one last loaded.

/// TERM if it is known here, or else the nearest known name: SSH passes on the names of terminals
/// newer than the server. Empty if that terminal cannot move its cursor, or nothing is known.
std::optional<std::string> choose_description(const std::string& term);

/// Without its padding; empty if the terminal lacks it.
std::string capability(const char* name);
/// Whether private modes and status requests will be understood, or at least skipped.
bool speaks_ansi();
InputDecoder::Sequences key_sequences();

// The two ways in which a terminal tells whether it is light or dark.

inline constexpr std::string_view background_request = "\x1b]11;?\a";

/// From the text of the reply to that request, such as "11;rgb:ffff/ffff/dddd".
std::optional<ui::Background> background_in_reply(std::string_view reply);
/// From the value of COLORFGBG, such as "0;15".
std::optional<ui::Background> background_in_variable(std::string_view value);

// Signals as events. The handlers only note a signal and wake the loop, which does the rest.

struct Pending {
  int ending = 0;  ///< The signal that asked the program to end.
  bool resized = false;
  bool suspended = false;
  bool continued = false;
};

/// One may exist at a time. It must be made before curses starts, which then installs no handlers.
class Signals {
 public:
  Signals();
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;
  ~Signals();

  /// Becomes readable on a signal or on wake().
  int descriptor() const { return pipe_.reader.get(); }
  /// May be called from any thread.
  static void wake();
  Pending take() const;
  /// Forgets the ending signal just taken, and cancels its alarm, and so the watchdog too.
  static void carry_on();
  /// Not if whoever started the program had SIGTSTP ignored.
  static bool may_suspend();
  /// Stops the program, or its whole job as Ctrl-Z would have, and returns when it is continued.
  static void suspend(bool whole_job);

  /// What to send and restore when there is no going back to the loop: after a crash, or when
  /// asked to end while stuck writing to a dead link.
  static void prepare_rescue(std::string_view bytes, const termios& modes);

 private:
  void install(int signal, void (*handler)(int));

  os::Pipe pipe_;
  stack_t usual_stack_{};
  std::vector<std::pair<int, struct sigaction>> replaced_;
};

/// Ends the program a little after `idle` has passed, unless this is called again first. The loops
/// keep that limit themselves, but cannot while a write is stuck, as on a dead link.
void arm_watchdog(std::optional<std::chrono::seconds> idle);

/// Thrown when a signal has ended the game, so that everything is put away before die_of().
struct Interrupted {
  int signal;
};

/// Ends the program by the signal, so that its parent learns the cause.
[[noreturn]] void die_of(int signal);

inline Instant now() {
  return std::chrono::steady_clock::now();
}

/// For poll(): the milliseconds to the earliest of the times, or -1 if there is none.
inline int timeout_until(std::initializer_list<std::optional<Instant>> times) {
  const std::optional<Instant> first = earliest(times);
  if (!first) return -1;
  return static_cast<int>(
      std::max<long long>(0, std::chrono::ceil<Duration>(*first - now()).count()));
}

// The loop of each face.

// Runs the screens on the real terminal.

struct Fitness {
  std::optional<std::string> description;  ///< The terminfo entry to use, if full screen can work.
  std::string obstacle;                    ///< Or else why it cannot, and the cure.
};

Fitness examine_terminal();

struct Parting {
  std::string farewell;  ///< To print now that the screen is the shell's again.
  int signal = 0;        ///< The one that ended the game, if any.
};

/// `begin` chooses the first screen. Returns on quit, hang-up or a signal.
Parting run_full_screen(const std::string& description, Charset charset, play::Profile& profile,
                        const std::function<void(ui::Face&)>& begin);

// Runs the line-by-line game on standard input and output.

/// `begin` starts the first game. Returns on quit or at the end of the input, with 0, or else with
/// the signal that ended the game.
int run_line_mode(play::Profile& profile, bool utf8, const std::function<void(ui::Face&)>& begin);

// Holds frames back while the link is behind. SSH buffers a megabyte before a write would block,
// so only the terminal itself knows: every few frames it is asked for its status, and while too
// many frames are ahead of its answer, no more are sent. The next one shows the latest state.

class Throttle {
 public:
  static constexpr int frames_between_requests = 4;
  static constexpr int most_frames_ahead = 6;

  /// Counts a frame, and says whether to follow it with a status request. The first always is, to
  /// learn early whether the terminal answers at all.
  bool frame_sent(Instant now) {
    ++frames_;
    // An answer can be lost, as when a multiplexer changes clients; then ask again.
    const bool waiting = asked_at_ && (!answers_ || now < *asked_at_ + patience);
    if (waiting || frames_ < frames_between_requests) return false;
    frames_ = 0;
    if (answers_) ++unanswered_;
    asked_at_ = now;
    return true;
  }

  /// Gives the time that the answer took, if it is to the latest request.
  std::optional<Duration> answered(Instant now) {
    answers_ = true;
    unanswered_ = 0;
    if (std::exchange(earlier_answer_owed_, false) || !asked_at_) return std::nullopt;
    return std::chrono::floor<Duration>(now - *std::exchange(asked_at_, std::nullopt));
  }

  /// Counts the request that is sent on leaving, whose answer may not be the next to come.
  void last_request_sent(Instant now) {
    earlier_answer_owed_ = asked_at_ && now < *asked_at_ + patience;
    asked_at_ = now;
  }

  /// Until when to send nothing, short of an answer. A terminal that has never answered may not
  /// know how, and is never waited for.
  std::optional<Instant> held_until(Instant now) const {
    if (!answers_ || !asked_at_ || frames_ < most_frames_ahead) return std::nullopt;
    return now < *asked_at_ + patience ? std::optional(*asked_at_ + patience) : std::nullopt;
  }

  /// Whether a terminal that used to answer has let several requests go by, as on a dead link. SSH
  /// does not notice one while a clock ticks, since it only probes a quiet connection.
  bool has_fallen_silent() const { return unanswered_ >= requests_to_give_up; }

  /// Until when to wait for an answer before leaving, so that it does not land in the shell.
  std::optional<Instant> answer_due() const {
    if (!asked_at_) return std::nullopt;
    return *asked_at_ + (answers_ ? patience : Duration(300));
  }

 private:
  static constexpr Duration patience{3000};
  static constexpr int requests_to_give_up = 4;

  int frames_ = frames_between_requests - 1;
  std::optional<Instant> asked_at_;
  bool earlier_answer_owed_ = false;
  bool answers_ = false;
  int unanswered_ = 0;
};

}  // namespace connect4::terminal
