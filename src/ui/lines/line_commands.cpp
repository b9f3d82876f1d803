// The commands of a line-by-line game.
#include <array>

#include "connect4/notation.hpp"
#include "store/tally.hpp"
#include "text/width.hpp"
#include "ui/lines/line_game.hpp"
#include "ui/view/board_view.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {

std::span<const LineGame::Command> LineGame::commands() {
  static constexpr auto table = std::to_array<Command>({
      {"board", "", "", "Show the board", &LineGame::show_board, Needs::Board},
      {"column", "c", "N", "Read a column in words, from the bottom", &LineGame::read_column,
       Needs::Board},
      {"moves", "y", "", "List the moves", &LineGame::list_moves},
      {"quiet", "", "", "Stop or start showing the board each turn", &LineGame::toggle_board,
       Needs::Nothing},
      {"fill", "f", "", "Fill the board at random, during a set-up", &LineGame::fill},
      {"undo", "u", "", "Undo", &LineGame::undo},
      {"redo", "r", "", "Redo", &LineGame::redo},
      {"hint", "i", "", "The best move, and why", &LineGame::hint},
      {"analyse", "a", "", "What each move leads to, and the threats", &LineGame::analyse},
      {"review", "v", "", "Review the game", &LineGame::review},
      {"from", "", "N", "Play on after move N, in a new game", &LineGame::play_from},
      {"new", "n", "", "New game or rematch", &LineGame::rematch},
      {"bot", "", "[LEVEL]", "Start a game against the bot", &LineGame::play_bot, Needs::Nothing},
      {"hotseat", "", "", "Start a game for two people", &LineGame::play_hotseat, Needs::Nothing},
      {"rules", "", "VARIANT", "Start a game under other rules", &LineGame::choose_rules,
       Needs::Nothing},
      {"games", "", "", "List the latest saved games, and your record", &LineGame::list_games,
       Needs::Nothing},
      {"resume", "", "[ID]", "Take up a saved game", &LineGame::resume, Needs::Nothing},
      {"host", "", "", "Play a friend logged in to this machine", &LineGame::host, Needs::Nothing},
      {"join", "", "CODE", "Join a friend's game", &LineGame::join, Needs::Nothing},
      {"yes", "", "", "Allow a friend's undo", &LineGame::needs_link},
      {"no", "", "", "Refuse it", &LineGame::needs_link},
      {"resign", "", "", "Resign against a friend", &LineGame::needs_link},
      {"bell", "", "", "Ring, or do not, on your turn", &LineGame::toggle_bell, Needs::Nothing},
      {"load", "", "GAME", "Take up a written game", &LineGame::load, Needs::Nothing},
      {"puzzle", "", "[N]", "Solve puzzles", &LineGame::puzzle, Needs::Nothing},
      {"learn", "", "[N]", "Take a lesson", &LineGame::learn, Needs::Nothing},
      {"help", "?", "", "The rules, and this list", &LineGame::help, Needs::Nothing},
      {"quit", "q", "", "Quit; the game is saved", &LineGame::quit, Needs::Nothing},
  });
  return table;
}

void LineGame::show_board(std::string_view /*unused*/) {
  say_board(record_in_view());
}

void LineGame::read_column(std::string_view number) {
  const Position position = record_in_view().game.position();
  const int column = store::read_number(number, 1, position.rules().width()) - 1;
  const model::Lineup& lineup = record_in_view().lineup;
  std::vector<std::string> owners(static_cast<std::size_t>(position.height(column)));
  int row = 0;
  for (std::string& owner : owners)
    owner = lineup.name(lineup.seat_of(*position.at({column, row++})));
  owners.push_back(text::counted(position.rules().height() - row, "free slot"));
  say("Column " + std::to_string(column + 1) + ": " + text::join(owners, ", ") + ".");
}

void LineGame::list_moves(std::string_view /*unused*/) {
  say(game().length() == 0 ? "No moves yet." : "Moves: " + to_string(game()));
}

