#include "ui/lines/show_talk.hpp"

#include "text/words.hpp"
#include "ui/words/board_words.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/study_words.hpp"

namespace connect4::ui {

std::span<const Usage> ShowTalk::all_usages() {
  static constexpr auto all = std::to_array<Usage>({
      {"next", "w", "", "The next move of the line; Enter does the same"},
      {"back", "b", "", "The move before"},
      {"stop", "", "", "Return from the line"},
  });
  return all;
}

void ShowTalk::update() {
  if (!shown_.update()) return;
  // Nobody holds forty moves in mind, and Enter goes through them all.
  const std::span<const Move> line = shown_.reason()->line;
  const std::size_t named = std::min<std::size_t>(line.size(), 8);
  say(promise_words(shown_) + ": " + spaced_moves(line.first(named)) +
      (named < line.size() ? ", and " + std::to_string(line.size() - named) + " more." : "."));
  tell_step();
}

void ShowTalk::tell_step() {
  if (shown_.tells_reason() && !std::exchange(has_told_reason_, true)) say(point_words(shown_));
  const model::Record& shown = shown_.record();
  say(shown_.shown() == 0 ? "Before the line."
                          : std::to_string(shown_.shown()) + " of " +
                                std::to_string(shown_.length()) + ": " + last_move_words(shown));
  session().show_board(shown);
  const Position position = shown.game.position();
  if (position.is_over()) {
    say(std::string(
        text::trim(headline_words(position, shown.lineup) + " " + winning_words(position))));
  }
  if (shown_.shown() == shown_.length()) go_back();
}

std::unique_ptr<Talk> ShowTalk::obey(std::string_view name, std::string_view /*argument*/) {
  if (name == "stop") {
    go_back();
  } else {
    shown_.show(shown_.shown() + (name == "next" ? 1 : -1));
    tell_step();
  }
  return nullptr;
}

void ShowTalk::answer(const std::string& typed) {
  const bool goes_on = typed.empty() || typed == "show";
  if (!goes_on) throw Error("a line is being shown; type stop to return from it");
  obey("next", {});
}

}  // namespace connect4::ui
