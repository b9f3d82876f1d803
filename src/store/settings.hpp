// The config file, which remembers the player's standing choices.
#pragma once

#include <map>
#include <string>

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

}  // namespace connect4::store