void LineGame::toggle_board(std::string_view /*unused*/) {
  shows_board_ = !shows_board_;
  say(shows_board_ ? "The board is shown each turn." : "The board is shown when you type board.");
}

void LineGame::fill(std::string_view /*unused*/) {
  if (!session_->position().in_setup()) return say("There is no set-up to fill.");
  session_->finish_setup();
  say("The board is filled.");
  carry_on();
}

void LineGame::undo(std::string_view /*unused*/) {
  if (!session_->undo()) return say("There is nothing to undo.");
  say("Back to move " + std::to_string(game().length() + 1) + ".");
  carry_on();
}

void LineGame::redo(std::string_view /*unused*/) {
  const int before = game().length();
  if (!session_->redo()) return say("There is nothing to redo.");
  for (int number = before + 1; number <= game().length(); ++number) {
    say(move_words(game(), number, session_->lineup()) + ".");
  }
  carry_on();
}

void LineGame::rematch(std::string_view /*unused*/) {
  session_->rematch();
  introduce();
  carry_on();
}

void LineGame::start_with(const model::Settings& settings) {
  profile_.choose(settings);
  play(new_game(settings, profile_.take_seed()));
}

void LineGame::play_bot(std::string_view level) {
  model::Settings settings = profile_.settings;
  settings.hotseat = false;
  if (!level.empty()) settings.bot = {store::read_level(level)};
  start_with(settings);
}

void LineGame::play_hotseat(std::string_view /*unused*/) {
  model::Settings settings = profile_.settings;
  settings.hotseat = true;
  start_with(settings);
}

void LineGame::choose_rules(std::string_view variant) {
  model::Settings settings = profile_.settings;
  settings.variant = &store::read_variant(variant);
  start_with(settings);
}

void LineGame::list_games(std::string_view /*unused*/) {
  constexpr std::size_t most = 10;
  const std::vector<model::Summary> games = profile_.games.list();
  say(text::counted(std::ssize(games), "saved game") + ".");
  for (const model::Summary& game : std::span(games).first(std::min(most, games.size()))) {
    say(game.id + ": " + lineup_words(game.lineup) + ", " + rules_words(game.rules) + ". " +
        headline_words(parse_game(game.moves, game.rules).position(), game.lineup));
  }
  for (const auto& [level, tally] : store::tally(games)) {
    const model::Lineup lineup{model::Computer{level}};
    say("Unaided: " + score_words(tally.unaided, lineup) +
        ". With help: " + score_words(tally.helped, lineup) + ".");
  }
}

void LineGame::resume(std::string_view id) {
  play(profile_.games.find(std::string(id)));
}

void LineGame::help(std::string_view /*unused*/) {
  const Rules rules =
      session_ || drill_ ? record_in_view().game.rules() : profile_.settings.rules();
  say(std::string(rules.variant().text));
  say("A line is " + std::to_string(rules.connect()) + " discs long. Row 1 is the bottom.");
  say("Type a column's number to drop a disc there.");
  for (const MoveKind kind : rules.variant().move_kinds) {
    const std::string example = "Type " + to_string(Move{kind, 3});
    if (kind == MoveKind::Pop) say(example + " to pop column 4.");
    if (kind == MoveKind::TakeDraw) say(example + " to take the draw.");
    if (!disc_name(kind).empty())
      say(example + " to play the " + disc_name(kind) + " in column 4.");
  }
  if (drill_)
    say("Type hint for the best move, skip for the next exercise, or stop to leave them.");
  for (const Command& command : commands()) {
    if (drill_ && command.needs == Needs::Game) continue;
    std::string usage(command.name);
    if (!command.argument.empty()) usage.append(" ").append(command.argument);
    if (!command.letter.empty()) usage.append(", or ").append(command.letter);
    say("  " + text::pad(usage + ":", 18) + std::string(command.meaning) + ".");
  }
}

void LineGame::quit(std::string_view /*unused*/) {
  done_ = true;
  if (session_ && game().length() > 0) say_(parting_words(*session_, profile_.resume_advice));
}

}  // namespace connect4::ui
