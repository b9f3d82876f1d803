#include "ui/screens/handicap_screen.hpp"

#include "play/handicaps.hpp"
#include "store/handicap_text.hpp"
#include "store/setting_table.hpp"
#include "ui/screens/page.hpp"
#include "ui/words/handicap_words.hpp"

namespace connect4::ui {
namespace {

using model::Handicap;

/// A row under the person's name.
struct HandicapPart {
  std::string_view label;
  std::string_view help;
  std::string (*value)(const Handicap&);
  void (*step)(Handicap&, int direction);
};

constexpr auto handicap_parts = std::to_array<HandicapPart>({
    {"Head start",
     "They start every game. With a disc, they also have the centre, and the other a corner.",
     [](const Handicap& handicap) {
       static constexpr std::array words = {"None", "Starts", "With a disc"};
       return std::string(words[static_cast<std::size_t>(handicap.head_start)]);
     },
     [](Handicap& handicap, int direction) {
       handicap.head_start =
           store::read_head_start(store::stepped(store::head_start_text(handicap.head_start),
                                                 store::words_of(store::head_starts), direction));
     }},
    {"Threats", "On their turn, the slots that win for either side are marked.",
     [](const Handicap& handicap) { return std::string(handicap.threats ? "Shown" : "Not shown"); },
     [](Handicap& handicap, int) { handicap.threats = !handicap.threats; }},
    {"Clock", "Their own, in place of the game's: off for the weaker, or short for the stronger.",
     [](const Handicap& handicap) {
       return handicap.clock ? text::capitalised(store::control_text(*handicap.clock))
                             : "The game's";
     },
     [](Handicap& handicap, int direction) {
       std::vector<std::string> words = store::words_of(store::usual_clocks);
       words.insert(words.begin(), "same");
       const std::string word = handicap.clock ? store::control_text(*handicap.clock) : "same";
       handicap.clock = store::read_own_clock(store::stepped(word, words, direction));
     }},
});

constexpr int handicap_rows = 1 + static_cast<int>(handicap_parts.size());

const HandicapPart& handicap_part_in(int row) {
  return handicap_parts[static_cast<std::size_t>(row - 1)];
}

}  // namespace

HandicapScreen::HandicapScreen(Context& context, std::vector<std::string> people,
                               const std::optional<std::string>& outmatched)
    : Screen(context), people_(std::move(people)), who_(outmatched.value_or(people_.front())) {
  if (outmatched) cursor_.select(1);
}

Rect HandicapScreen::list_area() const {
  const Rect body = page_body(context().window);
  return {body.x, body.y, std::min(body.width, 42), handicap_rows};
}

void HandicapScreen::step(int direction) {
  if (cursor_.row() == 0) {
    who_ = store::stepped(who_, people_, direction);
    return;
  }
  Handicap changed = handicap();
  handicap_part_in(cursor_.row()).step(changed, direction);
  play::give_handicap(context(), who_, changed);
}

Transition HandicapScreen::handle(const Event& event) {
  const bool clicked = cursor_.handle(event, handicap_rows, list_area());
  const std::optional<Action> action = action_for(event);
  if (clicked || action == Action::Right || is_key(event, ' ')) step(1);
  if (action == Action::Left) step(-1);
  return {is_key(event, key::enter) ? Transition::Kind::Back : Transition::Kind::Stay};
}

void HandicapScreen::draw(Canvas& canvas) const {
  constexpr int label_width = 11;
  const Rect body = page_body(canvas.size());
  const Rect list = list_area();
  draw_title(canvas, "Handicaps");
  draw_list(canvas, list, cursor_, handicap_rows, [&](int row) {
    const std::string value = text::shorten(
        row == 0 ? who_ : handicap_part_in(row).value(handicap()), list.width - label_width - 6);
    return text::pad(row == 0 ? "Who" : handicap_part_in(row).label, label_width) +
           (row == cursor_.row() ? "< " + value + " >" : "  " + value);
  });
  const auto from = [&body](int y) { return Rect{body.x, y, body.width, body.bottom() - y}; };
  const int y = canvas.write_wrapped(
      from(list.bottom() + 1),
      cursor_.row() == 0 ? "A handicap stays with the name, in either seat and in tournaments."
                         : handicap_part_in(cursor_.row()).help,
      style::muted);
  // The sentences keep their place as the words above them change.
  const int top = std::max(y + 1, list.bottom() + 4);
  const std::vector<std::string> given =
      handicap_sentences(people_, context().profile.settings.handicaps);
  if (top < body.bottom()) canvas.write_wrapped(from(top), text::join(given, "\n"));
}

std::vector<Prompt> HandicapScreen::prompts() const {
  return {{"↑↓", "choose", {}, Need::Handy},
          {"←→", "change", key::right, Need::Main},
          {"enter", "done", key::enter, Need::Vital},
          prompt_for(Action::Help, Need::Handy)};
}

Help HandicapScreen::help() const {
  return Screen::help().on(
      "Handicaps",
      "A handicap evens a game between two people at this keyboard. It is remembered by name, and "
      "applies from the next game. Two who have the same head start take turns, as usual.");
}

}  // namespace connect4::ui
