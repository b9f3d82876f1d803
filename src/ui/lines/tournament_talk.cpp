#include "ui/lines/tournament_talk.hpp"

#include <algorithm>

#include "play/clubhouse.hpp"
#include "play/tournaments.hpp"
#include "store/values.hpp"
#include "ui/lines/club_tournaments.hpp"
#include "ui/words/tournament_words.hpp"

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

void say_table(LineSession& session, const model::Tournament& tournament) {
  session.say(stage_words(tournament) + ".");
  session.say(final_words(tournament));
  if (tournament.is_over()) return;
  const std::string now = "Now " + sides_words(tournament, tournament.to_play().front()) + ". ";
  session.say(std::string(text::trim(now + then_words(tournament))));
}

void begin_tournament(LineSession& session, model::Format format, const Names& names,
                      const model::Settings& settings) {
  play::open_tournament(session, format, names, settings.rules(), settings.terms());
  session.say(format_words(format) + ": " + names_words(names) + ". " + format_guide(format));
  play::play_tournament(session);
}

/// Asks for names until an empty line.
class EntrantsTalk : public Talk {
 public:
  EntrantsTalk(LineGame& game, model::Format format, model::Settings settings)
      : Talk(game.session()),
        game_(game),
        format_(format),
        settings_(std::move(settings)),
        known_(play::known_people(session().profile)) {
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

  void answer(const std::string& typed) override {
    const std::string word = text::lower(text::trim(typed));
    if (word == "quit") return game_.quit();
    if (word == "stop") return end();
    if (word == "?" || word == "help") return explain();
    if (const std::optional<model::Format> format = format_named(word)) {
      format_ = *format;
      return say(format_words(format_) + ". " + format_guide(format_));
    }
    if (!word.empty()) return add(names_in(typed, ','));
    if (std::ssize(names_) < model::fewest_entrants)
      throw Error("a name cannot be blank, and a tournament needs at least 3 people");
    begin_tournament(session(), format_, names_, settings_);
  }

 private:
  void explain() const {
    say("A new tournament: " + text::lower(format_words(format_)) +
        ". Type 3 to 16 names, one a line, and then an empty line.");
    say("To change the format, type one of " + text::join(store::format_names(), ", ") +
        ". To give up, type stop.");
    Names numbered;
    for (const std::string& name : known_)
      numbered.push_back(std::to_string(numbered.size() + 1) + " " + name);
    if (!known_.empty()) say("A number picks a name: " + text::join(numbered, ", ") + ".");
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
    session().say("So far: " + names_words(names_) + ".");
  }

  LineGame& game_;
  model::Format format_;
  model::Settings settings_;
  Names known_;
  Names names_;
};

const model::Tournament& present_tournament(LineSession& session) {
  if (const model::Tournament* tournament = play::current_tournament(session.profile))
    return *tournament;
  throw Error("there is no tournament; type tournament and three or more names");
}

/// Whether a word about tournaments is about the club's, and not the one at this keyboard.
bool means_the_clubs(LineGame& game) {
  LineSession& session = game.session();
  if (!session.club().exists() || play::is_at_tournament(session)) return false;
  if (game.top().is_lobby() || play::is_at_club_table(session)) return true;
  const model::Tournament* here = play::current_tournament(session.profile);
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
  const model::Tournament* current = play::current_tournament(game.session().profile);
  if (!format && words.empty() && current != nullptr && !current->is_over())
    return resume_tournament(game.session());
  start_tournament(game, format.value_or(model::Format::RoundRobin),
                   names_in(words, words.find(',') != std::string_view::npos ? ',' : ' '),
                   play::tournament_settings(game.session().profile));
}

void type_standings(LineGame& game, std::string_view number) {
  if (!number.empty() || means_the_clubs(game)) return say_club_standings(game, number);
  say_table(game.session(), present_tournament(game.session()));
}

void type_add(LineGame& game, std::string_view name) {
  LineSession& session = game.session();
  play::add_entrant(session, name);
  const model::Tournament& tournament = present_tournament(session);
  session.say(tournament.name(*tournament.find(store::read_name(name))) + " has joined.");
  say_table(session, tournament);
}

void type_remove(LineGame& game, std::string_view name) {
  LineSession& session = game.session();
  const bool was_at_table = play::is_at_tournament(session);
  play::remove_entrant(session, name);
  const model::Tournament& tournament = present_tournament(session);
  session.say(tournament.name(*tournament.find(name)) + " has left.");
  say_table(session, tournament);
  if (was_at_table && session.table() == nullptr && !tournament.is_over())
    play::play_tournament(session);
}

constexpr auto tournament_table = std::to_array<GeneralCommand>({
    {{"tournament", "", "[FORMAT] [NAME]...",
      "Start a tournament or go on with it; in the club, open one"},
     type_tournament},
    {{"standings", "", "[N]", "How everyone stands, here or in the club's tournament N"},
     type_standings},
    {{"add", "", "NAME", "Someone has arrived late"}, type_add},
    {{"remove", "", "NAME", "Someone is leaving early"}, type_remove},
});

}  // namespace

std::span<const GeneralCommand> tournament_commands() {
  return tournament_table;
}

void start_tournament(LineGame& game, model::Format format, const Names& names,
                      const model::Settings& settings) {
  if (!names.empty()) return begin_tournament(game.session(), format, names, settings);
  game.open(std::make_unique<EntrantsTalk>(game, format, settings));
}

void resume_tournament(LineSession& session) {
  const model::Tournament& tournament = present_tournament(session);
  say_table(session, tournament);
  if (!tournament.is_over()) play::play_tournament(session);
}

}  // namespace connect4::ui
