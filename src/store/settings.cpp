#include "store/settings.hpp"

#include <algorithm>

#include "store/setting_table.hpp"
#include "text/unicode.hpp"

namespace connect4::store {
namespace {

// Keys are added without a new version: an older program skips those it does not know, where it
// would refuse the whole of a newer file.
constexpr int config_version = 1;

void apply(model::Settings& settings, const Entry& entry) {
  std::vector<std::string> keys;
  for (const Setting& setting : kept_settings()) {
    if (setting.key == entry.key) return setting.kind.read(settings, entry.value);
    keys.emplace_back(setting.key);
  }
  if (entry.key == "version") return;
  throw BadValue("unknown setting " + text::quote(entry.key) + text::suggestion(entry.key, keys));
}

std::vector<Entry> usable_entries(const std::string& text) {
  if (text.find('\0') != std::string::npos) throw os::FileError("it is damaged: it is not text");
  std::vector<Entry> entries = parse_entries(text);
  check_version(entries, config_version);
  return entries;
}

}  // namespace

model::Settings parse_settings(std::string_view bytes, const std::string& path, Warnings& warnings,
                               const model::Settings& defaults) {
  model::Settings settings = defaults;
  const auto warn = [&](int line, const std::string& words) {
    warnings.add(path + ", line " + std::to_string(line) + ": " + words);
  };
  int connect_line = 0;
  for (const Entry& entry : usable_entries(text::decode_file(bytes))) {
    try {
      apply(settings, entry);
      if (entry.key == "connect") connect_line = entry.line;
    } catch (const BadValue& error) {
      warn(entry.line, error.what());
    }
  }
  if (settings.connect > settings.longest_line()) {
    warn(connect_line, "a line of " + std::to_string(settings.connect) + " does not fit on " +
                           size_text(settings.size));
    settings.shorten_line_to_fit();
  }
  return settings;
}

model::Settings ConfigFile::load(const model::Settings& defaults) {
  if (folder_.empty()) return defaults;
  try {
    return parse_settings(os::read_file(path()).value_or(""), path(), warnings_, defaults);
  } catch (const os::FileError& error) {
    warnings_.add(os::unusable(path(), error));
    return defaults;
  }
}

std::optional<std::string> ConfigFile::text_to_edit() {
  try {
    const std::string text = text::decode_file(
        os::read_file(path()).value_or("# Settings for connect4; see connect4(5).\n"));
    const std::vector<Entry> entries = usable_entries(text);
    if (std::ranges::count(entries, "version", &Entry::key) > 0) return text;
    return with_value(text, "version", std::to_string(config_version));
  } catch (const os::FileError& error) {
    warnings_.add(os::unusable(path(), error));
    return std::nullopt;
  }
}

void ConfigFile::save_changes(const model::Settings& before, const model::Settings& after) {
  if (before == after) return;
  // These two must fit each other, and an option may have set either apart from the file.
  const bool board_changed = before.size != after.size || before.connect != after.connect;
  for (const Setting& setting : kept_settings()) {
    const std::string value = setting.kind.write(after);
    const bool is_board = setting.key == "size" || setting.key == "connect";
    if (!(is_board ? board_changed : value != setting.kind.write(before))) continue;
    if (text::printable(value) == value) {
      unsaved_[setting.key] = value;
    } else {
      warnings_.add(text::quote(value) + " is not remembered, because it is not plain text");
    }
  }
  retry();
}

void ConfigFile::retry() {
  if (unsaved_.empty()) return;
  if (folder_.empty()) return warnings_.cannot_save(folder_);
  try {
    os::make_folder(folder_);
    const os::FileLock lock(folder_);
    std::optional<std::string> text = text_to_edit();
    if (!text) return;
    for (const Setting& setting : kept_settings()) {
      if (unsaved_.contains(setting.key))
        text = with_value(*text, setting.key, unsaved_[setting.key]);
    }
    os::write_file(path(), *text);
    unsaved_.clear();
    warnings_.saved_in(folder_);
    os::sweep_drafts(folder_);
  } catch (const os::FileError& error) {
    warnings_.cannot_save(folder_, error.what());
  }
}

}  // namespace connect4::store
