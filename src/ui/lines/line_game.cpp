#include "ui/lines/line_game.hpp"

#include <algorithm>
#include <typeinfo>

#include "play/clubhouse.hpp"
#include "store/values.hpp"
#include "text/text.hpp"
#include "ui/activities/activity.hpp"
#include "ui/words/club_words.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

/// In lower case. A single letter counts on any keyboard.
std::string first_word(std::string_view line) {
  line = text::trim(line);
  const std::u32string word = text::decode(line.substr(0, line.find_first_of(" \t")));
  const std::string plain =
      text::lower(word.size() == 1 ? text::encode(plain_key(word[0])) : text::encode(word));
  return plain == "analyze" ? "analyse" : plain == "exit" ? "quit" : plain;
}

void check_argument(const Usage& usage, Argument argument) {
  const std::string name(usage.name);
  if (usage.argument.empty() && !argument.empty())
    throw Error(name + " takes nothing after it, but " + text::quote(argument) + " follows");
  if (argument.empty() && !usage.argument.empty() && !usage.argument.starts_with('['))
    throw Error("type " + name + " " + std::string(usage.argument));
}

/// Someone without a name has no account to see to, so "Link Hero" or "Keys" is a name.
bool is_command_at_name_prompt(const std::string& word, std::string_view line) {
  if (word == "link" || word == "unlink" || word == "keys" || word == "rename")
    return link_code_in(line).has_value();
  return general_command(word) != nullptr || store::setting_named(word) != nullptr;
}

std::string spoken_words(const Row& row) {
  return row.spoken.value_or(join_filled(row.cells, ", ") + ".");
}

}  // namespace

LineGame::LineGame(play::Profile& player, Write write, std::function<void()> wake, Instant time)
    : Face(player, std::move(wake), time), write_(std::move(write)) {
  talks_.push_back(table_talk(*this));
}

// A line comes in, and goes to the first that has a use for its first word.

void LineGame::handle(std::string_view line, Instant time) {
  now = time;
  end_prompt();
  note_input();
  club().note_key();
  if (is_busy()) {
    interrupt();
    const std::string word = first_word(line);
    const bool is_paused = table() != nullptr && table()->is_paused();
    if (word == "stop" || (is_paused && (word == "pause" || word == "z"))) return;
  }
  try {
    top().takes_commands() ? dispatch(text::trim(line)) : top().answer(line);
  } catch (const std::runtime_error& error) {
    refuse(error);
  }
}

void LineGame::dispatch(std::string_view line) {
  const std::string word = first_word(line);
  const Argument argument =
      text::trim(line.substr(std::min(line.size(), line.find_first_of(" \t"))));
  // In Power Up, "a 4" is the anvil.
  const model::Record* game = word.size() == 1 && !argument.empty() ? top().record() : nullptr;
  const bool is_move = game != nullptr && move_in(line, game->game.position());
  const bool is_name =
      top().is_lobby() && !club().enter().has_name() && !is_command_at_name_prompt(word, line);
  if (is_move || is_name) return top().answer(line);

  const Actions own = top().actions();
  if (const Action* action = action_named(own, word)) {
    check_argument(action->usage, argument);
    if (!action->objection.empty()) throw Error(std::string(action->objection));
    return action->run(argument);
  }
  if (const GeneralCommand* command = general_command(word)) {
    check_argument(*command, argument);
    return command->run(*this, argument);
  }
  if (word == "name" && !argument.empty() && offer_club_name(*this, argument)) return;
  if (const store::Setting* setting = store::setting_named(word))
    return change_setting(*this, *setting, argument);
  if (std::ranges::count(listed_words_, word) > 0) return choose(listed_, word, argument);
  top().answer(line);
}

bool LineGame::interrupts(std::string_view line) {
  static constexpr auto words = std::to_array<std::string_view>(
      {"stop", "undo", "u", "new", "n", "quit", "q", "resign", "pause", "z"});
  return std::ranges::count(words, first_word(line)) > 0;
}

