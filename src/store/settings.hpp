// The player's standing choices, and the config file that remembers them.
#pragma once

#include <array>
#include <string>

#include "store/values.hpp"
#include "store/warnings.hpp"

namespace connect4::store {

struct Settings {
  bool hotseat = false;
  Level level = Level::Medium;
  bool rival_starts = false;  ///< The bot, or the second person, starts a new series.
  const Variant* variant = variants().front();
  // These two wait unused while the variant has a board of its own.
  Size size;
  int connect = 4;
  std::array<std::string, 2> names;
  Theme theme = Theme::Default;
  bool ascii = false;
  bool animation = true;
  bool mouse = true;
  bool bell = false;

  Rules rules() const;
  /// The longest line that fits the size.
  int longest_line() const;

  friend bool operator==(const Settings&, const Settings&) = default;
};

/// Reads the bytes of a config file. A bad line is skipped with a warning that names it as a line
/// of `path`. Throws FileError if the file as a whole cannot be used.
Settings parse_settings(std::string_view bytes, const std::string& path, Warnings& warnings);

class ConfigFile {
 public:
  ConfigFile(std::string folder, Warnings& warnings)
      : folder_(std::move(folder)), warnings_(warnings) {}

  Settings load();
  /// Writes only what differs, so that options given for one run are not remembered, and
  /// comments and the changes of other running copies are kept.
  void save_changes(const Settings& before, const Settings& after);

 private:
  std::string path() const { return folder_ + "/config"; }
  std::optional<std::string> text_to_edit();

  std::string folder_;
  Warnings& warnings_;
};

}  // namespace connect4::store
