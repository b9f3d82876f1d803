#include "terminal/line_mode.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>

#include "terminal/clock.hpp"
#include "terminal/signals.hpp"
#include "text/line_reader.hpp"

namespace connect4::terminal {
namespace {

class LineLoop {
 public:
  LineLoop(ui::Profile& profile, bool unicode)
      : profile_(profile),
        unicode_(unicode),
        game_(profile, [this](std::string_view words) { say(words); }) {}

  void run(const std::function<void(ui::LineGame&)>& begin) {
    begin(game_);
    while (!game_.is_done() && has_listener_) {
      say(game_.prompt());
      const bool in_time = await_line();
      if (in_time) arm_watchdog(profile_.limits.idle);
      const std::optional<text::Line> line = in_time ? reader_.next() : std::nullopt;
      // Where no terminal echoes Enter, the prompt's line is still open.
      if (!line || isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) say("\n");
      if (line && line->too_long) {
        say("That line is too long.\n");
      } else {
        game_.handle(line ? line->text : "quit");
      }
      if (!in_time) say(ui::idle_words);
    }
  }

 private:
  void say(std::string_view words) {
    for (const std::string& warning : profile_.warnings.take_new()) {
      os::write_all(STDERR_FILENO, text::for_charset("connect4: " + warning + "\n", unicode_));
    }
    has_listener_ = os::write_all(STDOUT_FILENO, text::for_charset(words, unicode_));
  }

  /// Passes on a friend's news meanwhile. Returns false if the player has been idle too long.
  bool await_line() {
    const auto idle = profile_.limits.idle;
    const std::optional<Instant> limit = idle ? std::optional(now() + *idle) : std::nullopt;
    arm_watchdog(idle);
    while (true) {
      if (game_.update(now(), true)) say(game_.prompt());
      if (reader_.is_ready()) return true;
      if (limit && now() >= *limit) return false;
      std::array<pollfd, 2> waits = {{{STDIN_FILENO, POLLIN, 0}, {game_.descriptor(), POLLIN, 0}}};
      poll(waits.data(), waits.size(), timeout_until({limit, game_.deadline()}));
    }
  }

  ui::Profile& profile_;
  bool unicode_;
  bool has_listener_ = true;
  text::LineReader reader_{STDIN_FILENO, 4096};
  ui::LineGame game_;
};

}  // namespace

void run_line_mode(ui::Profile& profile, bool unicode,
                   const std::function<void(ui::LineGame&)>& begin) {
  LineLoop(profile, unicode).run(begin);
}

}  // namespace connect4::terminal
