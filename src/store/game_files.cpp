#include "store/game_files.hpp"

#include <algorithm>
#include <filesystem>

#include "os/background.hpp"
#include "store/entries.hpp"
#include "text/unicode.hpp"

namespace connect4::store {
namespace {

constexpr int pointer_version = 1;

/// The first release named a draft after its file and six random characters. A person's own
/// copy, such as "ID.game.backup", is told from one by having no capitals.
bool is_early_draft(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  if (dot == std::string_view::npos || name.size() - dot != 7) return false;
  const std::string_view file = name.substr(0, dot);
  return (file.ends_with(game_extension) || file == "latest" || file == "progress") &&
         std::ranges::any_of(name.substr(dot), [](char c) { return c >= 'A' && c <= 'Z'; });
}

}  // namespace

bool is_id(std::string_view id) {
  return !id.empty() && id.size() < 200 && id.find('/') == std::string_view::npos &&
         std::ranges::none_of(text::decode(id), text::is_control);
}

std::string GameFiles::folder(GameFolder place) const {
  if (root_.empty()) return {};
  return root_ + (place == GameFolder::Finished ? "/finished" : "/unfinished");
}

std::string GameFiles::path(GameFolder place, const std::string& id) const {
  if (root_.empty() || !is_id(id)) return {};
  return folder(place) + "/" + id + std::string(game_extension);
}

std::vector<std::string> GameFiles::ids(GameFolder place) const {
  return os::stems_in(folder(place), game_extension);
}

std::vector<std::string> GameFiles::ids_last_written_first(GameFolder place) const {
  std::vector<std::pair<std::filesystem::file_time_type, std::string>> dated;
  for (const std::string& id : ids(place)) {
    std::error_code gone;
    dated.emplace_back(std::filesystem::last_write_time(path(place, id), gone), id);
  }
  std::ranges::sort(dated, std::greater{});
  std::vector<std::string> sorted;
  sorted.reserve(dated.size());
  for (auto& [time, id] : dated) sorted.push_back(std::move(id));
  return sorted;
}

std::size_t GameFiles::count() const {
  return ids(GameFolder::Unfinished).size() + ids(GameFolder::Finished).size();
}

std::optional<GameFolder> GameFiles::folder_for(const std::string& id) const {
  for (const GameFolder place : game_folders) {
    if (os::exists(path(place, id))) return place;
  }
  return std::nullopt;
}

std::string GameFiles::text_of(const std::string& id) const {
  const std::optional<GameFolder> place = folder_for(id);
  try {
    return place ? os::read_file(path(*place, id)).value_or("") : "";
  } catch (const os::FileError&) {
    return {};
  }
}

// A game is always written under unfinished/ and moved afterwards. Wherever the program is
// killed, there is exactly one whole file, and finished/ holds only finished games.
void GameFiles::put(GameFolder place, const std::string& id, std::string_view text) const {
  const std::string file = path(GameFolder::Unfinished, id);
  if (folder_for(id) == GameFolder::Finished) os::move_file(path(GameFolder::Finished, id), file);
  os::write_file(file, text);
  if (place == GameFolder::Unfinished) return;
  os::make_folder(folder(place));
  os::move_file(file, path(place, id));
}

void GameFiles::sweep() const {
  for (const std::string& place : {root_, folder(GameFolder::Unfinished)}) {
    os::in_background([place, lock = root_] { os::sweep_drafts(place, is_early_draft, lock); });
  }
}

Pointer GameFiles::pointer() const {
  if (root_.empty()) return {};
  try {
    const Fields fields(os::read_file(root_ + "/latest").value_or(""), pointer_version);
    const auto id = [](const std::string& word) { return word; };
    return {fields.get("game", id), fields.get_or("last", id)};
  } catch (const os::FileError&) {
    return {};
  }
}

void GameFiles::point_at(const Pointer& wanted) const {
  if (root_.empty() || pointer() == wanted) return;
  try {
    os::write_file(root_ + "/latest",
                   number_entry("version", pointer_version) + format_entry("game", wanted.game) +
                       (wanted.last.empty() ? "" : format_entry("last", wanted.last)));
  } catch (const os::FileError&) {
    // A stale pointer would hide the newest game, whereas none only costs a search.
    os::remove_all(root_ + "/latest");
  }
}

}  // namespace connect4::store
