// A tournament at one keyboard, line by line.
#include <algorithm>

#include "play/session.hpp"
#include "store/values.hpp"
#include "text/text.hpp"
#include "ui/lines/line_game.hpp"
#include "ui/pages/pages.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

using Names = std::vector<std::string>;

std::optional<model::Format> format_named(std::string_view word) {
  std::string plain = text::lower(word);
  std::ranges::replace(plain, ' ', '-');
  if (std::ranges::count(store::format_names(), plain) == 0) return std::nullopt;
  return store::read_format(plain);
}

Names names_in(std::string_view line, char separator) {
  Names names;
  for (const std::string_view part : text::split(line, separator)) {
    if (separator != ' ' || !part.empty()) names.push_back(store::read_name(part));
  }
  return names;
}

/// Asks for names until an empty line.
class EntrantsTalk : public Talk {
 public:
  EntrantsTalk(LineGame& game, model::Format format, model::Settings settings)
      : Talk(game),
        game_(game),
        format_(format),
        settings_(std::move(settings)),
        known_(play::known_people(game.profile)) {
    known_.resize(std::min<std::size_t>(known_.size(), model::most_entrants));
    explain();
  }

  std::string prompt() const override {
    const bool is_enough = std::ssize(names_) >= model::fewest_entrants;
    return "Name " + std::to_string(names_.size() + 1) +
           (is_enough ? ", or Enter to start: " : ": ");
  }

  /// A person may well be called Max or Bot.
  bool takes_commands() const override { return false; }

  void answer(std::string_view typed) override {
    const std::string word = text::lower(text::trim(typed));
    if (word == "quit") return game_.quit();
    if (word == "stop") return end();
    if (word == "?" || word == "help") return explain();
    if (const std::optional<model::Format> format = format_named(word)) {
      format_ = *format;
      return game_.say(format_words(format_) + ". " + format_guide(format_));
    }
    if (!word.empty()) return add(names_in(typed, ','));
    if (std::ssize(names_) < model::fewest_entrants)
      throw Error("a name cannot be blank, and a tournament needs at least 3 people");
    start_tournament(game_, format_, names_, settings_);
  }

 private:
  void explain() const {
    game_.say("A new tournament: " + text::lower(format_words(format_)) +
              ". Type 3 to 16 names, one a line, and then an empty line.");
    game_.say("To change the format, type one of " + text::join(store::format_names(), ", ") +
              ". To give up, type stop.");
    Names numbered;
    for (const std::string& name : known_)
      numbered.push_back(std::to_string(numbered.size() + 1) + " " + name);
    if (!known_.empty()) game_.say("A number picks a name: " + text::join(numbered, ", ") + ".");
  }

  void add(const Names& typed) {
    Names names = names_;
    for (const std::string& word : typed) {
      const std::size_t number = text::parse_number<std::size_t>(word).value_or(0);
      const std::string name = number >= 1 && number <= known_.size() ? known_[number - 1] : word;
      model::check_entrant(name, names);
      names.push_back(name);
    }
    names_ = names;
    game_.say("So far: " + list_words(names_) + ".");
  }

  LineGame& game_;
  model::Format format_;
  model::Settings settings_;
  Names known_;
  Names names_;
};

/// Whether a word about tournaments is about the club's, and not the one at this keyboard.
bool means_the_clubs(LineGame& game) {
  if (!game.club().exists() || play::is_at_tournament(game)) return false;
  if (game.is_in_club()) return true;
  const model::Tournament* here = play::current_tournament(game.profile);
  return here == nullptr || here->is_over();
}

/// Takes a format, names, or both.
void type_tournament(LineGame& game, std::string_view words) {
  const std::size_t gap = std::min(words.size(), words.find_first_of(" ,"));
  const std::size_t end = format_named(words) ? words.size() : gap;
  const std::optional<model::Format> format = format_named(words.substr(0, end));
  if (format) words = text::trim(words.substr(std::min(end + 1, words.size())));
  if (words.empty() && means_the_clubs(game))
    return open_club_tournament(game, format.value_or(model::Format::RoundRobin));
  if (!format && words.empty()) return open_tournament(game);
  start_tournament(game, format.value_or(model::Format::RoundRobin),
                   names_in(words, words.find(',') != std::string_view::npos ? ',' : ' '),
                   play::tournament_settings(game.profile));
}

void type_standings(LineGame& game, std::string_view number) {
  if (!number.empty() || means_the_clubs(game)) return say_club_standings(game, number);
  if (play::current_tournament(game.profile) == nullptr)
    throw Error("there is no tournament; type tournament and three or more names");
  game.open(standings_page(game));
}

/// Says who has come or gone, by the name as it was entered, and how everyone then stands.
void tell_of_entrant(LineGame& game, Argument name, const std::string& what) {
  const model::Tournament& tournament = *play::current_tournament(game.profile);
  game.say(tournament.name(*tournament.find(store::read_name(name))) + what);
  game.open(standings_page(game));
}

void type_add(LineGame& game, Argument name) {
  play::add_entrant(game, name);
  tell_of_entrant(game, name, " has joined.");
}

void type_remove(LineGame& game, Argument name) {
  if (play::ends_without(game.profile, name) &&
      !game.is_confirmed(leaving_words(true) + " To go ahead, type remove " +
                         text::printable(name) + " again."))
    return;
  const bool was_at_table = play::is_at_tournament(game);
  play::remove_entrant(game, name);
  tell_of_entrant(game, name, " has left.");
  if (was_at_table && game.table() == nullptr && !play::current_tournament(game.profile)->is_over())
    play::play_tournament(game);
}

}  // namespace

const GeneralCommands tournament_commands = {
    {{"tournament", "", "[FORMAT] [NAME]...",
      "Start a tournament or go on with it; in the club, open one"},
     type_tournament},
    {{"standings", "", "[N]", "How everyone stands, here or in the club's tournament N"},
     type_standings},
    {{"add", "", "NAME", "Someone has arrived late"}, type_add},
    {{"remove", "", "NAME", "Someone is leaving early"}, type_remove},
};

void LineGame::ask_for_entrants(model::Format format, const model::Settings& settings) {
  open_talk(std::make_unique<EntrantsTalk>(*this, format, settings));
}

}  // namespace connect4::ui
