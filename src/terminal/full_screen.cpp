#include "terminal/full_screen.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "terminal/clock.hpp"
#include "terminal/display.hpp"
#include "terminal/signals.hpp"
#include "terminal/terminfo.hpp"
#include "terminal/throttle.hpp"
#include "text/words.hpp"

namespace connect4::terminal {
namespace {

bool is_ready(int descriptor, short event, int timeout) {
  pollfd wait{descriptor, event, 0};
  return poll(&wait, 1, timeout) > 0;
}

class Loop {
 public:
  Loop(const std::string& description, Charset charset, ui::Profile& profile)
      : display_(description, charset, profile.settings.mouse),
        decoder_(key_sequences()),
        app_(profile, Signals::wake, display_.measure(), now()),
        idle_(profile.limits.idle) {}

  Parting run(const std::function<void(ui::App&)>& begin) {
    begin(app_);
    while (!app_.is_done() && ending_ == 0) {
      app_.update(now());
      if (app_.is_done()) break;
      const bool output_blocked = !show();
      wait(output_blocked);
      obey(signals_.take());
      for (const ui::Event& event : read_events()) {
        arm_watchdog(idle_);
        if (!app_.is_done()) app_.handle(event, now());
      }
    }
    await_status();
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
      display_.request_status();
    }
    if (requests.bell) Display::ring();
    if (requests.clipboard) display_.copy_to_clipboard(*requests.clipboard);
    return true;
  }

  void wait(bool for_output) {
    std::array<pollfd, 4> waits = {{{STDIN_FILENO, POLLIN, 0},
                                    {app_.descriptor(), POLLIN, 0},
                                    {signals_.descriptor(), POLLIN, 0},
                                    {for_output ? STDOUT_FILENO : -1, POLLOUT, 0}}};
    poll(waits.data(), waits.size(),
         timeout_until({app_.deadline(), decoder_.deadline(), throttle_.held_until(now())}));
  }

  void obey(const Pending& pending) {
    if (pending.ending != 0) ending_ = pending.ending;
    if (ending_ != 0) return;
    if (pending.suspended) {
      await_status();
      display_.leave();
      Signals::suspend();
    }
    if (pending.suspended || pending.continued) display_.enter();
    if (pending.suspended || pending.continued || pending.resized) app_.resize(display_.measure());
  }

  std::vector<ui::Event> read_events() {
    std::array<char, 4096> bytes{};
    ssize_t count = 0;
    if (is_ready(STDIN_FILENO, POLLIN, 0)) {
      count = read(STDIN_FILENO, bytes.data(), bytes.size());
      const bool hung_up = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
      if (hung_up && ending_ == 0) ending_ = SIGHUP;
    }
    const auto length = static_cast<std::size_t>(std::max<ssize_t>(count, 0));
    std::vector<ui::Event> events = decoder_.feed({bytes.data(), length}, now());
    if (decoder_.take_status_report()) throttle_.answered();
    return events;
  }

  void await_status() {
    // A signal leaves only a moment, and a hang-up nobody to answer.
    const Instant limit = ending_ != 0 ? now() + Duration(300) : Instant::max();
    while (ending_ != SIGHUP && throttle_.answer_due()) {
      const int timeout = timeout_until({throttle_.answer_due(), limit});
      if (timeout == 0 || !is_ready(STDIN_FILENO, POLLIN, timeout)) return;
      read_events();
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

Parting run_full_screen(const std::string& description, Charset charset, ui::Profile& profile,
                        const std::function<void(ui::App&)>& begin) {
  return Loop(description, charset, profile).run(begin);
}

}  // namespace connect4::terminal
