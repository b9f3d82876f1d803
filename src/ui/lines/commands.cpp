// The commands that can be typed at any prompt, but for those of tournaments and the club.
#include <algorithm>

#include "connect4/notation.hpp"
#include "play/match.hpp"
#include "play/session.hpp"
#include "store/values.hpp"
#include "text/text.hpp"
#include "ui/activities/activity.hpp"
#include "ui/lines/line_game.hpp"
#include "ui/pages/pages.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

const model::Record& game_in_view(LineGame& game) {
  if (const model::Record* record = game.top().record()) return *record;
  throw Error("choose a game first");
}

void read_column(LineGame& game, Argument number) {
  const model::Record& record = game_in_view(game);
  game.say(column_words(record, store::read_number(number, 1, record.game.rules().width()) - 1));
}

void read_row(LineGame& game, Argument number) {
  const model::Record& record = game_in_view(game);
  game.say(row_words(record, store::read_number(number, 1, record.game.rules().height()) - 1));
}

void read_diagonals(LineGame& game, Argument place) {
  const model::Record& record = game_in_view(game);
  const auto [width, height] = record.game.rules().size();
  const std::size_t gap = std::min(place.size(), place.find_first_of(" ,"));
  const int column = store::read_number(place.substr(0, gap), 1, width) - 1;
  const int row = gap < place.size() ? store::read_number(place.substr(gap + 1), 1, height) - 1
                                     : std::min(record.game.position().height(column), height - 1);
  game.say(diagonals_words(record, {column, row}));
}

void set_quiet(LineGame& game, Argument word) {
  model::Settings settings = game.profile.settings;
  settings.quiet = word.empty() || store::read_flag(word);
  game.profile.choose(settings);
  game.say(settings.quiet ? "The board is shown when you type board."
                          : "The board is shown each turn.");
  game.say(std::string("That is remembered, until you type quiet ") +
           (settings.quiet ? "off." : "on."));
}

/// At the table it is the coach who sees them, so it counts as help and may be refused.
void tell_threats(LineGame& game, Argument /*none*/) {
  const model::Record& record = game_in_view(game);
  const bool was_rated = record.lineup.bot() != nullptr && !record.lineup.helped;
  if (game.is_at_table() && !game.table()->obey({play::Verb::ShowMe})) return;
  const std::string words = threats_words(record);
  game.say(words.empty() ? "There are no threats: nobody has a winning slot." : words);
  if (game.is_at_table() && was_rated) game.say("That counts as help, so this game is not rated.");
}

void list_moves(LineGame& game, Argument /*none*/) {
  const Game& played = game_in_view(game).game;
  game.say(played.length() == 0 ? "No moves yet." : "Moves: " + to_string(played));
}

void start_against(LineGame& game, bool hotseat, Argument level) {
  model::Settings settings = game.profile.settings;
  settings.way = hotseat ? model::Way::Hotseat : model::Way::Bot;
  if (!level.empty()) settings.bot = store::read_computer(level);
  game.start_with(settings);
}

void resume(LineGame& game, Argument place) {
  if (!place.empty()) return game.choose(history_page(game), "resume", place);
  const std::optional<store::SavedGame> series = game.game_to_continue();
  series ? game.carry_on(*series) : game.take_up(game.profile.games.find({}));
}

void replay(LineGame& game, Argument place) {
  // The table refuses this while its board is hidden.
  game.top().record();
  game.choose(history_page(game), "replay", place);
}

void learn(LineGame& game, Argument what) {
  text::lower(what) == "perfect" ? open_perfect(game) : train(game, model::Subject::Lessons, what);
}

/// Takes the number of an idea, then perhaps of a chapter. With neither, it lists the ideas.
void practise(LineGame& game, Argument numbers) {
  constexpr int ideas = static_cast<int>(Idea::Centre);
  for (int idea = 1; numbers.empty() && idea <= ideas; ++idea) {
    game.say("For " + idea_words(static_cast<Idea>(idea)) + ", type practise " +
             std::to_string(idea) + ".");
  }
  if (numbers.empty()) return;
  const std::size_t gap = std::min(numbers.size(), numbers.find(' '));
  const int idea = store::read_number(numbers.substr(0, gap), 1, ideas);
  start_course(game, model::practice_on(static_cast<Idea>(idea)),
               "practise " + std::to_string(idea), numbers.substr(gap));
}

