#include "store/settings.hpp"

#include <algorithm>

#include "text/text.hpp"

namespace connect4::store {
namespace {

// Keys are added without a new version, since an unknown one is only skipped.
constexpr int config_version = 1;

using model::Way;

/// "hotseat.clock". Without a way before it, a key seeds every way that has no line of its own.
std::string key_for(const Setting& setting, Way way) {
  static constexpr std::array prefixes = {"bot.", "hotseat.", "friend.", "club."};
  // The player's own name is the same in every way but hot-seat.
  if (setting.name_of() && way != Way::Hotseat) return std::string(setting.key);
  return prefixes[static_cast<std::size_t>(way)] + std::string(setting.key);
}

void read_for(Way way, const Setting& setting, model::Settings& settings, const Entry& entry) {
  model::Settings changed = settings.for_way(way);
  setting.kind.read(changed, entry.value);
  settings = changed.for_way(settings.way);
}

void apply(model::Settings& settings, const Entry& entry) {
  if (const std::optional<std::string> name = name_in_handicap_key(entry.key))
    return settings.handicaps.set(*name, read_handicap(entry.value));
  std::vector<std::string> keys;
  for (const Setting& setting : kept_settings()) {
    keys.emplace_back(setting.key);
    if (!setting.is_kept_by_way()) {
      if (entry.key == setting.key) return setting.kind.read(settings, entry.value);
      continue;
    }
    bool is_read = false;
    for (const Way way : model::ways) {
      keys.push_back(key_for(setting, way));
      if (entry.key != setting.key && entry.key != keys.back()) continue;
      read_for(way, setting, settings, entry);
      is_read = true;
    }
    if (is_read) return;
  }
  if (entry.key == "version") return;
  throw BadValue("unknown setting " + text::quote(entry.key) + text::suggestion(entry.key, keys));
}

/// Wherever they stand in the file, the seeds come before what overrides them, and the names
/// before the threats that are marked for those people.
int turn_to_apply(const Entry& entry) {
  if (entry.key.find('.') != std::string::npos) return 2;
  return entry.key.starts_with("marked") ? 1 : 0;
}

/// Every line that these settings would have in a file, but for people without a handicap.
std::map<std::string, std::string> values_by_key(const model::Settings& settings) {
  std::map<std::string, std::string> values;
  for (const Setting& setting : kept_settings()) {
    if (!setting.kind.write) continue;
    if (!setting.is_kept_by_way()) {
      values[std::string(setting.key)] = setting.kind.write(settings);
      continue;
    }
    for (const Way way : model::ways)
      values[key_for(setting, way)] = setting.kind.write(settings.for_way(way));
  }
  // Only hot-seat has a second name, and its seed must stay with the threats marked for it.
  values.erase("name2");
  for (const auto& [name, handicap] : settings.handicaps.all())
    values[handicap_key(name)] = handicap_text(handicap);
  return values;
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
  const std::vector<Entry> entries = usable_entries(text::decode_file(bytes));
  for (const int turn : {0, 1, 2}) {
    for (const Entry& entry : entries) {
      if (turn_to_apply(entry) != turn) continue;
      try {
        apply(settings, entry);
        if (entry.key == "connect") connect_line = entry.line;
      } catch (const BadValue& error) {
        warn(entry.line, error.what());
      }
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
    return parse_settings(os::read_file(path()).value_or(""), path(), disk_.warnings, defaults);
  } catch (const os::FileError& error) {
    disk_.warnings.add(os::unusable(path(), error));
    return defaults;
  }
}

std::optional<std::string> ConfigFile::text_to_edit() try {
  std::string text = text::decode_file(
      os::read_file(path()).value_or("# Settings for connect4; see connect4-files(5).\n"));
  const std::vector<Entry> entries = usable_entries(text);
  if (std::ranges::count(entries, "version", &Entry::key) > 0) return text;
  return with_value(text, "version", std::to_string(config_version));
} catch (const os::FileError& error) {
  disk_.warnings.add(os::unusable(path(), error));
  return std::nullopt;
}

void ConfigFile::save_changes(const model::Settings& before, const model::Settings& after) {
  if (before == after) return;
  std::map<std::string, std::string> old_values = values_by_key(before);
  std::map<std::string, std::string> values = values_by_key(after);
  for (const auto& [name, handicap] : before.handicaps.all())
    values.emplace(handicap_key(name), handicap_text({}));
  // The player's own name seeds hot-seat's first, which may be someone else's.
  if (before.own_name != after.own_name && after.names[0] != after.own_name)
    old_values.erase("hotseat.name1");
  // The line must fit the size, and an option may have set either apart from the file.
  if (before.connect != after.connect && after.connect > load().longest_line())
    old_values.erase("size");
  if (before.size != after.size && load().connect > after.longest_line())
    old_values.erase("connect");
  for (const auto& [key, value] : values) {
    if (value == old_values[key]) continue;
    if (text::printable(value) == value) {
      unsaved_[key] = value;
    } else {
      disk_.warnings.add(text::quote(value) + " is not remembered, because it is not plain text");
    }
  }
  if (unsaved_.empty()) return;
  disk_.save(Kept::Settings, folder_, [this] {
    std::optional<std::string> text = text_to_edit();
    if (!text) return;
    for (const auto& [key, value] : unsaved_) text = with_value(*text, key, value);
    os::write_file(path(), *text);
    unsaved_.clear();
  });
}

}  // namespace connect4::store
