#include "terminal/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdlib>
#include <functional>
#include <stdexcept>

#include "terminal/curses.hpp"
#include "text/text.hpp"

namespace connect4::terminal {
namespace {

constexpr std::string_view paste_on = "\x1b[?2004h";
constexpr std::string_view paste_off = "\x1b[?2004l";
// Clicks, then all motion, then the form of report that works in windows of any width.
constexpr std::string_view mouse_on = "\x1b[?1000h\x1b[?1003h\x1b[?1006h";
constexpr std::string_view mouse_off = "\x1b[?1006l\x1b[?1003l\x1b[?1000l";
// The terminal shows what comes between these at once. One that does not know them ignores them.
constexpr std::string_view frame_start = "\x1b[?2026h";
constexpr std::string_view frame_end = "\x1b[?2026l";
// The terminal keeps the window's own title on a stack. One without a stack is left with no title.
constexpr std::string_view push_title = "\x1b[22;2t";
constexpr std::string_view pop_title = "\x1b]2;\a\x1b[23;2t";
// A client can claim any size at all; beyond this, the rest of the window is left blank.
constexpr Size largest_window{1000, 500};

ui::Shapes shapes_for(const std::string& description, Charset charset) {
  if (!charset.utf8 || charset.wide_shapes) return ui::Shapes::Ascii;
  // The console's font has half blocks, but no eighths.
  return description.starts_with("linux") ? ui::Shapes::HalfBlocks : ui::Shapes::AllBlocks;
}

/// Curses repeats characters with REP, which many terminals that call themselves xterm lack, unless
/// it was started in a UTF-8 locale. What is drawn for any other is ASCII, and so the same in both.
screen* start_curses(const std::string& description) {
  const std::string own = std::setlocale(LC_CTYPE, nullptr);
  if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) std::setlocale(LC_CTYPE, "en_US.UTF-8");
  screen* started = newterm(description.c_str(), stdout, stdin);
  std::setlocale(LC_CTYPE, own.c_str());
  return started;
}

/// Makes keys of two characters that the terminal's driver would act on. Ctrl-S would freeze the
/// picture while keys were still played. Ctrl-Z would stop a parent such as make at once, and so
/// wake the shell while the mouse was still reporting.
void claim_control_keys() {
  termios modes{};
  if (tcgetattr(STDIN_FILENO, &modes) != 0) return;
  modes.c_iflag &= ~static_cast<tcflag_t>(IXON);
  // On a Mac or a BSD the terminal would act on Ctrl-Y, Ctrl-O and Ctrl-V.
  modes.c_lflag &= ~static_cast<tcflag_t>(IEXTEN);
  modes.c_cc[VSUSP] = _POSIX_VDISABLE;
  tcsetattr(STDIN_FILENO, TCSANOW, &modes);
  def_prog_mode();
}

/// Under make or a script, the shell may have taken the terminal back before we have left it.
void send_from_anywhere(const std::function<void()>& send) {
  const auto previous = std::signal(SIGTTOU, SIG_IGN);
  send();
  std::signal(SIGTTOU, previous);
}

// More than any theme uses, but for the blends of direct colour, which comes with thousands.
constexpr int pairs_needed = 64;

ui::Depth depth_of_terminal() {
  if (!has_colors() || start_color() == ERR || COLORS < 8 || COLOR_PAIRS < pairs_needed) {
    return ui::Depth::None;
  }
  if (COLORS >= 1 << 24) return ui::Depth::Direct;
  // Other counts, such as 88, have a palette of their own beyond the first sixteen.
  if (COLORS == 256) return ui::Depth::Indexed;
  return COLORS >= 16 && COLORS < 256 ? ui::Depth::Sixteen : ui::Depth::Eight;
}

}  // namespace

Display::Display(const std::string& description, Charset charset, bool use_mouse) {
  tcgetattr(STDIN_FILENO, &shells_modes_);
  // These would pin the size, and are stale as soon as the window changes.
  unsetenv("LINES");
  unsetenv("COLUMNS");
  screen_ = start_curses(description);
  if (screen_ == nullptr) throw std::runtime_error("cannot use this terminal; try --plain");
  ansi_ = speaks_ansi();
  if (ansi_) {
    use_mouse = use_mouse && !capability("kmous").empty();
    modes_on_.append(paste_on).append(use_mouse ? mouse_on : "");
    modes_off_.append(use_mouse ? mouse_off : "").append(paste_off);
  }
  prepare_rescue();
  cbreak();
  noecho();
  nonl();
  claim_control_keys();
  if (shells_modes_.c_cc[VSUSP] != _POSIX_VDISABLE) suspend_key_ = shells_modes_.c_cc[VSUSP];
  keypad(stdscr, TRUE);
  // Input is read directly, so curses must not break off a frame on seeing some.
  typeahead(-1);
  painter_.emplace();
  abilities_ = {painter_->depth(), shapes_for(description, charset), charset.utf8};
  // Old terminals without colour, and the console, would print what is meant for a window.
  has_window_ = abilities_.has_colour() && !description.starts_with("linux");
  send(modes_on_);
}

