// Line by line: help, and the changing of settings and handicaps by name.
#include "play/session.hpp"
#include "store/values.hpp"
#include "text/text.hpp"
#include "ui/lines/line_game.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

std::string usage_line(const Usage& usage) {
  std::string form(usage.name);
  if (!usage.argument.empty()) form.append(" ").append(usage.argument);
  if (!usage.letter.empty()) form.append(", or ").append(usage.letter);
  return "  " + text::pad(form + ": ", 18) + std::string(usage.meaning) + ".";
}

/// The settings as they are for the game in view: a name is for the people at the table.
model::Settings settings_in_view(const LineGame& game, bool is_name = false) {
  const model::Settings& settings = game.profile.settings;
  if (game.is_in_club()) return settings.for_way(model::Way::Club);
  if (game.table() == nullptr) return settings;
  if (!game.table()->opponent().lets_us_arrange()) return settings.for_way(model::Way::Friend);
  if (!is_name) return settings;
  const bool is_alone = game.table()->match().lineup().own_seat().has_value();
  return settings.for_way(is_alone ? model::Way::Friend : model::Way::Hotseat);
}

std::string setting_guide(const LineGame& game, const store::Setting& setting) {
  const model::Settings settings = settings_in_view(game, setting.name_of().has_value());
  std::string words = "Type " + std::string(setting.name) + " " +
                      std::string(setting.kind.argument) + ". It is now " +
                      setting.value(settings) + ".";
  // A name's description is of the menu's keys.
  if (!setting.name_of()) words += " " + setting.description(settings);
  if (setting.kind.choices != nullptr)
    words += " Choose from " + text::join(setting.kind.choices(), ", ") + ".";
  return words;
}

Rules rules_in_view(LineGame& game) {
  const play::Table* table = game.table();
  // The table refuses its record while it is paused.
  if (game.is_at_table() && table != nullptr) return table->match().game().rules();
  const model::Record* record = game.top().record();
  return record != nullptr ? record->game.rules() : game.profile.settings.rules();
}

void explain_command(LineGame& game, const std::string& word) {
  if (word == "rules") game.say(rules_guide(rules_in_view(game)));
  const Actions own = game.top().actions();
  if (const Action* action = action_named(own, word)) return game.say(usage_line(action->usage));
  if (const Usage* usage = general_command(word)) return game.say(usage_line(*usage));
  const store::Setting* setting = store::setting_named(word);
  if (setting == nullptr)
    throw Error(text::quote(word) + " is not a command here; type ? for help");
  game.say(setting_guide(game, *setting));
}

void name_commands(LineGame& game, const std::string& title, GeneralCommands group) {
  std::vector<std::string> names;
  for (const Usage& usage : group) names.emplace_back(usage.name);
  game.say(title + ": " + text::join(names, ", ") + ".");
}

struct HandicapRequest {
  std::string name;
  std::string words;
  bool is_here = false;
};

/// A name may have blanks in it. It is the longest that fits someone who is here, or else all that
/// comes before a handicap's first word.
HandicapRequest split_handicap(std::string_view argument, const std::vector<std::string>& people) {
  std::vector<std::string> words = store::words_of(argument);
  std::erase(words, "");
  const auto split_at = [&words](auto end) {
    std::string name = text::join({words.begin(), end}, " ");
    if (name.ends_with(':') || name.ends_with(',')) name.pop_back();
    return HandicapRequest{name, text::join({end, words.end()}, " ")};
  };
  for (auto end = words.end(); end != words.begin(); --end) {
    const HandicapRequest request = split_at(end);
    for (const std::string& person : people) {
      if (text::caseless(person) == text::caseless(request.name))
        return {person, request.words, true};
    }
  }
  return split_at(std::find_if(words.begin() + 1, words.end(), store::is_handicap_word));
}

void explain_handicaps(LineGame& game, const std::vector<std::string>& people) {
  const std::vector<std::string> given =
      handicap_sentences(people, game.profile.settings.handicaps);
  game.say(given.empty() ? "Nobody here has a handicap." : text::join(given, "\n"));
  game.say("To give one, type handicap, a name, and any of these, as in handicap " + people.back() +
           " starts:");
  game.say(
      "  starts: they start every game.\n"
      "  disc: they start, with a disc in the centre against one in a corner.\n"
      "  threats: they are told of the slots that win.\n"
      "  clock CLOCK, or clock off: their own, whatever the other has.\n"
      "  none: takes it all away.");
}

}  // namespace

