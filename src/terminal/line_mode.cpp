#include "terminal/line_mode.hpp"

#include <unistd.h>

#include "text/line_reader.hpp"

namespace connect4::terminal {

void run_line_mode(ui::Profile& profile, bool unicode,
                   const std::function<void(ui::LineGame&)>& begin) {
  bool has_listener = true;
  const auto say = [&](std::string_view words) {
    for (const std::string& warning : profile.warnings.take_new()) {
      store::write_all(STDERR_FILENO, text::for_charset("connect4: " + warning + "\n", unicode));
    }
    has_listener = store::write_all(STDOUT_FILENO, text::for_charset(words, unicode));
  };
  ui::LineGame game(profile, say);
  begin(game);
  text::LineReader reader(STDIN_FILENO, 4096);
  while (!game.is_done() && has_listener) {
    say(game.prompt());
    const std::optional<text::Line> line = reader.next();
    // Where no terminal echoes Enter, the prompt's line is still open.
    if (!line || isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) say("\n");
    if (line && line->too_long) {
      say("That line is too long.\n");
    } else {
      game.handle(line ? line->text : "quit");
    }
  }
}

}  // namespace connect4::terminal
