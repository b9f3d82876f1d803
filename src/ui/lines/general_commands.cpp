#include "ui/lines/general_commands.hpp"

#include <algorithm>

#include "connect4/notation.hpp"
#include "play/desk.hpp"
#include "play/new_games.hpp"
#include "store/values.hpp"
#include "text/width.hpp"
#include "text/words.hpp"
#include "ui/lines/brief_talks.hpp"
#include "ui/lines/club_talk.hpp"
#include "ui/lines/review_talk.hpp"
#include "ui/words/board_words.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/stats_words.hpp"
#include "ui/words/table_words.hpp"

namespace connect4::ui {
namespace {

using Argument = std::string_view;

const model::Record& game_in_view(LineGame& game) {
  if (const model::Record* record = game.top().record()) return *record;
  throw Error("choose a game first");
}

void read_column(LineGame& game, Argument number) {
  const model::Record& record = game_in_view(game);
  game.room().say(
      column_words(record, store::read_number(number, 1, record.game.rules().width()) - 1));
}

void read_row(LineGame& game, Argument number) {
  const model::Record& record = game_in_view(game);
  game.room().say(
      row_words(record, store::read_number(number, 1, record.game.rules().height()) - 1));
}

void read_diagonals(LineGame& game, Argument place) {
  const model::Record& record = game_in_view(game);
  const auto [width, height] = record.game.rules().size();
  const std::size_t gap = std::min(place.size(), place.find_first_of(" ,"));
  const int column = store::read_number(place.substr(0, gap), 1, width) - 1;
  const int row = gap < place.size() ? store::read_number(place.substr(gap + 1), 1, height) - 1
                                     : std::min(record.game.position().height(column), height - 1);
  game.room().say(diagonals_words(record, {column, row}));
}

void toggle_quiet(LineGame& game, Argument /*none*/) {
  game.room().profile.toggle(&model::Settings::quiet);
  game.room().say(game.room().profile.settings.quiet ? "The board is shown when you type board."
                                                     : "The board is shown each turn.");
}

void toggle_bell(LineGame& game, Argument wanted) {
  if (wanted.empty() || store::read_flag(wanted) != game.room().profile.settings.bell)
    game.room().profile.toggle(&model::Settings::bell);
  game.room().say(bell_words(game.room().profile.settings));
}

/// After a change to a setting of the game's own. A friend is not walked out on for it.
void start_anew(Voice& voice, const Setting& setting) {
  const play::Table* table = voice.table();
  if (table != nullptr && table->opponent().presence() == play::Presence::Invited)
    return voice.host();
  if (table != nullptr && table->opponent().is_remote()) {
    return voice.say(std::string(setting.label) + ": " + setting.value(voice.profile.settings) +
                     ", for the next game that you start or host.");
  }
  voice.start(voice.profile.new_game());
}

void start_against(Voice& voice, bool hotseat, Argument level) {
  model::Settings settings = voice.profile.settings;
  settings.hotseat = hotseat;
  if (!level.empty()) settings.bot = store::read_computer(level);
  voice.profile.program.reset();
  voice.profile.choose(settings);
  voice.start(voice.profile.new_game());
}

std::string history_words(const play::Archive& archive, std::size_t page) {
  constexpr std::size_t a_page = 10;
  const std::vector<model::Summary>& games = archive.games();
  std::vector<std::string> lines = {text::counted(std::ssize(games), "saved game") + "."};
  for (std::size_t at = (page - 1) * a_page; at < std::min(games.size(), page * a_page); ++at) {
    const model::Summary& game = games[at];
    lines.push_back(game.id + ": " + lineup_words(game.lineup) + ", " + rules_words(game.rules) +
                    ". " + headline_words(game.outcome, game.to_move, game.lineup));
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
      game.room(), [page](const play::Archive& archive) { return history_words(archive, page); }));
}

void resume(LineGame& game, Argument id) {
  Voice& voice = game.room();
  std::optional<store::SavedGame> series = id.empty() ? voice.game_to_continue() : std::nullopt;
  series ? voice.carry_on(*series) : voice.take_up(voice.profile.games.find(text::lower(id)));
}

void replay(LineGame& game, Argument id) {
  // The table refuses this while its board is hidden.
  game.top().record();
  store::GameStore& games = game.room().profile.games;
  std::optional<store::SavedGame> saved = id.empty() ? games.latest() : games.find(text::lower(id));
  if (!saved) throw Error("there is no saved game");
  game.open(std::make_unique<ReplayTalk>(game.room(), std::move(*saved)));
}

void show_stats(LineGame& game, Argument /*none*/) {
  game.open(std::make_unique<ArchiveTalk>(game.room(), [](const play::Archive& archive) {
    return text::join(stats_lines(*archive.stats(), 0), "\n");
  }));
}

std::string usage_line(const Usage& usage) {
  std::string form(usage.name);
  if (!usage.argument.empty()) form.append(" ").append(usage.argument);
  if (!usage.letter.empty()) form.append(", or ").append(usage.letter);
  return "  " + text::pad(form + ": ", 18) + std::string(usage.meaning) + ".";
}

void list_settings(LineGame& game, Argument /*none*/) {
  const model::Settings& settings = game.room().profile.settings;
  game.room().say("To change one, type its name and a value.");
  for (const Setting& setting : settings_table())
    game.room().say(
        usage_line({setting.name, "", setting.argument, "Now " + setting.value(settings)}));
}

void help(LineGame& game, Argument /*none*/) {
  Voice& voice = game.room();
  const play::Table* table = voice.table();
  const bool is_hidden = table != nullptr && table->is_paused();
  const model::Record* record = is_hidden ? &table->match().record() : game.top().record();
  const Rules rules = record != nullptr ? record->game.rules() : voice.profile.settings.rules();
  voice.say(std::string(rules.variant().text));
  voice.say("A line is " + std::to_string(rules.connect()) + " discs long. Row 1 is the bottom.");
  voice.say("Type a column's number to drop a disc there.");
  for (const MoveKind kind : rules.variant().move_kinds) {
    const std::string example = "Type " + to_string(Move{kind, 3});
    if (kind == MoveKind::Pop) voice.say(example + " to pop column 4.");
    if (kind == MoveKind::TakeDraw) voice.say(example + " to take the draw.");
    if (!disc_name(kind).empty())
      voice.say(example + " to play the " + disc_name(kind) + " in column 4.");
  }
  for (const Usage& usage : game.top().usages()) {
    if (game.top().offers(usage)) voice.say(usage_line(usage));
  }
  for (const Usage& usage : general_commands()) voice.say(usage_line(usage));
  for (const Usage& usage : club_commands()) {
    if (voice.profile.club) voice.say(usage_line(usage));
  }
  voice.say("To interrupt thinking, type stop or press Ctrl-C.");
}

constexpr auto general_table = std::to_array<GeneralCommand>({
    {{"board", "", "", "Show the board"},
     [](LineGame& game, Argument) { game.room().say_board(game_in_view(game)); }},
    {{"read", "", "", "Read the whole board in words"},
     [](LineGame& game, Argument) { game.room().say(board_words(game_in_view(game))); }},
    {{"column", "c", "N", "Read a column in words, from the bottom"}, read_column},
    {{"row", "", "N", "Read a row, from the left"}, read_row},
    {{"diagonal", "", "N [ROW]", "Read the diagonals through column N's next slot, or that row"},
     read_diagonals},
    {{"quiet", "", "", "Stop or start showing the board each turn"}, toggle_quiet},
    {{"bot", "", "[LEVEL]", "Start a game against the bot: a level, a rating, or adaptive"},
     [](LineGame& game, Argument level) { start_against(game.room(), false, level); }},
    {{"hotseat", "", "", "Start a game for two people"},
     [](LineGame& game, Argument) { start_against(game.room(), true, {}); }},
    {{"settings", "", "", "List the settings: rules, size, clock, name and the rest"},
     list_settings},
    {{"history", "games", "[PAGE]", "List the saved games, and your record"}, list_games},
    {{"stats", "", "", "Your ratings, streaks and head-to-head totals"}, show_stats},
    {{"resume", "", "[ID]", "Take up a saved game"}, resume},
    {{"replay", "", "[ID]", "Step through a saved game, or review it"}, replay},
    {{"host", "", "", "Play a friend logged in to this machine"},
     [](LineGame& game, Argument) { game.room().host(); }},
    {{"join", "", "CODE", "Join a friend's game"},
     [](LineGame& game, Argument code) {
       game.open(std::make_unique<CallTalk>(game.room(), code, false));
     }},
    {{"bell", "", "[yes|no]", "Ring, or do not, on your turn"}, toggle_bell},
    {{"load", "", "GAME", "Take up a written game"},
     [](LineGame& game, Argument written) { load_game(game.room(), written); }},
    {{"paste", "", "", "Take up a game or a board of several lines"},
     [](LineGame& game, Argument) { game.open(std::make_unique<PasteTalk>(game.room())); }},
    {{"puzzle", "", "[N]", "Solve puzzles"},
     [](LineGame& game, Argument number) { game.train(model::Subject::Puzzles, number); }},
    {{"learn", "", "[N]", "Take a lesson"},
     [](LineGame& game, Argument number) { game.train(model::Subject::Lessons, number); }},
    {{"practise", "practice", "[N]", "The lesson and puzzles for one idea"},
     [](LineGame& game, Argument numbers) { game.practise(numbers); }},
    {{"study", "", "[GAME]", "The study board: a written game, or the latest study"},
     [](LineGame& game, Argument written) {
       play::Profile& profile = game.room().profile;
       game.study(written.empty()
                      ? play::latest_study(profile)
                      : play::study_of(play::read_pasted(written, profile.settings.rules())));
     }},
    {{"help", "?", "", "The rules, and this list"}, help},
    {{"quit", "q", "", "Quit; the game is saved"}, [](LineGame& game, Argument) { game.quit(); }},
});

}  // namespace

std::span<const GeneralCommand> general_commands() {
  return general_table;
}

void change_setting(Voice& voice, const Setting& setting, std::string_view word, bool in_club) {
  model::Settings settings = voice.profile.settings;
  if (word.empty()) {
    return voice.say("Type " + std::string(setting.name) + " " + std::string(setting.argument) +
                     ". It is now " + setting.value(settings) + ". " +
                     setting.description(settings));
  }
  setting.read(settings, word);
  if (setting.name == "opening" && settings.terms.fair_opening &&
      !fair_opening(settings.rules(), 0))
    throw Error("no opening is proved drawn in " + rules_words(settings.rules()));
  voice.profile.choose(settings);
  if (setting.scope == Setting::Scope::Game && !in_club) return start_anew(voice, setting);
  if (const std::optional<Seat> seat = setting.name_of();
      seat && voice.table() != nullptr && !in_club)
    voice.table()->rename(*seat, settings.names[index(*seat)]);
  voice.say(std::string(setting.label) + ": " + setting.value(settings) + ".");
  if (in_club && setting.name_of()) voice.say("That is for games outside the club.");
}

}  // namespace connect4::ui
