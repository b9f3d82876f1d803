#include "ui/lines/general_commands.hpp"

#include <algorithm>

#include "connect4/notation.hpp"
#include "play/new_games.hpp"
#include "play/study_board.hpp"
#include "store/values.hpp"
#include "text/words.hpp"
#include "ui/lines/brief_talks.hpp"
#include "ui/lines/drill_talk.hpp"
#include "ui/lines/handicap_command.hpp"
#include "ui/lines/help.hpp"
#include "ui/lines/replay_talk.hpp"
#include "ui/words/board_words.hpp"
#include "ui/words/habit_words.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/stats_words.hpp"

namespace connect4::ui {
namespace {

using Argument = std::string_view;

const model::Record& game_in_view(LineGame& game) {
  if (const model::Record* record = game.top().record()) return *record;
  throw Error("choose a game first");
}

void read_column(LineGame& game, Argument number) {
  const model::Record& record = game_in_view(game);
  game.session().say(
      column_words(record, store::read_number(number, 1, record.game.rules().width()) - 1));
}

void read_row(LineGame& game, Argument number) {
  const model::Record& record = game_in_view(game);
  game.session().say(
      row_words(record, store::read_number(number, 1, record.game.rules().height()) - 1));
}

void read_diagonals(LineGame& game, Argument place) {
  const model::Record& record = game_in_view(game);
  const auto [width, height] = record.game.rules().size();
  const std::size_t gap = std::min(place.size(), place.find_first_of(" ,"));
  const int column = store::read_number(place.substr(0, gap), 1, width) - 1;
  const int row = gap < place.size() ? store::read_number(place.substr(gap + 1), 1, height) - 1
                                     : std::min(record.game.position().height(column), height - 1);
  game.session().say(diagonals_words(record, {column, row}));
}

void set_quiet(LineGame& game, Argument word) {
  LineSession& session = game.session();
  model::Settings settings = session.profile.settings;
  settings.quiet = word.empty() || store::read_flag(word);
  session.profile.choose(settings);
  session.say(settings.quiet ? "The board is shown when you type board."
                             : "The board is shown each turn.");
  session.say(std::string("That is remembered, until you type quiet ") +
              (settings.quiet ? "off." : "on."));
}

/// At the table it is the coach who sees them, so it counts as help and may be refused.
void tell_threats(LineGame& game, Argument /*none*/) {
  LineSession& session = game.session();
  const model::Record& record = game_in_view(game);
  const bool was_rated = record.lineup.bot() != nullptr && !record.lineup.helped;
  if (game.is_at_table() && !session.table()->obey({play::Verb::ShowMe})) return;
  const std::string words = threats_words(record);
  session.say(words.empty() ? "There are no threats: nobody has a winning slot." : words);
  if (game.is_at_table() && was_rated)
    session.say("That counts as help, so this game is not rated.");
}

void list_moves(LineGame& game, Argument /*none*/) {
  const Game& played = game_in_view(game).game;
  game.session().say(played.length() == 0 ? "No moves yet." : "Moves: " + to_string(played));
}

void start_against(LineSession& session, bool hotseat, Argument level) {
  model::Settings settings = session.profile.settings;
  settings.way = hotseat ? model::Way::Hotseat : model::Way::Bot;
  if (!level.empty()) settings.bot = store::read_computer(level);
  session.profile.program.reset();
  session.profile.choose(settings);
  session.start(session.profile.new_game());
}

std::vector<std::string> ids_of(const std::vector<model::Summary>& games) {
  std::vector<std::string> ids;
  ids.reserve(games.size());
  for (const model::Summary& game : games) ids.push_back(game.id);
  return ids;
}

/// An id is hard to hear and to type, so the games are numbered.
std::string history_words(const play::Archive& archive, std::size_t page) {
  constexpr std::size_t a_page = 10;
  const std::vector<model::Summary>& games = archive.games();
  std::vector<std::string> lines = {text::counted(std::ssize(games), "saved game") + "."};
  if (!games.empty()) lines[0] += " The newest is first. Type replay or resume, and its number.";
  for (std::size_t at = (page - 1) * a_page; at < std::min(games.size(), page * a_page); ++at) {
    const model::Summary& game = games[at];
    lines.push_back(std::to_string(at + 1) + ": " + lineup_words(game.lineup) + ", " +
                    rules_words(game.rules) + ". " +
                    headline_words(game.outcome, game.to_move, game.lineup));
  }
  if (games.size() > page * a_page)
    lines.push_back("For older games, type history " + std::to_string(page + 1) + ".");
  for (const model::BotRecord& tally : archive.stats()->bot_records()) {
    const model::Lineup lineup{.names = {"You", text::capitalised(tally.opponent) + " bot"}};
    lines.push_back("Unaided: " + score_words(tally.unaided, lineup) +
                    ". With help: " + score_words(tally.helped, lineup) + ".");
  }
  return text::join(lines, "\n");
}

void list_games(LineGame& game, Argument number) {
  const auto page = number.empty() ? 1 : store::read_number<std::size_t>(number, 1, 1'000'000);
  game.open(std::make_unique<ArchiveTalk>(
      game.session(), [page, &session = game.session()](const play::Archive& archive) {
        session.listed_games = ids_of(archive.games());
        return history_words(archive, page);
      }));
}

/// By its id, or by its place in the history, which is the shorter of the two.
store::SavedGame saved_game(LineSession& session, Argument word) {
  store::GameStore& games = session.profile.games;
  constexpr std::size_t longest_place = 6;
  const auto place = text::parse_number<std::size_t>(word);
  if (!place || word.size() > longest_place) return games.find(text::lower(word));
  const std::vector<std::string> ids =
      session.listed_games.empty() ? ids_of(games.list()) : session.listed_games;
  if (*place == 0 || ids.size() < *place)
    throw Error("there is no saved game " + text::quote(word) + "; history lists them");
  return games.find(ids[*place - 1]);
}

void resume(LineGame& game, Argument id) {
  LineSession& session = game.session();
  std::optional<store::SavedGame> series = id.empty() ? session.game_to_continue() : std::nullopt;
  series ? session.carry_on(*series) : session.take_up(saved_game(session, id));
}

void replay(LineGame& game, Argument id) {
  // The table refuses this while its board is hidden.
  game.top().record();
  store::GameStore& games = game.session().profile.games;
  std::optional<store::SavedGame> saved =
      id.empty() ? games.latest() : saved_game(game.session(), id);
  if (!saved) throw Error("there is no saved game");
  game.open(std::make_unique<ReplayTalk>(game.session(), std::move(*saved)));
}

void show_stats(LineGame& game, Argument /*none*/) {
  const auto show = [&game] {
    game.open(std::make_unique<ArchiveTalk>(game.session(), [&game](const play::Archive& archive) {
      std::string words = text::join(stats_lines(*archive.stats(), 0), "\n");
      const play::Tutor& tutor = game.session().tutor;
      words += "\n\n" + text::join(habit_lines(*tutor.habits()), "\n");
      return tutor.commonest() ? words + "\n" + train_words(*tutor.commonest()) : words;
    }));
  };
  game.open(std::make_unique<HabitTalk>(game.session(), show));
}

/// For the habit named, or else the one that has just lost a game, or else the commonest.
void take_next_step(LineGame& game, Argument name) {
  LineSession& session = game.session();
  const auto begin = [&game, &session](std::optional<model::Habit> habit) {
    game.drill(std::make_unique<DrillTalk>(
        session, model::Course{"", {session.tutor.next_step(habit)}}, "train", "1"));
  };
  if (!name.empty()) return begin(model::habit_named(text::lower(name)));
  if (session.tutor.last_loss()) return begin(session.tutor.last_loss());
  game.open(std::make_unique<HabitTalk>(session, [begin, &session] {
    const std::optional<model::Habit> habit = session.tutor.commonest();
    session.say(next_step_words(*session.tutor.habits(),
                                model::lesson_for(habit, session.profile.progress.solved())));
    begin(habit);
  }));
}

Reading read_written(LineSession& session, Argument written) {
  Reading reading = play::read_pasted(written, session.profile.settings.rules());
  if (!reading_words(reading).empty()) session.say(text::sentence(reading_words(reading)));
  return reading;
}

void load_game(LineGame& game, Argument written) {
  LineSession& session = game.session();
  const Game read = read_written(session, written).game;
  if (!read.position().is_over())
    session.say("You play on from its last move. To study it instead, type explore.");
  session.start(session.profile.new_game(read));
}

void study_game(LineGame& game, Argument written) {
  game.study(written.empty() ? play::latest_study(game.session().profile)
                             : play::study_of(read_written(game.session(), written)));
}

/// As on the full screen, it is studied, or offered for review if it is finished.
void paste_game(LineGame& game, Argument /*none*/) {
  game.open(std::make_unique<PasteTalk>(game.session(), [&game](const std::string& written) {
    const Reading reading = read_written(game.session(), written);
    reading.game.position().is_over()
        ? game.session().start(game.session().profile.new_game(reading.game))
        : game.study(play::study_of(reading));
  }));
}

constexpr auto board_table = std::to_array<GeneralCommand>({
    {{"read", "", "", "Read the whole board in words, each column from the bottom"},
     [](LineGame& game, Argument) { game.session().say(board_words(game_in_view(game))); }},
    {{"column", "c", "N", "Read a column in words, from the bottom"}, read_column},
    {{"row", "", "N", "Read a row, from the left; row 1 is the bottom"}, read_row},
    {{"diagonal", "", "N [ROW]", "Read the diagonals through column N's next slot, or that row"},
     read_diagonals},
    {{"moves", "y", "", "List the moves"}, list_moves},
    {{"board", "", "", "Draw the board"},
     [](LineGame& game, Argument) { game.session().say_board(game_in_view(game)); }},
    {{"threats", "", "", "Say the slots that would win; in a game, that counts as help"},
     tell_threats},
    {{"quiet", "", "[on|off]", "Stop or start drawing the board each turn; it is remembered"},
     set_quiet},
});

constexpr auto game_table = std::to_array<GeneralCommand>({
    {{"bot", "", "[LEVEL]", "Start a game against the bot: a level, a rating, or adaptive"},
     [](LineGame& game, Argument level) { start_against(game.session(), false, level); }},
    {{"hotseat", "", "", "Start a game for two people"},
     [](LineGame& game, Argument) { start_against(game.session(), true, {}); }},
    {{"handicap", "", "[NAME WHAT]", "Even a game for two: a head start, threats or a clock"},
     [](LineGame& game, Argument words) { type_handicap(game.session(), words); }},
    {{"host", "", "", "Play a friend logged in to this machine"},
     [](LineGame& game, Argument) { game.session().host(); }},
    {{"join", "", "CODE", "Join a friend's game"},
     [](LineGame& game, Argument code) {
       game.open(std::make_unique<CallTalk>(game.session(), code, false));
     }},
    {{"load", "", "GAME", "Play on from a written game, as load 4453"}, load_game},
    {{"history", "games", "[PAGE]", "List the saved games, and your record"}, list_games},
    {{"resume", "", "[N]", "Take up the unfinished game, or one from the history"}, resume},
    {{"replay", "", "[N]", "Step through the latest game, or one from the history"}, replay},
    {{"stats", "", "", "Your ratings, habits, streaks and head-to-head totals"}, show_stats},
});

constexpr auto training_table = std::to_array<GeneralCommand>({
    {{"learn", "", "[N]", "Take a lesson"},
     [](LineGame& game, Argument number) { game.train(model::Subject::Lessons, number); }},
    {{"puzzle", "", "[N]", "Solve puzzles"},
     [](LineGame& game, Argument number) { game.train(model::Subject::Puzzles, number); }},
    {{"practise", "practice", "[N]", "The lesson and puzzles for one idea"},
     [](LineGame& game, Argument numbers) { game.practise(numbers); }},
    {{"train", "g", "[HABIT]", "Your next step, for the way in which you lose"}, take_next_step},
    {{"study", "", "[GAME]", "The study board: a written game, or the latest study"}, study_game},
    {{"paste", "", "", "Study a board, or a game of several lines"}, paste_game},
});

constexpr auto anytime_table = std::to_array<GeneralCommand>({
    {{"settings", "", "", "List the settings: level, rules, size, clock, name and the rest"},
     [](LineGame& game, Argument) { list_settings(game.session(), game.is_in_club()); }},
    {{"help", "?", "[WORD]", "What can be typed here, or what one command does"}, give_help},
    // While there is something to stop, the line never gets this far.
    {{"stop", "", "", "Interrupt thinking, as Ctrl-C does"},
     [](LineGame& game, Argument) { game.session().say("Nothing to stop. To leave, type quit."); }},
    {{"quit", "q", "", "Quit; the game is saved"},
     [](LineGame& game, Argument) { game.ask_to_quit(); }},
});

}  // namespace

std::span<const GeneralCommand> board_commands() {
  return board_table;
}

std::span<const GeneralCommand> game_commands() {
  return game_table;
}

std::span<const GeneralCommand> training_commands() {
  return training_table;
}

std::span<const GeneralCommand> anytime_commands() {
  return anytime_table;
}

const GeneralCommand* general_command(std::string_view word) {
  for (const auto group : command_groups()) {
    if (const GeneralCommand* command = find_usage(group, word)) return command;
  }
  return nullptr;
}

}  // namespace connect4::ui
