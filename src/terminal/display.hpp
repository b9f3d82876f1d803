// The terminal in full-screen use. Destroying this leaves the terminal as it was found.
#pragma once

#include <termios.h>

#include <optional>
#include <string>

#include "terminal/locale.hpp"
#include "terminal/painter.hpp"
#include "ui/event.hpp"

struct screen;

namespace connect4::terminal {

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

}  // namespace connect4::terminal
