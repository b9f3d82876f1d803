#include "terminal/full_screen.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "terminal/background.hpp"
#include "terminal/clock.hpp"
#include "terminal/display.hpp"
#include "terminal/signals.hpp"
#include "terminal/terminfo.hpp"
#include "terminal/throttle.hpp"
#include "text/words.hpp"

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

}  // namespace connect4::terminal