void LineGame::interrupt() {
  if (!is_waiting()) top().interrupt();
  stop_waiting();
  hang_up();
  follow_session();
}

void LineGame::ask_to_quit() {
  const std::string warning = quit_warning(*this);
  if (warning.empty() ||
      is_confirmed(warning + " Type adjourn to ask for a stop, or quit again to leave."))
    quit();
}

void LineGame::quit() {
  done_ = true;
  close();
  say(parting_words(*this));
}

// The stack of talks.

void LineGame::open_talk(std::unique_ptr<Talk> talk) {
  follow_session();
  talks_.push_back(std::move(talk));
}

void LineGame::open(std::unique_ptr<Activity> activity) {
  // One study, or one chapter, takes the place of another.
  Talk& present = top();
  const Talk& next = *activity;
  if (typeid(present) == typeid(next)) present.end();
  open_talk(std::move(activity));
}

void LineGame::follow_session() {
  const bool has_new_table = std::exchange(seen_sittings_, sittings()) != sittings();
  while (!is_at_table() && (top().is_done() || has_new_table)) {
    listed_words_.clear();
    talks_.pop_back();
  }
  if (table() != nullptr) table()->set_hidden(!is_at_table());
}

bool LineGame::is_in_club() const {
  return top().is_lobby() || play::is_at_club_table(*this);
}

// Sentences go out.

void LineGame::update(Instant time) {
  if (done_) return;
  follow_session();
  Face::update(time);
  if (!is_at_table()) top().update();
  // The end of one game is told before the next can take its table.
  if (play::is_at_club_table(*this)) talks_.front()->update();
  tell_notices(*this, is_at_table() || top().is_lobby());
  follow_session();
  talks_.front()->update();
  const bool is_unsaved = profile.disk.has_unsaved_play();
  if (std::exchange(was_unsaved_, is_unsaved) && profile.disk.is_all_saved())
    say("Everything is saved again.");
  if (is_busy() || std::exchange(prompting_, true)) return;
  write_((is_unsaved ? "Not saved. " : "") + top().prompt());
}

void LineGame::tell(Remark told) {
  if (told.words.empty()) return;
  if (std::exchange(prompting_, false)) write_("\n");
  write_(told.words.ends_with('\n') ? told.words : told.words + "\n");
}

void LineGame::ring() {
  if (profile.settings.bell) write_("\a");
}

void LineGame::read_out(const PageSource& source, Argument part) {
  const auto number = part.empty() ? 1 : store::read_number<std::size_t>(part, 1, 1'000'000);
  with_page(source, [this, source, number](const Page& page) {
    say(page.telling.opening.value_or(page.title + "."));
    read_rows(page, number);
    say(page.telling.closing);
    listed_ = source;
    listed_words_.clear();
    std::vector<std::string>& names = numbered_[page.telling.noun] = {};
    for (const Row& row : page.rows) {
      names.push_back(row.name());
      for (const Action& action : row.actions) {
        if (!action.usage.name.empty()) listed_words_.push_back(action.usage.name);
      }
    }
  });
}

/// Of each section, the rows of one part. The row that the screen would open on is in every part.
void LineGame::read_rows(const Page& page, std::size_t part) {
  const Telling& telling = page.telling;
  std::size_t count = 0;
  const auto end_section = [&] {
    const std::size_t told = part * telling.at_once;
    if (count > told) {
      say(telling.has_pages
              ? "For more, type " + telling.command + " " + std::to_string(part + 1) + "."
              : "And " + std::to_string(count - told) + " more.");
    }
    count = 0;
  };
  for (const Row& row : page.rows) {
    if (!row.can_be_chosen()) end_section();
    if (spoken_words(row).empty()) continue;
    const bool is_in_part = count++ / telling.at_once + 1 == part;
    if (is_in_part || row.name() == page.start)
      say((telling.noun.empty() ? "" : std::to_string(count) + ": ") + spoken_words(row));
  }
  end_section();
}

}  // namespace connect4::ui
