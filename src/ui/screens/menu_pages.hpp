// What is on each page of the menu.
#pragma once

#include <functional>

#include "store/setting_table.hpp"
#include "ui/screens/screen.hpp"

namespace connect4::ui {

enum class MenuPage : std::uint8_t {
  Main,
  Bot,
  TwoPlayers,
  Others,
  Train,
  Settings,
  Size,
  Variants
};

/// A setting, or with `choose` set, somewhere to go. With no label, it parts two groups.
struct MenuRow {
  std::string label;
  std::string description;
  std::function<Transition()> choose;
  std::optional<MenuPage> options;  ///< One step in.
  const store::Setting* setting = nullptr;
  std::string value;
  const Variant* variant = nullptr;  ///< To be pictured.

  /// Whether its value is changed on a page of its own.
  bool opens_its_value() const { return choose && !value.empty(); }
  std::optional<model::Seat> name_of() const {
    return setting != nullptr ? setting->name_of() : std::nullopt;
  }
};

/// The settings of a game that do not depend on who plays it.
void add_rules_and_terms(std::vector<MenuRow>& rows, Context& context,
                         const model::Settings& settings);
std::string menu_title(MenuPage page);
/// The settings as a page sees them: with its own way of playing being set up.
model::Settings settings_on(MenuPage page, const model::Settings& settings);
std::vector<MenuRow> menu_rows(MenuPage page, Context& context,
                               const std::optional<store::SavedGame>& to_continue);

}  // namespace connect4::ui