Display::~Display() {
  leave();
  delscreen(screen_);
}

void Display::prepare_rescue() const {
  const std::string title(ansi_ && !title_.empty() ? pop_title : "");
  Signals::prepare_rescue(title + modes_off_ + capability("sgr0") + capability("cnorm") +
                              capability("rmkx") + capability("rmcup"),
                          shells_modes_);
}

void Display::send(std::string_view sequence) const {
  if (ansi_) os::write_all(STDOUT_FILENO, sequence);
}

bool Display::stop_reports() {
  if (!std::exchange(reporting_, false)) return false;
  send_from_anywhere([this] {
    set_title("");
    send(modes_off_);
  });
  const pid_t foreground = tcgetpgrp(STDIN_FILENO);
  return ansi_ && (foreground < 0 || foreground == getpgrp());
}

void Display::leave() {
  stop_reports();
  if (!std::exchange(entered_, false)) return;
  send_from_anywhere([] {
    if (capability("rmcup").empty()) {
      wclear(stdscr);
      wrefresh(stdscr);
    }
    endwin();
  });
}

void Display::enter() {
  // In the background this stops the program, before anything is drawn over the shell.
  reset_prog_mode();
  keypad(stdscr, TRUE);
  send(modes_on_);
  entered_ = reporting_ = true;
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
  const auto send_frame = [&](std::span<const ui::Rect> left_out) {
    if (has_window_) send(frame_start);
    painter_->paint(canvas, left_out);
    if (has_window_) send(frame_end);
  };
  const bool has_new_pictures = !shown_ || shown_->pictures != canvas.pictures;
  if (has_new_pictures && !canvas.pictures.empty()) send_frame(canvas.pictures);
  send_frame({});
  shown_ = canvas;
  return true;
}

void Display::copy_to_clipboard(std::string_view text) const {
  send("\x1b]52;c;" + text::to_base64(text) + "\a");
}

void Display::set_title(const std::string& title) {
  if (!has_window_ || title == title_) return;
  if (title_.empty()) send(push_title);
  title.empty() ? send(pop_title) : send("\x1b]2;" + title + "\a");
  title_ = title;
  prepare_rescue();
}

void Display::request_status() const {
  send("\x1b[5n");
}

void Display::request_background() const {
  if (has_window_) send(background_request);
}

void Display::ring() {
  beep();
}

Painter::Painter()
    : depth_(depth_of_terminal()),
      has_default_colours_(depth_ != ui::Depth::None && use_default_colors() == OK) {}

int Painter::pair_for(ui::Style style, const ui::Look& look) {
  // Curses takes a direct colour under 256 for one of the palette.
  const auto colour = [&look](ui::Ink own, std::optional<int> blended) {
    return blended ? *blended | 0x000100 : colour_of(own, look);
  };
  int ink = colour(style.ink, style.blended_ink);
  int ground = colour(style.ground, style.blended_ground);
  if (ink == ui::default_colour && ground == ui::default_colour) return 0;
  if (!has_default_colours_) {
    if (ink == ui::default_colour) ink = COLOR_WHITE;
    if (ground == ui::default_colour) ground = COLOR_BLACK;
  }
  const auto [entry, is_new] =
      pairs_.try_emplace({ink, ground}, static_cast<int>(pairs_.size()) + 1);
  if (is_new) init_extended_pair(entry->second, ink, ground);
  return entry->second;
}

void Painter::paint_glyph(ui::Point point, const ui::Glyph& glyph, const ui::Look& look) {
  std::array<wchar_t, std::tuple_size_v<decltype(glyph.characters)>> characters{};
  std::ranges::copy(glyph.characters, characters.begin());
  const attr_t attributes = (glyph.style.bold ? A_BOLD : 0) | (glyph.style.reverse ? A_REVERSE : 0);
  cchar_t cell{};
  setcchar(&cell, characters.data(), attributes, static_cast<short>(pair_for(glyph.style, look)),
           nullptr);
  mvwadd_wch(stdscr, point.y, point.x, &cell);
}

void Painter::paint(const ui::Canvas& canvas, std::span<const ui::Rect> left_out) {
  for (int y = 0; y < canvas.size().height; ++y) {
    for (int x = 0; x < canvas.size().width; ++x) {
      const auto has_it = [&](ui::Rect area) { return area.contains({x, y}); };
      if (std::ranges::any_of(left_out, has_it)) continue;
      const ui::Glyph& glyph = canvas.at({x, y});
      if (glyph.characters[0] != 0) paint_glyph({x, y}, glyph, canvas.look());
    }
  }
  curs_set(canvas.cursor_visible ? 1 : 0);
  wmove(stdscr, canvas.cursor.y, canvas.cursor.x);
  wrefresh(stdscr);
}

}  // namespace connect4::terminal
