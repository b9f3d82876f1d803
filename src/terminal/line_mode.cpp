#include "terminal/line_mode.hpp"

#include <poll.h>
#include <unistd.h>

#include <csignal>

#include "play/clubhouse.hpp"
#include "terminal/clock.hpp"
#include "terminal/signals.hpp"
#include "text/line_reader.hpp"
#include "text/unicode.hpp"
#include "ui/words/table_words.hpp"

namespace connect4::terminal {
namespace {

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

int run_line_mode(play::Profile& profile, bool utf8, const std::function<void(ui::Face&)>& begin) {
  return LineLoop(profile, utf8).run(begin);
}

}  // namespace connect4::terminal
