#include "ui/lines/line_game.hpp"

#include <algorithm>

#include "play/reviewer.hpp"
#include "store/values.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "ui/keys.hpp"
#include "ui/lines/arrange_talk.hpp"
#include "ui/lines/brief_talks.hpp"
#include "ui/lines/club_account.hpp"
#include "ui/lines/club_talk.hpp"
#include "ui/lines/drill_talk.hpp"
#include "ui/lines/general_commands.hpp"
#include "ui/lines/replay_talk.hpp"
#include "ui/lines/show_talk.hpp"
#include "ui/lines/study_talk.hpp"
#include "ui/lines/table_talk.hpp"
#include "ui/words/club_table_words.hpp"
#include "ui/words/reason_words.hpp"
#include "ui/words/table_words.hpp"

namespace connect4::ui {
namespace {

/// In lower case. A single letter counts on any keyboard.
std::string first_word(std::string_view line) {
  const std::u32string word = text::decode(line.substr(0, line.find_first_of(" \t")));
  const std::string plain =
      text::lower(word.size() == 1 ? text::encode(plain_key(word[0])) : text::encode(word));
  return plain == "analyze" ? "analyse" : plain == "exit" ? "quit" : plain;
}

void check_argument(const Usage& usage, std::string_view argument) {
  const std::string name(usage.name);
  if (usage.argument.empty() && !argument.empty())
    throw Error(name + " takes nothing after it, but " + text::quote(argument) + " follows");
  if (argument.empty() && !usage.argument.empty() && !usage.argument.starts_with('['))
    throw Error("type " + name + " " + std::string(usage.argument));
}

}  // namespace

std::vector<Usage> LineGame::commands() {
  std::vector<Usage> all;
  for (const auto group : command_groups()) all.insert(all.end(), group.begin(), group.end());
  for (const auto usages :
       {TableTalk::all_usages(), ShowTalk::all_usages(), ArrangeTalk::all_usages()})
    all.insert(all.end(), usages.begin(), usages.end());
  for (const auto actions : {play::Training::all_actions(), play::Reviewer::all_actions(),
                             play::Replay::all_actions(), play::StudyBoard::all_actions()})
    std::ranges::copy(usages_of(actions), std::back_inserter(all));
  for (const store::Setting& setting : store::settings_table())
    all.push_back({setting.name, "", setting.kind.argument});
  return all;
}

LineGame::LineGame(play::Profile& profile, LineSession::Write write, std::function<void()> wake,
                   Instant now)
    : session_(profile, std::move(write), std::move(wake), now) {
  talks_.push_back(std::make_unique<TableTalk>(session_));
}

void LineGame::open(std::unique_ptr<Talk> talk) {
  follow_session();
  if (talk) talks_.push_back(std::move(talk));
}

void LineGame::play_or_offer() {
  std::optional<store::SavedGame> game = session_.game_to_continue();
  game ? open(std::make_unique<OfferTalk>(session_, std::move(*game)))
       : session_.start(session_.profile.new_game());
}

void LineGame::join(std::string_view code) {
  open(std::make_unique<CallTalk>(session_, code, true));
}

void LineGame::train(model::Subject subject, std::string_view number) {
  drill(std::make_unique<DrillTalk>(session_, course_on(subject, session_.profile.today()),
                                    subject == model::Subject::Puzzles ? "puzzle" : "learn",
                                    number));
}

void LineGame::practise(std::string_view numbers) {
  constexpr int ideas = static_cast<int>(Idea::Centre);
  for (int idea = 1; numbers.empty() && idea <= ideas; ++idea) {
    session_.say("For " + idea_words(static_cast<Idea>(idea)) + ", type practise " +
                 std::to_string(idea) + ".");
  }
  if (numbers.empty()) return;
  const std::size_t gap = std::min(numbers.size(), numbers.find(' '));
  const int idea = store::read_number(numbers.substr(0, gap), 1, ideas);
  drill(std::make_unique<DrillTalk>(session_, model::practice_on(static_cast<Idea>(idea)),
                                    "practise " + std::to_string(idea), numbers.substr(gap)));
}

void LineGame::study(model::SavedStudy study) {
  follow_session();
  // One study takes the place of another.
  if (dynamic_cast<StudyTalk*>(&top()) != nullptr) talks_.pop_back();
  open(std::make_unique<StudyTalk>(session_, std::move(study)));
}

void LineGame::drill(std::unique_ptr<Talk> talk) {
  // One chapter takes the place of another.
  if (dynamic_cast<DrillTalk*>(&top()) != nullptr) talks_.pop_back();
  open(std::move(talk));
}

void LineGame::follow_session() {
  const bool has_new_table = std::exchange(sittings_, session_.sittings()) != session_.sittings();
  while (!is_at_table() && (top().is_done() || has_new_table)) talks_.pop_back();
  if (session_.table() != nullptr) session_.table()->set_hidden(!is_at_table());
}

void LineGame::update(Instant now) {
  if (done_) return;
  follow_session();
  session_.update(now);
  if (!is_at_table()) top().update();
  // The end of one game is told before the next can take its table.
  if (play::is_at_club_table(session_)) talks_.front()->update();
  tell_notices(session_, is_at_table() || top().is_lobby());
  follow_session();
  talks_.front()->update();
  const bool is_unsaved = session_.profile.disk.has_unsaved_play();
  if (std::exchange(was_unsaved_, is_unsaved) && session_.profile.disk.is_all_saved())
    session_.say("Everything is saved again.");
  if (!is_busy() && !session_.is_prompting())
    session_.prompt((is_unsaved ? "Not saved. " : "") + top().prompt());
}

std::vector<int> LineGame::descriptors() const {
  std::vector<int> all = session_.descriptors();
  for (const int descriptor : top().descriptors()) all.push_back(descriptor);
  return all;
}

bool LineGame::interrupts(std::string_view line) {
  static constexpr auto words = std::to_array<std::string_view>(
      {"stop", "undo", "u", "new", "n", "quit", "q", "resign", "pause", "z"});
  return std::ranges::count(words, first_word(text::trim(line))) > 0;
}

void LineGame::interrupt() {
  top().interrupt();
  follow_session();
}

void LineGame::dispatch(std::string_view line) {
  std::string word = first_word(line);
  const std::string_view argument =
      text::trim(line.substr(std::min(line.size(), line.find_first_of(" \t"))));
  const std::string typed = text::lower(line);
  const play::Table* table = is_at_table() ? session_.table() : nullptr;
  if (table != nullptr && table->must_answer() && (word == "y" || word == "n"))
    word = word == "y" ? "yes" : "no";
  // In Power Up, "a 4" is the anvil.
  const model::Record* game = word.size() == 1 && !argument.empty() ? top().record() : nullptr;
  if (game != nullptr && move_in(typed, game->game.position())) return top().answer(typed);

  const bool asks_for_name = top().is_lobby() && !session_.club().enter().has_name();
  if (asks_for_name && !is_command_at_name_prompt(word, line)) return top().take(line);
  if (const Usage* usage = find_usage(top().usages(), word)) {
    check_argument(*usage, argument);
    return open(top().obey(usage->name, argument));
  }
  const store::Setting* setting = store::setting_named(word);
  if (const GeneralCommand* command = general_command(word)) {
    check_argument(*command, argument);
    return command->run(*this, argument);
  }
  if (setting == nullptr) return top().take(line);
  if (word == "name" && !argument.empty() && offer_club_name(session_, argument)) return;
  change_setting(session_, *setting, argument, is_in_club());
}

bool LineGame::is_in_club() {
  return top().is_lobby() || play::is_at_club_table(session_);
}

void LineGame::handle(std::string_view line, Instant now) {
  session_.now = now;
  session_.end_prompt();
  session_.club().note_key();
  if (const std::string word = first_word(text::trim(line)); word != "quit" && word != "q")
    was_warned_ = false;
  if (is_busy()) {
    interrupt();
    const std::string word = first_word(text::trim(line));
    const bool is_paused = session_.table() != nullptr && session_.table()->is_paused();
    if (word == "stop" || (is_paused && (word == "pause" || word == "z"))) return;
  }
  try {
    top().takes_commands() ? dispatch(text::trim(line)) : top().answer(std::string(line));
  } catch (const std::runtime_error& error) {
    session_.say(text::sentence(error.what()));
  }
}

void LineGame::ask_to_quit() {
  const std::string warning = quit_warning(session_);
  if (warning.empty() || std::exchange(was_warned_, true)) return quit();
  session_.say(warning + " Type adjourn to ask for a stop, or quit again to leave.");
}

void LineGame::quit() {
  done_ = true;
  session_.close();
  session_.say(parting_words(session_));
}

}  // namespace connect4::ui
