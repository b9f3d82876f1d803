// The rows of the menu that change a setting.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "store/record.hpp"
#include "store/settings.hpp"

namespace connect4::ui {

struct Option {
  std::string label;
  std::string value;
  std::string description;
  /// Steps to the next or the previous value; empty for a name.
  std::function<void(model::Settings&, int step)> change;
  std::optional<model::Seat> name_of;
};

/// Only those that matter under the present settings.
std::vector<Option> menu_options(const model::Settings& settings);

}  // namespace connect4::ui
