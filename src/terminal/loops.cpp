// The loop of each face.
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

#include "play/clubhouse.hpp"
#include "terminal/terminal.hpp"
#include "text/formats.hpp"
#include "text/text.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::terminal {
namespace {

// A signal leaves one second in all.
constexpr Duration wait_after_signal{600};

bool is_ready(int descriptor, short event, int timeout) {
  pollfd wait{descriptor, event, 0};
  return poll(&wait, 1, timeout) > 0;
}

class Loop {
 public:
  Loop(const std::string& description, Charset charset, play::Profile& profile)
      : display_(description, charset, profile.settings.mouse),
        decoder_(key_sequences()),
        app_(profile, Signals::wake, display_.measure(), now()),
        idle_(profile.limits.idle) {}

  ~Loop() { silence_terminal(); }

  Parting run(const std::function<void(ui::Face&)>& begin) {
    if (const auto said = background_in_variable(os::environment_variable("COLORFGBG"))) {
      app_.handle(*said, now());
    }
    begin(app_);
    while (!app_.is_done() && ending_ == 0) {
      app_.club().note_link(!throttle_.has_fallen_silent());
      app_.update(now());
      if (app_.is_done()) break;
      const bool output_blocked = !show();
      wait(output_blocked);
      obey(signals_.take());
      if (display_.is_entered()) pass_on(read_events());
    }
    // Before anything more is sent, since this saves the game and a write can hang.
    return {app_.farewell(), ending_};
  }

 private:
  /// Paints unless the link is behind. Returns false if that is because a write would block.
  bool show() {
    if (throttle_.held_until(now())) return true;
    if (!is_ready(STDOUT_FILENO, POLLOUT, 0)) return false;
    const ui::Requests requests = app_.take_requests();
    if (requests.repaint) app_.resize(display_.measure());
    if (display_.paint(app_.draw(display_.abilities())) && throttle_.frame_sent(now())) {
      if (!std::exchange(asked_background_, true)) display_.request_background();
      display_.request_status();
    }
    display_.set_title(app_.title());
    if (requests.bell) Display::ring();
    if (requests.clipboard) display_.copy_to_clipboard(*requests.clipboard);
    return true;
  }

  void wait(bool for_output) {
    std::vector<pollfd> waits = {{STDIN_FILENO, POLLIN, 0},
                                 {signals_.descriptor(), POLLIN, 0},
                                 {for_output ? STDOUT_FILENO : -1, POLLOUT, 0}};
    for (const int descriptor : app_.descriptors()) waits.push_back({descriptor, POLLIN, 0});
    poll(waits.data(), waits.size(),
         timeout_until({app_.deadline(), decoder_.deadline(), throttle_.held_until(now())}));
  }

  void obey(const Pending& pending) {
    if (pending.ending != 0) ending_ = pending.ending;
    if (ending_ != 0) return;
    if (pending.suspended) return suspend(false);
    if (pending.continued) {
      display_.enter();
      app_.continue_at(now());
    }
    if (pending.continued || pending.resized) app_.resize(display_.measure());
  }

  void suspend(bool whole_job) {
    silence_terminal();
    if (ending_ != 0) return;
    display_.leave();
    Signals::suspend(whole_job);
    // A shell's kill continues a stopped job only so that it can end.
    ending_ = signals_.take().ending;
    if (ending_ != 0) return;
    display_.enter();
    app_.continue_at(now());
    throttle_ = {};
    asked_background_ = false;
    app_.resize(display_.measure());
  }

  void pass_on(const std::vector<ui::Event>& events) {
    for (const ui::Event& event : events) {
      if (app_.is_done()) return;
      const auto* key = std::get_if<ui::Key>(&event);
      if (key != nullptr && *key == display_.suspend_key()) {
        if (Signals::may_suspend()) return suspend(true);
        continue;
      }
      arm_watchdog(idle_);
      app_.handle(event, now());
    }
  }

  std::vector<ui::Event> read_events() {
    std::array<char, 4096> bytes{};
    ssize_t count = 0;
    if (is_ready(STDIN_FILENO, POLLIN, 0)) {
      count = read(STDIN_FILENO, bytes.data(), bytes.size());
      hung_up_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
      if (hung_up_ && ending_ == 0) ending_ = SIGHUP;
    }
    const auto length = static_cast<std::size_t>(std::max<ssize_t>(count, 0));
    std::vector<ui::Event> events = decoder_.feed({bytes.data(), length}, now());
    for (int left = decoder_.take_status_reports(); left > 0; --left) {
      if (const auto round_trip = throttle_.answered(now())) app_.note_lag(*round_trip);
    }
    return events;
  }

  /// Mouse reports keep coming until the reset has crossed the link, and would land at the shell's
  /// prompt. The answer to a request sent after the reset comes behind the last of them.
  void silence_terminal() {
    if (!display_.stop_reports() || hung_up_) return;
    display_.request_status();
    throttle_.last_request_sent(now());
    std::optional<Instant> limit;
    while (!hung_up_ && throttle_.answer_due()) {
      if (ending_ == 0) ending_ = signals_.take().ending;
      if (ending_ != 0 && !limit) limit = now() + wait_after_signal;
      const int timeout = timeout_until({throttle_.answer_due(), limit});
      if (timeout == 0) return;
      if (is_ready(STDIN_FILENO, POLLIN, timeout)) read_events();
    }
  }

