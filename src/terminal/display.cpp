#include "terminal/display.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "terminal/curses.hpp"
#include "terminal/signals.hpp"
#include "terminal/terminfo.hpp"

namespace connect4::terminal {
namespace {

constexpr std::string_view paste_on = "\x1b[?2004h";
constexpr std::string_view paste_off = "\x1b[?2004l";
// Clicks, then all motion, then the form of report that works in windows of any width.
constexpr std::string_view mouse_on = "\x1b[?1000h\x1b[?1003h\x1b[?1006h";
constexpr std::string_view mouse_off = "\x1b[?1006l\x1b[?1003l\x1b[?1000l";
// A client can claim any size at all; beyond this, the rest of the window is left blank.
constexpr Size largest_window{1000, 500};

ui::Shapes shapes_for(const std::string& description, Charset charset) {
  if (!charset.utf8 || charset.wide_shapes) return ui::Shapes::Ascii;
  // The console's font has half blocks, but no eighths.
  return description.starts_with("linux") ? ui::Shapes::HalfBlocks : ui::Shapes::AllBlocks;
}

std::string base64(std::string_view bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string result;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view group = bytes.substr(at, 3);
    unsigned bits = 0;
    for (std::size_t i = 0; i < 3; ++i) {
      bits = (bits << 8) | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0U);
    }
    for (std::size_t i = 0; i < 4; ++i)
      result += i <= group.size() ? digits[(bits >> (18 - 6 * i)) & 63] : '=';
  }
  return result;
}

}  // namespace

Display::Display(const std::string& description, Charset charset, bool use_mouse) {
  termios modes{};
  tcgetattr(STDIN_FILENO, &modes);
  // These would pin the size, and are stale as soon as the window changes.
  unsetenv("LINES");
  unsetenv("COLUMNS");
  screen_ = newterm(description.c_str(), stdout, stdin);
  if (screen_ == nullptr) throw std::runtime_error("cannot use this terminal; try --plain");
  distrust_description();
  ansi_ = speaks_ansi();
  if (ansi_) {
    use_mouse = use_mouse && !capability("kmous").empty();
    modes_on_.append(paste_on).append(use_mouse ? mouse_on : "");
    modes_off_.append(use_mouse ? mouse_off : "").append(paste_off);
  }
  Signals::prepare_rescue(modes_off_ + capability("sgr0") + capability("cnorm") +
                              capability("rmkx") + capability("rmcup"),
                          modes);
  cbreak();
  noecho();
  nonl();
  keypad(stdscr, TRUE);
  // Input is read directly, so curses must not break off a frame on seeing some.
  typeahead(-1);
  painter_.emplace();
  abilities_ = {painter_->depth(), shapes_for(description, charset), charset.utf8};
  send(modes_on_);
}

Display::~Display() {
  leave();
  delscreen(screen_);
}

void Display::send(std::string_view sequence) const {
  if (ansi_) os::write_all(STDOUT_FILENO, sequence);
}

void Display::leave() {
  // Under make or a script, the shell may have taken the terminal back before we get here.
  const auto previous = std::signal(SIGTTOU, SIG_IGN);
  send(modes_off_);
  if (capability("rmcup").empty()) {
    wclear(stdscr);
    wrefresh(stdscr);
  }
  endwin();
  std::signal(SIGTTOU, previous);
}

void Display::enter() {
  // In the background this stops the program, before anything is drawn over the shell.
  reset_prog_mode();
  keypad(stdscr, TRUE);
  send(modes_on_);
  forget_contents();
}

Size Display::measure() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0) {
    resize_term(std::min<int>(size.ws_row, largest_window.height),
                std::min<int>(size.ws_col, largest_window.width));
  }
  forget_contents();
  return {COLS, LINES};
}

void Display::forget_contents() {
  shown_.reset();
  clearok(curscr, TRUE);
}

bool Display::paint(const ui::Canvas& canvas) {
  if (shown_ == canvas) return false;
  painter_->paint(canvas);
  shown_ = canvas;
  return true;
}

void Display::copy_to_clipboard(std::string_view text) const {
  send("\x1b]52;c;" + base64(text) + "\a");
}

void Display::request_status() const {
  send("\x1b[5n");
}

void Display::ring() {
  beep();
}

}  // namespace connect4::terminal