/// For the habit named, or else the one that has just lost a game, or else the commonest.
void take_next_step(LineGame& game, Argument name) {
  play::Tutor& tutor = game.tutor;
  if (!name.empty())
    return open_drill(game, tutor.next_step(model::habit_named(text::lower(name))));
  if (tutor.last_loss()) return open_drill(game, tutor.next_step(tutor.last_loss()));
  const auto search = std::make_shared<play::HabitSearch>(tutor, game.workers, true);
  const auto begin = [&game, search] {
    game.say(next_step_words(*search->habits(), game.profile.progress.solved()));
    open_drill(game, game.tutor.next_step(search->habits()->commonest()));
  };
  game.when([search] { return search->habits().has_value(); }, begin);
}

Reading read_written(Face& game, Argument written) {
  Reading reading = play::read_pasted(written, game.profile.settings.rules());
  if (!reading_words(reading).empty()) game.say(text::sentence(reading_words(reading)));
  return reading;
}

void load_game(LineGame& game, Argument written) {
  const Game read = read_written(game, written).game;
  if (!read.position().is_over())
    game.say("You play on from its last move. To study it instead, type explore.");
  game.start(game.profile.new_game(read));
}

void study_game(LineGame& game, Argument written) {
  open_study(game, written.empty() ? play::latest_study(game.profile)
                                   : play::study_of(read_written(game, written)));
}

/// Gathers lines until an empty one. As on the full screen, the game is then studied, or offered
/// for review if it is finished.
class PasteTalk : public Talk {
 public:
  using Talk::Talk;

  std::string prompt() const override {
    return text_.empty() ? "Paste it, then an empty line: " : "";
  }
  bool takes_commands() const override { return false; }

  void answer(std::string_view line) override {
    text_.append(line) += '\n';
    if (!text::trim(line).empty() && text_.size() <= max_game_text) return;
    end();
    if (text::trim(text_).empty()) return;
    const Reading reading = read_written(face_, text_);
    reading.game.position().is_over() ? face_.start(face_.profile.new_game(reading.game))
                                      : open_study(face_, play::study_of(reading));
  }

 private:
  std::string text_;
};

class OfferTalk : public Talk {
 public:
  OfferTalk(Face& face, store::SavedGame game) : Talk(face), game_(std::move(game)) {
    const char* unfinished = game_.is_over() ? "series" : "game";
    face.say(std::string("Connect Four. You have an unfinished ") +
             (play::is_tournament_game(face.profile, game_) ? "tournament" : unfinished) + ": " +
             continue_words(face.profile, game_));
  }

  std::string prompt() const override { return "Press Enter to continue it, or type new: "; }
  Actions actions() override {
    return {{{}, {"yes", "y", "", "Continue it; Enter does the same"}, [this] { answer(""); }},
            {{}, {"new", "n", "", "Start a new game"}, [this] { answer("no"); }}};
  }

  void answer(std::string_view line) override {
    const std::string word = text::lower(line);
    if (!word.empty() && word != "continue" && word != "no") throw Error("choose a game first");
    word == "no" ? face_.start(face_.profile.new_game()) : face_.carry_on(game_);
  }

 private:
  store::SavedGame game_;
};

}  // namespace

const GeneralCommands board_commands = {
    {{"read", "", "", "Read the whole board in words, each column from the bottom"},
     [](LineGame& game, Argument) { game.say(board_words(game_in_view(game))); }},
    {{"column", "c", "N", "Read a column in words, from the bottom"}, read_column},
    {{"row", "", "N", "Read a row, from the left; row 1 is the bottom"}, read_row},
    {{"diagonal", "", "N [ROW]", "Read the diagonals through column N's next slot, or that row"},
     read_diagonals},
    {{"moves", "y", "", "List the moves"}, list_moves},
    {{"board", "", "", "Draw the board"},
     [](LineGame& game, Argument) { game.say(drawn_board(game_in_view(game))); }},
    {{"threats", "", "", "Say the slots that would win; in a game, that counts as help"},
     tell_threats},
    {{"quiet", "", "[on|off]", "Stop or start drawing the board each turn; it is remembered"},
     set_quiet},
};