  // In this order: the handlers outlive the display, and the display the screens' threads.
  Signals signals_;
  Display display_;
  InputDecoder decoder_;
  Throttle throttle_;
  ui::App app_;
  std::optional<std::chrono::seconds> idle_;
  int ending_ = 0;
  bool hung_up_ = false;
  bool asked_background_ = false;
};

/// Thinking shorter than this is never interrupted, so that lines typed ahead keep their order.
constexpr Duration moment_to_think{500};

class LineLoop {
 public:
  LineLoop(play::Profile& profile, bool utf8)
      : profile_(profile),
        utf8_(utf8),
        game_(
            profile, [this](std::string_view words) { say(words); }, Signals::wake, now()) {}

  int run(const std::function<void(ui::Face&)>& begin) {
    begin(game_);
    note_activity();
    while (!game_.is_done() && has_listener_ && ending_ == 0) {
      game_.update(now());
      read_ahead();
      if (is_line_due()) {
        pass_on(std::exchange(next_, std::nullopt)->line);
      } else if (idle_limit() && now() >= *idle_limit()) {
        game_.quit();
        say(ui::idle_words);
      } else if (now() >= idle_warning_time().value_or(Instant::max())) {
        is_warned_ = true;
        game_.say(ui::idle_warning(profile_.limits, "Enter"));
      } else {
        wait();
      }
      obey(signals_.take());
    }
    if (!game_.is_done()) game_.quit();
    return ending_;
  }

 private:
  /// Without a line, it is the end of the input.
  struct Input {
    std::optional<text::Line> line;
    Instant arrived;
  };

  void say(std::string_view words) {
    const bool unicode = utf8_ && !profile_.settings.ascii;
    for (const std::string& warning : profile_.warnings.take_new())
      os::write_all(STDERR_FILENO, text::for_charset("connect4: " + warning + "\n", unicode));
    has_listener_ = os::write_all(STDOUT_FILENO, text::for_charset(words, unicode));
  }

  void note_activity() {
    last_line_ = now();
    is_warned_ = false;
    arm_watchdog(profile_.limits.idle);
  }

  std::optional<Instant> idle_limit() const {
    const auto idle = profile_.limits.idle;
    return idle ? std::optional(last_line_ + *idle) : std::nullopt;
  }

  std::optional<Instant> idle_warning_time() const {
    if (!idle_limit() || is_warned_) return std::nullopt;
    return *idle_limit() - profile_.limits.idle_notice();
  }

  void read_ahead() {
    if (!next_ && reader_.is_ready()) next_ = Input{reader_.next(), now()};
  }

  /// When the next line may break in on thinking. A script's, which was there all along, never may.
  std::optional<Instant> time_to_interrupt() const {
    if (!next_ || !next_->line || !ui::LineGame::interrupts(next_->line->text)) return std::nullopt;
    const Instant due = last_line_ + moment_to_think;
    return isatty(STDIN_FILENO) != 0 || next_->arrived >= due ? std::optional(due) : std::nullopt;
  }

  bool is_line_due() const {
    return next_ && (!game_.is_busy() || now() >= time_to_interrupt().value_or(Instant::max()));
  }

  void pass_on(const std::optional<text::Line>& line) {
    note_activity();
    // Where no terminal echoes Enter, the prompt's line is still open.
    const bool is_echoed = line && isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
    if (!is_echoed && game_.is_prompting()) say("\n");
    game_.end_prompt();
    if (!line) {
      // A link that has died ends with a signal, and so does not count as having seen anything.
      if (signals_.take().ending == 0) game_.club().note_key();
      return game_.quit();
    }
    line->too_long ? say("That line is too long.\n") : game_.handle(line->text, now());
  }

  void wait() {
    std::vector<pollfd> waits = {{next_ ? -1 : STDIN_FILENO, POLLIN, 0},
                                 {signals_.descriptor(), POLLIN, 0}};
    for (const int descriptor : game_.descriptors()) waits.push_back({descriptor, POLLIN, 0});
    poll(waits.data(), waits.size(),
         timeout_until({idle_limit(), idle_warning_time(), game_.deadline(), time_to_interrupt()}));
  }

  void obey(const Pending& pending) {
    if (pending.suspended) Signals::suspend(false);
    if (pending.suspended || pending.continued) game_.continue_at(now());
    // A script that is interrupted is meant to end.
    if (pending.ending != SIGINT || !game_.is_busy() || isatty(STDIN_FILENO) == 0) {
      ending_ = pending.ending;
      return;
    }
    Signals::carry_on();
    note_activity();
    say("\n");
    game_.interrupt();
  }

  Signals signals_;
  play::Profile& profile_;
  bool utf8_;
  bool has_listener_ = true;
  bool is_warned_ = false;  ///< Of being cut off as idle.
  int ending_ = 0;
  Instant last_line_;
  text::LineReader reader_{STDIN_FILENO, 4096};
  std::optional<Input> next_;
  ui::LineGame game_;
};

}  // namespace

Fitness examine_terminal() {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
    return {{}, "there is no terminal, so the game is line by line; over SSH, use ssh -t"};
  }
  const std::string term = os::environment_variable("TERM");
  if (auto description = choose_description(term)) return {std::move(description), {}};
  const std::string cause =
      term.empty() ? "TERM is not set" : "TERM=" + text::quote(term) + " has no full screen";
  return {{}, cause + ", so the game is line by line; over SSH, use ssh -t"};
}

Parting run_full_screen(const std::string& description, Charset charset, play::Profile& profile,
                        const std::function<void(ui::Face&)>& begin) {
  return Loop(description, charset, profile).run(begin);
}

int run_line_mode(play::Profile& profile, bool utf8, const std::function<void(ui::Face&)>& begin) {
  return LineLoop(profile, utf8).run(begin);
}

}  // namespace connect4::terminal
