// The page on which the people at this keyboard are given handicaps.
#include "store/settings.hpp"
#include "store/values.hpp"
#include "text/text.hpp"
#include "ui/pages/pages.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {

PageSource handicap_page(Face& face, std::vector<std::string> people, std::string outmatched) {
  std::string who = outmatched.empty() ? people.front() : outmatched;
  return [&face, people = std::move(people), outmatched = std::move(outmatched), who]() mutable {
    const model::Handicap handicap = face.profile.settings.handicaps.of(who);
    const std::string clock = handicap.clock ? store::control_text(*handicap.clock) : "same";
    const auto step_start = [&, changed = handicap](int direction) mutable {
      changed.head_start =
          store::read_head_start(store::stepped(store::head_start_text(changed.head_start),
                                                store::words_of(store::head_starts), direction));
      play::give_handicap(face, who, changed);
    };
    const auto step_threats = [&, changed = handicap](int /*direction*/) mutable {
      changed.threats = !changed.threats;
      play::give_handicap(face, who, changed);
    };
    const auto step_clock = [&, changed = handicap, clock](int direction) mutable {
      const auto words = store::words_of("same " + std::string(store::usual_clocks));
      changed.clock = store::read_own_clock(store::stepped(clock, words, direction));
      play::give_handicap(face, who, changed);
    };
    static constexpr std::array starts = {"None", "Starts", "With a disc"};
    return Page{
        .title = "Handicaps",
        .rows = {{.cells = {"Who", who},
                  .description =
                      "A handicap stays with the name, in either seat and in tournaments.",
                  .step = [&](int direction) { who = store::stepped(who, people, direction); }},
                 {.cells = {"Head start", starts[static_cast<std::size_t>(handicap.head_start)]},
                  .description = "They start every game. With a disc, they also have the centre, "
                                 "and the other a corner.",
                  .step = step_start},
                 {.cells = {"Threats", handicap.threats ? "Shown" : "Not shown"},
                  .description = "On their turn, the slots that win for either side are marked.",
                  .step = step_threats},
                 {.cells = {"Clock", handicap.clock ? text::capitalised(clock) : "The game's"},
                  .description = "Their own, in place of the game's: off for the weaker, or short "
                                 "for the stronger.",
                  .step = step_clock}},
        .actions = {on_key("enter", "done", [&face] { face.back(); })},
        .width = 42,
        .columns = {11},
        .start = outmatched.empty() ? "" : "Head start",
        .note = text::join(handicap_sentences(people, face.profile.settings.handicaps), "\n"),
        .about =
            "A handicap evens a game between two people at this keyboard. It is remembered by "
            "name, and applies from the next game. Two who have the same head start take "
            "turns, as usual."};
  };
}

}  // namespace connect4::ui