void give_help(LineGame& game, Argument topic) {
  if (!topic.empty()) return explain_command(game, text::lower(topic));
  Talk& talk = game.top();
  game.say(talk.guide());
  for (const Action& action : talk.actions()) {
    if (action.is_offered() && !action.usage.name.empty()) game.say(usage_line(action.usage));
  }
  if (talk.is_lobby()) {
    // The first is the way to the lobby.
    for (const Usage& usage : std::span(club_commands).subspan(1)) game.say(usage_line(usage));
  }
  if (game.is_at_table() ? game.table() != nullptr : talk.record() != nullptr)
    name_commands(game, "To hear the board", board_commands);
  name_commands(game, "Other games", game_commands);
  name_commands(game, "Tournaments", tournament_commands);
  name_commands(game, "To improve", training_commands);
  if (game.profile.club && !talk.is_lobby()) name_commands(game, "The club", club_commands);
  if (play::friend_at(game) != nullptr) game.say("To talk: say, phrase, mute, unmute.");
  name_commands(game, "At any time", anytime_commands);
  game.say("For more, type help and any of those words, or help rules.");
}

void list_settings(LineGame& game, Argument /*none*/) {
  const model::Settings settings = settings_in_view(game);
  game.say("To change one, type its name and a value. Its name alone explains it.");
  std::vector<std::string> others;
  for (const store::Setting& setting : store::settings_table()) {
    if (setting.scope == store::Setting::Scope::Look || !setting.applies(settings)) {
      others.emplace_back(setting.name);
    } else {
      game.say(
          usage_line({setting.name, "", setting.kind.argument, "Now " + setting.value(settings)}));
    }
  }
  game.say("Others: " + text::join(others, ", ") + ".");
  game.say(text::join(store::new_warnings({}, settings), "\n"));
}

void change_setting(LineGame& game, const store::Setting& setting, Argument value) {
  const bool in_club = game.is_in_club();
  const model::Settings before = settings_in_view(game, setting.name_of().has_value());
  model::Settings settings = before;
  // Its name alone switches the bell, as its key does on the full screen.
  const bool is_bell = setting.name == "bell";
  if (value.empty() && !is_bell) return game.say(setting_guide(game, setting));
  value.empty() ? setting.step(settings, 1) : setting.read(settings, value);
  // A name is no choice of opponent.
  game.profile.choose(setting.name_of() ? settings.for_way(game.profile.settings.way) : settings);
  game.say(text::join(store::new_warnings(before, settings), "\n"));
  if (is_bell) return game.say(bell_words(settings));

  play::Table* table = game.table();
  const bool is_ours = table == nullptr || table->opponent().lets_us_arrange();
  const bool is_of_game = setting.needs_new_game() && setting.applies(settings);
  if (is_of_game && !in_club) {
    if (is_ours) return game.start(game.profile.new_game());
    // A friend who has come is not walked out on.
    if (table->opponent().presence() == play::Presence::Invited) return game.host();
  }
  const std::optional<Seat> seat = setting.name_of();
  if (seat && table != nullptr && !in_club) table->rename(*seat, settings.name(*seat));
  const bool is_for_later = !is_ours && !in_club && (is_of_game || seat);
  game.say(std::string(setting.label) + ": " + setting.value(settings) +
           (is_for_later ? ", for the next game that you start or host." : "."));
  if (in_club && seat) game.say("That is for games outside the club.");
}

void type_handicap(LineGame& game, Argument words) {
  const std::vector<std::string> people = play::people_here(game);
  if (words.empty()) return explain_handicaps(game, people);
  const HandicapRequest request = split_handicap(words, people);
  const std::string name = store::read_name(request.name);
  const model::Handicap before = game.profile.settings.handicaps.of(name);
  if (name.empty() || (request.words.empty() && !request.is_here && before == model::Handicap()))
    return explain_handicaps(game, people);
  const model::Handicap handicap = store::read_handicap(request.words, before);
  game.say(handicap_words(name, handicap));
  if (handicap == before) return;
  const play::Table* table = game.table();
  if (!request.is_here || table == nullptr || !table->takes_handicaps()) {
    game.say("That is for when " + name + " plays someone at this keyboard.");
  } else if (table->match().record().is_begun()) {
    game.say("That is from the next game.");
  }
  play::give_handicap(game, name, handicap);
}

}  // namespace connect4::ui
