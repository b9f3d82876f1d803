// The one table of settings. Each is a command line by line, and the menu picks its rows here.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/settings.hpp"

namespace connect4::ui {

struct Setting {
  enum class Scope : std::uint8_t {
    Game,  ///< It takes a new game to change it.
    Name,
    Look,
  };
  using Settings = model::Settings;

  std::string_view name;  ///< Of the command.
  std::string_view argument;
  std::string_view label;  ///< Of the row.
  Scope scope;
  std::string (*value)(const Settings&);
  std::string (*description)(const Settings&);
  /// Throws std::runtime_error for a word that is not one of its values.
  void (*read)(Settings&, std::string_view word);
  /// To the next or the previous value; null for a name, and for one that has no row.
  void (*step)(Settings&, int step);
  /// Whether it matters under these settings, and so has a row; null for always.
  bool (*matters)(const Settings&) = nullptr;
  /// The words that it takes, where `argument` does not list them.
  std::vector<std::string> (*choices)() = nullptr;

  bool applies(const Settings& settings) const { return matters == nullptr || matters(settings); }
  std::optional<model::Seat> name_of() const;
};

std::span<const Setting> settings_table();
/// Null if there is none.
const Setting* setting_named(std::string_view name);
/// Gives the seat to the next or the previous of these people, or to nobody by name.
void step_name(model::Settings& settings, model::Seat seat, std::vector<std::string> people,
               int step);

}  // namespace connect4::ui
