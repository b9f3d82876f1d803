#include "ui/lines/table_talk.hpp"

#include <algorithm>

#include "connect4/notation.hpp"
#include "text/words.hpp"
#include "ui/lines/help.hpp"
#include "ui/lines/replay_talk.hpp"
#include "ui/lines/review_talk.hpp"
#include "ui/lines/show_talk.hpp"
#include "ui/words/club_table_words.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/table_words.hpp"

namespace connect4::ui {
namespace {

using play::Verb;

struct TableUsage : Usage {
  std::optional<Verb> verb;
};

constexpr auto table_usages = std::to_array<TableUsage>({
    {{"fill", "f", "", "Fill the board at random, during a set-up"}, Verb::Fill},
    {{"undo", "u", "", "Undo"}, Verb::Undo},
    {{"redo", "r", "", "Redo"}, Verb::Redo},
    {{"hint", "i", "", "The best move, and why"}, Verb::Hint},
    {{"show", "w", "[N]", "Play out the best line, or what came of move N"}, Verb::ShowMe},
    {{"analyse", "a", "", "What each move leads to, and the threats"}, Verb::Analyse},
    {{"review", "v", "[all]", "Review the game: its mistakes, or all its moves"}, Verb::Review},
    {{"explore", "", "[N]", "Study the board here, or after move N"}, Verb::Review},
    {{"from", "", "N", "Play on after move N, in a new game"}, Verb::Review},
    {{"new", "n", "", "New game or rematch"}, Verb::NewGame},
    {{"try", "t", "", "Try the bot suggested after a game"}, Verb::StepUp},
    {{"time", "", "", "The score, and both clocks"}},
    {{"pause", "z", "", "Pause the clock; Enter goes on"}, Verb::Pause},
    {{"resign", "", "", "Resign"}, Verb::Resign},
    {{"draw", "", "", "Offer a draw"}, Verb::OfferDraw},
    {{"abort", "", "", "Call off a club game in which one side has not yet moved"}, Verb::Abort},
    {{"adjourn", "", "", "Offer to stop both clocks, or agree to"}, Verb::Adjourn},
    {{"claim", "", "", "Take the win from an opponent who left a minute ago"}, Verb::Claim},
    {{"yes", "", "", "Agree to what the other side asks"}, Verb::Agree},
    {{"no", "", "", "Refuse it"}, Verb::Decline},
});

std::optional<Verb> verb_named(std::string_view name) {
  return std::ranges::find(table_usages, name, &Usage::name)->verb;
}

/// What may be typed now, where that is more than a column: "1 2 3 p2".
std::string move_choices(const Position& position) {
  std::vector<std::string> choices;
  bool plain = true;
  for (const Move move : position.legal_moves()) {
    plain = plain && move.kind == MoveKind::Drop;
    const bool special = !disc_name(move.kind).empty();
    std::string choice = to_string(move);
    if (special) choice = choice.substr(0, 1) + "N (" + disc_name(move.kind) + ")";
    if (keeps_disc(position, move)) choice += " (kept)";
    if (choices.empty() || choices.back() != choice) choices.push_back(choice);
  }
  if (position.in_setup()) choices.emplace_back("or fill");
  return plain && position.instruction().empty() ? "" : text::join(choices, " ");
}

}  // namespace

std::span<const Usage> TableTalk::all_usages() {
  static const std::vector<Usage> all(table_usages.begin(), table_usages.end());
  return all;
}

std::string TableTalk::guide() const {
  if (table() == nullptr || match().is_over()) return {};
  const bool is_watching = table()->objection(Verb::Move) == play::Objection::Watching;
  const Rules& rules = match().game().rules();
  return rules_guide(rules) + (is_watching ? "" : moves_guide(rules));
}

bool TableTalk::offers(const Usage& usage) const {
  if (table() == nullptr) return usage.name == "new";
  const std::optional<Verb> verb = verb_named(usage.name);
  if (!verb || verb == Verb::Pause)
    return match().lineup().terms.clock && (!verb || table()->offers(*verb));
  // What will be on offer in a move's time is listed too.
  using play::Objection;
  const std::optional<Objection> refusal = table()->objection(*verb);
  return !refusal || refusal == Objection::NothingToUndo || refusal == Objection::NotYourTurn;
}

const model::Record* TableTalk::record() const {
  if (table() == nullptr) return nullptr;
  if (table()->is_paused() && match().lineup().terms.clock)
    throw Error("the board is hidden while the clock is paused");
  return &match().record();
}

bool TableTalk::is_busy() const {
  if (table() == nullptr) return false;
  // Off the usual board a review takes seconds, so how a game was lost is told after the prompt.
  return table()->is_busy() ||
         (session().tutor.is_reviewing() && match().game().rules() == Rules());
}

std::string TableTalk::prompt() const {
  if (table() == nullptr) return "Type new, puzzle, learn, help or quit: ";
  if (table()->must_answer()) return "Type yes or no: ";
  if (table()->asks_to_fill()) return std::string(fill_question) + " Type yes or no: ";
  if (table()->is_paused()) return "Press Enter to go on: ";
  if (const model::Tournament* tournament = table()->opponent().tournament();
      tournament != nullptr && match().is_over())
    return tournament->is_over() ? "Type tournament for another, review, or quit: "
                                 : "Type new for the next game, standings, review, or quit: ";
  if (table()->opponent().leads_to_standings()) return "Type play, standings, review, or quit: ";
  if (match().is_over() && table()->objection(Verb::NewGame) == play::Objection::NotHere)
    return "Type review, club or quit: ";
  if (match().is_over() && table()->objection(Verb::NewGame) != play::Objection::Away) {
    const bool goes_on = match().record().series().is_unfinished_match();
    return std::string("Type new for ") + (goes_on ? "the next game" : "a rematch") +
           ", review, or quit: ";
  }
  const std::optional<Seat> own = match().lineup().own_seat();
  if (!table()->is_own_turn())
    return "Waiting for " + match().lineup().name(own ? other(*own) : match().seat_to_move()) +
           ": ";
  const Position position = match().position();
  const std::string choices = move_choices(position);
  const std::string left = time_words(match().time_left(match().seat_to_move()));
  return headline_words(position, match().lineup()) + " " +
         (match().lineup().terms.is_timed(match().seat_to_move()) ? left + " left. " : "") +
         (choices.empty() ? "Column 1 to " + std::to_string(position.rules().width())
                          : "Type " + choices) +
         ": ";
}

bool TableTalk::command(const play::Command& command) {
  const bool is_taken = table()->obey(command);
  update();
  return is_taken;
}

std::unique_ptr<Talk> TableTalk::obey(std::string_view name, std::string_view argument) {
  if (table() == nullptr) {
    session().start(session().profile.new_game());
    update();
    if (name == "new") return nullptr;
  }
  if (name == "time") {
    say("Score: " + score_words(match().record().score(), match().lineup()) + ".");
    say(clocks_words(match()));
    say(deadline_words(session()));
  } else if (name == "from") {
    if (table()->objection(Verb::Review) == play::Objection::CoachOff) return obey("review", {});
    play_from(session(), *record(), argument);
  } else if (name == "show" && argument.empty()) {
    if (command({Verb::ShowMe}))
      return std::make_unique<ShowTalk>(session(), play::LineRequest{*record()});
  } else if (name == "show" || name == "explore") {
    if (command({Verb::Review}))
      return (name == "show" ? show_move : explore)(session(), *record(), argument);
  } else if (name == "review") {
    const bool wants_all = ReviewTalk::read_wants_all(argument);
    if (command({Verb::Review}))
      return std::make_unique<ReviewTalk>(session(), *record(), wants_all);
  } else if (const auto offer = table()->opponent().offer();
             name == "yes" && offer && offer->verb == Verb::NewGame) {
    command({Verb::NewGame});
  } else {
    command({*verb_named(name)});
  }
  return nullptr;
}

void TableTalk::answer(const std::string& typed) {
  if (table() != nullptr && table()->is_paused() && typed.empty()) command({Verb::Pause});
  if (const club::ClubGame* next = game_to_go_on_to(session()); next != nullptr && typed.empty())
    session().club().open(next->id);
  if (typed.empty()) return;
  if (table() == nullptr) obey("new", {});
  command({Verb::Move, typed_move(typed, match().position())});
}

}  // namespace connect4::ui
