// A question on the full screen: one piece of text, typed or pasted.
#include <algorithm>

#include "connect4/notation.hpp"
#include "ui/screens/app.hpp"

namespace connect4::ui {

// One character past the limit is enough to have a game refused as too long.
void App::ask(const Question& question) {
  TextField field(question.text, max_game_text + 1, TextField::Lines::Many);
  open([this, question, field]() mutable {
    const auto draw = [&](Canvas& canvas, int /*top*/) {
      const Rect body = page_body(canvas.size());
      draw_title(canvas, question.title);
      const int x = canvas.write({body.x, body.y}, "> ", style::strong);
      // A pasted board keeps its shape, as far as that leaves room for the words below.
      const std::vector<std::string> lines = field.tails(body.width - 3);
      const int rows = std::min(static_cast<int>(lines.size()), std::max(1, body.height - 5));
      for (int y = body.y; const std::string& line : std::span(lines).last(rows)) {
        canvas.cursor = {canvas.write({x, y}, line, field.style()), y};
        ++y;
      }
      canvas.cursor_visible = true;
      const Remark advice{is_calling() ? "Waiting for the host to answer..." : question.advice,
                          style::muted};
      const Remark& shown = remark.words.empty() ? advice : remark;
      canvas.write_wrapped(body.below(body.y + rows + 1), shown.words, shown.style);
      return 0;
    };
    if (is_calling()) return Page{.draw = draw, .way_out = "cancel"};
    const auto accept = [&] {
      question.accept(field.text());
      if (!question.stays) back();
    };
    return Page{.actions = {on_key("enter", "go", accept), {{"ctrl-u", "clear", Need::Handy}}},
                .draw = draw,
                .field = &field,
                .way_out = "cancel"};
  });
}

}  // namespace connect4::ui