const GeneralCommands game_commands = {
    {{"bot", "", "[LEVEL]", "Start a game against the bot: a level, a rating, or adaptive"},
     [](LineGame& game, Argument level) { start_against(game, false, level); }},
    {{"hotseat", "", "", "Start a game for two people"},
     [](LineGame& game, Argument) { start_against(game, true, {}); }},
    {{"handicap", "", "[NAME WHAT]", "Even a game for two: a head start, threats or a clock"},
     type_handicap},
    {{"host", "", "", "Play a friend logged in to this machine"},
     [](LineGame& game, Argument) { game.host(); }},
    {{"join", "", "CODE", "Join a friend's game"},
     [](LineGame& game, Argument code) { game.call(code, false); }},
    {{"load", "", "GAME", "Play on from a written game, as load 4453"}, load_game},
    {{"history", "games", "[PAGE]", "List the saved games"},
     [](LineGame& game, Argument part) { game.read_out(history_page(game), part); }},
    {{"resume", "", "[N]", "Take up the unfinished game, or one from the history"}, resume},
    {{"replay", "", "[N]", "Step through the latest game, or one from the history"}, replay},
    {{"stats", "", "", "Your ratings, habits, streaks and head-to-head totals"},
     [](LineGame& game, Argument) { game.open(stats_page(game)); }},
};

const GeneralCommands training_commands = {
    {{"learn", "", "[N|perfect]", "Take a lesson, or learn to beat Perfect"}, learn},
    {{"stage", "stages", "[N]", "How far you have come against Perfect, or a stage of that"},
     [](LineGame& game, Argument number) { open_stage(game, number); }},
    {{"slips", "", "", "The positions where you slipped against Perfect"},
     [](LineGame& game, Argument) { open_slips(game); }},
    {{"puzzle", "", "[N]", "Solve puzzles"},
     [](LineGame& game, Argument number) { train(game, model::Subject::Puzzles, number); }},
    {{"practise", "practice", "[N]", "The lesson and puzzles for one idea"}, practise},
    {{"train", "g", "[HABIT]", "Your next step, for the way in which you lose"}, take_next_step},
    {{"study", "", "[GAME]", "The study board: a written game, or the latest study"}, study_game},
    {{"paste", "", "", "Study a board, or a game of several lines"},
     [](LineGame& game, Argument) { game.open_talk(std::make_unique<PasteTalk>(game)); }},
};

const GeneralCommands anytime_commands = {
    {{"settings", "", "", "List the settings: level, rules, size, clock, name and the rest"},
     list_settings},
    {{"help", "?", "[WORD]", "What can be typed here, or what one command does"}, give_help},
    // While there is something to stop, the line never gets this far.
    {{"stop", "", "", "Interrupt thinking, as Ctrl-C does"},
     [](LineGame& game, Argument) { game.say("Nothing to stop. To leave, type quit."); }},
    {{"quit", "q", "", "Quit; the game is saved"},
     [](LineGame& game, Argument) { game.ask_to_quit(); }},
};

const GeneralCommand* general_command(std::string_view word) {
  for (const GeneralCommands group : {board_commands, game_commands, tournament_commands,
                                      training_commands, club_commands, anytime_commands}) {
    for (const GeneralCommand& command : group) {
      if (command.is_called(word)) return &command;
    }
  }
  return nullptr;
}

void LineGame::open_menu() {
  if (profile.club) say("To find an opponent, type club.");
  std::optional<store::SavedGame> game = game_to_continue();
  game ? open_talk(std::make_unique<OfferTalk>(*this, std::move(*game)))
       : start(profile.new_game());
}

}  // namespace connect4::ui
