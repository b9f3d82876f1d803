// The flow of a line-by-line game. Its commands are in line_commands.cpp.
#include "ui/lines/line_game.hpp"

#include "connect4/notation.hpp"
#include "ui/play/hand.hpp"
#include "ui/view/board_view.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {
namespace {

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

std::string line_words(const Position& position) {
  std::vector<std::string> cells;
  for (const Cell cell : position.winning_cells()) {
    cells.push_back(cell_words(cell));
  }
  return cells.empty() ? "" : " At " + text::join(cells, ", ") + ".";
}

}  // namespace

void LineGame::put_aside() {
  link_.reset();
  offered_.reset();
  drill_.reset();
  after_drill_.clear();
  bot_.reset();
}

void LineGame::play(store::SavedGame game) {
  if (const auto& link = game.record.lineup.link()) {
    if (link_ && link->code == session_->lineup().link()->code)
      return say("You are in that game now.");
    return begin_link(LinkGame::resume(session_, profile_, std::move(game)));
  }
  put_aside();
  session_.emplace(std::move(game), profile_.games);
  if (session_->lineup().bot()) bot_.emplace(std::get<Level>(session_->lineup().bot()->strength));
  introduce();
  carry_on();
}

void LineGame::play_or_offer() {
  offered_ = profile_.games.latest_unfinished();
  if (!offered_) return play(new_game(profile_.settings, profile_.take_seed()));
  const model::Record& record = offered_->record;
  say("Connect Four. You have an unfinished game: " + lineup_words(record.lineup) + ", " +
      rules_words(record.game.rules()) + ", " + text::counted(record.game.length(), "move") + ".");
}

void LineGame::answer_offer(std::string_view word) {
  if (word.empty() || word == "y" || word == "yes" || word == "continue") return play(*offered_);
  if (word == "n" || word == "no" || word == "new")
    return play(new_game(profile_.settings, profile_.take_seed()));
  say("Choose a game first.");
}

void LineGame::introduce() {
  const model::Lineup& lineup = session_->lineup();
  say("Connect Four, " + rules_words(game().rules()) + ", game " +
      std::to_string(lineup.earlier.games() + 1) + ". x: " + lineup.name(Seat::One) +
      ". o: " + lineup.name(Seat::Two) + ". Type ? for help.");
}

void LineGame::make_move(Move move, bool inexact) {
  session_->play(move);
  const Position position = session_->position();
  std::string words = move_words(game(), game().length(), session_->lineup());
  if (move.kind != MoveKind::Pop && move.kind != MoveKind::TakeDraw) {
    words += ", row " + std::to_string(position.height(move.column));
  }
  say(words + (inexact ? " (not exact)." : "."));
}

void LineGame::let_bot_move() {
  while (session_->bot_to_move()) {
    const Choice choice = *bot_->choose(game(), session_->lineup().seed);
    make_move(choice.move, bot_->level() == Level::Perfect && !choice.exact);
  }
}

void LineGame::say_board(const model::Record& record) const {
  say_(board_text(view_of(record.game, record.game.length(), record.lineup)));
}

void LineGame::describe() const {
  const model::Lineup& lineup = session_->lineup();
  const Position position = session_->position();
  if (shows_board_) say_board(session_->record());
  if (position.is_over()) {
    say(headline_words(position, lineup) + " " + ending_words(position) + line_words(position));
    return say("Score: " + score_words(lineup.score_with(position.outcome()), lineup) + ".");
  }
  for (const Seat seat : model::seats) {
    const Supply supply = position.supply(lineup.player_in(seat));
    const std::string words = supply.discs_left ? "" : supply_words(supply);
    if (!words.empty()) say(lineup.name(seat) + ": " + words + ".");
  }
  if (!position.instruction().empty()) say(std::string(position.instruction()));
}

void LineGame::carry_on() {
  let_bot_move();
  describe();
}

std::string LineGame::prompt() const {
  if (drill_) return LineDrill::prompt();
  if (offered_) return "Press Enter to continue it, or type new: ";
  if (const auto waiting = link_ ? link_prompt() : std::nullopt) return *waiting;
  if (!session_) return "Type new, puzzle, learn, help or quit: ";
  const Position position = session_->position();
  if (position.is_over()) return "Type new for a rematch, review, or quit: ";
  const std::string choices = move_choices(position);
  return headline_words(position, session_->lineup()) + " " +
         (choices.empty() ? "Column 1 to " + std::to_string(game().rules().width())
                          : "Type " + choices) +
         ": ";
}

void LineGame::dispatch(const std::string& typed) {
  const std::string word = typed == "analyze" ? "analyse" : typed.substr(0, typed.find(' '));
  const std::string_view argument = text::trim(std::string_view(typed).substr(word.size()));
  const auto all = commands();
  const auto command = std::ranges::find_if(all, [&word](const Command& candidate) {
    return candidate.name == word || candidate.letter == word;
  });
  const Needs needs = command != all.end() ? command->needs : Needs::Game;
  if (drill_ && needs == Needs::Game) return drill_->handle(typed);
  if (command != all.end() && argument.empty() && command->needs_argument())
    return say("Type " + std::string(command->name) + " " + std::string(command->argument) + ".");
  if (link_ && !drill_ && ask_link(typed, command != all.end() ? &*command : nullptr)) return;
  if (offered_ && !drill_ && needs != Needs::Nothing) return answer_offer(word);
  if (!drill_ && !session_ && needs != Needs::Nothing) {
    play(new_game(profile_.settings, profile_.take_seed()));
    if (command != all.end() && command->run == &LineGame::rematch) return;
  }
  if (command != all.end()) return (this->*command->run)(argument);
  make_move(typed_move(typed, session_->position()));
  carry_on();
}

void LineGame::handle(std::string_view line) {
  const std::string typed = text::lower(text::trim(line));
  try {
    if (!typed.empty()) {
      dispatch(typed);
    } else if (offered_ && !drill_) {
      answer_offer({});
    }
  } catch (const std::runtime_error& error) {
    say(text::sentence(error.what()));
  }
  if (drill_ && drill_->is_done()) {
    drill_.reset();
    say_(std::exchange(after_drill_, {}));
  }
}

}  // namespace connect4::ui
