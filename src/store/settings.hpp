// The table of settings, and the config file that remembers them.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/settings.hpp"
#include "store/disk.hpp"
#include "store/values.hpp"

namespace connect4::store {

/// Reads the bytes of a config file. A bad line is skipped with a warning that names it as a line
/// of `path`. Throws FileError if the file as a whole cannot be used.
model::Settings parse_settings(std::string_view bytes, const std::string& path, Warnings& warnings,
                               const model::Settings& defaults = {});

class ConfigFile {
 public:
  ConfigFile(std::string folder, Disk& disk) : folder_(std::move(folder)), disk_(disk) {}

  /// What the file leaves out is as in `defaults`.
  model::Settings load(const model::Settings& defaults = {});
  /// Writes only what differs, so that options given for one run are not remembered, and
  /// comments and the changes of other running copies are kept.
  void save_changes(const model::Settings& before, const model::Settings& after);

 private:
  std::string path() const { return folder_ + "/config"; }
  std::optional<std::string> text_to_edit();

  std::string folder_;
  Disk& disk_;
  std::map<std::string, std::string> unsaved_;  ///< Values by key.
};

/// A row of the one table of settings. It makes a typed command, a row of the menu and a line of
/// the config file. A setting's default is that of its member of model::Settings.
struct Setting {
  using Settings = model::Settings;
  using Words = std::vector<std::string>;
  using Text = std::function<std::string(const Settings&)>;

  /// How a value is read, written and stepped through.
  struct Kind {
    std::string_view argument;  ///< As in "yes|no"; empty if it is only for the menu.
    std::function<void(Settings&, std::string_view word)> read;
    Text write;
    /// The values that a menu steps through, as they are written.
    std::function<Words(const Settings&)> steps;
    Text show;                     ///< To a person, if not as it is written.
    Words (*choices)() = nullptr;  ///< Where `argument` does not list them.
  };

  enum class Scope : std::uint8_t {
    Game,   ///< It takes a new game to change it.
    Terms,  ///< The same, and it is a part of model::Terms.
    Name,
    Look,
    File,  ///< It has no command of its own.
  };

  std::string_view name;   ///< Of the command.
  std::string_view label;  ///< In the menu.
  Kind kind;
  Scope scope;
  Text help;
  /// In the config file. Empty for one that only changes a part of another.
  std::string_view key = name;
  /// Whether it matters under these settings, and so is listed; null for always.
  bool (*matters)(const Settings&) = nullptr;
  /// Why the other settings leave its value without effect, if they do.
  std::string (*obstacle)(const Settings&) = nullptr;

  bool applies(const Settings& settings) const { return matters == nullptr || matters(settings); }
  bool needs_new_game() const { return scope == Scope::Game || scope == Scope::Terms; }
  /// Whether each way of playing has a value of its own.
  bool is_kept_by_way() const;
  std::optional<model::Seat> name_of() const;
  std::string value(const Settings& settings) const;
  std::string description(const Settings& settings) const;
  /// A sentence, if a value has been chosen that cannot apply.
  std::string warning(const Settings& settings) const;

  /// Takes a typed word. Throws std::runtime_error if that is no value, or one that cannot apply.
  void read(Settings& settings, std::string_view word) const;
  /// To the next or the previous value.
  void step(Settings& settings, int step) const;
};

std::span<const Setting> menu_settings();
const Setting& menu_setting(std::string_view name);
/// Those that can be typed.
std::span<const Setting> settings_table();
/// Those that the config file keeps.
std::span<const Setting> kept_settings();
/// Null if none is typed so.
const Setting* setting_named(std::string_view name);
/// The warnings that `after` has and `before` had not.
std::vector<std::string> new_warnings(const model::Settings& before, const model::Settings& after);

/// The next or the previous of the words. From any other, a step forward goes to the first.
std::string stepped(std::string_view word, const std::vector<std::string>& words, int step);
/// Gives the seat to the next or the previous of these people, or to nobody by name.
void step_name(model::Settings& settings, model::Seat seat, std::vector<std::string> people,
               int step);

}  // namespace connect4::store
