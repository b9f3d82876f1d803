#include "store/settings.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace connect4::store {
namespace {

constexpr int config_version = 1;

struct Setting {
  std::string_view key;
  void (*read)(Settings&, std::string_view);
  std::string (*write)(const Settings&);
};

template <bool Settings::*Flag>
constexpr Setting flag_setting(std::string_view key) {
  return {key, [](Settings& s, std::string_view v) { s.*Flag = read_flag(v); },
          [](const Settings& s) { return flag_text(s.*Flag); }};
}

template <std::size_t Seat>
constexpr Setting name_setting(std::string_view key) {
  return {key, [](Settings& s, std::string_view v) { s.names[Seat] = read_name(v); },
          [](const Settings& s) { return s.names[Seat]; }};
}

constexpr auto table = std::to_array<Setting>({
    {"opponent",
     [](Settings& s, std::string_view v) {
       s.hotseat = read_choice(v, {"bot", "hotseat"}, "opponent") == 1;
     },
     [](const Settings& s) { return std::string(s.hotseat ? "hotseat" : "bot"); }},
    {"level", [](Settings& s, std::string_view v) { s.level = read_level(v); },
     [](const Settings& s) { return std::string(to_string(s.level)); }},
    {"first", [](Settings& s, std::string_view v) { s.rival_starts = read_starter(v); },
     [](const Settings& s) { return std::string(s.rival_starts ? "bot" : "you"); }},
    {"variant", [](Settings& s, std::string_view v) { s.variant = &read_variant(v); },
     [](const Settings& s) { return std::string(s.variant->name); }},
    {"size", [](Settings& s, std::string_view v) { s.size = read_size(v); },
     [](const Settings& s) { return size_text(s.size); }},
    {"connect",
     [](Settings& s, std::string_view v) { s.connect = read_number(v, min_connect, max_connect); },
     [](const Settings& s) { return std::to_string(s.connect); }},
    name_setting<0>("name1"),
    name_setting<1>("name2"),
    {"theme", [](Settings& s, std::string_view v) { s.theme = read_theme(v); },
     [](const Settings& s) { return theme_text(s.theme); }},
    flag_setting<&Settings::ascii>("ascii"),
    flag_setting<&Settings::animation>("animation"),
    flag_setting<&Settings::mouse>("mouse"),
    flag_setting<&Settings::bell>("bell"),
});

void apply(Settings& settings, const Entry& entry) {
  std::vector<std::string> keys;
  for (const Setting& setting : table) {
    if (setting.key == entry.key) return setting.read(settings, entry.value);
    keys.emplace_back(setting.key);
  }
  if (entry.key == "version") return;
  throw BadValue("unknown setting " + text::quote(entry.key) + text::suggestion(entry.key, keys));
}

std::vector<Entry> usable_entries(const std::string& text) {
  if (text.find('\0') != std::string::npos) throw FileError("it is damaged: it is not text");
  std::vector<Entry> entries = parse_entries(text);
  check_version(entries, config_version);
  return entries;
}

}  // namespace

Rules Settings::rules() const {
  if (!variant->resizable) return Rules(variant->name);
  return Rules(variant->name, size, connect);
}

int Settings::longest_line() const {
  return std::min(max_connect, std::max(size.width, size.height));
}

Settings parse_settings(std::string_view bytes, const std::string& path, Warnings& warnings) {
  Settings settings;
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
    settings.connect = settings.longest_line();
  }
  return settings;
}

Settings ConfigFile::load() {
  if (folder_.empty()) return {};
  try {
    return parse_settings(read_file(path()).value_or(""), path(), warnings_);
  } catch (const FileError& error) {
    warnings_.add(unusable(path(), error));
    return {};
  }
}

std::optional<std::string> ConfigFile::text_to_edit() {
  try {
    const std::string text = text::decode_file(
        read_file(path()).value_or("# Settings for connect4; see connect4(5).\n"));
    const std::vector<Entry> entries = usable_entries(text);
    if (std::ranges::count(entries, "version", &Entry::key) > 0) return text;
    return with_value(text, "version", std::to_string(config_version));
  } catch (const FileError& error) {
    warnings_.add(unusable(path(), error));
    return std::nullopt;
  }
}

void ConfigFile::save_changes(const Settings& before, const Settings& after) {
  if (before == after) return;
  if (folder_.empty()) return warnings_.cannot_save(folder_);
  try {
    make_folder(folder_);
    const FolderLock lock(folder_);
    std::optional<std::string> text = text_to_edit();
    if (!text) return;
    // These two must fit each other, and an option may have set either apart from the file.
    const bool board_changed = before.size != after.size || before.connect != after.connect;
    for (const Setting& setting : table) {
      const std::string value = setting.write(after);
      const bool is_board = setting.key == "size" || setting.key == "connect";
      if (is_board ? board_changed : value != setting.write(before))
        text = with_value(*text, setting.key, value);
    }
    write_file(path(), *text);
  } catch (const FileError& error) {
    warnings_.cannot_save(folder_, error.what());
  }
}

}  // namespace connect4::store
