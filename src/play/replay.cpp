#include "play/replay.hpp"

#include <algorithm>

namespace connect4::play {

std::span<const ActionRow> Replay::all_actions() {
  using enum Request;
  // clang-format off
  static constexpr auto all = std::to_array<ActionRow>({
      {Back, {"back", "b", "", "The move before"}, "←", "back", Need::Main},
      {Next, {"next", "n", "", "The next move; Enter does the same"}, "→", "next", Need::Vital},
      {ToEnd, {.meaning = "The last move"}, "end", "finish"},
      {ToMove, {"move", "", "N", "Go to that move"}},
      {Review, {"review", "v", "[all]", "Review the game"}, "v", "review", Need::Usual},
      {PlayFrom, {"from", "", "N", "Play on after move N, in a new game"}},
      {ShowMe, {"show", "w", "[N]", "Play out what comes of this move, or of move N"}},
      {Explore, {"explore", "", "[N]", "Study this board"}, "a", "analysis", Need::Usual},
      {PlayOn, {.meaning = "Continue the game"}, "c", "continue", Need::Usual},
      {Stop, {"stop", "", "", "Leave the replay"}, "esc", "close", Need::Vital},
  });
  // clang-format on
  return all;
}

std::optional<std::string_view> Replay::objection(Request request) const {
  return unless(request != Request::PlayOn || !record().game.position().is_over(),
                "the game is over");
}

void Replay::show(int count) {
  shown_ = std::clamp(count, 0, record().game.length());
}

const model::Record& Replay::consult() {
  if (!session_.allow_review(saved_)) throw Error(no_review_yet);
  return record();
}

}  // namespace connect4::play
