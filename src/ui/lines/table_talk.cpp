#include "ui/lines/table_talk.hpp"

#include <algorithm>

#include "connect4/notation.hpp"
#include "play/new_games.hpp"
#include "store/values.hpp"
#include "text/words.hpp"
#include "ui/lines/help.hpp"
#include "ui/lines/review_talk.hpp"
#include "ui/lines/show_talk.hpp"
#include "ui/words/board_words.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/table_words.hpp"

namespace connect4::ui {
namespace {

using play::News;
using play::Presence;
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
    {{"try", "t", "", "Try the level suggested after a game"}, Verb::StepUp},
    {{"time", "", "", "The score, and both clocks"}},
    {{"pause", "z", "", "Pause the clock; Enter goes on"}, Verb::Pause},
    {{"resign", "", "", "Resign"}, Verb::Resign},
    {{"draw", "", "", "Offer a draw"}, Verb::OfferDraw},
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

std::string spoken_move(const News& news, const model::Lineup& lineup) {
  const Move move = news.command.move;
  std::string words = lineup.name(news.by) + " " + deed_words(news.before, move);
  if (news.kind == News::Kind::Moved && move.kind != MoveKind::Pop &&
      move.kind != MoveKind::TakeDraw)
    words += ", row " + std::to_string(news.before.after(move).height(move.column));
  return words + (news.inexact ? " (not exact)." : ".");
}

std::string clocks_words(const play::Match& match) {
  if (!match.lineup().terms.clock) return {};
  const auto one = [&match](Seat seat) {
    return match.lineup().name(seat) + " " + time_words(match.time_left(seat));
  };
  return "Time left: " + one(Seat::One) + ", " + one(Seat::Two) + ".";
}

}  // namespace

std::span<const Usage> TableTalk::all_usages() {
  static const std::vector<Usage> all(table_usages.begin(), table_usages.end());
  return all;
}

std::string TableTalk::guide() const {
  if (table() == nullptr || match().is_over()) return {};
  const bool is_watching = table()->objection(Verb::Move) == play::Refusal::Watching;
  const Rules& rules = match().game().rules();
  return rules_guide(rules) + (is_watching ? "" : moves_guide(rules));
}

bool TableTalk::offers(const Usage& usage) const {
  if (table() == nullptr) return usage.name == "new";
  const std::optional<Verb> verb = verb_named(usage.name);
  if (!verb || verb == Verb::Pause)
    return match().lineup().terms.clock && (!verb || table()->offers(*verb));
  // What will be on offer in a move's time is listed too.
  using play::Refusal;
  const std::optional<Refusal> refusal = table()->objection(*verb);
  return !refusal || refusal == Refusal::NothingToUndo || refusal == Refusal::NotYourTurn;
}

const model::Record* TableTalk::record() const {
  if (table() == nullptr) return nullptr;
  if (table()->is_paused() && match().lineup().terms.clock)
    throw Error("the board is hidden while the clock is paused");
  return &match().record();
}

std::string TableTalk::prompt() const {
  if (table() == nullptr) return "Type new, puzzle, learn, help or quit: ";
  if (table()->must_answer()) return "Type yes or no: ";
  if (table()->is_paused()) return "Press Enter to go on: ";
  if (match().is_over() && table()->objection(Verb::NewGame) == play::Refusal::NotHere)
    return "Type review, club or quit: ";
  if (match().is_over() && table()->objection(Verb::NewGame) != play::Refusal::Away) {
    const model::Terms& terms = match().lineup().terms;
    const bool goes_on = terms.best_of > 0 && !terms.is_decided(match().record().score());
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
         (match().lineup().terms.clock ? left + " left. " : "") +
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
    voice().start(voice().profile.new_game());
    update();
    if (name == "new") return nullptr;
  }
  if (name == "time") {
    say("Score: " + score_words(match().record().score(), match().lineup()) + ".");
    say(clocks_words(match()));
  } else if (name == "from") {
    if (table()->objection(Verb::Review) == play::Refusal::CoachOff) return obey("review", {});
    voice().start(
        play::branch_of(*record(), store::read_number(argument, 0, match().game().length())));
  } else if (name == "show" && argument.empty()) {
    if (command({Verb::ShowMe}))
      return std::make_unique<ShowTalk>(voice(), play::Question{*record()});
  } else if (name == "show" || name == "explore") {
    if (command({Verb::Review})) return look_into(voice(), *record(), name, argument);
  } else if (name == "review") {
    const bool wants_all = ReviewTalk::read_wants_all(argument);
    if (command({Verb::Review})) return std::make_unique<ReviewTalk>(voice(), *record(), wants_all);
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
  if (typed.empty()) return;
  if (table() == nullptr) obey("new", {});
  command({Verb::Move, typed_move(typed, match().position())});
}

void TableTalk::introduce() {
  standing_.clear();
  const model::Lineup& lineup = match().lineup();
  say("Connect Four, " + rules_words(match().game().rules()) + ", " + game_number_words(lineup) +
      ". " + marks_words(lineup) + " Type ? for help.");
  if (const int length = match().record().opening_length(); length > 0)
    say("The fair opening is " + spaced_moves(match().game().moves().first(length)) + ".");
  if (lineup.member() != nullptr) say(turn_words(match().record(), match().game().length()));
  say(company_words(*table()));
  say(clocks_words(match()));
  if (match().game().length() == 0) return voice().advise(start_words(match().game().rules()));
  if (voice().profile.settings.quiet && !match().is_over()) voice().present_board(match().record());
}

void TableTalk::say_threats() const {
  const Position position = match().position();
  for (const Seat seat : model::seats) {
    for (const Cell cell : threats(position, match().lineup().player_in(seat))) {
      say("A winning slot for " + match().lineup().name(seat) + ": " + cell_words(cell) +
          (is_one_above_next(position, cell) ? "; a disc in that column gives it away." : "."));
    }
  }
}

void TableTalk::describe() {
  const model::Lineup& lineup = match().lineup();
  const Position position = match().position();
  voice().show_board(match().record());
  if (position.is_over()) {
    say(std::string(text::trim(headline_words(position, lineup) + " " + ending_words(position) +
                               " " + winning_words(position))));
    if (match().record().is_scored())
      say("Score: " + score_words(match().record().score(), lineup) + ".");
    return say(match_words(match().record()));
  }
  std::vector<std::string> standing;
  for (const Seat seat : model::seats) {
    const Supply supply = position.supply(lineup.player_in(seat));
    const std::string words = supply.discs_left ? "" : supply_words(supply);
    if (!words.empty()) standing.push_back(lineup.name(seat) + ": " + words + ".");
  }
  standing.emplace_back(position.instruction());
  for (const std::string& words : standing) {
    if (!voice().is_for_person || std::ranges::count(standing_, words) == 0) say(words);
  }
  standing_ = standing;
  if (lineup.marked[index(match().seat_to_move())]) say_threats();
}

void TableTalk::say_aftermath() const {
  const std::optional<play::Aftermath>& aftermath = table()->aftermath();
  if (!aftermath) return;
  say(aftermath_words(*aftermath, match().lineup()));
  if (aftermath->next_level)
    say("You are ready for " + std::string(to_string(*aftermath->next_level)) + ": type try.");
}

void TableTalk::tell(const News& news) {
  using Kind = News::Kind;
  const bool is_local = !table()->opponent().is_remote();
  if (news.kind != Kind::Shelved) say(news_words(news, *table()));
  switch (news.kind) {
    case Kind::Arrived:
      if (std::exchange(is_introduced_, true)) return;
      [[fallthrough]];
    case Kind::Began: return introduce();
    case Kind::Moved:
    case Kind::Redone: return say(spoken_move(news, match().lineup()));
    case Kind::Filled: return say(is_local ? "The board is filled." : "");
    case Kind::Undone:
      return say("Back to move " + std::to_string(match().game().length() + 1) + ".");
    case Kind::Left: return say(company_words(*table()));
    case Kind::Paused: return say("Paused.");
    case Kind::TimeLow: return say(time_words(match().time_left(news.by)) + " left.");
    case Kind::Analysed:
      for (const Assessment& assessment : *table()->analysis()) say(analysis_words(assessment));
      table()->obey({Verb::Analyse});
      return say_threats();
    default: return;
  }
}

void TableTalk::update() {
  if (table() == nullptr) return;
  if (std::exchange(sitting_, voice().sittings()) != voice().sittings()) {
    is_introduced_ = owes_description_ = false;
    const std::string invitation = invitation_words(voice());
    if (!invitation.empty()) say("Waiting for a friend. Ask them to type: " + invitation);
    if (invitation.empty() && match().lineup().link() != nullptr &&
        table()->opponent().presence() == Presence::Away) {
      say(continue_words(match().record()));
      say("Calling the host. If they are not coming back, resign closes the game.");
    }
  }
  const std::vector<News> all = table()->take_news();
  const auto any = [&all](auto holds) { return std::ranges::any_of(all, holds); };
  for (const News& news : all) tell(news);
  owes_description_ = owes_description_ || any(std::mem_fn(&News::changes_board));
  if (table()->opponent().presence() != Presence::Thinking &&
      std::exchange(owes_description_, false))
    describe();
  if (any([](const News& news) { return news.kind == News::Kind::Judged; })) say_aftermath();
  if (any([](const News& news) { return news.kind <= News::Kind::Offered; }))
    say(waiting_words(*table()));
  if (any([this](const News& news) { return is_worth_a_bell(news, *table()); }) &&
      voice().profile.settings.bell) {
    voice().ring();
  }
}

}  // namespace connect4::ui
