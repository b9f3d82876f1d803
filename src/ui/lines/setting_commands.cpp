#include "ui/lines/setting_commands.hpp"

#include "ui/lines/help.hpp"
#include "ui/words/table_words.hpp"

namespace connect4::ui {
namespace {

/// The settings as they are for the game in view: a name is for the people at the table.
model::Settings settings_in_view(const LineSession& session, bool in_club, bool is_name = false) {
  const model::Settings& settings = session.profile.settings;
  if (in_club) return settings.for_way(model::Way::Club);
  if (session.table() == nullptr) return settings;
  if (!session.table()->opponent().lets_us_arrange()) return settings.for_way(model::Way::Friend);
  if (!is_name) return settings;
  const bool is_alone = session.table()->match().lineup().own_seat().has_value();
  return settings.for_way(is_alone ? model::Way::Friend : model::Way::Hotseat);
}

void say_all(LineSession& session, const std::vector<std::string>& sentences) {
  for (const std::string& sentence : sentences) session.say(sentence);
}

}  // namespace

std::string setting_guide(const LineSession& session, const store::Setting& setting, bool in_club) {
  const model::Settings settings =
      settings_in_view(session, in_club, setting.name_of().has_value());
  std::string words = "Type " + std::string(setting.name) + " " +
                      std::string(setting.kind.argument) + ". It is now " +
                      setting.value(settings) + ".";
  // A name's description is of the menu's keys.
  if (!setting.name_of()) words += " " + setting.description(settings);
  if (setting.kind.choices != nullptr)
    words += " Choose from " + text::join(setting.kind.choices(), ", ") + ".";
  return words;
}

void list_settings(LineSession& session, bool in_club) {
  const model::Settings settings = settings_in_view(session, in_club);
  session.say("To change one, type its name and a value. Its name alone explains it.");
  std::vector<std::string> others;
  for (const store::Setting& setting : store::settings_table()) {
    if (setting.scope == store::Setting::Scope::Look || !setting.applies(settings)) {
      others.emplace_back(setting.name);
    } else {
      session.say(
          usage_line({setting.name, "", setting.kind.argument, "Now " + setting.value(settings)}));
    }
  }
  session.say("Others: " + text::join(others, ", ") + ".");
  say_all(session, store::new_warnings({}, settings));
}

void change_setting(LineSession& session, const store::Setting& setting, std::string_view word,
                    bool in_club) {
  const model::Settings before = settings_in_view(session, in_club, setting.name_of().has_value());
  model::Settings settings = before;
  // Its name alone switches the bell, as its key does on the full screen.
  const bool is_bell = setting.name == "bell";
  if (word.empty() && !is_bell) return session.say(setting_guide(session, setting, in_club));
  word.empty() ? setting.step(settings, 1) : setting.read(settings, word);
  // A name is no choice of opponent.
  session.profile.choose(setting.name_of() ? settings.for_way(session.profile.settings.way)
                                           : settings);
  say_all(session, store::new_warnings(before, settings));
  if (is_bell) return session.say(bell_words(settings));

  play::Table* table = session.table();
  const bool is_ours = table == nullptr || table->opponent().lets_us_arrange();
  const bool is_of_game = setting.needs_new_game() && setting.applies(settings);
  if (is_of_game && !in_club) {
    if (is_ours) return session.start(session.profile.new_game());
    // A friend who has come is not walked out on.
    if (table->opponent().presence() == play::Presence::Invited) return session.host();
  }
  const std::optional<Seat> seat = setting.name_of();
  if (seat && table != nullptr && !in_club) table->rename(*seat, settings.name(*seat));
  const bool is_for_later = !is_ours && !in_club && (is_of_game || seat);
  session.say(std::string(setting.label) + ": " + setting.value(settings) +
              (is_for_later ? ", for the next game that you start or host." : "."));
  if (in_club && seat) session.say("That is for games outside the club.");
}

}  // namespace connect4::ui
